"""One pilot against another, with the same held-out list in both seats."""

from collections import defaultdict

from crew_builder.field.archetypes import trio_name
from tests.benchmarks.strength.games import Pairing
from tests.benchmarks.strength.rows import paired_rate, percentile_95, row


def mirrors(run):
    _, wins_by_list = _match(run, run.pilot, run.rival, pairs=1000)
    has_target = run.rival == "greedy"
    yield row(f"{run.pilot} beats {run.rival}", _overall(wins_by_list), least=0.85 if has_target else None)
    rates = {crew: paired_rate(wins) for crew, wins in wins_by_list.items()}
    worst = min(rates, key=lambda crew: rates[crew].mean)
    what = f"  worst list: {worst.name} ({trio_name(worst.legends)})"
    yield row(what, rates[worst], least=0.7 if has_target else None)


def expert(run):
    for rival, least in (("greedy", 0.92), (run.pilot, 0.58)):
        games, wins_by_list = _match(run, "expert", rival, pairs=240)
        yield row(f"expert beats {rival}", _overall(wins_by_list), least=least)
    decisions = [round(shuffles) for game in games for shuffles in game.expert_decisions]
    yield row(
        "expert's decision in shuffles, 95th percentile", percentile_95(decisions), most=100_000, rate=False
    )


def _match(run, pilot, rival, pairs):
    """Play each seed twice, with the pilots swapped. Return the games, and each list's wins in each pair."""
    crews = [each.crew for each in run.held_out]
    pairings = [
        Pairing((crews[number % len(crews)],) * 2, pilots, number, first=number // len(crews) % 2)
        for number in range(run.scaled(pairs))
        for pilots in ((pilot, rival), (rival, pilot))
    ]
    games = run.play(pairings)
    wins_by_list = defaultdict(list)
    for pairing, in_seat_0, in_seat_1 in zip(pairings[::2], games[::2], games[1::2], strict=True):
        wins_by_list[pairing.crews[0]].append([in_seat_0.winner == 0, in_seat_1.winner == 1].count(True))
    return games, wins_by_list


def _overall(wins_by_list):
    return paired_rate([wins for of_list in wins_by_list.values() for wins in of_list])

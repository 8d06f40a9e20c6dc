"""How like people's games the pilot's are, with the pilot in both seats."""

import random
from collections import Counter
from math import sqrt

from crew_builder.cards.pool import bundled_pool
from crew_builder.decks.starters import starter_decks
from crew_builder.field.archetypes import archetypes, trio_name
from crew_builder.field.colors import mix_of
from crew_builder.field.data import field_data
from crew_builder.game.crew import crew_of
from crew_builder.trials.estimates import estimate_mean
from tests.benchmarks.strength.games import Pairing
from tests.benchmarks.strength.rows import rate_of, rms_distance, row

FEWEST_REAL_GAMES = 100
_POPULAR = 0.1  # the share of competitive lists that makes a card one that people play
_SELDOM = 0.25  # plays for each sighting


def starters(run):
    tournament = [each.crew for each in run.lists if each.kind == "tournament"]
    games = _play_between(run, run.pilot, tournament, list(map(crew_of, starter_decks(bundled_pool()))), 1000)
    yield row("tournament lists beat the starters", _first_side_wins(games), least=0.7)


def shape(run):
    """The notes give the figures of 1,659 games between people on choom.gg, as of 2026-11-09."""
    games = _competitive_games(run)
    yield row("the first player wins", rate_of(game.winner == game.first for game in games), 0.53, 0.61)
    yield row("games reach overtime", rate_of(game.overtime for game in games), 0.2, 0.35)
    turns = estimate_mean(Counter(game.turns for game in games))
    yield row("turns in a game", turns, rate=False, note="people: 12")
    yield row("hands are mulliganed", rate_of(seat in game.mulligans for game in games for seat in (0, 1)))
    if wins := [game.winner == seat for game in games for seat in game.mulligans]:
        yield row("a mulliganed hand wins", rate_of(wins), note="people: 48%")


def cards(run):
    sightings, plays, sales = Counter(), Counter(), Counter()
    for game in _competitive_games(run):
        sightings.update(game.sightings)
        plays.update(game.plays)
        sales.update(game.sales)
    crews = _competitive(run)
    in_lists = Counter(card.full_name for crew in crews for card in set(crew.main))
    popular = [name for name in sightings if in_lists[name] >= _POPULAR * len(crews)]
    yield f"{'Popular cards that ' + run.pilot + ' seldom plays':<44} in lists  sightings  played   sold"
    for name in sorted(popular, key=lambda name: (plays[name] / sightings[name], name)):
        seen = sightings[name]
        if plays[name] < _SELDOM * seen:
            share, played, sold = in_lists[name] / len(crews), plays[name] / seen, sales[name] / seen
            yield f"  {name:<42} {share:>8.0%} {seen:>10} {played:>7.0%} {sold:>6.0%}"


def matchups(run):
    field = field_data()
    real = [each for each in field.trio_matchups + field.color_matchups if each.games >= FEWEST_REAL_GAMES]
    simulated = {pilot: [] for pilot in (run.pilot, "greedy")}
    yield f"{'Matchup':<52} {'people':<12} " + " ".join(f"{pilot:<25}" for pilot in simulated).rstrip()
    for place, matchup in enumerate(real, 1):
        sides = _lists_of(run, matchup.side), _lists_of(run, matchup.rival)
        for pilot, rates in simulated.items():
            games = _play_between(run, pilot, *sides, 600, first_number=place * 10**6)
            rates.append(_first_side_wins(games))
        people = f"{matchup.wins / matchup.games:.0%} of {matchup.games}"
        ours = " ".join(f"{rates[-1].format_with_interval(rate=True):<25}" for rates in simulated.values())
        yield f"{'  ' + matchup.side + ' against ' + matchup.rival:<52} {people:<12} {ours}".rstrip()
    real_rates = [matchup.wins / matchup.games for matchup in real]
    for pilot, rates in simulated.items():
        what = f"rms points from {len(real)} real matchups: {pilot}"
        yield row(what, rms_distance(rates, real_rates), most=7 if pilot == run.pilot else None, rate=False)
    even = 100 * sqrt(sum((rate - 0.5) ** 2 for rate in real_rates) / len(real))
    yield f"{f'rms points from {len(real)} real matchups: always 50%':<52} {even:.2f}"


def _lists_of(run, side):
    """Return the competitive lists of a trio or mix of colours, or else its casual ones, or stock lists."""

    def is_of_side(legends):
        return side in (trio_name(legends), mix_of(legends))

    lists = [each for each in run.lists if is_of_side(each.crew.legends)]
    real = [each.crew for each in lists if each.competitive] or [each.crew for each in lists]
    return real or [
        crew_of(each.deck) for each in archetypes(bundled_pool()) if is_of_side(each.deck.legends)
    ]


def _competitive(run):
    return [each.crew for each in run.lists if each.competitive]


def _competitive_games(run):
    return _play_between(run, run.pilot, _competitive(run), _competitive(run), 2000)


def _play_between(run, pilot, ours, theirs, games, first_number=0):
    """Play a random list of ours in seat 0 against one of theirs, going first in turn."""
    pick = random.Random(first_number).choice
    return run.play(
        Pairing((pick(ours), pick(theirs)), (pilot, pilot), first_number + number, first=number % 2)
        for number in range(run.scaled(games))
    )


def _first_side_wins(games):
    return rate_of(game.winner == 0 for game in games)

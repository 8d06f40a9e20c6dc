"""The pilot with 20 cards' weights and hints withheld, against the same list with nothing withheld."""

from collections import Counter

from tests.benchmarks.strength.games import Pairing
from tests.benchmarks.strength.new_cards import withheld_cards
from tests.benchmarks.strength.rows import paired_rate, row


def withheld(run):
    cards = tuple(withheld_cards([each.crew for each in run.held_out]))
    crews = [each.crew for each in run.held_out]
    copies = sum(card in cards for crew in crews for card in crew.main + crew.legends) / len(crews)
    yield f"{len(cards)} cards are withheld. A held-out list has {copies:.1f} copies of them on average."
    for rival in ("greedy", run.pilot):
        pairings = [
            Pairing((crews[number % len(crews)],) * 2, pilots, number, number // len(crews) % 2, new_cards)
            for number in range(run.scaled(480))
            for pilots, new_cards in (((run.pilot, rival), (cards, ())), ((rival, run.pilot), ((), cards)))
        ]
        games = run.play(pairings)
        wins = [
            [one.winner == 0, two.winner == 1].count(True)
            for one, two in zip(games[::2], games[1::2], strict=True)
        ]
        yield row(f"{run.pilot} without them beats {rival}", paired_rate(wins))
    yield from _plays(cards, games)


def _plays(cards, games):
    """Compare how often each card was played when new and when known, in the same games."""
    sightings, plays = Counter(), Counter()
    for game in games:
        sightings.update(game.sightings)
        plays.update(game.plays)
    yield f"{'Plays for each sighting':<44} known    new"
    for card in sorted(cards, key=lambda card: card.full_name):
        if not card.is_legend:
            known, new = (
                plays[name] / max(sightings[name], 1) for name in (card.full_name, f"{card.full_name} (new)")
            )
            yield f"  {card.full_name:<42} {known:>5.0%} {new:>6.0%}"

"""The decks that the pilots practise on, and the real lists that are held out to test them."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from crew_builder.cards.card import Card, CardType, Color
from crew_builder.cards.pool import bundled_pool
from crew_builder.decks.deck import Zone, by_name
from crew_builder.decks.formats import CONSTRUCTED, LEGEND_SLOTS
from crew_builder.decks.starters import starter_decks
from crew_builder.field.colors import cards_for_mix, mix_of
from crew_builder.field.published_lists import CASUAL, ListKind, read_published_lists
from crew_builder.game.crew import Crew, crew_of
from crew_builder.training.sealed import random_sealed

_HOLD_OUT_ONE_IN = 4
_MAX_COPIES = 3
_PERCENT_OF_DECKS = {"competitive": 55, "casual": 20, "starter": 5, "sealed": 8, "random": 12}
_CHANCE_OF_CHANGES = 0.6
_MOST_CHANGES = 6


class RealList(NamedTuple):
    """A published list, ready for play."""

    kind: ListKind
    place: int  # in its file, from 0
    crew: Crew
    sideboard: tuple[Card, ...] = ()

    @property
    def competitive(self) -> bool:
        return self.kind != CASUAL


def real_lists(path: Path) -> list[RealList]:
    """Return every list in a `decks.json`."""
    return [
        RealList(kind, place, crew_of(deck), tuple(Counter(deck.known(Zone.SIDEBOARD)).elements()))
        for place, (kind, deck) in enumerate(read_published_lists(path, bundled_pool()))
    ]


def split_lists(path: Path) -> tuple[list[RealList], list[RealList]]:
    """Return the lists to train on and the quarter that is held out, each in the file's order.

    The lists are lined up by their Legends, and one of every four is held out: the one whose kind is
    furthest short of its quarter. A list that appears twice is never held out.
    """
    lists = real_lists(path)
    appearances = Counter((each.crew.legends, each.crew.main) for each in lists)
    lined_up = sorted(lists, key=lambda each: (not each.competitive, [card.id for card in each.crew.legends]))
    shortfall: Counter[ListKind] = Counter()
    held_out = set()
    for start in range(0, len(lined_up), _HOLD_OUT_ONE_IN):
        four = lined_up[start : start + _HOLD_OUT_ONE_IN]
        shortfall.update(each.kind for each in four)
        if unique := [each for each in four if appearances[each.crew.legends, each.crew.main] == 1]:
            chosen = max(unique, key=lambda each: shortfall[each.kind])
            shortfall[chosen.kind] -= _HOLD_OUT_ONE_IN
            held_out.add(chosen.place)
    return (
        [each for each in lists if each.place not in held_out],
        [each for each in lists if each.place in held_out],
    )


def random_training_crew(training: Sequence[RealList], rng: random.Random) -> Crew:
    """Draw a deck to practise on: a real list, often a little changed, or a starter, sealed or random deck.

    The crew's name says which it is.
    """
    [source] = rng.choices(list(_PERCENT_OF_DECKS), list(_PERCENT_OF_DECKS.values()))
    if source == "starter":
        return rng.choice(_starters())
    if source == "sealed":
        return _crew("sealed", *random_sealed(rng))
    if source == "random":
        return random_legal_crew(rng)
    wanted = [each for each in training if each.competitive == (source == "competitive")]
    real = rng.choice(wanted or training)
    return _with_changes(real, rng) if rng.random() < _CHANCE_OF_CHANGES else real.crew


def random_legal_crew(rng: random.Random) -> Crew:
    """Draw three Legends, and a legal deck for them in which 35 to 60% of the cards are Units."""
    legends = _random_legends(rng)
    size = CONSTRUCTED.min_cards + rng.choice((0, 0, 0, 0, 0, 1, 2, 5, 10))
    fitting = _fitting_cards(mix_of(legends))
    units: list[Card] = []
    others: list[Card] = []
    for card in rng.sample(fitting, len(fitting)):
        (units if card.type is CardType.UNIT else others).extend([card] * rng.choice((1, 2, 2, 3, 3, 3)))
    unit_count = round(size * rng.uniform(0.35, 0.6))
    main = units[:unit_count] + others + units[unit_count:]
    return _crew("random", legends, main[:size])


def _random_legends(rng: random.Random) -> list[Card]:
    choices = [legend for legend in bundled_pool().legends if legend.legal]
    # Left to chance, one colour alone is too rare for the cards that need the most RAM to be played.
    if rng.random() < 0.15:
        color = rng.choice(list(Color))
        choices = [legend for legend in choices if legend.color is color]
    rng.shuffle(choices)
    return list({legend.name: legend for legend in choices}.values())[:LEGEND_SLOTS]


def _with_changes(real: RealList, rng: random.Random) -> Crew:
    """Swap a few cards, each for one from the sideboard or any other that is legal in the deck."""
    main = list(real.crew.main)
    fitting = _fitting_cards(mix_of(real.crew.legends))
    for place in rng.sample(range(len(main)), rng.randint(1, _MOST_CHANGES)):
        card = rng.choice(real.sideboard if real.sideboard and rng.random() < 0.5 else fitting)
        if main.count(card) < _MAX_COPIES:
            main[place] = card
    return _crew(f"{real.crew.name}, changed", real.crew.legends, main)


@cache
def _fitting_cards(mix: str) -> list[Card]:
    return cards_for_mix(bundled_pool(), mix)


@cache
def _starters() -> list[Crew]:
    return [crew_of(deck) for deck in starter_decks(bundled_pool())]


@cache
def _places_by_name() -> dict[object, int]:
    return {card: place for place, (card, _) in enumerate(by_name(dict.fromkeys(bundled_pool(), 1)))}


def _crew(name: str, legends: Iterable[Card], main: Iterable[Card]) -> Crew:
    """Put the cards in the order that `crew_of` would, without the time that it takes to check a deck."""
    place = _places_by_name().__getitem__
    return Crew(name, tuple(sorted(legends, key=place)), tuple(sorted(main, key=place)))

"""The kinds of list that a rival may bring, prepared so that a guess at its list is quick.

A card is given by its place in the bundled pool, so that its figures are found by indexing a list.
"""

import math
from collections.abc import Mapping
from itertools import combinations
from random import Random
from typing import Final

from crew_builder.cards.card import Card, Color
from crew_builder.cards.pool import bundled_pool
from crew_builder.decks.deck import Deck, Zone
from crew_builder.decks.formats import LEGEND_SLOTS
from crew_builder.decks.starters import starter_decks
from crew_builder.field.colors import cards_for_mix, legends_by_color, mix_of
from crew_builder.field.data import CopyRates, FieldData, ListPattern

IMPOSSIBLE: Final = -1e9  # as the logarithm of a chance

_STARTER_SHARE: Final = 0.02
_SEALED_SHARE: Final = 0.02  # for each choice of three colours
# The rates of a legal card that a kind of list is not known to play.
_RARE_CARD: Final = (0.02, 0.014, 0.007)
_RARE_IN_A_STARTER: Final = (0.002, 0.001, 0.0005)
# Six boosters give few second copies. A fourth colour is not legal, but an illegal deck can be played.
_SEALED_CARD: Final = (0.27, 0.05, 0.005)
_FOURTH_COLOR: Final = (0.0001, 0.00001, 0.000001)


class DeckSample:
    """One random list of a kind, from which a guess of any size can be cut."""

    def __init__(self, legends: list[int], cards: list[int], copies_if_played: list[int]) -> None:
        self.legends: Final = legends  # every possible Legend, with this list's own first
        self.cards: Final = cards  # every possible copy, with this list's own first
        self.copies_if_played: Final = copies_if_played  # for each card, in case the rival shows it


class DeckKind:
    """Lists with one trio, any other lists of some colours, a starter deck, or sealed decks."""

    def __init__(
        self,
        name: str,
        share: float,
        legend_chances: Mapping[Card, float],
        legend_room: dict[Color, int],
        rates: Mapping[Card, CopyRates],
        sealed: bool = False,
    ) -> None:
        self.name: Final = name
        self.log_share: Final = math.log(share)
        self.legend_room: Final = legend_room  # the most Legends that it has of each colour
        self.sealed: Final = sealed
        self._legend_chances: Final = legend_chances
        self._rates: Final = rates
        self._samples: Final[dict[int, DeckSample]] = {}
        all_copies = sum([sum(each) for each in rates.values()])
        chances = {card: sum(each) / all_copies for card, each in rates.items()}
        chances.update(legend_chances)
        # For each card, the logarithm of the chance that a card which the rival shows is that one.
        self.log_chances: Final = [
            math.log(chances[card]) if card in chances else IMPOSSIBLE for card in bundled_pool().cards
        ]

    def sample(self, number: int) -> DeckSample:
        """Return the random list with this number, which is always the same one."""
        sample = self._samples.get(number)
        if sample is None:
            sample = self._samples[number] = self._draw(Random(f"{self.name} {number}"))
        return sample

    def _draw(self, rng: Random) -> DeckSample:
        legends: list[tuple[float, int]] = []
        copies: list[tuple[float, int]] = []
        copies_if_played: list[int] = []
        for place, card in enumerate(bundled_pool().cards):
            # One number serves all of a card's copies, so that they tend to be played together.
            luck = rng.random()
            rates = self._rates.get(card, _RARE_CARD)
            if card in self._legend_chances:
                legends.append((_rank(self._legend_chances[card], luck), place))
            elif card in self._rates:
                copies += [(_rank(rate, luck), place) for rate in rates if rate > 0]
            copies_if_played.append(_copies_if_shown(rates, rng))
        return DeckSample(_in_order(legends), _in_order(copies), copies_if_played)


def _rank(chance: float, luck: float) -> float:
    """Rank an item so that the lowest few hold each with about its chance (Pareto sampling)."""
    return luck / (1 - luck) * (1 - chance) / chance


def _in_order(ranked: list[tuple[float, int]]) -> list[int]:
    return [place for _, place in sorted(ranked)]


def _copies_if_shown(rates: CopyRates, rng: Random) -> int:
    """Draw a card's number of copies. A card is likelier to be shown the more copies there are."""
    one, two, three = rates
    return rng.choices([1, 2, 3], [one - two, 2 * (two - three), 3 * three])[0]


def deck_kinds(field: FieldData) -> list[DeckKind]:
    """Return every kind of list. Together they allow for any cards that a rival may show."""
    return (
        [_field_kind(pattern, field) for pattern in field.patterns]
        + [_starter_kind(deck) for deck in starter_decks(bundled_pool())]
        + [_sealed_kind(colors) for colors in combinations(Color, 3)]
    )


def _field_kind(pattern: ListPattern, field: FieldData) -> DeckKind:
    pool = bundled_pool()
    room = legends_by_color(pattern.colors)
    rates = {card: pattern.rates.get(card.id, _RARE_CARD) for card in cards_for_mix(pool, pattern.colors)}
    if pattern.legends:
        trio = {pool.by_id[legend]: 1.0 for legend in pattern.legends}
        return DeckKind(" ".join(pattern.legends), pattern.share, trio, room, rates)
    counts = {legend: field.legend_counts.get(legend.id, 0) + 1 for legend in _legal_legends()}
    totals = dict.fromkeys(Color, 0)
    for legend, count in counts.items():
        totals[legend.color] += count
    chances = {
        legend: 1 - (1 - count / totals[legend.color]) ** room[legend.color]
        for legend, count in counts.items()
        if room[legend.color] > 0
    }
    return DeckKind(pattern.colors, pattern.share, chances, room, rates)


def _starter_kind(deck: Deck) -> DeckKind:
    legends = dict.fromkeys(deck.known(Zone.LEGENDS), 1.0)
    mix = mix_of(legends)
    rates: dict[Card, CopyRates] = dict.fromkeys(cards_for_mix(bundled_pool(), mix), _RARE_IN_A_STARTER)
    for card, copies in deck.known(Zone.MAIN).items():
        rates[card] = (1.0, 1.0 if copies >= 2 else 0.0, 1.0 if copies >= 3 else 0.0)
    return DeckKind(deck.name, _STARTER_SHARE, legends, legends_by_color(mix), rates)


def _sealed_kind(colors: tuple[Color, ...]) -> DeckKind:
    legends = _legal_legends()
    chances = {legend: LEGEND_SLOTS / len(legends) for legend in legends}
    rates: dict[Card, CopyRates] = {
        card: _SEALED_CARD if card.color in colors else _FOURTH_COLOR
        for card in bundled_pool().cards
        if card.legal and not card.is_legend
    }
    name = f"sealed {' '.join(colors)}"
    return DeckKind(name, _SEALED_SHARE, chances, dict.fromkeys(Color, LEGEND_SLOTS), rates, sealed=True)


def _legal_legends() -> list[Card]:
    return [legend for legend in bundled_pool().legends if legend.legal]

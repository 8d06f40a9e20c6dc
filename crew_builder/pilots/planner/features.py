"""Features: the facts that a network is told, each of which has a row of weights."""

from functools import cache
from typing import Final

from crew_builder.cards.card import Card, CardType
from crew_builder.cards.pool import bundled_pool
from crew_builder.game.card_rules import CARD_RULES, has_effect
from crew_builder.game.crew import Crew
from crew_builder.game.marks import SOLO

NEW_CARD: Final = 0  # the slot of every card that the weights do not know
CARD_TYPES: Final = (CardType.UNIT, CardType.GEAR, CardType.PROGRAM, CardType.LEGEND)
UNIT_TYPE: Final = 0
GEAR_TYPE: Final = 1
PROGRAM_TYPE: Final = 2


@cache
def card_ids() -> list[str]:
    """Return the id of the card in each slot of a feature that tells cards apart."""
    return ["new card", *sorted(bundled_pool().by_id)]


class CardTraits:
    """What features ask of a card, as plain numbers."""

    def __init__(self, card: Card) -> None:
        ids = card_ids()
        self.slot = ids.index(card.id) if card.id in ids else NEW_CARD
        self.type = CARD_TYPES.index(card.type)
        self.cost = card.cost or 0
        self.power = card.power or 0
        self.sell_tag = card.sell_tag
        self.is_solo = SOLO in card.keywords
        self.has_effect = has_effect(card)
        self.rules = CARD_RULES[card]


_TRAITS: Final[dict[Card, CardTraits]] = {}


def traits_of(card: Card) -> CardTraits:
    traits = _TRAITS.get(card)
    if traits is None:
        traits = CardTraits(card)
        _TRAITS[card] = traits
    return traits


def flag(is_true: bool) -> int:
    """Return the value of a feature that is either true or false."""
    return 1 if is_true else 0


def _within(value: int, count: int) -> int:
    if value >= count:
        return count - 1
    return value if value > 0 else 0


class Feature:
    """A fact made of up to three small numbers, with a row of weights for each combination of them."""

    def __init__(self, name: str, start: int, counts: tuple[int, int, int], is_by_card: bool) -> None:
        self.name = name
        self.start = start
        self._first_count, self._second_count, self._third_count = counts
        self.size = self._first_count * self._second_count * self._third_count
        self.is_by_card = is_by_card  # its first number is a card's slot

    def at(self, first: int, second: int = 0, third: int = 0) -> int:
        """Return the row for these numbers. One that is out of range counts as the nearest in range."""
        row = _within(first, self._first_count)
        if self._second_count > 1:
            row = row * self._second_count + _within(second, self._second_count)
        if self._third_count > 1:
            row = row * self._third_count + _within(third, self._third_count)
        return self.start + row


class FeatureTable:
    """All the features of one table of weights, whose rows are `width` weights wide."""

    def __init__(self, name: str, width: int) -> None:
        self.name = name
        self.width = width
        self.features: list[Feature] = []
        self.size = 0

    def add(self, name: str, first: int, second: int = 1, third: int = 1) -> Feature:
        """Add a feature whose numbers take this many values each, counted from 0."""
        return self._append(Feature(name, self.size, (first, second, third), False))

    def add_by_card(self, name: str, second: int = 1, third: int = 1) -> Feature:
        """Add a feature whose first number is a card's slot."""
        return self._append(Feature(name, self.size, (len(card_ids()), second, third), True))

    def _append(self, feature: Feature) -> Feature:
        self.features.append(feature)
        self.size += feature.size
        return feature


def list_features(in_list: Feature, crew: Crew) -> list[int]:
    """Return the rows of a by-card feature for each Legend and each different card of a list."""
    return [in_list.at(traits_of(card).slot) for card in dict.fromkeys(crew.legends + crew.main)]

"""The search fields whose values can be listed, such as colour, cost and set."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple

from crew_builder.cards.card import Card, CardType, Color
from crew_builder.cards.names import fold, name_key

if TYPE_CHECKING:
    from crew_builder.cards.search.index import CardBits, SearchIndex

NUMBER_FIELDS = ("ram", "cost", "power")
MULTI_VALUE_FIELDS = ("keyword", "tag", "set", "rarity")  # one card may have several values in these


class FacetOption(NamedTuple):
    """One value of a field, with the label that its chip shows."""

    value: str  # as written in a search
    label: str


def _number_label(value: int | None) -> tuple[str, ...]:
    return () if value is None else (str(value),)


# What a card has in each field whose values can be listed.
_LABELS: dict[str, Callable[[Card], Iterable[str]]] = {
    "color": lambda card: (card.color,),
    "type": lambda card: (card.type,),
    "ram": lambda card: _number_label(card.ram),
    "cost": lambda card: _number_label(card.cost),
    "power": lambda card: _number_label(card.power),
    "sell": lambda card: ("Yes" if card.sell_tag else "No",),
    "legal": lambda card: ("Yes" if card.legal else "No",),
    "keyword": lambda card: card.keywords,
    "tag": lambda card: card.tags,
    "set": lambda card: (printing.set for printing in card.printings),
    "rarity": lambda card: (printing.rarity for printing in card.printings),
}
# The fields that always offer the same values, whatever the pool holds.
_FIXED_LABELS: dict[str, Iterable[str]] = {
    "color": Color,
    "type": CardType,
    "sell": ("Yes", "No"),
    "legal": ("Yes", "No"),
}
_RARITY_ORDER = {"Common": 0, "Uncommon": 1, "Rare": 2, "Epic": 3, "Secret": 4}


class Facet:
    """The values of one field, in the order of its chips, with the cards that have each."""

    def __init__(self, field: str, index: "SearchIndex") -> None:
        groups = index.group_by(_LABELS[field])
        sets = {card_set.code: card_set for card_set in index.pool.sets} if field == "set" else {}
        if field in _FIXED_LABELS:
            labels = list(_FIXED_LABELS[field])
        elif field in NUMBER_FIELDS:
            labels = sorted(groups, key=int)
        elif field == "rarity":
            labels = sorted(groups, key=lambda label: (_RARITY_ORDER.get(label, len(_RARITY_ORDER)), label))
        else:
            labels = list(dict.fromkeys([*sets, *sorted(groups, key=fold)]))
        self.options: list[FacetOption] = []
        self.cards: dict[str, CardBits] = {}
        self._spellings: list[tuple[str, str]] = []
        for label in labels:
            value = fold(label)
            card_set = sets.get(label)
            if value not in self.cards:
                self.options.append(FacetOption(value, card_set.name if card_set else str(label)))
            self.cards[value] = self.cards.get(value, 0) | groups.get(label, 0)
            spellings = (label, card_set.name, *card_set.short_codes) if card_set else (label,)
            self._spellings += [(name_key(spelling), value) for spelling in spellings]

    def matching_values(self, typed: str) -> set[str]:
        """Return the values spelt as typed, or else those that start with it, or else contain it."""
        if not (key := name_key(typed)):
            return set()
        return (
            {value for spelling, value in self._spellings if spelling == key}
            or {value for spelling, value in self._spellings if spelling.startswith(key)}
            or {value for spelling, value in self._spellings if len(key) > 3 and key in spelling}
        )

"""The parts of a search. Each narrows a set of cards."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from crew_builder.cards.card import Card, Color
from crew_builder.cards.search.index import Cards, Index

DECK_FIELDS = ("fits", "indeck")


@dataclass(frozen=True)
class Scope:
    """The open deck, as `fits:` and `indeck` see it."""

    fits: Callable[[Card], bool]
    copies: Callable[[Card], int]


@dataclass(slots=True)
class Words:
    part: str
    letters: str
    whole_name: Card | None = None  # a quoted name finds its card however it is punctuated

    def keep(self, cards: Cards, index: Index, scope: Scope) -> Cards:
        found = index.containing(self.part, self.letters)
        return _among(cards, found | {self.whole_name} if self.whole_name else found, index)


@dataclass(slots=True)
class OneOf:
    """Cards with any of these values in a field."""

    field: str
    values: frozenset[str]

    def keep(self, cards: Cards, index: Index, scope: Scope) -> Cards:
        groups = index.facet(self.field).cards
        return frozenset().union(*(_among(cards, groups[value], index) for value in self.values))


@dataclass(slots=True)
class WithinRam:
    limits: Mapping[Color, int]

    def keep(self, cards: Cards, index: Index, scope: Scope) -> Cards:
        found: set[Card] = set()
        for color, limit in self.limits.items():
            colored = cards & index.facet("color").cards[color.lower()]
            for group in index.facet("ram").cards.values():
                # Cards of one colour and RAM fit alike, so one answers for them all.
                if (alike := colored & group) and next(iter(alike)).fits({color: limit}):
                    found |= alike
        return frozenset(found - index.facet("type").cards["legend"])


@dataclass(slots=True)
class Fits:
    def keep(self, cards: Cards, index: Index, scope: Scope) -> Cards:
        return frozenset(filter(scope.fits, cards))


@dataclass(slots=True)
class InDeck:
    admits: Callable[[int], bool]

    def keep(self, cards: Cards, index: Index, scope: Scope) -> Cards:
        counts = list(map(scope.copies, cards))
        wanted = set(filter(self.admits, set(counts)))
        return frozenset([card for card, count in zip(cards, counts, strict=True) if count in wanted])


@dataclass(slots=True)
class Not:
    term: "Term"

    def keep(self, cards: Cards, index: Index, scope: Scope) -> Cards:
        return cards - self.term.keep(cards, index, scope)


@dataclass(slots=True)
class AllOf:
    terms: list["Term"]

    def keep(self, cards: Cards, index: Index, scope: Scope) -> Cards:
        for term in self.terms:
            cards = term.keep(cards, index, scope)
        return cards


@dataclass(slots=True)
class AnyOf:
    terms: list["Term"]

    def keep(self, cards: Cards, index: Index, scope: Scope) -> Cards:
        return frozenset().union(*(term.keep(cards, index, scope) for term in self.terms))


Term = Words | OneOf | WithinRam | Fits | InDeck | Not | AllOf | AnyOf


def _among(cards: Cards, found: Cards, index: Index) -> Cards:
    return found if cards is index.everything else cards & found

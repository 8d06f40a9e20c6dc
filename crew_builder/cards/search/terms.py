"""The parts of a search. Each narrows a set of cards."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from crew_builder.cards.card import Card, Color
from crew_builder.cards.search.index import Cards, Index, union

DECK_FIELDS = ("fits", "indeck")


class Scope(NamedTuple):
    """The open deck, as `fits:` and `indeck` see it."""

    fits: Callable[[Card], bool]
    copies: Callable[[Card], int]


class Words(NamedTuple):
    part: str
    letters: str
    whole_name: Card | None = None  # a quoted name finds its card however it is punctuated

    def keep(self, cards: Cards, index: Index, scope: Scope) -> Cards:
        found = index.containing(self.part, self.letters)
        return cards & (found | index.bits[self.whole_name] if self.whole_name else found)


class Printed(NamedTuple):
    """The cards that have a set code and number."""

    cards: Cards

    def keep(self, cards: Cards, index: Index, scope: Scope) -> Cards:
        return cards & self.cards


class OneOf(NamedTuple):
    """Cards with any of these values in a field."""

    field: str
    values: frozenset[str]

    def keep(self, cards: Cards, index: Index, scope: Scope) -> Cards:
        groups = index.facet(self.field).cards
        return cards & union(groups[value] for value in self.values)


class WithinRam(NamedTuple):
    limits: Mapping[Color, int]

    def keep(self, cards: Cards, index: Index, scope: Scope) -> Cards:
        colors, rams = index.facet("color").cards, index.facet("ram").cards
        groups = (colors[color.lower()] & ram for color in self.limits for ram in rams.values())
        # Cards of one colour and RAM fit alike, so one answers for them all.
        found = union(group for group in groups if group and index.first(group).fits(self.limits))
        return cards & found & ~index.facet("type").cards["legend"]


class Fits:
    def keep(self, cards: Cards, index: Index, scope: Scope) -> Cards:
        return index.where(scope.fits, cards)


class InDeck(NamedTuple):
    admits: Callable[[int], bool]

    def keep(self, cards: Cards, index: Index, scope: Scope) -> Cards:
        held = index.where(scope.copies, cards)
        found = index.where(lambda card: self.admits(scope.copies(card)), held)
        return found | cards & ~held if self.admits(0) else found


class Not(NamedTuple):
    term: "Term"

    def keep(self, cards: Cards, index: Index, scope: Scope) -> Cards:
        return cards & ~self.term.keep(cards, index, scope)


class AllOf(NamedTuple):
    terms: list["Term"]

    def keep(self, cards: Cards, index: Index, scope: Scope) -> Cards:
        for term in self.terms:
            cards = term.keep(cards, index, scope)
        return cards


class AnyOf(NamedTuple):
    terms: list["Term"]

    def keep(self, cards: Cards, index: Index, scope: Scope) -> Cards:
        return union(term.keep(cards, index, scope) for term in self.terms)


Term = Words | Printed | OneOf | WithinRam | Fits | InDeck | Not | AllOf | AnyOf

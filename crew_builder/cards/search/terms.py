"""The conditions that a search is made of. Each has a `keep` method that returns the cards that meet it."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from crew_builder.cards.card import Card, Color
from crew_builder.cards.search.index import CardBits, SearchIndex, union

DECK_FIELDS = ("fits", "indeck")


class DeckScope(NamedTuple):
    """The open deck, as `fits:` and `indeck` see it."""

    fits: Callable[[Card], bool]
    copies: Callable[[Card], int]


class HasWords(NamedTuple):
    """Cards whose name, tags or text contain the typed words."""

    part: str  # the part of a card to search; see `SearchIndex.containing`
    letters: str  # as `normalise_words` returns them
    whole_name: Card | None = None  # a quoted name finds its card however it is punctuated

    def keep(self, cards: CardBits, index: SearchIndex, scope: DeckScope) -> CardBits:
        found = index.containing(self.part, self.letters)
        if self.whole_name:
            found |= index.bits[self.whole_name]
        return cards & found


class PrintedAs(NamedTuple):
    """Cards that were printed with a given set code and number."""

    cards: CardBits

    def keep(self, cards: CardBits, index: SearchIndex, scope: DeckScope) -> CardBits:
        return cards & self.cards


class OneOf(NamedTuple):
    """Cards with any of these values in a field."""

    field: str
    values: frozenset[str]

    def keep(self, cards: CardBits, index: SearchIndex, scope: DeckScope) -> CardBits:
        groups = index.facet(self.field).cards
        return cards & union(groups[value] for value in self.values)


class WithinRam(NamedTuple):
    """Cards other than Legends that these RAM limits allow, as in `legends:g4r2`."""

    limits: Mapping[Color, int]

    def keep(self, cards: CardBits, index: SearchIndex, scope: DeckScope) -> CardBits:
        colors, rams = index.facet("color").cards, index.facet("ram").cards
        groups = (colors[color.lower()] & ram for color in self.limits for ram in rams.values())
        # Cards of one colour and RAM fit alike, so testing one is enough.
        found = union(group for group in groups if group and index.first(group).fits(self.limits))
        return cards & found & ~index.facet("type").cards["legend"]


class FitsDeck:
    """Cards that fit the open deck."""

    def keep(self, cards: CardBits, index: SearchIndex, scope: DeckScope) -> CardBits:
        return index.where(scope.fits, cards)


class InDeck(NamedTuple):
    """Cards whose number of copies in the open deck passes a test."""

    admits: Callable[[int], bool]

    def keep(self, cards: CardBits, index: SearchIndex, scope: DeckScope) -> CardBits:
        in_deck = index.where(scope.copies, cards)
        found = index.where(lambda card: self.admits(scope.copies(card)), in_deck)
        if self.admits(0):
            found |= cards & ~in_deck
        return found


class Not(NamedTuple):
    term: "SearchTerm"

    def keep(self, cards: CardBits, index: SearchIndex, scope: DeckScope) -> CardBits:
        return cards & ~self.term.keep(cards, index, scope)


class AllOf(NamedTuple):
    terms: list["SearchTerm"]

    def keep(self, cards: CardBits, index: SearchIndex, scope: DeckScope) -> CardBits:
        for term in self.terms:
            cards = term.keep(cards, index, scope)
        return cards


class AnyOf(NamedTuple):
    terms: list["SearchTerm"]

    def keep(self, cards: CardBits, index: SearchIndex, scope: DeckScope) -> CardBits:
        return union(term.keep(cards, index, scope) for term in self.terms)


SearchTerm = HasWords | PrintedAs | OneOf | WithinRam | FitsDeck | InDeck | Not | AllOf | AnyOf

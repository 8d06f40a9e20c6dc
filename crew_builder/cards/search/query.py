"""A search that has been read, ready to run."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from crew_builder.cards.card import Card
from crew_builder.cards.names import name_key, slug
from crew_builder.cards.search.index import SEVERAL_A_CARD, Cards, Index
from crew_builder.cards.search.terms import DECK_FIELDS, AllOf, Fits, InDeck, Not, OneOf, Scope, Term, Words
from crew_builder.cards.search.tokens import FIELDS, Misread
from crew_builder.errors import CrewError

_NO_DECK = Scope(lambda card: False, lambda card: 0)
_LONGEST_QUOTE = 60


class SearchError(CrewError):
    """A search cannot be run as written."""


class Clause(NamedTuple):
    """One of the parts that a card must match, and where it stands in the text."""

    start: int
    end: int
    term: Term | None  # None when it was not understood
    chip_field: str = ""  # the field whose chips show this clause and may replace it


class Mend(NamedTuple):
    """An edit that closes an open end, so that more can be written after the text."""

    start: int
    end: int
    text: str = ""


@dataclass(frozen=True, eq=False, repr=False)
class Query:
    """It finds only cards of the pool that it was parsed with."""

    text: str
    index: Index
    clauses: Sequence[Clause] = ()
    misreads: tuple[Misread, ...] = ()
    fields: frozenset[str] = frozenset()
    mends: Sequence[Mend] = ()
    needs_brackets: bool = False  # it has an `or` outside all brackets

    def strict(self) -> "Query":
        if self.misreads:
            start, end, message = self.misreads[0]
            part = self.text[start:end]
            shown = part if len(part) <= _LONGEST_QUOTE else f"{part[:_LONGEST_QUOTE]}…"
            raise SearchError(f"“{shown}” in the search is not understood. {message}")
        return self

    def mentions(self, field: str) -> bool:
        """Whether a term that was understood uses the field, at any depth."""
        return FIELDS.get(field) in self.fields

    def select(self, cards: Iterable[Card], scope: Scope | None = None) -> list[Card]:
        """The cards that match, in the order given."""
        if not self._root.terms:
            return list(cards)
        return self.index.pick(cards, self._keep(self.index.everything, scope))

    def matches(self, card: Card, scope: Scope | None = None) -> bool:
        return not self._root.terms or bool(self._keep(self.index.bits.get(card, 0), scope))

    def best(self, cards: Sequence[Card]) -> Card | None:
        """The card whose name the typed words most likely mean, else the first."""
        words = [term.letters for term in self._root.terms if isinstance(term, Words) and term.part != "text"]
        first = cards[0] if cards else None
        if not (key := name_key("".join(words))):
            return first
        index = self.index
        named = index.everything
        for word in words:
            named &= index.containing("name", word)
        if (whole := index.pool.get(key)) and whole in cards:
            return whole
        if not (likely := index.pick(cards, named) if named else []):
            return first
        keys, spaced = index.haystack("name key"), index.haystack("name words")
        namesakes = index.pool.named(key)
        starts = [f"-{slug(word)}" for word in words]
        ranks = (
            filter(namesakes.__contains__, likely if namesakes else ()),
            (card for card in likely if keys[card].startswith(key)),
            (card for card in likely if starts[0] in spaced[card] and all(s in spaced[card] for s in starts)),
        )
        return next((card for rank in ranks for card in rank), likely[0])

    @cached_property
    def chips(self) -> dict[str, frozenset[str]]:
        """For each field, the values that its clauses admit."""
        chips: dict[str, frozenset[str]] = {}
        for _, _, term, field in self.clauses:
            if not field or not term:
                continue
            inner = term.term if isinstance(term, Not) else term
            assert isinstance(inner, OneOf)
            values = (
                inner.values if inner is term else frozenset(self.index.facet(field).cards) - inner.values
            )
            earlier = chips.get(field, values)
            chips[field] = earlier | values if field in SEVERAL_A_CARD else earlier & values
        return chips

    @cached_property
    def _root(self) -> AllOf:
        terms = [clause.term for clause in self.clauses if clause.term]
        # The deck is asked card by card, so it goes last, when fewest are left.
        return AllOf(sorted(terms, key=lambda term: isinstance(term, Fits | InDeck)))

    def _keep(self, cards: Cards, scope: Scope | None) -> Cards:
        for field in DECK_FIELDS:
            if scope is None and field in self.fields:
                raise SearchError(f"“{field}” compares cards with a deck, and no deck is open.")
        return self._root.keep(cards, self.index, scope or _NO_DECK)

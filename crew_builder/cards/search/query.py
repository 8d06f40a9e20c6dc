"""A search that has been parsed and is ready to run."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from crew_builder.cards.card import Card
from crew_builder.cards.names import name_key, slug
from crew_builder.cards.search.facets import MULTI_VALUE_FIELDS
from crew_builder.cards.search.index import CardBits, SearchIndex
from crew_builder.cards.search.terms import (
    DECK_FIELDS,
    AllOf,
    DeckScope,
    FitsDeck,
    HasWords,
    InDeck,
    Not,
    OneOf,
    SearchTerm,
)
from crew_builder.cards.search.tokens import FIELDS, SearchMistake
from crew_builder.errors import CrewError

_NO_DECK = DeckScope(lambda card: False, lambda card: 0)
_MAX_QUOTE_LENGTH = 60


class SearchError(CrewError):
    """A search cannot be run as written."""


class Clause(NamedTuple):
    """One top-level part of a search, which a card must match, and where it stands in the text."""

    start: int
    end: int
    term: SearchTerm | None  # None when it was not understood
    chip_field: str = ""  # the field whose chips show this clause and may replace it


class TextRepair(NamedTuple):
    """An edit that closes an open quote or bracket, or removes a stray token, so that a term can be added."""

    start: int
    end: int
    text: str = ""


@dataclass(frozen=True, eq=False, repr=False)
class Query:
    """A parsed search. It finds only cards of the pool that it was parsed with."""

    text: str
    index: SearchIndex
    clauses: Sequence[Clause] = ()
    mistakes: tuple[SearchMistake, ...] = ()
    fields: frozenset[str] = frozenset()
    repairs: Sequence[TextRepair] = ()
    needs_brackets: bool = False  # it has an `or` outside all brackets

    def require_valid(self) -> "Query":
        """Return this query, or raise SearchError if any part of it was not understood."""
        if self.mistakes:
            start, end, message = self.mistakes[0]
            part = self.text[start:end]
            shown = part if len(part) <= _MAX_QUOTE_LENGTH else f"{part[:_MAX_QUOTE_LENGTH]}…"
            raise SearchError(f"“{shown}” in the search is not understood. {message}")
        return self

    def mentions(self, field: str) -> bool:
        """Return whether a term that was understood uses the field, at any depth."""
        return FIELDS.get(field) in self.fields

    def select(self, cards: Iterable[Card], scope: DeckScope | None = None) -> list[Card]:
        """Return the cards that match, in the order given."""
        if not self._root.terms:
            return list(cards)
        return self.index.pick(cards, self._keep(self.index.all_cards, scope))

    def matches(self, card: Card, scope: DeckScope | None = None) -> bool:
        return not self._root.terms or bool(self._keep(self.index.bits.get(card, 0), scope))

    def best_match(self, cards: Sequence[Card]) -> Card | None:
        """Return the card whose name the typed words most likely mean, or else the first card."""
        words = [
            term.letters for term in self._root.terms if isinstance(term, HasWords) and term.part != "text"
        ]
        first = cards[0] if cards else None
        if not (key := name_key("".join(words))):
            return first
        index = self.index
        having_words = index.all_cards
        for word in words:
            having_words &= index.containing("name", word)
        if (exact := index.pool.get(key)) and exact in cards:
            return exact
        if not (candidates := index.pick(cards, having_words) if having_words else []):
            return first
        name_keys = index.searchable_texts("name key")
        name_words = index.searchable_texts("name words")
        namesakes = index.pool.named(key)
        word_starts = [f"-{slug(word)}" for word in words]
        # Best is the name without its subtitle, then the start of a name, then the start of each word.
        ranks = (
            (card for card in candidates if card in namesakes) if namesakes else (),
            (card for card in candidates if name_keys[card].startswith(key)),
            (
                card
                for card in candidates
                # Testing the first word by itself is quicker, and rules out most cards.
                if word_starts[0] in name_words[card]
                and all(start in name_words[card] for start in word_starts)
            ),
        )
        return next((card for rank in ranks for card in rank), candidates[0])

    @cached_property
    def chips(self) -> dict[str, frozenset[str]]:
        """The values that the top-level clauses admit in each field, for the filter chips to show."""
        chips: dict[str, frozenset[str]] = {}
        for _, _, term, field in self.clauses:
            if not field or not term:
                continue
            inner = term.term if isinstance(term, Not) else term
            assert isinstance(inner, OneOf)
            values = inner.values
            if isinstance(term, Not):
                values = frozenset(self.index.facet(field).cards) - values
            earlier = chips.get(field, values)
            chips[field] = earlier | values if field in MULTI_VALUE_FIELDS else earlier & values
        return chips

    @cached_property
    def _root(self) -> AllOf:
        terms = [clause.term for clause in self.clauses if clause.term]
        # Terms about the deck test one card at a time, so they go last, when the fewest cards are left.
        about_cards = [term for term in terms if not isinstance(term, FitsDeck | InDeck)]
        about_deck = [term for term in terms if isinstance(term, FitsDeck | InDeck)]
        return AllOf([*about_cards, *about_deck])

    def _keep(self, cards: CardBits, scope: DeckScope | None) -> CardBits:
        for field in DECK_FIELDS:
            if scope is None and field in self.fields:
                raise SearchError(f"“{field}” compares cards with a deck, and no deck is open.")
        return self._root.keep(cards, self.index, scope or _NO_DECK)

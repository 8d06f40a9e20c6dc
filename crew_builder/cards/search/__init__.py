"""The search language, described in docs/search.md."""

from crew_builder.cards.search.parser import parse
from crew_builder.cards.search.query import Query, SearchError
from crew_builder.cards.search.terms import DeckScope

__all__ = ["DeckScope", "Query", "SearchError", "parse"]

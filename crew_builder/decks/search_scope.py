"""Answering the search terms that refer to a deck: `fits:` and `indeck`."""

from functools import cache

from crew_builder.cards.search import DeckScope
from crew_builder.decks.deck import Deck
from crew_builder.decks.legality import deck_ram_limits, why_not_fit


def search_scope_of(deck: Deck) -> DeckScope:
    """Return what a search needs to know about this deck.

    Reuse the result while the deck is unchanged: it caches its answers between keystrokes.
    """
    limits = deck_ram_limits(deck)
    return DeckScope(fits=cache(lambda card: not why_not_fit(card, deck, limits)), copies=cache(deck.copies))

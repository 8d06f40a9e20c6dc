"""A deck as the search language sees it."""

from functools import cache

from crew_builder.cards.search import Scope
from crew_builder.decks.deck import Deck
from crew_builder.decks.legality import deck_limits, why_not_fit


def scope_of(deck: Deck) -> Scope:
    """Keep it while the deck is unchanged: it remembers its answers between keystrokes."""
    limits = deck_limits(deck)
    return Scope(fits=cache(lambda card: not why_not_fit(card, deck, limits)), copies=cache(deck.copies))

"""Short ways to write decks."""

from crew_builder.cards.pool import bundled_pool
from crew_builder.decks.deck import Deck
from crew_builder.decks.starters import starter_decks


def card(name):
    return bundled_pool()[name]


def pile(cards):
    """From `{"Floor It": 3}` or a list of names."""
    counts = cards if isinstance(cards, dict) else {name: cards.count(name) for name in cards}
    return {bundled_pool().recall("", name): copies for name, copies in counts.items()}


def deck(legends=(), main=(), sideboard=(), maybe=(), **more):
    return Deck(legends=pile(legends), main=pile(main), sideboard=pile(sideboard), maybe=pile(maybe), **more)


def heist():
    return starter_decks(bundled_pool())[0]


def embracing_power():
    return starter_decks(bundled_pool())[1]

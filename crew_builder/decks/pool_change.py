"""Carrying cards and decks over to another pool, as after a card update."""

from crew_builder.cards.card import DeckCard
from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Deck, Zone


def card_in_pool(card: DeckCard, pool: Pool) -> DeckCard:
    """Return the pool's own version of the card, or an unknown card if the pool lacks it."""
    return pool.recall(card.id, card.full_name)


def deck_in_pool(deck: Deck, pool: Pool) -> Deck:
    """Return the deck made of the pool's cards, just as if it were stored and then loaded with that pool."""
    for zone in Zone:
        pile: dict[DeckCard, int] = {}
        for old_card, copies in deck.pile(zone).items():
            card = card_in_pool(old_card, pool)
            pile[card] = pile.get(card, 0) + copies
        deck = deck.with_pile(zone, pile)
    return deck

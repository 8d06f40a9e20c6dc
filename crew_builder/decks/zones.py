"""Which zones of a deck a card belongs in."""

from crew_builder.cards.card import Card, DeckCard
from crew_builder.decks.deck import Deck, Zone
from crew_builder.decks.formats import SEALED


def home_zone(card: DeckCard) -> Zone:
    """Return the zone that the card goes to when the player names none."""
    return Zone.LEGENDS if isinstance(card, Card) and card.is_legend else Zone.MAIN


def allowed_zones(card: DeckCard) -> tuple[Zone, ...]:
    """Return the zones that may hold the card, its home zone first."""
    if home_zone(card) is Zone.LEGENDS:
        return Zone.LEGENDS, Zone.MAYBE
    return Zone.MAIN, Zone.SIDEBOARD, Zone.MAYBE


def is_sealed_sideboard(deck: Deck, zone: Zone | None) -> bool:
    """Say whether the zone is a Sealed sideboard, which holds the rest of the cards the player opened."""
    return zone is Zone.SIDEBOARD and deck.format is SEALED

"""Adding, removing and moving a card, within the rules of deck building."""

from typing import NamedTuple

from crew_builder.cards.card import Card, DeckCard, UnknownCard
from crew_builder.decks.deck import Deck, Zone
from crew_builder.decks.formats import LEGEND_SLOTS
from crew_builder.decks.legality import PLAYED_ZONES, why_not_add
from crew_builder.decks.zones import home_zone, is_sealed_sideboard


class DeckEdit(NamedTuple):
    """A proposed change to a deck."""

    label: str  # names the change in Undo and in the deck's history
    deck: Deck  # the deck after the change
    refusal: str = ""  # why the change must not be made; empty when it may


def add_card(deck: Deck, card: DeckCard, zone: Zone | None = None) -> DeckEdit:
    """Add one copy to the zone, or to the card's home zone.

    In Sealed, the main deck takes the copy from the sideboard if there is one.
    """
    zone = zone or home_zone(card)
    if zone is Zone.MAIN and is_sealed_sideboard(deck, Zone.SIDEBOARD) and card in deck.sideboard:
        return move_card(deck, card, Zone.SIDEBOARD, zone)
    where = "" if zone is home_zone(card) else f" to {zone.label}"
    return DeckEdit(f"Add {card.full_name}{where}", deck.add(card, zone), why_not_add(deck, card, zone))


def remove_card(deck: Deck, card: DeckCard, zone: Zone | None = None, *, every: bool = False) -> DeckEdit:
    """Remove one copy, or every copy, from the zone or else from the first zone that holds the card."""
    zone = zone or next((each for each in Zone if card in deck.pile(each)), home_zone(card))
    where = "" if zone is home_zone(card) else f" from {zone.label}"
    if every:
        return DeckEdit(f"Remove every {card.full_name}{where}", deck.without([card], [zone]))
    return DeckEdit(f"Remove {card.full_name}{where}", deck.remove(card, zone))


def move_card(deck: Deck, card: DeckCard, source: Zone, target: Zone) -> DeckEdit:
    """Move one copy from one zone to another."""
    label = f"Move {card.full_name} to {target.label}"
    if source is target:
        return DeckEdit(label, deck)
    # A move between main deck and sideboard adds no copy, so the limit on copies never refuses it.
    rest = deck.without([card], PLAYED_ZONES) if source in PLAYED_ZONES else deck.remove(card, source)
    return DeckEdit(label, deck.move(card, source, target), why_not_add(rest, card, target))


def one_more(deck: Deck, card: DeckCard, zone: Zone | None = None) -> DeckEdit:
    """Do what + does: add a copy. In a Sealed sideboard, move a copy into the main deck instead."""
    return add_card(deck, card, Zone.MAIN if is_sealed_sideboard(deck, zone) else zone)


def one_fewer(deck: Deck, card: DeckCard, zone: Zone | None = None) -> DeckEdit:
    """Do what − does: remove a copy. A Sealed deck that has a sideboard puts the copy back there."""
    keeps_spare_cards = is_sealed_sideboard(deck, Zone.SIDEBOARD) and bool(deck.sideboard)
    if keeps_spare_cards and zone in (None, Zone.MAIN) and card in deck.main:
        return move_card(deck, card, Zone.MAIN, Zone.SIDEBOARD)
    return remove_card(deck, card, zone)


def copies_in_use(deck: Deck, card: DeckCard) -> int:
    """Count the copies that + and − change, which leaves out those in a Sealed sideboard."""
    if is_sealed_sideboard(deck, Zone.SIDEBOARD):
        return deck.copies(card) - deck.sideboard.get(card, 0)
    return deck.copies(card)


def copy_limit(deck: Deck, card: DeckCard) -> int | None:
    """Return how many copies of the card the deck should have at most, or None if there is no limit."""
    return 1 if home_zone(card) is Zone.LEGENDS else deck.format.max_copies


def identify_card(deck: Deck, unknown: UnknownCard, card: Card) -> Deck:
    """Replace an unknown name by the card that it means.

    A name in the main deck that turns out to be a Legend moves to the Legends, if a slot is free.
    """
    if card.is_legend and deck.size(Zone.LEGENDS) < LEGEND_SLOTS:
        deck = deck.move(unknown, Zone.MAIN, Zone.LEGENDS, deck.main.get(unknown, 0))
    return deck.swap(unknown, card)

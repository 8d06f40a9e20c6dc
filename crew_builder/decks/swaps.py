"""Swapping one Legend, or one card of the main deck, for another."""

from collections.abc import Iterable

from crew_builder.cards.card import Card, DeckCard
from crew_builder.decks.deck import Deck, Zone
from crew_builder.decks.edits import DeckEdit
from crew_builder.decks.formats import LEGEND_SLOTS
from crew_builder.decks.legality import deck_ram_limits, why_not_add, why_not_fit


def swap_legend(deck: Deck, old: DeckCard, new: DeckCard) -> DeckEdit:
    """Put the new Legend in the old one's slot."""
    label = _label(old, new)
    if old == new:
        return DeckEdit(label, deck)
    without_old = deck.remove(old, Zone.LEGENDS)
    if deck.legends.get(old) == 1:
        swapped = deck.swap(old, new, [Zone.LEGENDS])
    else:
        swapped = without_old.add(new, Zone.LEGENDS)
    # An imported deck may have too many Legends. That alone must not stop a swap.
    others = dict.fromkeys(list(without_old.legends)[: LEGEND_SLOTS - 1], 1)
    return DeckEdit(label, swapped, why_not_add(deck.with_pile(Zone.LEGENDS, others), new, Zone.LEGENDS))


def swap_main_card(deck: Deck, old: Card, new: Card) -> DeckEdit:
    """Swap one copy in the main deck. If the new card is in the sideboard, the two trade places."""
    if new in deck.sideboard:
        swapped = deck.move(old, Zone.MAIN, Zone.SIDEBOARD).move(new, Zone.SIDEBOARD, Zone.MAIN)
    else:
        swapped = deck.remove(old).add(new)
    return DeckEdit(_label(old, new), swapped)


def cards_to_swap_in(deck: Deck, cards: Iterable[Card]) -> list[Card]:
    """Return those of the cards that fit the deck's Legends and have a copy free for the main deck."""
    limits = deck_ram_limits(deck)
    return [
        card
        for card in cards
        if not card.is_legend
        and not why_not_fit(card, deck, limits)
        and (card in deck.sideboard or not why_not_add(deck, card, Zone.MAIN))
    ]


def _label(old: DeckCard, new: DeckCard) -> str:
    return f"Swap {old.full_name} for {new.full_name}"

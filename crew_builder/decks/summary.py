"""Summaries of a deck: its cards by type, its cost curve and its Sell Tags."""

from collections import Counter

from crew_builder.cards.card import Card, CardType, DeckCard
from crew_builder.decks.deck import Deck, Pile, Zone, by_name

_HEADINGS = {
    CardType.LEGEND: "Legends",
    CardType.UNIT: "Units",
    CardType.GEAR: "Gear",
    CardType.PROGRAM: "Programs",
}


def group_by_type(pile: Pile) -> dict[str, dict[DeckCard, int]]:
    """Group cards under a heading for each type, cheapest first.

    Unknown cards come before the rest, so that the player notices them.
    """
    groups: dict[str, dict[DeckCard, int]] = {heading: {} for heading in ("Unknown", *_HEADINGS.values())}
    for card, copies in sorted(by_name(pile), key=lambda item: _cost_or_zero(item[0])):
        heading = _HEADINGS[card.type] if isinstance(card, Card) else "Unknown"
        groups[heading][card] = copies
    return {heading: cards for heading, cards in groups.items() if cards}


def _cost_or_zero(card: DeckCard) -> int:
    if isinstance(card, Card) and card.cost is not None:
        return card.cost
    return 0


def cost_curve(deck: Deck) -> Counter[int]:
    """Count the main deck's copies at each cost."""
    curve: Counter[int] = Counter()
    for card, copies in deck.known(Zone.MAIN).items():
        if card.cost is not None:
            curve[card.cost] += copies
    return curve


def count_sell_tags(deck: Deck) -> int:
    """Count the main deck's copies that have a Sell Tag."""
    return sum(copies for card, copies in deck.known(Zone.MAIN).items() if card.sell_tag)

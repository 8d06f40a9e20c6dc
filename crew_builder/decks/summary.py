"""A deck at a glance: its cards by type and its cost curve."""

from collections import Counter

from crew_builder.cards.card import Card, CardType, Entry
from crew_builder.decks.deck import Deck, Pile, Zone, by_name

_HEADINGS = {
    CardType.LEGEND: "Legends",
    CardType.UNIT: "Units",
    CardType.GEAR: "Gear",
    CardType.PROGRAM: "Programs",
}


def by_type(pile: Pile) -> dict[str, dict[Entry, int]]:
    """Cheapest first within each heading; unknown cards come first, where they are seen."""
    groups: dict[str, dict[Entry, int]] = {heading: {} for heading in ("Unknown", *_HEADINGS.values())}
    for card, copies in sorted(by_name(pile), key=lambda item: getattr(item[0], "cost", 0) or 0):
        groups[_HEADINGS[card.type] if isinstance(card, Card) else "Unknown"][card] = copies
    return {heading: cards for heading, cards in groups.items() if cards}


def cost_curve(deck: Deck) -> Counter[int]:
    curve: Counter[int] = Counter()
    for card, copies in deck.known(Zone.MAIN).items():
        if card.cost is not None:
            curve[card.cost] += copies
    return curve


def sell_tags(deck: Deck) -> int:
    return sum(copies for card, copies in deck.known(Zone.MAIN).items() if card.sell_tag)

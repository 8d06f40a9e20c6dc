"""A deck: an immutable value that can hold any mistake a player can make."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple

from crew_builder.cards.card import Card, DeckCard
from crew_builder.cards.names import fold
from crew_builder.decks.formats import CONSTRUCTED, Format

Pile = Mapping[DeckCard, int]


class Zone(StrEnum):
    """A part of a deck."""

    LEGENDS = "legends"
    MAIN = "main"
    SIDEBOARD = "sideboard"
    MAYBE = "maybe"

    @property
    def label(self) -> str:
        return {"legends": "Legends", "main": "main deck", "maybe": "maybe pile"}.get(self, self.value)


# The zones that the deck rules apply to. The maybe pile is not one of them.
REGISTERED = (Zone.LEGENDS, Zone.MAIN, Zone.SIDEBOARD)


class Goal(NamedTuple):
    """Needs, such as `2+ sell:yes`, that must all hold by a turn. Turn 0 is the opening hand."""

    needs: tuple[str, ...]
    turn: int = 0
    name: str = ""
    unknown_items: str = ""  # JSON of what a later release added to the goal, kept to be saved again


@dataclass(frozen=True, slots=True)
class Deck:
    """A deck's cards, notes and goals. Each method that edits it returns a new deck."""

    name: str = "New deck"
    format: Format = CONSTRUCTED
    legends: Pile = field(default_factory=dict)  # in the order of their slots
    main: Pile = field(default_factory=dict)
    sideboard: Pile = field(default_factory=dict)
    maybe: Pile = field(default_factory=dict)
    notes: str = ""
    goals: tuple[Goal, ...] | None = None  # None until edited: suggested goals then follow the deck
    keep_rule: tuple[str, ...] = ()  # the needs under which the player keeps an opening hand
    unknown_fields: str = ""  # JSON of the fields that a later release added, kept to be saved again

    def pile(self, zone: Zone) -> Pile:
        """Return the cards in a zone, with the copies of each."""
        match zone:
            case Zone.LEGENDS:
                return self.legends
            case Zone.MAIN:
                return self.main
            case Zone.SIDEBOARD:
                return self.sideboard
            case Zone.MAYBE:
                return self.maybe

    def size(self, zone: Zone) -> int:
        return sum(self.pile(zone).values())

    def known(self, *zones: Zone) -> dict[Card, int]:
        """Return the copies of each card that the pool knows, added up over these zones."""
        total: dict[Card, int] = {}
        for zone in zones:
            for card, copies in self.pile(zone).items():
                if isinstance(card, Card):
                    total[card] = total.get(card, 0) + copies
        return total

    def copies(self, card: DeckCard) -> int:
        """Count a card's copies among the Legends, main deck and sideboard."""
        return self.legends.get(card, 0) + self.main.get(card, 0) + self.sideboard.get(card, 0)

    def with_pile(self, zone: Zone, pile: Pile) -> "Deck":
        """Replace the cards of one zone, leaving out any with no copies."""
        change: dict[str, Any] = {zone: {card: copies for card, copies in pile.items() if copies > 0}}
        return replace(self, **change)

    def add(self, card: DeckCard, zone: Zone = Zone.MAIN, copies: int = 1) -> "Deck":
        pile = self.pile(zone)
        return self.with_pile(zone, {**pile, card: pile.get(card, 0) + copies})

    def remove(self, card: DeckCard, zone: Zone = Zone.MAIN, copies: int = 1) -> "Deck":
        return self.add(card, zone, -copies)

    def move(self, card: DeckCard, source: Zone, target: Zone, copies: int = 1) -> "Deck":
        copies = min(copies, self.pile(source).get(card, 0))
        return self.remove(card, source, copies).add(card, target, copies)

    def without(self, cards: Iterable[DeckCard], zones: Iterable[Zone] = REGISTERED) -> "Deck":
        """Remove every copy of these cards from these zones."""
        deck, no_copies = self, dict.fromkeys(cards, 0)
        for zone in zones:
            deck = deck.with_pile(zone, {**deck.pile(zone), **no_copies})
        return deck

    def swap(self, old: DeckCard, new: DeckCard, zones: Iterable[Zone] = Zone) -> "Deck":
        """Replace every copy of `old` by `new`, in the same place."""
        deck = self
        for zone in zones:
            pile: dict[DeckCard, int] = {}
            for card, copies in deck.pile(zone).items():
                kept = new if card == old else card
                pile[kept] = pile.get(kept, 0) + copies
            deck = deck.with_pile(zone, pile)
        return deck


def by_name(pile: Pile) -> list[tuple[DeckCard, int]]:
    """Sort a pile by card name, so that the order does not depend on which card was added first."""
    return sorted(pile.items(), key=lambda item: (fold(item[0].full_name), item[0].full_name))


def every_copy(pile: Pile) -> list[DeckCard]:
    """List a pile with each card repeated once for each of its copies."""
    return [card for card, copies in pile.items() for _ in range(copies)]

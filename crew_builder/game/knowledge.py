"""What a player has learnt about one seat's hidden cards."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Final, NamedTuple

from crew_builder.cards.card import Card

_ID_OF: Final = attrgetter("id")


def in_id_order(cards: Iterable[Card]) -> list[Card]:
    """Return the cards in an order that gives away nothing about how they lay."""
    return sorted(cards, key=_ID_OF)


class KnownCards(NamedTuple):
    """Cards that lie together in a deck, in an unknown order."""

    lowest: int  # the place of the lowest one; the deck's bottom card is at 0
    cards: tuple[Card, ...]


class Knowledge:
    """What one player knows for certain about one seat's deck, hand and Eddies."""

    __slots__ = ("deck", "eddies", "hand", "unplaced")

    def __init__(self) -> None:
        self.deck: list[KnownCards] = []  # from the bottom up
        self.hand: list[Card] = []  # only the rival keeps this, since the owner sees the hand
        self.eddies: list[Card] = []
        self.unplaced: list[Card] = []  # seen earlier, and now somewhere in the deck, hand or Eddies

    def copy_from(self, source: "Knowledge") -> None:
        """Know just what `source` knows."""
        self.deck = source.deck[:]
        self.hand = source.hand[:]
        self.eddies = source.eddies[:]
        self.unplaced = source.unplaced[:]

    def note_top_cards(self, cards: Sequence[Card], deck_size: int) -> None:
        """Note the top cards of the deck, given top card first."""
        for depth, card in enumerate(cards, 1):
            self.note_top_card_left(card, deck_size - depth)
        for place, card in enumerate(reversed(cards), deck_size - len(cards)):
            self.deck.append(KnownCards(place, (card,)))

    def note_top_card_left(self, card: Card, place: int) -> None:
        """Note that the deck's top card, which lay at `place`, has left it and was this card."""
        known = self._take_known_at(place)
        if known is None:
            self.note_found(card)
        elif len(known.cards) > 1:
            rest = list(known.cards)
            rest.remove(card)
            self.deck.append(KnownCards(known.lowest, tuple(rest)))

    def note_top_card_left_unseen(self, place: int, destination: list[Card]) -> None:
        """Note that the deck's top card has left it unseen, for `destination`, one of this object's lists."""
        known = self._take_known_at(place)
        if known is None:
            return
        if len(known.cards) == 1:
            destination.extend(known.cards)
        else:
            self.unplaced.extend(known.cards)

    def note_left_hand(self, card: Card) -> None:
        if card in self.hand:
            self.hand.remove(card)
        elif card in self.unplaced:
            self.unplaced.remove(card)

    def note_found(self, card: Card) -> None:
        """Note that a card has come to light from a place whose cards were not known."""
        if card in self.unplaced:
            self.unplaced.remove(card)

    def note_put_under_deck(self, count: int, cards: Sequence[Card]) -> None:
        """Note that `count` cards have gone under the deck. `cards` is empty if they were not seen."""
        self.deck = [KnownCards(known.lowest + count, known.cards) for known in self.deck]
        if cards:
            self.deck.insert(0, KnownCards(0, tuple(in_id_order(cards))))

    def _take_known_at(self, top: int) -> KnownCards | None:
        if self.deck and self.deck[-1].lowest + len(self.deck[-1].cards) > top:
            return self.deck.pop()
        return None

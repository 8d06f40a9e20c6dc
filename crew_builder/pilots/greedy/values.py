"""What cards and draws are worth to the greedy pilot, on a scale where 1 €$ buys about 1."""

from collections.abc import Iterable
from functools import cache

from crew_builder.cards.card import Card
from crew_builder.game.marks import BLOCKER
from crew_builder.game.piece import UNIT, Piece
from crew_builder.game.view import View

DRAW_VALUE = 1.2


@cache
def card_value(card: Card) -> float:
    """Estimate a card's value from its cost, power and Blocker keyword. Effects are in card_hints.py."""
    value = 1 + 0.6 * (card.cost or 0) + 0.3 * (card.power or 0)
    return value + 0.5 if BLOCKER in card.keywords else value


def piece_value(piece: Piece) -> float:
    """Estimate the value of a card on the table together with its Gear, which leaves when it does."""
    total = card_value(piece.card)
    for gear in piece.gear:
        total += card_value(gear.card)
    return total


def highest_value(pieces: Iterable[Piece]) -> float:
    """Return the value of the best of these pieces, or 0 if there are none."""
    return max(map(piece_value, pieces), default=0)


def lowest_value(pieces: Iterable[Piece]) -> float:
    """Return the value of the worst of these pieces, or 0 if there are none."""
    return min(map(piece_value, pieces), default=0)


def total_value(pieces: Iterable[Piece]) -> float:
    """Return the value of all these pieces together."""
    return sum(map(piece_value, pieces), 0.0)


def income(view: View) -> int:
    """Estimate the €$ that the pilot has in each turn: one for each Eddie and each Legend."""
    return view.you.eddie_count + len(view.you.legends)


def value_in_hand(view: View, card: Card) -> float:
    """Estimate the value of holding a card.

    It is higher for a Unit, and lower for a spare copy or a card that cannot be paid for until later turns.
    """
    value = card_value(card)
    if card.type is UNIT:
        value += 1
    turns_until_affordable = max((card.cost or 0) - income(view) - 1, 0)
    value -= 1.5 * turns_until_affordable
    if view.hand.count(card) > 1:
        value -= 0.7
    return value


def deck_can_spare(view: View, cards: int) -> bool:
    """Return whether the deck would last the game with this many cards fewer.

    It needs a card for each die still to be rolled, and a few for overtime.
    """
    return view.you.deck_size - cards >= len(view.you.fixer) + 3


def value_of_drawing(view: View, cards: int = 1) -> float:
    """Estimate the gain from drawing cards. It is a heavy loss when the deck is running out."""
    return DRAW_VALUE * cards if deck_can_spare(view, cards) else -20.0 * cards

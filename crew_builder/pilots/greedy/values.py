"""What things are worth to the greedy pilot, on a scale where 1 €$ buys about 1."""

from collections.abc import Iterable
from functools import cache

from crew_builder.cards.card import Card
from crew_builder.game.marks import BLOCKER
from crew_builder.game.piece import UNIT, Piece
from crew_builder.game.view import View

DRAW = 1.2


@cache
def card_worth(card: Card) -> float:
    return 1 + 0.6 * (card.cost or 0) + 0.3 * (card.power or 0) + 0.5 * (BLOCKER in card.keywords)


def worth(piece: Piece) -> float:
    """With its Gear, which leaves when it does."""
    total = card_worth(piece.card)
    for gear in piece.gear:
        total += card_worth(gear.card)
    return total


def best(pieces: Iterable[Piece]) -> float:
    return max(map(worth, pieces), default=0)


def least(pieces: Iterable[Piece]) -> float:
    return min(map(worth, pieces), default=0)


def income(view: View) -> int:
    """The €$ of a whole turn."""
    return view.you.eddie_count + len(view.you.legends)


def use_in_hand(view: View, card: Card) -> float:
    """Less for a card that is turns away from being paid for, and for a spare copy."""
    wait = max((card.cost or 0) - income(view) - 1, 0)
    return card_worth(card) + (card.type is UNIT) - 1.5 * wait - 0.7 * (view.hand.count(card) > 1)


def can_spare(view: View, cards: int) -> bool:
    """Whether the deck would still last: a draw for each die to come, and some for overtime."""
    return view.you.deck_size - cards >= len(view.you.fixer) + 3


def draws(view: View, cards: int = 1) -> float:
    """Prohibitive when the deck is running out."""
    return DRAW * cards if can_spare(view, cards) else -20.0 * cards

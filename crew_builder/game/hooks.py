"""Hooks: the points at which a card watches the game, or changes a rule for other cards.

`Behaviour` has a method for each hook, which says what it means.
"""

from collections.abc import Callable
from enum import IntEnum
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from crew_builder.cards.card import Card
from crew_builder.game.choices import Asking
from crew_builder.game.dice import Gig
from crew_builder.game.this_turn import Fight, Steal

if TYPE_CHECKING:
    from crew_builder.game.piece import Piece
    from crew_builder.game.seat import Seat


class Hook(IntEnum):
    """Each value is the hook's place in `Hooks.lists`."""

    SEES_PLAY = 0
    SEES_SPEND = 1
    SEES_ATTACK = 2
    SEES_BLOCK = 3
    SEES_FIGHT = 4
    SEES_STEAL = 5
    SEES_DEFEAT = 6
    SEES_ROLL = 7
    SEES_ADJUST = 8
    SEES_TURN_END = 9
    POWER_BONUS = 10
    ATTACK_BONUS = 11
    PRICE_CHANGE = 12
    SOLO_PRICE_CHANGE = 13
    FREES_CALL = 14
    BARS_ATTACK = 15
    BARS_STEAL = 16
    SPARES_LOSER = 17
    STANDS_IN = 18
    SAVES_GIG = 19
    REROLLS = 20
    ADDS_STEAL = 21
    DRAWS_IF_SPENT = 22


_HOOK_COUNT: Final = len(Hook)


class StandIn(NamedTuple):
    """A card that can be defeated in another's place: at once if `price` is None, else by choice."""

    piece: "Piece"
    price: int | None = None


class Hooks:
    """The functions to call at each hook, in the order that they began to apply.

    They are made from `Game.listeners`, which holds the same thing as data.
    """

    def __init__(self) -> None:
        lists: list[list[Any]] = [[] for _ in range(_HOOK_COUNT)]
        self.lists = lists
        self.sees_play: list[Callable[[Piece], None]] = lists[Hook.SEES_PLAY]
        self.sees_spend: list[Callable[[Piece], None]] = lists[Hook.SEES_SPEND]
        self.sees_attack: list[Callable[[Piece], None]] = lists[Hook.SEES_ATTACK]
        self.sees_block: list[Callable[[Piece], None]] = lists[Hook.SEES_BLOCK]
        self.sees_fight: list[Callable[[Fight], None]] = lists[Hook.SEES_FIGHT]
        self.sees_steal: list[Callable[[Steal], None]] = lists[Hook.SEES_STEAL]
        self.sees_defeat: list[Callable[[Piece], None]] = lists[Hook.SEES_DEFEAT]
        self.sees_roll: list[Callable[[Seat, Gig], None]] = lists[Hook.SEES_ROLL]
        self.sees_adjust: list[Callable[[Seat, Seat], None]] = lists[Hook.SEES_ADJUST]
        self.sees_turn_end: list[Callable[[], None]] = lists[Hook.SEES_TURN_END]
        self.power_bonus: list[Callable[[Piece], int]] = lists[Hook.POWER_BONUS]
        self.attack_bonus: list[Callable[[Piece], int]] = lists[Hook.ATTACK_BONUS]
        self.price_change: list[Callable[[Seat, Card], int]] = lists[Hook.PRICE_CHANGE]
        self.solo_price_change: list[Callable[[Piece], int]] = lists[Hook.SOLO_PRICE_CHANGE]
        self.frees_call: list[Callable[[Seat], bool]] = lists[Hook.FREES_CALL]
        self.bars_attack: list[Callable[[Piece], bool]] = lists[Hook.BARS_ATTACK]
        self.bars_steal: list[Callable[[Piece, Gig], bool]] = lists[Hook.BARS_STEAL]
        self.spares_loser: list[Callable[[Piece], bool]] = lists[Hook.SPARES_LOSER]
        self.stands_in: list[Callable[[Piece], StandIn | None]] = lists[Hook.STANDS_IN]
        self.saves_gig: list[Callable[[Piece, Gig], Asking[bool]]] = lists[Hook.SAVES_GIG]
        self.rerolls: list[Callable[[Seat, Gig], Asking[bool]]] = lists[Hook.REROLLS]
        self.adds_steal: list[Callable[[Piece], bool]] = lists[Hook.ADDS_STEAL]
        self.draws_if_spent: list[Callable[[Piece], int]] = lists[Hook.DRAWS_IF_SPENT]

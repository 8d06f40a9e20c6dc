"""Effects that last, kept as data so that a game can be copied."""

from collections.abc import Callable
from enum import IntEnum
from functools import partial
from types import MethodType
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from crew_builder.cards.card import Card
from crew_builder.game.hooks import Hook
from crew_builder.game.piece import Piece, behaviour_of, seat_of
from crew_builder.game.triggers import trigger

if TYPE_CHECKING:
    from crew_builder.game.game import Game


class Until(IntEnum):
    """When an effect ends."""

    TURN_OF_SEAT_0 = 0
    TURN_OF_SEAT_1 = 1
    TURN_ENDS = 2
    IT_LEAVES_PLAY = 3


UNTIL_TURN_OF: Final = (Until.TURN_OF_SEAT_0, Until.TURN_OF_SEAT_1)  # by seat number
UNTIL_TURN_ENDS: Final = Until.TURN_ENDS
UNTIL_IT_LEAVES_PLAY: Final = Until.IT_LEAVES_PLAY


class LastingMark(NamedTuple):
    piece: Piece
    mark: str
    until: Until


class Listener:
    """A method of a piece's script that is called at a hook, with `details` before the hook's arguments.

    If it is `delayed`, the method is not called at the hook, but becomes a pending effect.
    """

    __slots__ = ("call", "delayed", "details", "hook", "method", "piece", "until")

    def __init__(
        self,
        hook: Hook,
        piece: Piece,
        method: Callable[..., Any],
        until: Until,
        details: tuple[Piece | int, ...] = (),
        delayed: bool = False,
    ) -> None:
        self.hook = hook
        self.piece = piece
        self.method = method
        self.until = until
        self.details = details
        self.delayed = delayed
        bound = MethodType(method, behaviour_of(piece))
        self.call: Callable[..., Any] = (
            partial(trigger, piece, bound, details) if delayed else partial(bound, *details)
        )


def add_listener(game: "Game", listener: Listener) -> None:
    game.listeners.append(listener)
    game.hooks.lists[listener.hook].append(listener.call)


def _remove_listener(game: "Game", listener: Listener) -> None:
    game.listeners.remove(listener)
    game.hooks.lists[listener.hook].remove(listener.call)


def start_listening(piece: Piece) -> None:
    """Apply the hook methods of a piece that has entered play."""
    for hook, method in piece.rules.hooks.items():
        add_listener(seat_of(piece).game, Listener(hook, piece, method, UNTIL_IT_LEAVES_PLAY))


def stop_listening(piece: Piece) -> None:
    """End the hook methods of a piece that has left play. Lasting effects that it made go on."""
    game = seat_of(piece).game
    for listener in list(game.listeners):
        if listener.piece is piece and listener.until is UNTIL_IT_LEAVES_PLAY:
            _remove_listener(game, listener)


def add_mark(piece: Piece, mark: str, until: Until) -> None:
    piece.marks.append(mark)
    seat_of(piece).game.lasting_marks.append(LastingMark(piece, mark, until))


def expire(game: "Game", moment: Until) -> None:
    """End the marks and listeners that last until this moment."""
    for listener in game.listeners[:]:
        if listener.until is moment:
            _remove_listener(game, listener)
    if game.lasting_marks:
        for piece, mark, until in game.lasting_marks:
            if until is moment and mark in piece.marks:  # an attack may have used the mark up
                piece.marks.remove(mark)
        game.lasting_marks = [each for each in game.lasting_marks if each.until is not moment]


def card_listening(game: "Game", call: object) -> Card:
    """Return the card whose listener put this function in a hook's list."""
    return next(listener.piece.card for listener in game.listeners if listener.call is call)

"""Effects that last, or that wait for their moment."""

from collections.abc import Callable, Iterable
from types import MethodType
from typing import Any

from crew_builder.game import log
from crew_builder.game.choices import HARM, Aim, Asking, Steps
from crew_builder.game.effects import EffectMethod
from crew_builder.game.hooks import Hook
from crew_builder.game.lasting_effects import (
    UNTIL_TURN_ENDS,
    UNTIL_TURN_OF,
    Listener,
    Until,
    add_listener,
    add_mark,
)
from crew_builder.game.marks import MUST_ATTACK
from crew_builder.game.piece import Piece, seat_of
from crew_builder.game.script.questions import Questions


class LastingEffects(Questions):
    def mark(self, piece: Piece, mark: str, *, until_your_turn: bool = False) -> None:
        """Mark a piece, until the turn ends unless said otherwise."""
        seat_of(piece).note_piece(log.MARKED, piece, text=mark)
        add_mark(piece, mark, UNTIL_TURN_OF[self.you.number] if until_your_turn else UNTIL_TURN_ENDS)

    def mark_one(
        self, units: Iterable[Piece], mark: str, aim: Aim, *, until_your_turn: bool = False
    ) -> Asking[Piece | None]:
        if unit := (yield from self.pick(units, f"{mark}: which Unit?", aim)):
            self.mark(unit, mark, until_your_turn=until_your_turn)
        return unit

    def force_one_to_attack(self) -> Steps:
        """Make a rival Unit attack next turn, which means nothing if the next turn is yours."""
        if self.game.active is self.you:
            yield from self.mark_one(self.rival.field, MUST_ATTACK, HARM, until_your_turn=True)

    def this_turn(self, hook: Hook, method: Callable[..., Any], *details: Piece | int) -> None:
        """Call a method of this script at the hook until the turn ends, with `details` as first arguments."""
        self._listen(hook, method, UNTIL_TURN_ENDS, details)

    def until_your_turn(self, hook: Hook, method: Callable[..., Any], *details: Piece | int) -> None:
        """Do as `this_turn` does, until your next turn starts."""
        self._listen(hook, method, UNTIL_TURN_OF[self.you.number], details)

    def at_turn_end(self, effect: EffectMethod, *details: Piece | int) -> None:
        """Trigger a method of this script when the turn ends."""
        self._listen(Hook.SEES_TURN_END, effect, UNTIL_TURN_ENDS, details, delayed=True)

    def _listen(
        self,
        hook: Hook,
        method: Callable[..., Any],
        until: Until,
        details: tuple[Piece | int, ...],
        *,
        delayed: bool = False,
    ) -> None:
        if not (isinstance(method, MethodType) and method.__self__ is self):
            raise TypeError("a lasting effect must be a method of its script, so that it can be copied")
        add_listener(self.game, Listener(hook, self.piece, method.__func__, until, details, delayed))

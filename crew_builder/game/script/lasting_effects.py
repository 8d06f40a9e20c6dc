"""Effects that last, or that wait for their moment."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from crew_builder.game import log
from crew_builder.game.choices import HARM, Aim, Asking, Steps
from crew_builder.game.piece import MUST_ATTACK, Effect, Piece
from crew_builder.game.script.questions import Questions

T = TypeVar("T")


class LastingEffects(Questions):
    def mark(self, piece: Piece, mark: str, *, until_your_turn: bool = False) -> None:
        """Until the turn ends, unless said otherwise."""
        piece.you.note(log.MARKED, piece.card, mark)
        if until_your_turn:
            self.until_your_turn(piece.marks, mark)
        else:
            self.this_turn(piece.marks, mark)

    def mark_one(
        self, units: Iterable[Piece], mark: str, aim: Aim, *, until_your_turn: bool = False
    ) -> Asking[Piece | None]:
        if unit := (yield from self.pick(units, f"{mark}: which Unit?", aim)):
            self.mark(unit, mark, until_your_turn=until_your_turn)
        return unit

    def compel_one(self) -> Steps:
        """A rival Unit must attack next turn, which means nothing if the next turn is yours."""
        if self.game.active is self.you:
            yield from self.mark_one(self.rival.field, MUST_ATTACK, HARM, until_your_turn=True)

    def this_turn(self, hook: list[T], effect: T) -> None:
        self.game.until_turn_ends(hook, effect)

    def until_your_turn(self, hook: list[T], effect: T) -> None:
        self.game.until_next_turn(self.you, hook, effect)

    def next_time(self, hook: list[Callable[[T], None]], test: Callable[[T], bool], effect: Effect) -> None:
        """Triggers the effect, with the event, the next time this turn that one passes the test."""
        waiting = [True]

        def sees(event: T) -> None:
            if waiting and test(event):
                waiting.clear()
                self.trigger(effect, event)

        self.this_turn(hook, sees)

    def at_turn_end(self, effect: Effect, *details: object) -> None:
        self.this_turn(self.hooks.sees_turn_end, lambda: self.trigger(effect, *details))

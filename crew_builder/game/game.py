"""A game: the decision at hand, choosing, and what each seat may see.

game = Game(Setup((crew_of(mine), crew_of(theirs)), seed=7))
while game.decision:
    game.choose(game.decision.choices[0])
game.result
"""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from crew_builder.cards.card import Card
from crew_builder.game import log
from crew_builder.game.choices import Choice, Decision, Steps
from crew_builder.game.crew import Crew
from crew_builder.game.events import Attack, Hooks, ThisTurn
from crew_builder.game.result import Ending, GameOver, Result
from crew_builder.game.seat import Seat
from crew_builder.game.turns import whole_game
from crew_builder.game.view import View

T = TypeVar("T")
Lasting = list[tuple[list[Any], Any]]  # each effect is an item in a list, until it expires

_CONCESSION = -1  # in the history: this for seat 0, and one less for seat 1


class Setup(NamedTuple):
    crews: tuple[Crew, Crew]
    seed: int
    first: int | None = None  # None: a player picked at random chooses
    ask_payment: tuple[bool, bool] = (False, False)  # otherwise the seat pays in the sensible way
    opening: tuple[Card, ...] = ()  # the top of seat 0's deck, in place of random cards


class Game:
    def __init__(self, setup: Setup, course: Callable[["Game"], Steps] = whole_game) -> None:
        self.setup = setup
        self.seats = (Seat(self, 0, setup.seed), Seat(self, 1, setup.seed))
        for seat in self.seats:
            seat.rival, seat.asks_payment = self.seats[1 - seat.number], setup.ask_payment[seat.number]
        self.first = setup.first or 0
        self.active = self.seats[self.first]
        self.turn = 0  # both players' turns together
        self.overtime = False
        self.empty_starts = 0  # turns in a row that began with an empty fixer
        self.attack: Attack | None = None
        self.this_turn = ThisTurn()
        self.hooks = Hooks()
        self.until_turn_end: Lasting = []
        self.until_turn_of: tuple[Lasting, Lasting] = ([], [])
        self.pieces = 0
        self.log: list[log.Entry] = []
        self.history: list[int] = []  # with the setup, this is the whole game
        self.result: Result | None = None
        self._steps = course(self)
        self.decision: Decision | None = None
        try:
            self.decision = next(self._steps)
        except GameOver as over:
            self._end(over.winner, over.ending)

    @classmethod
    def replay(cls, setup: Setup, history: Iterable[int]) -> "Game":
        """Undo is a replay of fewer choices."""
        game = cls(setup)
        for step in history:
            if step <= _CONCESSION:
                game.concede(_CONCESSION - step)
            elif game.decision:
                game.choose(game.decision.choices[step])
        return game

    def choose(self, choice: Choice) -> None:
        """Raises ValueError unless the decision at hand offers it."""
        if self.decision is None:
            raise ValueError("the game is over")
        self.history.append(self.decision.choices.index(choice))
        try:
            self.decision = self._steps.send(choice)
        except GameOver as over:
            self._end(over.winner, over.ending)

    def concede(self, seat: int) -> None:
        if not self.result:
            self.history.append(_CONCESSION - seat)
            self._end(1 - seat, Ending.CONCEDED)

    def view(self, seat: int) -> View:
        return View(self, self.seats[seat])

    def until_turn_ends(self, place: list[T], effect: T) -> None:
        place.append(effect)
        self.until_turn_end.append((place, effect))

    def until_next_turn(self, seat: Seat, place: list[T], effect: T) -> None:
        place.append(effect)
        self.until_turn_of[seat.number].append((place, effect))

    def expire(self, lasting: Lasting) -> None:
        while lasting:
            place, effect = lasting.pop()
            if effect in place:
                place.remove(effect)

    def _end(self, winner: int, ending: Ending) -> None:
        self.decision, self.result = None, Result(winner, ending, self.seats[winner].turns)
        self.seats[winner].note(log.WON, ending)

"""A game: the decision at hand, choosing, copying, and what each seat may see.

game = Game(Setup((crew_of(mine), crew_of(theirs)), seed=7))
while game.decision:
    game.choose(game.decision.choices[0])
game.result
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Final, NamedTuple

from crew_builder.cards.card import Card
from crew_builder.game import log
from crew_builder.game.choices import Ask, Choice, Decision, Steps
from crew_builder.game.crew import Crew
from crew_builder.game.dice import Gig
from crew_builder.game.hidden_cards import HiddenCards
from crew_builder.game.hooks import Hooks
from crew_builder.game.lasting_effects import LastingMark, Listener
from crew_builder.game.log import Event, LogEntry, read_events
from crew_builder.game.result import Ending, GameOver, Result
from crew_builder.game.seat import Seat
from crew_builder.game.state_copy import StateCopier, clear_state
from crew_builder.game.this_turn import Attack, ThisTurn
from crew_builder.game.turns import from_main_phase, whole_game
from crew_builder.game.view import View

CONCESSIONS: Final = (-1, -2)  # how the history holds a concession by seat 0, and by seat 1


class Setup(NamedTuple):
    """All that is settled before a game begins."""

    crews: tuple[Crew, Crew]
    seed: int
    first: int | None = None  # None: a player picked at random chooses
    ask_payment: tuple[bool, bool] = (False, False)  # otherwise the seat pays in the usual way
    opening: tuple[Card, ...] = ()  # the top of seat 0's deck, in place of random cards


class Game:
    """One game. It runs until it needs a decision, and `choose` makes it run on."""

    def __init__(self, setup: Setup, course: "Callable[[Game], Steps] | None" = whole_game) -> None:
        """Start a game. A test's `course` starts from a position, and None leaves a blank to copy into."""
        self.setup = setup
        gigs: tuple[list[Gig], list[Gig]] = ([], [])
        seat_0, seat_1 = Seat(self, 0, gigs[0], gigs[1]), Seat(self, 1, gigs[1], gigs[0])
        seat_0.rival, seat_1.rival = seat_1, seat_0
        self.seats: tuple[Seat, ...] = (seat_0, seat_1)
        self.first = setup.first or 0
        self.active = self.seats[self.first]
        self.turn = 0  # both players' turns together
        self.overtime = False
        self.turns_without_dice = 0  # turns in a row that began with an empty fixer area
        self.attack: Attack | None = None
        self.this_turn = ThisTurn()
        self.listeners: list[Listener] = []
        self.hooks = Hooks()
        self.lasting_marks: list[LastingMark] = []
        self.piece_count = 0
        self.cause: Card | None = None  # the card whose effect is resolving
        self.log: list[LogEntry] = []
        # The place of each choice among those offered. It holds only while cards and rules stay the same,
        # so a game is stored as a record, not as this.
        self.history: list[int] = []
        # The length of the history at the latest Main Phase decision, or -1 if the history reaches none.
        self.last_main_decision = -1
        self.is_dealt = False  # dealt from a view, so its setup and history do not reproduce it
        self.decision: Decision | None = None
        self.result: Result | None = None
        self._course = course
        self._steps: Steps | None = None
        self._checkpoint: Checkpoint | None = None
        if course is not None:
            self._run(course(self))

    @classmethod
    def replay(cls, setup: Setup, history: Iterable[int]) -> "Game":
        """Return the game that this history leads to. Undo is a replay of fewer choices."""
        game = Game(setup)
        for step in history:
            game.repeat(step)
        return game

    def choose(self, choice: Choice) -> None:
        """Answer the decision at hand. Raises ValueError unless it offers this choice."""
        if self.decision is None or self._steps is None:
            raise ValueError("the game is over")
        self.history.append(self.decision.choices.index(choice))
        try:
            self.decision = self._steps.send(choice)
        except GameOver as over:
            self._end(over.winner, over.ending)

    def repeat(self, step: int) -> None:
        """Take one step from the history of a game like this one, such as its original or its copy."""
        if step < 0:
            self.concede(CONCESSIONS.index(step))
        elif self.decision is not None:
            self.choose(self.decision.choices[step])

    def concede(self, seat: int) -> None:
        if self.result is None:
            self.history.append(CONCESSIONS[seat])
            self._end(1 - seat, Ending.CONCEDED)

    def view(self, seat: int) -> View:
        return View(self, self.seats[seat])

    def events(self, start: int = 0) -> list[Event]:
        """Return the events from `start` on, with both seats' secrets."""
        return read_events(self.log, self.seats[0].secret_cards | self.seats[1].secret_cards, start)

    def copy(self, spare: "Game | None" = None) -> "Game":
        """Return an independent game at the same decision, with the same hidden cards and future dice.

        `spare` is an earlier copy that is finished with. Overwriting it is quicker than making a new one.
        """
        if self.decision is None:
            return self._copy_state(spare)
        checkpoint = self._update_checkpoint()
        if self.decision.ask is Ask.MAIN:
            game = self._copy_at_main_phase(spare)
        else:
            # A generator that is halfway through an effect cannot be copied, so the copy gets there anew.
            game = checkpoint.play_on(self.history, spare)
        game._checkpoint = checkpoint
        return game

    def deal_for(self, seat: int, seed: int, guess: Crew, usual_payment: bool) -> "Game":
        """Return a copy in which all that this seat does not know is dealt anew. See `View.deal`."""
        decision = self.decision
        if decision is None:
            raise ValueError("the game is over")
        if decision.seat != seat and decision.ask is not Ask.MAIN:
            raise ValueError("the rival is in the middle of an action")
        hidden = HiddenCards(self.seats[seat], seed, guess, usual_payment)
        game = self.copy()
        game._replace_hidden_cards(hidden)
        game._checkpoint = self._update_checkpoint().after_deal(self.history, hidden)
        return game

    def _run(self, steps: Steps) -> None:
        self._steps = steps
        try:
            self.decision = next(steps)
        except GameOver as over:
            self._end(over.winner, over.ending)

    def _end(self, winner: int, ending: Ending) -> None:
        self.decision = None
        self.cause = None
        self.result = Result(winner, ending, self.seats[winner].turns)
        self.seats[winner].note(log.WON, text=ending.value)

    def _copy_state(self, spare: "Game | None" = None) -> "Game":
        if spare is None:
            game = Game(self.setup, None)
        else:
            game = spare
            game.setup = self.setup
            game.decision = game._steps = game._checkpoint = None
            clear_state(game)
        StateCopier(game).copy_from(self)
        return game

    def _copy_at_main_phase(self, spare: "Game | None") -> "Game":
        game = self._copy_state(spare)
        game._run(from_main_phase(game))
        return game

    def _update_checkpoint(self) -> "Checkpoint":
        """Move the checkpoint up to the latest Main Phase decision, and return it."""
        checkpoint, latest = self._checkpoint, self.last_main_decision
        if checkpoint is not None and checkpoint.choices_made >= latest:
            return checkpoint
        if latest == len(self.history):
            checkpoint = Checkpoint(self._copy_state(), latest)
        else:
            checkpoint = checkpoint or Checkpoint(self._blank_start(), 0)
            if checkpoint.choices_made < latest:
                checkpoint = Checkpoint(checkpoint.play_on(self.history[:latest]), latest)
        self._checkpoint = checkpoint
        return checkpoint

    def _blank_start(self) -> "Game":
        game = Game(self.setup, None)
        game._course = self._course
        return game

    def _replace_hidden_cards(self, hidden: HiddenCards) -> None:
        hidden.put_in_place(self.seats[hidden.viewer])
        own, rivals = self.setup.crews[hidden.viewer], hidden.rival_crew
        crews = (own, rivals) if hidden.viewer == 0 else (rivals, own)
        ask_payment = (False, False) if hidden.usual_payment else self.setup.ask_payment
        self.setup = Setup(crews, hidden.seed, self.setup.first, ask_payment)
        for seat in self.seats:
            seat.asks_payment = ask_payment[seat.number]
        self.is_dealt = True
        # The places of the rival's past choices, and even their number, would hint at what it was offered.
        self.last_main_decision = 0 if self.last_main_decision == len(self.history) else -1
        self.history = []
        if self.decision is not None and self.decision.seat != hidden.viewer:
            self._run(from_main_phase(self))  # the rival's choices come from its new hand


class Checkpoint:
    """A way back to an earlier decision of a game. It never changes, so copies share it."""

    __slots__ = ("choices_made", "state", "steps")

    def __init__(self, state: Game, choices_made: int, steps: Sequence[int | HiddenCards] = ()) -> None:
        self.state = state  # at a Main Phase decision, or not yet started; it is never played on
        self.steps = steps  # the choices and deals that lead on from there
        self.choices_made = choices_made  # the length of the history after those

    def play_on(self, history: list[int], spare: Game | None = None) -> Game:
        """Return a new game that has gone on from this checkpoint to the end of the history."""
        state = self.state
        has_started = state.last_main_decision >= 0
        game = state._copy_at_main_phase(spare) if has_started else Game(state.setup, state._course)
        for step in self._steps_through(history):
            if isinstance(step, HiddenCards):
                game._replace_hidden_cards(step)
            else:
                game.repeat(step)
        return game

    def after_deal(self, history: list[int], hidden: HiddenCards) -> "Checkpoint":
        """Return the checkpoint of a game that is dealt from one with this history."""
        return Checkpoint(self.state, 0, [*self._steps_through(history), hidden])

    def _steps_through(self, history: list[int]) -> list[int | HiddenCards]:
        return [*self.steps, *history[self.choices_made :]]

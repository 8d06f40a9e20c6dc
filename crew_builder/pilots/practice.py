"""A practice game: a person in seat 0 plays against a pilot."""

from typing import NamedTuple

from crew_builder.game.choices import Ask, Choice
from crew_builder.game.game import Game, Setup
from crew_builder.pilots.roster import DEFAULT_PILOT, PILOTS, PilotKind
from crew_builder.pilots.simple import PilotMaker


class Bookmark(NamedTuple):
    """A point of a practice game to come back to."""

    history: tuple[int, ...] = ()
    pilots_turn: int | None = None  # the turn that a pilot is playing for the player


class PilotQuestion(NamedTuple):
    """A decision for a pilot, in a form that can be sent to another process."""

    history: tuple[int, ...]
    make_pilot: PilotMaker


def answer_question(setup: Setup, question: PilotQuestion) -> int:
    """Return the place of the pilot's choice among those offered. Pilots remember nothing between choices."""
    game = Game.replay(setup, question.history)
    decision = game.decision
    assert decision
    pilot = question.make_pilot(game.view(decision.seat), setup.seed)
    return decision.choices.index(pilot(decision))


class Practice:
    """A game against a pilot. A quick pilot answers at once, and one that looks ahead leaves a `question`.

    After every call the game is over, or waits for the player, or waits for `take_answer`.
    """

    def __init__(self, setup: Setup, rival: PilotKind) -> None:
        self.setup = setup._replace(ask_payment=(True, rival.looks_ahead))
        self.rival = rival
        self.chooses_payment = False
        self.go_to(Bookmark())

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(tuple(self.game.history), self._pilots_turn)

    @property
    def question(self) -> PilotQuestion | None:
        """The decision that a pilot has to think about, if the game waits for one."""
        decision = self.game.decision
        if decision is None or (decision.seat == 0 and not self._pilot_plays_for_player):
            return None
        pilot = self.rival if decision.seat == 1 else PILOTS[DEFAULT_PILOT]
        return PilotQuestion(tuple(self.game.history), pilot.make)

    def go_to(self, bookmark: Bookmark) -> None:
        """Replay the game from its start, up to this point."""
        self.game = Game.replay(self.setup, bookmark.history)
        self.view = self.game.view(0)
        self._pilots_turn = bookmark.pilots_turn
        self._make_automatic_choices()

    def choose(self, choice: Choice) -> None:
        """Make the player's choice."""
        self.game.choose(choice)
        self._make_automatic_choices()

    def take_answer(self, place: int) -> None:
        """Make the choice that `answer_question` returned for the `question`."""
        self.game.repeat(place)
        self._make_automatic_choices()

    def let_pilot_play(self) -> None:
        """Leave the player's choices to the planner until this turn is over."""
        self._pilots_turn = self.game.turn

    @property
    def _pilot_plays_for_player(self) -> bool:
        return self._pilots_turn == self.game.turn

    def _make_automatic_choices(self) -> None:
        """Play on until the player is asked, or a pilot has to think."""
        game = self.game
        while decision := game.decision:
            if decision.seat == 1 and not self.rival.looks_ahead:
                game.choose(self.rival.make(game.view(1), self.setup.seed)(decision))
            elif decision.seat == 0 and self._is_settled(decision.ask):
                game.choose(decision.choices[0])
            else:
                return

    def _is_settled(self, ask: Ask) -> bool:
        """Return whether the first choice is taken unasked: the usual payment, or a hand already kept."""
        if ask is Ask.PAY:
            return not (self.chooses_payment or self._pilot_plays_for_player)
        return ask is Ask.MULLIGAN and bool(self.setup.opening)

"""A practice game: a person in seat 0 plays against a pilot."""

from collections.abc import Iterable
from typing import NamedTuple

from crew_builder.game.choices import ATTACK, Ask, Choice, Decision
from crew_builder.game.combat_rules import attack_targets
from crew_builder.game.game import Game, Setup
from crew_builder.pilots.roster import DEFAULT_PILOT, PILOTS, PilotKind


class Bookmark(NamedTuple):
    """A point of a practice game to come back to."""

    history: tuple[int, ...] = ()
    pilots_turn: int | None = None  # the turn that a pilot is playing for the player
    held_step: int | None = None  # the player's choice in an attack, while it waits for the rival's reaction


class PilotQuestion(NamedTuple):
    """A point at which a game waits for pilots, in a form that can be sent to another process."""

    bookmark: Bookmark
    rival: PilotKind


def answer_question(setup: Setup, question: PilotQuestion) -> list[int]:
    """Play on until the player is asked or the game ends, and return the steps that its history gains.

    One pilot makes all of a seat's choices, since it may keep a plan from one to the next.
    """
    practice = Practice(setup, question.rival)
    practice.chooses_payment = True  # only the caller knows whether the player wants to be asked
    practice.go_to(question.bookmark)
    game = practice.game
    kinds = PILOTS[DEFAULT_PILOT], question.rival
    pilots = [kind.make(game.view(seat), setup.seed) for seat, kind in enumerate(kinds)]
    if question.bookmark.held_step is not None:
        practice.take_answer([question.bookmark.held_step])
    while practice.question and (decision := game.decision):
        practice.take_answer([decision.choices.index(pilots[decision.seat](decision))])
    return game.history[len(question.bookmark.history) :]


class Practice:
    """A game against a pilot. A quick pilot answers at once, and one that looks ahead leaves a `question`.

    After every call the game is over, or waits for the player, or waits for `take_answer`.

    The engine asks a rival to react only if it can, so a wait would give its Quick cards away. Every attack
    on a pilot that looks ahead therefore leaves a question, and the game shows nothing new until the answer.
    """

    def __init__(self, setup: Setup, rival: PilotKind) -> None:
        self.setup = setup._replace(ask_payment=(True, rival.looks_ahead))
        self.rival = rival
        self.chooses_payment = False
        self.go_to(Bookmark())

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(tuple(self.game.history), self._pilots_turn, self._held_step)

    @property
    def question(self) -> PilotQuestion | None:
        """What `answer_question` needs, if the game waits for a pilot to think."""
        decision = self.game.decision
        if decision and (decision.seat == 1 or self.pilot_plays_for_player or self.awaits_reaction):
            return PilotQuestion(self.bookmark, self.rival)
        return None

    @property
    def pilot_plays_for_player(self) -> bool:
        return self._pilots_turn == self.game.turn

    @property
    def awaits_reaction(self) -> bool:
        """Whether the player's attack waits for the rival, which may or may not be able to react."""
        return self._held_step is not None

    def go_to(self, bookmark: Bookmark) -> None:
        """Replay the game from its start, up to this point."""
        self.game = Game.replay(self.setup, bookmark.history)
        self.view = self.game.view(0)
        self._pilots_turn, self._held_step = bookmark.pilots_turn, bookmark.held_step
        self._make_automatic_choices()

    def choose(self, choice: Choice) -> None:
        """Make the player's choice."""
        self._make_or_hold(choice)
        self._make_automatic_choices()

    def take_answer(self, steps: Iterable[int]) -> None:
        """Take the steps that `answer_question` returned for the `question`."""
        self._held_step = None
        for step in steps:
            self.game.repeat(step)
        self._make_automatic_choices()

    def let_pilot_play(self) -> None:
        """Leave the player's choices to the planner until this turn is over."""
        self._pilots_turn = self.game.turn

    def _make_or_hold(self, choice: Choice) -> None:
        decision = self.game.decision
        if decision and self.rival.looks_ahead and self._may_reach_react_step(decision, choice):
            self._held_step = decision.choices.index(choice)
        else:
            self.game.choose(choice)

    def _may_reach_react_step(self, decision: Decision, choice: Choice) -> bool:
        """Return whether the rival's chance to react may come next, judging by public facts alone."""
        if choice.verb is ATTACK and choice.piece:
            return len(attack_targets(choice.piece)) == 1  # otherwise the player picks a target first
        if self.view.attack and self.view.my_turn:
            return decision.ask is not Ask.STEAL  # Gigs are stolen only after the React Step
        return decision.ask is Ask.TARGET

    def _make_automatic_choices(self) -> None:
        """Play on until the player is asked, or a pilot has to think."""
        game = self.game
        while (decision := game.decision) and not self.awaits_reaction:
            if decision.seat == 1 and not self.rival.looks_ahead:
                game.choose(self.rival.make(game.view(1), self.setup.seed)(decision))
            elif decision.seat == 0 and self._is_settled(decision.ask):
                self._make_or_hold(decision.choices[0])
            else:
                return

    def _is_settled(self, ask: Ask) -> bool:
        """Return whether the first choice is taken unasked: the usual payment, or a hand already kept."""
        if ask is Ask.PAY:
            return not (self.chooses_payment or self.pilot_plays_for_player)
        return ask is Ask.MULLIGAN and bool(self.setup.opening)

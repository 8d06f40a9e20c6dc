"""A person in seat 0 against a pilot."""

from collections.abc import Sequence

from crew_builder.game.choices import Ask, Choice
from crew_builder.game.game import Game, Setup
from crew_builder.pilots.greedy.pilot import greedy_pilot
from crew_builder.pilots.simple import PilotMaker


class Practice:
    """After every call the game is over or waits for the player."""

    def __init__(self, setup: Setup, rival: PilotMaker) -> None:
        self.setup, self._rival = setup._replace(ask_payment=(True, False)), rival
        self.chooses_payment = False
        self.go_to(())

    def go_to(self, history: Sequence[int]) -> None:
        self.game = Game.replay(self.setup, history)
        self.view = self.game.view(0)
        self._run_on()

    def choose(self, choice: Choice) -> None:
        self.game.choose(choice)
        self._run_on()

    def let_pilot_play(self) -> None:
        """The greedy pilot makes the player's choices until this turn is over."""
        game, turn = self.game, self.game.turn
        pilot = greedy_pilot(self.view, self.setup.seed)
        while game.decision and game.turn == turn:
            self.choose(pilot(game.decision))

    def _run_on(self) -> None:
        game = self.game
        rival = self._rival(game.view(1), self.setup.seed)
        while decision := game.decision:
            if decision.seat:
                game.choose(rival(decision))
            elif decision.ask is Ask.PAY and not self.chooses_payment:
                game.choose(decision.choices[0])
            else:
                return

"""A practice game: a person in seat 0 plays against a pilot."""

from collections.abc import Sequence

from crew_builder.game.choices import Ask, Choice
from crew_builder.game.game import Game, Setup
from crew_builder.pilots.greedy.pilot import greedy_pilot
from crew_builder.pilots.simple import PilotMaker


class Practice:
    """A game whose rival answers by itself. After every call it is over, or waits for the player."""

    def __init__(self, setup: Setup, rival: PilotMaker) -> None:
        self.setup = setup._replace(ask_payment=(True, False))
        self._make_rival = rival
        self.chooses_payment = False
        self.go_to(())

    def go_to(self, history: Sequence[int]) -> None:
        """Replay the game from its start, up to the end of these choices."""
        self.game = Game.replay(self.setup, history)
        self.view = self.game.view(0)
        self._play_until_player_is_asked()

    def choose(self, choice: Choice) -> None:
        """Make the player's choice, and let the rival answer."""
        self.game.choose(choice)
        self._play_until_player_is_asked()

    def let_pilot_play(self) -> None:
        """Let the greedy pilot make the player's choices until this turn is over."""
        game, turn = self.game, self.game.turn
        pilot = greedy_pilot(self.view, self.setup.seed)
        while game.decision and game.turn == turn:
            self.choose(pilot(game.decision))

    def _play_until_player_is_asked(self) -> None:
        game = self.game
        rival = self._make_rival(game.view(1), self.setup.seed)
        while decision := game.decision:
            if decision.seat == 1:
                game.choose(rival(decision))
            elif decision.ask is Ask.PAY and not self.chooses_payment:
                game.choose(decision.choices[0])
            else:
                return

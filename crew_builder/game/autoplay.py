"""Letting pilots play."""

from crew_builder.game.ending import Result
from crew_builder.game.game import Game
from crew_builder.game.pilots.simple import PilotMaker


def play_out(game: Game, mine: PilotMaker, theirs: PilotMaker) -> Result:
    pilots = mine(game.view(0), game.setup.seed), theirs(game.view(1), game.setup.seed)
    while decision := game.decision:
        game.choose(pilots[decision.seat](decision))
    assert game.result
    return game.result

"""The pilots that need no judgement."""

import random
from collections.abc import Callable

from crew_builder.game.choices import NO, PASS, Choice, Decision
from crew_builder.game.game import Game
from crew_builder.game.result import Result
from crew_builder.game.view import View

Pilot = Callable[[Decision], Choice]
# Makes a pilot for one seat of one game, from that seat's view and the game's seed.
PilotMaker = Callable[[View, int], Pilot]


def random_pilot(view: View, seed: int) -> Pilot:
    """Picks evenly among the legal choices."""
    chance = random.Random(seed + (view.you.number + 4 << 64)).random

    def choose(decision: Decision) -> Choice:
        return decision.choices[int(chance() * len(decision.choices))]

    return choose


def passive_pilot(view: View, seed: int) -> Pilot:
    """Only readies, draws and rolls."""

    def choose(decision: Decision) -> Choice:
        return next((each for each in decision.choices if each.verb in (PASS, NO)), decision.choices[0])

    return choose


def play_out(game: Game, mine: PilotMaker, theirs: PilotMaker) -> Result:
    pilots = mine(game.view(0), game.setup.seed), theirs(game.view(1), game.setup.seed)
    while decision := game.decision:
        game.choose(pilots[decision.seat](decision))
    assert game.result
    return game.result

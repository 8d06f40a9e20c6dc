"""What a pilot is, the two pilots that need no judgement, and playing a game to its end."""

import random
from collections.abc import Callable

from crew_builder.game.choices import NO, PASS, Choice, Decision
from crew_builder.game.game import Game
from crew_builder.game.result import Result
from crew_builder.game.view import View

# Answers each decision of one seat.
Pilot = Callable[[Decision], Choice]
# Makes a pilot for one seat of one game, from that seat's view and the game's seed.
PilotMaker = Callable[[View, int], Pilot]


def random_pilot(view: View, seed: int) -> Pilot:
    """Make a pilot that picks evenly among the legal choices."""
    # The offset keeps these random numbers apart from those of the shuffles, the dice and the other seat.
    next_random = random.Random(seed + ((view.you.number + 4) << 64)).random

    def choose(decision: Decision) -> Choice:
        return decision.choices[int(next_random() * len(decision.choices))]

    return choose


def passive_pilot(view: View, seed: int) -> Pilot:
    """Make a pilot that only readies, draws and rolls, and declines all else."""

    def choose(decision: Decision) -> Choice:
        return next((choice for choice in decision.choices if choice.verb in (PASS, NO)), decision.choices[0])

    return choose


def play_out(game: Game, mine: PilotMaker, theirs: PilotMaker) -> Result:
    """Play the game to its end, with `mine` in seat 0 and `theirs` in seat 1."""
    pilots = mine(game.view(0), game.setup.seed), theirs(game.view(1), game.setup.seed)
    while decision := game.decision:
        game.choose(pilots[decision.seat](decision))
    assert game.result
    return game.result

"""The match that decides whether new weights replace the last ones."""

import random
from collections.abc import Sequence
from functools import cached_property

from crew_builder.game.game import Game, Setup
from crew_builder.game.view import View
from crew_builder.pilots.planner.budget import PLANNER
from crew_builder.pilots.planner.pilot import SearchPilot
from crew_builder.pilots.planner.weights import WeightRows, Weights
from crew_builder.pilots.simple import Pilot, PilotMaker, play_out
from crew_builder.training.decks import RealList, random_training_crew
from crew_builder.trials.workers import run_trial, split_range

_DEALS_IN_A_PART = 5


class WeightsMatch:
    """Two sets of weights, each used by a planner."""

    def __init__(
        self, new: Sequence[WeightRows], last: Sequence[WeightRows], lists: Sequence[RealList], seed: str
    ) -> None:
        self._tables = new, last
        self.lists = lists
        self.seed = seed

    @cached_property
    def planners(self) -> list[PilotMaker]:
        return [_planner_with(Weights(tables)) for tables in self._tables]

    def win_rate(self, games: int) -> float:
        """Play the match, and return the share of its games that the new weights win."""
        deals = max(games // 2, 1)
        return sum(run_trial(_count_wins, self, split_range(deals, _DEALS_IN_A_PART))) / (2 * deals)


def _planner_with(weights: Weights) -> PilotMaker:
    def make(view: View, seed: int) -> Pilot:
        return SearchPilot(view, seed, weights, PLANNER).choose

    return make


def _count_wins(match: WeightsMatch, numbers: range) -> int:
    """Play each deal twice, with the pilots changing seats, and count the wins of the new weights."""
    new, last = match.planners
    wins = 0
    for number in numbers:
        rng = random.Random(f"{match.seed} {number}")
        crews = random_training_crew(match.lists, rng), random_training_crew(match.lists, rng)
        setup = Setup(crews, rng.getrandbits(62), 0, (True, True))
        if play_out(Game(setup), new, last).winner == 0:
            wins += 1
        if play_out(Game(setup), last, new).winner == 1:
            wins += 1
    return wins

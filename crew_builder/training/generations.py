"""Training from nothing, a generation at a time."""

import random
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from math import ceil
from statistics import fmean
from typing import NamedTuple

from crew_builder.pilots.planner.weights import WeightRows
from crew_builder.training.decks import RealList
from crew_builder.training.examples import ExampleBatch
from crew_builder.training.learner import Learner
from crew_builder.training.match import WeightsMatch
from crew_builder.training.self_play import PracticeRound, play_practice_games
from crew_builder.trials.workers import run_trial, split_range

_GAMES_IN_A_BATCH = 50
_SHARE_REMEMBERED = 0.4  # of all the games so far, the latest of which are learnt from again
_OLD_BATCHES_FOR_EACH_NEW = 5
_LAST_PACE = 0.15  # the steps shrink evenly to this share of their first size


class TrainingPlan(NamedTuple):
    """How long to train."""

    generations: int = 5
    rounds: int = 28  # in a generation
    games: int = 2500  # in a round
    match_games: int = 1000
    seed: int = 0


class Generation(NamedTuple):
    """The weights after some rounds of practice, and how they did."""

    number: int
    tables: list[WeightRows]
    win_rate: float  # against the last generation that was kept
    is_kept: bool
    position_error: float
    choice_error: float


def train(lists: Sequence[RealList], plan: TrainingPlan) -> Iterator[Generation]:
    """Yield each generation. Training goes on from one that loses its match, but its weights are not kept."""
    learner, rng = Learner(), random.Random(plan.seed)
    best = learner.tables()
    remembered: list[ExampleBatch] = []
    rounds_done, round_count = 0, plan.generations * plan.rounds
    for number in range(1, plan.generations + 1):
        for _ in range(plan.rounds):
            practice = PracticeRound(learner.tables(), lists, f"practice {plan.seed} {rounds_done}")
            new = list(run_trial(play_practice_games, practice, split_range(plan.games, _GAMES_IN_A_BATCH)))
            remembered = (remembered + new)[-ceil(_SHARE_REMEMBERED * (rounds_done + 1)) * len(new) :]
            batches = new + rng.choices(remembered, k=_OLD_BATCHES_FOR_EACH_NEW * len(new))
            rng.shuffle(batches)
            errors = _learn(learner, batches, 1 - (1 - _LAST_PACE) * rounds_done / round_count)
            rounds_done += 1
        tables = learner.tables()
        win_rate = WeightsMatch(tables, best, lists, f"match {plan.seed} {number}").win_rate(plan.match_games)
        if win_rate > 0.5:
            best = tables
        yield Generation(number, tables, win_rate, best is tables, *errors)


def _learn(learner: Learner, batches: list[ExampleBatch], pace: float) -> tuple[float, float]:
    """Take a step for each batch, and return the mean errors of the positions and of the choices."""

    def mean_error(step: Callable[[ExampleBatch, float], float]) -> float:
        return fmean(step(batch, pace) for batch in batches)

    # The two kinds of step share no weights, and numpy lets both run at once.
    with ThreadPoolExecutor() as threads:
        position_error, choice_error = threads.map(mean_error, (learner.learn_chances, learner.learn_choices))
    return position_error, choice_error

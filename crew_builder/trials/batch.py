"""Plays a batch's games in the pool of workers, and adds up their results."""

import contextlib
from collections import Counter
from collections.abc import Callable

from crew_builder.trials.counts import ValueCounts, play_games
from crew_builder.trials.plan import BatchPlan
from crew_builder.trials.report import BatchReport, build_report
from crew_builder.trials.workers import Trial, run_trial, split_range

_GAMES_PER_TASK = 50
_MIN_GAMES_FOR_WORKERS = 200  # about what could be played while they start


def play_batch(
    plan: BatchPlan, jobs: int | None = None, progress: Callable[[int], object] = lambda done: None
) -> BatchReport:
    """Play the whole batch and return its report. A small batch, or one job, is played in this process."""
    if plan.games < _MIN_GAMES_FOR_WORKERS:
        jobs = 1
    counts: ValueCounts = Counter()
    parts = split_range(plan.games, _GAMES_PER_TASK)
    name = f"The games of seed {plan.seed}"
    with contextlib.closing(run_trial(play_games, plan, parts, jobs, name)) as results:
        for tasks_done, result in enumerate(results, 1):
            counts.update(result)
            progress(min(tasks_done * _GAMES_PER_TASK, plan.games))
    return build_report(plan, counts)


class BatchRun:
    """A batch under way in other processes. Call `poll` until `report` is set, or `cancel`."""

    def __init__(self, plan: BatchPlan, jobs: int | None = None) -> None:
        self.plan = plan
        self.report: BatchReport | None = None
        self._counts: ValueCounts = Counter()
        self._games_done = 0
        parts = split_range(plan.games, _GAMES_PER_TASK)
        self._trial = Trial(play_games, plan, parts, jobs, f"The games of seed {plan.seed}")

    def poll(self) -> int:
        """Return how many games are done. If a worker failed, cancel the run and raise CrewError."""
        for result in self._trial.poll():
            self._counts.update(result)
            self._games_done = min(self._games_done + _GAMES_PER_TASK, self.plan.games)
            if self._games_done == self.plan.games:
                self.report = build_report(self.plan, self._counts)
        return self._games_done

    def cancel(self) -> None:
        self._trial.cancel()

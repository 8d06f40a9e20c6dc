"""Plays a batch's games in the pool of workers, and adds up their results."""

import contextlib
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace

from crew_builder.trials.counts import ValueCounts, play_games
from crew_builder.trials.plan import BatchPlan
from crew_builder.trials.report import BatchReport, build_report
from crew_builder.trials.workers import Trial, run_trial, split_range

_MILLISECONDS_PER_TASK = 150
_MILLISECONDS_TO_START_WORKERS = 500


def play_batch(
    plan: BatchPlan, jobs: int | None = None, progress: Callable[[int], object] = lambda done: None
) -> BatchReport:
    """Play the whole batch and return its report. A small batch, or one job, is played in this process."""
    if plan.games * plan.milliseconds_per_game < _MILLISECONDS_TO_START_WORKERS:
        jobs = 1
    totals = _Totals(plan)
    with contextlib.closing(run_trial(play_games, plan, totals.parts(), jobs, totals.name)) as results:
        for counts in results:
            totals.add(counts)
            progress(totals.games)
    return totals.report()


class BatchRun:
    """A batch under way in the pool. Call `poll` until `done`, or `cancel`."""

    def __init__(self, plan: BatchPlan) -> None:
        self.plan = plan
        self._totals = _Totals(plan)
        self._trial = Trial(play_games, plan, self._totals.parts(), name=self._totals.name)
        self._start_time = time.monotonic()
        self.seconds_left: float | None = None  # an estimate, once some games are done

    @property
    def done(self) -> bool:
        return self._trial.done

    @property
    def games_played(self) -> int:
        return self._totals.games

    def poll(self) -> None:
        """Take in the games that have ended. If a worker failed, cancel the run and raise CrewError."""
        for counts in self._trial.poll():
            self._totals.add(counts)
            seconds_per_game = (time.monotonic() - self._start_time) / self.games_played
            self.seconds_left = seconds_per_game * (self.plan.games - self.games_played)

    def report(self) -> BatchReport:
        """Return the report of the games played so far, of which there must be some.

        They are the batch's first games, so a plan for just so many gives the same report.
        """
        return self._totals.report()

    def cancel(self) -> None:
        self._trial.cancel()


class _Totals:
    """Splits a batch into parts, and adds up their counts, which must come in order."""

    def __init__(self, plan: BatchPlan) -> None:
        self.name = f"The games of seed {plan.seed}"
        self.games = 0
        self._plan = plan
        self._games_per_part = max(_MILLISECONDS_PER_TASK // plan.milliseconds_per_game, 1)
        self._counts: ValueCounts = Counter()

    def parts(self) -> Iterator[range]:
        return split_range(self._plan.games, self._games_per_part)

    def add(self, counts: ValueCounts) -> None:
        self._counts.update(counts)
        self.games = min(self.games + self._games_per_part, self._plan.games)

    def report(self) -> BatchReport:
        return build_report(replace(self._plan, games=self.games), self._counts)

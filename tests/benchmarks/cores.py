"""The same planner games on two cores and on one."""

from functools import partial
from time import perf_counter

from crew_builder.trials.batch import play_batch
from crew_builder.trials.plan import BatchPlan
from crew_builder.trials.workers import stop_workers
from tests.benchmarks.figures import Figure
from tests.benchmarks.games import crews

GAMES = 2000


def measure(bench):
    (mine, theirs, *_), _ = crews()
    plan = partial(BatchPlan, mine, seed=1, pilot="planner", rival=theirs, rival_pilot="planner")
    play_batch(plan(games=2), jobs=1)  # loads the planner's data here; the workers' loading is counted
    seconds, reports = [], []
    for jobs in (1, 2):
        start = perf_counter()
        reports.append(play_batch(plan(games=GAMES), jobs))
        seconds.append(perf_counter() - start)
    stop_workers()
    assert reports[0] == reports[1]
    yield Figure(f"Two cores against one, {GAMES:,} planner games", *seconds, faster=1.8)

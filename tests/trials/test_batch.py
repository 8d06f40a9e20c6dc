import multiprocessing
import time
from dataclasses import replace

import pytest

from crew_builder.errors import CrewError
from crew_builder.game.crew import crew_of
from crew_builder.trials.batch import BatchRun, play_batch
from crew_builder.trials.plan import MAX_GAMES, BatchPlan
from crew_builder.trials.workers import stop_workers
from tests.decks_for_tests import embracing_power, heist


def plan(**changes):
    return BatchPlan(crew_of(heist()), **{"seed": 5, "pilot": "greedy"} | changes)


def test_the_report_depends_on_the_seed_and_not_on_jobs():
    power = crew_of(embracing_power())
    stranger = replace(power.main[0], id="not-in-any-pool", name="Stranger")
    other = power._replace(main=(stranger,) * 3 + power.main[3:])
    both = plan(games=301, pilot="random", rival=power, rival_pilot="random", other=other)
    seen = []
    assert play_batch(both, 3, seen.append) == play_batch(both, 1)
    assert seen == sorted(seen)
    assert seen[-1] == 301
    assert play_batch(plan(games=10)).sections != play_batch(plan(games=10, seed=6)).sections


def test_planners_play_the_same_games_in_workers():
    planners = plan(games=6, pilot="planner", rival=crew_of(embracing_power()), rival_pilot="planner")
    assert play_batch(planners, 2) == play_batch(planners, 1)


def test_a_stopped_run_reports_what_a_shorter_batch_would():
    run = BatchRun(plan(games=MAX_GAMES, pilot="random"))
    deadline = time.monotonic() + 120
    while run.games_played < 100:
        assert time.monotonic() < deadline
        time.sleep(0.01)
        run.poll()
    run.cancel()
    assert run.done and run.seconds_left > 0
    assert run.report() == play_batch(replace(run.plan, games=run.games_played), 1)


def test_a_small_batch_starts_no_process():
    stop_workers()
    assert play_batch(plan(games=3), 8).overall.games == 3
    assert not multiprocessing.active_children()


def test_a_fault_in_a_worker_is_told_with_the_seed_and_logged(home):
    broken = BatchPlan(crew_of(heist())._replace(main=(None,) * 40), seed=77, games=2000, pilot="greedy")
    with pytest.raises(CrewError, match=r"seed 77.*has a fault.*errors\.log"):
        play_batch(broken, 2)
    assert "in play_games" in (home / "errors.log").read_text(encoding="utf-8")

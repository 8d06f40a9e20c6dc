import multiprocessing
import os
import signal
import subprocess
import sys
import time
from contextlib import closing, suppress
from dataclasses import replace

import pytest

from crew_builder.errors import CrewError
from crew_builder.game.crew import crew_of
from crew_builder.trials.plan import MAX_GAMES, BatchPlan
from crew_builder.trials.workers import BatchRun, play_batch
from tests.decks_for_tests import embracing_power, heist

LONG_RUN = f"""
from crew_builder.cards.pool import bundled_pool
from crew_builder.decks.starters import starter_decks
from crew_builder.trials.plan import BatchPlan
from crew_builder.trials.workers import play_batch
from crew_builder.game.crew import crew_of

def progress(done):
    if done >= LEAST:
        print(flush=True)

try:
    play_batch(BatchPlan(crew_of(starter_decks(bundled_pool())[0]), seed=1, games={MAX_GAMES}), 2, progress)
except KeyboardInterrupt:
    pass
"""


def plan(**changes):
    return BatchPlan(crew_of(heist()), **{"seed": 5, "games": MAX_GAMES} | changes)


def poll_until(run, ready):
    deadline = time.monotonic() + 120
    while not ready(run.poll()):
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_the_report_depends_on_the_seed_and_not_on_jobs():
    power = crew_of(embracing_power())
    stranger = replace(power.main[0], id="not-in-any-pool", name="Stranger")
    other = power._replace(main=(stranger,) * 3 + power.main[3:])
    both = plan(games=301, pilot="random", rival=power, rival_pilot="random", other=other)
    seen = []
    assert play_batch(both, 3, seen.append) == play_batch(both, 1)
    assert seen == sorted(seen)
    assert seen[-1] == 301
    assert not multiprocessing.active_children()
    assert play_batch(plan(games=10)).sections != play_batch(plan(games=10, seed=6)).sections


def test_a_small_batch_starts_no_process():
    children = []
    play_batch(plan(games=3), 8, lambda done: children.append(multiprocessing.active_children()))
    assert children == [[], [], []]


@pytest.mark.parametrize("least", [0, 1])
def test_cancelling_ends_the_workers(least):
    with closing(BatchRun(plan(), 2)) as run:
        poll_until(run, lambda done: done >= least)
        assert len(multiprocessing.active_children()) == 2
        run.cancel()
        assert not multiprocessing.active_children()
        assert run.poll() < MAX_GAMES
        assert run.report is None


@pytest.mark.parametrize("least", [0, 1], ids=["starting", "playing"])
def test_a_worker_that_dies_stops_the_run(least):
    before = set(multiprocessing.active_children())
    with closing(BatchRun(plan(), 2)) as run:
        poll_until(run, lambda done: done >= least)
        (set(multiprocessing.active_children()) - before).pop().kill()
        with pytest.raises(CrewError, match="ended early"):
            poll_until(run, lambda done: False)
        assert not multiprocessing.active_children()


def test_a_dead_worker_is_noticed_while_its_pipe_stays_open(monkeypatch):
    """As on Windows, where this process holds the sending end until the worker has started."""
    results, sender = multiprocessing.Pipe(duplex=False)
    context = multiprocessing.get_context("spawn")
    monkeypatch.setattr(context, "Pipe", lambda duplex: (results, multiprocessing.Pipe(duplex)[1]))
    before = set(multiprocessing.active_children())
    with sender, closing(BatchRun(plan(), 1)) as run:
        (worker,) = set(multiprocessing.active_children()) - before
        worker.kill()
        worker.join()
        with pytest.raises(CrewError, match="ended early"):
            run.poll()


def test_a_fault_in_a_worker_is_told_with_the_seed_and_logged(home):
    broken = BatchPlan(crew_of(heist())._replace(main=(None,) * 40), seed=77, games=200)
    with pytest.raises(CrewError, match=r"seed 77.*has a fault.*errors\.log"):
        play_batch(broken, 2)
    assert "in play_games" in (home / "errors.log").read_text(encoding="utf-8")
    assert not multiprocessing.active_children()


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize("least", [0, 1], ids=["starting", "playing"])
@pytest.mark.parametrize("killed", [True, False], ids=["killed", "interrupted"])
def test_no_worker_outlives_its_parent(killed, least):
    command = [sys.executable, "-c", f"LEAST = {least}{LONG_RUN}"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, start_new_session=True) as parent:
        try:
            assert parent.stdout.readline()
            if killed:
                parent.kill()
            else:
                os.killpg(parent.pid, signal.SIGINT)  # as Ctrl+C does
            # Every worker holds these pipes, so they close only when the last has gone.
            assert parent.communicate(timeout=60)[1] == b""
        finally:
            with suppress(ProcessLookupError):
                os.killpg(parent.pid, signal.SIGKILL)

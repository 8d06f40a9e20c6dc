import gc
import itertools
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from dataclasses import replace
from multiprocessing import active_children

import pytest

from crew_builder.errors import CrewError
from crew_builder.trials import workers
from crew_builder.trials.workers import Trial, run_trial, split_range, stop_workers
from tests.trials import tasks

LONG_RUN = """
import pathlib, sys, time
from crew_builder.trials.workers import Trial
from tests.trials.tasks import wait_for_file

folder, stage = pathlib.Path(sys.argv[1]), sys.argv[2]
trial = Trial(wait_for_file, folder, "ab", 2)
try:
    while True:
        trial.poll()
        if stage == "starting" or (folder / "b began").exists():
            print(flush=True)
        time.sleep(0.01)
except KeyboardInterrupt:
    pass
"""


@pytest.fixture(autouse=True)
def new_pool_on_two_cores(monkeypatch):
    monkeypatch.setattr(workers, "usable_cores", lambda: 2)
    stop_workers()
    yield
    stop_workers()


@pytest.fixture
def began(tmp_path):
    """Tells whether the `wait_for_file` tasks with these letters have all begun."""
    return lambda letters: all((tmp_path / f"{letter} began").exists() for letter in letters)


def poll_until(trial, ready):
    """Poll at least once, and return the results that came."""
    deadline, results = time.monotonic() + 120, trial.poll()
    while not ready():
        assert time.monotonic() < deadline
        time.sleep(0.005)
        results += trial.poll()
    return results


def finish(trial):
    return poll_until(trial, lambda: trial.done)


def test_ranges_cover_every_number_once():
    assert list(split_range(7, 3)) == [range(3), range(3, 6), range(6, 7)]


@pytest.mark.parametrize("jobs", [1, 3])
def test_any_number_of_jobs_gives_the_same_results(jobs):
    threads = threading.active_count()
    assert list(run_trial(tasks.multiply, 3, range(50), jobs)) == list(range(0, 150, 3))
    assert list(run_trial(tasks.multiply, 3, [], jobs)) == []
    assert len(active_children()) == (0 if jobs == 1 else jobs)
    assert threading.active_count() == threads


def test_results_stream_in_the_order_of_their_parts(tmp_path, began):
    (tmp_path / "b").touch()
    trial = Trial(tasks.wait_for_file, tmp_path, "abcd")
    assert poll_until(trial, lambda: began("c")) == []
    (tmp_path / "a").touch()
    assert poll_until(trial, lambda: began("d")) == ["a", "b"]
    assert not trial.done


def test_workers_stay_for_the_next_trial():
    first = set(run_trial(tasks.process_id, None, range(4)))
    assert set(run_trial(tasks.process_id, None, range(4))) == first
    assert first == {child.pid for child in active_children()}


def test_leaving_the_loop_cancels_an_endless_trial(tmp_path):
    (tmp_path / "a").touch()
    for name in run_trial(tasks.wait_for_file, tmp_path, itertools.chain("a", itertools.repeat("b"))):
        assert name == "a"
        break
    assert not active_children()


def test_shared_data_is_sent_once_and_forgotten_after_its_trial():
    for _ in range(3):
        trial = Trial(tasks.count_shared_data, tasks.SharedData(), range(3), jobs=1)
        assert finish(trial) == [(False, 1), (True, 1), (True, 1)]


def test_a_card_stays_one_object_there_and_back(pool):
    bundled = pool.cards[0]
    changed = replace(bundled, cost=99)
    for _ in range(3):
        cards = (bundled, replace(changed))  # a new object, as each reload of the card data makes
        trial = Trial(tasks.look_up_rules, cards, [cards, cards[::-1]], jobs=1)
        (first, known), (second, known_later) = finish(trial)
        assert (first, second) == (cards + cards, cards + cards[::-1])
        assert known == known_later == 2


def test_a_second_trial_does_not_wait_and_gets_half_of_the_cores(tmp_path, began):
    first = Trial(tasks.wait_for_file, tmp_path, "abcd")
    poll_until(first, lambda: began("ab"))
    second = Trial(tasks.wait_for_file, tmp_path, "wxyz")
    poll_until(second, lambda: began("w"))
    for name in "abw":
        (tmp_path / name).touch()
    assert poll_until(first, lambda: began("cx")) == ["a", "b"]
    assert second.poll() == ["w"]
    assert not began("d") and not began("y")
    first.cancel()
    for name in "xyz":
        (tmp_path / name).touch()
    assert finish(second) == ["x", "y", "z"]


@pytest.mark.parametrize("under_way", ["", "ab"], ids=["starting", "playing"])
def test_cancelling_ends_tasks_that_would_never_end(tmp_path, began, under_way):
    trial = Trial(tasks.wait_for_file, tmp_path, "abc")
    poll_until(trial, lambda: began(under_way) and len(active_children()) == 2)
    trial.cancel()
    assert not active_children()
    assert trial.done and trial.poll() == []


@pytest.mark.parametrize("under_way", ["", "ab"], ids=["starting", "playing"])
def test_a_worker_that_dies_stops_its_trial_and_not_the_pool(tmp_path, began, under_way):
    trial = Trial(tasks.wait_for_file, tmp_path, "abc")
    poll_until(trial, lambda: began(under_way))
    active_children()[0].kill()
    with pytest.raises(CrewError, match=r"The games stopped: .* ended early"):
        finish(trial)
    assert not active_children()
    assert list(run_trial(tasks.multiply, 2, [4])) == [8]


def test_an_idle_worker_that_dies_is_replaced():
    list(run_trial(tasks.multiply, 2, [4]))
    (worker,) = active_children()
    worker.kill()
    worker.join()
    assert list(run_trial(tasks.multiply, 2, [5])) == [10]


def test_a_dead_worker_is_noticed_while_its_pipe_stays_open(monkeypatch):
    """As on Windows, where this process holds the worker's end until the worker has started."""
    ours, held = multiprocessing.Pipe()
    unread, workers_end = multiprocessing.Pipe()
    monkeypatch.setattr(multiprocessing.get_context("spawn"), "Pipe", lambda: (ours, workers_end))
    with held, unread:
        trial = Trial(tasks.multiply, 2, [4])
        trial.poll()
        (worker,) = active_children()
        worker.kill()
        worker.join()
        with pytest.raises(CrewError, match="ended early"):
            trial.poll()


def test_a_process_that_cannot_start_gets_a_sentence(monkeypatch):
    def refuse():
        raise OSError("too many open files")

    monkeypatch.setattr(multiprocessing.get_context("spawn"), "Pipe", refuse)
    with pytest.raises(CrewError, match=r"no process could be started.*too many open files"):
        list(run_trial(tasks.multiply, 2, [4]))


def test_a_fault_ends_only_its_own_trial(home):
    sound, broken = Trial(tasks.multiply, 2, range(5)), Trial(tasks.multiply, None, [1], name="The sums")
    with pytest.raises(CrewError, match=r"The sums stopped.*has a fault.*errors\.log"):
        finish(broken)
    assert "in multiply" in (home / "errors.log").read_text(encoding="utf-8")
    assert finish(sound) == [0, 2, 4, 6, 8]


def test_garbage_is_collected_less_often_during_tasks():
    usual = gc.get_threshold()
    ((here, _),) = run_trial(tasks.collector_settings, None, [0], jobs=1)
    ((there, frozen),) = run_trial(tasks.collector_settings, None, [0], jobs=2)
    assert here == there > usual[0] and frozen > 0
    assert gc.get_threshold() == usual


@pytest.mark.skipif(sys.platform == "win32" or os.nice(0) >= 19, reason="needs a niceness that can rise")
def test_workers_have_a_lower_priority():
    (niceness,) = run_trial(tasks.niceness, None, [0])
    assert niceness > os.nice(0)


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize("stage", ["starting", "playing"])
@pytest.mark.parametrize("killed", [True, False], ids=["killed", "interrupted"])
def test_no_worker_outlives_its_parent(killed, stage, tmp_path, pytestconfig):
    command = [sys.executable, "-c", LONG_RUN, tmp_path, stage]
    pipe, root = subprocess.PIPE, pytestconfig.rootpath
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, cwd=root, start_new_session=True) as parent:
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

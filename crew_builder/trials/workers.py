"""Plays a batch on all cores. A frozen build must call `multiprocessing.freeze_support()` first."""

import contextlib
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from ctypes import Array, c_char, c_long
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import NoReturn

from crew_builder.error_log import log_exception
from crew_builder.errors import CrewError
from crew_builder.trials.counts import ValueCounts, play_games
from crew_builder.trials.plan import BatchPlan
from crew_builder.trials.report import BatchReport, build_report

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Connection
else:
    from multiprocessing.connection import Connection

MAX_JOBS = 256
_MIN_GAMES_PER_JOB = 100  # about what could be played while a process starts
_ENDED_EARLY = "a process that was playing them ended early. Run them again"


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_batch(
    plan: BatchPlan, jobs: int | None = None, progress: Callable[[int], object] = lambda done: None
) -> BatchReport:
    """Play the whole batch and return its report. A small batch, or one job, is played in this process."""
    if _job_count(plan, jobs) == 1:
        return build_report(plan, play_games(plan, range(plan.games), progress))
    with contextlib.closing(BatchRun(plan, jobs)) as run:
        while run.report is None:
            time.sleep(0.02)
            progress(run.poll())
        return run.report


def _job_count(plan: BatchPlan, jobs: int | None) -> int:
    return max(min(jobs or _usable_cores(), MAX_JOBS, plan.games // _MIN_GAMES_PER_JOB), 1)


class BatchRun:
    """A batch under way in other processes. Call `poll` until `report` is set, or `cancel`.

    It starts no thread here, since the garbage collector could then destroy a window's objects from that
    thread.
    """

    def __init__(self, plan: BatchPlan, jobs: int | None = None) -> None:
        self.plan = plan
        self.report: BatchReport | None = None
        self._counts: ValueCounts = Counter()
        self._workers: list[tuple[BaseProcess, Connection]] = []
        try:
            self._start(_job_count(plan, jobs))
        except BaseException as error:
            self.cancel()
            if isinstance(error, OSError):
                raise CrewError(f"The games could not be started: {error}.") from error
            raise

    def poll(self) -> int:
        """Return how many games are done. If a worker failed, cancel the run and raise CrewError."""
        for process, results in self._workers:
            # On Windows the pipe of a worker that died while starting stays open, so watch the process too.
            # It is asked first, since a worker may send its result and end between the two questions.
            ended = not process.is_alive()
            if wait([results], timeout=0):
                self._collect(process, results)
                break  # one result a call keeps each call short
            if ended:
                self._fail(_ENDED_EARLY)
        return sum(self._games_done)

    def cancel(self) -> None:
        """Stop the workers, and wait until they are gone. A run that has ended is left as it is."""
        self._stop(list(self._workers))

    close = cancel  # for contextlib.closing

    def _start(self, jobs: int) -> None:
        context = multiprocessing.get_context("spawn")
        # In shared memory: a pipe could fill, and hold this process up until the worker had started.
        pickled_plan = pickle.dumps(self.plan)
        self._shared_plan = context.RawArray(c_char, len(pickled_plan))
        self._shared_plan.raw = pickled_plan
        self._games_done = context.RawArray(c_long, jobs)
        with _interrupts_blocked():
            for job in range(jobs):
                results, sender = context.Pipe(duplex=False)
                with sender:
                    process = context.Process(
                        target=_run_worker,
                        args=(self._shared_plan, job, self._games_done, sender),
                        daemon=True,
                    )
                    process.start()
                self._workers.append((process, results))

    def _collect(self, process: BaseProcess, results: Connection) -> None:
        """Add a finished worker's counts, and build the report after the last worker's."""
        try:
            result: ValueCounts | str = results.recv()
        except (EOFError, OSError):
            result = _ENDED_EARLY
        if isinstance(result, str):
            self._fail(result)
        self._stop([(process, results)])
        self._counts.update(result)
        if not self._workers:
            self.report = build_report(self.plan, self._counts)

    def _fail(self, cause: str) -> NoReturn:
        self.cancel()
        raise CrewError(f"The games of seed {self.plan.seed} stopped: {cause}.")

    def _stop(self, workers: list[tuple[BaseProcess, Connection]]) -> None:
        for process, _ in workers:
            process.kill()
        for process, results in workers:
            process.join()
            self._workers.remove((process, results))
            process.close()
            results.close()


@contextlib.contextmanager
def _interrupts_blocked() -> Iterator[None]:
    """Block Ctrl+C. Workers inherit the block, so one that is still starting prints no traceback."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # starting it would unblock the signal
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _run_worker(shared_plan: "Array[c_char]", job: int, done: "Array[c_long]", results: Connection) -> None:
    """Play this worker's share of the games, and send back their counts or the cause of a failure."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides
    threading.Thread(target=_end_with_parent, daemon=True).start()
    result: ValueCounts | str
    try:
        plan: BatchPlan = pickle.loads(shared_plan.raw)
        numbers = range(job, plan.games, len(done))
        result = play_games(plan, numbers, lambda games: done.__setitem__(job, games))
    except Exception as error:
        result = f"Crew Builder has a fault; {log_exception(error)}"
    with contextlib.suppress(BrokenPipeError):
        results.send(result)


def _end_with_parent() -> None:
    """End this worker as soon as the process that started it is gone."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)

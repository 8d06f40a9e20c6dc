"""Playing a plan on all cores. A frozen build must call `multiprocessing.freeze_support()` first."""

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
from crew_builder.trials.counts import Tally, play_games
from crew_builder.trials.plan import Plan
from crew_builder.trials.report import Report, report_of

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Connection
else:
    from multiprocessing.connection import Connection

MOST_JOBS = 256
_WORTH_A_PROCESS = 100  # games: about what could be played while one starts
_ENDED_EARLY = "a process that was playing them ended early. Run them again"


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play(
    plan: Plan, jobs: int | None = None, progress: Callable[[int], object] = lambda done: None
) -> Report:
    """Waits for the report. A small batch, or one job, is played in this process."""
    if _jobs_for(plan, jobs) == 1:
        return report_of(plan, play_games(plan, range(plan.games), progress))
    with contextlib.closing(Run(plan, jobs)) as run:
        while run.report is None:
            time.sleep(0.02)
            progress(run.poll())
        return run.report


def _jobs_for(plan: Plan, jobs: int | None) -> int:
    return max(min(jobs or cores(), MOST_JOBS, plan.games // _WORTH_A_PROCESS), 1)


class Run:
    """A batch under way in other processes. Call `poll` until `report` is set, or `cancel`.

    It starts no thread here, since the collector could then destroy a window's objects from that thread.
    """

    def __init__(self, plan: Plan, jobs: int | None = None) -> None:
        self.plan = plan
        self.report: Report | None = None
        self._tally: Tally = Counter()
        self._workers: list[tuple[BaseProcess, Connection]] = []
        try:
            self._start(_jobs_for(plan, jobs))
        except BaseException as error:
            self.cancel()
            if isinstance(error, OSError):
                raise CrewError(f"The games could not be started: {error}.") from error
            raise

    def poll(self) -> int:
        """How many games are done. Raises CrewError, with the run cancelled, if a worker failed."""
        for process, results in self._workers:
            # On Windows the pipe of a worker that died while starting stays open, so watch the process too.
            # It is asked first, since a worker may send its result and end between the two questions.
            ended = not process.is_alive()
            if wait([results], timeout=0):
                self._collect(process, results)
                break  # one result a call keeps each call short
            if ended:
                self._fail(_ENDED_EARLY)
        return sum(self._done)

    def cancel(self) -> None:
        """The workers are gone when this returns. It does nothing to a run that has ended."""
        self._stop(list(self._workers))

    close = cancel

    def _start(self, jobs: int) -> None:
        context = multiprocessing.get_context("spawn")
        # In shared memory: a pipe could fill, and hold this process up until the worker had started.
        packed = pickle.dumps(self.plan)
        self._parcel = context.RawArray(c_char, len(packed))
        self._parcel.raw = packed
        self._done = context.RawArray(c_long, jobs)
        with _interrupts_held():
            for job in range(jobs):
                results, sender = context.Pipe(duplex=False)
                with sender:
                    process = context.Process(
                        target=_work, args=(self._parcel, job, self._done, sender), daemon=True
                    )
                    process.start()
                self._workers.append((process, results))

    def _collect(self, process: BaseProcess, results: Connection) -> None:
        try:
            result: Tally | str = results.recv()
        except (EOFError, OSError):
            result = _ENDED_EARLY
        if isinstance(result, str):
            self._fail(result)
        self._stop([(process, results)])
        self._tally.update(result)
        if not self._workers:
            self.report = report_of(self.plan, self._tally)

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
def _interrupts_held() -> Iterator[None]:
    """Workers inherit this, so Ctrl+C brings no traceback from one that is still starting."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # starting it would lift the hold
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _work(parcel: "Array[c_char]", job: int, done: "Array[c_long]", results: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides
    threading.Thread(target=_end_with_parent, daemon=True).start()
    result: Tally | str
    try:
        plan: Plan = pickle.loads(parcel.raw)
        numbers = range(job, plan.games, len(done))
        result = play_games(plan, numbers, lambda games: done.__setitem__(job, games))
    except Exception as error:
        result = f"Crew Builder has a fault; {log_exception(error)}"
    with contextlib.suppress(BrokenPipeError):
        results.send(result)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)

"""One worker process: how it starts and ends, and what runs inside it. `workers.py` gives it its tasks."""

import contextlib
import gc
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from multiprocessing import resource_tracker
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple

from crew_builder.trials.card_pickler import CardPickler

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Connection
else:
    from multiprocessing.connection import Connection

_NICENESS = 5
_OBJECTS_BETWEEN_COLLECTIONS = 4_000


class WorkerTask(NamedTuple):
    """The message that sets a worker to work."""

    trial: int
    job: bytes | None  # the trial's function and shared data, pickled, unless the worker has them already
    part: bytes
    trials_to_keep: set[int]  # the worker forgets the shared data of all others


class TaskFault(NamedTuple):
    """A worker's answer when its task raised an exception."""

    traceback: str


class WorkerProcess:
    """A new process, and the pipe to it. It sends an empty message once it is ready for its first task."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, workers_end = context.Pipe()
        with workers_end, _interrupts_blocked():
            self._process = context.Process(target=_serve, args=(workers_end,), daemon=True)
            self._process.start()
        _lower_priority(self._process)

    def receive(self) -> bytes | None:
        """Return its message, if one is waiting. Raise EOFError or OSError if the process has ended."""
        # On Windows the pipe of a worker that died while starting stays open, so watch the process too.
        if not self._process.is_alive():
            raise EOFError
        return self.pipe.recv_bytes() if self.pipe.poll() else None

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        """Wait until the killed process is gone."""
        self._process.join()
        self._process.close()
        self.pipe.close()


@contextlib.contextmanager
def fewer_collections() -> Iterator[None]:
    """Collect garbage less often. Games are full of cycles, and most collections find them still in use."""
    before = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*before)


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


def _lower_priority(process: BaseProcess) -> None:
    """Let the window go first. The parent does this, so that it holds for the worker's imports too."""
    if sys.platform == "win32":
        import ctypes
        from subprocess import BELOW_NORMAL_PRIORITY_CLASS

        handle = ctypes.c_void_p(process.sentinel)
        ctypes.windll.kernel32.SetPriorityClass(handle, BELOW_NORMAL_PRIORITY_CLASS)
    elif process.pid:
        with contextlib.suppress(OSError):  # it may have died already, which `receive` reports
            os.setpriority(os.PRIO_PROCESS, process.pid, os.getpriority(os.PRIO_PROCESS, 0) + _NICENESS)


def _serve(pipe: Connection) -> None:
    """Answer tasks, one at a time, until the parent is gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with fewer_collections(), contextlib.suppress(EOFError, OSError):
        runner = _TaskRunner()
        pipe.send_bytes(b"")
        while True:
            pipe.send_bytes(runner.answer(pipe.recv()))


class _TaskRunner:
    """Runs a worker's tasks, and keeps each trial's function and shared data between them."""

    def __init__(self) -> None:
        self._pickler = CardPickler()
        self._jobs: dict[int, tuple[Callable[[Any, Any], object], object]] = {}
        self._has_frozen = False

    def answer(self, task: WorkerTask) -> bytes:
        """Return the task's result, or a `TaskFault`, pickled."""
        self._jobs = {trial: job for trial, job in self._jobs.items() if trial in task.trials_to_keep}
        try:
            if task.job is not None:
                self._jobs[task.trial] = self._pickler.loads(task.job)
            if not self._has_frozen:
                # The first job has imported the engine, which the collector need never look at again.
                gc.freeze()
                self._has_frozen = True
            function, shared = self._jobs[task.trial]
            return self._pickler.dumps(function(shared, self._pickler.loads(task.part)))
        except Exception:
            return self._pickler.dumps(TaskFault(traceback.format_exc()))


def _end_with_parent() -> None:
    """End this worker as soon as the process that started it is gone, even in the middle of a task."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)

"""Runs jobs off the window's thread, and hands their results back on it.

Python's garbage collector runs on whichever thread is busy, and a Qt object destroyed on the wrong one
crashes the program. So while any job runs, the collector runs only when the window's thread calls it.
"""

import gc
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import Any, TypeVar

from PySide6.QtCore import QTimer

T = TypeVar("T")
_POLL_MS = 5


class _JobRunner:
    """A pool of threads, and a timer on the window's thread that looks for finished jobs."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(max_workers=4)
        self._callbacks: dict[Future[Any], Callable[[Future[Any]], object]] = {}  # one for each running job
        self._gc_was_enabled = False
        self._timer = QTimer(interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)

    def start(self, job: Callable[[], T], done: Callable[[Future[T]], object]) -> None:
        if gc.isenabled():
            self._gc_was_enabled = True
            gc.disable()
        self._callbacks[self._threads.submit(job)] = done
        if not self._timer.isActive():
            self._timer.start()

    def _poll(self) -> None:
        if not self._callbacks:
            self._timer.stop()
            if self._gc_was_enabled:
                self._gc_was_enabled = False
                gc.enable()
            return
        collection_is_due = gc.get_count()[0] > gc.get_threshold()[0]
        if collection_is_due:
            gc.collect(generation=1)
        # A callback may start or finish other jobs, so the search begins again after each one.
        while finished := next(filter(Future.done, self._callbacks), None):
            done = self._callbacks.pop(finished)
            done(finished)


@cache
def _job_runner() -> _JobRunner:
    return _JobRunner()


def run_in_background(job: Callable[[], T], done: Callable[[Future[T]], object]) -> None:
    """Run `job` on another thread, and then call `done` with its future on the window's thread.

    `job` must touch no widget.
    """
    _job_runner().start(job, done)

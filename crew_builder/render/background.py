"""Work done off the window's thread, with the result handed back on it.

Python's collector runs on whichever thread is busy, and a Qt object destroyed on the wrong one crashes
the program. So while any job runs, the collector runs only when the window's thread calls it.
"""

import gc
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import Any, TypeVar

from PySide6.QtCore import QTimer

T = TypeVar("T")
_LOOK_MS = 5


class _Jobs:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(4)
        self._running: dict[Future[Any], Callable[[Future[Any]], object]] = {}
        self._collecting = False
        self._timer = QTimer(interval=_LOOK_MS)
        self._timer.timeout.connect(self._hand_back)

    def start(self, job: Callable[[], T], done: Callable[[Future[T]], object]) -> None:
        self._collecting |= gc.isenabled()
        gc.disable()
        self._running[self._threads.submit(job)] = done
        if not self._timer.isActive():
            self._timer.start()

    def _hand_back(self) -> None:
        if not self._running:
            self._timer.stop()
            if self._collecting:
                self._collecting = False
                gc.enable()
        elif gc.get_count()[0] > gc.get_threshold()[0]:
            gc.collect(1)
        while finished := next(filter(Future.done, self._running), None):
            self._running.pop(finished)(finished)


_jobs = cache(_Jobs)


def in_background(job: Callable[[], T], done: Callable[[Future[T]], object]) -> None:
    """`job` must touch no widget. `done` is called on the window's thread."""
    _jobs().start(job, done)

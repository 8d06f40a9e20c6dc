"""One step of an update, run off the window's thread."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Event
from typing import Generic, TypeVar

from crew_builder.render.background import run_in_background

T = TypeVar("T")
UpdateStep = Callable[[str | None, Callable[[str, int, int], None], Callable[[], bool]], T]


class UpdateTask(Generic[T]):
    """Runs one step in the background.

    The two threads share only plain data: the window reads `progress` and sets `cancel`.
    """

    def __init__(self, step: UpdateStep[T], source: str | None, done: Callable[[Future[T]], object]) -> None:
        self.progress = ("Connecting…", 0, 0)
        self.cancel = Event()
        run_in_background(lambda: step(source, self._set_progress, self.cancel.is_set), done)

    def _set_progress(self, doing: str, done: int, total: int) -> None:
        self.progress = doing, done, total

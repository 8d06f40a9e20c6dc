"""Readies the search and likely faces after the first paint, in slices too short to hold up a key."""

from collections.abc import Iterator
from itertools import chain

from PySide6.QtCore import QTimer

from crew_builder.cards.pool import Pool
from crew_builder.cards.search.index import index_of
from crew_builder.ui.build.pool_panel import PoolPanel

_AFTER_MS = 250


def warm_up(panel: PoolPanel, pool: Pool) -> None:
    steps = chain(index_of(pool).prepare(), _faces(panel))
    timer = QTimer(panel, interval=_AFTER_MS)

    def step() -> None:
        timer.setInterval(1)  # at 0, a slice would run between a key and its repaint
        try:
            next(steps)
        except StopIteration:
            timer.stop()

    timer.timeout.connect(step)
    timer.start()


def _faces(panel: PoolPanel) -> Iterator[None]:
    """The cards on show come first."""
    yield from panel.grid.prepare(dict.fromkeys([*panel.model.cards, *panel.model.ordered]))

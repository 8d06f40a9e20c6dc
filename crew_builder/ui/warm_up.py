"""Prepares the library's lock, the search index and card faces while the window is idle."""

import linecache
from collections.abc import Iterator

from PySide6.QtCore import QTimer

from crew_builder.library.lock import prepare_lock
from crew_builder.ui.build.pool_panel import PoolPanel
from crew_builder.ui.editor import Editor

_DELAY_MS = 250  # the window is painted first


class WarmUp(QTimer):
    """Works in steps too short to hold up a key, and starts again when the cards are updated."""

    def __init__(self, editor: Editor, panel: PoolPanel) -> None:
        super().__init__(panel)
        self._editor, self._panel = editor, panel
        self.timeout.connect(self._take_step)
        editor.pool_changed.connect(self._begin)
        self._begin()

    def _begin(self) -> None:
        self._steps = self._all_steps()
        self.start(_DELAY_MS)

    def _all_steps(self) -> Iterator[None]:
        from crew_builder.cards.search.index import index_of

        prepare_lock()
        linecache.clearcache()  # PySide read the source of each module imported since the start
        yield
        yield from index_of(self._editor.pool).prepare()
        model = self._panel.model
        shown_cards_first = dict.fromkeys([*model.cards, *model.ordered])
        yield from self._panel.grid.prepare_faces(shown_cards_first)

    def _take_step(self) -> None:
        self.setInterval(1)  # at 0, a step would run between a key and its repaint
        try:
            next(self._steps)
        except StopIteration:
            self.stop()

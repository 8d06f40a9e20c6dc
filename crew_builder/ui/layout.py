"""Keeps the window's size, panels and open deck from one run to the next."""

import contextlib
from copy import copy

from PySide6.QtCore import QByteArray, QModelIndex, Qt
from PySide6.QtWidgets import QSplitter

from crew_builder.errors import CrewError
from crew_builder.library.settings import Settings, load_settings, save_settings
from crew_builder.ui.build.page import BuildPage
from crew_builder.ui.build.pool_model import COLUMNS
from crew_builder.ui.library.panel import LibraryPanel

_TITLE_BAR_HEIGHT = 40


class SavedLayout:
    """Copies the layout between the settings and the widgets. `splitter` divides library from pages."""

    def __init__(
        self, settings: Settings, splitter: QSplitter, library_panel: LibraryPanel, build: BuildPage
    ) -> None:
        self._settings, self._settings_at_start = settings, copy(settings)
        self._splitter, self._library_panel, self._build = splitter, library_panel, build

    def restore(self) -> None:
        settings, window = self._settings, self._splitter.window()
        if not window.restoreGeometry(QByteArray.fromBase64(settings.geometry.encode(errors="ignore"))):
            screen = window.screen().availableSize()
            window.resize(min(1440, screen.width()), min(900, screen.height() - _TITLE_BAR_HEIGHT))
        width = window.width()
        side_widths = settings.splitter if len(settings.splitter) == 2 else [width * 19 // 100, 364]
        library_width, deck_width = (min(max(side, 1), width // 2) for side in side_widths)
        self._splitter.setSizes([library_width, width - library_width])
        self._build.setSizes([width - library_width - deck_width, deck_width])
        self._library_panel.large_card.setVisible(settings.show_card)
        self._restore_pool_panel()

    def save(self, open_deck_id: str) -> None:
        settings, pool = self._settings, self._build.pool
        settings.open_deck = open_deck_id
        settings.geometry = bytes(self._splitter.window().saveGeometry().toBase64().data()).decode()
        settings.splitter = [self._library_panel.width(), self._build.deck.width()]
        settings.table_view = pool.table_chip.isChecked()
        column, order = pool.model.sorting
        settings.pool_sort = COLUMNS[column].title
        settings.pool_sort_descending = order is Qt.SortOrder.DescendingOrder
        settings.pool_widths = dict(pool.column_widths)
        settings.show_card = not self._library_panel.large_card.isHidden()
        self._save_changed_settings()

    def _restore_pool_panel(self) -> None:
        settings, pool = self._settings, self._build.pool
        pool.column_widths.update(settings.pool_widths)
        titles = [column.title for column in COLUMNS]
        if settings.pool_sort in titles:
            descending = settings.pool_sort_descending
            order = Qt.SortOrder.DescendingOrder if descending else Qt.SortOrder.AscendingOrder
            sorting = titles.index(settings.pool_sort), order
            if sorting != pool.model.sorting:
                pool.grid.setCurrentIndex(QModelIndex())  # or the view would follow the old first card down
                pool.model.sort(*sorting)
        if settings.table_view:
            pool.show_table(True)

    def _save_changed_settings(self) -> None:
        """Write only what this window changed. A command or another window may have changed the rest."""
        at_start = dict(self._settings_at_start)
        changed = {name: value for name, value in self._settings if value != at_start.get(name)}
        stored, _ = load_settings()
        # The layout is not worth stopping a quit for; a folder that cannot be written was reported already.
        with contextlib.suppress(CrewError):
            save_settings(stored.model_copy(update=changed))

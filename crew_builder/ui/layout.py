"""The window's size, panels and open deck, from one run to the next."""

import contextlib
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QModelIndex, Qt

from crew_builder.errors import CrewError
from crew_builder.library.settings import Settings, load_settings, save_settings
from crew_builder.ui.build.pool_model import COLUMNS

if TYPE_CHECKING:
    from crew_builder.ui.build.pool_panel import PoolPanel
    from crew_builder.ui.window import Window

_TITLE_BAR = 40


def restore_layout(window: "Window") -> None:
    settings = window.settings
    if not window.restoreGeometry(QByteArray.fromBase64(settings.geometry.encode(errors="ignore"))):
        room = window.screen().availableSize()
        window.resize(min(1440, room.width()), min(900, room.height() - _TITLE_BAR))
    width = window.width()
    shelf, deck = settings.splitter if len(settings.splitter) == 2 else (width * 19 // 100, 364)
    shelf, deck = (min(max(side, 1), width // 2) for side in (shelf, deck))
    window.splitter.setSizes([shelf, width - shelf])
    window.build.setSizes([width - shelf - deck, deck])
    window.shelf.card.setVisible(settings.show_card)
    _restore_pool(window.build.pool, settings)


def _restore_pool(pool: "PoolPanel", settings: Settings) -> None:
    pool.column_widths.update(settings.pool_widths)
    titles = [column.title for column in COLUMNS]
    if settings.pool_sort in titles:
        order = Qt.SortOrder.DescendingOrder if settings.pool_sort_descending else Qt.SortOrder.AscendingOrder
        sorting = titles.index(settings.pool_sort), order
        if sorting != pool.model.sorting:
            pool.grid.setCurrentIndex(QModelIndex())  # or the view would follow the old first card down
            pool.model.sort(*sorting)
    if settings.table_view:
        pool.show_table(True)


def remember_layout(window: "Window", at_start: Settings) -> None:
    """Writes only what this window changed, since a command or another window may have changed the rest."""
    settings = window.settings
    settings.open_deck = window.editor.deck_id
    settings.geometry = bytes(window.saveGeometry().toBase64().data()).decode()
    settings.splitter = [window.shelf.width(), window.build.deck.width()]
    settings.table_view = window.build.pool.table_chip.isChecked()
    column, order = window.build.pool.model.sorting
    settings.pool_sort = COLUMNS[column].title
    settings.pool_sort_descending = order is Qt.SortOrder.DescendingOrder
    settings.pool_widths = dict(window.build.pool.column_widths)
    settings.show_card = not window.shelf.card.isHidden()
    stored, _ = load_settings()
    for name, value in vars(settings).items():
        if value != getattr(at_start, name):
            setattr(stored, name, value)
    # The layout is not worth stopping a quit for; a folder that cannot be written was reported already.
    with contextlib.suppress(CrewError):
        save_settings(stored)

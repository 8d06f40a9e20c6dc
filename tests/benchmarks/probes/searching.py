"""Types searches into our window or the proxy-model one, and prints each key's time."""

import json
import sys

from PySide6.QtCore import QSortFilterProxyModel, Qt
from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from crew_builder.cards.search import parse
from crew_builder.ui.build.pool_model import PoolModel
from crew_builder.ui.build.pool_views import StepperDelegate
from crew_builder.ui.face_grid import FaceGrid
from crew_builder.ui.launch import make_app
from tests.benchmarks.probes.playing import open_window, pause, time_key
from tests.benchmarks.probes.watching import SETTLE_MS, Paints

SEARCHES = ("jackie", "blocker", "c:red cost<4", "steal a gig", "arasaka", "t:gear draw", "mantis", "zzq")


class Proxy(QSortFilterProxyModel):
    """Its filter is the cheapest that Python allows: a look-up in our own search's results."""

    def __init__(self, editor):
        super().__init__()
        self._pool, self._source = editor.pool, PoolModel(editor)
        self._source.show(self._source.ordered)
        self._found = set(self._pool)
        self.setSourceModel(self._source)

    def search(self, text):
        self.beginFilterChange()
        self._found = set(parse(text, self._pool).select(self._pool.cards))
        self.endFilterChange(QSortFilterProxyModel.Direction.Rows)

    def filterAcceptsRow(self, row, parent):
        return self._source.cards[row] in self._found

    def tile(self, row):
        return self._source.tile(self.mapToSource(self.index(row, 0)).row())


class PlainProxy(Proxy):
    """The usual way: the filter tests each row's card."""

    _query = None

    def search(self, text):
        self.beginFilterChange()
        self._query = parse(text, self._pool)
        self.endFilterChange(QSortFilterProxyModel.Direction.Rows)

    def filterAcceptsRow(self, row, parent):
        return self._query is None or self._query.matches(self._source.cards[row])


def proxy_window(ours, plain):
    """A search box over the same delegate, at the same size. The plain one keeps Qt's default layout."""
    window, search, proxy = QWidget(), QLineEdit(), (PlainProxy if plain else Proxy)(ours.editor)
    grid = FaceGrid("Card pool", StepperDelegate(ours.editor))
    if plain:
        grid.setLayoutMode(FaceGrid.LayoutMode.SinglePass)
    grid.setModel(proxy)
    grid.setFixedSize(ours.build.pool.grid.size())
    search.textChanged.connect(proxy.search)
    search.textChanged.connect(lambda: grid.viewport().update())
    layout = QVBoxLayout(window)
    layout.addWidget(search)
    layout.addWidget(grid)
    window.show()
    ours.hide()
    pause(SETTLE_MS)
    return window, search, grid


def type_searches(search, grid):
    paints, times, found = Paints(grid.viewport()), [], []
    search.setFocus()
    for text in SEARCHES:
        times += [time_key(search, letter, paints) for letter in text]
        found.append(grid.model().rowCount())
        search.selectAll()
        times.append(time_key(search, Qt.Key.Key_Backspace, paints))
    return {"times": times, "found": found}


app = make_app()
ours = open_window()
panel = ours.build.pool
panel.toggle_fits()  # off, so that every card is searched
side = sys.argv[1]
window, search, grid = (
    (ours, panel.search, panel.grid) if side == "ours" else proxy_window(ours, side == "plain")
)
print(json.dumps(type_searches(search, grid)))

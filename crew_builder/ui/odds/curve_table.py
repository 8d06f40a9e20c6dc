"""A sortable table of each card's chance to be played on curve."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtGui import QResizeEvent

from crew_builder.cards.names import fold
from crew_builder.odds.economy import OnCurveOdds
from crew_builder.render import theme
from crew_builder.render.color_shapes import color_shape_icon
from crew_builder.ui.face_grid import ROOT_INDEX, ModelIndex
from crew_builder.ui.paint import CENTER, LEFT
from crew_builder.ui.sorted_table import ASCENDING, DESCENDING, SortedTable
from crew_builder.ui.widgets import tooltip
from crew_builder.words import percent

_Role = Qt.ItemDataRole


class _CurveColumn(NamedTuple):
    title: str
    width: int
    value: Callable[[OnCurveOdds], Any]
    to_text: Callable[[Any], str] = str


_COLUMNS = (
    _CurveColumn("Card", 0, lambda row: row.card.full_name),
    _CurveColumn("Cost", 56, lambda row: row.card.cost),
    _CurveColumn("Turn", 46, lambda row: row.turn),
    _CurveColumn("Drawn", 58, lambda row: row.drawn, percent),
    _CurveColumn("On curve", 76, lambda row: row.chance, percent),
)
_NAME, _COST, _DRAWN, _CHANCE = 0, 1, 3, 4
_MIN_WIDTH_FOR_DRAWN = 420  # in less, names need the room; the tooltip still gives that chance


class CurveModel(QAbstractTableModel):
    """Holds one row of chances for each card."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[OnCurveOdds] = []
        self._sort_column, self._sort_order = _COST, ASCENDING

    def show(self, rows: Sequence[OnCurveOdds]) -> None:
        """Replace the rows, and sort them by the current column, with ties in order of name."""
        self.beginResetModel()
        self.rows = sorted(rows, key=lambda row: fold(row.card.full_name))
        descending = self._sort_order is DESCENDING
        if self._sort_column != _NAME:
            self.rows.sort(key=_COLUMNS[self._sort_column].value, reverse=descending)
        elif descending:
            self.rows.reverse()
        self.endResetModel()

    def sort(self, column: int, order: Qt.SortOrder = ASCENDING) -> None:
        self._sort_column, self._sort_order = column, order
        self.show(self.rows)

    def rowCount(self, parent: ModelIndex = ROOT_INDEX) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: ModelIndex = ROOT_INDEX) -> int:
        return 0 if parent.isValid() else len(_COLUMNS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        if role == _Role.TextAlignmentRole:
            return LEFT if section == _NAME else CENTER
        return _COLUMNS[section].title if role == _Role.DisplayRole else None

    def data(self, index: ModelIndex, role: int = _Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row, column = self.rows[index.row()], index.column()
        if role == _Role.DisplayRole:
            return _COLUMNS[column].to_text(_COLUMNS[column].value(row))
        if role == _Role.TextAlignmentRole:
            return LEFT if column == _NAME else CENTER
        if role == _Role.DecorationRole and column == _NAME:
            return color_shape_icon(row.card.color)
        if role == _Role.FontRole and column == _CHANCE:
            return theme.font(13, True)
        if role == _Role.ToolTipRole:
            return tooltip(
                f"{row.card.full_name}\nDrawn by turn {row.turn}: {percent(row.drawn)}\n"
                f"Drawn, with {row.card.cost} €$ to pay for it: {percent(row.chance)}"
            )
        return None


class CurveTable(SortedTable):
    """Shows a `CurveModel`, and hides its Drawn column when it is narrow."""

    def __init__(self, model: CurveModel) -> None:
        super().__init__(model, "Cards on curve", 24)
        for number, column in enumerate(_COLUMNS[1:], 1):
            self.setColumnWidth(number, column.width)
        self.sortByColumn(_COST, ASCENDING)
        self.setMinimumHeight(220)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setColumnHidden(_DRAWN, self.width() < _MIN_WIDTH_FOR_DRAWN)
        super().resizeEvent(event)

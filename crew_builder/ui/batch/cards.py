"""What became of each card, as a table that sorts."""

from PySide6.QtCore import QModelIndex, QRectF, Qt
from PySide6.QtGui import QPainter, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import (
    QComboBox,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from crew_builder.cards.names import fold
from crew_builder.decks.pool_change import card_in_pool
from crew_builder.render import theme
from crew_builder.render.color_shapes import color_shape_icon
from crew_builder.trials import figures
from crew_builder.trials.report import CardRow, Report, Section
from crew_builder.ui.editor import Editor
from crew_builder.ui.face_grid import ModelIndex
from crew_builder.ui.paint import CENTER, LEFT, paint_text
from crew_builder.ui.sorted_table import DESCENDING, SortedTable
from crew_builder.ui.widgets import column, frame, label, named, row, tooltip

_ORDER, _PLACE = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1
_FIGURE_WIDTH = 104


def _cell(text: str, order: float | str) -> QStandardItem:
    cell = QStandardItem(text)
    cell.setData(order, _ORDER)
    return cell


class _FigureOverInterval(QStyledItemDelegate):
    def initStyleOption(self, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        super().initStyleOption(option, index)
        option.text = ""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        super().paint(painter, option, index)
        figure, _, interval = (index.data() or "–").removesuffix(")").partition(" (")
        rect = QRectF(option.rect)
        painter.save()
        paint_text(painter, rect.adjusted(0, 2, 0, -14), figure, bold=bool(interval), align=CENTER)
        paint_text(painter, rect.adjusted(0, 18, 0, -2), interval, 11, theme.MUTED, align=CENTER)
        painter.restore()


class CardTable(SortedTable):
    def __init__(self) -> None:
        self.cells = QStandardItemModel(sortRole=_ORDER)
        titles = (figure.title.replace(" on ", "\non ") for figure in figures.OF_A_CARD)
        self.cells.setHorizontalHeaderLabels(["Card", *titles])
        self.cells.horizontalHeaderItem(0).setTextAlignment(LEFT)
        super().__init__(self.cells, "What became of each card", 36)
        self._painter = _FigureOverInterval(self)
        for at in range(1, self.cells.columnCount()):
            self.setItemDelegateForColumn(at, self._painter)
            self.setColumnWidth(at, _FIGURE_WIDTH)
        self.sortByColumn(1, DESCENDING)

    def show_rows(self, lines: list[CardRow]) -> None:
        self.cells.setRowCount(0)
        for place, line in enumerate(lines):
            name = _cell(line.card.full_name, fold(line.card.full_name))
            name.setIcon(color_shape_icon(line.card.color))
            name.setToolTip(tooltip(line.card.full_name))
            name.setData(place, _PLACE)
            self.cells.appendRow(name)
            # A figure that no game gave has no cell, so it sorts last either way.
            for at, figure in enumerate(figures.OF_A_CARD, 1):
                if found := line.figures.get(figure):
                    self.cells.setItem(place, at, _cell(found.words(rate=figure.rate), found.mean))
        self.cells.sort(*self.sorting)


class CardsPanel(QWidget):
    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self._sections: list[Section] = []
        self.which = named(QComboBox(), "Which games")
        self.which.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.table = CardTable()
        note = label(figures.CARDS_NOTE, 12, theme.MUTED, wrap=True)
        head = row(self.which, note, gap=12, grow=note)
        box = frame("box", column(head, self.table, margins=(14, 11, 14, 10), grow=self.table))
        self.setLayout(column(box, margins=(18, 0, 18, 12)))
        self.which.activated.connect(self._show)
        self.table.index_hovered.connect(self._point)

    def show_report(self, report: Report) -> None:
        others = list(report.comparison.sections.values()) if report.comparison else []
        self._sections = [*report.sections.values(), *others]
        self.which.clear()
        self.which.addItems([section.title for section in report.sections.values()])
        self.which.addItems([f"Other deck, {section.title.lower()}" for section in others])
        self._show()

    @property
    def _lines(self) -> list[CardRow]:
        return self._sections[self.which.currentIndex()].cards

    def _show(self) -> None:
        self.table.selectionModel().reset()
        self.table.show_rows(self._lines)

    def _point(self, index: QModelIndex) -> None:
        # The games may have been played before a card update.
        card = self._lines[index.siblingAtColumn(0).data(_PLACE)].card
        self._editor.messages.card_hovered.emit(card_in_pool(card, self._editor.pool))

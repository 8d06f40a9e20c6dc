"""What became of each card, as a table that sorts."""

from PySide6.QtCore import QModelIndex, QRectF, QSignalBlocker, Qt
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
from crew_builder.trials import metrics
from crew_builder.trials.report import BatchReport, CardRow, ReportSection
from crew_builder.ui.editor import Editor
from crew_builder.ui.face_grid import ModelIndex
from crew_builder.ui.paint import CENTER, LEFT, paint_text
from crew_builder.ui.sorted_table import DESCENDING, SortedTable
from crew_builder.ui.widgets import column, frame, label, named, row, tooltip

_SORT_ROLE, _ROW_NUMBER_ROLE = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1
_METRIC_COLUMN_WIDTH = 104


def _cell(text: str, sort_key: float | str) -> QStandardItem:
    cell = QStandardItem(text)
    cell.setData(sort_key, _SORT_ROLE)
    return cell


class _EstimateDelegate(QStyledItemDelegate):
    """Paints a cell's value with its interval beneath it."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        super().initStyleOption(option, index)
        option.text = ""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        super().paint(painter, option, index)
        value, _, interval = (index.data() or "–").removesuffix(")").partition(" (")
        rect = QRectF(option.rect)
        painter.save()
        paint_text(painter, rect.adjusted(0, 2, 0, -14), value, bold=bool(interval), align=CENTER)
        paint_text(painter, rect.adjusted(0, 18, 0, -2), interval, 11, theme.MUTED, align=CENTER)
        painter.restore()


class CardTable(SortedTable):
    """A row for each card, with how often and when it was played, sold or left in hand."""

    def __init__(self) -> None:
        self.cells = QStandardItemModel(sortRole=_SORT_ROLE)
        titles = (metric.title.replace(" on ", "\non ") for metric in metrics.PER_CARD)
        self.cells.setHorizontalHeaderLabels(["Card", *titles])
        self.cells.horizontalHeaderItem(0).setTextAlignment(LEFT)
        super().__init__(self.cells, "What became of each card", 36)
        self._delegate = _EstimateDelegate(self)
        for column_number in range(1, self.cells.columnCount()):
            self.setItemDelegateForColumn(column_number, self._delegate)
            self.setColumnWidth(column_number, _METRIC_COLUMN_WIDTH)
        self.sortByColumn(1, DESCENDING)

    def show_rows(self, rows: list[CardRow]) -> None:
        """Show these rows. The card that was current stays so, and the table stays scrolled as it was."""
        current, scrolled = self.currentIndex().siblingAtColumn(0).data(), self.verticalScrollBar().value()
        self.selectionModel().reset()
        self.cells.setRowCount(0)
        for row_number, card_row in enumerate(rows):
            name = _cell(card_row.card.full_name, fold(card_row.card.full_name))
            name.setIcon(color_shape_icon(card_row.card.color))
            name.setToolTip(tooltip(card_row.card.full_name))
            name.setData(row_number, _ROW_NUMBER_ROLE)
            self.cells.appendRow(name)
            # A metric that no game gave has no cell, so it sorts last either way.
            for column_number, metric in enumerate(metrics.PER_CARD, 1):
                if estimate := card_row.estimates.get(metric):
                    self.cells.setItem(
                        row_number,
                        column_number,
                        _cell(estimate.format_with_interval(rate=metric.is_rate), estimate.mean),
                    )
        self.cells.sort(*self.sorting)
        if current and (found := self.cells.findItems(current)):
            with QSignalBlocker(self):  # the mouse may be over another card by now
                self.setCurrentIndex(found[0].index())
        self.verticalScrollBar().setValue(scrolled)


class CardsPanel(QWidget):
    """The card table, under a box that chooses which games it covers."""

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self._sections: list[ReportSection] = []
        self._titles: list[str] = []
        self.section_chooser = named(QComboBox(), "Which games")
        self.section_chooser.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.table = CardTable()
        note = label(metrics.CARDS_NOTE, 12, theme.MUTED, wrap=True)
        head = row(self.section_chooser, note, gap=12, grow=note)
        box = frame("box", column(head, self.table, margins=(14, 11, 14, 10), grow=self.table))
        self.setLayout(column(box, margins=(18, 0, 18, 12)))
        self.section_chooser.activated.connect(self._show_chosen_section)
        self.table.index_hovered.connect(self._announce_hovered_card)

    def show_report(self, report: BatchReport) -> None:
        others = list(report.comparison.sections.values()) if report.comparison else []
        self._sections = [*report.sections.values(), *others]
        titles = [section.title for section in report.sections.values()]
        titles += [f"Other deck, {section.title.lower()}" for section in others]
        if titles != self._titles:  # otherwise the player's choice stays, as more games come in
            self._titles = titles
            self.section_chooser.clear()
            self.section_chooser.addItems(titles)
        self._show_chosen_section()

    @property
    def _rows(self) -> list[CardRow]:
        return self._sections[self.section_chooser.currentIndex()].cards

    def _show_chosen_section(self) -> None:
        self.table.show_rows(self._rows)

    def _announce_hovered_card(self, index: QModelIndex) -> None:
        # The games may have been played before a card update.
        card = self._rows[index.siblingAtColumn(0).data(_ROW_NUMBER_ROLE)].card
        self._editor.messages.card_hovered.emit(card_in_pool(card, self._editor.pool))

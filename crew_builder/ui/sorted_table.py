"""A read-only table of cards that sorts by a click on a heading, or by Space."""

from PySide6.QtCore import QAbstractItemModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from crew_builder.ui.keys import key_name

ASCENDING, DESCENDING = Qt.SortOrder.AscendingOrder, Qt.SortOrder.DescendingOrder


class SortedTable(QTableView):
    """A sortable table whose first column is the card's name and takes the spare width."""

    index_hovered = Signal(QModelIndex)  # by the mouse or the keyboard

    def __init__(self, model: QAbstractItemModel, name: str, row_height: int) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setModel(model)
        self.setAccessibleName(name)
        self.setAccessibleDescription(f"{key_name('Space')} sorts by the current column.")
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setMouseTracking(True)
        self.setSortingEnabled(True)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(row_height)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.entered.connect(self._announce_index)
        self.selectionModel().currentChanged.connect(self._announce_index)

    @property
    def sorting(self) -> tuple[int, Qt.SortOrder]:
        return self.horizontalHeader().sortIndicatorSection(), self.horizontalHeader().sortIndicatorOrder()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and (at := self.currentIndex().column()) >= 0:
            self.sortByColumn(at, DESCENDING if self.sorting == (at, ASCENDING) else ASCENDING)
            self.setCurrentIndex(self.model().index(0, at))
        else:
            super().keyPressEvent(event)

    def _announce_index(self, index: QModelIndex) -> None:
        if index.isValid():
            self.index_hovered.emit(index)

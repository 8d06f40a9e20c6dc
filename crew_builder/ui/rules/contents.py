"""The list beside the reading pane: the contents by group, or the answers to a question."""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from crew_builder.reference.entries import ReferenceEntry
from crew_builder.render import theme
from crew_builder.ui.paint import paint_box, paint_text
from crew_builder.ui.widgets import enable_hover, named

Index = QModelIndex | QPersistentModelIndex
_NOTE = Qt.ItemDataRole.AccessibleDescriptionRole


class _Rows(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        if not index.flags() & Qt.ItemFlag.ItemIsEnabled:
            return QSize(100, 36 if index.row() else 24)
        return QSize(100, 50 if index.data(_NOTE) else 26)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        rect, state = QRectF(option.rect), option.state
        line = rect.adjusted(10, 0, -8, 0)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if not index.flags() & Qt.ItemFlag.ItemIsEnabled:
            line.setTop(line.bottom() - 24)
            paint_text(painter, line, index.data().upper(), 11, theme.MUTED, bold=True)
            return
        if chosen := state & QStyle.StateFlag.State_Selected:
            paint_box(
                painter, rect, theme.RAISED, theme.ACCENT if state & QStyle.StateFlag.State_HasFocus else ""
            )
        elif state & QStyle.StateFlag.State_MouseOver:
            paint_box(painter, rect, theme.SURFACE)
        if note := index.data(_NOTE):
            paint_text(painter, line.adjusted(0, 5, 0, -24), index.data(), bold=True)
            paint_text(painter, line.adjusted(0, 25, 0, -6), note, 12, theme.MUTED)
        else:
            paint_text(painter, line, index.data(), color=theme.TEXT if chosen else theme.SOFT)


class Contents(QListWidget):
    chosen = Signal(ReferenceEntry)

    def __init__(self) -> None:
        super().__init__()
        self._entries: list[ReferenceEntry | None] = []  # None stands for a heading
        named(self, "Rules entries")
        enable_hover(self)
        self.setItemDelegate(_Rows(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.currentRowChanged.connect(self._choose)

    def show_groups(self, groups: Mapping[str, Iterable[ReferenceEntry]]) -> None:
        self._empty()
        for title, entries in groups.items():
            self._add(title, None).setFlags(Qt.ItemFlag.NoItemFlags)
            for entry in entries:
                self._add(entry.title, entry)

    def show_answers(self, entries: Iterable[ReferenceEntry]) -> None:
        self._empty()
        for entry in entries:
            self._add(entry.title, entry).setData(_NOTE, entry.text.partition("\n")[0])

    def mark(self, entry: ReferenceEntry) -> None:
        """Selects the entry's row, or none if it is not listed, without choosing it again."""
        self.blockSignals(True)
        self.setCurrentRow(self._entries.index(entry) if entry in self._entries else -1)
        self.blockSignals(False)

    def step(self, by: int) -> None:
        rows = range(self.currentRow() + by, self.count() if by > 0 else -1, by)
        self.setCurrentRow(next((row for row in rows if self._entries[row]), self.currentRow()))

    def _empty(self) -> None:
        self.clear()
        self._entries.clear()

    def _add(self, text: str, entry: ReferenceEntry | None) -> QListWidgetItem:
        self._entries.append(entry)
        return QListWidgetItem(text, self)

    def _choose(self, row: int) -> None:
        if row >= 0 and (entry := self._entries[row]):
            self.chosen.emit(entry)

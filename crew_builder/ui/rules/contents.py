"""The list beside the reading pane: the contents by group, or the answers to a question."""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from crew_builder.reference.entries import ReferenceEntry
from crew_builder.render import theme
from crew_builder.ui.face_grid import ModelIndex
from crew_builder.ui.paint import paint_box, paint_text
from crew_builder.ui.widgets import enable_hover, named

_PREVIEW_ROLE = Qt.ItemDataRole.AccessibleDescriptionRole


class _ContentsDelegate(QStyledItemDelegate):
    """Paints a row as a group's heading, an entry's title, or an answer with its first line."""

    def sizeHint(self, option: QStyleOptionViewItem, index: ModelIndex) -> QSize:
        if not index.flags() & Qt.ItemFlag.ItemIsEnabled:
            return QSize(100, 36 if index.row() else 24)
        return QSize(100, 50 if index.data(_PREVIEW_ROLE) else 26)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        rect, state = QRectF(option.rect), option.state
        line = rect.adjusted(10, 0, -8, 0)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if not index.flags() & Qt.ItemFlag.ItemIsEnabled:
            line.setTop(line.bottom() - 24)
            paint_text(painter, line, index.data().upper(), 11, theme.MUTED, bold=True)
            return
        if selected := state & QStyle.StateFlag.State_Selected:
            paint_box(
                painter, rect, theme.RAISED, theme.ACCENT if state & QStyle.StateFlag.State_HasFocus else ""
            )
        elif state & QStyle.StateFlag.State_MouseOver:
            paint_box(painter, rect, theme.SURFACE)
        if preview := index.data(_PREVIEW_ROLE):
            paint_text(painter, line.adjusted(0, 5, 0, -24), index.data(), bold=True)
            paint_text(painter, line.adjusted(0, 25, 0, -6), preview, 12, theme.MUTED)
        else:
            paint_text(painter, line, index.data(), color=theme.TEXT if selected else theme.SOFT)


class ContentsList(QListWidget):
    """Lists entries of the rules reference, and emits `entry_chosen` when the player selects one."""

    entry_chosen = Signal(ReferenceEntry)

    def __init__(self) -> None:
        super().__init__()
        self._entries: list[ReferenceEntry | None] = []  # None stands for a heading
        named(self, "Rules entries")
        enable_hover(self)
        self.setItemDelegate(_ContentsDelegate(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.currentRowChanged.connect(self._announce_entry)

    def show_groups(self, groups: Mapping[str, Iterable[ReferenceEntry]]) -> None:
        """List the entries under the headings of their groups."""
        self._clear_rows()
        for title, entries in groups.items():
            self._add_row(title, None).setFlags(Qt.ItemFlag.NoItemFlags)
            for entry in entries:
                self._add_row(entry.title, entry)

    def show_answers(self, entries: Iterable[ReferenceEntry]) -> None:
        """List the answers to a question, each with the first line of its text."""
        self._clear_rows()
        for entry in entries:
            self._add_row(entry.title, entry).setData(_PREVIEW_ROLE, entry.text.partition("\n")[0])

    def select_entry(self, entry: ReferenceEntry) -> None:
        """Select the entry's row, or no row if it is not listed, without emitting `entry_chosen`."""
        self.blockSignals(True)
        self.setCurrentRow(self._entries.index(entry) if entry in self._entries else -1)
        self.blockSignals(False)

    def move_selection(self, step: int) -> None:
        """Select the next entry for a step of 1, or the previous one for -1, and skip headings."""
        rows = range(self.currentRow() + step, self.count() if step > 0 else -1, step)
        self.setCurrentRow(next((row for row in rows if self._entries[row]), self.currentRow()))

    def _clear_rows(self) -> None:
        self.clear()
        self._entries.clear()

    def _add_row(self, text: str, entry: ReferenceEntry | None) -> QListWidgetItem:
        self._entries.append(entry)
        return QListWidgetItem(text, self)

    def _announce_entry(self, row: int) -> None:
        if row >= 0 and (entry := self._entries[row]):
            self.entry_chosen.emit(entry)

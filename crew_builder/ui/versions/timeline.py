"""Sittings that open into their edits. A sitting's decks are read only when its row is seen."""

from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from crew_builder.errors import CrewError
from crew_builder.library.history import DeckHistory, DocumentVersion, Sitting
from crew_builder.render import theme
from crew_builder.render.icons import paint_icon
from crew_builder.ui.face_grid import ROOT_INDEX, ModelIndex
from crew_builder.ui.paint import RIGHT, centered_square, paint_box, paint_text
from crew_builder.ui.versions.changes import one_line
from crew_builder.ui.widgets import named, tooltip

_INDENT = 28


class Row(NamedTuple):
    sitting: Sitting
    edit: DocumentVersion | None = None  # none on the sitting's own row

    @property
    def first(self) -> DocumentVersion:
        return self.edit or self.sitting.first

    @property
    def last(self) -> DocumentVersion:
        return self.edit or self.sitting.last

    @property
    def heading(self) -> str:
        if self.edit:
            return self.edit.name or one_line(self.edit.label)
        return f"{self.first.day}, {self.sitting.hours}"

    @property
    def caption(self) -> str:
        if not self.edit:
            return self.sitting.edits
        label = [one_line(self.edit.label)] * bool(self.edit.name)
        return " · ".join([self.edit.clock, f"version {self.edit.number}", *label])


class _Rows(QAbstractListModel):
    def __init__(self, history: DeckHistory) -> None:
        super().__init__()
        self.history = history
        self.rows: list[Row] = []
        self.opened: set[int] = set()  # sittings, by their first version

    def lay_out(self) -> None:
        """A closed sitting still shows its named versions."""
        self.beginResetModel()
        self.rows = []
        for sitting in self.history.sittings:
            whole = sitting.first.number in self.opened
            self.rows += [Row(sitting), *(Row(sitting, it) for it in sitting.versions if whole or it.name)]
        self.endResetModel()

    def net(self, row: Row) -> list[tuple[str, str]]:
        """The row's change in cards, as words with their inks."""
        try:
            change = self.history.change(row.first, row.last)
        except CrewError:
            return [("cannot be read", theme.WARNING)]
        counts = (("+", change.copies_in, theme.GOOD), ("−", change.copies_out, theme.DANGER))
        return [(f"{sign}{copies}", ink) for sign, copies, ink in counts if copies]

    def rowCount(self, parent: ModelIndex = ROOT_INDEX) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: ModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row = self.rows[index.row()]
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return ", ".join([row.heading, row.caption, *(text for text, _ in self.net(row))])
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(f"{row.heading}\n{row.caption}")
        return row.heading if role == Qt.ItemDataRole.DisplayRole else None


class _Delegate(QStyledItemDelegate):
    def __init__(self, rows: _Rows) -> None:
        super().__init__(rows)
        self._rows = rows

    def sizeHint(self, option: QStyleOptionViewItem, index: ModelIndex) -> QSize:
        return QSize(100, 46)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        row, whole = self._rows.rows[index.row()], QRectF(option.rect)
        rect = whole.adjusted(_INDENT * bool(row.edit), 1, -2, -1)
        is_named = bool(row.edit and row.edit.name)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            focused = option.state & QStyle.StateFlag.State_HasFocus
            paint_box(painter, rect, theme.ACCENT_BACKGROUND, theme.ACCENT if focused else "")
        elif option.state & QStyle.StateFlag.State_MouseOver:
            paint_box(painter, rect, theme.RAISED)
        elif not row.edit:
            paint_box(painter, rect, theme.SURFACE)
        if row.edit:
            paint_box(painter, QRectF(13.5, whole.y() - 0.5, 3, whole.height() + 1), theme.LINE, radius=0)
            side = 13 if is_named else 9
            dot = centered_square(15 - side / 2, whole, side)
            paint_box(painter, dot, theme.BRAND if is_named else theme.FAINT, radius=side / 2)
        else:
            painter.save()
            painter.translate(15, whole.center().y())
            painter.rotate(0 if row.first.number in self._rows.opened else -90)
            paint_icon(painter, QRectF(-6, -6, 12, 12), "down", theme.SOFT)
            painter.restore()
        text = rect.adjusted(8 if row.edit else _INDENT, 0, -10, 0)
        for words, ink in reversed(self._rows.net(row)):
            text.setRight(
                text.right() - paint_text(painter, text, words, 12, ink, bold=True, align=RIGHT) - 8
            )
        line = QRectF(text.x(), text.y() + 4, text.width(), 19)
        ink = theme.BRAND if is_named else theme.TEXT
        paint_text(painter, line, row.heading, 13, ink, bold=is_named or not row.edit)
        paint_text(painter, line.translated(0, 17), row.caption, 11, theme.MUTED)


class Timeline(QListView):
    chosen = Signal()

    def __init__(self, history: DeckHistory) -> None:
        super().__init__()
        self._rows = _Rows(history)
        named(self, "Sittings and edits")
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setModel(self._rows)
        self.setItemDelegate(_Delegate(self._rows))
        self.selectionModel().currentChanged.connect(self.chosen)
        self._rows.opened = {sitting.first.number for sitting in history.sittings[:1]}
        self._lay_out(None)

    @property
    def row(self) -> Row | None:
        index = self.currentIndex()
        return self._rows.rows[index.row()] if index.isValid() else None

    def display(self, history: DeckHistory, version: DocumentVersion) -> None:
        self._rows.history = history
        self._lay_out(version, as_edit=True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, row = event.key(), self.row
        if row and key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._fold(row, key == Qt.Key.Key_Right)
        elif row and key in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._toggle()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if event.position().x() < _INDENT and self.indexAt(event.position().toPoint()).isValid():
            self._toggle()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.indexAt(event.position().toPoint()).isValid():
            self._toggle()

    def _toggle(self) -> None:
        if (row := self.row) and not row.edit:
            self._fold(row, row.first.number not in self._rows.opened)

    def _fold(self, row: Row, opening: bool) -> None:
        (self._rows.opened.add if opening else self._rows.opened.discard)(row.sitting.first.number)
        stays = opening and bool(row.edit)
        self._lay_out(row.last, as_edit=stays)

    def _lay_out(self, version: DocumentVersion | None, as_edit: bool = False) -> None:
        """Selects the version's own row if asked and shown, else its sitting's."""
        scrolled, found = self.verticalScrollBar().value(), 0
        self._rows.lay_out()
        for place, row in enumerate(self._rows.rows):
            if (
                version
                and row.first.number <= version.number <= row.last.number
                and (as_edit or not row.edit)
            ):
                found = place
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)
        self.setCurrentIndex(self._rows.index(found))

"""The list of a deck's sittings, each of which opens to show its edits.

A sitting's decks are loaded only when its row is shown.
"""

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
from crew_builder.ui.versions.changes import clip_to_one_line
from crew_builder.ui.widgets import named, tooltip

_INDENT = 28


class TimelineRow(NamedTuple):
    """A row of the timeline, which stands for a whole sitting or for one of its edits."""

    sitting: Sitting
    edit: DocumentVersion | None = None  # None on the sitting's own row

    @property
    def first(self) -> DocumentVersion:
        """The earliest version that the row covers."""
        return self.edit or self.sitting.first

    @property
    def last(self) -> DocumentVersion:
        """The latest version that the row covers."""
        return self.edit or self.sitting.last

    @property
    def heading(self) -> str:
        if self.edit:
            return self.edit.name or clip_to_one_line(self.edit.label)
        return f"{self.first.day}, {self.sitting.hours}"

    @property
    def caption(self) -> str:
        if not self.edit:
            return self.sitting.edits
        parts = [self.edit.clock, f"version {self.edit.number}"]
        if self.edit.name:
            parts.append(clip_to_one_line(self.edit.label))
        return " · ".join(parts)


class _TimelineModel(QAbstractListModel):
    """Holds the rows that are listed, and which sittings are open."""

    def __init__(self, history: DeckHistory) -> None:
        super().__init__()
        self.history = history
        self.rows: list[TimelineRow] = []
        self.open_sittings: set[int] = set()  # the number of each open sitting's first version

    def build_rows(self) -> None:
        """Build the rows again. A closed sitting still shows its named versions."""
        self.beginResetModel()
        self.rows = []
        for sitting in self.history.sittings:
            is_open = sitting.first.number in self.open_sittings
            self.rows.append(TimelineRow(sitting))
            self.rows += [TimelineRow(sitting, edit) for edit in sitting.versions if is_open or edit.name]
        self.endResetModel()

    def card_count_changes(self, row: TimelineRow) -> list[tuple[str, str]]:
        """Return how many cards the row added and removed, as texts such as `+2` with their colours."""
        try:
            change = self.history.change(row.first, row.last)
        except CrewError:
            return [("cannot be read", theme.WARNING)]
        counts = (("+", change.copies_in, theme.GOOD), ("−", change.copies_out, theme.DANGER))
        return [(f"{sign}{copies}", color) for sign, copies, color in counts if copies]

    def rowCount(self, parent: ModelIndex = ROOT_INDEX) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: ModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row = self.rows[index.row()]
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return ", ".join([row.heading, row.caption, *(text for text, _ in self.card_count_changes(row))])
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(f"{row.heading}\n{row.caption}")
        return row.heading if role == Qt.ItemDataRole.DisplayRole else None


class _TimelineDelegate(QStyledItemDelegate):
    def __init__(self, model: _TimelineModel) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: ModelIndex) -> QSize:
        return QSize(100, 46)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        row, row_rect = self._model.rows[index.row()], QRectF(option.rect)
        rect = row_rect.adjusted(_INDENT if row.edit else 0, 1, -2, -1)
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
            paint_box(
                painter, QRectF(13.5, row_rect.y() - 0.5, 3, row_rect.height() + 1), theme.LINE, radius=0
            )
            dot_size = 13 if is_named else 9
            dot = centered_square(15 - dot_size / 2, row_rect, dot_size)
            paint_box(painter, dot, theme.BRAND if is_named else theme.FAINT, radius=dot_size / 2)
        else:
            painter.save()
            painter.translate(15, row_rect.center().y())
            painter.rotate(0 if row.first.number in self._model.open_sittings else -90)
            paint_icon(painter, QRectF(-6, -6, 12, 12), "down", theme.SOFT)
            painter.restore()
        text = rect.adjusted(8 if row.edit else _INDENT, 0, -10, 0)
        for count_text, color in reversed(self._model.card_count_changes(row)):
            used_width = paint_text(painter, text, count_text, 12, color, bold=True, align=RIGHT)
            text.setRight(text.right() - used_width - 8)
        line = QRectF(text.x(), text.y() + 4, text.width(), 19)
        color = theme.BRAND if is_named else theme.TEXT
        paint_text(painter, line, row.heading, 13, color, bold=is_named or not row.edit)
        paint_text(painter, line.translated(0, 17), row.caption, 11, theme.MUTED)


class HistoryTimeline(QListView):
    """Shows the sittings, newest first and with that one open. Keys and clicks open and close them."""

    row_chosen = Signal()

    def __init__(self, history: DeckHistory) -> None:
        super().__init__()
        self._model = _TimelineModel(history)
        named(self, "Sittings and edits")
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setModel(self._model)
        self.setItemDelegate(_TimelineDelegate(self._model))
        self.selectionModel().currentChanged.connect(self.row_chosen)
        self._model.open_sittings = {sitting.first.number for sitting in history.sittings[:1]}
        self._rebuild_rows(None)

    @property
    def current_row(self) -> TimelineRow | None:
        index = self.currentIndex()
        return self._model.rows[index.row()] if index.isValid() else None

    def show_history(self, history: DeckHistory, version: DocumentVersion) -> None:
        """Show an updated history, and select this version."""
        self._model.history = history
        self._rebuild_rows(version, as_edit=True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, row = event.key(), self.current_row
        if row and key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._set_sitting_open(row, key == Qt.Key.Key_Right)
        elif row and key in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._toggle_sitting()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if event.position().x() < _INDENT and self.indexAt(event.position().toPoint()).isValid():
            self._toggle_sitting()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.indexAt(event.position().toPoint()).isValid():
            self._toggle_sitting()

    def _toggle_sitting(self) -> None:
        if (row := self.current_row) and not row.edit:
            self._set_sitting_open(row, row.first.number not in self._model.open_sittings)

    def _set_sitting_open(self, row: TimelineRow, is_open: bool) -> None:
        if is_open:
            self._model.open_sittings.add(row.sitting.first.number)
        else:
            self._model.open_sittings.discard(row.sitting.first.number)
        self._rebuild_rows(row.last, as_edit=is_open and row.edit is not None)

    def _rebuild_rows(self, version: DocumentVersion | None, as_edit: bool = False) -> None:
        """Build the rows again, and select the version's sitting.

        With `as_edit`, select the version's own row instead, if it is listed.
        """
        scroll_position, selected = self.verticalScrollBar().value(), 0
        self._model.build_rows()
        for position, row in enumerate(self._model.rows):
            covers_version = version and row.first.number <= version.number <= row.last.number
            if covers_version and (as_edit or not row.edit):
                selected = position
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scroll_position)
        self.setCurrentIndex(self._model.index(selected))

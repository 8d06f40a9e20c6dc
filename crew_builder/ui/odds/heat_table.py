"""A table of chances in which a higher chance has a stronger shade."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter

from crew_builder.render import theme
from crew_builder.ui.paint import CENTER, RIGHT, PaintedWidget, paint_box, paint_text
from crew_builder.words import percent

_LEFT_MARGIN, _FOOTER_HEIGHT = 48, 54
_STEP_BY_KEY: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}


@dataclass(frozen=True)
class HeatTableData:
    """What a `HeatTable` shows. Its columns are turns, starting with turn 1."""

    title: str
    row_names: Sequence[str]  # top row first
    chances: Sequence[Sequence[float]]
    describe_cell: Callable[[int, int], str]  # from a row and a column to a sentence


class HeatTable(PaintedWidget):
    """Draws the table, and describes the cell that the mouse or the arrow keys point at."""

    def __init__(self, height: int) -> None:
        super().__init__()
        self.contents: HeatTableData | None = None
        self.hovered: tuple[int, int] | None = None
        self.setMinimumSize(340, height)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_data(self, contents: HeatTableData) -> None:
        self.contents = contents
        self.setAccessibleName(f"Table of {contents.title} by turn")
        self._set_hovered(self.hovered)

    def cell_rect(self, row: int, column: int) -> QRectF:
        assert self.contents
        width = (self.width() - _LEFT_MARGIN) / len(self.contents.chances[0])
        height = (self.height() - _FOOTER_HEIGHT) / len(self.contents.row_names)
        return QRectF(_LEFT_MARGIN + column * width, row * height, width, height)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.contents:
            first_cell, point = self.cell_rect(0, 0), event.position()
            self._set_hovered(
                (int(point.y() / first_cell.height()), int((point.x() - _LEFT_MARGIN) / first_cell.width()))
            )

    def leaveEvent(self, event: QEvent) -> None:
        self._set_hovered(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._set_hovered((0, 0))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._set_hovered(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEP_BY_KEY.get(event.key()):
            row, column = self.hovered or (0, 0)
            self._set_hovered((row + step[0], column + step[1]))
        else:
            super().keyPressEvent(event)

    def _set_hovered(self, cell: tuple[int, int] | None) -> None:
        """Highlight and describe the cell nearest to this row and column, or no cell for None."""
        self.hovered, description = None, ""
        if cell and (contents := self.contents):
            row = min(cell[0], len(contents.row_names) - 1)
            column = min(cell[1], len(contents.chances[0]) - 1)
            self.hovered = max(row, 0), max(column, 0)
            description = contents.describe_cell(*self.hovered)
        self.setAccessibleDescription(description)
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if not (contents := self.contents):
            return
        grid_bottom = rect.bottom() - _FOOTER_HEIGHT
        for row, (name, chances) in enumerate(zip(contents.row_names, contents.chances, strict=True)):
            first_cell = self.cell_rect(row, 0)
            name_rect = QRectF(12, first_cell.y(), 30, first_cell.height())
            paint_text(painter, name_rect, name, 11, theme.MUTED, align=RIGHT)
            for column, chance in enumerate(chances):
                self._paint_cell(painter, row, column, chance)
        for column in range(len(contents.chances[0])):
            first_cell = self.cell_rect(0, column)
            box = QRectF(first_cell.x(), grid_bottom + 3, first_cell.width(), 16)
            paint_text(painter, box, str(column + 1), 11, theme.MUTED, align=CENTER)
        footer = QRectF(_LEFT_MARGIN, grid_bottom + 19, rect.width() - _LEFT_MARGIN, 16)
        paint_text(painter, footer, "Turn", 11, theme.MUTED, align=CENTER)
        description = self.accessibleDescription()
        text = description or "Point at a cell to read it"
        color = theme.TEXT if description else theme.FAINT
        paint_text(painter, footer.translated(0, 18), text, 12, color, align=CENTER)
        painter.translate(0, grid_bottom)
        painter.rotate(-90)
        paint_text(painter, QRectF(0, 0, grid_bottom, 14), contents.title, 11, theme.MUTED, align=CENTER)

    def _paint_cell(self, painter: QPainter, row: int, column: int, chance: float) -> None:
        box = self.cell_rect(row, column).adjusted(0.5, 0, -0.5, 0)
        # The shade stops short of the full accent, so that one text colour is readable on every cell.
        fill = f"#{round(14 + 116 * chance**0.7):02x}{theme.ACCENT[1:]}" if chance else theme.PANEL
        paint_box(painter, box, fill, theme.TEXT if self.hovered == (row, column) else "", 3)
        if chance:
            color = theme.TEXT if chance >= 0.05 else theme.MUTED
            paint_text(painter, box, percent(chance), 11, color, bold=chance >= 0.5, align=CENTER)

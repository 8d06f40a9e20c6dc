"""A table of chances, shaded by size, read with the mouse or the arrow keys."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter

from crew_builder.render import theme
from crew_builder.ui.paint import CENTER, RIGHT, PaintedWidget, paint_box, paint_text
from crew_builder.words import percent

_LEFT, _FOOT = 48, 54
_STEPS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}


@dataclass(frozen=True)
class Heat:
    """Columns are turns, from the first."""

    title: str
    names: Sequence[str]  # of the rows, top first
    chances: Sequence[Sequence[float]]
    reading: Callable[[int, int], str]  # of a row and column


class HeatTable(PaintedWidget):
    def __init__(self, height: int) -> None:
        super().__init__()
        self.heat: Heat | None = None
        self.hovered: tuple[int, int] | None = None
        self.setMinimumSize(340, height)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_heat(self, heat: Heat) -> None:
        self.heat = heat
        self.setAccessibleName(f"Table of {heat.title} by turn")
        self._hover(self.hovered)

    def cell(self, line: int, at: int) -> QRectF:
        assert self.heat
        width = (self.width() - _LEFT) / len(self.heat.chances[0])
        height = (self.height() - _FOOT) / len(self.heat.names)
        return QRectF(_LEFT + at * width, line * height, width, height)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.heat:
            first, point = self.cell(0, 0), event.position()
            self._hover((int(point.y() / first.height()), int((point.x() - _LEFT) / first.width())))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._hover((0, 0))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._hover(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(event.key()):
            line, at = self.hovered or (0, 0)
            self._hover((line + step[0], at + step[1]))
        else:
            super().keyPressEvent(event)

    def _hover(self, place: tuple[int, int] | None) -> None:
        self.hovered, reading = None, ""
        if place and (heat := self.heat):
            line, at = min(place[0], len(heat.names) - 1), min(place[1], len(heat.chances[0]) - 1)
            self.hovered = max(line, 0), max(at, 0)
            reading = heat.reading(*self.hovered)
        self.setAccessibleDescription(reading)
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if not (heat := self.heat):
            return
        floor = rect.bottom() - _FOOT
        for line, (name, chances) in enumerate(zip(heat.names, heat.chances, strict=True)):
            first = self.cell(line, 0)
            paint_text(painter, QRectF(12, first.y(), 30, first.height()), name, 11, theme.MUTED, align=RIGHT)
            for at, chance in enumerate(chances):
                self._paint_cell(painter, line, at, chance)
        for at in range(len(heat.chances[0])):
            first = self.cell(0, at)
            box = QRectF(first.x(), floor + 3, first.width(), 16)
            paint_text(painter, box, str(at + 1), 11, theme.MUTED, align=CENTER)
        foot = QRectF(_LEFT, floor + 19, rect.width() - _LEFT, 16)
        paint_text(painter, foot, "Turn", 11, theme.MUTED, align=CENTER)
        reading = self.accessibleDescription()
        words, ink = (reading, theme.TEXT) if reading else ("Point at a cell to read it", theme.FAINT)
        paint_text(painter, foot.translated(0, 18), words, 12, ink, align=CENTER)
        painter.translate(0, floor)
        painter.rotate(-90)
        paint_text(painter, QRectF(0, 0, floor, 14), heat.title, 11, theme.MUTED, align=CENTER)

    def _paint_cell(self, painter: QPainter, line: int, at: int, chance: float) -> None:
        box = self.cell(line, at).adjusted(0.5, 0, -0.5, 0)
        # The shade stops short of the full accent, so that one ink reads on every cell.
        fill = f"#{round(14 + 116 * chance**0.7):02x}{theme.ACCENT[1:]}" if chance else theme.PANEL
        paint_box(painter, box, fill, theme.TEXT if self.hovered == (line, at) else "", 3)
        if chance:
            ink = theme.TEXT if chance >= 0.05 else theme.MUTED
            paint_text(painter, box, percent(chance), 11, ink, bold=chance >= 0.5, align=CENTER)

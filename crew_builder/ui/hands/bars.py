"""Horizontal bars that compare a few chances."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from crew_builder.render import theme
from crew_builder.ui.paint import RIGHT, PaintedWidget, paint_box, paint_text
from crew_builder.words import percent

KEPT, FRESH = "If kept", "With a fresh six"  # the names of the two bars for a hand
_ROW_HEIGHT, _NAME_WIDTH, _VALUE_WIDTH = 24, 120, 58


class ChanceBar(NamedTuple):
    """One named chance."""

    name: str
    chance: float | None  # None while it is hidden
    highlighted: bool = False
    interval: tuple[float, float] | None = None

    @property
    def value_text(self) -> str:
        return "?" if self.chance is None else percent(self.chance)


class ChanceBars(PaintedWidget):
    """Draws chances one under another, each as a name, a bar and a percentage."""

    def __init__(self) -> None:
        super().__init__()
        self.show_bars([])

    def show_bars(self, bars: Sequence[ChanceBar]) -> None:
        self._bars = bars
        self.setAccessibleName(". ".join(f"{bar.name}: {bar.value_text}" for bar in bars))
        self.setFixedHeight(_ROW_HEIGHT * len(bars))
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        for number, bar in enumerate(self._bars):
            line = QRectF(0, number * _ROW_HEIGHT, rect.width(), _ROW_HEIGHT)
            color = theme.TEXT if bar.highlighted else theme.SOFT
            paint_text(painter, line, bar.name, 13, color, bold=bar.highlighted)
            paint_text(painter, line, bar.value_text, 13, color, bold=bar.highlighted, align=RIGHT)
            track = line.adjusted(_NAME_WIDTH, 6, -_VALUE_WIDTH, -6)
            paint_box(painter, track, theme.BACKGROUND, radius=4)
            if bar.chance:
                track.setWidth(max(track.width() * bar.chance, 3))
                paint_box(painter, track, theme.ACCENT if bar.highlighted else theme.FAINT, radius=4)
            if bar.interval:
                _paint_interval(painter, line.adjusted(_NAME_WIDTH, 8, -_VALUE_WIDTH, -8), *bar.interval)


def _paint_interval(painter: QPainter, track: QRectF, low: float, high: float) -> None:
    left, right = (track.left() + track.width() * end for end in (low, high))
    painter.setPen(QPen(QColor(theme.TEXT), 1.5))
    painter.drawLine(QLineF(left, track.center().y(), right, track.center().y()))
    for end in (left, right):
        painter.drawLine(QLineF(end, track.top(), end, track.bottom()))

"""A few chances, one under another, to compare at a glance."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from crew_builder.render import theme
from crew_builder.ui.paint import RIGHT, PaintedWidget, paint_box, paint_text
from crew_builder.words import percent

_LINE, _NAME, _VALUE = 24, 112, 58


class Bar(NamedTuple):
    name: str
    chance: float | None  # None while it is hidden
    strong: bool = False

    @property
    def reading(self) -> str:
        return "?" if self.chance is None else percent(self.chance)


class Bars(PaintedWidget):
    def __init__(self) -> None:
        super().__init__()
        self.show_bars([])

    def show_bars(self, bars: Sequence[Bar]) -> None:
        self._bars = bars
        self.setAccessibleName(". ".join(f"{bar.name}: {bar.reading}" for bar in bars))
        self.setFixedHeight(_LINE * len(bars))
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        for number, bar in enumerate(self._bars):
            line = QRectF(0, number * _LINE, rect.width(), _LINE)
            ink = theme.TEXT if bar.strong else theme.SOFT
            paint_text(painter, line, bar.name, 13, ink, bold=bar.strong)
            paint_text(painter, line, bar.reading, 13, ink, bold=bar.strong, align=RIGHT)
            track = line.adjusted(_NAME, 6, -_VALUE, -6)
            paint_box(painter, track, theme.BACKGROUND, radius=4)
            if bar.chance:
                track.setWidth(max(track.width() * bar.chance, 3))
                paint_box(painter, track, theme.ACCENT if bar.strong else theme.FAINT, radius=4)

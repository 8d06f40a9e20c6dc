"""Gig dice, each in its own outline."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from crew_builder.render import theme


def _regular(corners: int, turn: float = 0, size: float = 1) -> list[tuple[float, float]]:
    angles = (math.tau * corner / corners + turn for corner in range(corners))
    return [(size * math.sin(angle), -size * math.cos(angle)) for angle in angles]


_OUTLINES: dict[int, list[tuple[float, float]]] = {
    4: [(0, -1.05), (1.05, 0.7), (-1.05, 0.7)],
    6: _regular(4, math.pi / 4, 1.1),
    8: _regular(4, 0, 1.05),
    10: [(0, -1), (0.95, -0.1), (0.95, 0.4), (0, 0.85), (-0.95, 0.4), (-0.95, -0.1)],
    12: _regular(5),
    20: _regular(6),
}


def paint_die(painter: QPainter, rect: QRectF, sides: int, value: int | None, ink: str) -> None:
    """With no value it is hollow and shows its name."""
    centre, radius = rect.center(), min(rect.width(), rect.height()) / 2 - 1
    painter.setPen(QPen(QColor(ink), 1.3, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(Qt.BrushStyle.NoBrush if value is None else QColor(ink))
    painter.drawPolygon([centre + QPointF(x, y) * radius for x, y in _OUTLINES[sides]])
    painter.setPen(QColor(ink if value is None else theme.BACKGROUND))
    painter.setFont(theme.font(max(round(radius * (0.8 if value is None else 0.95)), 9), bold=True))
    lower = radius * 0.15 * (sides == 4)
    painter.drawText(rect.translated(0, lower), Qt.AlignmentFlag.AlignCenter, str(value or sides))

"""Paints Gig dice. Each number of sides has its own outline."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from crew_builder.render import theme


def _regular_polygon(corners: int, rotation: float = 0, radius: float = 1) -> list[tuple[float, float]]:
    """Return the corners of a polygon around 0, 0. With no rotation (in radians), the first points up."""
    angles = (math.tau * corner / corners + rotation for corner in range(corners))
    return [(radius * math.sin(angle), -radius * math.cos(angle)) for angle in angles]


# Corners around 0, 0 for a die of radius 1, by its number of sides.
_OUTLINES: dict[int, list[tuple[float, float]]] = {
    4: [(0, -1.05), (1.05, 0.7), (-1.05, 0.7)],
    6: _regular_polygon(4, math.pi / 4, 1.1),
    8: _regular_polygon(4, 0, 1.05),
    10: [(0, -1), (0.95, -0.1), (0.95, 0.4), (0, 0.85), (-0.95, 0.4), (-0.95, -0.1)],
    12: _regular_polygon(5),
    20: _regular_polygon(6),
}


def paint_die(painter: QPainter, rect: QRectF, sides: int, value: int | None, ink: str) -> None:
    """Paint a solid die that shows its value or, with no value, a hollow one that shows its sides."""
    center, radius = rect.center(), min(rect.width(), rect.height()) / 2 - 1
    painter.setPen(QPen(QColor(ink), 1.3, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(Qt.BrushStyle.NoBrush if value is None else QColor(ink))
    painter.drawPolygon([center + QPointF(x, y) * radius for x, y in _OUTLINES[sides]])
    painter.setPen(QColor(ink if value is None else theme.BACKGROUND))
    font_size = round(radius * (0.8 if value is None else 0.95))
    painter.setFont(theme.font(max(font_size, 9), bold=True))
    text_drop = radius * 0.15 if sides == 4 else 0  # a triangle has more room lower down
    painter.drawText(rect.translated(0, text_drop), Qt.AlignmentFlag.AlignCenter, str(value or sides))

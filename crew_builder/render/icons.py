"""Small icons, drawn as lines because fonts differ in which symbols they have."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

# Each icon's strokes. A stroke is x, y, x, y… through points on a 10 by 10 grid.
_STROKES: dict[str, tuple[tuple[float, ...], ...]] = {
    "tick": ((1.5, 5.5, 4, 8, 8.8, 2.2),),
    "alert": ((5, 0.5, 10, 9.3, 0, 9.3, 5, 0.5), (5, 4, 5, 5.9), (5, 7.5, 5, 7.6)),
    "down": ((2, 3.8, 5, 6.8, 8, 3.8),),
    "plus": ((1, 5, 9, 5), (5, 1, 5, 9)),
    "minus": ((1, 5, 9, 5),),
    "rows": ((0, 1, 10, 1), (0, 5, 10, 5), (0, 9, 10, 9)),
    "grid": tuple((x, y, x + 3.6, y, x + 3.6, y + 3.6, x, y + 3.6, x, y) for x in (0, 6.4) for y in (0, 6.4)),
}


def paint_icon(painter: QPainter, rect: QRectF, name: str, ink: str) -> None:
    """Paint the icon with this name in a square `rect`. This changes the painter's pen."""
    painter.setPen(QPen(QColor(ink), 1.4, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    left, top, grid_step = rect.x(), rect.y(), rect.width() / 10
    for stroke in _STROKES[name]:
        points = zip(stroke[::2], stroke[1::2], strict=True)
        painter.drawPolyline([QPointF(left + x * grid_step, top + y * grid_step) for x, y in points])

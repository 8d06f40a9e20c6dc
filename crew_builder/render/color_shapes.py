"""Each colour's shape, shown wherever the colour is, so that colour is never the only signal."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap

from crew_builder.cards.card import Color
from crew_builder.render import theme

# Corners in a unit square, sized so that the four shapes look equally heavy. Blue is a circle.
_CORNERS = {
    Color.RED: ((0.5, 0.04), (1, 0.92), (0, 0.92)),
    Color.YELLOW: ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)),
    Color.GREEN: ((0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9)),
}


def paint_color_shape(painter: QPainter, rect: QRectF, color: Color, ink: str | None = None) -> None:
    """Paint the colour's shape centred in `rect`, in its own colour unless `ink` is given."""
    side = min(rect.width(), rect.height())
    center = rect.center()
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(ink or theme.COLORS[color]))
    if color is Color.BLUE:
        painter.drawEllipse(center, side * 0.45, side * 0.45)
    else:
        painter.drawPolygon([center + QPointF(x - 0.5, y - 0.5) * side for x, y in _CORNERS[color]])
    painter.restore()


@cache
def color_shape_icon(color: Color) -> QIcon:
    """Return the colour's shape as an icon, in enough sizes to be sharp on any screen."""
    icon = QIcon()
    for side in (12, 16, 24, 32, 48, 64):
        pixmap = QPixmap(side, side)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            paint_color_shape(painter, QRectF(side / 8, side / 8, side * 0.75, side * 0.75), color)
        icon.addPixmap(pixmap)
    return icon

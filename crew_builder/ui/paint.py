"""Painting helpers for the window's custom widgets."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from crew_builder.render import theme

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTER = Qt.AlignmentFlag.AlignCenter
_ONE_LINE = int(Qt.TextFlag.TextSingleLine)


def paint_text(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: int = 13,
    color: str = theme.TEXT,
    *,
    bold: bool = False,
    align: Qt.AlignmentFlag = LEFT,
) -> float:
    """Paint one line of text, shortened to fit the rectangle. Return its width."""
    painter.setFont(theme.font(size, bold))
    painter.setPen(QColor(color))
    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(rect.width()))
    return painter.drawText(rect, int(align) | _ONE_LINE, text).width()


def paint_box(painter: QPainter, rect: QRectF, fill: str = "", outline: str = "", radius: float = 6) -> None:
    """Paint a rounded box. An empty colour leaves out the fill or the outline."""
    painter.setPen(QPen(QColor(outline), 1) if outline else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)


def centered_square(left: float, within: QRectF, side: float) -> QRectF:
    """Return a square that starts at `left` and is centred vertically in `within`."""
    return QRectF(left, within.center().y() - side / 2, side, side)


def smooth_painter(surface: QWidget | QPixmap) -> QPainter:
    """Return an antialiased painter, for use in a `with` block."""
    painter = QPainter(surface)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


class PaintedWidget(QWidget):
    """A widget that draws itself in `paint`, with an antialiased painter."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self.paint(painter, QRectF(self.rect()))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError


class CachedFigure(PaintedWidget):
    """A figure in a box. It is slow to draw, so it is copied from a picture until it changes."""

    def __init__(self) -> None:
        super().__init__()
        self._picture = QPixmap()
        self._pictured: object = None

    def appearance(self) -> object:
        """Return all that `paint` depends on, besides the size."""
        return None

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatio()
        if (wanted := (self.appearance(), self.size(), ratio)) != self._pictured:
            self._pictured, self._picture = wanted, QPixmap(self.size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(QColor(theme.SURFACE))
            with smooth_painter(self._picture) as painter:
                self.paint(painter, QRectF(self.rect()))
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)

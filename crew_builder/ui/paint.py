"""Strokes that the window's hand-painted widgets share."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from crew_builder.render import theme

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTER = Qt.AlignmentFlag.AlignCenter
_ONE_LINE = int(Qt.TextFlag.TextSingleLine)


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: int = 13,
    color: str = theme.TEXT,
    *,
    bold: bool = False,
    align: Qt.AlignmentFlag = LEFT,
) -> float:
    """One line, shortened to fit. Returns its width."""
    painter.setFont(theme.font(size, bold))
    painter.setPen(QColor(color))
    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(rect.width()))
    return painter.drawText(rect, int(align) | _ONE_LINE, text).width()


def plate(painter: QPainter, rect: QRectF, fill: str = "", line: str = "", radius: float = 6) -> None:
    painter.setPen(QPen(QColor(line), 1) if line else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)


def square(left: float, within: QRectF, side: float) -> QRectF:
    """A square at `left`, centred on the height of `within`."""
    return QRectF(left, within.center().y() - side / 2, side, side)


def smooth(surface: QWidget | QPixmap) -> QPainter:
    painter = QPainter(surface)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


class Canvas(QWidget):
    """A widget that only paints."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth(self) as painter:
            self.paint(painter, QRectF(self.rect()))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError

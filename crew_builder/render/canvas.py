"""The drawing surface for faces and documents: a QPainter with short ways to draw shapes and text."""

from collections.abc import Callable, Hashable
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPixmap

from crew_builder.render.fonts import face_font, width_in_ems
from crew_builder.render.palette import Palette, qcolor
from crew_builder.render.pixmap_cache import MEGABYTE, PixmapCache

_CAPITAL_HEIGHT = 0.73  # as a share of the font size
_NO_PEN = QPen(Qt.PenStyle.NoPen)

_part_cache = PixmapCache(8 * MEGABYTE)


def transparent_pixmap(width: float, height: float, pixel_ratio: float) -> QPixmap:
    """Return a transparent pixmap for a screen that has `pixel_ratio` device pixels to each pixel."""
    pixmap = QPixmap(max(1, ceil(width * pixel_ratio)), max(1, ceil(height * pixel_ratio)))
    pixmap.setDevicePixelRatio(pixel_ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


class Canvas:
    """A painter, together with the palette to paint in.

    Give the screen's `pixel_ratio` when painting a pixmap, so that `paint_part` can reuse its work.
    Without one, everything is drawn as vectors, which stay sharp in a PDF or a scaled painter.
    """

    def __init__(self, painter: QPainter, palette: Palette, pixel_ratio: float | None = None) -> None:
        self.painter = painter
        self.palette = palette
        self._pixel_ratio = pixel_ratio
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def paint_part(
        self, paint: Callable[..., None], x: float, y: float, width: float, height: float, *details: Hashable
    ) -> None:
        """Paint a part that many faces share, such as a cost badge, with its top left corner at x, y.

        The work is done by `paint(canvas, width, height, *details)`, which draws from 0, 0. With a pixel
        ratio its result is cached as a pixmap, so it must depend only on its arguments and the palette.
        """
        painter, ratio = self.painter, self._pixel_ratio
        if ratio is None:
            painter.translate(x, y)
            paint(self, width, height, *details)
            painter.translate(-x, -y)
            return
        key = (paint, width, height, details, ratio, self.palette)
        pixmap = _part_cache.get(key)
        if pixmap is None:
            pixmap = transparent_pixmap(width, height, ratio)
            with QPainter(pixmap) as part_painter:
                paint(Canvas(part_painter, self.palette), width, height, *details)
            _part_cache.add(key, pixmap)
        nearest_device_pixel = QPointF(round(x * ratio) / ratio, round(y * ratio) / ratio)
        painter.drawPixmap(nearest_device_pixel, pixmap)

    def set_fill(self, ink: str) -> None:
        """Make the next shapes solid, with no outline."""
        self.painter.setPen(_NO_PEN)
        self.painter.setBrush(qcolor(ink))

    def set_outline(self, ink: str, thickness: float) -> None:
        """Make the next shapes hollow outlines, and set the pen for lines."""
        self.painter.setPen(QPen(qcolor(ink), thickness))
        self.painter.setBrush(Qt.BrushStyle.NoBrush)

    def set_text_style(self, ink: str, size: int, bold: bool = False) -> None:
        """Set the colour and font that `draw_text` uses. `size` is in pixels."""
        self.painter.setPen(qcolor(ink))
        self.painter.setFont(face_font(size, bold))

    def fill_rounded_rect(self, rect: QRectF, radius: float, ink: str) -> None:
        self.set_fill(ink)
        self.painter.drawRoundedRect(rect, radius, radius)

    def draw_text(self, left: float, baseline: float, text: str) -> None:
        """Draw one line of text in the style last given to `set_text_style`."""
        self.painter.drawText(QPointF(left, baseline), text)

    def draw_label(self, center_x: float, center_y: float, text: str, ink: str, size: int) -> None:
        """Draw bold text centred on a point. The centring is exact for capitals and digits."""
        self.set_text_style(ink, size, bold=True)
        left = center_x - width_in_ems(text, bold=True) * size / 2
        self.draw_text(left, round(center_y + size * _CAPITAL_HEIGHT / 2), text)

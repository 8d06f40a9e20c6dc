"""What faces are drawn with: measured type, plain shapes, and parts kept as pixmaps."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import lru_cache
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPen, QPixmap

from crew_builder.render import theme
from crew_builder.render.palette import Palette, qcolor

_MEASURED_AT = 100
_CAP_HEIGHT = 0.73
_NO_PEN = QPen(Qt.PenStyle.NoPen)


@lru_cache(maxsize=256)
def _font(size: int, bold: bool) -> QFont:
    font = QFont(theme.font(size))
    font.setWeight(QFont.Weight.Bold if bold else QFont.Weight.Normal)
    # Unhinted widths grow in step with the size, so one measurement serves every size and device.
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    font.setStyleStrategy(QFont.StyleStrategy.PreferNoShaping | QFont.StyleStrategy.NoSubpixelAntialias)
    return font


@lru_cache(maxsize=2)
def _metrics(bold: bool) -> QFontMetricsF:
    return QFontMetricsF(_font(_MEASURED_AT, bold))


@lru_cache(maxsize=8192)
def ems(text: str, bold: bool = False) -> float:
    """The width of `text` at a size of one pixel."""
    return _metrics(bold).horizontalAdvance(text) / _MEASURED_AT


def elide(text: str, size: int, width: float, bold: bool = False) -> str:
    if ems(text, bold) * size <= width:
        return text
    return _metrics(bold).elidedText(text, Qt.TextElideMode.ElideRight, width / size * _MEASURED_AT)


class PixmapCache:
    """Drops the pixmaps that were used longest ago once they pass `limit` bytes."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._held = 0
        self._pixmaps: OrderedDict[Hashable, QPixmap] = OrderedDict()

    def find(self, key: Hashable) -> QPixmap | None:
        pixmap = self._pixmaps.get(key)
        if pixmap is not None:
            self._pixmaps.move_to_end(key)
        return pixmap

    def keep(self, key: Hashable, pixmap: QPixmap) -> None:
        self._pixmaps[key] = pixmap
        self._held += 4 * pixmap.width() * pixmap.height()
        while self._held > self._limit:
            _, oldest = self._pixmaps.popitem(last=False)
            self._held -= 4 * oldest.width() * oldest.height()


def clear_pixmap(width: float, height: float, ratio: float) -> QPixmap:
    pixmap = QPixmap(max(1, ceil(width * ratio)), max(1, ceil(height * ratio)))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


_stamps = PixmapCache(8 << 20)


class Canvas:
    """A painter and a palette. With a pixel `ratio`, stamps are reused; without, all stays vector."""

    def __init__(self, painter: QPainter, palette: Palette, ratio: float | None = None) -> None:
        self.painter = painter
        self.palette = palette
        self._ratio = ratio
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def stamp(
        self, draw: Callable[..., None], x: float, y: float, width: float, height: float, *details: Hashable
    ) -> None:
        """A part that many faces share: `draw(canvas, width, height, *details)`, moved to x, y."""
        painter, ratio = self.painter, self._ratio
        if ratio is None:
            painter.translate(x, y)
            draw(self, width, height, *details)
            painter.translate(-x, -y)
            return
        key = (draw, width, height, details, ratio, self.palette)
        pixmap = _stamps.find(key)
        if pixmap is None:
            pixmap = clear_pixmap(width, height, ratio)
            with QPainter(pixmap) as own:
                draw(Canvas(own, self.palette), width, height, *details)
            _stamps.keep(key, pixmap)
        painter.drawPixmap(QPointF(round(x * ratio) / ratio, round(y * ratio) / ratio), pixmap)

    def fill_with(self, ink: str) -> None:
        self.painter.setPen(_NO_PEN)
        self.painter.setBrush(qcolor(ink))

    def stroke_with(self, ink: str, weight: float) -> None:
        self.painter.setPen(QPen(qcolor(ink), weight))
        self.painter.setBrush(Qt.BrushStyle.NoBrush)

    def write_with(self, ink: str, size: int, bold: bool = False) -> None:
        self.painter.setPen(qcolor(ink))
        self.painter.setFont(_font(size, bold))

    def plate(self, width: float, height: float, radius: float, ink: str) -> None:
        self.fill_with(ink)
        self.painter.drawRoundedRect(QRectF(0, 0, width, height), radius, radius)

    def write(self, x: float, baseline: float, text: str) -> None:
        self.painter.drawText(QPointF(x, baseline), text)

    def label(self, x: float, y: float, text: str, ink: str, size: int) -> None:
        """Bold capitals or digits, centred on x, y."""
        self.write_with(ink, size, True)
        self.write(x - ems(text, True) * size / 2, round(y + size * _CAP_HEIGHT / 2), text)

"""The parts that many faces share. Each is drawn from its own corner, for `Canvas.stamp`."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPen

from crew_builder.cards.card import Color
from crew_builder.render.canvas import Canvas, ems
from crew_builder.render.color_shapes import paint_mark
from crew_builder.render.face_layout import Scale
from crew_builder.render.palette import Palette, mix, qcolor
from crew_builder.render.typeset import pill_size


def paper(palette: Palette, color: Color, legend: bool) -> str:
    return mix(palette.shade, palette.dusks[color], 0.14) if legend else palette.paper


def rim(scale: Scale, legend: bool) -> int:
    return scale.edge * 2 + 1 if legend else scale.edge


def frame(canvas: Canvas, width: float, height: float, scale: Scale, color: Color, legend: bool) -> None:
    """The border, the sky behind the picture, and the paper."""
    palette, painter = canvas.palette, canvas.painter
    ink, edge = palette.colors[color], rim(scale, legend)
    canvas.plate(width, height, scale.radius, ink if legend else mix(palette.paper, ink, 0.7))
    sky = QLinearGradient(0, 0, 0, height)
    for place, share in ((0, 0.12), (scale.picture, 0.5 if legend else 0.62)):
        sky.setColorAt(place, qcolor(mix(palette.shade, palette.dusks[color], share)))
    sky.setColorAt(scale.picture + 0.01, qcolor(paper(palette, color, legend)))
    painter.setBrush(sky)
    radius = max(0, scale.radius - edge)
    painter.drawRoundedRect(QRectF(edge, edge, width - 2 * edge, height - 2 * edge), radius, radius)


def dashed_border(canvas: Canvas, width: float, height: float, scale: Scale) -> None:
    half = scale.edge / 2
    canvas.painter.setPen(QPen(qcolor(canvas.palette.warning), scale.edge, Qt.PenStyle.DashLine))
    canvas.painter.setBrush(Qt.BrushStyle.NoBrush)
    outline = QRectF(half, half, width - scale.edge, height - scale.edge)
    canvas.painter.drawRoundedRect(outline, scale.radius, scale.radius)


def cost(canvas: Canvas, width: float, height: float, amount: int, ink: str) -> None:
    text = str(amount)
    canvas.plate(width, height, height * 0.24, ink)
    size = int(min(height * 0.68, width * 0.85 / ems(text, True)))
    canvas.label(width / 2, height / 2, text, canvas.palette.shade, size)


def tag_size(height: float) -> int:
    return round(height * 0.6)


def tag_width(text: str, height: float) -> int:
    return round(ems(text, True) * tag_size(height) + height * 0.5)


def sell_tag(canvas: Canvas, width: float, height: float) -> None:
    canvas.plate(width, height, height * 0.26, canvas.palette.shade)
    canvas.label(width / 2, height / 2, "€$", canvas.palette.text, tag_size(height))


def ram_width(text: str, height: float) -> int:
    return tag_width(text, height) + round(height * 0.7)


def ram(canvas: Canvas, width: float, height: float, text: str, color: Color, given: bool) -> None:
    """RAM that a Legend gives is solid; RAM that a card needs is dark."""
    ground, ink = canvas.palette.shade, canvas.palette.colors[color]
    if given:
        ground, ink = ink, ground
    canvas.plate(width, height, height * 0.26, ground)
    paint_mark(canvas.painter, QRectF(height * 0.24, 0, height * 0.54, height), color, ink)
    canvas.label((width + height * 0.7) / 2, height / 2, text, ink, tag_size(height))


def pill(canvas: Canvas, width: float, height: float, token: str, size: int, ink: str) -> None:
    palette = canvas.palette
    canvas.plate(width, height, height * 0.25, mix(palette.paper, ink, 0.3))
    canvas.label(width / 2, height / 2, token, mix(ink, palette.text, 0.75), pill_size(size))


def power(canvas: Canvas, width: float, height: float, text: str) -> None:
    canvas.label(width / 2, height / 2, text, canvas.palette.text, round(height))


def band(canvas: Canvas, width: float, height: float, text: str, ink: str) -> None:
    canvas.plate(width, height, 0, ink)
    size = max(1, int(min(height * 0.62, width * 0.92 / ems(text, True))))
    canvas.label(width / 2, height / 2, text, canvas.palette.shade, size)


def back(canvas: Canvas, width: float, height: float, scale: Scale) -> None:
    palette, painter = canvas.palette, canvas.painter
    canvas.plate(width, height, scale.radius, mix(palette.shade, palette.back, 0.4))
    inside = QRectF(0, 0, width, height).adjusted(scale.edge, scale.edge, -scale.edge, -scale.edge)
    canvas.fill_with(mix(palette.shade, palette.back, 0.06))
    painter.drawRoundedRect(inside, scale.radius - scale.edge, scale.radius - scale.edge)
    inside.adjust(scale.inset, scale.inset, -scale.inset, -scale.inset)
    canvas.stroke_with(mix(palette.shade, palette.back, 0.25), scale.edge)
    painter.drawRect(inside)
    painter.save()
    painter.setClipRect(inside, Qt.ClipOperation.IntersectClip)
    painter.translate(inside.center())
    for ring in range(8):
        reach = width * (0.3 + 0.1 * ring)
        canvas.stroke_with(mix(palette.shade, palette.back, 0.14 + 0.7 / (1 + ring) ** 1.5), scale.edge)
        painter.drawPolygon([QPointF(x * reach, y * reach) for x, y in _COMPASS])
    side = width * 0.11
    for color, (x, y) in zip(Color, _COMPASS, strict=True):
        place = QRectF((x * 1.1 - 0.5) * side, (y * 1.1 - 0.5) * side, side, side)
        paint_mark(painter, place, color, palette.colors[color])
    painter.restore()


_COMPASS = ((0, -1), (1, 0), (0, 1), (-1, 0))

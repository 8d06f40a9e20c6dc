"""The look of the parts that many faces share: the frame, badges, pills, warning bands and the back.

Each `paint_` function fills a box of `width` by `height` whose top left corner is at 0, 0. Call it
through `Canvas.paint_part`, which moves it into place and caches it. `face_painter` chooses the boxes.
"""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPen

from crew_builder.cards.card import Color
from crew_builder.render.canvas import Canvas
from crew_builder.render.color_shapes import paint_color_shape
from crew_builder.render.face_layout import FaceSizes
from crew_builder.render.fonts import width_in_ems
from crew_builder.render.palette import Palette, mix, qcolor
from crew_builder.render.text_layout import pill_font_size

_SELL_TAG_TEXT = "€$"
# As shares of the height of the RAM badge or the Sell Tag:
_BADGE_RADIUS = 0.26
_ROOM_FOR_COLOR_SHAPE = 0.7

_UP_RIGHT_DOWN_LEFT = ((0, -1), (1, 0), (0, 1), (-1, 0))


def paper_ink(palette: Palette, color: Color, is_legend: bool) -> str:
    """Return the colour behind a card's text. A Legend's is tinted with its own colour."""
    return mix(palette.shade, palette.sky_colors[color], 0.14) if is_legend else palette.paper


def border_width(sizes: FaceSizes, is_legend: bool) -> int:
    """Return the width of a card's border. A Legend's is thicker."""
    return sizes.border * 2 + 1 if is_legend else sizes.border


def paint_frame(
    canvas: Canvas, width: float, height: float, sizes: FaceSizes, color: Color, is_legend: bool
) -> None:
    """Paint an empty face: the border, the sky behind the picture, and the paper below it."""
    palette = canvas.palette
    border_ink = palette.colors[color] if is_legend else mix(palette.paper, palette.colors[color], 0.7)
    canvas.fill_rounded_rect(QRectF(0, 0, width, height), sizes.corner_radius, border_ink)

    # One gradient covers the inside: the sky gains colour down to the horizon, and then turns to paper.
    sky_ink, horizon = palette.sky_colors[color], sizes.max_picture_share
    gradient = QLinearGradient(0, 0, 0, height)
    gradient.setColorAt(0, qcolor(mix(palette.shade, sky_ink, 0.12)))
    gradient.setColorAt(horizon, qcolor(mix(palette.shade, sky_ink, 0.5 if is_legend else 0.62)))
    gradient.setColorAt(horizon + 0.01, qcolor(paper_ink(palette, color, is_legend)))
    border = border_width(sizes, is_legend)
    inside = QRectF(border, border, width - 2 * border, height - 2 * border)
    radius = max(0, sizes.corner_radius - border)
    canvas.painter.setBrush(gradient)
    canvas.painter.drawRoundedRect(inside, radius, radius)


def paint_dashed_border(canvas: Canvas, width: float, height: float, sizes: FaceSizes) -> None:
    """Paint the border of an unknown card."""
    canvas.painter.setPen(QPen(qcolor(canvas.palette.warning), sizes.border, Qt.PenStyle.DashLine))
    canvas.painter.setBrush(Qt.BrushStyle.NoBrush)
    half_pen = sizes.border / 2
    outline = QRectF(half_pen, half_pen, width - sizes.border, height - sizes.border)
    canvas.painter.drawRoundedRect(outline, sizes.corner_radius, sizes.corner_radius)


def paint_cost_badge(canvas: Canvas, width: float, height: float, cost: int, ink: str) -> None:
    """Paint the cost on a rounded square of `ink`. A long number shrinks to fit."""
    text = str(cost)
    canvas.fill_rounded_rect(QRectF(0, 0, width, height), height * 0.24, ink)
    font_size = int(min(height * 0.68, width * 0.85 / width_in_ems(text, bold=True)))
    canvas.draw_label(width / 2, height / 2, text, canvas.palette.shade, font_size)


def _badge_font_size(height: float) -> int:
    return round(height * 0.6)


def _badge_width(text: str, height: float) -> int:
    padding = height * 0.5
    return round(width_in_ems(text, bold=True) * _badge_font_size(height) + padding)


def sell_tag_width(height: float) -> int:
    return _badge_width(_SELL_TAG_TEXT, height)


def paint_sell_tag(canvas: Canvas, width: float, height: float) -> None:
    canvas.fill_rounded_rect(QRectF(0, 0, width, height), height * _BADGE_RADIUS, canvas.palette.shade)
    canvas.draw_label(width / 2, height / 2, _SELL_TAG_TEXT, canvas.palette.text, _badge_font_size(height))


def ram_badge_width(text: str, height: float) -> int:
    return _badge_width(text, height) + round(height * _ROOM_FOR_COLOR_SHAPE)


def paint_ram_badge(
    canvas: Canvas, width: float, height: float, text: str, color: Color, is_legend: bool
) -> None:
    """Paint the colour's shape and the RAM beside it.

    The RAM that a Legend gives is dark on the colour. The RAM that a card needs is coloured on dark.
    """
    if is_legend:
        background, ink = canvas.palette.colors[color], canvas.palette.shade
    else:
        background, ink = canvas.palette.shade, canvas.palette.colors[color]
    canvas.fill_rounded_rect(QRectF(0, 0, width, height), height * _BADGE_RADIUS, background)
    paint_color_shape(canvas.painter, QRectF(height * 0.24, 0, height * 0.54, height), color, ink)
    text_center = (width + height * _ROOM_FOR_COLOR_SHAPE) / 2
    canvas.draw_label(text_center, height / 2, text, ink, _badge_font_size(height))


def paint_pill(canvas: Canvas, width: float, height: float, token: str, rules_size: int, ink: str) -> None:
    """Paint a token of the rules text, such as BLOCKER, on a rounded label tinted with `ink`."""
    palette = canvas.palette
    canvas.fill_rounded_rect(QRectF(0, 0, width, height), height * 0.25, mix(palette.paper, ink, 0.3))
    canvas.draw_label(width / 2, height / 2, token, mix(ink, palette.text, 0.75), pill_font_size(rules_size))


def paint_power(canvas: Canvas, width: float, height: float, text: str) -> None:
    canvas.draw_label(width / 2, height / 2, text, canvas.palette.text, round(height))


def paint_warning_band(canvas: Canvas, width: float, height: float, text: str, ink: str) -> None:
    """Paint a strip of `ink` with a warning on it, such as NOT LEGAL."""
    canvas.fill_rounded_rect(QRectF(0, 0, width, height), 0, ink)
    font_size = max(1, int(min(height * 0.62, width * 0.92 / width_in_ems(text, bold=True))))
    canvas.draw_label(width / 2, height / 2, text, canvas.palette.shade, font_size)


def paint_card_back(canvas: Canvas, width: float, height: float, sizes: FaceSizes) -> None:
    """Paint the back of a card: the four colours' shapes, inside diamonds that fade outwards."""
    palette, painter = canvas.palette, canvas.painter
    border, margin = sizes.border, sizes.badge_margin

    def tint(strength: float) -> str:
        return mix(palette.shade, palette.card_back, strength)

    whole = QRectF(0, 0, width, height)
    inside = whole.adjusted(border, border, -border, -border)
    panel = inside.adjusted(margin, margin, -margin, -margin)
    canvas.fill_rounded_rect(whole, sizes.corner_radius, tint(0.4))
    canvas.fill_rounded_rect(inside, sizes.corner_radius - border, tint(0.06))
    canvas.set_outline(tint(0.25), border)
    painter.drawRect(panel)

    painter.save()
    painter.setClipRect(panel, Qt.ClipOperation.IntersectClip)
    painter.translate(panel.center())
    for diamond in range(8):
        radius = width * (0.3 + 0.1 * diamond)
        canvas.set_outline(tint(0.14 + 0.7 / (1 + diamond) ** 1.5), border)
        painter.drawPolygon([QPointF(x * radius, y * radius) for x, y in _UP_RIGHT_DOWN_LEFT])
    side = width * 0.11
    for color, (x, y) in zip(Color, _UP_RIGHT_DOWN_LEFT, strict=True):
        box = QRectF((x * 1.1 - 0.5) * side, (y * 1.1 - 0.5) * side, side, side)
        paint_color_shape(painter, box, color, palette.colors[color])
    painter.restore()

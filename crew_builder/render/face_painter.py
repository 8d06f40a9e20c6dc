"""Puts a face together: which parts a card gets, and where each one goes.

Positions are measured from the face's top left corner, which the caller has moved to 0, 0.
"""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QImage, QTransform

from crew_builder.cards.card import Card, CardType, DeckCard, UnknownCard
from crew_builder.render import face_parts as parts
from crew_builder.render.canvas import Canvas
from crew_builder.render.face_layout import FaceLayout, FaceSizes, lay_out_face, sizes_for
from crew_builder.render.fonts import width_in_ems
from crew_builder.render.motifs import paint_motif
from crew_builder.render.palette import mix, qcolor
from crew_builder.render.text_layout import FittedText, RulesLayout, fit_text, pill_width, rules_line_height

SMALLEST_FACE = 16  # a face that is narrower or shorter than this is left blank


def compose_face(
    canvas: Canvas, width: float, height: float, card: DeckCard, art: QImage | None = None
) -> None:
    """Paint a card's face from its parts. `art`, cropped for `art_area`, takes the place of the motif."""
    if min(width, height) < SMALLEST_FACE:
        return
    sizes = sizes_for(width)
    if isinstance(card, UnknownCard):
        _paint_unknown_card(canvas, width, height, sizes, card)
        return
    layout = lay_out_face(card, width, height, sizes)
    canvas.paint_part(parts.paint_frame, 0, 0, width, height, sizes, card.color, card.is_legend)
    _paint_picture(canvas, width, height, sizes, layout, card, art)
    if layout.band_height:
        border = parts.border_width(sizes, card.is_legend)
        _paint_not_legal(canvas, border, layout.picture_bottom, width - 2 * border, layout.band_height)
    _paint_cost_and_ram(canvas, width, sizes, card, over_art=art is not None)
    if card.sell_tag:
        _paint_sell_tag(canvas, sizes, layout, card, over_art=art is not None)
    _paint_title(canvas, width, sizes, layout, card)
    if layout.rules:
        top = layout.picture_bottom + layout.band_height + layout.title_height
        _paint_rules(canvas, sizes.text_margin, top, layout.rules, canvas.palette.colors[card.color])
    _paint_footer(canvas, width, height, sizes, card)


def paint_card_image(canvas: Canvas, rect: QRectF, card: Card, image: QImage) -> None:
    """Paint the downloaded picture of a whole card in `rect`, with a warning if the card is not legal."""
    canvas.painter.drawImage(rect, image)
    if not card.legal:
        top = rect.y() + round(rect.height() * 0.38)
        _paint_not_legal(canvas, rect.x(), top, rect.width(), sizes_for(rect.width()).band_height)


def art_area(width: float, sizes: FaceSizes, layout: FaceLayout, card: Card) -> QRect:
    """Return the part of a face that a downloaded illustration fills."""
    border = parts.border_width(sizes, card.is_legend)
    return QRect(border, border, round(width - 2 * border), layout.picture_bottom - border)


def _paint_picture(
    canvas: Canvas,
    width: float,
    height: float,
    sizes: FaceSizes,
    layout: FaceLayout,
    card: Card,
    art: QImage | None,
) -> None:
    """Paint the downloaded illustration, or the card's motif if there is none."""
    border = parts.border_width(sizes, card.is_legend)
    inner_width = width - 2 * border
    if art:
        _paint_art(canvas, art_area(width, sizes, layout, card), max(0, sizes.corner_radius - border), art)
    else:
        top = border if card.is_legend else round(sizes.corner_radius * 0.5)
        paint_motif(canvas, QRect(border, top, round(inner_width), layout.picture_bottom - top), card)
    # The frame has enough sky for the tallest picture. Cover what this one leaves over with paper.
    sky_bottom = round(height * (sizes.max_picture_share + 0.02))
    spare_sky = QRectF(border, layout.picture_bottom, inner_width, max(0, sky_bottom - layout.picture_bottom))
    canvas.painter.fillRect(spare_sky, qcolor(parts.paper_ink(canvas.palette, card.color, card.is_legend)))


def _paint_art(canvas: Canvas, area: QRect, radius: float, art: QImage) -> None:
    """Fill `area` with `art`, rounding its top two corners."""
    # The art is used as a brush, because clipping to a rounded shape would leave the corners jagged.
    painter, brush = canvas.painter, QBrush(art)
    x_scale, y_scale = area.width() / art.width(), area.height() / art.height()
    brush.setTransform(QTransform(x_scale, 0, 0, y_scale, area.x(), area.y()))
    painter.save()
    painter.setClipRect(area)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(brush)
    # The shape runs on below the area, so that its bottom corners are cut off square.
    painter.drawRoundedRect(QRectF(area).adjusted(0, 0, 0, radius), radius, radius)
    painter.restore()


def _paint_not_legal(canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
    canvas.paint_part(parts.paint_warning_band, x, y, width, height, "NOT LEGAL", canvas.palette.text)


def _paint_cost_and_ram(
    canvas: Canvas, width: float, sizes: FaceSizes, card: Card, *, over_art: bool
) -> None:
    """Paint the cost in the top left corner and the RAM in the top right."""
    margin = sizes.badge_margin
    if card.cost is not None:
        side, ink = sizes.cost_badge, canvas.palette.colors[card.color]
        canvas.paint_part(parts.paint_cost_badge, margin, margin, side, side, card.cost, ink)
    if card.ram is None:
        text = "?"
    elif card.is_legend:
        text = f"+{card.ram}"
    else:
        text = str(card.ram)
    if not sizes.is_small and not over_art:  # over art, a longer badge would cover a character's head
        text += " RAM"
    badge_width = parts.ram_badge_width(text, sizes.badge_height)
    left = width - margin - badge_width
    canvas.paint_part(
        parts.paint_ram_badge, left, margin, badge_width, sizes.badge_height, text, card.color, card.is_legend
    )


def _paint_sell_tag(
    canvas: Canvas, sizes: FaceSizes, layout: FaceLayout, card: Card, *, over_art: bool
) -> None:
    """Paint the Sell Tag beside the cost.

    Over art it goes under the cost if there is room, to keep clear of a character's head.
    """
    x = y = sizes.badge_margin
    height = sizes.badge_height
    if card.cost is not None:
        gap = max(1, sizes.badge_margin // 2)
        past_cost = sizes.badge_margin + sizes.cost_badge + gap
        if over_art and past_cost + height <= layout.picture_bottom:
            y = past_cost
        else:
            x = past_cost
    canvas.paint_part(parts.paint_sell_tag, x, y, parts.sell_tag_width(height), height)


def _paint_title(canvas: Canvas, width: float, sizes: FaceSizes, layout: FaceLayout, card: Card) -> None:
    """Paint the name and subtitle: on a banner of the card's colour for a Legend, else under a line of it."""
    palette, margin = canvas.palette, sizes.text_margin
    card_ink = palette.colors[card.color]
    top = layout.picture_bottom + layout.band_height
    if card.is_legend:
        banner_height = layout.title_height - margin // 2
        name_top = top + round(margin * 0.4)
        name_ink = subtitle_ink = palette.shade
    else:
        banner_height = sizes.border
        name_top = top + round(margin * 0.6)
        name_ink, subtitle_ink = palette.text, mix(card_ink, palette.text, 0.15)
    banner = QRectF(sizes.border, top, width - 2 * sizes.border, banner_height)
    canvas.painter.fillRect(banner, qcolor(card_ink))
    _paint_text(canvas, margin, name_top, layout.name, name_ink, bold=True)
    _paint_text(canvas, margin, name_top + layout.name.height, layout.subtitle, subtitle_ink)


def _paint_text(
    canvas: Canvas, left: float, top: float, text: FittedText, ink: str, bold: bool = False
) -> None:
    if not text.lines:
        return
    canvas.set_text_style(ink, text.size, bold)
    first_baseline = round(top + text.size * 0.95)
    line_height = text.height // len(text.lines)
    for index, line in enumerate(text.lines):
        canvas.draw_text(left, first_baseline + index * line_height, line)


def _paint_rules(canvas: Canvas, left: float, top: float, rules: RulesLayout, pill_ink: str) -> None:
    size = rules.size
    canvas.set_text_style(canvas.palette.rules_text, size)
    for run in rules.plain_runs:
        canvas.draw_text(left + run.x, top + run.y + size, run.text)
    for pill in rules.pills:
        x, y = left + pill.x, top + pill.y + 1
        width, height = pill_width(pill.text, size), rules_line_height(size) - 1
        canvas.paint_part(parts.paint_pill, x, y, width, height, pill.text, size, pill_ink)


def _paint_footer(canvas: Canvas, width: float, height: float, sizes: FaceSizes, card: Card) -> None:
    """Paint the power on the right, and the card's type above its tags on the left."""
    palette, margin = canvas.palette, sizes.text_margin
    text_width = width - 2 * margin
    bottom = round(height - margin * 0.6)
    if card.power is not None:
        power = f"+{card.power}" if card.type is CardType.GEAR else str(card.power)
        power_height = sizes.power_font
        power_width = round(width_in_ems(power, bold=True) * power_height) + 2  # a spare pixel on each side
        left = width - margin - power_width + 1
        canvas.paint_part(parts.paint_power, left, bottom - power_height, power_width, power_height, power)
        text_width -= power_width + sizes.badge_margin / 2
    largest, smallest = sizes.footer_font, sizes.footer_font - 2
    tag_list = "" if sizes.is_small else " · ".join(card.tags)
    tags = fit_text(tag_list, largest, smallest, text_width, max_lines=1)
    card_type = fit_text(card.type.upper(), largest, smallest, text_width, max_lines=1, bold=True)
    tags_top = bottom - sizes.border - tags.height
    _paint_text(canvas, margin, tags_top, tags, palette.muted_text)
    _paint_text(canvas, margin, tags_top - card_type.height, card_type, palette.colors[card.color], bold=True)


def _paint_unknown_card(
    canvas: Canvas, width: float, height: float, sizes: FaceSizes, card: UnknownCard
) -> None:
    """Paint a question mark, a warning band, and the name as the player gave it."""
    palette, margin = canvas.palette, sizes.text_margin
    canvas.fill_rounded_rect(QRectF(0, 0, width, height), sizes.corner_radius, palette.paper)
    canvas.paint_part(parts.paint_dashed_border, 0, 0, width, height, sizes)
    band_top = round(height * 0.37)
    canvas.draw_label(width / 2, band_top / 2, "?", palette.warning, round(band_top * 0.6))
    warning = "WHICH CARD?" if card.choices else "UNKNOWN CARD"
    canvas.paint_part(
        parts.paint_warning_band, 0, band_top, width, sizes.band_height, warning, palette.warning
    )
    name_top = band_top + sizes.band_height + sizes.badge_margin
    max_lines = max(1, int((height - name_top - margin) / (sizes.name_font * 1.25)))
    text_width = width - 2 * margin
    name = fit_text(card.full_name, sizes.name_font, sizes.footer_font, text_width, max_lines, bold=True)
    _paint_text(canvas, margin, name_top, name, palette.text, bold=True)

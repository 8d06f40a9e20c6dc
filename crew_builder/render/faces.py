"""The one painter of card faces, for every view and export.

Detail follows the width of the rectangle, taken as screen pixels. On paper, scale the painter so that
a face is about 300 units wide.
"""

from functools import partial

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPixmap, QTransform

from crew_builder.cards.card import Card, CardType, Entry, UnknownCard
from crew_builder.render import face_parts as parts
from crew_builder.render.canvas import Canvas, PixmapCache, clear_pixmap, ems
from crew_builder.render.face_layout import Layout, Scale, lay_out, scale_for
from crew_builder.render.motifs import paint_picture
from crew_builder.render.palette import SCREEN, Palette, mix, qcolor
from crew_builder.render.typeset import Lines, Rules, fit_lines, leading, pill_width

ASPECT = 88 / 63
CACHE_BYTES = 32 << 20
_SMALLEST = 16
_WHOLE_FROM = 200  # narrower, the words on a printed card are too small to read

_faces = PixmapCache(CACHE_BYTES)


def paint_face(painter: QPainter, rect: QRectF, card: Entry, palette: Palette = SCREEN) -> None:
    """All in vectors, with no art. On screen, `face_pixmap` is faster."""
    painter.save()
    painter.translate(rect.topLeft())
    _paint(Canvas(painter, palette), rect.width(), rect.height(), card)
    painter.restore()


def paint_printed_face(painter: QPainter, rect: QRectF, card: Entry) -> None:
    """The whole printed card where there is art, waiting for it to be read."""
    if isinstance(card, Card) and card.art:
        from crew_builder.render.art import cut_of, read_art

        if art := read_art(cut_of(card, rect.width(), rect.height(), whole=True)):
            _paint_whole(Canvas(painter, SCREEN), rect, card, art)
            return
    paint_face(painter, rect, card)


def paint_back(painter: QPainter, rect: QRectF, palette: Palette = SCREEN) -> None:
    painter.save()
    Canvas(painter, palette).stamp(
        parts.back, rect.x(), rect.y(), rect.width(), rect.height(), scale_for(rect.width())
    )
    painter.restore()


def face_pixmap(card: Entry, width: int, height: int, ratio: float) -> QPixmap:
    """Never waits for art: the painted face stands in, and windows repaint when the art is ready."""
    if isinstance(card, Card) and card.art and (pixmap := _with_art(card, width, height, ratio)):
        return pixmap
    # Cards hash by identity, so new card data repaints even under an old id.
    key = (card, width, height, ratio)
    pixmap = _faces.find(key)
    if pixmap is None:
        pixmap = _new_pixmap(*key)
        _faces.keep(key, pixmap)
    return pixmap


def _with_art(card: Card, width: int, height: int, ratio: float) -> QPixmap | None:
    from crew_builder.render.art import cut_of, gallery

    key = (card, width, height, ratio)
    pixmap = gallery().faces.find(key)
    if pixmap is None and min(width, height) >= _SMALLEST:
        if whole := _takes_whole_card(width, height):
            area = QRect(0, 0, width, height)
        else:
            scale = scale_for(width)
            area = _window(width, scale, lay_out(card, width, height, scale), card)
        cut = cut_of(card, area.width() * ratio, area.height() * ratio, whole)
        gallery().order(key, cut, partial(_new_pixmap, *key))
    return pixmap


def _takes_whole_card(width: int, height: int) -> bool:
    return width >= _WHOLE_FROM and abs(height / width - ASPECT) < 0.03


def _new_pixmap(card: Entry, width: int, height: int, ratio: float, art: QImage | None = None) -> QPixmap:
    pixmap = clear_pixmap(width, height, ratio)
    with QPainter(pixmap) as painter:
        canvas = Canvas(painter, SCREEN, ratio)
        if art and isinstance(card, Card) and _takes_whole_card(width, height):
            _paint_whole(canvas, QRectF(0, 0, width, height), card, art)
        else:
            _paint(canvas, width, height, card, art)
    return pixmap


def _paint_whole(canvas: Canvas, rect: QRectF, card: Card, art: QImage) -> None:
    canvas.painter.drawImage(rect, art)
    if not card.legal:
        top, high = rect.y() + round(rect.height() * 0.38), round(scale_for(rect.width()).note * 1.7)
        canvas.stamp(parts.band, rect.x(), top, rect.width(), high, "NOT LEGAL", canvas.palette.text)


def _window(width: float, scale: Scale, layout: Layout, card: Card) -> QRect:
    edge = parts.rim(scale, card.is_legend)
    return QRect(edge, edge, round(width - 2 * edge), layout.picture - edge)


def _paint_scene(canvas: Canvas, window: QRect, radius: float, art: QImage) -> None:
    """As a brush, since a clip would leave the two round corners jagged."""
    painter, brush = canvas.painter, QBrush(art)
    across, down = window.width() / art.width(), window.height() / art.height()
    brush.setTransform(QTransform(across, 0, 0, down, window.x(), window.y()))
    painter.save()
    painter.setClipRect(window)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(brush)
    painter.drawRoundedRect(QRectF(window).adjusted(0, 0, 0, radius), radius, radius)
    painter.restore()


def _paint(canvas: Canvas, width: float, height: float, card: Entry, art: QImage | None = None) -> None:
    if min(width, height) < _SMALLEST:
        return
    scale = scale_for(width)
    if isinstance(card, UnknownCard):
        _paint_unknown(canvas, width, height, scale, card)
        return
    palette = canvas.palette
    ink, edge = palette.colors[card.color], parts.rim(scale, card.is_legend)
    layout = lay_out(card, width, height, scale)
    inner, sky = width - 2 * edge, edge if card.is_legend else round(scale.radius * 0.5)
    canvas.stamp(parts.frame, 0, 0, width, height, scale, card.color, card.is_legend)
    if art:
        _paint_scene(canvas, _window(width, scale, layout, card), max(0, scale.radius - edge), art)
    else:
        paint_picture(canvas, QRect(edge, sky, round(inner), layout.picture - sky), card)
    canvas.painter.fillRect(
        QRectF(edge, layout.picture, inner, max(0, round(height * (scale.picture + 0.02)) - layout.picture)),
        qcolor(parts.paper(palette, card.color, card.is_legend)),
    )
    if layout.band:
        canvas.stamp(parts.band, edge, layout.picture, inner, layout.band, "NOT LEGAL", palette.text)
    _paint_badges(canvas, width, scale, card, over_art=art is not None)
    if card.sell_tag:
        _paint_sell_tag(canvas, scale, layout, card, over_art=art is not None)
    _paint_title(canvas, width, scale, layout, card)
    if layout.rules:
        _paint_rules(canvas, scale.margin, layout.picture + layout.band + layout.title, layout.rules, ink)
    _paint_footer(canvas, width, height, scale, card)


def _paint_badges(canvas: Canvas, width: float, scale: Scale, card: Card, *, over_art: bool) -> None:
    x = y = scale.inset
    high = _tag_height(scale)
    if card.cost is not None:
        canvas.stamp(parts.cost, x, y, scale.badge, scale.badge, card.cost, canvas.palette.colors[card.color])
    text = "?" if card.ram is None else f"+{card.ram}" if card.is_legend else str(card.ram)
    if not scale.small and not over_art:  # with the word, the badge would reach a head
        text += " RAM"
    wide = parts.ram_width(text, high)
    canvas.stamp(parts.ram, width - scale.inset - wide, y, wide, high, text, card.color, card.is_legend)


def _tag_height(scale: Scale) -> int:
    return round(scale.badge * 0.66)


def _paint_sell_tag(canvas: Canvas, scale: Scale, layout: Layout, card: Card, *, over_art: bool) -> None:
    """Beside the cost. Over art, which has a head in the middle, it goes under the cost if there is room."""
    x = y = scale.inset
    high = _tag_height(scale)
    if card.cost is not None:
        past_cost = scale.inset + scale.badge + max(1, scale.inset // 2)
        if over_art and past_cost + high <= layout.picture:
            y = past_cost
        else:
            x = past_cost
    canvas.stamp(parts.sell_tag, x, y, parts.tag_width("€$", high), high)


def _paint_title(canvas: Canvas, width: float, scale: Scale, layout: Layout, card: Card) -> None:
    palette = canvas.palette
    ink, top = palette.colors[card.color], layout.picture + layout.band
    if card.is_legend:
        banner = QRectF(scale.edge, top, width - 2 * scale.edge, layout.title - scale.margin // 2)
        name_ink = subtitle_ink = palette.shade
    else:
        banner = QRectF(scale.edge, top, width - 2 * scale.edge, scale.edge)
        name_ink, subtitle_ink = palette.text, mix(ink, palette.text, 0.15)
    canvas.painter.fillRect(banner, qcolor(ink))
    top += round(scale.margin * (0.4 if card.is_legend else 0.6))
    _paint_lines(canvas, scale.margin, top, layout.name, name_ink, bold=True)
    _paint_lines(canvas, scale.margin, top + layout.name.height, layout.subtitle, subtitle_ink)


def _paint_lines(canvas: Canvas, x: float, top: float, lines: Lines, ink: str, bold: bool = False) -> None:
    if lines.texts:
        canvas.write_with(ink, lines.size, bold)
    for index, text in enumerate(lines.texts):
        canvas.write(x, round(top + lines.size * 0.95) + index * lines.height // len(lines.texts), text)


def _paint_rules(canvas: Canvas, x: float, top: float, rules: Rules, ink: str) -> None:
    size = rules.size
    canvas.write_with(canvas.palette.soft, size)
    for run in rules.words:
        canvas.write(x + run.x, top + run.y + size, run.text)
    for run in rules.pills:
        wide = pill_width(run.text, size)
        canvas.stamp(parts.pill, x + run.x, top + run.y + 1, wide, leading(size) - 1, run.text, size, ink)


def _paint_footer(canvas: Canvas, width: float, height: float, scale: Scale, card: Card) -> None:
    palette = canvas.palette
    room, bottom = width - 2 * scale.margin, round(height - scale.margin * 0.6)
    if card.power is not None:
        text = f"+{card.power}" if card.type is CardType.GEAR else str(card.power)
        high = scale.power
        wide = round(ems(text, True) * high) + 2
        canvas.stamp(parts.power, width - scale.margin - wide + 1, bottom - high, wide, high, text)
        room -= wide + scale.inset / 2
    tags = fit_lines("" if scale.small else " · ".join(card.tags), scale.note, scale.note - 2, room, 1)
    kind = fit_lines(card.type.upper(), scale.note, scale.note - 2, room, 1, bold=True)
    bottom -= scale.edge + tags.height
    _paint_lines(canvas, scale.margin, bottom, tags, palette.muted)
    _paint_lines(canvas, scale.margin, bottom - kind.height, kind, palette.colors[card.color], bold=True)


def _paint_unknown(canvas: Canvas, width: float, height: float, scale: Scale, card: UnknownCard) -> None:
    palette = canvas.palette
    canvas.plate(width, height, scale.radius, palette.paper)
    canvas.stamp(parts.dashed_border, 0, 0, width, height, scale)
    top, high = round(height * 0.37), round(scale.note * 1.7)
    canvas.label(width / 2, top / 2, "?", palette.warning, round(top * 0.6))
    flag = "WHICH CARD?" if card.choices else "UNKNOWN CARD"
    canvas.stamp(parts.band, 0, top, width, high, flag, palette.warning)
    top += high + scale.inset
    most = max(1, int((height - top - scale.margin) / (scale.name * 1.25)))
    name = fit_lines(card.full_name, scale.name, scale.note, width - 2 * scale.margin, most, bold=True)
    _paint_lines(canvas, scale.margin, top, name, palette.text, bold=True)

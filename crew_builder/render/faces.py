"""Card faces and backs, for every view and export.

How much detail a face has follows its width, taken as screen pixels. On paper, scale the painter so
that a face is about 300 units wide.

`art.py` is imported only once a card has a downloaded picture, to keep it out of start-up.
"""

from functools import partial

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QImage, QPainter, QPixmap

from crew_builder.cards.card import Card, DeckCard
from crew_builder.render.canvas import Canvas, transparent_pixmap
from crew_builder.render.face_layout import lay_out_face, sizes_for
from crew_builder.render.face_painter import SMALLEST_FACE, art_area, compose_face, paint_card_image
from crew_builder.render.face_parts import paint_card_back
from crew_builder.render.palette import SCREEN, Palette
from crew_builder.render.pixmap_cache import MEGABYTE, PixmapCache

CARD_ASPECT = 88 / 63  # a card's height over its width
FACE_CACHE_BYTES = 32 * MEGABYTE
_WHOLE_CARD_MIN_WIDTH = 200  # any narrower, and the words in a downloaded picture are too small to read

_faces_without_art = PixmapCache(FACE_CACHE_BYTES)


def paint_face(painter: QPainter, rect: QRectF, card: DeckCard, palette: Palette = SCREEN) -> None:
    """Paint a face in vectors, without downloaded art. On screen, `face_pixmap` is faster."""
    painter.save()
    painter.translate(rect.topLeft())
    compose_face(Canvas(painter, palette), rect.width(), rect.height(), card)
    painter.restore()


def paint_downloaded_face(painter: QPainter, rect: QRectF, card: DeckCard) -> None:
    """Paint the card's whole downloaded picture, waiting for it to be read. Without one, use `paint_face`."""
    if isinstance(card, Card) and card.art:
        from crew_builder.render.art import art_request, read_art

        if image := read_art(art_request(card, rect.width(), rect.height(), whole_card=True)):
            paint_card_image(Canvas(painter, SCREEN), rect, card, image)
            return
    paint_face(painter, rect, card)


def paint_back(painter: QPainter, rect: QRectF, palette: Palette = SCREEN) -> None:
    """Paint the back of a card."""
    painter.save()
    Canvas(painter, palette).paint_part(
        paint_card_back, rect.x(), rect.y(), rect.width(), rect.height(), sizes_for(rect.width())
    )
    painter.restore()


def face_pixmap(card: DeckCard, width: int, height: int, pixel_ratio: float) -> QPixmap:
    """Return a card's face for the screen, from a cache when it can.

    This never waits for downloaded art. The face without art stands in, and every window repaints when
    the art has been read.
    """
    if isinstance(card, Card) and card.art and (pixmap := _face_with_art(card, width, height, pixel_ratio)):
        return pixmap
    # Cards hash by identity, so an updated card gets a new face even though it keeps its id.
    key = (card, width, height, pixel_ratio)
    pixmap = _faces_without_art.get(key)
    if pixmap is None:
        pixmap = _paint_pixmap(card, width, height, pixel_ratio)
        _faces_without_art.add(key, pixmap)
    return pixmap


def reload_art() -> None:
    """Have downloaded pictures read again when they are next shown. Call this after downloading some.

    A picture that replaces a damaged one has the same file name, so its card does not change, and the
    cached face would otherwise stay.
    """
    from crew_builder.render.art import art_loader

    art_loader().clear()


def _face_with_art(card: Card, width: int, height: int, pixel_ratio: float) -> QPixmap | None:
    """Return the face with its art if that is ready. Otherwise ask for the art, and return None."""
    from crew_builder.render.art import art_loader, art_request

    key = (card, width, height, pixel_ratio)
    pixmap = art_loader().faces.get(key)
    if pixmap is None and min(width, height) >= SMALLEST_FACE:
        whole_card = _shows_whole_card(width, height)
        if whole_card:
            area = QRect(0, 0, width, height)
        else:
            sizes = sizes_for(width)
            area = art_area(width, sizes, lay_out_face(card, width, height, sizes), card)
        request = art_request(card, area.width() * pixel_ratio, area.height() * pixel_ratio, whole_card)
        art_loader().load(key, request, partial(_paint_pixmap, card, width, height, pixel_ratio))
    return pixmap


def _shows_whole_card(width: int, height: int) -> bool:
    """Return whether a face of this size shows all of a downloaded picture, or only its illustration."""
    return width >= _WHOLE_CARD_MIN_WIDTH and abs(height / width - CARD_ASPECT) < 0.03


def _paint_pixmap(
    card: DeckCard, width: int, height: int, pixel_ratio: float, art: QImage | None = None
) -> QPixmap:
    pixmap = transparent_pixmap(width, height, pixel_ratio)
    with QPainter(pixmap) as painter:
        canvas = Canvas(painter, SCREEN, pixel_ratio)
        if art and isinstance(card, Card) and _shows_whole_card(width, height):
            paint_card_image(canvas, QRectF(0, 0, width, height), card, art)
        else:
            compose_face(canvas, width, height, card, art)
    return pixmap

"""A picture of a whole deck, to share."""

from math import ceil

from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtGui import QImage, QImageWriter, QPainter

from crew_builder.cards.card import Entry
from crew_builder.decks.deck import REGISTERED, Deck, Zone, singles
from crew_builder.decks.formats import LEGEND_SLOTS
from crew_builder.decks.legality import check
from crew_builder.decks.summary import by_type
from crew_builder.errors import CrewError
from crew_builder.render import theme
from crew_builder.render.canvas import Canvas, ems
from crew_builder.render.documents.overview import paint_overview, paint_plate
from crew_builder.render.documents.paragraphs import write_at, write_before, write_fitted
from crew_builder.render.faces import ASPECT, paint_printed_face
from crew_builder.render.palette import SCREEN, qcolor

MOST_FACES = 250

_WIDTH, _MARGIN, _GAP = 2000, 48, 16
_INNER = _WIDTH - 2 * _MARGIN
_TOP, _HEADING, _COUNT, _FOOT = 140, 76, 30, 60  # heights
_LEGEND_WIDTH = 270
_LEGEND_HEIGHT = round(_LEGEND_WIDTH * ASPECT)

_Faces = list[tuple[Entry, int]]


def deck_image(deck: Deck) -> QImage:
    if (faces := sum(len(deck.pile(zone)) for zone in REGISTERED)) > MOST_FACES:
        raise CrewError(f"This deck has {faces:,} different cards. A picture is limited to {MOST_FACES}.")
    # More Legends than slots get a section of their own, so that none is hidden.
    slotted = deck.size(Zone.LEGENDS) <= LEGEND_SLOTS
    sections = {
        zone: [face for pile in by_type(deck.pile(zone)).values() for face in pile.items()]
        for zone in REGISTERED
        if deck.pile(zone) and not (slotted and zone is Zone.LEGENDS)
    }
    columns = _columns(max(map(len, sections.values()), default=0))
    heights = [_HEADING + ceil(len(each) / columns) * _cell(columns).height() for each in sections.values()]
    top: float = _TOP + _LEGEND_HEIGHT
    image = QImage(_WIDTH, round(top + sum(heights) + _FOOT), QImage.Format.Format_RGB32)
    image.fill(qcolor(theme.BACKGROUND))
    with QPainter(image) as painter:
        canvas = Canvas(painter, SCREEN)
        _paint_head(canvas, deck, singles(deck.legends) if slotted else [])
        for (zone, cards), height in zip(sections.items(), heights, strict=True):
            end = write_at(canvas, _MARGIN, top + 58, zone.label.capitalize(), theme.TEXT, 28, True)
            write_at(canvas, end + 14, top + 58, str(deck.size(zone)), theme.ACCENT, 28, True)
            _paint_faces(canvas, top + _HEADING, cards, columns)
            top += height
        write_before(canvas, _WIDTH - _MARGIN, top + 30, "Crew Builder · Cyberpunk TCG", theme.MUTED, 18)
    return image


def deck_png(deck: Deck) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(deck_image(deck))
    return bytes(buffer.data().data())


def _columns(faces: int) -> int:
    """The largest faces that need no more rows than the smallest."""
    return min((8, 9, 10), key=lambda columns: ceil(faces / columns))


def _cell(columns: int) -> QRectF:
    """A face, with its count and the gap below."""
    width = (_INNER + _GAP) // columns - _GAP
    return QRectF(0, 0, width, round(width * ASPECT) + _COUNT + _GAP)


def _paint_head(canvas: Canvas, deck: Deck, legends: list[Entry]) -> None:
    verdict = check(deck)
    words, ink, ground = f"Legal for {deck.format.name}", theme.GOOD, theme.GOOD_GROUND
    if not verdict.legal:
        words, ink, ground = f"{deck.format.name} · {verdict.summary}", theme.DANGER, theme.DANGER_GROUND
    wide = ems(words, True) * 24 + 48
    badge = QRectF(_WIDTH - _MARGIN - wide, 48, wide, 52)
    paint_plate(canvas, badge, ground, 26)
    canvas.label(badge.center().x(), badge.center().y(), words, ink, 24)
    write_fitted(canvas, QRectF(_MARGIN, 32, _INNER - wide - 32, 84), deck.name, theme.TEXT, 60, 30, True)
    for slot, legend in enumerate(legends):
        place = QRectF(_MARGIN + slot * (_LEGEND_WIDTH + _GAP), _TOP, _LEGEND_WIDTH, _LEGEND_HEIGHT)
        paint_printed_face(canvas.painter, place, legend)
    taken = len(legends) * (_LEGEND_WIDTH + _GAP)
    paint_overview(canvas, QRectF(_MARGIN + taken, _TOP, _INNER - taken, _LEGEND_HEIGHT), deck, verdict.ram)


def _paint_faces(canvas: Canvas, top: float, faces: _Faces, columns: int) -> None:
    cell = _cell(columns)
    for index, (card, copies) in enumerate(faces):
        row, column = divmod(index, columns)
        place = cell.translated(_MARGIN + column * (cell.width() + _GAP), top + row * cell.height())
        face = place.adjusted(0, 0, 0, -_COUNT - _GAP)
        paint_plate(canvas, place.adjusted(0, face.height() / 2, 0, -_GAP + 2), theme.RAISED, 10)
        paint_printed_face(canvas.painter, face, card)
        canvas.label(face.center().x(), face.bottom() + _COUNT / 2 + 1, f"×{copies}", theme.TEXT, 22)

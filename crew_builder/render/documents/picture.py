"""A picture of a whole deck, to share. Lengths are in pixels."""

from math import ceil

from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtGui import QImage, QImageWriter, QPainter

from crew_builder.cards.card import DeckCard
from crew_builder.decks.deck import REGISTERED, Deck, Zone, every_copy
from crew_builder.decks.formats import LEGEND_SLOTS
from crew_builder.decks.legality import check
from crew_builder.decks.summary import group_by_type
from crew_builder.errors import CrewError
from crew_builder.render import theme
from crew_builder.render.canvas import Canvas
from crew_builder.render.documents.overview import paint_overview
from crew_builder.render.documents.text import draw_in_box, draw_left_aligned, draw_right_aligned
from crew_builder.render.faces import CARD_ASPECT, paint_downloaded_face
from crew_builder.render.fonts import width_in_ems
from crew_builder.render.palette import SCREEN, qcolor

MAX_FACES = 250

_WIDTH = 2000
_MARGIN = 48
_GAP = 16  # between faces
_INNER_WIDTH = _WIDTH - 2 * _MARGIN
_LEGEND_WIDTH = 270

_TITLE_HEIGHT = 140
_LEGEND_HEIGHT = round(_LEGEND_WIDTH * CARD_ASPECT)
_HEADING_HEIGHT = 76  # above each zone's cards
_COUNT_HEIGHT = 30  # under each face
_FOOTER_HEIGHT = 60

_CardsWithCopies = list[tuple[DeckCard, int]]


def deck_image(deck: Deck) -> QImage:
    """Return the picture: a header with the Legends and an overview, then a grid of faces for each zone."""
    faces = sum(len(deck.pile(zone)) for zone in REGISTERED)
    if faces > MAX_FACES:
        raise CrewError(f"This deck has {faces:,} different cards. A picture is limited to {MAX_FACES}.")
    sections = {
        zone: [item for pile in group_by_type(deck.pile(zone)).values() for item in pile.items()]
        for zone in REGISTERED
        if deck.pile(zone)
    }
    # Legends go in the header, unless there are more than its slots. Then they keep their own section.
    header_legends = []
    if deck.size(Zone.LEGENDS) <= LEGEND_SLOTS:
        header_legends = every_copy(deck.legends)
        sections.pop(Zone.LEGENDS, None)
    columns = _choose_columns(max(map(len, sections.values()), default=0))
    row_height = _grid_cell(columns).height()
    heights = [_HEADING_HEIGHT + ceil(len(cards) / columns) * row_height for cards in sections.values()]

    top: float = _TITLE_HEIGHT + _LEGEND_HEIGHT
    image = QImage(_WIDTH, round(top + sum(heights) + _FOOTER_HEIGHT), QImage.Format.Format_RGB32)
    image.fill(qcolor(theme.BACKGROUND))
    with QPainter(image) as painter:
        canvas = Canvas(painter, SCREEN)
        _paint_header(canvas, deck, header_legends)
        for (zone, cards), height in zip(sections.items(), heights, strict=True):
            _paint_heading(canvas, top, zone.label.capitalize(), deck.size(zone))
            _paint_grid(canvas, top + _HEADING_HEIGHT, cards, columns)
            top += height
        footer = "Crew Builder · Cyberpunk TCG"
        draw_right_aligned(canvas, _WIDTH - _MARGIN, top + 30, footer, theme.MUTED, 18)
    return image


def deck_png(deck: Deck) -> bytes:
    """Return the deck's picture as the bytes of a PNG file."""
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(deck_image(deck))
    return bytes(buffer.data().data())


def _choose_columns(faces: int) -> int:
    """Return the fewest columns, and so the largest faces, that need no more rows than ten columns do."""
    return min((8, 9, 10), key=lambda columns: ceil(faces / columns))


def _grid_cell(columns: int) -> QRectF:
    """Return the room for one face, with its count and the gap below that."""
    width = (_INNER_WIDTH + _GAP) // columns - _GAP
    return QRectF(0, 0, width, round(width * CARD_ASPECT) + _COUNT_HEIGHT + _GAP)


def _paint_header(canvas: Canvas, deck: Deck, legends: list[DeckCard]) -> None:
    """Paint the deck's name and whether it is legal, and under them its Legends and the overview."""
    verdict = check(deck)
    if verdict.legal:
        text, ink, background = f"Legal for {deck.format.name}", theme.GOOD, theme.GOOD_BACKGROUND
    else:
        text, ink, background = (
            f"{deck.format.name} · {verdict.summary}",
            theme.DANGER,
            theme.DANGER_BACKGROUND,
        )
    badge_width = width_in_ems(text, bold=True) * 24 + 48
    badge = QRectF(_WIDTH - _MARGIN - badge_width, 48, badge_width, 52)
    canvas.fill_rounded_rect(badge, 26, background)
    canvas.draw_label(badge.center().x(), badge.center().y(), text, ink, 24)
    name_box = QRectF(_MARGIN, 32, _INNER_WIDTH - badge_width - 32, 84)
    draw_in_box(canvas, name_box, deck.name, theme.TEXT, largest=60, smallest=30, bold=True)

    left = _MARGIN
    for legend in legends:
        face = QRectF(left, _TITLE_HEIGHT, _LEGEND_WIDTH, _LEGEND_HEIGHT)
        paint_downloaded_face(canvas.painter, face, legend)
        left += _LEGEND_WIDTH + _GAP
    panel = QRectF(left, _TITLE_HEIGHT, _WIDTH - _MARGIN - left, _LEGEND_HEIGHT)
    paint_overview(canvas, panel, deck, verdict.ram)


def _paint_heading(canvas: Canvas, top: float, title: str, card_count: int) -> None:
    baseline = top + 58
    title_end = draw_left_aligned(canvas, _MARGIN, baseline, title, theme.TEXT, 28, bold=True)
    draw_left_aligned(canvas, title_end + 14, baseline, str(card_count), theme.ACCENT, 28, bold=True)


def _paint_grid(canvas: Canvas, top: float, cards: _CardsWithCopies, columns: int) -> None:
    """Paint each card's face, with its number of copies on a tab below it."""
    blank = _grid_cell(columns)
    for index, (card, copies) in enumerate(cards):
        row, column = divmod(index, columns)
        cell = blank.translated(_MARGIN + column * (blank.width() + _GAP), top + row * blank.height())
        face = cell.adjusted(0, 0, 0, -_COUNT_HEIGHT - _GAP)
        tab = cell.adjusted(0, face.height() / 2, 0, -_GAP + 2)  # its top is hidden behind the face
        canvas.fill_rounded_rect(tab, 10, theme.RAISED)
        paint_downloaded_face(canvas.painter, face, card)
        count_y = face.bottom() + _COUNT_HEIGHT / 2 + 1
        canvas.draw_label(face.center().x(), count_y, f"×{copies}", theme.TEXT, 22)

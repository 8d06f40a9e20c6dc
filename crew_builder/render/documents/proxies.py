"""Playtest proxies: nine a page, at true card size."""

from functools import partial
from math import ceil

from PySide6.QtCore import QLineF, QRectF, QSizeF

from crew_builder.cards.card import Entry
from crew_builder.decks.deck import REGISTERED, Deck, singles
from crew_builder.decks.summary import by_type
from crew_builder.errors import CrewError
from crew_builder.render.canvas import Canvas
from crew_builder.render.documents.paragraphs import write_fitted
from crew_builder.render.documents.pdf import MM, make_pdf, page_size
from crew_builder.render.faces import paint_face
from crew_builder.render.palette import PRINT

MOST_CARDS = 270

_WIDTH, _HEIGHT = 63 * MM, 88 * MM
_ACROSS = 3
_A_PAGE = _ACROSS**2


def proxies_pdf(deck: Deck, paper: str) -> bytes:
    total = sum(map(deck.size, REGISTERED))
    if not total:
        raise CrewError("This deck has no cards to print.")
    if total > MOST_CARDS:
        raise CrewError(f"This deck has {total:,} cards. Proxies are limited to {MOST_CARDS}.")
    cards = [
        card for zone in REGISTERED for pile in by_type(deck.pile(zone)).values() for card in singles(pile)
    ]
    count, pages = ceil(total / _A_PAGE), []
    for page in range(count):
        caption = f"Playtest proxies · Print at 100%: a card is 63 × 88 mm · Page {page + 1} of {count}"
        nine = cards[page * _A_PAGE : (page + 1) * _A_PAGE]
        pages.append(partial(_paint_page, page_size(paper), nine, caption))
    return make_pdf(f"{deck.name}: playtest proxies", paper, pages)


def _paint_page(size: QSizeF, cards: list[Entry], caption: str, canvas: Canvas) -> None:
    wide, high = _ACROSS * _WIDTH, _ACROSS * _HEIGHT
    grid = QRectF((size.width() - wide) / 2, (size.height() - high) / 2, wide, high)
    for index, card in enumerate(cards):
        row, column = divmod(index, _ACROSS)
        place = QRectF(grid.left() + column * _WIDTH, grid.top() + row * _HEIGHT, _WIDTH, _HEIGHT)
        paint_face(canvas.painter, place, card, PRINT)
        canvas.label(place.center().x(), place.top() + 18, "PLAYTEST PROXY", PRINT.muted, 9)
    _paint_cut_marks(canvas, grid)
    # Up the side, since Letter leaves no printable room above or below.
    canvas.painter.save()
    canvas.painter.translate(grid.left() - 4.5 * MM, grid.bottom() - _HEIGHT)
    canvas.painter.rotate(-90)
    write_fitted(canvas, QRectF(2 * MM, 0, _HEIGHT - 4 * MM, 3 * MM), caption, PRINT.muted, 11, 9)
    canvas.painter.restore()


def _paint_cut_marks(canvas: Canvas, grid: QRectF) -> None:
    near, far = 0.6 * MM, 6 * MM
    canvas.stroke_with(PRINT.text, 0.15 * MM)
    for cut in range(_ACROSS + 1):
        x, y = grid.left() + cut * _WIDTH, grid.top() + cut * _HEIGHT
        canvas.painter.drawLines(
            [
                QLineF(x, grid.top() - far, x, grid.top() - near),
                QLineF(x, grid.bottom() + near, x, grid.bottom() + far),
                QLineF(grid.left() - far, y, grid.left() - near, y),
                QLineF(grid.right() + near, y, grid.right() + far, y),
            ]
        )

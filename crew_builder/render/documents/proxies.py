"""Playtest proxies: nine a page, at true card size."""

from functools import partial
from math import ceil

from PySide6.QtCore import QLineF, QRectF, QSizeF

from crew_builder.cards.card import DeckCard
from crew_builder.decks.deck import REGISTERED, Deck, every_copy
from crew_builder.decks.summary import group_by_type
from crew_builder.errors import CrewError
from crew_builder.render.canvas import Canvas
from crew_builder.render.documents.pdf import MM, make_pdf, page_size
from crew_builder.render.documents.text import draw_in_box
from crew_builder.render.faces import paint_face
from crew_builder.render.palette import PRINT

MAX_PROXIES = 270

_CARD_WIDTH, _CARD_HEIGHT = 63 * MM, 88 * MM
_CARDS_ACROSS = 3  # and as many down
_CARDS_PER_PAGE = _CARDS_ACROSS**2


def proxies_pdf(deck: Deck, paper: str) -> bytes:
    """Return a PDF with a proxy for every copy of the Legends, main deck and sideboard."""
    total = sum(map(deck.size, REGISTERED))
    if not total:
        raise CrewError("This deck has no cards to print.")
    if total > MAX_PROXIES:
        raise CrewError(f"This deck has {total:,} cards. Proxies are limited to {MAX_PROXIES}.")
    cards = [
        card
        for zone in REGISTERED
        for pile in group_by_type(deck.pile(zone)).values()
        for card in every_copy(pile)
    ]
    page_count = ceil(total / _CARDS_PER_PAGE)
    pages = []
    for page in range(page_count):
        caption = f"Playtest proxies · Print at 100%: a card is 63 × 88 mm · Page {page + 1} of {page_count}"
        page_cards = cards[page * _CARDS_PER_PAGE : (page + 1) * _CARDS_PER_PAGE]
        pages.append(partial(_paint_page, page_size(paper), page_cards, caption))
    return make_pdf(f"{deck.name}: playtest proxies", paper, pages)


def _paint_page(size: QSizeF, cards: list[DeckCard], caption: str, canvas: Canvas) -> None:
    width, height = _CARDS_ACROSS * _CARD_WIDTH, _CARDS_ACROSS * _CARD_HEIGHT
    grid = QRectF((size.width() - width) / 2, (size.height() - height) / 2, width, height)
    for index, card in enumerate(cards):
        row, column = divmod(index, _CARDS_ACROSS)
        face = QRectF(
            grid.left() + column * _CARD_WIDTH, grid.top() + row * _CARD_HEIGHT, _CARD_WIDTH, _CARD_HEIGHT
        )
        paint_face(canvas.painter, face, card, PRINT)
        canvas.draw_label(face.center().x(), face.top() + 18, "PLAYTEST PROXY", PRINT.muted_text, 9)
    _paint_cut_marks(canvas, grid)
    # The caption runs up the side, because Letter paper leaves no printable room above or below.
    canvas.painter.save()
    canvas.painter.translate(grid.left() - 4.5 * MM, grid.bottom() - _CARD_HEIGHT)
    canvas.painter.rotate(-90)
    box = QRectF(2 * MM, 0, _CARD_HEIGHT - 4 * MM, 3 * MM)
    draw_in_box(canvas, box, caption, PRINT.muted_text, largest=11, smallest=9)
    canvas.painter.restore()


def _paint_cut_marks(canvas: Canvas, grid: QRectF) -> None:
    """Paint a short line in the margin at both ends of every cut."""
    near, far = 0.6 * MM, 6 * MM  # from the grid to the two ends of a mark
    canvas.set_outline(PRINT.text, 0.15 * MM)
    for cut in range(_CARDS_ACROSS + 1):
        x, y = grid.left() + cut * _CARD_WIDTH, grid.top() + cut * _CARD_HEIGHT
        canvas.painter.drawLines(
            [
                QLineF(x, grid.top() - far, x, grid.top() - near),
                QLineF(x, grid.bottom() + near, x, grid.bottom() + far),
                QLineF(grid.left() - far, y, grid.left() - near, y),
                QLineF(grid.right() + near, y, grid.right() + far, y),
            ]
        )

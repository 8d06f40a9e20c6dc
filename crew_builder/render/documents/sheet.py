"""The one-page tournament decklist, with the fields of TR 2.1.3. Lengths are in the units of `pdf.MM`."""

from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF

from crew_builder.cards.card import Card, DeckCard
from crew_builder.decks.deck import REGISTERED, Deck, Zone, by_name
from crew_builder.errors import CrewError
from crew_builder.render.canvas import Canvas
from crew_builder.render.documents.pdf import MM, make_pdf, page_size
from crew_builder.render.documents.text import (
    draw_fitted_text,
    draw_in_box,
    draw_left_aligned,
    draw_right_aligned,
    printable_line,
)
from crew_builder.render.fonts import width_in_ems
from crew_builder.render.palette import PRINT
from crew_builder.render.text_layout import LINE_SPACING, FittedText, fit_text

_MARGIN = 13 * MM
_TITLE_HEIGHT = 52
_FIELD_HEIGHT = 70
_HEADING_HEIGHT = 54
_COLUMN_GAP = 30
_ROW_LINE_INK = "#c4c4c4"


class _SheetStyle(NamedTuple):
    """How tightly the lists of cards are set."""

    columns: int
    font_size: int
    row_padding: int


# The first of these that fits the deck on the page is used. The fonts run from 11 down to 7 points.
_STYLES = (
    _SheetStyle(columns=2, font_size=19, row_padding=13),
    _SheetStyle(columns=2, font_size=18, row_padding=8),
    _SheetStyle(columns=2, font_size=17, row_padding=6),
    _SheetStyle(columns=2, font_size=16, row_padding=5),
    _SheetStyle(columns=2, font_size=14, row_padding=4),
    _SheetStyle(columns=3, font_size=14, row_padding=4),
    _SheetStyle(columns=3, font_size=13, row_padding=3),
    _SheetStyle(columns=3, font_size=12, row_padding=2),
)


class _SheetRow(NamedTuple):
    """One card's place on the page."""

    box: QRectF
    copies: int
    name: FittedText
    name_indent: float  # the room for the number of copies


class _SheetSection(NamedTuple):
    """One zone's place on the page: a heading at `top`, and its rows."""

    zone: Zone
    top: float
    rows: list[_SheetRow]


def sheet_pdf(deck: Deck, player_name: str, player_id: str, paper: str, event: str = "") -> bytes:
    """Return the decklist as a PDF. Raise CrewError if the deck cannot be read on one page."""
    size = page_size(paper)
    page = QRectF(_MARGIN, _MARGIN, size.width() - 2 * _MARGIN, size.height() - 2 * _MARGIN)
    sections = _fit_sections(deck, page.adjusted(0, _TITLE_HEIGHT + 2 * _FIELD_HEIGHT, 0, 0))
    fields = {
        "First and last name": player_name,
        "Melee.gg account / CyberpunkTCG ID": player_id,
        "Deck": deck.name,
        "Event": event,
    }

    def paint_page(canvas: Canvas) -> None:
        baseline = page.top() + 28
        draw_left_aligned(canvas, page.left(), baseline, "Tournament decklist", PRINT.text, 34, bold=True)
        game = f"Cyberpunk TCG · {deck.format.name}"
        draw_right_aligned(canvas, page.right(), baseline, game, PRINT.muted_text, 18)
        _paint_fields(canvas, page, fields)
        for section in sections:
            _paint_section(canvas, page, section, deck.size(section.zone))

    return make_pdf(f"{deck.name}: decklist", paper, [paint_page])


def _fit_sections(deck: Deck, area: QRectF) -> list[_SheetSection]:
    """Lay out the deck in the roomiest style that fits `area`."""
    for style in _STYLES:
        if sections := _lay_out_sections(deck, area, style):
            return sections
    lines = sum(len(deck.pile(zone)) for zone in REGISTERED)
    raise CrewError(
        f"This deck has {lines:,} lines of cards, too many to read on a one-page decklist. "
        "Export it as text instead."
    )


def _lay_out_sections(deck: Deck, area: QRectF, style: _SheetStyle) -> list[_SheetSection] | None:
    """Place each zone's cards down its columns, under its own heading. Return None if they do not fit."""
    columns, font_size, row_padding = style
    column_width = _column_width(area, columns)
    most_copies = max((copies for zone in REGISTERED for copies in deck.pile(zone).values()), default=0)
    widest_count = "0" * len(str(most_copies))
    name_indent = (width_in_ems(widest_count, bold=True) + 1) * font_size
    name_width, smallest_font = column_width - name_indent, max(12, font_size - 2)
    sections = []
    top = area.top()
    for zone in REGISTERED:
        cards = by_name(deck.pile(zone))
        stays_in_one_column = zone is Zone.LEGENDS and columns == 2
        per_column = len(cards) if stays_in_one_column else ceil(len(cards) / columns)
        rows = []
        bottom = top + _HEADING_HEIGHT + font_size + row_padding  # an empty zone has a line that says so
        for column in range(columns):
            x, y = area.left() + column * (column_width + _COLUMN_GAP), top + _HEADING_HEIGHT
            for card, copies in cards[column * per_column : (column + 1) * per_column]:
                name = fit_text(_listed_name(card), font_size, smallest_font, name_width, max_lines=3)
                row_height = max(name.height, round(font_size * LINE_SPACING)) + row_padding
                rows.append(_SheetRow(QRectF(x, y, column_width, row_height), copies, name, name_indent))
                y += row_height
                if y > area.bottom():
                    return None
            bottom = max(bottom, y)
        sections.append(_SheetSection(zone, top, rows))
        top = bottom
    return sections if top <= area.bottom() else None


def _column_width(area: QRectF, columns: int) -> float:
    return (area.width() - (columns - 1) * _COLUMN_GAP) / columns


def _listed_name(card: DeckCard) -> str:
    """Return the card's full name, after a warning if it is not a known card."""
    if isinstance(card, Card):
        return card.full_name
    warning = "which card?" if card.choices else "unknown card"
    return f"[{warning}] {printable_line(card.full_name)}"


def _paint_fields(canvas: Canvas, page: QRectF, fields: dict[str, str]) -> None:
    """Paint the form under the title in two columns: each label, and its value on a line."""
    width = _column_width(page, 2)
    for index, (label, value) in enumerate(fields.items()):
        row, column = divmod(index, 2)
        x = page.left() + column * (width + _COLUMN_GAP)
        y = page.top() + _TITLE_HEIGHT + row * _FIELD_HEIGHT
        box = QRectF(x, y + 20, width, _FIELD_HEIGHT - 30)
        draw_left_aligned(canvas, x, y + 14, label, PRINT.muted_text, 14)
        draw_in_box(canvas, box, value, PRINT.text, largest=23, smallest=13, bold=True)
        _underline(canvas, box, PRINT.muted_text, 1)


def _paint_section(canvas: Canvas, page: QRectF, section: _SheetSection, total: int) -> None:
    heading = QRectF(page.left(), section.top, page.width(), _HEADING_HEIGHT - 2)
    title, baseline = section.zone.label.capitalize(), heading.bottom() - 9
    draw_left_aligned(canvas, page.left(), baseline, title, PRINT.text, 21, bold=True)
    draw_right_aligned(canvas, page.right(), baseline, f"Total: {total}", PRINT.text, 19, bold=True)
    _underline(canvas, heading, PRINT.text, 2)
    if not section.rows:
        draw_left_aligned(canvas, page.left(), heading.bottom() + 22, "None", PRINT.muted_text, 16)
    for box, copies, name, name_indent in section.rows:
        draw_fitted_text(canvas, box, FittedText(name.size, [str(copies)]), PRINT.text, bold=True)
        draw_fitted_text(canvas, box.adjusted(name_indent, 0, 0, 0), name, PRINT.text)
        _underline(canvas, box, _ROW_LINE_INK, 0.6)


def _underline(canvas: Canvas, box: QRectF, ink: str, thickness: float) -> None:
    canvas.set_outline(ink, thickness)
    canvas.painter.drawLine(QLineF(box.bottomLeft(), box.bottomRight()))

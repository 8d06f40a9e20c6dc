"""The one-page tournament decklist, with the fields of TR 2.1.3."""

from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF

from crew_builder.cards.card import Card, Entry
from crew_builder.decks.deck import REGISTERED, Deck, Zone, by_name
from crew_builder.errors import CrewError
from crew_builder.render.canvas import Canvas, ems
from crew_builder.render.documents.paragraphs import (
    one_line,
    write_at,
    write_before,
    write_fitted,
    write_lines,
)
from crew_builder.render.documents.pdf import MM, make_pdf, page_size
from crew_builder.render.palette import PRINT
from crew_builder.render.typeset import Lines, fit_lines

_MARGIN = 13 * MM
_TITLE, _FIELD, _HEADING = 52, 70, 54  # heights
_GUTTER = 30
_RULE = "#c4c4c4"
# Columns, type size and padding, roomiest first. Type runs from 11 down to 7 points.
_SETTINGS = (
    (2, 19, 13),
    (2, 18, 8),
    (2, 17, 6),
    (2, 16, 5),
    (2, 14, 4),
    (3, 14, 4),
    (3, 13, 3),
    (3, 12, 2),
)


class _Row(NamedTuple):
    box: QRectF
    copies: int
    name: Lines
    indent: float


class _Section(NamedTuple):
    zone: Zone
    top: float
    rows: list[_Row]


def sheet_pdf(deck: Deck, name: str, player_id: str, paper: str, event: str = "") -> bytes:
    size = page_size(paper)
    page = QRectF(_MARGIN, _MARGIN, size.width() - 2 * _MARGIN, size.height() - 2 * _MARGIN)
    sections = _fit(deck, page.adjusted(0, _TITLE + 2 * _FIELD, 0, 0))
    fields = {
        "First and last name": name,
        "Melee.gg account / CyberpunkTCG ID": player_id,
        "Deck": deck.name,
        "Event": event,
    }

    def paint(canvas: Canvas) -> None:
        write_at(canvas, page.left(), page.top() + 28, "Tournament decklist", PRINT.text, 34, True)
        game = f"Cyberpunk TCG · {deck.format.name}"
        write_before(canvas, page.right(), page.top() + 28, game, PRINT.muted, 18)
        _paint_fields(canvas, page, fields)
        for section in sections:
            _paint_section(canvas, page, section, deck.size(section.zone))

    return make_pdf(f"{deck.name}: decklist", paper, [paint])


def _fit(deck: Deck, area: QRectF) -> list[_Section]:
    for setting in _SETTINGS:
        if sections := _lay_out(deck, area, *setting):
            return sections
    lines = sum(len(deck.pile(zone)) for zone in REGISTERED)
    raise CrewError(
        f"This deck has {lines:,} lines of cards, too many to read on a one-page decklist. "
        "Export it as text instead."
    )


def _lay_out(deck: Deck, area: QRectF, columns: int, size: int, padding: int) -> list[_Section]:
    """Each section runs down its columns, under its own heading. Empty if they pass the foot of the page."""
    width = _column_width(area, columns)
    most = max((copies for zone in REGISTERED for copies in deck.pile(zone).values()), default=0)
    indent = (ems("0" * len(str(most)), True) + 1) * size
    sections, top = [], area.top()
    for zone in REGISTERED:
        cards, rows = by_name(deck.pile(zone)), []
        deep = len(cards) if zone is Zone.LEGENDS and columns == 2 else ceil(len(cards) / columns)
        bottom = top + _HEADING + size + padding
        for column in range(columns):
            x, y = area.left() + column * (width + _GUTTER), top + _HEADING
            for card, copies in cards[column * deep : (column + 1) * deep]:
                name = fit_lines(_wording(card), size, max(12, size - 2), width - indent, 3)
                high = max(name.height, round(size * 1.2)) + padding
                rows.append(_Row(QRectF(x, y, width, high), copies, name, indent))
                y += high
                if y > area.bottom():
                    return []
            bottom = max(bottom, y)
        sections.append(_Section(zone, top, rows))
        top = bottom
    return sections if top <= area.bottom() else []


def _column_width(area: QRectF, columns: int) -> float:
    return (area.width() - (columns - 1) * _GUTTER) / columns


def _wording(card: Entry) -> str:
    if isinstance(card, Card):
        return card.full_name
    return f"[{'which card?' if card.choices else 'unknown card'}] {one_line(card.full_name)}"


def _paint_fields(canvas: Canvas, page: QRectF, fields: dict[str, str]) -> None:
    width = _column_width(page, 2)
    for index, (label, value) in enumerate(fields.items()):
        x, y = page.left() + index % 2 * (width + _GUTTER), page.top() + _TITLE + index // 2 * _FIELD
        box = QRectF(x, y + 20, width, _FIELD - 30)
        write_at(canvas, x, y + 14, label, PRINT.muted, 14)
        write_fitted(canvas, box, value, PRINT.text, 23, 13, bold=True)
        _underline(canvas, box, PRINT.muted, 1)


def _paint_section(canvas: Canvas, page: QRectF, section: _Section, total: int) -> None:
    heading = QRectF(page.left(), section.top, page.width(), _HEADING - 2)
    baseline = heading.bottom() - 9
    write_at(canvas, page.left(), baseline, section.zone.label.capitalize(), PRINT.text, 21, True)
    write_before(canvas, page.right(), baseline, f"Total: {total}", PRINT.text, 19, True)
    _underline(canvas, heading, PRINT.text, 2)
    if not section.rows:
        write_at(canvas, page.left(), heading.bottom() + 22, "None", PRINT.muted, 16)
    for box, copies, name, indent in section.rows:
        write_lines(canvas, box, Lines(name.size, [str(copies)]), PRINT.text, bold=True)
        write_lines(canvas, box.adjusted(indent, 0, 0, 0), name, PRINT.text)
        _underline(canvas, box, _RULE, 0.6)


def _underline(canvas: Canvas, box: QRectF, ink: str, weight: float) -> None:
    canvas.stroke_with(ink, weight)
    canvas.painter.drawLine(QLineF(box.bottomLeft(), box.bottomRight()))

"""Laying out one entry of the rules reference for reading."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLabel, QWidget

from crew_builder.cards.card import Card
from crew_builder.reference.entries import Reference, ReferenceEntry
from crew_builder.render import theme
from crew_builder.render.faces import CARD_ASPECT, face_pixmap
from crew_builder.ui.chips import Chip, ChipStrip
from crew_builder.ui.face_grid import describe_face
from crew_builder.ui.paint import PaintedWidget
from crew_builder.ui.widgets import STRETCH, LayoutPart, column, frame, label, row

_FACE_WIDTH = 230
_MAX_TEXT_WIDTH = 680


class ArticleCardFace(PaintedWidget):
    """The picture of the card that an entry is about."""

    def __init__(self, card: Card) -> None:
        super().__init__()
        self.card = card
        self.setAccessibleName(describe_face(card))
        self.setFixedSize(_FACE_WIDTH, round(_FACE_WIDTH * CARD_ASPECT))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        painter.drawPixmap(
            QPointF(), face_pixmap(self.card, self.width(), self.height(), self.devicePixelRatioF())
        )


def _make_paragraph(text: str, size: int = 15, color: str = theme.TEXT) -> QLabel:
    paragraph = label(text, size, color, wrap=True)
    paragraph.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return paragraph


def _make_body(entry: ReferenceEntry) -> list[LayoutPart]:
    """Return the entry's paragraphs. For a card, these are its stats, its text and its rulings."""
    if not entry.card:
        return [_make_paragraph(line) for line in entry.text.splitlines() if line]
    rulings = [_make_paragraph(line.removeprefix("Ruling: ")) for line in entry.rulings]
    return [
        _make_paragraph(entry.stats, 12, theme.MUTED),
        *(_make_paragraph(line, 13, theme.SOFT) for line in entry.card.plain_text.splitlines() if line),
        label("RULINGS", 11, theme.ACCENT, bold=True),
        *(rulings or [_make_paragraph("None recorded for this card.", 13, theme.MUTED)]),
    ]


def _make_links(
    heading: str, entries: Sequence[ReferenceEntry], open_entry: Callable[[ReferenceEntry], object]
) -> list[LayoutPart]:
    """Return a heading over a chip for each entry, or nothing if there are no entries."""
    if not entries:
        return []
    chips = [Chip(entry.title) for entry in entries]
    for chip, entry in zip(chips, entries, strict=True):
        chip.setCursor(Qt.CursorShape.PointingHandCursor)
        chip.clicked.connect(lambda _=False, entry=entry: open_entry(entry))
    return [column(label(heading, 11, theme.MUTED, bold=True), ChipStrip(chips), gap=6)]


def make_article(
    entry: ReferenceEntry, reference: Reference, open_entry: Callable[[ReferenceEntry], object]
) -> QWidget:
    """Return a widget that shows the entry. A click on a related entry calls `open_entry` with it."""
    related = [found for each in entry.see if (found := reference.get(each))]
    body = _make_body(entry)
    if entry.source:
        body.append(label(entry.source, 12, theme.MUTED, wrap=True))
    text_column = QWidget()
    text_column.setMaximumWidth(_MAX_TEXT_WIDTH)
    text_column.setLayout(
        column(
            column(
                label(entry.group.upper(), 11, theme.ACCENT, bold=True),
                label(entry.title, 24, bold=True, wrap=True),
                gap=2,
            ),
            frame("box", column(*body, gap=12, margins=(18, 16, 18, 14))),
            *_make_links("KEYWORDS" if entry.card else "SEE ALSO", related, open_entry),
            STRETCH,
            gap=16,
        )
    )
    face = [column(ArticleCardFace(entry.card), STRETCH)] if entry.card else []
    page = QWidget()
    layout = row(*face, text_column, gap=20, margins=(0, 4, 6, 12), grow=text_column)
    layout.addStretch()
    page.setLayout(layout)
    return page

"""One entry, set for reading."""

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
_LINE_WIDTH = 680


class Face(PaintedWidget):
    def __init__(self, card: Card) -> None:
        super().__init__()
        self.card = card
        self.setAccessibleName(describe_face(card))
        self.setFixedSize(_FACE_WIDTH, round(_FACE_WIDTH * CARD_ASPECT))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        painter.drawPixmap(
            QPointF(), face_pixmap(self.card, self.width(), self.height(), self.devicePixelRatioF())
        )


def _paragraph(text: str, size: int = 15, color: str = theme.TEXT) -> QLabel:
    made = label(text, size, color, wrap=True)
    made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return made


def _paragraphs(entry: ReferenceEntry) -> list[LayoutPart]:
    if not entry.card:
        return [_paragraph(line) for line in entry.text.splitlines() if line]
    rulings = [_paragraph(line.removeprefix("Ruling: ")) for line in entry.rulings]
    return [
        _paragraph(entry.stats, 12, theme.MUTED),
        *(_paragraph(line, 13, theme.SOFT) for line in entry.card.plain_text.splitlines() if line),
        label("RULINGS", 11, theme.ACCENT, bold=True),
        *(rulings or [_paragraph("None recorded for this card.", 13, theme.MUTED)]),
    ]


def _links(
    heading: str, entries: Sequence[ReferenceEntry], follow: Callable[[ReferenceEntry], object]
) -> list[LayoutPart]:
    if not entries:
        return []
    chips = [Chip(entry.title) for entry in entries]
    for chip, entry in zip(chips, entries, strict=True):
        chip.setCursor(Qt.CursorShape.PointingHandCursor)
        chip.clicked.connect(lambda _=False, entry=entry: follow(entry))
    return [column(label(heading, 11, theme.MUTED, bold=True), ChipStrip(chips), gap=6)]


def article(
    entry: ReferenceEntry, reference: Reference, follow: Callable[[ReferenceEntry], object]
) -> QWidget:
    related = [found for each in entry.see if (found := reference.get(each))]
    text = _paragraphs(entry)
    if entry.source:
        text.append(label(entry.source, 12, theme.MUTED, wrap=True))
    words = QWidget()
    words.setMaximumWidth(_LINE_WIDTH)
    words.setLayout(
        column(
            column(
                label(entry.group.upper(), 11, theme.ACCENT, bold=True),
                label(entry.title, 24, bold=True, wrap=True),
                gap=2,
            ),
            frame("box", column(*text, gap=12, margins=(18, 16, 18, 14))),
            *_links("KEYWORDS" if entry.card else "SEE ALSO", related, follow),
            STRETCH,
            gap=16,
        )
    )
    face = [column(Face(entry.card), STRETCH)] if entry.card else []
    page = QWidget()
    layout = row(*face, words, gap=20, margins=(0, 4, 6, 12), grow=words)
    layout.addStretch()
    page.setLayout(layout)
    return page

"""Cards in and cards out, side by side."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QScrollArea

from crew_builder.cards.card import Card, DeckCard
from crew_builder.decks.difference import DeckDifference
from crew_builder.render import theme
from crew_builder.render.color_shapes import paint_color_shape
from crew_builder.render.icons import paint_icon
from crew_builder.ui.paint import CENTER, RIGHT, PaintedWidget, centered_square, paint_box, paint_text
from crew_builder.ui.widgets import named

_LINE, _GAP = 26, 10


def one_line(text: str) -> str:
    """As much of a player's text as any row can show."""
    return " ".join(text[:300].split())


class _Sheet(PaintedWidget):
    change = DeckDifference()
    remark = ""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if not self.change:
            paint_text(painter, rect, self.remark, 14, theme.MUTED, align=CENTER)
            return
        half = (rect.width() - _GAP) / 2
        line = QRectF(0, 0, rect.width(), _LINE)
        for detail in self.change.details:
            paint_text(painter, line, one_line(str(detail)), color=theme.SOFT)
            line.translate(0, _LINE)
        for change in self.change.zones:
            for left, pile, way in ((0.0, change.cards_in, "in"), (half + _GAP, change.cards_out, "out")):
                cell = QRectF(left, line.y(), half, _LINE)
                heading = f"{change.heading}: {sum(pile.values()):,} {way}".upper()
                paint_text(painter, cell, heading, 11, theme.MUTED if pile else theme.FAINT, bold=True)
                for card, copies in pile.items():
                    cell.translate(0, _LINE)
                    _paint_card(painter, cell.adjusted(0, 1, 0, -1), card, copies, way == "in")
            line.translate(0, _LINE * (1 + max(len(change.cards_in), len(change.cards_out))) + _GAP)


def _paint_card(painter: QPainter, rect: QRectF, card: DeckCard, copies: int, coming: bool) -> None:
    ink, ground = (theme.GOOD, theme.GOOD_BACKGROUND) if coming else (theme.DANGER, theme.DANGER_BACKGROUND)
    paint_box(painter, rect, ground, radius=4)
    count = f"{'+' if coming else '−'}{copies}"
    room = max(28, 10 * len(count))
    paint_text(
        painter, QRectF(rect.x(), rect.y(), room, rect.height()), count, 13, ink, bold=True, align=RIGHT
    )
    mark, text = centered_square(rect.x() + room + 8, rect, 9), rect.adjusted(room + 24, 0, -6, 0)
    if isinstance(card, Card):
        paint_color_shape(painter, mark, card.color)
        text.setLeft(text.x() + paint_text(painter, text, card.name) + 6)
        paint_text(painter, text, card.subtitle, color=theme.MUTED)
    else:
        paint_icon(painter, mark, "alert", theme.WARNING)
        paint_text(painter, text, one_line(card.full_name))


class Changes(QScrollArea):
    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self._sheet = _Sheet()
        self.setWidget(self._sheet)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        named(self, "Cards in and out")

    def display(self, change: DeckDifference, otherwise: str) -> None:
        """`otherwise` stands in the place of an empty difference."""
        self._sheet.change, self._sheet.remark = change, otherwise
        lines = sum(1 + max(len(each.cards_in), len(each.cards_out)) for each in change.zones)
        self._sheet.setMinimumHeight(_LINE * (lines + len(change.details)) + _GAP * len(change.zones))
        self._sheet.update()
        self.verticalScrollBar().setValue(0)
        self.setAccessibleDescription("\n".join(change.lines()) or otherwise)

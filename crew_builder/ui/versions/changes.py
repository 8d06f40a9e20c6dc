"""The view that shows the difference between two decks."""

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

_LINE_HEIGHT, _GAP = 26, 10
_MAX_ROW_LENGTH = 300  # more characters than any row has room for


def clip_to_one_line(text: str) -> str:
    """Put a player's text on one line, and cut off what no row would have room for."""
    return " ".join(text[:_MAX_ROW_LENGTH].split())


class _DifferenceCanvas(PaintedWidget):
    difference = DeckDifference()
    empty_text = ""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if not self.difference:
            paint_text(painter, rect, self.empty_text, 14, theme.MUTED, align=CENTER)
            return
        column_width = (rect.width() - _GAP) / 2
        line = QRectF(0, 0, rect.width(), _LINE_HEIGHT)
        for detail in self.difference.details:
            paint_text(painter, line, clip_to_one_line(str(detail)), color=theme.SOFT)
            line.translate(0, _LINE_HEIGHT)
        for zone in self.difference.zones:
            for left, pile, direction in (
                (0.0, zone.cards_in, "in"),
                (column_width + _GAP, zone.cards_out, "out"),
            ):
                cell = QRectF(left, line.y(), column_width, _LINE_HEIGHT)
                heading = f"{zone.heading}: {sum(pile.values()):,} {direction}".upper()
                paint_text(painter, cell, heading, 11, theme.MUTED if pile else theme.FAINT, bold=True)
                for card, copies in pile.items():
                    cell.translate(0, _LINE_HEIGHT)
                    _paint_card(painter, cell.adjusted(0, 1, 0, -1), card, copies, is_added=direction == "in")
            line.translate(0, _LINE_HEIGHT * (1 + max(len(zone.cards_in), len(zone.cards_out))) + _GAP)


def _paint_card(painter: QPainter, rect: QRectF, card: DeckCard, copies: int, is_added: bool) -> None:
    color = theme.GOOD if is_added else theme.DANGER
    background = theme.GOOD_BACKGROUND if is_added else theme.DANGER_BACKGROUND
    paint_box(painter, rect, background, radius=4)
    count = f"{'+' if is_added else '−'}{copies}"
    count_width = max(28, 10 * len(count))
    count_rect = QRectF(rect.x(), rect.y(), count_width, rect.height())
    paint_text(painter, count_rect, count, 13, color, bold=True, align=RIGHT)
    icon_rect = centered_square(rect.x() + count_width + 8, rect, 9)
    text_rect = rect.adjusted(count_width + 24, 0, -6, 0)
    if isinstance(card, Card):
        paint_color_shape(painter, icon_rect, card.color)
        text_rect.setLeft(text_rect.x() + paint_text(painter, text_rect, card.name) + 6)
        paint_text(painter, text_rect, card.subtitle, color=theme.MUTED)
    else:
        paint_icon(painter, icon_rect, "alert", theme.WARNING)
        paint_text(painter, text_rect, clip_to_one_line(card.full_name))


class DeckDifferenceView(QScrollArea):
    """Shows the cards that come in on the left and those that go out on the right, zone by zone."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self._canvas = _DifferenceCanvas()
        self.setWidget(self._canvas)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        named(self, "Cards in and out")

    def show_difference(self, difference: DeckDifference, empty_text: str) -> None:
        """Show a difference or, if it is empty, show `empty_text` in its place."""
        self._canvas.difference, self._canvas.empty_text = difference, empty_text
        lines = sum(1 + max(len(each.cards_in), len(each.cards_out)) for each in difference.zones)
        self._canvas.setMinimumHeight(
            _LINE_HEIGHT * (lines + len(difference.details)) + _GAP * len(difference.zones)
        )
        self._canvas.update()
        self.verticalScrollBar().setValue(0)
        self.setAccessibleDescription("\n".join(difference.lines()) or empty_text)

"""The cost curve and the Sell Tag count."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from crew_builder.decks.deck import Zone
from crew_builder.decks.summary import cost_curve, count_sell_tags
from crew_builder.render import theme
from crew_builder.ui.editor import Editor
from crew_builder.ui.paint import CENTER, RIGHT, PaintedWidget, paint_box, paint_text

_TOP_COST = 9  # dearer cards count in the last bar
_BAR_HEIGHT, _LOW_BAR_HEIGHT, _TEXT_HEIGHT = 36, 14, 50


class CostCurve(PaintedWidget):
    """A bar for each cost in the main deck, over the number of cards that can be sold."""

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor

    def set_low(self, low: bool) -> None:
        self.setFixedHeight(_TEXT_HEIGHT + (_LOW_BAR_HEIGHT if low else _BAR_HEIGHT))

    def refresh(self) -> None:
        deck = self._editor.deck
        curve = cost_curve(deck)
        self._bars = [0] * _TOP_COST
        for cost, cards in curve.items():
            self._bars[min(max(cost, 1), _TOP_COST) - 1] += cards
        self._sellable = f"{count_sell_tags(deck)} of {deck.size(Zone.MAIN)} can be sold"
        costs = ", ".join(f"{curve[cost]} at {cost}" for cost in sorted(curve))
        self.setAccessibleName(f"Cost curve: {costs}. {self._sellable}")
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        room = rect.height() - _TEXT_HEIGHT
        step, tallest, baseline = rect.width() / _TOP_COST, max(*self._bars, 8), room + 14
        for number, cards in enumerate(self._bars):
            left, height = number * step, max(room * cards / tallest, 2)
            fill = theme.ACCENT if cards else theme.LINE
            paint_box(painter, QRectF(left + 1, baseline - height - 1, step - 2, height + 1), fill, radius=2)
            if cards:
                paint_text(
                    painter,
                    QRectF(left, baseline - height - 14, step, 13),
                    str(cards),
                    11,
                    theme.SOFT,
                    align=CENTER,
                )
            paint_text(
                painter, QRectF(left, baseline + 1, step, 14), str(number + 1), 11, theme.MUTED, align=CENTER
            )
        foot = QRectF(0, rect.bottom() - 18, rect.width(), 18)
        paint_text(painter, foot, "Cost curve", 12, theme.MUTED)
        paint_text(painter, foot, self._sellable, 12, bold=True, align=RIGHT)

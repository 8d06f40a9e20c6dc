"""The pictures of the "How to play" guide, drawn with cards from the starter decks."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from crew_builder.cards.pool import bundled_pool
from crew_builder.odds.dice import GIG_DICE
from crew_builder.render import theme
from crew_builder.render.dice import paint_die
from crew_builder.render.faces import CARD_ASPECT, paint_back, paint_face
from crew_builder.ui.paint import CENTER, CachedFigure, paint_text

_WIDTH, _HEIGHT = 380, 126
_CENTER_Y = 53


def _paint_card(
    painter: QPainter, x: float, card_id: str = "", *, spent: bool = False, width: int = 75
) -> None:
    """Paint a card centred on x, or a card's back if there is no id.

    The card comes from the bundled pool and not from an update, because the captions quote its numbers.
    """
    rect = QRectF(-width / 2, -width * CARD_ASPECT / 2, width, width * CARD_ASPECT)
    painter.save()
    painter.translate(x, _CENTER_Y)
    if spent:
        painter.rotate(90)
    if card_id:
        # Painted larger and shrunk, so that the name fits.
        painter.scale(0.7, 0.7)
        paint_face(painter, QRectF(rect.topLeft() / 0.7, rect.size() / 0.7), bundled_pool().by_id[card_id])
    else:
        paint_back(painter, rect)
    painter.restore()


def _paint_caption(painter: QPainter, x: float, text: str, color: str = theme.MUTED) -> None:
    paint_text(painter, QRectF(x - _WIDTH / 2, _HEIGHT - 17, _WIDTH, 17), text, 12, color, align=CENTER)


def _paint_arrow(painter: QPainter, x: float) -> None:
    painter.setPen(QPen(QColor(theme.MUTED), 2, c=Qt.PenCapStyle.RoundCap))
    for tail in (QPointF(x - 10, _CENTER_Y), QPointF(x + 4, _CENTER_Y - 6), QPointF(x + 4, _CENTER_Y + 6)):
        painter.drawLine(tail, QPointF(x + 10, _CENTER_Y))


def _paint_die(painter: QPainter, x: float, sides: int, value: int, color: str = theme.ACCENT) -> None:
    paint_die(painter, QRectF(x - 23, _CENTER_Y - 23, 46, 46), sides, value, color)


def _paint_fixer_area(painter: QPainter, x: float, dice: Sequence[int]) -> None:
    for position, sides in enumerate(dice):
        corner = QPointF(x - 53 + position % 3 * 36, _CENTER_Y - 36 + position // 3 * 38)
        paint_die(painter, QRectF(corner, QSize(34, 34)), sides, None, theme.ACCENT)
    _paint_caption(painter, x, "Fixer area")


def paint_set_up(painter: QPainter) -> None:
    for x in (26, 78, 130):
        _paint_card(painter, x, width=48)
    _paint_caption(painter, 78, "3 Legends")
    for x in range(192, 223, 6):
        _paint_card(painter, x, width=48)
    _paint_caption(painter, 207, "6 cards")
    _paint_fixer_area(painter, 322, GIG_DICE)


def paint_start_turn(painter: QPainter) -> None:
    _paint_card(painter, 48, "delamain-cab")
    _paint_caption(painter, 48, "Draw 1")
    _paint_fixer_area(painter, 185, [sides for sides in GIG_DICE if sides != 8])
    _paint_arrow(painter, 268)
    _paint_die(painter, 325, 8, 5)
    _paint_caption(painter, 325, "A new Gig", theme.ACCENT)


def paint_make_money(painter: QPainter) -> None:
    _paint_card(painter, 48, "floor-it")
    _paint_caption(painter, 48, "Sell it")
    _paint_arrow(painter, 116)
    _paint_card(painter, 176, width=56)
    _paint_caption(painter, 176, "An Eddie")
    _paint_arrow(painter, 238)
    _paint_card(painter, 314, width=56, spent=True)
    _paint_caption(painter, 314, "Spent: 1 €$", theme.BRAND)


def paint_play_cards(painter: QPainter) -> None:
    cards = {
        "Unit": "psycho-squad",
        "Gear": "mantis-blades",
        "Program": "floor-it",
        "Legend": "v-corporate-exile",
    }
    for x, (card_type, card_id) in zip(range(48, _WIDTH, 95), cards.items(), strict=True):
        _paint_card(painter, x, card_id)
        _paint_caption(painter, x, card_type)


def paint_attack(painter: QPainter) -> None:
    _paint_die(painter, 30, 6, 4, theme.RIVAL)
    _paint_caption(painter, 36, "Steal a Gig", theme.RIVAL)
    painter.save()
    painter.scale(-1, 1)
    _paint_arrow(painter, -76)
    painter.restore()
    _paint_card(painter, 154, "psycho-squad", spent=True)
    _paint_caption(painter, 154, "Your attacker", theme.ACCENT)
    _paint_arrow(painter, 240)
    _paint_card(painter, 324, "emergency-atlus", spent=True)
    _paint_caption(painter, 324, "or fight: 6 beats 4", theme.RIVAL)


def paint_win(painter: QPainter) -> None:
    for x, sides, value in zip(range(28, 300, 51), GIG_DICE, (3, 2, 5, 9, 7, 14), strict=True):
        _paint_die(painter, x, sides, value)
    _paint_caption(painter, 155, "Your own six", theme.ACCENT)
    _paint_die(painter, 346, 6, 4, theme.RIVAL)
    _paint_caption(painter, 344, "One stolen", theme.RIVAL)


class StepPicture(CachedFigure):
    """Shows one of the pictures, centred, and shrunk if the widget is too narrow for it."""

    def __init__(self, paint_picture: Callable[[QPainter], None]) -> None:
        super().__init__()
        self._paint_picture = paint_picture
        self.setFixedHeight(_HEIGHT)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        scale = min(rect.width() / _WIDTH, 1)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(rect.center())
        painter.scale(scale, scale)
        painter.translate(-_WIDTH / 2, -_HEIGHT / 2)
        self._paint_picture(painter)

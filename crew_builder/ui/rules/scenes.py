"""The pictures of the how-to-play, drawn with starter-deck cards."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from crew_builder.cards.pool import bundled_pool
from crew_builder.render import theme
from crew_builder.render.dice import paint_die
from crew_builder.render.faces import CARD_ASPECT, paint_back, paint_face
from crew_builder.ui.paint import CENTER, PaintedWidget, paint_text

_WIDTH, _HEIGHT = 380, 126
_MIDDLE = 53
_SIDES = (4, 6, 8, 10, 12, 20)


def _card(painter: QPainter, x: float, card_id: str = "", *, spent: bool = False, width: int = 75) -> None:
    """Centred on x; face-down without an id. The bundled card is used, since the captions quote it."""
    rect = QRectF(-width / 2, -width * CARD_ASPECT / 2, width, width * CARD_ASPECT)
    painter.save()
    painter.translate(x, _MIDDLE)
    painter.rotate(90 * spent)
    if card_id:
        # Painted larger and shrunk, so that the name fits.
        painter.scale(0.7, 0.7)
        paint_face(painter, QRectF(rect.topLeft() / 0.7, rect.size() / 0.7), bundled_pool().by_id[card_id])
    else:
        paint_back(painter, rect)
    painter.restore()


def _caption(painter: QPainter, x: float, text: str, color: str = theme.MUTED) -> None:
    paint_text(painter, QRectF(x - _WIDTH / 2, _HEIGHT - 17, _WIDTH, 17), text, 12, color, align=CENTER)


def _arrow(painter: QPainter, x: float) -> None:
    painter.setPen(QPen(QColor(theme.MUTED), 2, c=Qt.PenCapStyle.RoundCap))
    for tail in (QPointF(x - 10, _MIDDLE), QPointF(x + 4, _MIDDLE - 6), QPointF(x + 4, _MIDDLE + 6)):
        painter.drawLine(tail, QPointF(x + 10, _MIDDLE))


def _die(painter: QPainter, x: float, sides: int, value: int, ink: str = theme.ACCENT) -> None:
    paint_die(painter, QRectF(x - 23, _MIDDLE - 23, 46, 46), sides, value, ink)


def _fixer(painter: QPainter, x: float, dice: Sequence[int]) -> None:
    for place, sides in enumerate(dice):
        corner = QPointF(x - 53 + place % 3 * 36, _MIDDLE - 36 + place // 3 * 38)
        paint_die(painter, QRectF(corner, QSize(34, 34)), sides, None, theme.ACCENT)
    _caption(painter, x, "Fixer area")


def set_up(painter: QPainter) -> None:
    for x in (26, 78, 130):
        _card(painter, x, width=48)
    _caption(painter, 78, "3 Legends")
    for x in range(192, 223, 6):
        _card(painter, x, width=48)
    _caption(painter, 207, "6 cards")
    _fixer(painter, 322, _SIDES)


def start_turn(painter: QPainter) -> None:
    _card(painter, 48, "delamain-cab")
    _caption(painter, 48, "Draw 1")
    _fixer(painter, 185, [sides for sides in _SIDES if sides != 8])
    _arrow(painter, 268)
    _die(painter, 325, 8, 5)
    _caption(painter, 325, "A new Gig", theme.ACCENT)


def make_money(painter: QPainter) -> None:
    _card(painter, 48, "floor-it")
    _caption(painter, 48, "Sell it")
    _arrow(painter, 116)
    _card(painter, 176, width=56)
    _caption(painter, 176, "An Eddie")
    _arrow(painter, 238)
    _card(painter, 314, width=56, spent=True)
    _caption(painter, 314, "Spent: 1 €$", theme.BRAND)


def play_cards(painter: QPainter) -> None:
    cards = {
        "Unit": "psycho-squad",
        "Gear": "mantis-blades",
        "Program": "floor-it",
        "Legend": "v-corporate-exile",
    }
    for x, (kind, card_id) in zip(range(48, _WIDTH, 95), cards.items(), strict=True):
        _card(painter, x, card_id)
        _caption(painter, x, kind)


def attack(painter: QPainter) -> None:
    _die(painter, 30, 6, 4, theme.RIVAL)
    _caption(painter, 36, "Steal a Gig", theme.RIVAL)
    painter.save()
    painter.scale(-1, 1)
    _arrow(painter, -76)
    painter.restore()
    _card(painter, 154, "psycho-squad", spent=True)
    _caption(painter, 154, "Your attacker", theme.ACCENT)
    _arrow(painter, 240)
    _card(painter, 324, "emergency-atlus", spent=True)
    _caption(painter, 324, "or fight: 6 beats 4", theme.RIVAL)


def win(painter: QPainter) -> None:
    for x, sides, value in zip(range(28, 300, 51), _SIDES, (3, 2, 5, 9, 7, 14), strict=True):
        _die(painter, x, sides, value)
    _caption(painter, 155, "Your own six", theme.ACCENT)
    _die(painter, 346, 6, 4, theme.RIVAL)
    _caption(painter, 344, "One stolen", theme.RIVAL)


class Scene(PaintedWidget):
    def __init__(self, draw: Callable[[QPainter], None]) -> None:
        super().__init__()
        self._draw = draw
        self.setFixedHeight(_HEIGHT)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        scale = min(rect.width() / _WIDTH, 1)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(rect.center())
        painter.scale(scale, scale)
        painter.translate(-_WIDTH / 2, -_HEIGHT / 2)
        self._draw(painter)

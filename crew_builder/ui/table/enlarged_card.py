"""The card under the mouse or the keyboard, enlarged."""

from collections import Counter

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from crew_builder.cards.card import Card
from crew_builder.render import theme
from crew_builder.render.faces import CARD_ASPECT, face_pixmap
from crew_builder.ui.face_grid import describe_face
from crew_builder.ui.paint import PaintedWidget, paint_box, paint_text
from crew_builder.ui.table.spots import Kind, Spot

_WIDTH, _LINE, _MOST_FACES = 220, 18, 3
_HEIGHT = round(_WIDTH * CARD_ASPECT)


def _cards(spot: Spot) -> list[Card]:
    others = [*spot.more, *(spot.piece.gear if spot.piece else ())]
    return [spot.card, *(each.card for each in others)] if spot.card else []


def _notes(spot: Spot) -> list[str]:
    if spot.kind is Kind.PILE and spot.text == "Trash":
        trash = [f"{n} {card.full_name}" for card, n in Counter(spot.side.trash).items()]
        return trash + [f"Removed: {card.full_name}" for card in spot.side.removed]
    if spot.gig:
        return [str(spot.gig)]
    if spot.kind is Kind.FIXER:
        return [f"d{spot.number}, in the fixer area"]
    if not (piece := spot.piece):
        return []
    states = ["Spent"] * piece.spent + ["Lag"] * piece.lag + ["Face-down"] * (not piece.face_up) + piece.marks
    power = [f"Power {piece.power}"] * (spot.kind is Kind.UNIT)
    return power + states + [f"Also {card.full_name}" for card in _cards(spot)[_MOST_FACES:]]


def spoken(spot: Spot) -> str:
    """For screen readers."""
    if spot.kind is Kind.GIG_AREA:
        return f"Gig area: {len(spot.side.gigs)} Gigs, Street Cred {spot.side.street_cred or 'none'}"
    pile = [f"{spot.text}: {spot.number}"] * (spot.kind is Kind.PILE)
    return ". ".join(pile + [describe_face(card) for card in _cards(spot)] + _notes(spot))


class Peek(PaintedWidget):
    def __init__(self, board: QWidget) -> None:
        super().__init__(board)
        self._board = board
        self.cards: list[Card] = []
        self.notes: list[str] = []
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def show_spot(self, spot: Spot | None, floor: float) -> None:
        """Beside the spot, and above `floor` so that the prompt stays in sight."""
        if spot and spot.kind is Kind.LEGEND and not spot.card:  # its slot already says all that is known
            spot = None
        self.cards, self.notes = (_cards(spot)[:_MOST_FACES], _notes(spot)) if spot else ([], [])
        self.setVisible(bool(self.cards or self.notes))
        if spot is None:
            return
        top = _HEIGHT + 4 if self.cards else 0
        self._rows = max(int((floor - top - 12) // _LINE), 1)
        across = max(len(self.cards), -(-len(self.notes) // self._rows), 1)
        width, height = across * (_WIDTH + 4) + 8, top + min(len(self.notes), self._rows) * _LINE + 10
        x = (
            spot.rect.right() + 8
            if spot.rect.right() + 8 + width < self._board.width()
            else spot.rect.x() - 8 - width
        )
        y = min(spot.rect.center().y() - height / 2, floor - height)
        self.setGeometry(max(int(x), 0), max(int(y), 0), width, height)
        self.raise_()
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        paint_box(painter, rect, theme.BACKGROUND, theme.FAINT, 10)
        for n, card in enumerate(self.cards):
            face = face_pixmap(card, _WIDTH, _HEIGHT, self.devicePixelRatioF())
            painter.drawPixmap(QPointF(6 + n * (_WIDTH + 4), 6), face)
        top = _HEIGHT + 9 if self.cards else 5
        for n, note in enumerate(self.notes):
            across, down = divmod(n, self._rows)
            paint_text(
                painter, QRectF(10 + across * (_WIDTH + 4), top + down * _LINE, _WIDTH - 6, _LINE), note, 12
            )

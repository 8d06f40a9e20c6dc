"""The card under the mouse or the keyboard, enlarged."""

from collections import Counter
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from crew_builder.cards.card import Card
from crew_builder.render import theme
from crew_builder.render.faces import CARD_ASPECT, face_pixmap
from crew_builder.ui.face_grid import describe_face
from crew_builder.ui.paint import PaintedWidget, paint_box, paint_text
from crew_builder.ui.table.spots import Spot, SpotKind

_WIDTH, _LINE_HEIGHT, _MAX_FACES = 220, 18, 3
_HEIGHT = round(_WIDTH * CARD_ASPECT)


def _cards(spot: Spot) -> list[Card]:
    """Return the spot's card, followed by the Gear that is on it or stacked with it."""
    others = [*spot.stacked_gear, *(spot.piece.gear if spot.piece else ())]
    return [spot.card, *(each.card for each in others)] if spot.card else []


def _notes(spot: Spot) -> list[str]:
    """Return lines about the spot that its cards' faces do not show."""
    if spot.kind is SpotKind.PILE and spot.text == "Trash":
        trash = [f"{n} {card.full_name}" for card, n in Counter(spot.side.trash).items()]
        return trash + [f"Removed: {card.full_name}" for card in spot.side.removed]
    if spot.gig:
        return [str(spot.gig)]
    if spot.kind is SpotKind.FIXER:
        return [f"d{spot.number}, in the fixer area"]
    if not (piece := spot.piece):
        return []
    notes = [f"Power {piece.power}"] if spot.kind is SpotKind.UNIT else []
    if piece.spent:
        notes.append("Spent")
    if piece.lag:
        notes.append("Lag")
    if not piece.face_up:
        notes.append("Face-down")
    return notes + piece.marks + [f"Also {card.full_name}" for card in _cards(spot)[_MAX_FACES:]]


def describe_spot(spot: Spot) -> str:
    """Return what a screen reader says about a spot."""
    if spot.kind is SpotKind.GIG_AREA:
        return f"Gig area: {len(spot.side.gigs)} Gigs, Street Cred {spot.side.street_cred or 'none'}"
    pile = [f"{spot.text}: {spot.number}"] if spot.kind is SpotKind.PILE else []
    return ". ".join(pile + [describe_face(card) for card in _cards(spot)] + _notes(spot))


class EnlargedCard(PaintedWidget):
    """A floating box with a spot's cards at full size, and notes on its state."""

    def __init__(self, playmat: QWidget) -> None:
        super().__init__(playmat)
        self._playmat = playmat
        self.cards: list[Card] = []
        self.notes: list[str] = []
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def show_spot(self, spot: Spot | None, max_bottom: float) -> None:
        """Appear beside the spot, and above `max_bottom` so that the prompt stays in sight. None hides it."""
        if spot and spot.kind is SpotKind.LEGEND and not spot.card:  # its slot already says all that is known
            spot = None
        self.cards = _cards(spot)[:_MAX_FACES] if spot else []
        self.notes = _notes(spot) if spot else []
        self.setVisible(bool(self.cards or self.notes))
        if spot is None:
            return
        top = _HEIGHT + 4 if self.cards else 0
        self._notes_per_column = max(int((max_bottom - top - 12) // _LINE_HEIGHT), 1)
        columns = max(len(self.cards), ceil(len(self.notes) / self._notes_per_column), 1)
        width = columns * (_WIDTH + 4) + 8
        height = top + min(len(self.notes), self._notes_per_column) * _LINE_HEIGHT + 10
        x = spot.rect.right() + 8
        if x + width >= self._playmat.width():
            x = spot.rect.x() - 8 - width
        y = min(spot.rect.center().y() - height / 2, max_bottom - height)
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
            column, line = divmod(n, self._notes_per_column)
            paint_text(
                painter,
                QRectF(10 + column * (_WIDTH + 4), top + line * _LINE_HEIGHT, _WIDTH - 6, _LINE_HEIGHT),
                note,
                12,
            )

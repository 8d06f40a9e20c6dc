"""Dragging a card between the pool and the deck."""

from PySide6.QtCore import QMimeData, QPoint, Qt
from PySide6.QtGui import QDrag, QDropEvent
from PySide6.QtWidgets import QWidget

from crew_builder.cards.card import DeckCard
from crew_builder.decks.deck import Zone
from crew_builder.render.faces import CARD_ASPECT, face_pixmap

_WIDTH = 110


class DraggedCard(QMimeData):
    """The card being dragged, and the zone that it comes from, which is None for the pool."""

    def __init__(self, card: DeckCard, source: Zone | None) -> None:
        super().__init__()
        self.card, self.source = card, source
        self.setData("application/x-crew-builder-card", b"1")


def drag_card(widget: QWidget, card: DeckCard, source: Zone | None = None) -> None:
    """Drag the card, and return when it is dropped."""
    drag = QDrag(widget)
    drag.setMimeData(DraggedCard(card, source))
    drag.setPixmap(face_pixmap(card, _WIDTH, round(_WIDTH * CARD_ASPECT), widget.devicePixelRatioF()))
    drag.setHotSpot(QPoint(_WIDTH // 2, 20))
    drag.exec(Qt.DropAction.CopyAction)


def dragged_card(event: QDropEvent) -> DraggedCard | None:
    """Return the card that the event drags, or None if it drags something else."""
    data = event.mimeData()
    return data if isinstance(data, DraggedCard) else None

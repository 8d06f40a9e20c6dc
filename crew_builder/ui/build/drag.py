"""A card on its way from the pool or a zone to somewhere else."""

from PySide6.QtCore import QMimeData, QPoint, Qt
from PySide6.QtGui import QDrag, QDropEvent
from PySide6.QtWidgets import QWidget

from crew_builder.cards.card import Entry
from crew_builder.decks.deck import Zone
from crew_builder.render.faces import ASPECT, face_pixmap

_WIDTH = 110


class Carried(QMimeData):
    def __init__(self, card: Entry, source: Zone | None) -> None:
        super().__init__()
        self.card, self.source = card, source
        self.setData("application/x-crew-builder-card", b"1")


def carry(widget: QWidget, card: Entry, source: Zone | None = None) -> None:
    drag = QDrag(widget)
    drag.setMimeData(Carried(card, source))
    drag.setPixmap(face_pixmap(card, _WIDTH, round(_WIDTH * ASPECT), widget.devicePixelRatioF()))
    drag.setHotSpot(QPoint(_WIDTH // 2, 20))
    drag.exec(Qt.DropAction.CopyAction)


def carried(event: QDropEvent) -> Carried | None:
    data = event.mimeData()
    return data if isinstance(data, Carried) else None

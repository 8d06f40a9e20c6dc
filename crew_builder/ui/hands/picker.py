"""Picks the cards of a real hand from the main deck."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from crew_builder.cards.card import DeckCard
from crew_builder.cards.names import name_key
from crew_builder.decks.deck import Pile, by_name
from crew_builder.render import theme
from crew_builder.ui.face_grid import CardTile, FaceGrid, TileModel
from crew_builder.ui.keys import key_name
from crew_builder.ui.widgets import column, label, named, row


def _keys_hint() -> str:
    return f"{key_name('Enter')} adds · Up and Down choose · {key_name('Backspace')} takes back"


def _rank(card: DeckCard, text: str) -> int | None:
    """Names that start with the letters come before names that only hold them."""
    name = name_key(card.full_name)
    if all(name_key(word) in name for word in text.split()):
        return int(not name.startswith(name_key(text)))
    return None


class HandPicker(QWidget):
    picked = Signal(object)
    taken_back = Signal()
    left = Signal()
    pointed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._main: Pile = {}
        self._held: Counter[DeckCard] = Counter()
        self.search = named(QLineEdit(placeholderText="Type a few letters of a name"), "Card in your hand")
        self.hint = label(_keys_hint(), 12, theme.MUTED)
        self.tiles = TileModel()
        self.grid = FaceGrid("Cards in the main deck", narrowest=104)
        self.grid.setModel(self.tiles)
        self.grid.setMouseTracking(True)
        self.grid.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        head = row(self.search, self.hint, gap=12, margins=(6, 0, 14, 0), grow=self.search)
        self.setLayout(column(head, self.grid, grow=self.grid))
        self.setFocusProxy(self.search)
        self.search.installEventFilter(self)
        self.search.textChanged.connect(self._list)
        self.search.returnPressed.connect(lambda: self._pick(self.grid.currentIndex()))
        self.grid.pressed.connect(self._pick)
        self.grid.doubleClicked.connect(self._pick)  # a quick second click is a second copy
        self.grid.entered.connect(lambda index: self.pointed.emit(self.tiles.tile(index.row()).card))

    def offer(self, main: Pile, held: Sequence[DeckCard]) -> None:
        self._main, self._held = main, Counter(held)
        self._list()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if event.key() == Qt.Key.Key_Backspace and not self.search.text():
            if not event.isAutoRepeat():
                self.taken_back.emit()
        elif event.key() == Qt.Key.Key_Escape:
            if not self.search.text():
                self.left.emit()
            self.search.clear()
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self.tiles.tiles:
            at = self.grid.currentIndex().row() + (1 if event.key() == Qt.Key.Key_Down else -1)
            self.grid.setCurrentIndex(self.tiles.index(max(at, -1) % len(self.tiles.tiles)))
        else:
            return False
        return True

    def _tile(self, card: DeckCard) -> CardTile:
        left = self._main[card] - self._held[card]
        return CardTile(card, f"{left} of {self._main[card]} left", dim_reason="" if left else "All in hand")

    def _list(self) -> None:
        text, scrolled = self.search.text(), self.grid.verticalScrollBar().value()
        ranks = {card: rank for card, _ in by_name(self._main) if (rank := _rank(card, text)) is not None}
        self.tiles.show([self._tile(card) for card in sorted(ranks, key=ranks.__getitem__)])
        self.grid.lay_out_to(len(ranks) - 1)
        self.grid.verticalScrollBar().setValue(scrolled)
        self.hint.setText(_keys_hint() if ranks else "No card in the main deck has that name.")
        if text:
            self.grid.setCurrentIndex(self.tiles.index(0))

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid():
            tile = self.tiles.tile(index.row())
            self.search.clear()
            if tile.dim_reason:
                self.hint.setText(f"Every copy of {tile.card.full_name} is in the hand already.")
            else:
                self.picked.emit(tile.card)

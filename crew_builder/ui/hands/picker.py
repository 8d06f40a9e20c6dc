"""The picker with which a player enters a real hand, card by card."""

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


def _match_rank(card: DeckCard, text: str) -> int | None:
    """Return 0 if the card's name starts with the text, 1 if it has all its words, and otherwise None."""
    name = name_key(card.full_name)
    if all(name_key(word) in name for word in text.split()):
        return 0 if name.startswith(name_key(text)) else 1
    return None


class HandPicker(QWidget):
    """A search box over a grid of the main deck's cards, from which cards are picked by key or click."""

    card_picked = Signal(object)
    take_back_requested = Signal()
    exit_requested = Signal()
    card_hovered = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._main: Pile = {}
        self._in_hand: Counter[DeckCard] = Counter()
        self.search = named(QLineEdit(placeholderText="Type a few letters of a name"), "Card in your hand")
        self.hint = label(_keys_hint(), 12, theme.MUTED)
        self.tiles = TileModel()
        self.grid = FaceGrid("Cards in the main deck", narrowest=104)
        self.grid.setModel(self.tiles)
        self.grid.setMouseTracking(True)
        self.grid.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        header = row(self.search, self.hint, gap=12, margins=(6, 0, 14, 0), grow=self.search)
        self.setLayout(column(header, self.grid, grow=self.grid))
        self.setFocusProxy(self.search)
        self.search.installEventFilter(self)
        self.search.textChanged.connect(self._show_matches)
        self.search.returnPressed.connect(lambda: self._pick(self.grid.currentIndex()))
        self.grid.pressed.connect(self._pick)
        self.grid.doubleClicked.connect(self._pick)  # a quick second click is a second copy
        self.grid.entered.connect(lambda index: self.card_hovered.emit(self.tiles.tile(index.row()).card))

    def offer_cards(self, main: Pile, in_hand: Sequence[DeckCard]) -> None:
        """Show the main deck's cards, each with the number of its copies that are not yet in the hand."""
        self._main, self._in_hand = main, Counter(in_hand)
        self._show_matches()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if event.key() == Qt.Key.Key_Backspace and not self.search.text():
            if not event.isAutoRepeat():
                self.take_back_requested.emit()
        elif event.key() == Qt.Key.Key_Escape:
            if not self.search.text():
                self.exit_requested.emit()
            self.search.clear()
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self.tiles.tiles:
            step = 1 if event.key() == Qt.Key.Key_Down else -1
            # With nothing selected the current row is -1, and Up goes to the last card.
            position = max(self.grid.currentIndex().row() + step, -1)
            self.grid.setCurrentIndex(self.tiles.index(position % len(self.tiles.tiles)))
        else:
            return False
        return True

    def _make_tile(self, card: DeckCard) -> CardTile:
        copies_left = self._main[card] - self._in_hand[card]
        return CardTile(
            card, f"{copies_left} of {self._main[card]} left", dim_reason="" if copies_left else "All in hand"
        )

    def _show_matches(self) -> None:
        text, scroll_position = self.search.text(), self.grid.verticalScrollBar().value()
        ranks = {}
        for card, _ in by_name(self._main):
            if (rank := _match_rank(card, text)) is not None:
                ranks[card] = rank
        self.tiles.show([self._make_tile(card) for card in sorted(ranks, key=lambda card: ranks[card])])
        self.grid.lay_out_to(len(ranks) - 1)
        self.grid.verticalScrollBar().setValue(scroll_position)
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
                self.card_picked.emit(tile.card)

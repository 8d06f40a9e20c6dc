"""Deal six, keep or mulligan, then draw turn by turn."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QRegularExpression
from PySide6.QtGui import QKeySequence, QRegularExpressionValidator, QShortcut, QShowEvent
from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from crew_builder.cards.card import Card
from crew_builder.decks.dealing import HAND_SIZE, Deal, deal, eddies_by_turn, new_seed
from crew_builder.errors import CrewError
from crew_builder.library.settings import Settings
from crew_builder.render import theme
from crew_builder.ui.chips import Chip
from crew_builder.ui.editor import Editor
from crew_builder.ui.face_grid import FaceGrid, Tile, Tiles
from crew_builder.ui.widgets import STRETCH, button, column, label, named, row
from crew_builder.words import counted


class HandGrid(FaceGrid):
    def columns(self, width: int) -> int:
        """The opening hand is one row, or two where its text would be too small."""
        return HAND_SIZE if width >= HAND_SIZE * 135 else HAND_SIZE // 2


class HandsPage(QWidget):
    def __init__(self, editor: Editor, settings: Settings) -> None:
        super().__init__()
        self._editor, self._settings = editor, settings
        self.deal: Deal | None = None
        self._dealt_from = editor.deck.main
        self._mulliganed = False
        self._turn = 0  # 0 until the hand is kept
        self.first, self.second = Chip("Going first"), Chip("Going second")
        self.seed = named(QLineEdit(str(new_seed())), "Seed")
        self.seed.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,18}"), self))
        self.seed.setFixedWidth(96)
        self.title = label(size=17, bold=True)
        self.status = label(color=theme.SOFT, wrap=True)
        self.again = self._key("Deal again", "N", self.deal_again)
        self.keep = self._key("Keep", "K", self._draw, "primary")
        self.mulligan = self._key("Mulligan", "M", self._mulligan)
        self.draw = self._key("Next turn", "D", self._draw, "primary")
        self.tiles = Tiles()
        self.grid = HandGrid("Hand")
        self.grid.setModel(self.tiles)
        seed = label("Seed", color=theme.MUTED)
        head = row(self.title, STRETCH, self.first, self.second, seed, self.seed, self.again)
        choices = row(self.keep, self.mulligan, self.draw, self.status, gap=10, grow=self.status)
        top = column(head, choices, gap=12, margins=(6, 0, 14, 0))
        self.setLayout(column(top, self.grid, margins=(12, 12, 2, 0), grow=self.grid))
        self.setFocusProxy(self.grid)

        self.first.clicked.connect(lambda: self._take_seat(second=False))
        self.second.clicked.connect(lambda: self._take_seat(second=True))
        self.seed.textEdited.connect(self._start)
        self.seed.returnPressed.connect(self.grid.setFocus)
        self.grid.setMouseTracking(True)
        self.grid.entered.connect(self._point)
        self.grid.selectionModel().currentChanged.connect(self._point)
        editor.changed.connect(self._follow_deck)

    def deal_again(self) -> None:
        self.seed.setText(str(new_seed()))
        self._start()

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_deck()

    def _key(self, text: str, key: str, run: Callable[[], None], look: str = "") -> QPushButton:
        made = button(f"{text}  ({key})", run, look)
        made.setAccessibleName(text)
        QShortcut(QKeySequence(key), made, made.click)
        return made

    def _follow_deck(self) -> None:
        if self.isVisible():
            if self._dealt_from != self._editor.deck.main:
                self._mulliganed, self._turn = False, 0
            self._show()

    def _start(self) -> None:
        self._mulliganed, self._turn = False, 0
        self._show()

    def _take_seat(self, second: bool) -> None:
        self._settings.going_second = second
        self._show()

    def _mulligan(self) -> None:
        self._mulliganed = True
        self._show()

    def _draw(self) -> None:
        self._turn += 1
        self._show()
        self.grid.reveal(len(self.tiles.tiles) - 1)
        self.grid.setCurrentIndex(self.tiles.index(len(self.tiles.tiles) - 1))

    def _show(self) -> None:
        deck, second = self._editor.deck, self._settings.going_second
        self._dealt_from = deck.main
        self.first.setChecked(not second)
        self.second.setChecked(second)
        try:
            self.deal = deal(deck, int(self.seed.text() or 0), mulligan=self._mulliganed)
        except CrewError as error:
            self.deal = None
            self.title.setText("No hand yet")
            self.status.setText(f"{error} Add cards on the Build page.")
            self.tiles.show([])
        else:
            self._show_deal(self.deal)
        left = bool(self.deal and self._turn < len(self.deal.rest))
        self.keep.setVisible(bool(self.deal) and not self._turn)
        self.keep.setEnabled(left)
        self.mulligan.setVisible(bool(self.deal) and not self._turn)
        self.mulligan.setEnabled(not self._mulliganed)
        self.draw.setVisible(bool(self._turn))
        self.draw.setEnabled(left)

    def _show_deal(self, dealt: Deal) -> None:
        draws = dealt.rest[: self._turn]
        money = eddies_by_turn(dealt.hand, draws, second=self._settings.going_second)
        tiles = [Tile(card) for card in dealt.hand]
        tiles += (Tile(card, f"Turn {n + 1} · up to {money[n]} €$") for n, card in enumerate(draws))
        self.tiles.show(tiles)
        if self._turn:
            self.title.setText(f"Turn {self._turn}")
            left = counted(len(dealt.rest) - self._turn, "card")
            self.status.setText(
                f"Up to {money[-1]} €$ if you sell whenever you can. {left} left in the deck."
            )
        else:
            self.title.setText("After the mulligan" if self._mulliganed else "Opening hand")
            sellable = sum(isinstance(card, Card) and card.sell_tag for card in dealt.hand)
            rule = (
                "You get one mulligan, so this hand stays."
                if self._mulliganed
                else "Keep it, or take a new six."
            )
            self.status.setText(f"{sellable} of {HAND_SIZE} can be sold. {rule}")

    def _point(self, index: QModelIndex) -> None:
        if index.isValid():
            self._editor.pointed.emit(self.tiles.tile(index.row()).card)

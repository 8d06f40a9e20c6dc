"""Deal or enter six, get advice or be tested on them, then draw turn by turn."""

from enum import IntEnum

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QTabBar

from crew_builder.cards.card import Card, DeckCard
from crew_builder.decks.hands import HAND_SIZE, Deal, deal, eddies_by_turn, new_seed
from crew_builder.decks.pool_change import card_in_pool, deck_in_pool
from crew_builder.decks.prepare import prepare_deck
from crew_builder.errors import CrewError
from crew_builder.library.settings import Settings
from crew_builder.odds.trainer import TrainerScore, deal_holding, format_points
from crew_builder.render import theme
from crew_builder.ui.chips import Chip, SeatChips
from crew_builder.ui.editor import Editor
from crew_builder.ui.face_grid import CardTile, TileModel
from crew_builder.ui.hands.goal_panel import Lab
from crew_builder.ui.hands.grid import HandGrid
from crew_builder.ui.hands.picker import HandPicker
from crew_builder.ui.live_panel import LivePanel, notice_label, show_notices
from crew_builder.ui.widgets import STRETCH, column, key_button, label, named, number_box, row, tooltip
from crew_builder.words import counted


class Mode(IntEnum):
    DEAL = 0
    TRAINER = 1
    ENTER = 2


def _score_in_words(score: TrainerScore) -> tuple[str, str]:
    if not score.hands:
        return "Keep or mulligan?", "Decide, see the answer, then press N for the next hand."
    lost = f"Wrong calls have cost {format_points(score.lost / score.hands)} a hand." if score.lost else ""
    return f"{score.right} of {score.hands} right for this goal", f"{score.streak} in a row. {lost}".strip()


class HandsPage(LivePanel):
    def __init__(self, editor: Editor, settings: Settings) -> None:
        super().__init__(editor)
        self._settings = settings
        self.deal: Deal | None = None
        self.score = TrainerScore()
        self._deck = prepare_deck(editor.deck).deck  # the one that the hand was dealt from
        self._mulliganed = False
        self._turn = 0  # 0 until the hand is kept
        self._entered: list[DeckCard] = []
        self._answer: bool | None = None  # in the trainer: whether the player kept
        self._close_only = False
        self._make()
        self._connect()

    @property
    def mode(self) -> Mode:
        return Mode(self.tabs.currentIndex())

    @property
    def opening(self) -> tuple[DeckCard, ...] | None:
        """The six on show, dealt or entered."""
        return self.deal.hand if self.deal else None

    def _make(self) -> None:
        self.tabs = named(QTabBar(drawBase=False, expanding=False), "Ways to get a hand")
        for title in ("Deal", "Trainer", "Enter a hand"):
            self.tabs.addTab(title)
        self.seats = SeatChips(self._settings)
        self.seats.changed.connect(self.refresh)
        close = "The hands nearest the line between keeping and a mulligan"
        self.close_calls = Chip("Close calls only  (C)", tip=close)
        self.seed = number_box("Seed", new_seed())
        self.title = label(size=17, bold=True)
        self.status = label(color=theme.SOFT, wrap=True)
        self.notices = notice_label()
        self.again = key_button("Deal again", "N", self.deal_again)
        self.keep = key_button("Keep", "K", lambda: self._decide(keep=True), "primary")
        self.mulligan = key_button("Mulligan", "M", lambda: self._decide(keep=False))
        self.draw = key_button("Next turn", "D", self._draw, "primary")
        self.play = key_button("Play it", "P", self._play)
        self.play.setToolTip(tooltip("Carry this hand to the table"))
        self.buttons = row(self.keep, self.mulligan, self.draw, self.again, self.play)
        self.tiles = TileModel()
        self.grid = HandGrid(self.tiles)
        self.picker, self._lab = HandPicker(), Lab(self.editor)
        self.advice, self.rule = self._lab.advice, self._lab.rule
        seed = label("Seed", color=theme.MUTED)
        head = row(self.tabs, STRETCH, self.close_calls, self.seats, seed, self.seed)
        choices = row(column(self.title, self.status, gap=0), self.buttons, gap=12)
        choices.setStretch(0, 1)
        top = column(head, self.notices, choices, margins=(6, 0, 18, 4))
        self.setLayout(column(top, self.grid, self.picker, self._lab, gap=0, margins=(12, 8, 2, 0)))
        self.setFocusProxy(self.grid)

    def _connect(self) -> None:
        self.tabs.currentChanged.connect(self._switch)
        self.close_calls.clicked.connect(self._toggle_close)
        self.seed.textEdited.connect(self._start)
        self.seed.returnPressed.connect(self._focus)
        self.grid.entered.connect(self._point)
        self.grid.selectionModel().currentChanged.connect(self._point)
        self.grid.clicked.connect(lambda index: self._take_back(index.row()))
        self._lab.unfinished.connect(self._soon.start)
        self._lab.chose_goal.connect(self.deal_again)
        self.picker.picked.connect(self._add)
        self.picker.taken_back.connect(self._take_back)
        self.picker.pointed.connect(self.editor.messages.card_hovered)
        self.advice.goals.activated.connect(self.refresh)
        self.advice.goals.activated.connect(self._focus)
        QShortcut(QKeySequence("C"), self.close_calls, self.close_calls.click)
        QShortcut(QKeySequence("G"), self.advice.goals, self._next_goal)
        QShortcut(QKeySequence("T"), self, lambda: self._toggle(Mode.TRAINER))
        QShortcut(QKeySequence("E"), self, lambda: self._toggle(Mode.ENTER))
        QShortcut(QKeySequence("Backspace"), self, self._take_back)
        leave = QShortcut(QKeySequence("Esc"), self.rule, self._focus)
        leave.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        self.picker.left.connect(lambda: self._toggle(Mode.ENTER))

    def _play(self) -> None:
        if self.deal:
            self.editor.messages.hand_play_requested.emit(self.deal)

    def deal_again(self) -> None:
        self._entered = []
        self.seed.setText(str(new_seed()))
        self._start()
        self._focus()

    def follow_pool(self) -> None:
        """Keep the hand and the turn, in the new cards."""
        pool = self.editor.pool
        self._deck = deck_in_pool(self._deck, pool)
        self._entered = [card_in_pool(card, pool) for card in self._entered]
        self.picker.offer(self._deck.main, self._entered)
        self.refresh()

    def refresh(self) -> None:
        deck, notices = prepare_deck(self.editor.deck)
        show_notices(self.notices, notices)
        before, self._deck = self._deck, deck
        if before.main != deck.main:
            self._mulliganed, self._turn = False, 0
            held = self._entered
            self._entered = [
                card for at, card in enumerate(held) if held[:at].count(card) < deck.main.get(card, 0)
            ]
        if self._lab.find_coach(deck, self._settings.going_second):
            self.score = TrainerScore()
            if self._answer is not None:
                self._answer = None
                self.seed.setText(str(new_seed()))
        self._show()

    def _start(self) -> None:
        self._mulliganed, self._turn, self._answer = False, 0, None
        self._show()

    def _focus(self) -> None:
        (self.picker if self.picker.isVisible() else self.grid).setFocus()

    def _toggle(self, mode: Mode) -> None:
        self.tabs.setCurrentIndex(Mode.DEAL if self.mode is mode else mode)

    def _switch(self) -> None:
        if self.mode is Mode.TRAINER:  # the answer for the old seed has been seen
            self.seed.setText(str(new_seed()))
        self._start()
        self._focus()

    def _toggle_close(self) -> None:
        self._close_only = not self._close_only
        self.deal_again()

    def _next_goal(self) -> None:
        self.advice.goals.setCurrentIndex((self.advice.goals.currentIndex() + 1) % self.advice.goals.count())
        self.refresh()

    def _add(self, card: DeckCard) -> None:
        self._entered.append(card)
        self.editor.messages.card_hovered.emit(card)
        self._start()
        self._focus()

    def _take_back(self, at: int = -1) -> None:
        if self.mode is Mode.ENTER and self._entered and not self._mulliganed and not self._turn:
            del self._entered[at]
            self._start()
            self._focus()

    def _decide(self, keep: bool) -> None:
        self.grid.setFocus()
        if self.mode is Mode.TRAINER and self._lab.coach and self.deal:
            self._answer = keep
            self.score = self.score.after(self._lab.coach.judge_hand(self.deal.hand), kept=keep)
            self._show()
        elif keep:
            self._draw()
        else:
            self._mulliganed = True
            self._show()

    def _draw(self) -> None:
        self._turn += 1
        self._show()
        self.grid.lay_out_to(len(self.tiles.tiles) - 1)
        self.grid.setCurrentIndex(self.tiles.index(len(self.tiles.tiles) - 1))

    def _dealt(self) -> Deal | None:
        """None while a hand is being entered."""
        deck, seed = self._deck, int(self.seed.text() or 0)
        try:
            dealt = deal(deck, seed, mulligan=self._mulliganed)
        except CrewError as error:
            raise CrewError(f"{error} Add cards on the Build page.") from error
        if self.mode is Mode.ENTER and not self._mulliganed:
            return deal_holding(deck, self._entered, seed) if len(self._entered) == HAND_SIZE else None
        if self.mode is Mode.TRAINER and self._close_only and self._lab.coach:
            return self._lab.coach.deal_close_call(seed)
        return dealt

    def _show(self) -> None:
        entering = False
        try:
            self.deal = self._dealt()
        except CrewError as error:
            self.deal = None
            self._say("No hand yet", str(error), [])
        else:
            if self.deal:
                self._show_deal(self.deal)
            else:
                entering = True
                more = counted(HAND_SIZE - len(self._entered), "card")
                status = f"Pick {more} from the main deck. Click one in the hand to take it back."
                self._say("Your hand", status, [CardTile(card) for card in self._entered])
                self.picker.offer(self._deck.main, self._entered)
        self._show_controls()
        self.picker.setVisible(entering)
        self.setFocusProxy(self.picker if entering else self.grid)
        self._lab.setVisible(not entering and not self._turn)
        self.grid.hold_to_one_row(not self._turn)
        if not self._lab.isHidden():
            hidden = self.mode is Mode.TRAINER and self._answer is None
            self._lab.show_hand(self.opening, self._answer, hidden=hidden, mulliganed=self._mulliganed)

    def _show_controls(self) -> None:
        training = self.mode is Mode.TRAINER
        self.close_calls.setChecked(self._close_only)
        self.close_calls.setVisible(training)
        left = bool(self.deal and self._turn < len(self.deal.rest))
        asking = self._lab.goal_is_chosen and self._answer is None
        self.keep.setVisible(bool(self.deal) and not self._turn)
        self.keep.setEnabled(asking if training else left)
        self.mulligan.setVisible(bool(self.deal) and not self._turn)
        self.mulligan.setEnabled(asking if training else not self._mulliganed)
        self.draw.setVisible(bool(self._turn))
        self.draw.setEnabled(left)
        self.play.setEnabled(bool(self.deal))
        again = ("Deal again", "Next hand", "Start again")[self.mode]
        self.again.setText(f"{again}  (N)")
        self.again.setAccessibleName(again)

    def _say(self, title: str, status: str, tiles: list[CardTile]) -> None:
        self.title.setText(title)
        self.status.setText(status)
        if tiles != self.tiles.tiles:
            self.tiles.show(tiles)

    def _show_deal(self, dealt: Deal) -> None:
        draws = dealt.rest[: self._turn]
        money = eddies_by_turn(dealt.hand, draws, second=self._settings.going_second)
        tiles = [CardTile(card) for card in dealt.hand]
        tiles += (CardTile(card, f"Turn {n + 1} · up to {money[n]} €$") for n, card in enumerate(draws))
        sellable = sum(isinstance(card, Card) and card.sell_tag for card in dealt.hand)
        sold = f"{sellable} of {HAND_SIZE} can be sold."
        if self._turn:
            left = counted(len(dealt.rest) - self._turn, "card")
            status = f"Up to {money[-1]} €$ if you sell whenever you can. {left} left in the deck."
            self._say(f"Turn {self._turn}", status, tiles)
        elif self.mode is Mode.TRAINER and not self._lab.goal_is_chosen:
            self._say("Trainer", "Choose a goal below to begin.", tiles)
        elif self.mode is Mode.TRAINER:
            self._say(*_score_in_words(self.score), tiles)
        elif self._mulliganed:
            self._say("After the mulligan", f"{sold} You get one mulligan, so this hand stays.", tiles)
        elif self.mode is Mode.ENTER:
            self._say("Your hand", f"{sold} Click a card to take it back.", tiles)
        else:
            self._say("Opening hand", f"{sold} Keep it, or take a new six.", tiles)

    def _point(self, index: QModelIndex) -> None:
        if index.isValid():
            self.editor.messages.card_hovered.emit(self.tiles.tile(index.row()).card)

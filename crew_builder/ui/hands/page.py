"""The Hands page, on which a player deals or enters a hand, gets advice or is tested, and draws on."""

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
from crew_builder.odds.trainer import deal_holding
from crew_builder.render import theme
from crew_builder.trials.mulligans.record import TrainerAnswer
from crew_builder.trials.mulligans.trainer import trainer_seed
from crew_builder.ui.chips import Chip, SeatChips
from crew_builder.ui.editor import Editor
from crew_builder.ui.face_grid import CardTile, TileModel
from crew_builder.ui.hands.advice_panel import AdvicePanel
from crew_builder.ui.hands.grid import HandGrid
from crew_builder.ui.hands.picker import HandPicker
from crew_builder.ui.live_panel import LivePanel, notice_label, show_notices
from crew_builder.ui.widgets import STRETCH, column, key_button, label, named, number_box, row, tooltip
from crew_builder.words import counted


class HandsMode(IntEnum):
    """The ways to get a hand. Each value is the position of its tab."""

    DEAL = 0
    TRAINER = 1
    ENTER = 2


_AGAIN_TEXTS = {HandsMode.DEAL: "Deal again", HandsMode.TRAINER: "Next hand", HandsMode.ENTER: "Start again"}


def _describe_streak(streak: int) -> str:
    if streak > 1:
        return f"{streak:,} hands in a row without a wrong call."
    return "Decide, see the answer, then press N for the next hand."


class HandsPage(LivePanel):
    """Shows one hand of the open deck, from the choice to keep or mulligan through the later draws."""

    def __init__(self, editor: Editor, settings: Settings) -> None:
        super().__init__(editor)
        self._settings = settings
        self.deal: Deal | None = None
        self._deck = prepare_deck(editor.deck).deck  # the one that the hand was dealt from
        self._mulliganed = False
        self._turn = 0  # 0 until the hand is kept
        self._entered_cards: list[DeckCard] = []
        self._answer: TrainerAnswer | None = None  # in the trainer, once the player has chosen
        self._hard_hands_only = False
        self._create_widgets()
        self._connect_signals()

    @property
    def mode(self) -> HandsMode:
        return HandsMode(self.tabs.currentIndex())

    @property
    def opening_hand(self) -> tuple[DeckCard, ...] | None:
        """The six cards that were dealt or entered, or None if there is no whole hand yet."""
        return self.deal.hand if self.deal else None

    def _create_widgets(self) -> None:
        self.tabs = named(QTabBar(drawBase=False, expanding=False), "Ways to get a hand")
        for title in ("Deal", "Trainer", "Enter a hand"):
            self.tabs.addTab(title)
        self.seats = SeatChips(self._settings)
        self.seats.changed.connect(self.refresh)
        self.hard_hands = Chip("Hard calls only  (C)", tip="Hands that have a right answer, but only just")
        self.seed = number_box("Seed", new_seed())
        self.title = label(size=17, bold=True)
        self.status = label(color=theme.SOFT, wrap=True)
        self.notices = notice_label()
        self.again = key_button("Deal again", "N", self.deal_again)
        self.keep = key_button("Keep", "K", lambda: self._keep_or_mulligan(keep=True))
        self.mulligan = key_button("Mulligan", "M", lambda: self._keep_or_mulligan(keep=False))
        self.draw = key_button("Next turn", "D", self._draw_next_card, "primary")
        self.play = key_button("Play it yourself", "P", self._play_at_table)
        self.play.setToolTip(tooltip("Carry this hand to the table"))
        self.buttons = row(self.keep, self.mulligan, self.draw, self.again, self.play)
        self.tiles = TileModel()
        self.grid = HandGrid(self.tiles)
        self.picker, self.panel = HandPicker(), AdvicePanel(self.editor, self._settings)
        self.advice, self.goal, self.rule = self.panel.advice, self.panel.goals.goal, self.panel.goals.rule
        seed_label = label("Seed", color=theme.MUTED)
        header = row(self.tabs, STRETCH, self.hard_hands, self.seats, seed_label, self.seed)
        choices = row(column(self.title, self.status, gap=0), self.buttons, gap=12)
        choices.setStretch(0, 1)
        top = column(header, self.notices, choices, margins=(6, 0, 18, 4))
        self.setLayout(column(top, self.grid, self.picker, self.panel, gap=0, margins=(12, 8, 2, 0)))
        self.setFocusProxy(self.grid)

    def _connect_signals(self) -> None:
        self.tabs.currentChanged.connect(self._start_mode)
        self.hard_hands.clicked.connect(self._toggle_hard_hands)
        self.seed.textEdited.connect(self._restart_hand)
        self.seed.returnPressed.connect(self._focus_cards)
        self.grid.entered.connect(self._announce_hovered_card)
        self.grid.selectionModel().currentChanged.connect(self._announce_hovered_card)
        self.grid.clicked.connect(lambda index: self._take_back_card(index.row()))
        self.panel.goals.counting_paused.connect(self._soon.start)
        self.editor.saver.library_changed.connect(self._refresh_if_visible)
        self.panel.rivals.changed.connect(self.refresh)
        self.panel.rivals.changed.connect(self._focus_cards)
        self.picker.card_picked.connect(self._add_entered_card)
        self.picker.take_back_requested.connect(self._take_back_card)
        self.picker.card_hovered.connect(self.editor.messages.card_hovered)
        self.goal.goals.activated.connect(self.refresh)
        self.goal.goals.activated.connect(self._focus_cards)
        QShortcut(QKeySequence("C"), self.hard_hands, self.hard_hands.click)
        QShortcut(QKeySequence("G"), self.goal.goals, self._next_goal)
        QShortcut(QKeySequence("T"), self, lambda: self._toggle_mode(HandsMode.TRAINER))
        QShortcut(QKeySequence("E"), self, lambda: self._toggle_mode(HandsMode.ENTER))
        QShortcut(QKeySequence("Backspace"), self, self._take_back_card)
        leave_rule_box = QShortcut(QKeySequence("Esc"), self.rule, self._focus_cards)
        leave_rule_box.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        self.picker.exit_requested.connect(lambda: self._toggle_mode(HandsMode.ENTER))

    def _play_at_table(self) -> None:
        if self.deal:
            self.editor.messages.hand_play_requested.emit(self.deal)

    def deal_again(self) -> None:
        """Start over with a new seed, and forget any cards that were entered."""
        self._entered_cards = []
        self._pick_new_seed()
        self._restart_hand()
        self._focus_cards()

    def follow_pool(self) -> None:
        """Switch to the updated cards, and keep the same hand and turn."""
        pool = self.editor.pool
        self._deck = deck_in_pool(self._deck, pool)
        self._entered_cards = [card_in_pool(card, pool) for card in self._entered_cards]
        self.picker.offer_cards(self._deck.main, self._entered_cards)
        self.refresh()

    def refresh(self) -> None:
        deck, notices = prepare_deck(self.editor.deck)
        before, self._deck = self._deck, deck
        if before.main != deck.main:
            self._mulliganed, self._turn = False, 0
            self._drop_entered_cards_not_in_deck()
        self.panel.goals.update_coach(deck, self._settings.going_second)
        if self.panel.update_adviser() and (self._answer or self._deals_hard_hands):
            self._answer = None
            self._pick_new_seed()
        show_notices(self.notices, dict.fromkeys((*notices, *self.panel.notices)))
        self._update_view()

    @property
    def _deals_hard_hands(self) -> bool:
        return self.mode is HandsMode.TRAINER and self._hard_hands_only

    def _pick_new_seed(self) -> None:
        seed = new_seed()
        if self.mode is HandsMode.TRAINER and self.panel.adviser:
            seed = trainer_seed(self._deck, self.panel.adviser, seed, hard=self._hard_hands_only)
        self.seed.setText(str(seed))

    def _drop_entered_cards_not_in_deck(self) -> None:
        remaining: list[DeckCard] = []
        for card in self._entered_cards:
            if remaining.count(card) < self._deck.main.get(card, 0):
                remaining.append(card)
        self._entered_cards = remaining

    def _restart_hand(self) -> None:
        self._mulliganed, self._turn, self._answer = False, 0, None
        self._update_view()

    def _focus_cards(self) -> None:
        target = self.picker if self.picker.isVisible() else self.grid
        target.setFocus()

    def _toggle_mode(self, mode: HandsMode) -> None:
        """Switch to this mode or, if it is already on, back to dealing."""
        self.tabs.setCurrentIndex(HandsMode.DEAL if self.mode is mode else mode)

    def _start_mode(self) -> None:
        if self.mode is HandsMode.TRAINER:  # the answer for the old seed has been seen
            self._pick_new_seed()
        self._restart_hand()
        self._focus_cards()

    def _toggle_hard_hands(self) -> None:
        self._hard_hands_only = not self._hard_hands_only
        self.deal_again()

    def _next_goal(self) -> None:
        self.goal.goals.setCurrentIndex((self.goal.goals.currentIndex() + 1) % self.goal.goals.count())
        self.refresh()

    def _add_entered_card(self, card: DeckCard) -> None:
        self._entered_cards.append(card)
        self.editor.messages.card_hovered.emit(card)
        self._restart_hand()
        self._focus_cards()

    def _take_back_card(self, position: int = -1) -> None:
        if self.mode is HandsMode.ENTER and self._entered_cards and not self._mulliganed and not self._turn:
            del self._entered_cards[position]
            self._restart_hand()
            self._focus_cards()

    def _keep_or_mulligan(self, keep: bool) -> None:
        """Grade the player's choice in the trainer. In the other modes, carry it out."""
        self.grid.setFocus()
        if self.mode is HandsMode.TRAINER:
            self._answer = self.panel.record_choice(kept=keep)
            self._update_view()
        elif keep:
            self._draw_next_card()
        else:
            self._mulliganed = True
            self._update_view()

    def _draw_next_card(self) -> None:
        self._turn += 1
        self._update_view()
        self.grid.lay_out_to(len(self.tiles.tiles) - 1)
        self.grid.setCurrentIndex(self.tiles.index(len(self.tiles.tiles) - 1))

    def _make_deal(self) -> Deal | None:
        """Return the deal for the current seed and mode, or None while a hand is being entered."""
        deck, seed = self._deck, int(self.seed.text() or 0)
        try:
            dealt = deal(deck, seed, mulligan=self._mulliganed)
        except CrewError as error:
            raise CrewError(f"{error} Add cards on the Build page.") from error
        if self.mode is HandsMode.ENTER and not self._mulliganed:
            if len(self._entered_cards) != HAND_SIZE:
                return None
            return deal_holding(deck, self._entered_cards, seed)
        return dealt

    def _update_view(self) -> None:
        entering = False
        try:
            self.deal = self._make_deal()
        except CrewError as error:
            self.deal = None
            self._show_cards("No hand yet", str(error), [])
        else:
            if self.deal:
                self._show_deal(self.deal)
            else:
                entering = True
                more = counted(HAND_SIZE - len(self._entered_cards), "card")
                status = f"Pick {more} from the main deck. Click one in the hand to take it back."
                self._show_cards("Your hand", status, [CardTile(card) for card in self._entered_cards])
                self.picker.offer_cards(self._deck.main, self._entered_cards)
        self.picker.setVisible(entering)
        self.setFocusProxy(self.picker if entering else self.grid)
        self.panel.setVisible(not entering and not self._turn)
        self.grid.limit_to_one_row(not self._turn)
        if self.panel.isHidden():
            self.panel.games.use_hand(None)
        elif self.mode is HandsMode.TRAINER:
            self.panel.show_trainer_hand(self.opening_hand, self._answer)
        else:
            self.panel.show_hand(self.opening_hand, mulliganed=self._mulliganed)
        self._show_controls()

    def _show_controls(self) -> None:
        training = self.mode is HandsMode.TRAINER
        self.hard_hands.setChecked(self._hard_hands_only)
        self.hard_hands.setVisible(training)
        can_draw = bool(self.deal and self._turn < len(self.deal.rest))
        awaiting_answer = bool(self.panel.hand) and self._answer is None
        self.keep.setVisible(bool(self.deal) and not self._turn)
        self.keep.setEnabled(awaiting_answer if training else can_draw)
        self.mulligan.setVisible(bool(self.deal) and not self._turn)
        self.mulligan.setEnabled(awaiting_answer if training else not self._mulliganed)
        self.draw.setVisible(bool(self._turn))
        self.draw.setEnabled(can_draw)
        self.play.setEnabled(bool(self.deal))
        again_text = _AGAIN_TEXTS[self.mode]
        self.again.setText(f"{again_text}  (N)")
        self.again.setAccessibleName(again_text)

    def _show_cards(self, title: str, status: str, tiles: list[CardTile]) -> None:
        self.title.setText(title)
        self.status.setText(status)
        if tiles != self.tiles.tiles:
            self.tiles.show(tiles)

    def _show_deal(self, dealt: Deal) -> None:
        draws = dealt.rest[: self._turn]
        eddies = eddies_by_turn(dealt.hand, draws, second=self._settings.going_second)
        tiles = [CardTile(card) for card in dealt.hand]
        for turn, card in enumerate(draws, 1):
            tiles.append(CardTile(card, f"Turn {turn} · up to {eddies[turn - 1]} €$"))
        sellable = sum(1 for card in dealt.hand if isinstance(card, Card) and card.sell_tag)
        sellable_text = f"{sellable} of {HAND_SIZE} can be sold."
        if self._turn:
            cards_left = counted(len(dealt.rest) - self._turn, "card")
            status = f"Up to {eddies[-1]} €$ if you sell whenever you can. {cards_left} left in the deck."
            self._show_cards(f"Turn {self._turn}", status, tiles)
        elif self.mode is HandsMode.TRAINER and not self.panel.adviser:
            self._show_cards("Trainer", "Without advice there is nothing to mark your calls by.", tiles)
        elif self.mode is HandsMode.TRAINER:
            self._show_cards("Keep or mulligan?", _describe_streak(self.panel.keeper.record.streak), tiles)
        elif self._mulliganed:
            self._show_cards(
                "After the mulligan", f"{sellable_text} You get one mulligan, so this hand stays.", tiles
            )
        elif self.mode is HandsMode.ENTER:
            self._show_cards("Your hand", f"{sellable_text} Click a card to take it back.", tiles)
        else:
            self._show_cards("Opening hand", f"{sellable_text} Keep it, or take a new six.", tiles)

    def _announce_hovered_card(self, index: QModelIndex) -> None:
        if index.isValid():
            self.editor.messages.card_hovered.emit(self.tiles.tile(index.row()).card)

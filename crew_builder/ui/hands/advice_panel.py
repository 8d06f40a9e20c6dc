"""The panel under the hand, which leads with the advice. The boxes around that depend on the page's mode."""

from collections.abc import Sequence
from textwrap import shorten

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QWidget

from crew_builder.cards.card import DeckCard
from crew_builder.errors import CrewError
from crew_builder.library.settings import Settings
from crew_builder.trials.mulligans.advice import HandAdviser, HandVerdict, OpeningHand, planner_adviser
from crew_builder.trials.mulligans.pairing import Pairing, make_pairing
from crew_builder.trials.mulligans.reasons import reason_for
from crew_builder.trials.mulligans.record import TrainerAnswer
from crew_builder.trials.mulligans.refine import refine_advice
from crew_builder.trials.mulligans.trainer import grade_choice
from crew_builder.ui.editor import Editor
from crew_builder.ui.hands.advice_box import AdviceBox
from crew_builder.ui.hands.games_box import GamesBox
from crew_builder.ui.hands.goal_panel import GoalPanel
from crew_builder.ui.hands.record_box import ProgressBox, RecordBox
from crew_builder.ui.hands.record_keeper import RecordKeeper
from crew_builder.ui.hands.rival_chooser import RivalChooser
from crew_builder.ui.widgets import column, row

_LONGEST_REFUSAL = 300  # characters; only a very long name makes one so long


class AdvicePanel(QScrollArea):
    """Keeps an adviser for the open deck, seat and rival, and decides what each box shows."""

    def __init__(self, editor: Editor, settings: Settings) -> None:
        super().__init__(widgetResizable=True)
        self._editor, self._settings = editor, settings
        self.adviser: HandAdviser | None = None
        self.notices: tuple[str, ...] = ()
        self.hand: OpeningHand | None = None  # the one on show, if it can be judged
        self._why_no_adviser = ""
        self._reasons: dict[HandVerdict, str] = {}  # for that hand
        self.rivals, self.keeper = RivalChooser(editor, settings), RecordKeeper(editor, self)
        self.advice, self.games, self.goals = AdviceBox(self.rivals), GamesBox(), GoalPanel(editor)
        self.record, self.progress = RecordBox(), ProgressBox()
        top = row(self.advice, self.games, self.record, gap=12)
        for position in range(top.count()):
            top.setStretch(position, 1)
        boxes = column(top, self.goals, self.progress, gap=12, margins=(6, 0, 8, 8), grow=self.goals)
        boxes.setStretchFactor(self.progress, 1)
        content = QWidget()
        content.setLayout(boxes)
        self.setWidget(content)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.games.use_pairing(None)
        self.games.games_added.connect(self._show_advice)
        editor.messages.window_closing.connect(self.games.stop)

    def update_adviser(self) -> bool:
        """Set up the adviser for the open deck, seat and rival, and return whether it is another one."""
        editor, old = self._editor, self.adviser
        pairing: Pairing | None = None
        self.rivals.list_rivals()
        try:
            pairing = make_pairing(
                editor.deck, self.rivals.rival(), editor.pool, second=self._settings.going_second
            )
        except CrewError as error:
            self._why_no_adviser = str(error)
        self.notices = pairing.notices if pairing else ()
        if (pairing and pairing.cards) == (old and old.pairing.cards):
            return False
        self.adviser, self.hand = planner_adviser(pairing) if pairing else None, None
        self.games.use_pairing(pairing)
        return True

    def show_hand(self, cards: Sequence[DeckCard] | None, *, mulliganed: bool) -> None:
        """Show the advice on a hand, its games, and the exact tools."""
        self._show_boxes(training=False)
        self.goals.show_hand(cards, mulliganed=mulliganed)
        self._take_hand(cards)
        self.games.use_hand(None if mulliganed else self.hand)
        if not mulliganed:
            self._show_advice()
        elif self.adviser and self.hand:
            self.advice.show_hand_after_mulligan(self.adviser.advise(self.hand))

    def show_trainer_hand(self, cards: Sequence[DeckCard] | None, answer: TrainerAnswer | None) -> None:
        """Show the trainer's question or, once there is an answer, its mark. The record goes beside it."""
        self._show_boxes(training=True)
        self.record.show_record(self.keeper.record)
        self.progress.show_record(self.keeper.record)
        self._take_hand(cards)
        self.games.use_hand(None)
        if self.adviser and self.hand and answer:
            advice = self.adviser.advise(self.hand)
            self.advice.show_answer(answer, advice, reason_for(self.adviser, self.hand, advice.verdict))
        elif self.hand:
            self.advice.show_question()

    def record_choice(self, *, kept: bool) -> TrainerAnswer | None:
        """Grade the player's choice for the hand on show, and add it to the record."""
        if not (self.adviser and self.hand):
            return None
        answer = grade_choice(self.adviser.advise(self.hand), kept=kept)
        self.keeper.add(answer)
        return answer

    def _show_boxes(self, *, training: bool) -> None:
        self.games.setVisible(not training)
        self.goals.setVisible(not training)
        self.record.setVisible(training)
        self.progress.setVisible(training)

    def _take_hand(self, cards: Sequence[DeckCard] | None) -> None:
        """Make these cards the hand on show or, if they cannot be judged, say why."""
        self.hand, self._reasons = None, {}
        refusal = "No hand has been dealt." if self.adviser else self._why_no_adviser
        if self.adviser and cards:
            try:
                self.hand = self.adviser.check_hand(cards)
            except CrewError as error:
                refusal = str(error)
        if self.hand is None:
            self.advice.show_no_advice(shorten(refusal, _LONGEST_REFUSAL, placeholder="…"))

    def _show_advice(self) -> None:
        if self.adviser and self.hand:
            played = self.games.played
            advice = refine_advice(self.adviser.advise(self.hand), played)
            if advice.verdict not in self._reasons:
                self._reasons[advice.verdict] = reason_for(self.adviser, self.hand, advice.verdict)
            self.advice.show_advice(advice, self._reasons[advice.verdict], after_games=bool(played))

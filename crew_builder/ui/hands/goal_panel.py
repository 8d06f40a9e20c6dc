"""The panel under the hand, which holds the advice for one goal and the player's keep rule."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QScrollArea, QWidget

from crew_builder.cards.card import DeckCard
from crew_builder.decks.deck import Deck, Goal
from crew_builder.errors import CrewError
from crew_builder.odds.suggested_goals import goals_of, is_suggested
from crew_builder.odds.trainer import MulliganCoach
from crew_builder.ui.editor import Editor
from crew_builder.ui.hands.advice import AdviceBox
from crew_builder.ui.hands.keep_rule import COUNTING_SECONDS, KeepRuleBox
from crew_builder.ui.widgets import row


class GoalPanel(QScrollArea):
    """Keeps a coach for the selected goal, and decides what the advice and keep rule boxes show."""

    counting_paused = Signal()  # the owner should show it again soon, so that the counting goes on
    goal_chosen = Signal()

    def __init__(self, editor: Editor) -> None:
        super().__init__(widgetResizable=True)
        self._editor = editor
        self.coach: MulliganCoach | None = None
        self._why_no_coach = ""
        self._accepted_suggestions: set[Goal] = set()  # suggested goals chosen for training with this deck
        self.advice, self.rule = AdviceBox(self._accept_suggestion), KeepRuleBox(editor)
        boxes, box_row = QWidget(), row(self.advice, self.rule, gap=12, margins=(6, 0, 8, 8))
        for position in (0, 1):
            box_row.setStretch(position, 1)
        boxes.setLayout(box_row)
        self.setWidget(boxes)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.rule.counting_paused.connect(self.counting_paused)
        editor.deck_opened.connect(self._accepted_suggestions.clear)

    @property
    def goal_is_chosen(self) -> bool:
        """Whether the player wrote the selected goal or asked to train for it.

        Only such a goal may recommend keeping or a mulligan, or mark an answer in the trainer.
        """
        if self.coach is None:
            return False
        return not is_suggested(self.coach.goal) or self.coach.goal in self._accepted_suggestions

    def _accept_suggestion(self) -> None:
        if self.coach:
            self._accepted_suggestions.add(self.coach.goal)
            self.goal_chosen.emit()

    def update_coach(self, deck: Deck, second: bool) -> bool:
        """Set up the coach for the selected goal, and return whether the coach changed.

        The deck must come from `prepare_deck`. There is no coach while the goal is still being counted.
        """
        old_coach = self.coach
        goal = self.advice.list_goals(goals_of(deck, second))
        self.coach, self._why_no_coach = None, "This deck has no goal. Add one on the Odds page."
        try:
            if goal:
                coach = MulliganCoach(deck, goal, self._editor.pool)
                if old_coach and (old_coach.chances, old_coach.goal) == (coach.chances, goal):
                    self.coach = old_coach
                elif coach.chances.count_for(COUNTING_SECONDS):
                    coach.chances.odds_by_turn(goal.turn)  # refuses a turn out of range
                    self.coach = coach
                else:
                    self._why_no_coach = "Counting hands…"
                    self.counting_paused.emit()
        except CrewError as error:
            self._why_no_coach = str(error)
        return self.coach is not old_coach

    def show_hand(
        self, hand: Sequence[DeckCard] | None, kept: bool | None, *, hide_advice: bool, mulliganed: bool
    ) -> None:
        """Show the advice and the keep rule's verdict for a hand.

        In the trainer, `hide_advice` is set until the player answers, and `kept` is then that answer.
        """
        coach = self.coach
        self.rule.show_rule(
            coach, None if hide_advice or mulliganed else hand, goal_is_chosen=self.goal_is_chosen
        )
        self.advice.show_goal(coach)
        if coach is None:
            self.advice.show_verdict("No advice yet", self._why_no_coach)
        elif hand is None:
            self.advice.show_verdict("No advice yet", "No hand has been dealt.")
        elif hide_advice and not self.goal_is_chosen:
            self.advice.ask_for_goal()
        elif hide_advice:
            self.advice.show_question()
        else:
            if mulliganed:
                self.advice.show_hand_after_mulligan(coach.judge_hand(hand).keep)
            elif self.goal_is_chosen:
                self.advice.show_better_choice(coach.judge_hand(hand), kept)
            else:
                self.advice.show_chances(coach.judge_hand(hand))
            self.advice.show_chances_by_turn(
                coach.judge_hand_by_turn(hand), coach.goal.turn, mulliganed=mulliganed
            )

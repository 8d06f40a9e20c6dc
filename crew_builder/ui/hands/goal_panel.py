"""Under the hand: the goal's coach, its advice and the player's keep rule."""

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
from crew_builder.ui.hands.keep_rule import SLICE, RuleBox
from crew_builder.ui.widgets import row


class Lab(QScrollArea):
    unfinished = Signal()  # show it again soon, to go on counting
    chose_goal = Signal()

    def __init__(self, editor: Editor) -> None:
        super().__init__(widgetResizable=True)
        self._editor = editor
        self.coach: MulliganCoach | None = None
        self._trouble = ""  # why there is no coach
        self._taken: set[Goal] = set()  # suggestions that the player chose to train for, with this deck
        self.advice, self.rule = AdviceBox(self._take_goal), RuleBox(editor)
        boxes, halves = QWidget(), row(self.advice, self.rule, gap=12, margins=(6, 0, 8, 8))
        for half in (0, 1):
            halves.setStretch(half, 1)
        boxes.setLayout(halves)
        self.setWidget(boxes)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.rule.unfinished.connect(self.unfinished)
        editor.deck_opened.connect(self._taken.clear)

    @property
    def goal_is_chosen(self) -> bool:
        """Only a goal that the player wrote, or asked to train for, may favour a call or mark one."""
        if self.coach is None:
            return False
        return not is_suggested(self.coach.goal) or self.coach.goal in self._taken

    def _take_goal(self) -> None:
        if self.coach:
            self._taken.add(self.coach.goal)
            self.chose_goal.emit()

    def find_coach(self, deck: Deck, second: bool) -> bool:
        """For a prepared deck. Says whether the question is another one now."""
        old = self.coach
        goal = self.advice.choose_from(goals_of(deck, second))
        self.coach, self._trouble = None, "This deck has no goal. Add one on the Odds page."
        try:
            if goal:
                coach = MulliganCoach(deck, goal, self._editor.pool)
                if old and (old.chances, old.goal) == (coach.chances, goal):
                    self.coach = old
                elif coach.chances.work(SLICE):
                    coach.chances.at(goal.turn)  # refuses a turn out of range
                    self.coach = coach
                else:
                    self._trouble = "Counting hands…"
                    self.unfinished.emit()
        except CrewError as error:
            self._trouble = str(error)
        return self.coach is not old

    def show_hand(
        self, hand: Sequence[DeckCard] | None, answer: bool | None, *, hidden: bool, mulliganed: bool
    ) -> None:
        """`answer` is whether the player kept in the trainer, where the advice is `hidden` until then."""
        coach = self.coach
        self.rule.show_rule(coach, None if hidden or mulliganed else hand, chosen=self.goal_is_chosen)
        self.advice.show_goal(coach)
        if coach is None:
            self.advice.show_words("No advice yet", self._trouble)
        elif hand is None:
            self.advice.show_words("No advice yet", "No hand has been dealt.")
        elif hidden and not self.goal_is_chosen:
            self.advice.ask_for_goal()
        elif hidden:
            self.advice.show_question()
        else:
            if mulliganed:
                self.advice.show_last_hand(coach.judge_hand(hand).keep)
            elif self.goal_is_chosen:
                self.advice.show_call(coach.judge_hand(hand), answer)
            else:
                self.advice.show_chances(coach.judge_hand(hand))
            self.advice.show_turns(coach.by_turn(hand), coach.goal.turn, mulliganed=mulliganed)

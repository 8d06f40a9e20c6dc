"""Under the hand: the goal's coach, its advice and the player's keep rule."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QScrollArea, QWidget

from crew_builder.cards.card import Entry
from crew_builder.errors import CrewError
from crew_builder.odds.suggested import goals_of
from crew_builder.odds.trainer import Coach
from crew_builder.ui.editor import Editor
from crew_builder.ui.hands.advice import AdviceBox
from crew_builder.ui.hands.rule import SLICE, RuleBox
from crew_builder.ui.widgets import row


class Lab(QScrollArea):
    unfinished = Signal()  # show it again soon, to go on counting

    def __init__(self, editor: Editor) -> None:
        super().__init__(widgetResizable=True)
        self._editor = editor
        self.coach: Coach | None = None
        self._trouble = ""  # why there is no coach
        self.advice, self.rule = AdviceBox(), RuleBox(editor)
        boxes, halves = QWidget(), row(self.advice, self.rule, gap=12, margins=(6, 0, 8, 8))
        for half in (0, 1):
            halves.setStretch(half, 1)
        boxes.setLayout(halves)
        self.setWidget(boxes)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.rule.unfinished.connect(self.unfinished)

    def find_coach(self, second: bool) -> bool:
        """Says whether the question is another one now."""
        deck, old = self._editor.deck, self.coach
        goal = self.advice.choose_from(goals_of(deck, second))
        self.coach, self._trouble = None, "This deck has no goal. Add one on the Odds page."
        try:
            if goal:
                coach = Coach(deck, goal, self._editor.pool)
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
        self, hand: Sequence[Entry] | None, answer: bool | None, *, hidden: bool, mulliganed: bool
    ) -> None:
        """`answer` is whether the player kept in the trainer, where the advice is `hidden` until then."""
        coach = self.coach
        self.rule.show_rule(coach, None if hidden or mulliganed else hand)
        self.advice.show_goal(coach)
        if coach is None:
            self.advice.show_words("No advice yet", self._trouble)
        elif hand is None:
            self.advice.show_words("No advice yet", "No hand has been dealt.")
        elif hidden:
            self.advice.show_question()
        else:
            if mulliganed:
                self.advice.show_last_hand(coach.call(hand).keep)
            else:
                self.advice.show_call(coach.call(hand), answer)
            self.advice.show_turns(coach.by_turn(hand), coach.goal.turn, mulliganed=mulliganed)

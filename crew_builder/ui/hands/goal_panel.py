"""The panel with the exact tools for a hand: the chance of one goal, and the player's keep rule."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from crew_builder.cards.card import DeckCard
from crew_builder.decks.deck import Deck
from crew_builder.errors import CrewError
from crew_builder.odds.suggested_goals import goals_of
from crew_builder.odds.trainer import MulliganCoach
from crew_builder.ui.editor import Editor
from crew_builder.ui.hands.goal_box import GoalBox
from crew_builder.ui.hands.keep_rule import COUNTING_SECONDS, KeepRuleBox
from crew_builder.ui.widgets import row


class GoalPanel(QWidget):
    """Keeps a coach for the selected goal, and decides what the goal and keep rule boxes show."""

    counting_paused = Signal()  # the owner should show it again soon, so that the counting goes on

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self._coach: MulliganCoach | None = None
        self._why_no_coach = ""
        self.goal, self.rule = GoalBox(), KeepRuleBox(editor)
        boxes = row(self.goal, self.rule, gap=12)
        for position in (0, 1):
            boxes.setStretch(position, 1)
        self.setLayout(boxes)
        self.rule.counting_paused.connect(self.counting_paused)

    def update_coach(self, deck: Deck, second: bool) -> None:
        """Set up the coach for the selected goal.

        The deck must come from `prepare_deck`. There is no coach while the goal is still being counted.
        """
        old_coach = self._coach
        goal = self.goal.list_goals(goals_of(deck, second))
        self._coach, self._why_no_coach = None, "This deck has no goal. Add one on the Odds page."
        try:
            if goal:
                coach = MulliganCoach(deck, goal, self._editor.pool)
                if old_coach and (old_coach.chances, old_coach.goal) == (coach.chances, goal):
                    self._coach = old_coach
                elif coach.chances.count_for(COUNTING_SECONDS):
                    coach.chances.odds_by_turn(goal.turn)  # refuses a turn out of range
                    self._coach = coach
                else:
                    self._why_no_coach = "Counting hands…"
                    self.counting_paused.emit()
        except CrewError as error:
            self._why_no_coach = str(error)

    def show_hand(self, hand: Sequence[DeckCard] | None, *, mulliganed: bool) -> None:
        """Show the goal's chances with a hand, and whether the hand meets the keep rule."""
        self.rule.show_rule(self._coach, None if mulliganed else hand)
        if self._coach is None:
            self.goal.show_remark(self._why_no_coach)
        elif hand is None:
            self.goal.show_remark("No hand has been dealt.")
        else:
            self.goal.show_chances(self._coach, hand, mulliganed=mulliganed)

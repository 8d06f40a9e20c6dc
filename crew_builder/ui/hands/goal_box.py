"""The box with the exact chance of one goal, if a hand is kept and if it is mulliganed."""

from collections.abc import Iterable, Sequence

from PySide6.QtWidgets import QComboBox

from crew_builder.cards.card import DeckCard
from crew_builder.decks.deck import Goal
from crew_builder.odds.phrases import describe_deadline
from crew_builder.odds.suggested_goals import is_suggested
from crew_builder.odds.trainer import MulliganCoach
from crew_builder.render import theme
from crew_builder.ui.charts import Chart, ChartView, FigureBox, Series
from crew_builder.ui.hands.bars import FRESH
from crew_builder.ui.widgets import STRETCH, column, label, named
from crew_builder.words import listed, percent

_ASSUMPTIONS = "Exact, with one draw a turn and no effects. It is not a chance to win."


def _describe_goal(needs: Iterable[str], turn: int) -> str:
    return f"{listed(needs)} {describe_deadline(turn)}".strip()


class GoalBox(FigureBox):
    """Shows a list of goals, and the chances of the selected one. It favours neither choice."""

    def __init__(self) -> None:
        self.goals = named(QComboBox(), "Goal")
        self.goals.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.goals.setMinimumContentsLength(14)
        self.needs = label(wrap=True)
        self.remarks = label(size=12, color=theme.WARNING, wrap=True)
        self.chances = label(color=theme.SOFT, wrap=True)
        self.chart = ChartView(130)
        body = column(self.chances, self.chart, STRETCH, gap=4)
        body.setStretchFactor(self.chart, 100)
        super().__init__(
            "Chance of a goal", _ASSUMPTIONS, self.needs, self.remarks, body, controls=[self.goals]
        )

    def list_goals(self, goals: tuple[Goal, ...]) -> Goal | None:
        """Fill the list of goals, and return the selected one, or None if there are no goals.

        The selection stays if that goal is still listed. Otherwise it moves to the player's first own goal.
        """
        names = [goal.name or _describe_goal(goal.needs, goal.turn) for goal in goals]
        if names != [self.goals.itemText(position) for position in range(self.goals.count())]:
            current_name = self.goals.currentText()
            first_own_goal = next(
                (position for position, goal in enumerate(goals) if not is_suggested(goal)), 0
            )
            self.goals.clear()
            self.goals.addItems(names)
            self.goals.setCurrentIndex(names.index(current_name) if current_name in names else first_own_goal)
        self.goals.setVisible(bool(goals))
        return goals[self.goals.currentIndex()] if goals else None

    def show_remark(self, remark: str) -> None:
        """Show a sentence in place of the chances."""
        self.needs.setText(remark)
        self.remarks.hide()
        self.chances.clear()
        self.chart.hide()

    def show_chances(self, coach: MulliganCoach, hand: Sequence[DeckCard], *, mulliganed: bool) -> None:
        """Show the chances by the goal's turn, and chart every turn. After a mulligan there is no other."""
        turn, remarks = coach.goal.turn, coach.chances.remarks
        self.needs.setText(_describe_goal((need.words for need in coach.chances.needs), turn))
        self.remarks.setText(" ".join(remarks))
        self.remarks.setVisible(bool(remarks))
        odds, by_turn = coach.judge_hand(hand), coach.judge_hand_by_turn(hand)
        chances = [f"{percent(odds.keep)} with this hand"]
        series = [Series("With this hand", [each.keep for each in by_turn])]
        if not mulliganed:
            chances.append(f"{percent(odds.mulligan)} with a fresh six")
            series.append(Series(FRESH, [each.mulligan for each in by_turn]))
        self.chances.setText(f"Its chance is {listed(chances)}.")
        turns = [str(number) for number in range(len(by_turn))]
        self.chart.show()
        self.chart.show_chart(Chart("Turn", "Chance", turns, series, percent, in_percent=True, marked=turn))

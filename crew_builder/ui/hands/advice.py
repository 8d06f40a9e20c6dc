"""The box that compares keeping a hand with a mulligan for one goal, and marks the trainer's answers."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QComboBox

from crew_builder.decks.deck import Goal
from crew_builder.odds.phrases import describe_deadline
from crew_builder.odds.suggested_goals import is_suggested
from crew_builder.odds.trainer import MulliganCoach, MulliganOdds, format_points
from crew_builder.render import theme
from crew_builder.ui.charts import Chart, ChartView, FigureBox, Series
from crew_builder.ui.hands.bars import ChanceBar, ChanceBars
from crew_builder.ui.widgets import STRETCH, button, column, label, named, row, set_text_color
from crew_builder.words import listed, percent

_ASSUMPTIONS = "For this goal alone; one draw a turn, no effects."
_ONE_GOAL_WARNING = "One goal does not say whether a hand is good."


def _describe_goal(needs: Iterable[str], turn: int) -> str:
    return f"{listed(needs)} {describe_deadline(turn)}".strip()


class AdviceBox(FigureBox):
    """Shows a list of goals, a verdict on the hand for the selected one, and the chances behind it."""

    def __init__(self, choose_goal: Callable[[], None]) -> None:
        self.goals = named(QComboBox(), "Goal")
        self.goals.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.needs = label(wrap=True)
        self.remarks = label(size=12, color=theme.WARNING, wrap=True)
        self.verdict = label(size=17, bold=True, wrap=True)
        self.reason = label(color=theme.SOFT, wrap=True)
        self.bars, self.chart = ChanceBars(), ChartView(130)
        self.train_button = button("Train for this goal", choose_goal, "primary")
        text_column = column(self.verdict, self.reason, row(self.train_button, STRETCH), gap=4)
        body = column(text_column, self.bars, self.chart, STRETCH, gap=4, margins=(0, 4, 0, 0))
        body.setStretchFactor(self.chart, 100)
        self.goals.setMinimumContentsLength(18)
        super().__init__("Goal", _ASSUMPTIONS, self.needs, self.remarks, body, controls=[self.goals])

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

    def show_goal(self, coach: MulliganCoach | None) -> None:
        """Show the needs of the coach's goal and any warnings about them, or nothing without a coach."""
        needs, remarks = (coach.chances.needs, coach.chances.remarks) if coach else ([], [])
        self.needs.setText(_describe_goal((need.words for need in needs), coach.goal.turn) if coach else "")
        self.remarks.setText(" ".join(remarks))
        self.remarks.setVisible(bool(remarks))

    def show_verdict(self, verdict: str, reason: str, color: str = theme.TEXT, *bars: ChanceBar) -> None:
        """Replace the verdict, its reason and the bars. This also hides the chart and the button."""
        self.verdict.setText(verdict)
        set_text_color(self.verdict, color)
        self.reason.setText(reason)
        self.train_button.hide()
        self.bars.show_bars(bars)
        self.chart.show_chart(None)
        self.chart.hide()

    def ask_for_goal(self) -> None:
        """Ask the player to choose a goal before the trainer starts."""
        reason = "The trainer marks your calls by one goal. Take this suggestion, or write your own on Odds."
        self.show_verdict("Choose a goal first", reason)
        self.train_button.show()

    def show_question(self) -> None:
        """Ask the trainer's question, with both chances hidden."""
        hidden = (ChanceBar("If kept", None), ChanceBar("If mulliganed", None))
        reason = "K keeps, M mulligans. The answer comes after."
        self.show_verdict("Which is better for this goal?", reason, theme.TEXT, *hidden)

    def show_hand_after_mulligan(self, chance: float) -> None:
        reason = "The mulligan is taken, so there is nothing to decide."
        self.show_verdict(
            "This hand stays", reason, theme.TEXT, ChanceBar("This hand", chance, highlighted=True)
        )

    def show_chances(self, odds: MulliganOdds) -> None:
        """Show both chances and favour neither, for a goal that the player did not choose."""
        bars = (ChanceBar("If kept", odds.keep), ChanceBar("If mulliganed", odds.mulligan))
        self.show_verdict("Chances of a suggested goal", _ONE_GOAL_WARNING, theme.TEXT, *bars)

    def show_better_choice(self, odds: MulliganOdds, kept: bool | None) -> None:
        """Say whether keeping or a mulligan is better for the goal.

        In the trainer, `kept` is the player's answer, which is marked right or wrong. Elsewhere it is None.
        """
        if kept is None:
            verdict, color = odds.words, theme.TEXT
            reason = f"By {format_points(odds.gap)}. {_ONE_GOAL_WARNING}" if odds.gap else _ONE_GOAL_WARNING
        elif cost := odds.chance_lost(kept=kept):
            verdict, color = "Wrong for this goal", theme.DANGER
            reason = f"{odds.words}. That call cost {format_points(cost)}."
        else:
            verdict, color, reason = "Right for this goal", theme.GOOD, f"{odds.words}."
        bars = (
            ChanceBar("If kept", odds.keep, highlighted=odds.should_keep),
            ChanceBar("If mulliganed", odds.mulligan, highlighted=not odds.should_keep),
        )
        self.show_verdict(verdict, reason, color, *bars)

    def show_chances_by_turn(
        self, odds_by_turn: list[MulliganOdds], goal_turn: int, *, mulliganed: bool
    ) -> None:
        """Chart the chances on each turn. After a mulligan, only the chance with this hand is drawn."""
        series = [Series("If kept", [odds.keep for odds in odds_by_turn])]
        if not mulliganed:
            series.append(Series("If mulliganed", [odds.mulligan for odds in odds_by_turn]))
        turns = [str(turn) for turn in range(len(odds_by_turn))]
        self.chart.show()
        self.chart.show_chart(
            Chart("Turn", "Chance", turns, series, percent, in_percent=True, marked=goal_turn)
        )

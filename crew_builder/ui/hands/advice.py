"""One goal's chance with this hand and with a fresh six, and in the trainer how the call went."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QComboBox

from crew_builder.decks.deck import Goal
from crew_builder.odds.phrases import describe_deadline
from crew_builder.odds.suggested_goals import is_suggested
from crew_builder.odds.trainer import MulliganCoach, MulliganOdds, format_points
from crew_builder.render import theme
from crew_builder.ui.charts import Chart, ChartView, FigureBox, Series
from crew_builder.ui.hands.bars import Bar, Bars
from crew_builder.ui.widgets import STRETCH, button, column, label, named, row, set_text_color
from crew_builder.words import listed, percent

_ASSUMES = "For this goal alone; one draw a turn, no effects."
_ONE_GOAL = "One goal does not say whether a hand is good."


def _wording(needs: Iterable[str], turn: int) -> str:
    return f"{listed(needs)} {describe_deadline(turn)}".strip()


class AdviceBox(FigureBox):
    def __init__(self, choose_goal: Callable[[], None]) -> None:
        self.goals = named(QComboBox(), "Goal")
        self.goals.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.needs = label(wrap=True)
        self.remarks = label(size=12, color=theme.WARNING, wrap=True)
        self.verdict = label(size=17, bold=True, wrap=True)
        self.reason = label(color=theme.SOFT, wrap=True)
        self.bars, self.chart = Bars(), ChartView(130)
        self.choose = button("Train for this goal", choose_goal, "primary")
        words = column(self.verdict, self.reason, row(self.choose, STRETCH), gap=4)
        body = column(words, self.bars, self.chart, STRETCH, gap=4, margins=(0, 4, 0, 0))
        body.setStretchFactor(self.chart, 100)
        self.goals.setMinimumContentsLength(18)
        super().__init__("Goal", _ASSUMES, self.needs, self.remarks, body, controls=[self.goals])

    def choose_from(self, goals: tuple[Goal, ...]) -> Goal | None:
        """Lists the goals, and gives the one on show: the same as before, or else the player's own first."""
        names = [goal.name or _wording(goal.needs, goal.turn) for goal in goals]
        if names != [self.goals.itemText(at) for at in range(self.goals.count())]:
            shown = self.goals.currentText()
            own = next((at for at, goal in enumerate(goals) if not is_suggested(goal)), 0)
            self.goals.clear()
            self.goals.addItems(names)
            self.goals.setCurrentIndex(names.index(shown) if shown in names else own)
        self.goals.setVisible(bool(goals))
        return goals[self.goals.currentIndex()] if goals else None

    def show_goal(self, coach: MulliganCoach | None) -> None:
        needs, remarks = (coach.chances.needs, coach.chances.remarks) if coach else ([], [])
        self.needs.setText(_wording((need.words for need in needs), coach.goal.turn) if coach else "")
        self.remarks.setText(" ".join(remarks))
        self.remarks.setVisible(bool(remarks))

    def show_words(self, verdict: str, reason: str, ink: str = theme.TEXT, *bars: Bar) -> None:
        self.verdict.setText(verdict)
        set_text_color(self.verdict, ink)
        self.reason.setText(reason)
        self.choose.hide()
        self.bars.show_bars(bars)
        self.chart.show_chart(None)
        self.chart.hide()

    def ask_for_goal(self) -> None:
        reason = "The trainer marks your calls by one goal. Take this suggestion, or write your own on Odds."
        self.show_words("Choose a goal first", reason)
        self.choose.show()

    def show_question(self) -> None:
        hidden = (Bar("If kept", None), Bar("If mulliganed", None))
        reason = "K keeps, M mulligans. The answer comes after."
        self.show_words("Which is better for this goal?", reason, theme.TEXT, *hidden)

    def show_last_hand(self, chance: float) -> None:
        reason = "The mulligan is taken, so there is nothing to decide."
        self.show_words("This hand stays", reason, theme.TEXT, Bar("This hand", chance, True))

    def show_chances(self, call: MulliganOdds) -> None:
        """For a goal that the player did not choose: both chances, with neither one favoured."""
        bars = (Bar("If kept", call.keep), Bar("If mulliganed", call.mulligan))
        self.show_words("Chances of a suggested goal", _ONE_GOAL, theme.TEXT, *bars)

    def show_call(self, call: MulliganOdds, kept: bool | None) -> None:
        """`kept` is the player's answer in the trainer, or None outside it."""
        if kept is None:
            verdict, ink = call.words, theme.TEXT
            reason = f"By {format_points(call.gap)}. {_ONE_GOAL}" if call.gap else _ONE_GOAL
        elif cost := call.cost(kept=kept):
            verdict, ink = "Wrong for this goal", theme.DANGER
            reason = f"{call.words}. That call cost {format_points(cost)}."
        else:
            verdict, ink, reason = "Right for this goal", theme.GOOD, f"{call.words}."
        bars = (Bar("If kept", call.keep, call.keeps), Bar("If mulliganed", call.mulligan, not call.keeps))
        self.show_words(verdict, reason, ink, *bars)

    def show_turns(self, calls: list[MulliganOdds], marked: int, *, mulliganed: bool) -> None:
        kept = Series("If kept", [call.keep for call in calls])
        series = [kept] if mulliganed else [kept, Series("If mulliganed", [call.mulligan for call in calls])]
        turns = [str(turn) for turn in range(len(calls))]
        self.chart.show()
        self.chart.show_chart(Chart("Turn", "Chance", turns, series, percent, in_percent=True, marked=marked))

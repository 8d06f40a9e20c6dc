"""Keep or mulligan: both chances of the goal, and in the trainer how the call went."""

from collections.abc import Iterable

from PySide6.QtWidgets import QComboBox

from crew_builder.decks.deck import Goal
from crew_builder.odds.trainer import Call, Coach, points
from crew_builder.odds.wording import by_turn
from crew_builder.render import theme
from crew_builder.ui.charts import Chart, ChartView, Section, Series
from crew_builder.ui.hands.bars import Bar, Bars
from crew_builder.ui.widgets import STRETCH, column, label, named, tint
from crew_builder.words import listed, percent

_ASSUMES = "For this goal alone; one draw a turn, no effects."


def _wording(needs: Iterable[str], turn: int) -> str:
    return f"{listed(needs)} {by_turn(turn)}".strip()


class AdviceBox(Section):
    def __init__(self) -> None:
        self.goals = named(QComboBox(), "Goal")
        self.goals.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.needs = label(wrap=True)
        self.remarks = label(size=12, color=theme.WARNING, wrap=True)
        self.verdict = label(size=17, bold=True, wrap=True)
        self.reason = label(color=theme.SOFT, wrap=True)
        self.bars, self.chart = Bars(), ChartView(130)
        body = column(self.verdict, self.reason, self.bars, self.chart, STRETCH, gap=4, margins=(0, 4, 0, 0))
        body.setStretchFactor(self.chart, 100)
        self.goals.setMinimumContentsLength(18)
        super().__init__("Goal", _ASSUMES, self.needs, self.remarks, body, controls=[self.goals])

    def choose_from(self, goals: tuple[Goal, ...]) -> Goal | None:
        """Lists the goals, and gives the chosen one, which stays chosen while it is there."""
        names = [goal.name or _wording(goal.needs, goal.turn) for goal in goals]
        if names != [self.goals.itemText(at) for at in range(self.goals.count())]:
            chosen = self.goals.currentText()
            self.goals.clear()
            self.goals.addItems(names)
            self.goals.setCurrentIndex(names.index(chosen) if chosen in names else 0)
        self.goals.setVisible(bool(goals))
        return goals[self.goals.currentIndex()] if goals else None

    def show_goal(self, coach: Coach | None) -> None:
        needs, remarks = (coach.chances.needs, coach.chances.remarks) if coach else ([], [])
        self.needs.setText(_wording((need.words for need in needs), coach.goal.turn) if coach else "")
        self.remarks.setText(" ".join(remarks))
        self.remarks.setVisible(bool(remarks))

    def show_words(self, verdict: str, reason: str, ink: str = theme.TEXT, *bars: Bar) -> None:
        self.verdict.setText(verdict)
        tint(self.verdict, ink)
        self.reason.setText(reason)
        self.bars.show_bars(bars)
        self.chart.show_chart(None)
        self.chart.hide()

    def show_question(self) -> None:
        hidden = (Bar("If kept", None), Bar("If mulliganed", None))
        self.show_words("Your call", "K keeps, M mulligans. The answer comes after.", theme.TEXT, *hidden)

    def show_last_hand(self, chance: float) -> None:
        reason = "The mulligan is taken, so there is nothing to decide."
        self.show_words("This hand stays", reason, theme.TEXT, Bar("This hand", chance, True))

    def show_call(self, call: Call, kept: bool | None) -> None:
        """`kept` is the player's answer in the trainer, or None for plain advice."""
        best, other = ("keep", "a mulligan") if call.keeps else ("mulligan", "keeping")
        reason = f"{points(call.gap)} better than {other}." if call.gap else "Both give the same chance."
        if kept is None:
            verdict, ink = best.capitalize(), theme.GOOD if call.keeps else theme.WARNING
        elif cost := call.cost(kept=kept):
            verdict, ink, reason = f"Wrong: {best} this hand", theme.DANGER, f"That call cost {points(cost)}."
        else:
            verdict, ink = f"Right: {best if call.gap else 'either will do'}", theme.GOOD
        bars = (Bar("If kept", call.keep, call.keeps), Bar("If mulliganed", call.mulligan, not call.keeps))
        self.show_words(verdict, reason, ink, *bars)

    def show_turns(self, calls: list[Call], marked: int, *, mulliganed: bool) -> None:
        kept = Series("If kept", [call.keep for call in calls])
        series = [kept] if mulliganed else [kept, Series("If mulliganed", [call.mulligan for call in calls])]
        turns = [str(turn) for turn in range(len(calls))]
        self.chart.show()
        self.chart.show_chart(Chart("Turn", "Chance", turns, series, percent, chances=True, marked=marked))

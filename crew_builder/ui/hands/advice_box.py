"""The box that says whether to keep a hand, and marks the trainer's answers."""

from PySide6.QtWidgets import QWidget

from crew_builder.render import theme
from crew_builder.trials.mulligans.advice import HandAdvice, HandVerdict
from crew_builder.trials.mulligans.record import TrainerAnswer
from crew_builder.ui.charts import FigureBox
from crew_builder.ui.hands.bars import FRESH, KEPT, ChanceBar, ChanceBars
from crew_builder.ui.widgets import STRETCH, column, label, row, set_text_color

_ASSUMPTIONS = "Chances to win when the planner pilot plays both decks."
_VERDICT_COLORS = {
    HandVerdict.KEEP: theme.GOOD,
    HandVerdict.MULLIGAN: theme.WARNING,
    HandVerdict.CLOSE: theme.TEXT,
}


class AdviceBox(FigureBox):
    """Shows the verdict on a hand, its reason, and the two chances to win behind it."""

    def __init__(self, rivals: QWidget) -> None:
        self.verdict = label(size=26, bold=True)
        self.reason = label(size=15, wrap=True)
        self.reason.setMinimumWidth(1)  # a deck's name may be one long word
        self.bars = ChanceBars()
        self.detail = label(color=theme.SOFT, wrap=True)
        headline = row(self.verdict, self.reason, gap=14, grow=self.reason)
        body = column(headline, self.bars, self.detail, STRETCH, gap=4)
        super().__init__("Advice", _ASSUMPTIONS, body, controls=[label("Against", color=theme.MUTED), rivals])

    def show_advice(self, advice: HandAdvice, reason: str, *, after_games: bool = False) -> None:
        basis = " This counts the games played." if after_games else ""
        color = _VERDICT_COLORS[advice.verdict]
        self._show(advice.headline, color, reason, advice.comparison + basis, *_bars_for(advice))

    def show_question(self) -> None:
        """Ask the trainer's question, with both chances hidden."""
        hidden = ChanceBar(KEPT, None), ChanceBar(FRESH, None)
        detail = "K keeps, M mulligans. The answer comes after."
        self._show("Your call", theme.TEXT, "Which wins more games?", detail, *hidden)

    def show_answer(self, answer: TrainerAnswer, advice: HandAdvice, reason: str) -> None:
        """Mark the player's choice in the trainer."""
        if answer.is_close:
            self.show_advice(advice, reason)
        else:
            mark, color = ("Wrong", theme.DANGER) if answer.is_wrong else ("Right", theme.GOOD)
            reason = f"It is a {advice.verdict}. {reason}"
            self._show(mark, color, reason, advice.comparison, *_bars_for(advice))

    def show_hand_after_mulligan(self, advice: HandAdvice) -> None:
        bar = ChanceBar("This hand", advice.keep, highlighted=True)
        self._show(
            "This hand stays", theme.TEXT, "", "The mulligan is taken, so there is nothing to decide.", bar
        )

    def show_no_advice(self, why: str) -> None:
        self._show("No advice", theme.MUTED, why, "")

    def _show(self, verdict: str, color: str, reason: str, detail: str, *bars: ChanceBar) -> None:
        self.verdict.setText(verdict)
        set_text_color(self.verdict, color)
        self.reason.setText(reason)
        self.bars.show_bars(bars)
        self.detail.setText(detail)


def _bars_for(advice: HandAdvice) -> tuple[ChanceBar, ChanceBar]:
    return (
        ChanceBar(KEPT, advice.keep, highlighted=advice.verdict is HandVerdict.KEEP),
        ChanceBar(FRESH, advice.mulligan, highlighted=advice.verdict is HandVerdict.MULLIGAN),
    )

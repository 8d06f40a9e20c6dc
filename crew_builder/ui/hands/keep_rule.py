"""The player's own keep rule, beside no mulligan and the best mulligan."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Signal

from crew_builder.cards.card import DeckCard
from crew_builder.decks.prepare import prepare_deck
from crew_builder.errors import CrewError
from crew_builder.odds.trainer import MulliganCoach, format_points
from crew_builder.render import theme
from crew_builder.ui.charts import FigureBox
from crew_builder.ui.editor import Editor
from crew_builder.ui.hands.bars import Bar, Bars
from crew_builder.ui.odds.needs_editor import NeedsEditor
from crew_builder.ui.widgets import STRETCH, column, label, set_text_color
from crew_builder.words import listed, percent

SLICE = 0.03  # seconds of counting between turns of the event loop
_ASSUMES = "The goal's chance if you keep just the hands that meet every need."


def _against(lead: float, other: str) -> str:
    if abs(lead) < 1e-9:
        return f"as good as {other}"
    return f"{format_points(abs(lead))} {'above' if lead > 0 else 'below'} {other}"


class RuleBox(FigureBox):
    unfinished = Signal()  # show it again soon, to go on counting

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self.needs = NeedsEditor(editor)
        self.says = label(bold=True, wrap=True)
        self.summary = label(color=theme.SOFT, wrap=True)
        self.bars = Bars()
        body = column(self.needs, self.says, self.bars, self.summary, STRETCH)
        super().__init__("Your keep rule", _ASSUMES, body)
        self.needs.edited.connect(self._edit)

    def show_rule(
        self, coach: MulliganCoach | None, hand: Sequence[DeckCard] | None, *, chosen: bool
    ) -> None:
        """`hand` is None where the rule has nothing to decide, or would give the answer away.

        The rule is marked against the coach's goal only if the player has `chosen` that goal.
        """
        deck = prepare_deck(self._editor.deck).deck
        self.needs.show_needs(deck.keep_rule, deck)
        self.says.hide()
        self.bars.show_bars([])
        set_text_color(self.summary, theme.SOFT)
        if coach is None:
            self.summary.setText("The rule is compared here once the goal can be worked out.")
            return
        try:
            if not coach.chances.work(SLICE, deck.keep_rule):
                self.summary.setText("Counting hands…")
                self.unfinished.emit()
                return
            self._compare(coach, deck.keep_rule, chosen=chosen)
            if hand and deck.keep_rule:
                self._judge([need.words for need in coach.unmet_needs(deck.keep_rule, hand)])
        except CrewError as error:
            set_text_color(self.summary, theme.WARNING)
            self.summary.setText(str(error))

    def _compare(self, coach: MulliganCoach, rule: tuple[str, ...], *, chosen: bool) -> None:
        odds = coach.chances.at(coach.goal.turn)
        bars = [Bar("No mulligan", odds.no_mulligan)]
        sentences = ["Add a need to try your own rule."]
        if rule:
            own = coach.chances.with_rule(rule, coach.goal.turn)
            bars.append(Bar("Your rule", own.chance, True))
            sentences = [f"Your rule keeps {percent(own.keep_rate)} of hands."]
            if chosen:
                sentences.append(
                    f"For this goal it is {_against(own.chance - odds.no_mulligan, 'no mulligan')} "
                    f"and {_against(own.chance - odds.best_mulligan, 'the best mulligan')}."
                )
        if chosen:
            bars.append(Bar("Best mulligan", odds.best_mulligan))
            sentences.append(f"The best mulligan for this goal keeps {percent(odds.keep_rate)} of hands.")
        self.bars.show_bars(bars)
        self.summary.setText(" ".join(sentences))

    def _judge(self, unmet_needs: list[str]) -> None:
        misses = f"Your rule mulligans this hand: it asks for {listed(unmet_needs)}."
        self.says.setText(misses if unmet_needs else "Your rule keeps this hand.")
        set_text_color(self.says, theme.WARNING if unmet_needs else theme.GOOD)
        self.says.show()

    def _edit(self) -> None:
        deck = replace(self._editor.deck, keep_rule=self.needs.needs)
        self._editor.edit("Change the keep rule", deck, typing=self.needs.typing)

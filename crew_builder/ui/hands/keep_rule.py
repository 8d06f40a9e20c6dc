"""The box in which a player writes a keep rule and sees how well it does."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Signal

from crew_builder.cards.card import DeckCard
from crew_builder.decks.prepare import prepare_deck
from crew_builder.errors import CrewError
from crew_builder.odds.suggested_goals import is_suggested
from crew_builder.odds.trainer import MulliganCoach, format_points
from crew_builder.render import theme
from crew_builder.ui.charts import FigureBox
from crew_builder.ui.editor import Editor
from crew_builder.ui.hands.bars import ChanceBar, ChanceBars
from crew_builder.ui.odds.needs_editor import NeedsEditor
from crew_builder.ui.widgets import STRETCH, column, label, set_text_color
from crew_builder.words import listed, percent

COUNTING_SECONDS = 0.03  # how long to count before the window handles its events again
_ASSUMPTIONS = "The goal's chance if you keep just the hands that meet every need."


def _describe_lead(lead: float, other: str) -> str:
    """Say how far one chance is above or below another, as in `2.0 points above no mulligan`."""
    if abs(lead) < 1e-9:
        return f"as good as {other}"
    return f"{format_points(abs(lead))} {'above' if lead > 0 else 'below'} {other}"


class KeepRuleBox(FigureBox):
    """Edits the deck's keep rule, and compares it with no mulligan and with the best mulligan."""

    counting_paused = Signal()  # the owner should show it again soon, so that the counting goes on

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self.needs = NeedsEditor(editor)
        self.verdict = label(wrap=True)
        self.summary = label(color=theme.SOFT, wrap=True)
        self.bars = ChanceBars()
        body = column(self.needs, self.verdict, self.bars, self.summary, STRETCH)
        super().__init__("Your keep rule", _ASSUMPTIONS, body)
        self.needs.edited.connect(self._save_rule)

    def show_rule(self, coach: MulliganCoach | None, hand: Sequence[DeckCard] | None) -> None:
        """Show the deck's keep rule, its chances, and whether this hand meets it.

        Pass no hand if the rule has nothing to decide. The rule is compared with the best mulligan only for a
        goal that the player wrote.
        """
        deck = prepare_deck(self._editor.deck).deck
        self.needs.show_needs(deck.keep_rule, deck)
        self.verdict.hide()
        self.bars.show_bars([])
        set_text_color(self.summary, theme.SOFT)
        if coach is None:
            self.summary.setText("The rule is compared here once the goal can be worked out.")
            return
        try:
            if not coach.chances.count_for(COUNTING_SECONDS, deck.keep_rule):
                self.summary.setText("Counting hands…")
                self.counting_paused.emit()
                return
            self._show_comparison(coach, deck.keep_rule)
            if hand and deck.keep_rule:
                self._show_verdict([need.words for need in coach.unmet_needs(deck.keep_rule, hand)])
        except CrewError as error:
            set_text_color(self.summary, theme.WARNING)
            self.summary.setText(str(error))

    def _show_comparison(self, coach: MulliganCoach, rule: tuple[str, ...]) -> None:
        is_own_goal = not is_suggested(coach.goal)
        odds = coach.chances.odds_by_turn(coach.goal.turn)
        bars = [ChanceBar("No mulligan", odds.no_mulligan)]
        sentences = ["Add a need to try your own rule."]
        if rule:
            rule_odds = coach.chances.odds_with_keep_rule(rule, coach.goal.turn)
            bars.append(ChanceBar("Your rule", rule_odds.chance, highlighted=True))
            sentences = [f"Your rule keeps {percent(rule_odds.keep_rate)} of hands."]
            if is_own_goal:
                against_none = _describe_lead(rule_odds.chance - odds.no_mulligan, "no mulligan")
                against_best = _describe_lead(rule_odds.chance - odds.best_mulligan, "the best mulligan")
                sentences.append(f"For this goal it is {against_none} and {against_best}.")
        if is_own_goal:
            bars.append(ChanceBar("Best mulligan", odds.best_mulligan))
            sentences.append(f"The best mulligan for this goal keeps {percent(odds.keep_rate)} of hands.")
        self.bars.show_bars(bars)
        self.summary.setText(" ".join(sentences))

    def _show_verdict(self, unmet_needs: list[str]) -> None:
        # A plain fact, in no colour, so that it does not read as a second piece of advice.
        unmet_text = f"This hand does not meet your rule, which asks for {listed(unmet_needs)}."
        self.verdict.setText(unmet_text if unmet_needs else "This hand meets your rule.")
        self.verdict.show()

    def _save_rule(self) -> None:
        deck = replace(self._editor.deck, keep_rule=self.needs.needs)
        self._editor.edit("Change the keep rule", deck, typing=self.needs.last_edit_was_typed)

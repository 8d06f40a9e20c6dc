"""The strip over the pool while Legends are being chosen, and the caption under each Legend."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from crew_builder.cards.card import Card, DeckCard
from crew_builder.decks.deck import Zone
from crew_builder.decks.edits import DeckEdit, add_card
from crew_builder.decks.formats import LEGEND_SLOTS
from crew_builder.decks.legality import deck_ram_limits
from crew_builder.decks.legend_solver import color_and_ram, describe_copies, describe_ram
from crew_builder.decks.pool_change import card_in_pool
from crew_builder.decks.pool_coverage import LegendChange, PoolCoverage
from crew_builder.decks.swaps import swap_legend
from crew_builder.render import theme
from crew_builder.ui.editor import Editor
from crew_builder.ui.face_grid import CardTile
from crew_builder.ui.keys import key_name
from crew_builder.ui.widgets import STRETCH, button, column, label, named, row
from crew_builder.words import counted

SAME_NAME = "Same name as one chosen"


class OutcomeText(QScrollArea):
    """Says what a change would do. Its height is fixed, so that faces never move under the pointer."""

    def __init__(self, lines: int) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.verticalScrollBar().rangeChanged.connect(self._update_focus_policy)
        named(self, "What the change does")
        self._lines = [label(color=color, wrap=True) for color in (theme.TEXT, theme.WARNING, theme.GOOD)]
        words = QWidget()
        words.setLayout(column(*self._lines, STRETCH, gap=2))
        self.setWidget(words)
        words.setAutoFillBackground(False)
        self.set_line_count(lines)

    def _update_focus_policy(self, _top: int, hidden: int) -> None:
        """Let Tab stop here only when there is something to scroll to."""
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if hidden else Qt.FocusPolicy.NoFocus)

    def set_line_count(self, lines: int) -> None:
        self.setFixedHeight(lines * self._lines[0].fontMetrics().lineSpacing() + 4)

    def show_text(self, plain: str, bad: str = "", good: str = "") -> None:
        """Show a neutral sentence, a warning and a piece of good news. Empty ones are hidden."""
        for line, text in zip(self._lines, (plain, bad, good), strict=True):
            line.setText(text)
            line.setVisible(bool(text))


def describe_affected_cards(cards: dict[Card, int], outcome: str) -> str:
    """Return a sentence such as `2 of your cards would now fit: 2× Floor It.`, or nothing."""
    return (
        f"{sum(cards.values()):,} of your cards would {outcome}: {describe_copies(cards)}." if cards else ""
    )


class LegendChoice(QFrame):
    """Says how far the choice has got. `replacing` is the Legend being swapped out, if any."""

    def __init__(self, editor: Editor, finish: Callable[[], None]) -> None:
        super().__init__()
        self._editor = editor
        self.replacing: DeckCard | None = None
        self._selected: Card | None = None
        self._coverage = PoolCoverage(editor.pool)
        self.setObjectName("box")
        self.title = label(size=15, bold=True, wrap=True)
        self.progress = label(color=theme.SOFT, wrap=True)
        self.outcome = OutcomeText(2)
        self.done = button("Done", finish, tip=f"Back to the cards ({key_name('Esc')})")
        words = column(self.title, self.progress, gap=2)
        head = row(words, self.done, grow=words)
        self.setLayout(column(head, self.outcome, gap=6, margins=(12, 9, 12, 6)))
        editor.deck_changed.connect(self._follow_deck)

    def follow_pool(self) -> None:
        """Switch to the editor's new cards."""
        pool = self._editor.pool
        self._coverage, self._selected = PoolCoverage(pool), None
        if self.replacing:
            self.replacing = card_in_pool(self.replacing, pool)

    def refresh(self) -> None:
        deck = self._editor.deck
        if self.replacing:
            self.title.setText(f"Swap {self.replacing.full_name} for…")
        else:
            self.title.setText(f"Choose your Legends: {deck.size(Zone.LEGENDS)} of {LEGEND_SLOTS}")
        limits = self._editor.verdict.ram
        if not deck.format.uses_ram:
            self.progress.setText(f"{deck.format.name} has no RAM limits: any Legends will do.")
        elif given := describe_ram(limits):
            opened = f"{self._coverage.count_fitting(limits)} of {self._coverage.total}"
            self.progress.setText(f"RAM limits: {given}. That opens {opened} cards.")
        else:
            self.progress.setText(
                "Each Legend adds RAM to its colour, and RAM decides which cards you may use."
            )
        if self.replacing:
            self.done.setText("Cancel")
        else:
            self.done.setText("Done" if deck.legends else "Skip")
        self.outcome.setVisible(deck.format.uses_ram)
        self.outcome.set_line_count(5 if deck.main or deck.sideboard else 2)
        self.preview(self._selected)

    def preview(self, legend: Card | None) -> None:
        """Say all that choosing this Legend would do."""
        self._selected = legend
        if legend is None or not legend.is_legend or legend in self._editor.deck.legends:
            self.outcome.show_text("Select another Legend to see what it opens and closes.")
        elif refusal := self._refusal(legend):
            self.outcome.show_text(f"{legend.full_name} cannot be chosen.", refusal)
        else:
            effect = self._effect(legend)
            bad, good = (
                describe_affected_cards(effect.no_longer_fitting, "be flagged"),
                describe_affected_cards(effect.now_fitting, "now fit"),
            )
            self.outcome.show_text(f"{legend.name} {effect.pool_summary}.", bad, good)

    def tile(self, legend: Card) -> CardTile:
        """Return the Legend's tile, with a caption that says what choosing it would do."""
        deck = self._editor.deck
        if legend in deck.legends:
            return CardTile(legend, "Chosen" if self.replacing else "Chosen · click to remove", theme.ACCENT)
        if refusal := self._refusal(legend):
            return CardTile(
                legend, "Cannot be chosen" if legend.legal else "Gives no RAM", dim_reason=refusal
            )
        if not deck.format.uses_ram:
            return CardTile(legend, "Choose", theme.GOOD)
        effect = self._effect(legend)
        if effect.no_longer_fitting:
            return CardTile(
                legend, f"Flags {sum(effect.no_longer_fitting.values())} of your cards", theme.WARNING
            )
        if effect.now_fitting:
            return CardTile(legend, f"Fits {sum(effect.now_fitting.values())} more of yours", theme.GOOD)
        if effect.closes:
            return CardTile(legend, f"Opens {effect.opens}, closes {effect.closes}", theme.SOFT)
        if effect.opens:
            return CardTile(legend, f"+ Opens {counted(effect.opens, 'card')}", theme.GOOD)
        return CardTile(legend, "Same cards fit", theme.SOFT)

    def in_order(self) -> list[Card]:
        """Return all Legends by colour. For a swap, those that flag the fewest cards come first."""
        legends = sorted(self._editor.pool.legends, key=lambda card: (card.color, card.full_name))
        if not self.replacing:
            return legends
        chosen = self._editor.deck.legends
        allowed = dict.fromkeys(card for card in legends if card not in chosen and not self._refusal(card))
        # Legends of one colour and RAM flag the same cards, so one example stands for them all.
        examples = {color_and_ram(card): card for card in allowed}
        flagged = {kind: self._count_newly_flagged(card) for kind, card in examples.items()}
        best_first = sorted(allowed, key=lambda card: flagged[color_and_ram(card)])
        return best_first + [card for card in legends if card not in allowed]

    def _count_newly_flagged(self, legend: Card) -> int:
        """Return how many more of the deck's cards are flagged with this Legend. It may be negative."""
        effect = self._effect(legend)
        return sum(effect.no_longer_fitting.values()) - sum(effect.now_fitting.values())

    def _follow_deck(self) -> None:
        if not self.isHidden() and self.replacing in (None, *self._editor.deck.legends):
            self.refresh()

    def _refusal(self, legend: Card) -> str:
        if not legend.legal:
            return "Not legal in tournaments"
        if not self.replacing and self._editor.deck.size(Zone.LEGENDS) >= LEGEND_SLOTS:
            return "No free slot"
        return SAME_NAME if self._edit_for(legend).refusal else ""

    def _effect(self, legend: Card) -> LegendChange:
        return self._coverage.predict_change(self._editor.deck, deck_ram_limits(self._edit_for(legend).deck))

    def _edit_for(self, legend: Card) -> DeckEdit:
        if self.replacing:
            return swap_legend(self._editor.deck, self.replacing, legend)
        return add_card(self._editor.deck, legend, Zone.LEGENDS)

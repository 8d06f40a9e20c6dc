"""Choosing Legends: what each one would open and close, and the strip that says where the choice stands."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from crew_builder.cards.card import Card, Entry
from crew_builder.decks.deck import Zone
from crew_builder.decks.formats import LEGEND_SLOTS
from crew_builder.decks.legality import deck_limits, why_not_add
from crew_builder.decks.legend_solver import Effect, Reach, copies_named, ram_words
from crew_builder.render import theme
from crew_builder.ui.build.card_edits import swapped, why_not_swap
from crew_builder.ui.editor import Editor
from crew_builder.ui.face_grid import Tile
from crew_builder.ui.keys import key_name
from crew_builder.ui.widgets import STRETCH, button, column, label, named, row
from crew_builder.words import counted

SAME_NAME = "Same name as one chosen"


class Outcome(QScrollArea):
    """What a change would do. Its height is fixed, so that faces never move under the pointer."""

    def __init__(self, lines: int) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.verticalScrollBar().rangeChanged.connect(self._take_keys)
        named(self, "What the change does")
        self._lines = [label(color=ink, wrap=True) for ink in (theme.TEXT, theme.WARNING, theme.GOOD)]
        words = QWidget()
        words.setLayout(column(*self._lines, STRETCH, gap=2))
        self.setWidget(words)
        words.setAutoFillBackground(False)
        self.hold(lines)

    def _take_keys(self, _top: int, hidden: int) -> None:
        """Tab stops here only when there is something to scroll to."""
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if hidden else Qt.FocusPolicy.NoFocus)

    def hold(self, lines: int) -> None:
        self.setFixedHeight(lines * self._lines[0].fontMetrics().lineSpacing() + 4)

    def say(self, plain: str, bad: str = "", good: str = "") -> None:
        for line, text in zip(self._lines, (plain, bad, good), strict=True):
            line.setText(text)
            line.setVisible(bool(text))


def cards_named(cards: dict[Card, int], fate: str) -> str:
    """`2 of your cards would now fit: 2× Floor It.`"""
    return f"{sum(cards.values()):,} of your cards would {fate}: {copies_named(cards)}." if cards else ""


class LegendChoice(QFrame):
    def __init__(self, editor: Editor, finish: Callable[[], None]) -> None:
        super().__init__()
        self._editor = editor
        self.replacing: Entry | None = None
        self._selected: Card | None = None
        self._reach = Reach(editor.pool)
        self.setObjectName("box")
        self.title = label(size=15, bold=True, wrap=True)
        self.progress = label(color=theme.SOFT, wrap=True)
        self.outcome = Outcome(2)
        self.done = button("Done", finish, tip=f"Back to the cards ({key_name('Esc')})")
        words = column(self.title, self.progress, gap=2)
        head = row(words, self.done, grow=words)
        self.setLayout(column(head, self.outcome, gap=6, margins=(12, 9, 12, 6)))
        editor.changed.connect(self._follow_deck)

    def refresh(self) -> None:
        deck = self._editor.deck
        if self.replacing:
            self.title.setText(f"Swap {self.replacing.full_name} for…")
        else:
            self.title.setText(f"Choose your Legends: {deck.size(Zone.LEGENDS)} of {LEGEND_SLOTS}")
        limits = self._editor.verdict.ram
        if not deck.format.uses_ram:
            self.progress.setText(f"{deck.format.name} has no RAM limits: any Legends will do.")
        elif given := ram_words(limits):
            opened = f"{self._reach.under(limits)} of {self._reach.total}"
            self.progress.setText(f"RAM limits: {given}. That opens {opened} cards.")
        else:
            self.progress.setText(
                "Each Legend adds RAM to its colour, and RAM decides which cards you may use."
            )
        self.done.setText("Cancel" if self.replacing else "Done" if deck.legends else "Skip")
        self.outcome.setVisible(deck.format.uses_ram)
        self.outcome.hold(5 if deck.main or deck.sideboard else 2)
        self.preview(self._selected)

    def preview(self, legend: Card | None) -> None:
        """Says all that choosing this Legend would do."""
        self._selected = legend
        if legend is None or not legend.is_legend or legend in self._editor.deck.legends:
            self.outcome.say("Select another Legend to see what it opens and closes.")
        elif refusal := self._refusal(legend):
            self.outcome.say(f"{legend.full_name} cannot be chosen.", refusal)
        else:
            effect = self._effect(legend)
            bad, good = cards_named(effect.flagged, "be flagged"), cards_named(effect.mended, "now fit")
            self.outcome.say(f"{legend.name} {effect.in_pool}.", bad, good)

    def tile(self, legend: Card) -> Tile:
        deck = self._editor.deck
        if legend in deck.legends:
            return Tile(legend, "Chosen" if self.replacing else "Chosen · click to remove", theme.ACCENT)
        if refusal := self._refusal(legend):
            return Tile(legend, "Cannot be chosen" if legend.legal else "Gives no RAM", unfit=refusal)
        if not deck.format.uses_ram:
            return Tile(legend, "Choose", theme.GOOD)
        effect = self._effect(legend)
        if effect.flagged:
            return Tile(legend, f"Flags {sum(effect.flagged.values())} of your cards", theme.WARNING)
        if effect.mended:
            return Tile(legend, f"Fits {sum(effect.mended.values())} more of yours", theme.GOOD)
        if effect.closes:
            return Tile(legend, f"Opens {effect.opens}, closes {effect.closes}", theme.SOFT)
        if effect.opens:
            return Tile(legend, f"+ Opens {counted(effect.opens, 'card')}", theme.GOOD)
        return Tile(legend, "Same cards fit", theme.SOFT)

    def in_order(self) -> list[Card]:
        """By colour; for a swap, those that flag the fewest of the deck's cards come first."""
        legends = sorted(self._editor.pool.legends, key=lambda card: (card.color, card.full_name))
        return sorted(legends, key=self._harm) if self.replacing else legends

    def _harm(self, legend: Card) -> tuple[bool, int]:
        if legend in self._editor.deck.legends or self._refusal(legend):
            return True, 0
        effect = self._effect(legend)
        return False, sum(effect.flagged.values()) - sum(effect.mended.values())

    def _follow_deck(self) -> None:
        if not self.isHidden() and self.replacing in (None, *self._editor.deck.legends):
            self.refresh()

    def _refusal(self, legend: Card) -> str:
        deck = self._editor.deck
        if not legend.legal:
            return "Not legal in tournaments"
        if self.replacing:
            return SAME_NAME if why_not_swap(deck, self.replacing, legend) else ""
        if deck.size(Zone.LEGENDS) >= LEGEND_SLOTS:
            return "No free slot"
        return SAME_NAME if why_not_add(deck, legend, Zone.LEGENDS) else ""

    def _effect(self, legend: Card) -> Effect:
        deck = self._editor.deck
        after = swapped(deck, self.replacing, legend) if self.replacing else deck.add(legend, Zone.LEGENDS)
        return self._reach.effect(deck, deck_limits(after))

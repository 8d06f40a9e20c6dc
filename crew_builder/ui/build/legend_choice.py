"""Choosing Legends: what each one would open, and the strip that says where the choice stands."""

from collections import Counter
from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from crew_builder.cards.card import Card, Entry
from crew_builder.decks.deck import Deck, Zone
from crew_builder.decks.formats import LEGEND_SLOTS
from crew_builder.decks.legality import PLAYED, deck_limits, why_not_add
from crew_builder.decks.ram import Limits
from crew_builder.render import theme
from crew_builder.ui.build.moves import swapped, why_not_swap
from crew_builder.ui.editor import Editor
from crew_builder.ui.face_grid import Tile
from crew_builder.ui.widgets import button, column, label, row
from crew_builder.words import counted


class LegendChoice(QFrame):
    def __init__(self, editor: Editor, finish: Callable[[], None]) -> None:
        super().__init__()
        self._editor = editor
        self.replacing: Entry | None = None
        playable = [card for card in editor.pool if card.legal and not card.is_legend]
        kinds = {(card.color, card.ram): card for card in playable}
        # One card stands for all of its colour and RAM.
        self._kinds = Counter(kinds[card.color, card.ram] for card in playable)
        self.setObjectName("box")
        self.title = label(size=15, bold=True, wrap=True)
        self.progress = label(color=theme.SOFT, wrap=True)
        self.done = button("Done", finish, tip="Back to the cards (Esc)")
        words = column(self.title, self.progress, gap=2)
        self.setLayout(row(words, self.done, margins=(12, 9, 12, 9), grow=words))

    def refresh(self) -> None:
        deck = self._editor.deck
        if self.replacing:
            self.title.setText(f"Swap {self.replacing.full_name} for…")
        else:
            self.title.setText(f"Choose your Legends: {deck.size(Zone.LEGENDS)} of {LEGEND_SLOTS}")
        limits = self._editor.verdict.ram
        given = ", ".join(f"{color} {ram}" for color, ram in limits.items() if ram)
        if not deck.format.uses_ram:
            self.progress.setText(f"{deck.format.name} has no RAM limits: any Legends will do.")
        elif given:
            opened = f"{self._open(limits).total()} of {self._kinds.total()}"
            self.progress.setText(f"RAM limits: {given}. That opens {opened} cards.")
        else:
            self.progress.setText(
                "Each Legend adds RAM to its colour, and RAM decides which cards you may use."
            )
        self.done.setText("Cancel" if self.replacing else "Done" if deck.legends else "Skip")

    def tile(self, legend: Card) -> Tile:
        deck = self._editor.deck
        if legend in deck.legends:
            return Tile(legend, "Chosen" if self.replacing else "Chosen · click to remove", theme.ACCENT)
        if not legend.legal:
            return Tile(legend, "Gives no RAM", unfit="Not legal in tournaments")
        if self.replacing:
            refusal, after = why_not_swap(deck, self.replacing, legend), swapped(deck, self.replacing, legend)
        else:
            refusal, after = why_not_add(deck, legend, Zone.LEGENDS), deck.add(legend, Zone.LEGENDS)
        if refusal:
            full = not self.replacing and deck.size(Zone.LEGENDS) >= LEGEND_SLOTS
            return Tile(
                legend, "Cannot be chosen", unfit="No free slot" if full else "Same name as one chosen"
            )
        if not deck.format.uses_ram:
            return Tile(legend, "Choose", theme.GOOD)
        return self._gain(legend, after)

    def _gain(self, legend: Card, after: Deck) -> Tile:
        before, limits = self._editor.verdict.ram, deck_limits(after)
        now, then = self._open(before), self._open(limits)
        opens, closes = (then - now).total(), (now - then).total()
        lost = sum(
            n for card, n in after.known(*PLAYED).items() if card.fits(before) and not card.fits(limits)
        )
        if lost:
            return Tile(legend, f"+{opens} −{closes} · {lost} in your deck", theme.WARNING)
        if closes:
            return Tile(legend, f"Opens {opens}, closes {closes}", theme.SOFT)
        if opens:
            return Tile(legend, f"+ Opens {counted(opens, 'card')}", theme.GOOD)
        return Tile(legend, "Same cards", theme.SOFT)

    def _open(self, limits: Limits) -> Counter[Card]:
        return Counter({card: number for card, number in self._kinds.items() if card.fits(limits)})

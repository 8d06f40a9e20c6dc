"""Joins the pool and the deck, and carries out fixes."""

from PySide6.QtWidgets import QSplitter

from crew_builder.cards.card import Entry
from crew_builder.decks.deck import Zone, singles
from crew_builder.decks.formats import LEGEND_SLOTS
from crew_builder.decks.problems import Fix, Problem, Tool
from crew_builder.ui.build.card_edits import Moves
from crew_builder.ui.build.deck_panel import DeckPanel
from crew_builder.ui.build.pool_panel import PoolPanel
from crew_builder.ui.editor import Editor


class BuildPage(QSplitter):
    def __init__(self, editor: Editor) -> None:
        super().__init__(childrenCollapsible=False, handleWidth=1)
        self._editor = editor
        moves = Moves(editor)
        self.pool = PoolPanel(editor, moves)
        self.deck = DeckPanel(editor, moves)
        self.addWidget(self.pool)
        self.addWidget(self.deck)
        self.setStretchFactor(0, 1)
        self.setFocusProxy(self.pool)
        self.deck.legends.chosen.connect(self.pool.choose_legends)
        self.deck.verdict.fix_chosen.connect(self._fix)
        self.pool.grid.selectionModel().currentChanged.connect(self._preview)
        self.pool.model.modelReset.connect(self._preview)
        self.deck.name.returnPressed.connect(self.pool.search.setFocus)
        self.deck.name.pasted_list.connect(self.pool.search.pasted_list)
        self._preview()

    def focusNextPrevChild(self, next: bool) -> bool:
        from crew_builder.ui.build.tab_order import tab_as_read

        # Tab enters the page at its focus proxy, and would never reach a stop before that.
        tab_as_read(self.pool.search, self.pool, self.deck)
        return super().focusNextPrevChild(next)

    def choose_legends(self, suspects: tuple[Entry, ...] = ()) -> None:
        """Fills an empty slot; with three Legends, swaps a suspect or else the last."""
        deck = self._editor.deck
        legends = [card for card in suspects if card in deck.legends] or singles(deck.legends)
        self.pool.choose_legends(legends[-1] if deck.size(Zone.LEGENDS) == LEGEND_SLOTS else None)

    def find_legends(self) -> None:
        from crew_builder.ui.build.find_legends import find_legends

        if find_legends(self, self._editor):
            self.pool.stop_choosing()

    def _preview(self) -> None:
        if self.pool.choosing:
            self.pool.legend_choice.preview(self.pool.card)

    def _fix(self, problem: Problem, fix: Fix) -> None:
        if fix.action is Tool.CHOOSE_LEGENDS:
            self.choose_legends(problem.cards)
        elif fix.action is Tool.FIND_LEGENDS:
            self.find_legends()
        elif fix.action is Tool.CHOOSE_CARD:
            from crew_builder.ui.card_picker import pick_card

            (old,) = problem.cards
            if new := pick_card(self, self._editor.pool, old):
                self._editor.edit(f"Replace {old.full_name}", self._editor.deck.swap(old, new))
        elif callable(fix.action):
            about = f" ({problem.cards[0].full_name})" if len(problem.cards) == 1 else ""
            self._editor.edit(fix.label + about, fix.action(self._editor.deck))

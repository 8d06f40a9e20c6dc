"""The Build page."""

from PySide6.QtWidgets import QSplitter

from crew_builder.cards.card import DeckCard
from crew_builder.decks.deck import Zone, every_copy
from crew_builder.decks.formats import LEGEND_SLOTS
from crew_builder.decks.problems import Fix, FixDialog, Problem
from crew_builder.library.settings import Settings
from crew_builder.ui.build.card_edits import CardEdits
from crew_builder.ui.build.deck_panel import DeckPanel
from crew_builder.ui.build.headline_odds import HeadlineOdds
from crew_builder.ui.build.pool_panel import PoolPanel
from crew_builder.ui.editor import Editor


class BuildPage(QSplitter):
    """Holds the pool panel beside the deck panel, and carries out the fixes that the verdict offers."""

    def __init__(self, editor: Editor, settings: Settings) -> None:
        super().__init__(childrenCollapsible=False, handleWidth=1)
        self._editor = editor
        card_edits = CardEdits(editor)
        # A splitter lays out its children. Adding finished panels would make Qt go through them again.
        self.pool = PoolPanel(self, editor, card_edits)
        self.deck = DeckPanel(self, editor, card_edits)
        self.headline_odds = HeadlineOdds(editor, settings)
        self.deck.add_figures(self.headline_odds)
        self.setStretchFactor(0, 1)
        self.setFocusProxy(self.pool)
        self.deck.legends.chosen.connect(self.pool.choose_legends)
        self.deck.verdict.fix_chosen.connect(self._apply_fix)
        self.pool.grid.selectionModel().currentChanged.connect(self._preview_legend)
        self.pool.model.modelReset.connect(self._preview_legend)
        self.deck.name.returnPressed.connect(self.pool.search.setFocus)
        self.deck.name.pasted_list.connect(self.pool.search.pasted_list)
        self._preview_legend()

    def focusNextPrevChild(self, next: bool) -> bool:
        from crew_builder.ui.build.tab_order import set_reading_tab_order

        # Tab enters the page at its focus proxy, and would never reach a stop before that.
        set_reading_tab_order(self.pool.search, self.pool, self.deck)
        return super().focusNextPrevChild(next)

    def choose_legends(self, suspects: tuple[DeckCard, ...] = ()) -> None:
        """Start choosing a Legend for an empty slot.

        With all slots full, swap one of `suspects`, which are the cards that a problem names, or else the
        last.
        """
        deck = self._editor.deck
        legends = [card for card in suspects if card in deck.legends] or every_copy(deck.legends)
        self.pool.choose_legends(legends[-1] if deck.size(Zone.LEGENDS) == LEGEND_SLOTS else None)

    def find_legends(self) -> None:
        from crew_builder.ui.build.find_legends import find_legends

        if find_legends(self, self._editor):
            self.pool.stop_choosing()

    def _preview_legend(self) -> None:
        if self.pool.choosing:
            self.pool.legend_choice.preview(self.pool.card)

    def _apply_fix(self, problem: Problem, fix: Fix) -> None:
        if fix.action is FixDialog.CHOOSE_LEGENDS:
            self.choose_legends(problem.cards)
        elif fix.action is FixDialog.FIND_LEGENDS:
            self.find_legends()
        elif fix.action is FixDialog.CHOOSE_CARD:
            from crew_builder.ui.card_picker import pick_card

            (old,) = problem.cards
            if new := pick_card(self, self._editor.pool, old):
                self._editor.edit(f"Replace {old.full_name}", self._editor.deck.swap(old, new))
        elif callable(fix.action):
            about = f" ({problem.cards[0].full_name})" if len(problem.cards) == 1 else ""
            self._editor.edit(fix.label + about, fix.action(self._editor.deck))

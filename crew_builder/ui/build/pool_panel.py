"""The pool side of the Build page: search, filters and results."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QModelIndex, QPoint, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QStackedLayout, QWidget

from crew_builder.cards.card import Card, DeckCard
from crew_builder.decks.deck import Deck, Zone
from crew_builder.decks.formats import LEGEND_SLOTS
from crew_builder.decks.legality import why_not_fit
from crew_builder.render import theme
from crew_builder.ui.build.card_edits import ZONE_KEYS, CardEdits, zone_of_key
from crew_builder.ui.build.drag import dragged_card
from crew_builder.ui.build.filters import FilterChips
from crew_builder.ui.build.pool_model import PoolModel
from crew_builder.ui.build.pool_views import PoolGrid, PoolTable
from crew_builder.ui.build.search_box import SearchBox
from crew_builder.ui.chips import Chip
from crew_builder.ui.editor import Editor
from crew_builder.ui.keys import is_enter, key_name
from crew_builder.ui.widgets import STRETCH, button, column, label, row
from crew_builder.words import counted

if TYPE_CHECKING:
    from crew_builder.cards.search import Query
    from crew_builder.ui.build.legend_choice import LegendChoice

_FEW_RESULTS = 12


class PoolPanel(QWidget):
    """Searches the pool and adds cards from it. While `choosing`, it offers only Legends."""

    def __init__(self, parent: QWidget, editor: Editor, card_edits: CardEdits) -> None:
        super().__init__(parent)
        self._editor, self._card_edits = editor, card_edits
        self._last_deck = editor.deck
        self._fitting_cards: list[Card] | None = None
        self._fitting_non_legends: list[Card] = []  # those of `_fitting_cards` that are not Legends
        self._legends: list[Card] = []
        self._query: Query | None = None  # None while the search box is empty
        self.choosing = False
        self._has_legend_choice = False  # it is made on first use
        self.column_widths: dict[str, int] = {}  # by title, for the columns that the player resized
        self.model = PoolModel(editor)
        self.search = SearchBox()
        self.filters = FilterChips(editor, self.search)
        self.grid = PoolGrid(editor, self.model, self)
        self.grid_chip = Chip("", "grid", tip="Show card faces")
        self.table_chip = Chip("", "rows", tip="Show a table")
        self.count = label(size=12, color=theme.MUTED)
        self.show_hidden = button("", self.toggle_fits, "quiet")
        self.show_hidden.setFont(theme.font(12))
        self._views = QStackedLayout()
        self._add_view(self.grid)
        top = row(self.search, self.grid_chip, self.table_chip, gap=5, grow=self.search)
        self._head = column(top, self.filters, margins=(6, 0, 14, 0))
        foot = row(self.count, self.show_hidden, STRETCH, margins=(6, 0, 0, 0))
        self.count.setFixedHeight(26)
        self.setLayout(column(self._head, self._views, foot, gap=3, margins=(10, 12, 2, 0), grow=self._views))
        self.setAcceptDrops(True)
        self.setFocusProxy(self.search)

        self.filters.fits.setChecked(True)
        self.grid_chip.setChecked(True)
        self.search.textChanged.connect(self._run_search)
        self.search.entered.connect(self._take_selected)
        self.search.stepped.connect(self._move_selection)
        self.filters.fits_toggled.connect(self.toggle_fits)
        self.grid_chip.clicked.connect(lambda: self.show_table(False))
        self.table_chip.clicked.connect(lambda: self.show_table(True))
        self.model.sorted.connect(self._refresh_results)
        editor.deck_changed.connect(self._follow_deck)
        editor.deck_opened.connect(self._follow_opened_deck)
        editor.pool_changed.connect(self._follow_pool)
        self._follow_opened_deck()

    @cached_property
    def table(self) -> PoolTable:
        table = PoolTable(self.model, self, self.column_widths)
        table.setSelectionModel(self.grid.selectionModel())
        self._add_view(table)
        return table

    @cached_property
    def legend_choice(self) -> "LegendChoice":
        from crew_builder.ui.build.legend_choice import LegendChoice

        choice = LegendChoice(self._editor, self.stop_choosing)
        self._head.insertWidget(0, choice)
        self._has_legend_choice = True
        return choice

    @property
    def view(self) -> QAbstractItemView:
        return self.table if self.table_chip.isChecked() else self.grid

    @property
    def card(self) -> Card | None:
        index = self.grid.currentIndex()
        return self.model.cards[index.row()] if index.isValid() else None

    def show_table(self, table: bool) -> None:
        self._views.setCurrentWidget(self.table if table else self.grid)
        self.table_chip.setChecked(table)
        self.grid_chip.setChecked(not table)
        self._select(self.card)

    def toggle_fits(self) -> None:
        self.filters.fits.setChecked(not self.filters.fits.isChecked())
        self._refresh_results()

    def choose_legends(self, replacing: DeckCard | None = None) -> None:
        self.legend_choice.replacing = replacing
        self._set_choosing(True)

    def stop_choosing(self) -> None:
        if self.choosing:
            self._set_choosing(False)

    def take(self, card: Card, zone: Zone | None = None) -> None:
        """Add the card. While Legends are being chosen, choose it, or remove it if it is chosen."""
        if not self.choosing or zone:
            self._card_edits.add(card, zone)
        elif old := self.legend_choice.replacing:
            if self._card_edits.swap_legend(old, card):
                self.stop_choosing()
        elif card in self._editor.deck.legends:
            self._card_edits.remove(card, Zone.LEGENDS)
        elif self._card_edits.add(card) and self._editor.deck.size(Zone.LEGENDS) == LEGEND_SLOTS:
            self.stop_choosing()

    def remove_one(self, card: Card) -> None:
        self._card_edits.minus(card)

    def press(self, event: QKeyEvent) -> bool:
        """Handle a key in the results by editing or by starting a search. Say whether it was used."""
        if self.card and is_enter(event):
            self.take(self.card, zone_of_key(event))
        elif event.text().isalpha():
            self.search.setFocus()
            self.search.select_words()
            self.search.insert(event.text())
        else:
            return self.card is not None and self._card_edits.press(event, self.card)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.stop_choosing()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool((dragged := dragged_card(event)) and dragged.source))

    def dropEvent(self, event: QDropEvent) -> None:
        if dragged := dragged_card(event):
            self._card_edits.remove(dragged.card, dragged.source)

    def _add_view(self, view: QAbstractItemView) -> None:
        self._views.addWidget(view)
        view.customContextMenuRequested.connect(self._open_menu)
        view.pressed.connect(self._announce_card)
        if view is self.grid:
            view.selectionModel().currentChanged.connect(self._announce_card)

    def _set_choosing(self, choosing: bool) -> None:
        self.choosing = choosing
        self.legend_choice.setVisible(choosing)
        self.model.tile_of = self.legend_choice.tile if choosing else self.model.plain_tile
        self.search.clear()
        self.search.setFocus()
        self.grid.setCurrentIndex(QModelIndex())  # a new choice starts at its best answer
        self._refresh_results()

    def _follow_opened_deck(self) -> None:
        """Start a deck that is still empty at the choice of Legends."""
        deck = self._editor.deck
        if deck.legends or deck.main or not deck.format.uses_ram:
            self.stop_choosing()
            self._refresh_results()
        else:
            self.filters.fits.setChecked(True)
            self.choose_legends()

    def _follow_pool(self) -> None:
        """Show the new cards, under the same search and order and with the same card selected."""
        self._last_deck, self._legends, self._fitting_non_legends = self._editor.deck, [], []
        if self._has_legend_choice:
            self.legend_choice.follow_pool()
        self.model.sort(*self.model.sorting)

    def _follow_deck(self) -> None:
        before, deck = self._last_deck, self._editor.deck
        self._last_deck = deck
        if (before.legends, before.format) != (deck.legends, deck.format):
            if self.choosing and self.legend_choice.replacing not in deck.legends:
                self.legend_choice.replacing = None
            self._refresh_results()
        elif self._search_mentions("indeck"):
            self._refresh_results()
        else:
            for card in _cards_with_changed_copies(before, deck):
                self.model.repaint_card(card)

    def _refresh_results(self) -> None:
        """Search again, after a change in which cards are on offer or in their order."""
        self._fitting_cards = None
        if self.choosing:
            self.legend_choice.refresh()
            self._legends = self.legend_choice.in_order()
        # By id, since after a card update the selected card is still one of the old pool.
        self._run_search(keep=self.card and self._editor.pool.by_id.get(self.card.id))

    def _cards_that_fit(self) -> list[Card]:
        """Return the cards that fit the Legends. Once slots are full, Legends need a type search."""
        if self._fitting_cards is None:
            deck, limits = self._editor.deck, self._editor.verdict.ram
            self._fitting_cards = [card for card in self.model.ordered if not why_not_fit(card, deck, limits)]
            self._fitting_non_legends = [card for card in self._fitting_cards if not card.is_legend]
        full = self._editor.deck.size(Zone.LEGENDS) >= LEGEND_SLOTS
        return (
            self._fitting_non_legends if full and not self._search_mentions("type") else self._fitting_cards
        )

    def _parse_search(self) -> "Query | None":
        if not (text := self.search.text()):
            return None
        from crew_builder.cards.search import parse  # not at start-up, when the box is empty

        return parse(text, self._editor.pool)

    def _search_mentions(self, field: str) -> bool:
        return self._query is not None and self._query.mentions(field)

    def _matching(self, cards: list[Card]) -> list[Card]:
        if self._query is None:
            return list(cards)
        from crew_builder.decks.search_scope import search_scope_of

        return self._query.select(cards, search_scope_of(self._editor.deck))

    def _likeliest(self, cards: list[Card]) -> Card | None:
        """Return the card that the typed words most likely mean, or else the first."""
        return self._query.best_match(cards) if self._query else next(iter(cards), None)

    def _run_search(self, _text: str = "", keep: Card | None = None) -> None:
        """Show the cards that match. `keep` stays selected, and the view in place, if it is among them."""
        self._query, hidden = self._parse_search(), 0
        if self.choosing:
            cards = self._matching(self._legends)
        elif (
            self.filters.fits.isChecked() and self._editor.deck.legends and not self._search_mentions("fits")
        ):
            cards = self._matching(self._cards_that_fit())
            if len(cards) < _FEW_RESULTS:  # the card that is wanted may well be a hidden one
                hidden = len(self._matching(self.model.ordered)) - len(cards)
        else:
            cards = self._matching(self.model.ordered)
        scrolled = self.view.verticalScrollBar().value()
        if cards != self.model.cards:
            self.model.show(cards)
            self.view.verticalScrollBar().setValue(scrolled if keep in cards else 0)
        self.view.viewport().update()
        self._select(keep if keep in cards else self._likeliest(cards))
        self.filters.show_query(self._query)
        self.search.explain(self._query, self._key_hint())
        self.count.setText(counted(len(cards), "card") if cards else "No card matches")
        self.show_hidden.setText(f"Show {hidden} more outside your Legends")
        self.show_hidden.setVisible(bool(hidden))

    def _key_hint(self) -> str:
        if self.choosing:
            return f"{key_name('Enter')} chooses"
        return f"{key_name('Enter')} adds · {key_name(ZONE_KEYS[Zone.SIDEBOARD])} sideboards"

    def _select(self, card: Card | None) -> None:
        if card:
            row = self.model.cards.index(card)
            self.grid.lay_out_to(row)
            self.view.setCurrentIndex(self.model.index(row, 0))

    def _move_selection(self, step: int) -> None:
        row = self.grid.currentIndex().row() + step
        if 0 <= row < len(self.model.cards):
            self._select(self.model.cards[row])

    def _take_selected(self, event: QKeyEvent) -> None:
        if card := self.card:
            self.take(card, zone_of_key(event))
            self.search.select_words()
        elif self.show_hidden.isVisibleTo(self):
            self._editor.messages.toast_requested.emit(
                "That card is outside your Legends. Turn off “Fits my Legends” to add it."
            )

    def _announce_card(self, index: QModelIndex) -> None:
        if index.isValid():
            self._editor.messages.card_hovered.emit(self.model.cards[index.row()])

    def _open_menu(self, at: QPoint) -> None:
        if self.card:
            self._card_edits.menu(self, self.card).popup(self.view.viewport().mapToGlobal(at))


def _cards_with_changed_copies(before: Deck, after: Deck) -> set[Card]:
    """Return the cards whose number of copies differs in any zone."""
    changed = (set(before.pile(zone).items()) ^ set(after.pile(zone).items()) for zone in Zone)
    return {card for items in changed for card, _ in items if isinstance(card, Card)}

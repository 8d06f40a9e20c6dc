"""The pool side of the Build page: search, filters and results."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QModelIndex, QPoint, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QStackedLayout, QWidget

from crew_builder.cards.card import Card, Entry
from crew_builder.cards.search import parse
from crew_builder.decks.deck import Deck, Zone
from crew_builder.decks.formats import LEGEND_SLOTS
from crew_builder.decks.legality import why_not_fit
from crew_builder.decks.search_scope import scope_of
from crew_builder.render import theme
from crew_builder.ui.build.card_edits import KEYS, Moves, is_enter, zone_of_key
from crew_builder.ui.build.drag import carried
from crew_builder.ui.build.filters import Filters
from crew_builder.ui.build.pool_model import PoolModel
from crew_builder.ui.build.pool_views import PoolGrid, PoolTable
from crew_builder.ui.build.search_box import SearchBox
from crew_builder.ui.chips import Chip
from crew_builder.ui.editor import Editor
from crew_builder.ui.keys import key_name
from crew_builder.ui.widgets import STRETCH, button, column, label, row
from crew_builder.words import counted

if TYPE_CHECKING:
    from crew_builder.ui.build.legend_choice import LegendChoice


class PoolPanel(QWidget):
    def __init__(self, editor: Editor, moves: Moves) -> None:
        super().__init__()
        self._editor, self._moves = editor, moves
        self._seen = editor.deck
        self._offered: list[Card] | None = None
        self._legends: list[Card] = []
        self.choosing = False
        self.column_widths: dict[str, int] = {}  # by title, for the columns that the player resized
        self.model = PoolModel(editor)
        self.search = SearchBox()
        self.filters = Filters(editor, self.search)
        self.grid = PoolGrid(editor, self.model, self)
        self.grid_chip = Chip("", "grid", tip="Show card faces")
        self.table_chip = Chip("", "rows", tip="Show a table")
        self.count = label(size=12, color=theme.MUTED)
        self.show_hidden = button("", self.toggle_fits, "quiet")
        self.show_hidden.setFont(theme.font(12))
        self._views = QStackedLayout()
        self._adopt(self.grid)
        top = row(self.search, self.grid_chip, self.table_chip, gap=5, grow=self.search)
        self._head = column(top, self.filters, margins=(6, 0, 14, 0))
        foot = row(self.count, self.show_hidden, STRETCH, margins=(6, 0, 0, 0))
        self.count.setFixedHeight(26)
        self.setLayout(column(self._head, self._views, foot, gap=3, margins=(10, 12, 2, 0), grow=self._views))
        self.setAcceptDrops(True)
        self.setFocusProxy(self.search)

        self.filters.fits.setChecked(True)
        self.grid_chip.setChecked(True)
        self.search.textChanged.connect(self._search)
        self.search.entered.connect(self._enter)
        self.search.stepped.connect(self._step)
        self.filters.fits_toggled.connect(self.toggle_fits)
        self.grid_chip.clicked.connect(lambda: self.show_table(False))
        self.table_chip.clicked.connect(lambda: self.show_table(True))
        self.model.sorted.connect(self._reoffer)
        editor.changed.connect(self._follow_deck)
        editor.opened.connect(self._begin_deck)
        self._begin_deck()

    @cached_property
    def table(self) -> PoolTable:
        table = PoolTable(self.model, self, self.column_widths)
        table.setSelectionModel(self.grid.selectionModel())
        self._adopt(table)
        return table

    @cached_property
    def legend_choice(self) -> "LegendChoice":
        from crew_builder.ui.build.legend_choice import LegendChoice

        choice = LegendChoice(self._editor, self.stop_choosing)
        self._head.insertWidget(0, choice)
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
        self._reoffer()

    def choose_legends(self, replacing: Entry | None = None) -> None:
        self.legend_choice.replacing = replacing
        self._set_choosing(True)

    def stop_choosing(self) -> None:
        if self.choosing:
            self._set_choosing(False)

    def take(self, card: Card, zone: Zone | None = None) -> None:
        if not self.choosing or zone:
            self._moves.add(card, zone)
        elif old := self.legend_choice.replacing:
            if self._moves.swap_legend(old, card):
                self.stop_choosing()
        elif card in self._editor.deck.legends:
            self._moves.remove(card, Zone.LEGENDS)
        elif self._moves.add(card) and self._editor.deck.size(Zone.LEGENDS) == LEGEND_SLOTS:
            self.stop_choosing()

    def put_back(self, card: Card) -> None:
        self._moves.minus(card)

    def press(self, event: QKeyEvent) -> bool:
        """A key in the results: it acts on the card, or starts a search."""
        if self.card and is_enter(event):
            self.take(self.card, zone_of_key(event))
        elif event.text().isalpha():
            self.search.setFocus()
            self.search.select_words()
            self.search.insert(event.text())
        else:
            return self.card is not None and self._moves.press(event, self.card)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.stop_choosing()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool((load := carried(event)) and load.source))

    def dropEvent(self, event: QDropEvent) -> None:
        if load := carried(event):
            self._moves.remove(load.card, load.source)

    def _adopt(self, view: QAbstractItemView) -> None:
        self._views.addWidget(view)
        view.customContextMenuRequested.connect(self._menu)
        view.pressed.connect(self._point)
        if view is self.grid:
            view.selectionModel().currentChanged.connect(self._point)

    def _set_choosing(self, choosing: bool) -> None:
        self.choosing = choosing
        self.legend_choice.setVisible(choosing)
        self.model.tile_of = self.legend_choice.tile if choosing else self.model.plain_tile
        self.search.clear()
        self.search.setFocus()
        self.grid.setCurrentIndex(QModelIndex())  # a new choice starts at its best answer
        self._reoffer()

    def _begin_deck(self) -> None:
        deck = self._editor.deck
        if deck.legends or deck.main or not deck.format.uses_ram:
            self.stop_choosing()
            self._reoffer()
        else:
            self.filters.fits.setChecked(True)
            self.choose_legends()

    def _follow_deck(self) -> None:
        before, deck = self._seen, self._editor.deck
        self._seen = deck
        if (before.legends, before.format) != (deck.legends, deck.format):
            if self.choosing and self.legend_choice.replacing not in deck.legends:
                self.legend_choice.replacing = None
            self._reoffer()
        elif self._query.mentions("indeck"):
            self._reoffer()
        else:
            for card in _recounted(before, deck):
                self.model.touch(card)

    def _reoffer(self) -> None:
        """The cards on offer have changed, rather than the search."""
        self._offered = None
        if self.choosing:
            self.legend_choice.refresh()
            self._legends = self.legend_choice.in_order()
        self._search(keep=self.card)

    def _fitting(self) -> list[Card]:
        if self._offered is None:
            deck, limits = self._editor.deck, self._editor.verdict.ram
            self._offered = [card for card in self.model.ordered if not why_not_fit(card, deck, limits)]
            self._playable = [card for card in self._offered if not card.is_legend]
        full = self._editor.deck.size(Zone.LEGENDS) >= LEGEND_SLOTS
        return self._playable if full and not self._query.mentions("type") else self._offered

    def _search(self, _text: str = "", keep: Card | None = None) -> None:
        deck = self._editor.deck
        query = self._query = parse(self.search.text(), self._editor.pool)
        scope, hidden = scope_of(deck), 0
        if self.choosing:
            cards = query.select(self._legends, scope)
        elif self.filters.fits.isChecked() and deck.legends and not query.mentions("fits"):
            cards = query.select(self._fitting(), scope)
            # With few results, the card that is wanted may well be a hidden one.
            hidden = len(query.select(self.model.ordered, scope)) - len(cards) if len(cards) < 12 else 0
        else:
            cards = query.select(self.model.ordered, scope)
        scrolled = self.view.verticalScrollBar().value()
        if cards != self.model.cards:
            self.model.show(cards)
            self.view.verticalScrollBar().setValue(scrolled if keep in cards else 0)
        self.view.viewport().update()
        self._select(keep if keep in cards else query.best(cards))
        self.filters.mirror(query)
        self.search.explain(query, self._key_hint())
        self.count.setText(counted(len(cards), "card") if cards else "No card matches")
        self.show_hidden.setText(f"Show {hidden} more outside your Legends")
        self.show_hidden.setVisible(bool(hidden))

    def _key_hint(self) -> str:
        if self.choosing:
            return f"{key_name('Enter')} chooses"
        return f"{key_name('Enter')} adds · {key_name(KEYS[Zone.SIDEBOARD])} sideboards"

    def _select(self, card: Card | None) -> None:
        if card:
            row = self.model.cards.index(card)
            self.grid.reveal(row)
            self.view.setCurrentIndex(self.model.index(row, 0))

    def _step(self, step: int) -> None:
        row = self.grid.currentIndex().row() + step
        if 0 <= row < len(self.model.cards):
            self._select(self.model.cards[row])

    def _enter(self, event: QKeyEvent) -> None:
        if card := self.card:
            self.take(card, zone_of_key(event))
            self.search.select_words()
        elif self.show_hidden.isVisibleTo(self):
            self._editor.said.emit("That card is outside your Legends. Turn off “Fits my Legends” to add it.")

    def _point(self, index: QModelIndex) -> None:
        if index.isValid():
            self._editor.pointed.emit(self.model.cards[index.row()])

    def _menu(self, at: QPoint) -> None:
        if self.card:
            self._moves.menu(self, self.card).popup(self.view.viewport().mapToGlobal(at))


def _recounted(before: Deck, after: Deck) -> set[Card]:
    changed = (set(before.pile(zone).items()) ^ set(after.pile(zone).items()) for zone in Zone)
    return {card for items in changed for card, _ in items if isinstance(card, Card)}

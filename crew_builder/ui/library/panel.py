"""The library's list, and making, copying, deleting and bringing back decks."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QModelIndex, QPoint, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QLineEdit, QListView, QSizePolicy

from crew_builder.decks.deck import Deck
from crew_builder.errors import CrewError
from crew_builder.render import theme
from crew_builder.ui.editor import Editor
from crew_builder.ui.keys import key_name
from crew_builder.ui.library.deck_model import DeckDelegate, DeckModel
from crew_builder.ui.library.large_card import LargeCard
from crew_builder.ui.widgets import button, column, hover_viewport, label, named, offer, popup, row


class Shelf(QFrame):
    made = Signal()  # a new deck wants its Legends
    rename_asked = Signal()
    undoable = Signal(str, str, object)  # a message, a button and what it does

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self.setObjectName("panel")
        self.new = button("+ New deck", self.new_deck)
        self.search = named(QLineEdit(placeholderText="Find a deck"), "Find a deck by name or card")
        self.deleted = button("Deleted", self._show_deleted, "quiet", "Show deleted decks, to bring one back")
        self.deleted.setCheckable(True)
        self.hint = label(size=12, color=theme.MUTED, wrap=True)
        self.restore = button("Bring back", self._restore_current)
        self.model = DeckModel(editor)
        self.list = named(QListView(uniformItemSizes=True), "Decks")
        self.list.setLayoutMode(QListView.LayoutMode.Batched)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        hover_viewport(self.list)
        self.list.setMinimumHeight(150)
        self.list.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.list.setModel(self.model)
        self.list.setItemDelegate(DeckDelegate(self.model))
        self.card = LargeCard(editor)
        find = row(self.search, self.deleted, gap=4, grow=self.search)
        parts = (self.new, find, self.hint, self.list, self.restore, self.card)
        self.setLayout(column(*parts, margins=(12, 12, 12, 4), grow=self.list))
        self.setMinimumWidth(210)

        # Qt's standard Delete includes Ctrl+D on Linux, and a key with two meanings does nothing.
        delete = QShortcut(QKeySequence("Del"), self.list, self.delete)
        delete.setContext(Qt.ShortcutContext.WidgetShortcut)
        down = QShortcut(QKeySequence("Down"), self.search, self._enter_list)
        down.setContext(Qt.ShortcutContext.WidgetShortcut)
        self.search.returnPressed.connect(self._enter_list)
        self.search.textChanged.connect(self.refresh)
        self.list.selectionModel().currentChanged.connect(self._open)
        self.list.activated.connect(self._restore_current)
        self.list.customContextMenuRequested.connect(self._menu)
        editor.changed.connect(self.model.follow_open_deck)
        editor.opened.connect(self._mark_open)
        editor.shelved.connect(self.refresh, Qt.ConnectionType.QueuedConnection)
        self.refresh()

    def refresh(self) -> None:
        deleted, words = self.deleted.isChecked(), self.search.text()
        self._try(lambda: self.model.show(self._editor.library.listing(words, deleted=deleted)))
        self.model.follow_open_deck()
        empty = "No deck matches." if words else "No deleted decks." if deleted else "No decks yet."
        self.hint.setText("Deleted decks. Double-click one to bring it back." if self.model.decks else empty)
        self.hint.setVisible(deleted or not self.model.decks)
        self.deleted.setText("Back" if deleted else "Deleted")
        self.restore.setVisible(deleted and bool(self.model.decks))
        self._mark_open()

    def new_deck(self) -> None:
        self._show_all()
        self._editor.create(Deck(), "New deck")
        self.made.emit()

    def duplicate(self) -> None:
        self._show_all()
        deck = self._editor.deck
        self._editor.create(replace(deck, name=f"{deck.name} copy"), f"Duplicate {deck.name}")

    def delete(self) -> None:
        """Nothing is asked, since nothing is lost: the deck waits under Deleted."""
        index = self.list.currentIndex()
        if self.deleted.isChecked() or not (index.isValid() or self._editor.deck_id):
            return
        # A damaged deck can be selected without being open.
        deck_id = self.model.decks[index.row()].id if index.isValid() else self._editor.deck_id
        name = self.model.glance(index.row()).name if index.isValid() else self._editor.deck.name
        self._editor.store()
        if self._try(partial(self._editor.library.delete, deck_id)):
            self._editor.open_any(self._editor.deck_id)
            self.refresh()
            self.undoable.emit(f"Deleted “{name}”.", "Bring back", partial(self._restore, deck_id))

    def _show_deleted(self) -> None:
        self.refresh()
        if self.deleted.isChecked():
            self._enter_list()

    def _enter_list(self) -> None:
        if self.model.decks:
            self.list.setCurrentIndex(self.model.index(0))
            self.list.setFocus()

    def _restore_current(self) -> None:
        if self.deleted.isChecked() and self.model.decks:
            self._restore(self.model.decks[max(self.list.currentIndex().row(), 0)].id)

    def _restore(self, deck_id: str) -> None:
        if self._try(partial(self._editor.library.undelete, deck_id)):
            self._try(partial(self._editor.open, deck_id))
            self._show_all()

    def _show_all(self) -> None:
        self.deleted.setChecked(False)
        self.search.clear()
        self.refresh()

    def _mark_open(self) -> None:
        self.list.setCurrentIndex(self.model.index(self.model.row_of(self._editor.deck_id)))

    def _open(self, index: QModelIndex) -> None:
        if index.isValid() and not self.deleted.isChecked():
            deck_id = self.model.decks[index.row()].id
            if deck_id != self._editor.deck_id:
                self._try(partial(self._editor.open, deck_id))

    def _try(self, step: Callable[[], object]) -> bool:
        try:
            step()
        except CrewError as error:
            self._editor.said.emit(str(error))
            return False
        return True

    def _menu(self, at: QPoint) -> None:
        if not self.list.currentIndex().isValid():
            return
        menu = popup(self)
        if self.deleted.isChecked():
            offer(menu, "Bring back", self._restore_current)
        else:
            offer(menu, "Rename", self.rename_asked.emit, key_name("F2"))
            offer(menu, "Duplicate", self.duplicate, key_name("Ctrl+D"))
            offer(menu, "Delete", self.delete, key_name("Del"))
        menu.popup(self.list.viewport().mapToGlobal(at))

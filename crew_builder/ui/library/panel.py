"""The library panel, where decks are found, made, copied, deleted and brought back."""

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
from crew_builder.ui.library.deck_model import DeckDelegate, DeckLibraryModel
from crew_builder.ui.library.large_card import LargeCard
from crew_builder.ui.widgets import add_menu_item, button, column, enable_hover, label, named, popup_menu, row


class LibraryPanel(QFrame):
    """The searchable list of decks, over the large card. Selecting a deck opens it."""

    rename_requested = Signal()
    undoable_toast_requested = Signal(str, str, object)  # a message, a button and what it does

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
        self.model = DeckLibraryModel(editor)
        self.list = named(QListView(uniformItemSizes=True), "Decks")
        self.list.setLayoutMode(QListView.LayoutMode.Batched)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        enable_hover(self.list)
        self.list.setMinimumHeight(150)
        self.list.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.list.setModel(self.model)
        self.list.setItemDelegate(DeckDelegate(self.model))
        self.large_card = LargeCard(editor)
        find = row(self.search, self.deleted, gap=4, grow=self.search)
        parts = (self.new, find, self.hint, self.list, self.restore, self.large_card)
        self.setLayout(column(*parts, margins=(12, 12, 12, 4), grow=self.list))
        self.setMinimumWidth(210)

        # Qt's standard Delete includes Ctrl+D on Linux, and a key with two meanings does nothing.
        delete = QShortcut(QKeySequence("Del"), self.list, self.delete)
        delete.setContext(Qt.ShortcutContext.WidgetShortcut)
        down = QShortcut(QKeySequence("Down"), self.search, self._focus_list)
        down.setContext(Qt.ShortcutContext.WidgetShortcut)
        self.search.returnPressed.connect(self._focus_list)
        self.search.textChanged.connect(self.refresh)
        self.list.selectionModel().currentChanged.connect(self._open_deck_at)
        self.list.activated.connect(self._restore_current)
        self.list.customContextMenuRequested.connect(self._open_menu)
        editor.deck_changed.connect(self.model.follow_open_deck)
        editor.deck_opened.connect(self._select_open_deck)
        editor.saver.library_changed.connect(self.refresh, Qt.ConnectionType.QueuedConnection)
        editor.pool_changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        deleted, words = self.deleted.isChecked(), self.search.text()
        self._attempt(lambda: self.model.show(self._editor.library.listing(words, deleted=deleted)))
        self.model.follow_open_deck()
        if self.model.decks:
            self.hint.setText("Deleted decks. Double-click one to bring it back.")
        elif words:
            self.hint.setText("No deck matches.")
        else:
            self.hint.setText("No deleted decks." if deleted else "No decks yet.")
        self.hint.setVisible(deleted or not self.model.decks)
        self.deleted.setText("Back" if deleted else "Deleted")
        self.restore.setVisible(deleted and bool(self.model.decks))
        self._select_open_deck()

    def new_deck(self) -> None:
        self._show_all()
        self._editor.create(Deck(), "New deck")
        self._editor.messages.build_page_requested.emit()  # a new deck needs its Legends

    def duplicate(self) -> None:
        self._show_all()
        deck = self._editor.deck
        self._editor.create(replace(deck, name=f"{deck.name} copy"), f"Duplicate {deck.name}")

    def delete(self) -> None:
        """Delete the selected deck. Nothing is asked, since it can be brought back from Deleted."""
        index = self.list.currentIndex()
        if self.deleted.isChecked() or not (index.isValid() or self._editor.deck_id):
            return
        # A damaged deck can be selected without being open.
        deck_id = self.model.decks[index.row()].id if index.isValid() else self._editor.deck_id
        name = self.model.row_info(index.row()).name if index.isValid() else self._editor.deck.name
        self._editor.saver.save_now()
        if self._attempt(partial(self._editor.library.delete, deck_id)):
            self._editor.open_any(self._editor.deck_id)
            self.refresh()
            self.undoable_toast_requested.emit(
                f"Deleted “{name}”.", "Bring back", partial(self._restore, deck_id)
            )

    def _show_deleted(self) -> None:
        self.refresh()
        if self.deleted.isChecked():
            self._focus_list()

    def _focus_list(self) -> None:
        if self.model.decks:
            self.list.setCurrentIndex(self.model.index(0))
            self.list.setFocus()

    def _restore_current(self) -> None:
        if self.deleted.isChecked() and self.model.decks:
            self._restore(self.model.decks[max(self.list.currentIndex().row(), 0)].id)

    def _restore(self, deck_id: str) -> None:
        if self._attempt(partial(self._editor.library.undelete, deck_id)):
            self._attempt(partial(self._editor.open, deck_id))
            self._show_all()

    def _show_all(self) -> None:
        self.deleted.setChecked(False)
        self.search.clear()
        self.refresh()

    def _select_open_deck(self) -> None:
        self.list.setCurrentIndex(self.model.index(self.model.row_of(self._editor.deck_id)))

    def _open_deck_at(self, index: QModelIndex) -> None:
        if index.isValid() and not self.deleted.isChecked():
            deck_id = self.model.decks[index.row()].id
            if deck_id != self._editor.deck_id:
                self._attempt(partial(self._editor.open, deck_id))

    def _attempt(self, step: Callable[[], object]) -> bool:
        """Call `step`, and say whether it worked. A CrewError is shown as a toast."""
        try:
            step()
        except CrewError as error:
            self._editor.messages.toast_requested.emit(str(error))
            return False
        return True

    def _open_menu(self, at: QPoint) -> None:
        if not self.list.currentIndex().isValid():
            return
        menu = popup_menu(self)
        if self.deleted.isChecked():
            add_menu_item(menu, "Bring back", self._restore_current)
        else:
            add_menu_item(menu, "Rename", self.rename_requested.emit, key_name("F2"))
            add_menu_item(menu, "Duplicate", self.duplicate, key_name("Ctrl+D"))
            add_menu_item(menu, "Delete", self.delete, key_name("Del"))
        menu.popup(self.list.viewport().mapToGlobal(at))

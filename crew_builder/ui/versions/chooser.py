"""A pair of drop-down lists for choosing any deck of the library, as it is now or at any version."""

from collections import Counter
from typing import Any

from PySide6.QtCore import QAbstractListModel, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QCompleter, QLineEdit, QListView, QWidget

from crew_builder.decks.deck import Deck
from crew_builder.errors import CrewError
from crew_builder.library.history import DocumentVersion
from crew_builder.library.typed_edits import with_typing_joined
from crew_builder.render import theme
from crew_builder.ui.editor import Editor
from crew_builder.ui.face_grid import ROOT_INDEX, ModelIndex
from crew_builder.ui.versions.changes import clip_to_one_line
from crew_builder.ui.widgets import column, label, named

_MATCH_MODES = (Qt.MatchFlag.MatchFixedString, Qt.MatchFlag.MatchContains)


def _make_long_combo_box(name: str) -> QComboBox:
    """Return a drop-down list that stays quick with many rows, because it never measures them all."""
    box, view = named(QComboBox(maxVisibleItems=14), name), QListView(uniformItemSizes=True)
    view.setLayoutMode(QListView.LayoutMode.Batched)
    box.setView(view)
    box.setStyleSheet("QComboBox { combobox-popup: 0; } QListView::item { padding: 4px; }")
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(16)
    box.setMinimumHeight(30)
    return box


class _VersionListModel(QAbstractListModel):
    """Lists a deck's versions. A row's text is written only when the row is shown."""

    def __init__(self, parent: QComboBox, versions: list[DocumentVersion | None]) -> None:
        super().__init__(parent)
        self._versions = versions

    def rowCount(self, parent: ModelIndex = ROOT_INDEX) -> int:
        return 0 if parent.isValid() else len(self._versions)

    def data(self, index: ModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid() or role != Qt.ItemDataRole.DisplayRole:
            return None
        if (version := self._versions[index.row()]) is None:
            return "As it is now"
        if version.name:
            return f"{version.title} · {version.day}"
        return (
            f"Version {version.number} · {version.day}, {version.clock} · {clip_to_one_line(version.label)}"
        )


class DeckChooser(QWidget):
    """Lets the player choose a deck and a version, starting with the open deck.

    Only the chosen deck is loaded. It is in `deck`, which is None if it cannot be read.
    """

    changed = Signal()  # `deck` or `title` has changed

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self.deck: Deck | None = None
        self.title = ""
        self._deck_ids: list[str] = []
        self._versions: list[DocumentVersion | None] = [None]  # None stands for the deck as it is now
        self._stale = False
        self.decks, self.versions = _make_long_combo_box("Deck"), _make_long_combo_box("Version")
        self._error_label = label("", 12, theme.DANGER, wrap=True)
        self.setLayout(column(self.decks, self.versions, self._error_label, gap=6))

        name_edit = QLineEdit(placeholderText="Type to find a deck")
        name_edit.setStyleSheet("background: transparent; border: none; padding: 0 2px;")
        self.decks.setLineEdit(name_edit)
        self.decks.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        completer = QCompleter(self.decks.model(), self.decks)
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.decks.setCompleter(completer)
        if popup := completer.popup():
            popup.setStyleSheet(f"QListView {{ background: {theme.RAISED}; }}")
        name_edit.editingFinished.connect(self._choose_typed_deck)

        self.decks.activated.connect(self._deck_picked)
        self.versions.activated.connect(self._load_chosen_deck)
        editor.saver.library_changed.connect(self._reload_if_visible)
        editor.saver.save_state_changed.connect(self._reload_if_visible)
        editor.pool_changed.connect(self._reload)
        self.choose(editor.deck_id)

    @property
    def choice(self) -> tuple[str, int | None]:
        """The chosen deck's id and version number, as `choose` takes them. None is the deck as it is now."""
        version = self._versions[self.versions.currentIndex()]
        return self._deck_id, version.number if version else None

    def choose(self, deck_id: str, number: int | None = None) -> None:
        """Select a deck and version, or the open deck if the library no longer lists that one."""
        editor, self._stale = self._editor, False
        try:
            names = {listed.id: clip_to_one_line(listed.name) for listed in editor.library.listing()}
        except CrewError:
            names = {}  # reading the history meets the same failure, and shows it
        names[editor.deck_id] = clip_to_one_line(editor.deck.name)
        name_counts = Counter(name.casefold() for name in names.values())
        self._deck_ids = list(names)
        self.decks.clear()
        self.decks.addItems(
            [
                f"{name} ({listed_id or 'not saved'})" if name_counts[name.casefold()] > 1 else name
                for listed_id, name in names.items()
            ]
        )
        self._deck_id = deck_id if deck_id in names else editor.deck_id
        self.decks.setCurrentIndex(self._deck_ids.index(self._deck_id))
        self._list_versions(number if self._deck_id == deck_id else None)

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self._reload()

    def _reload(self) -> None:
        self.choose(*self.choice)

    def _reload_if_visible(self) -> None:
        self._stale = True
        if self.isVisible():
            self._reload()

    def _deck_picked(self, position: int) -> None:
        if self._deck_ids[position] != self._deck_id:
            self._deck_id = self._deck_ids[position]
            self._list_versions(None)

    def _choose_typed_deck(self) -> None:
        """Choose the first deck that matches the typed text, or else show the chosen deck's name again."""
        text, position = self.decks.currentText(), self._deck_ids.index(self._deck_id)
        if text and text != self.decks.itemText(position):
            found = (self.decks.findText(text, mode) for mode in _MATCH_MODES)
            position = next((each for each in found if each >= 0), position)
        self.decks.setCurrentIndex(position)
        self._deck_picked(position)

    def _list_versions(self, number: int | None) -> None:
        error_text, versions = "", []
        try:
            if self._deck_id:
                versions = with_typing_joined(self._editor.library.history(self._deck_id)).versions
        except CrewError as error:
            error_text = str(error)
        versions = sorted(versions, key=lambda version: not version.name)  # named versions first
        self._versions = [None, *versions]
        self.versions.setModel(_VersionListModel(self.versions, self._versions))  # Qt deletes the old one
        self.versions.setCurrentIndex(
            next((position for position, version in enumerate(versions, 1) if version.number == number), 0)
        )
        self._load_chosen_deck()
        if error_text:
            self._show_error(error_text)

    def _load_chosen_deck(self) -> None:
        editor, version = self._editor, self._versions[self.versions.currentIndex()]
        deck: Deck | None = None
        self._show_error("")
        try:
            if version:
                deck = editor.library.load_version(self._deck_id, version.number).deck
            else:
                deck = (
                    editor.deck
                    if self._deck_id == editor.deck_id
                    else editor.library.load(self._deck_id).deck
                )
        except CrewError as error:
            self._show_error(str(error))
        title = self.decks.itemText(self._deck_ids.index(self._deck_id)) + (
            f", {version.title}" if version else ""
        )
        if (deck, title) != (self.deck, self.title):
            self.deck, self.title = deck, title
            self.changed.emit()

    def _show_error(self, message: str) -> None:
        self._error_label.setText(message)
        self._error_label.setVisible(bool(message))

"""Chooses any deck in the library, as it is now or at any version."""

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
from crew_builder.ui.versions.changes import one_line
from crew_builder.ui.widgets import column, label, named

_MATCHES = (Qt.MatchFlag.MatchFixedString, Qt.MatchFlag.MatchContains)


def _long_list(name: str) -> QComboBox:
    """A drop-down that never measures all its rows."""
    box, view = named(QComboBox(maxVisibleItems=14), name), QListView(uniformItemSizes=True)
    view.setLayoutMode(QListView.LayoutMode.Batched)
    box.setView(view)
    box.setStyleSheet("QComboBox { combobox-popup: 0; } QListView::item { padding: 4px; }")
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(16)
    box.setMinimumHeight(30)
    return box


class _Versions(QAbstractListModel):
    """Words a version only when its row is seen."""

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
        return f"Version {version.number} · {version.day}, {version.clock} · {one_line(version.label)}"


class DeckChooser(QWidget):
    """Starts at the open deck. Only the chosen deck is read."""

    changed = Signal()  # `deck` or `title` is another value

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self.deck: Deck | None = None
        self.title = ""
        self._ids: list[str] = []
        self._versions: list[DocumentVersion | None] = [None]  # none is the deck as it is now
        self._stale = False
        self.decks, self.versions = _long_list("Deck"), _long_list("Version")
        self._failure = label("", 12, theme.DANGER, wrap=True)
        self.setLayout(column(self.decks, self.versions, self._failure, gap=6))

        typed = QLineEdit(placeholderText="Type to find a deck")
        typed.setStyleSheet("background: transparent; border: none; padding: 0 2px;")
        self.decks.setLineEdit(typed)
        self.decks.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        finder = QCompleter(self.decks.model(), self.decks)
        finder.setFilterMode(Qt.MatchFlag.MatchContains)
        finder.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.decks.setCompleter(finder)
        if popup := finder.popup():
            popup.setStyleSheet(f"QListView {{ background: {theme.RAISED}; }}")
        typed.editingFinished.connect(self._settle_typing)

        self.decks.activated.connect(self._deck_picked)
        self.versions.activated.connect(self._read)
        editor.saver.library_changed.connect(self._refresh_if_seen)
        editor.saver.save_state_changed.connect(self._refresh_if_seen)
        editor.pool_changed.connect(self._reload)
        self.choose(editor.deck_id)

    @property
    def choice(self) -> tuple[str, int | None]:
        """What `choose` takes: a deck's id, and a version's number or None for the deck as it is now."""
        version = self._versions[self.versions.currentIndex()]
        return self._id, version.number if version else None

    def choose(self, deck_id: str, number: int | None = None) -> None:
        """Falls back on the open deck when the library no longer lists this one."""
        editor, self._stale = self._editor, False
        try:
            names = {listed.id: one_line(listed.name) for listed in editor.library.listing()}
        except CrewError:
            names = {}  # reading the history meets the same failure, and shows it
        names[editor.deck_id] = one_line(editor.deck.name)
        uses = Counter(name.casefold() for name in names.values())
        self._ids = list(names)
        self.decks.clear()
        self.decks.addItems(
            [
                f"{name} ({id or 'not saved'})" if uses[name.casefold()] > 1 else name
                for id, name in names.items()
            ]
        )
        self._id = deck_id if deck_id in names else editor.deck_id
        self.decks.setCurrentIndex(self._ids.index(self._id))
        self._list_versions(number if self._id == deck_id else None)

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self._reload()

    def _reload(self) -> None:
        self.choose(*self.choice)

    def _refresh_if_seen(self) -> None:
        self._stale = True
        if self.isVisible():
            self._reload()

    def _deck_picked(self, place: int) -> None:
        if self._ids[place] != self._id:
            self._id = self._ids[place]
            self._list_versions(None)

    def _settle_typing(self) -> None:
        """Part of a name picks its first match; the box never shows a deck that is not the chosen one."""
        text, place = self.decks.currentText(), self._ids.index(self._id)
        if text and text != self.decks.itemText(place):
            found = (self.decks.findText(text, how) for how in _MATCHES)
            place = next((each for each in found if each >= 0), place)
        self.decks.setCurrentIndex(place)
        self._deck_picked(place)

    def _list_versions(self, number: int | None) -> None:
        failure, versions = "", []
        try:
            if self._id:
                versions = with_typing_joined(self._editor.library.history(self._id)).versions
        except CrewError as error:
            failure = str(error)
        versions = sorted(versions, key=lambda version: not version.name)
        self._versions = [None, *versions]
        self.versions.setModel(_Versions(self.versions, self._versions))  # Qt deletes the old one
        self.versions.setCurrentIndex(
            next((at for at, it in enumerate(versions, 1) if it.number == number), 0)
        )
        self._read()
        if failure:
            self._fail(failure)

    def _read(self) -> None:
        editor, version = self._editor, self._versions[self.versions.currentIndex()]
        deck: Deck | None = None
        self._fail("")
        try:
            if version:
                deck = editor.library.load_version(self._id, version.number).deck
            else:
                deck = editor.deck if self._id == editor.deck_id else editor.library.load(self._id).deck
        except CrewError as error:
            self._fail(str(error))
        title = self.decks.itemText(self._ids.index(self._id)) + (f", {version.title}" if version else "")
        if (deck, title) != (self.deck, self.title):
            self.deck, self.title = deck, title
            self.changed.emit()

    def _fail(self, why: str) -> None:
        self._failure.setText(why)
        self._failure.setVisible(bool(why))

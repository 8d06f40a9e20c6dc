"""The drop-down list that says whom a hand is judged against."""

from collections import Counter

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QListView

from crew_builder.decks.deck import Deck
from crew_builder.errors import CrewError
from crew_builder.field.archetypes import archetypes
from crew_builder.library.settings import Settings
from crew_builder.ui.editor import Editor
from crew_builder.ui.versions.changes import clip_to_one_line
from crew_builder.ui.widgets import named

_ARCHETYPE = "field:"  # starts the setting for an archetype


class RivalChooser(QComboBox):
    """Offers the field, each archetype and each deck of the library. The choice is kept in the settings."""

    changed = Signal()

    def __init__(self, editor: Editor, settings: Settings) -> None:
        super().__init__(maxVisibleItems=20)
        self._editor, self._settings = editor, settings
        self._listed: list[tuple[str, str]] = []
        named(self, "Rival")
        self.setView(QListView(uniformItemSizes=True))
        self.setStyleSheet("QListView::item { padding: 3px 4px; }")
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(20)
        self.activated.connect(self._choose)

    def list_rivals(self) -> None:
        """Bring the list up to date. If the chosen rival has gone, the field is shown in its place."""
        rivals = [("The field", ""), *self._archetypes(), *self._library_decks()]
        if rivals != self._listed:
            self._listed = rivals
            self.clear()
            for title, key in rivals:
                self.addItem(title, key)
        self.setCurrentIndex(max(self.findData(self._settings.hands_rival), 0))

    def rival(self) -> Deck | None:
        """Return the chosen deck, or None for the field. Raise CrewError if it cannot be read."""
        editor, key = self._editor, self.currentData()
        if not key:
            return None
        if key.startswith(_ARCHETYPE):
            return next(each.deck for each in archetypes(editor.pool) if _ARCHETYPE + each.name == key)
        return editor.deck if key == editor.deck_id else editor.library.load(key).deck

    def _archetypes(self) -> list[tuple[str, str]]:
        return [(f"Field: {each.name}", _ARCHETYPE + each.name) for each in archetypes(self._editor.pool)]

    def _library_decks(self) -> list[tuple[str, str]]:
        try:
            names = {deck.id: clip_to_one_line(deck.name) for deck in self._editor.library.listing()}
        except CrewError:
            return []  # the library's own list says why
        uses = Counter(names.values())
        decks = [(f"{name} ({key})" if uses[name] > 1 else name, key) for key, name in names.items()]
        return sorted(decks, key=lambda deck: deck[0].casefold())

    def _choose(self) -> None:
        self._settings.hands_rival = self.currentData()
        self.changed.emit()

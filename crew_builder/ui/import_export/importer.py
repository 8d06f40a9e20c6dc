"""Imports deck lists from the clipboard, files and folders."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from crew_builder.cards.card import UnknownCard
from crew_builder.decks.deck import Zone
from crew_builder.errors import CrewError
from crew_builder.library.settings import Settings
from crew_builder.lists.read.folder import read_paths
from crew_builder.lists.read.reader import read_text
from crew_builder.lists.read.result import ListReading
from crew_builder.ui.build.deck_panel import DeckPanel
from crew_builder.ui.editor import Editor
from crew_builder.ui.widgets import ask_player
from crew_builder.words import counted

_MOST_REFUSALS = 8
_UNNAMED = "Pasted deck"


def _needs_review(reading: ListReading) -> bool:
    unknown = (isinstance(card, UnknownCard) for zone in Zone for card in reading.deck.pile(zone))
    return bool(reading.problems) or any(unknown)


class Importer:
    """Carries out the import actions, and adds the decks that it reads to the library."""

    def __init__(self, window: QWidget, editor: Editor, settings: Settings, deck_panel: DeckPanel) -> None:
        self._window, self._editor, self._settings = window, editor, settings
        self._deck_panel = deck_panel

    def paste(self) -> None:
        """Import the files or the text on the clipboard."""
        clipboard = QGuiApplication.clipboard()
        data = clipboard.mimeData()
        urls = data.urls() if data else []
        if files := [Path(url.toLocalFile()) for url in urls if url.isLocalFile()]:
            self.import_paths(files)
        else:
            self.import_text(clipboard.text())

    def import_text(self, text: str) -> None:
        try:
            self._add_to_library(read_text(text, self._editor.pool, _UNNAMED))
        except CrewError as error:
            ask_player(self._window, "Nothing was imported", str(error))

    def open_files(self) -> None:
        names, _ = QFileDialog.getOpenFileNames(self._window, "Open deck lists", self._settings.export_folder)
        self.import_paths(map(Path, names))

    def open_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(
            self._window, "Import a folder", self._settings.export_folder
        ):
            self.import_paths([Path(name)])

    def import_paths(self, paths: Iterable[Path]) -> None:
        readings, refusals = read_paths(list(paths), self._editor.pool)
        if refusals:
            shown, rest = refusals[:_MOST_REFUSALS], refusals[_MOST_REFUSALS:]
            if rest:
                shown.append(f"And {counted(len(rest), 'more file')}.")
            ask_player(self._window, "Not imported", "\n\n".join(shown))
        self._add_to_library(readings)

    def _focus_new_deck(self) -> None:
        """Move the focus out of the search box, where a stray Enter would add a card to the new deck."""
        panel = self._deck_panel
        if panel.isVisible() and self._editor.deck.name == _UNNAMED:
            panel.start_renaming()
        elif panel.isVisible():
            panel.show_cards()

    def _add_to_library(self, readings: list[ListReading]) -> None:
        """Add the decks to the library. If any list has doubtful lines, the player reviews them first."""
        decks = [reading.deck for reading in readings]
        if doubtful := [number for number, reading in enumerate(readings) if _needs_review(reading)]:
            from crew_builder.ui.import_export.review import review_lists

            decks = review_lists(self._window, self._editor.pool, readings, doubtful)
        if len(decks) == 1:
            self._editor.create(decks[0], "Import")
            self._editor.messages.toast_requested.emit(
                f"Imported “{decks[0].name}”. {self._editor.verdict.summary}."
            )
            self._focus_new_deck()
        elif decks:
            try:
                self._editor.create_all(decks, "Import")
            except CrewError as error:
                ask_player(self._window, "Nothing was imported", str(error))
            else:
                self._editor.messages.toast_requested.emit(f"Imported {counted(len(decks), 'deck')}.")

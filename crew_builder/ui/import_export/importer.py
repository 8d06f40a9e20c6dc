"""Taking in lists from the clipboard, files and folders."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

from crew_builder.cards.card import UnknownCard
from crew_builder.decks.deck import Zone
from crew_builder.errors import CrewError
from crew_builder.library.settings import Settings
from crew_builder.lists.read.folder import read_paths
from crew_builder.lists.read.reader import read_text
from crew_builder.lists.read.result import Reading
from crew_builder.ui.editor import Editor
from crew_builder.ui.widgets import ask
from crew_builder.words import counted

if TYPE_CHECKING:
    from crew_builder.ui.window import Window

_MOST_REFUSALS = 8
_UNNAMED = "Pasted deck"


def needs_a_look(reading: Reading) -> bool:
    unknown = (isinstance(card, UnknownCard) for zone in Zone for card in reading.deck.pile(zone))
    return bool(reading.problems) or any(unknown)


class Importer:
    def __init__(self, window: "Window", editor: Editor, settings: Settings) -> None:
        self._window, self._editor, self._settings = window, editor, settings

    def paste(self) -> None:
        clipboard = QGuiApplication.clipboard()
        data = clipboard.mimeData()
        if files := [Path(url.toLocalFile()) for url in (data.urls() if data else ()) if url.isLocalFile()]:
            self.take_paths(files)
        else:
            self.take_text(clipboard.text())

    def take_text(self, text: str) -> None:
        try:
            self._shelve(read_text(text, self._editor.pool, _UNNAMED))
        except CrewError as error:
            ask(self._window, "Nothing was imported", str(error))

    def open_files(self) -> None:
        names, _ = QFileDialog.getOpenFileNames(self._window, "Open deck lists", self._settings.export_folder)
        self.take_paths(map(Path, names))

    def open_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(
            self._window, "Import a folder", self._settings.export_folder
        ):
            self.take_paths([Path(name)])

    def take_paths(self, paths: Iterable[Path]) -> None:
        readings, refusals = read_paths(list(paths), self._editor.pool)
        if refusals:
            more = len(refusals) - _MOST_REFUSALS
            shown = refusals[:_MOST_REFUSALS] + [f"And {counted(more, 'more file')}."] * (more > 0)
            ask(self._window, "Not imported", "\n\n".join(shown))
        self._shelve(readings)

    def _lead_on(self) -> None:
        """Out of the search box, where a stray Enter would add a card to the list just taken in."""
        panel = self._window.build.deck
        if panel.isVisible() and self._editor.deck.name == _UNNAMED:
            panel.start_renaming()
        elif panel.isVisible():
            panel.show_cards()

    def _shelve(self, readings: list[Reading]) -> None:
        """A list that was read without a doubt needs no dialog."""
        decks = [reading.deck for reading in readings]
        if any(map(needs_a_look, readings)):
            from crew_builder.ui.import_export.review import review

            decks = review(self._window, self._editor.pool, readings)
        if len(decks) == 1:
            self._editor.create(decks[0], "Import")
            self._editor.said.emit(f"Imported “{decks[0].name}”. {self._editor.verdict.summary}.")
            self._lead_on()
        elif decks:
            try:
                self._editor.create_all(decks, "Import")
            except CrewError as error:
                ask(self._window, "Nothing was imported", str(error))
            else:
                self._editor.said.emit(f"Imported {counted(len(decks), 'deck')}.")

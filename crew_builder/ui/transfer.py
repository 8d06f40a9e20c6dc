"""Lists into and out of the window: the clipboard and files."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from crew_builder.errors import CrewError
from crew_builder.files import write_whole
from crew_builder.library.settings import Settings
from crew_builder.lists.reader import read_file, read_text
from crew_builder.lists.reading import Reading
from crew_builder.lists.writers import WRITERS, Writer, file_name
from crew_builder.ui.editor import Editor
from crew_builder.ui.widgets import ask, offer
from crew_builder.words import counted


class Transfer:
    def __init__(self, window: QWidget, editor: Editor, settings: Settings) -> None:
        self._window, self._editor, self._settings = window, editor, settings

    def paste(self) -> None:
        self.import_text(QGuiApplication.clipboard().text())

    def import_text(self, text: str) -> None:
        try:
            self._shelve(read_text(text, self._editor.pool, "Pasted deck"))
        except CrewError as error:
            ask(self._window, "Paste deck", str(error))

    def open(self) -> None:
        names, _ = QFileDialog.getOpenFileNames(self._window, "Open deck lists", self._settings.export_folder)
        self.import_files(map(Path, names))

    def import_files(self, paths: Iterable[Path]) -> None:
        readings, refusals = [], []
        for path in paths:
            try:
                readings += read_file(path, self._editor.pool)
            except CrewError as error:
                refusals.append(str(error))
        self._shelve(readings)
        if refusals:
            ask(self._window, "Open deck lists", "\n\n".join(refusals))

    def fill_export_menu(self, menu: QMenu) -> None:
        for writer in WRITERS.values():
            offer(menu, f"Copy as {writer.label}", partial(self.copy, writer))
            offer(menu, f"Save as {writer.label}…", partial(self.save, writer))

    def copy(self, writer: Writer = WRITERS["official"]) -> None:
        QGuiApplication.clipboard().setText(writer.write(self._editor.deck))
        self._editor.said.emit(f"Copied “{self._editor.deck.name}” as {writer.label}.")

    def save(self, writer: Writer = WRITERS["official"]) -> None:
        deck = self._editor.deck
        proposed = Path(self._settings.export_folder or Path.home()) / file_name(deck, writer.suffix)
        name, _ = QFileDialog.getSaveFileName(self._window, f"Save as {writer.label}", str(proposed))
        if name:
            try:
                write_whole(Path(name), writer.write(deck).encode())
            except CrewError as error:
                ask(self._window, "Not exported", str(error))
            else:
                self._settings.export_folder = str(Path(name).parent)
                self._editor.said.emit(f"Saved {name}.")

    def _shelve(self, readings: list[Reading]) -> None:
        for reading in readings:
            self._editor.create(reading.deck, "Import")
        if remarks := [problem.message for reading in readings for problem in reading.problems]:
            ask(self._window, "Imported, with remarks", "\n".join(remarks[:20]))
        elif readings:
            self._editor.said.emit(f"Imported {counted(len(readings), 'deck')}.")

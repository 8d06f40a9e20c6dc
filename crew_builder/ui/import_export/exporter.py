"""Exports the open deck, or the whole library, to the clipboard or to files."""

from collections.abc import Callable, Generator
from contextlib import closing
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QMenu, QProgressDialog, QWidget

from crew_builder.decks.deck import Deck
from crew_builder.errors import CrewError
from crew_builder.files import write_atomically
from crew_builder.library.settings import Settings
from crew_builder.lists.write.folder import write_folder
from crew_builder.lists.write.formats import WRITERS, ListWriter, file_name
from crew_builder.render.documents.picture import deck_image, deck_png
from crew_builder.render.documents.proxies import proxies_pdf
from crew_builder.render.documents.sheet import sheet_pdf
from crew_builder.ui.editor import Editor
from crew_builder.ui.import_export.print_dialog import ask_print_details
from crew_builder.ui.widgets import add_menu_item, ask_player
from crew_builder.words import counted


class Exporter:
    """Carries out the export actions, asking the player for whatever each needs."""

    def __init__(self, window: QWidget, editor: Editor, settings: Settings) -> None:
        self._window, self._editor, self._settings = window, editor, settings

    def fill_menu(self, menu: QMenu) -> None:
        for writer in WRITERS.values():
            add_menu_item(menu, f"Copy as {writer.label}", partial(self.copy, writer))
        files = menu.addMenu("Save to a file")
        for writer in WRITERS.values():
            add_menu_item(files, f"As {writer.label}…", partial(self.save, writer))
        menu.addSeparator()
        add_menu_item(menu, "Tournament decklist (PDF)…", self.save_sheet)
        add_menu_item(menu, "Playtest proxies (PDF)…", self.save_proxies)
        menu.addSeparator()
        add_menu_item(menu, "Copy a picture", self.copy_picture)
        add_menu_item(menu, "Save a picture (PNG)…", self.save_picture)

    def copy(self, writer: ListWriter = WRITERS["official"]) -> None:
        if not writer.is_for_registration or self._confirm_if_illegal():
            QGuiApplication.clipboard().setText(writer.write(self._editor.deck))
            self._editor.messages.toast_requested.emit(
                f"Copied “{self._editor.deck.name}” as {writer.label}."
            )

    def save(self, writer: ListWriter = WRITERS["official"]) -> None:
        if not writer.is_for_registration or self._confirm_if_illegal():
            self._save(f"Save as {writer.label}", writer.suffix, lambda: writer.encode(self._editor.deck))

    def save_sheet(self) -> None:
        """Save the tournament decklist as a PDF."""
        settings, deck = self._settings, self._editor.deck
        if not self._confirm_if_illegal():
            return
        if (event := ask_print_details(self._window, settings, for_tournament=True)) is not None:
            make = partial(sheet_pdf, deck, settings.player_name, settings.player_id, settings.paper, event)
            self._save("Save the decklist", " decklist.pdf", make)

    def save_proxies(self) -> None:
        if ask_print_details(self._window, self._settings, for_tournament=False) is not None:
            make = partial(proxies_pdf, self._editor.deck, self._settings.paper)
            self._save("Save the proxies", " proxies.pdf", make)

    def copy_picture(self) -> None:
        try:
            QGuiApplication.clipboard().setImage(deck_image(self._editor.deck))
        except CrewError as error:
            ask_player(self._window, "Not exported", str(error))
        else:
            self._editor.messages.toast_requested.emit(f"Copied a picture of “{self._editor.deck.name}”.")

    def save_picture(self) -> None:
        self._save("Save a picture", ".png", partial(deck_png, self._editor.deck))

    def save_library(self) -> None:
        """Write every deck, unsaved ones included, to a folder that the player chooses."""
        folder = QFileDialog.getExistingDirectory(self._window, "Export every deck to", self._folder)
        if not folder:
            return
        failures: list[str] = []
        self._editor.saver.save_now()
        try:
            stored, failures = self._editor.library.load_all()
            decks = [each.deck for each in stored]
            with closing(self._with_progress(decks + self._editor.saver.unsaved_decks)) as each_deck:
                written = write_folder(each_deck, Path(folder))
            self._editor.messages.toast_requested.emit(
                f"Exported {counted(len(written), 'deck')} to {folder}."
            )
        except CrewError as error:
            failures.insert(0, str(error))
        if failures:
            ask_player(self._window, "Not all decks were exported", "\n".join(failures[:8]))

    def _with_progress(self, decks: list[Deck]) -> Generator[Deck, None, None]:
        """Yield the decks under a progress dialog. Each file is flushed, so many take seconds."""
        progress = QProgressDialog("Exporting every deck…", "Stop", 0, len(decks), self._window)
        progress.setWindowTitle("Export")
        progress.setModal(True)
        progress.setMinimumDuration(1000)
        try:
            for number, deck in enumerate(decks):
                progress.setValue(number)
                if progress.wasCanceled():
                    return
                yield deck
        finally:
            progress.reset()
            progress.deleteLater()

    @property
    def _folder(self) -> str:
        return self._settings.export_folder or str(Path.home())

    def _confirm_if_illegal(self) -> bool:
        """Say whether to go on: the deck is legal, or the player wants to export it anyway."""
        if not (errors := self._editor.verdict.errors):
            return True
        problems = "\n".join(f"• {problem.message[:200]}" for problem in errors[:6])
        text = f"This deck is not legal, and registering it can get you disqualified.\n\n{problems}"
        return ask_player(self._window, "Not legal", text, "Export anyway", "Cancel") != "Cancel"

    def _save(self, title: str, suffix: str, make: Callable[[], bytes]) -> None:
        """Ask for a file name, and write there what `make` returns."""
        dialog = QFileDialog(self._window, title, self._folder)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix.rpartition(".")[2])
        dialog.selectFile(file_name(self._editor.deck, suffix))
        path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
        dialog.deleteLater()
        try:
            if path:
                write_atomically(path, make())
                self._settings.export_folder = str(path.parent)
                self._editor.messages.toast_requested.emit(f"Saved {path}.")
        except CrewError as error:
            ask_player(self._window, "Not exported", str(error))

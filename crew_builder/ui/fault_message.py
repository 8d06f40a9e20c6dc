"""Tells the player of an unexpected error, wherever it was raised."""

import sys
import threading
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from crew_builder.error_log import log_exception
from crew_builder.errors import CrewError
from crew_builder.words import listed

if TYPE_CHECKING:
    from crew_builder.ui.deck_saver import DeckSaver

TITLE = "Something went wrong"
_MOST_MESSAGES = 3  # in one run; further faults are only logged


class FaultReporter(QObject):
    """Logs each error that nothing caught, saves the decks and shows a message.

    It takes over Python's hooks for such errors. An error that repeats is reported once.
    """

    _caught = Signal(str, str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.saver: DeckSaver | None = None  # set once there is a window
        self._reported_places: set[object] = set()
        self._message_count = 0
        self._message_open = False
        # Queued, since no box may open in a paint event or another thread.
        self._caught.connect(self._show_message, Qt.ConnectionType.QueuedConnection)
        sys.excepthook = lambda kind, error, trace: self._catch(error)
        threading.excepthook = lambda failure: self._catch(failure.exc_value)
        sys.unraisablehook = lambda failure: self._catch(failure.exc_value)

    def _catch(self, error: BaseException | None) -> None:
        import traceback

        if error is None or isinstance(error, SystemExit):
            return
        frames = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        place = (type(error), *frames[-3:])
        if place not in self._reported_places:
            self._reported_places.add(place)
            where = log_exception(error)
            if not self._message_open and self._message_count < _MOST_MESSAGES:
                self._message_open = True
                self._message_count += 1
                self._caught.emit(str(error) if isinstance(error, CrewError) else "", where)
        # Python keeps the last error's frames, and Qt crashes on a painter that is left open in one.
        traceback.clear_frames(error.__traceback__)

    def _show_message(self, cause: str, where: str) -> None:
        try:
            cause = cause or "Crew Builder has a fault, and could not finish what it was doing."
            advice = f"If it now behaves oddly, start it again. For a report of the fault, {where}."
            show_fault(f"{cause}\n\n{_save_decks(self.saver)}\n\n{advice}")
        finally:
            self._message_open = False


def show_fault(text: str) -> None:
    """Show a message box. It uses none of our own widgets, since one of them may be what failed."""
    from PySide6.QtWidgets import QMessageBox

    box = QMessageBox(QMessageBox.Icon.Warning, TITLE, "", QMessageBox.StandardButton.Ok)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    box.setText(text)
    box.exec()


def _save_decks(saver: "DeckSaver | None") -> str:
    """Save any waiting edits, and return a sentence that says whether the decks are safe."""
    if saver:
        try:
            saver.save_now()
        except Exception as error:
            log_exception(error)
        if names := [f"“{deck.name[:100]}”" for deck in saver.unsaved_decks]:
            return f"The last edits to {listed(names)} are not saved. Export them before you quit."
        if not saver.keeps_decks:
            return "The decks that you built in this window are not saved. Export them before you quit."
    return "Your decks are saved."

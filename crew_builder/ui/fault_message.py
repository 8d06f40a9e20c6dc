"""Telling the player of an unexpected error, wherever it was raised."""

import sys
import threading

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from crew_builder.error_log import log_fault
from crew_builder.errors import CrewError

TITLE = "Something went wrong"
_MOST_MESSAGES = 3  # in one run; further faults are only logged


class FaultWatch(QObject):
    """Takes over Python's hooks for errors that nothing caught."""

    _caught = Signal(str, str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._seen: set[object] = set()
        self._messages = 0
        self._telling = False
        # Queued, since no box may open in a paint event or another thread.
        self._caught.connect(self._tell, Qt.ConnectionType.QueuedConnection)
        sys.excepthook = lambda kind, error, trace: self._catch(error)
        threading.excepthook = lambda failure: self._catch(failure.exc_value)
        sys.unraisablehook = lambda failure: self._catch(failure.exc_value)

    def _catch(self, error: BaseException | None) -> None:
        import traceback

        if error is None or isinstance(error, SystemExit):
            return
        steps = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        place = (type(error), *steps[-3:])
        if place not in self._seen:
            self._seen.add(place)
            where = log_fault(error)
            if not self._telling and self._messages < _MOST_MESSAGES:
                self._telling = True
                self._messages += 1
                self._caught.emit(str(error) if isinstance(error, CrewError) else "", where)
        # Python keeps the last error's frames, and Qt crashes on a painter that is left open in one.
        traceback.clear_frames(error.__traceback__)

    def _tell(self, cause: str, where: str) -> None:
        try:
            cause = cause or "Crew Builder has a fault, and could not finish what it was doing."
            advice = f"If it now behaves oddly, start it again. For a report of the fault, {where}."
            show_fault(f"{cause}\n\n{_save_decks()}\n\n{advice}")
        finally:
            self._telling = False


def show_fault(text: str) -> None:
    """Uses none of our own widgets, since one of them may be what failed."""
    from PySide6.QtWidgets import QMessageBox

    box = QMessageBox(QMessageBox.Icon.Warning, TITLE, "", QMessageBox.StandardButton.Ok)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    box.setText(text)
    box.exec()


def _save_decks() -> str:
    """Stores any waiting edits, and says how that went."""
    from crew_builder.ui.window import Window
    from crew_builder.words import listed

    windows = [each for each in QApplication.topLevelWidgets() if isinstance(each, Window)]
    editors = [window.editor for window in windows if window.isVisible()]
    for editor in editors:
        try:
            editor.store()
        except Exception as error:
            log_fault(error)
    if names := [f"“{deck.name[:100]}”" for editor in editors for deck in editor.unsaved]:
        return f"The last edits to {listed(names)} are not saved. Export them before you quit."
    if not all(editor.library.folder for editor in editors):
        return "The decks that you built in this window are not saved. Export them before you quit."
    return "Your decks are saved."

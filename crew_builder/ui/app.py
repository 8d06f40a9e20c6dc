"""Runs the window."""

import builtins
import contextlib
import gc
import signal
import sys
from pathlib import Path

from crew_builder.error_log import crashes_traced, log_fault
from crew_builder.errors import CrewError
from crew_builder.system_libraries import require_qt


def run(files: list[Path]) -> int:
    require_qt(window=True)
    gc.disable()  # start-up makes many objects and no garbage
    with crashes_traced() as last_crash:
        plain_import = builtins.__import__
        from PySide6.QtWidgets import QApplication

        # PySide hooks every later import to read its source, for `__feature__`, which is not used here.
        builtins.__import__ = plain_import
        try:
            return _run(files, last_crash)
        except Exception as error:
            from crew_builder.ui.fault_message import show_fault

            cause = (
                f"{error} Crew Builder" if isinstance(error, CrewError) else "Crew Builder has a fault, and"
            )
            sentence = f"{cause} stopped; {log_fault(error)}."
            if not QApplication.instance():
                QApplication(["crew-builder"])
            show_fault(f"{sentence}\n\nThe decks that were saved are still there.")
            raise CrewError(sentence) from error


def _run(files: list[Path], last_crash: str) -> int:
    from PySide6.QtCore import QTimer

    from crew_builder.ui.fault_message import FaultWatch
    from crew_builder.ui.launch import make_app, make_window
    from crew_builder.ui.window import Window

    app = make_app()
    FaultWatch(app)
    first = make_window()  # a card update puts another in its place
    if last_crash:
        first.notify(f"Crew Builder crashed last time; {last_crash}. Decks are saved at each edit.")
    first.show()
    if files:
        QTimer.singleShot(0, first, lambda: first.importer.take_paths(files))

    def import_file(path: Path) -> None:
        for window in app.topLevelWidgets():
            if isinstance(window, Window) and window.isVisible():
                window.importer.take_paths([path])

    # Queued, since the import may open a dialog while the system waits for an answer.
    app.file_opened.connect(lambda path: QTimer.singleShot(0, app, lambda: import_file(path)))
    endings = [signal.SIGINT, signal.SIGTERM]
    # The terminal was closed. Under `nohup` the signal is ignored, and stays so.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        endings.append(signal.SIGHUP)
    for ending in endings:
        # Python runs a handler wherever it next has control, which may be in a paint event.
        signal.signal(ending, lambda *_: QTimer.singleShot(0, app.closeAllWindows))
    gc.freeze()
    gc.enable()
    with contextlib.closing(first.editor.library):
        status = app.exec()
        for window in app.topLevelWidgets():
            if isinstance(window, Window):
                window.editor.library.close()
    return status

"""Runs the window, from loading the player's data until the program quits."""

import contextlib
import gc
import linecache
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from crew_builder.error_log import log_exception, trace_crashes
from crew_builder.errors import CrewError
from crew_builder.garbage import finish_start_up
from crew_builder.system_libraries import require_qt

if TYPE_CHECKING:
    from crew_builder.ui.startup_data import StartupData


def run(files: list[Path]) -> int:
    """Open the window, import the files, and return the exit status once the window is closed."""
    require_qt(window=True)
    gc.disable()  # start-up makes many objects and no garbage
    with trace_crashes() as last_crash:
        try:
            # Once PySide is loaded, it slows every import and reads each new module's source. So the data
            # is loaded first, which imports pydantic and everything else that needs no Qt.
            from crew_builder.ui.startup_data import load_startup_data

            data = load_startup_data()
            if last_crash:
                data.warnings.append(
                    f"Crew Builder crashed last time; {last_crash}. Decks are saved at each edit."
                )
            with contextlib.closing(data.library):
                return _run_window(data, files)
        except Exception as error:
            raise CrewError(_report_fatal_error(error)) from error


def _run_window(data: "StartupData", files: list[Path]) -> int:
    from PySide6.QtCore import QTimer

    from crew_builder.ui.fault_message import FaultReporter
    from crew_builder.ui.launch import make_app, make_window

    linecache.clearcache()  # frees the source of every module, which PySide read as they were imported
    app = make_app()
    fault_reporter = FaultReporter(app)
    window = make_window(data)
    fault_reporter.saver = window.editor.saver
    window.show()

    def import_soon(paths: list[Path]) -> None:
        # Queued, since the import may open a dialog while the system waits for an answer.
        QTimer.singleShot(0, window, lambda: window.importer.import_paths(paths))

    if files:
        import_soon(files)
    app.file_opened.connect(lambda path: import_soon([path]))
    for quit_signal in _quit_signals():
        # Python runs a handler wherever it next has control, which may be in a paint event.
        signal.signal(quit_signal, lambda *_: QTimer.singleShot(0, app.closeAllWindows))
    finish_start_up()
    gc.enable()
    return app.exec()


def _quit_signals() -> list[signal.Signals]:
    signals = [signal.SIGINT, signal.SIGTERM]
    # SIGHUP means that the terminal was closed. Under `nohup` it is ignored, and stays so.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signals.append(signal.SIGHUP)
    return signals


def _report_fatal_error(error: Exception) -> str:
    """Log the error and show it in a message box. Return the sentence that was shown."""
    from PySide6.QtWidgets import QApplication

    from crew_builder.ui.fault_message import show_fault

    cause = f"{error} Crew Builder" if isinstance(error, CrewError) else "Crew Builder has a fault, and"
    sentence = f"{cause} stopped; {log_exception(error)}."
    if not QApplication.instance():
        QApplication(["crew-builder"])
    show_fault(f"{sentence}\n\nThe decks that were saved are still there.")
    return sentence

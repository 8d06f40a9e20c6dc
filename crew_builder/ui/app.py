"""Runs the window."""

import gc
import signal
from pathlib import Path

from crew_builder.system_libraries import require_qt


def run(files: list[Path]) -> int:
    require_qt(window=True)
    gc.disable()  # start-up makes many objects and no garbage
    from PySide6.QtCore import QTimer

    from crew_builder.ui.launch import make_app, make_window

    app = make_app()
    window = make_window()
    window.show()
    if files:
        QTimer.singleShot(0, window, lambda: window.importer.take_paths(files))
    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, lambda *_: window.close())
    gc.freeze()
    gc.enable()
    with window.editor.library:
        return app.exec()

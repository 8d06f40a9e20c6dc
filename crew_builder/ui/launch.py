"""Makes the Qt application and the main window."""

import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from crew_builder.paths import resource
from crew_builder.ui.editor import Editor
from crew_builder.ui.startup_data import StartupData, load_startup_data
from crew_builder.ui.style import STYLE_SHEET, apply_theme
from crew_builder.ui.warm_up import WarmUp
from crew_builder.ui.window import Window


class Application(QApplication):
    """The Qt application, which also passes on the files that macOS asks it to open."""

    file_opened = Signal(Path)  # macOS sends a file that was opened with the app, or dropped on its icon

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def make_app() -> Application:
    # Qt sends no second request to open a file that it finds among these arguments.
    app = Application(["crew-builder", *sys.argv[1:]])
    app.setApplicationName("Crew Builder")
    app.setDesktopFileName("crew-builder")
    apply_theme(app)
    return app


def make_window(data: StartupData | None = None) -> Window:
    """Make the main window, with the last deck open. The data is loaded here unless it is given."""
    data = data or load_startup_data()
    editor, warnings = Editor(data.library), list(data.warnings)
    editor.messages.warning_raised.connect(warnings.append)  # there is no window to show them yet
    editor.open_any(data.settings.open_deck)
    editor.saver.sync_with_library()
    editor.messages.warning_raised.disconnect()
    window = Window(editor, data.settings)
    # Only now: under a style sheet, Qt restyles a whole panel each time that it is put into a larger one.
    if isinstance(app := QApplication.instance(), QApplication) and not app.styleSheet():
        app.setStyleSheet(STYLE_SHEET)
    for warning in warnings:
        window.show_warning(warning)
    QTimer.singleShot(100, window, lambda: window.setWindowIcon(QIcon(str(resource("icon.png")))))
    WarmUp(editor, window.build.pool)
    return window

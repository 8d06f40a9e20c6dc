"""Opening the library and making the window."""

import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from crew_builder.cards.pool import Pool, current_pool
from crew_builder.errors import CrewError
from crew_builder.library.library import Library
from crew_builder.library.settings import load_settings
from crew_builder.paths import resource
from crew_builder.ui.editor import Editor
from crew_builder.ui.style import dress
from crew_builder.ui.warm_up import warm_up
from crew_builder.ui.window import Window


class Application(QApplication):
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
    dress(app)
    return app


def make_window(pool: Pool | None = None) -> Window:
    pool = pool or current_pool()
    settings, notice = load_settings()
    notices = [notice, pool.notice]
    try:
        library = Library.open(pool)
    except CrewError as error:
        library = Library.in_memory(pool)
        notices.append(f"{error} Nothing that you build now will be kept, unless you export it.")
    editor = Editor(pool, library)
    editor.noticed.connect(notices.append)
    editor.open_any(settings.open_deck)
    editor.catch_up()
    editor.noticed.disconnect()
    window = Window(editor, settings)
    for notice in filter(None, notices):
        window.notify(notice)
    QTimer.singleShot(100, window, lambda: window.setWindowIcon(QIcon(str(resource("icon.png")))))
    warm_up(window.build.pool, pool)
    return window

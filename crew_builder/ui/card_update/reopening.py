"""Shows new cards by opening the window afresh, so that no view is left holding an old card."""

from PySide6.QtWidgets import QApplication

from crew_builder.ui.launch import make_window
from crew_builder.ui.window import Window

_open: list[Window] = []  # nothing else holds the new window


def reopen(old: Window) -> None:
    old.editor.store()
    if old.editor.unsaved or old.editor.library.folder is None:
        old.notify("Some decks are not saved, so this window keeps its cards until you start again.")
        return
    quits = QApplication.quitOnLastWindowClosed()
    QApplication.setQuitOnLastWindowClosed(False)
    try:
        old.close()  # first, since it leaves its layout and open deck for the next
        old.editor.library.close()
        new = make_window()
        new.show()
    finally:
        QApplication.setQuitOnLastWindowClosed(quits)
    _open[:] = [new]
    old.deleteLater()

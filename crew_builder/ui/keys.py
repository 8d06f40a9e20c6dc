"""Helpers for keys: their names on this system, and whether a menu or a text box gets them."""

import sys
from collections.abc import Iterable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence

_TEXT_KEYS = (QKeySequence.StandardKey.Paste, QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)


def key_name(keys: str | QKeySequence.StandardKey) -> str:
    """Return what this system calls the keys. On a Mac, Qt's Ctrl is the Command key."""
    if sys.platform == "darwin" and isinstance(keys, str):
        keys = keys.replace("Enter", "Return")  # there, Enter names only the keypad's key
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class MenuKeysFirst(QObject):
    """A filter for a window, which keeps text boxes from claiming the shortcuts of its menus.

    On Linux they would take Ctrl+E to go to the end of the line. They keep Paste, Undo and Redo.
    """

    def __init__(self, parent: QObject, actions: Iterable[QAction]) -> None:
        super().__init__(parent)
        self._actions = list(actions)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        if not event.modifiers() or any(map(event.matches, _TEXT_KEYS)):
            return False
        pressed = QKeySequence(event.keyCombination())
        return any(pressed in action.shortcuts() for action in self._actions)

"""One table of actions gives the menus, their shortcuts and the shortcut list."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenuBar

Keys = str | QKeySequence.StandardKey


class Action(NamedTuple):
    text: str
    run: Callable[[], object]
    keys: Keys = ""


SEPARATOR = None
Menus = Mapping[str, Sequence[Action | None]]


def fill_menu_bar(bar: QMenuBar, menus: Menus) -> dict[str, QAction]:
    """Returns the actions by their text."""
    made = {}
    for title, actions in menus.items():
        menu = bar.addMenu(title)
        for action in actions:
            if action is None:
                menu.addSeparator()
                continue
            item = made[action.text.replace("&", "")] = menu.addAction(action.text)
            item.triggered.connect(lambda _checked=False, run=action.run: run())
            if isinstance(action.keys, str):
                item.setShortcut(QKeySequence(action.keys))
            else:
                item.setShortcuts(action.keys)
    return made

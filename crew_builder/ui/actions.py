"""One table of actions gives the menus, their shortcuts and the shortcut list."""

import sys
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenuBar

Keys = str | QKeySequence.StandardKey


class Action(NamedTuple):
    text: str
    run: Callable[[], object]
    keys: Keys = ""
    mac_keys: Keys = ""  # in place of keys that macOS keeps for itself; Qt's Ctrl is Cmd there
    # Left to itself, Qt would guess from the text which actions belong in macOS's application menu.
    role: QAction.MenuRole = QAction.MenuRole.NoRole

    def keys_on(self, platform: str) -> Keys:
        """The shortcut on a system, named as in `sys.platform`."""
        return self.mac_keys if platform == "darwin" and self.mac_keys else self.keys


SEPARATOR = None
Menus = Mapping[str, Sequence[Action | None]]


def fill_menu_bar(bar: QMenuBar, menus: Menus, platform: str = sys.platform) -> dict[str, QAction]:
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
            item.setMenuRole(action.role)
            if isinstance(keys := action.keys_on(platform), str):
                item.setShortcut(QKeySequence(keys))
            else:
                item.setShortcuts(keys)
    return made

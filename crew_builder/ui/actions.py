"""Builds the menu bar from a table of actions."""

import sys
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenuBar

ShortcutKeys = str | QKeySequence.StandardKey


class MenuItem(NamedTuple):
    """One menu item: its text, what it does and its shortcut."""

    text: str
    run: Callable[[], object]
    keys: ShortcutKeys = ""
    mac_keys: ShortcutKeys = ""  # in place of keys that macOS keeps for itself; Qt's Ctrl is Cmd there
    # Left to itself, Qt would guess from the text which actions belong in macOS's application menu.
    role: QAction.MenuRole = QAction.MenuRole.NoRole

    def keys_on(self, platform: str) -> ShortcutKeys:
        """Return the shortcut on a platform, which is named as in `sys.platform`."""
        return self.mac_keys if platform == "darwin" and self.mac_keys else self.keys


SEPARATOR = None
MenuTable = Mapping[str, Sequence[MenuItem | None]]


def fill_menu_bar(bar: QMenuBar, menus: MenuTable, platform: str = sys.platform) -> dict[str, QAction]:
    """Add the menus to the bar, and return their actions by text, without the `&`."""
    actions_by_text = {}
    for title, actions in menus.items():
        menu = bar.addMenu(title)
        for action in actions:
            if action is None:
                menu.addSeparator()
                continue
            item = menu.addAction(action.text)
            actions_by_text[action.text.replace("&", "")] = item
            item.triggered.connect(lambda _checked=False, run=action.run: run())
            item.setMenuRole(action.role)
            if isinstance(keys := action.keys_on(platform), str):
                item.setShortcut(QKeySequence(keys))
            else:
                item.setShortcuts(keys)
    return actions_by_text

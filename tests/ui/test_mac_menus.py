"""The menus as macOS gets them. In Qt's spelling, Ctrl is Cmd there and Meta is Control."""

import pytest
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenuBar

from crew_builder.ui.actions import fill_menu_bar
from crew_builder.ui.menus import menus

# What the system, or the menu entries that it adds to every program, takes: Apple's "Mac keyboard shortcuts".
RESERVED = (
    *("Ctrl+H", "Ctrl+Alt+H", "Ctrl+M", "Ctrl+Alt+M", "Ctrl+Tab", "Ctrl+Shift+Tab", "Ctrl+`", "Ctrl+Alt+D"),
    *("Ctrl+Space", "Ctrl+Alt+Space", "Ctrl+Meta+Space", "Meta+Space", "Ctrl+Alt+Esc", "Ctrl+Meta+F"),
    *("Ctrl+Shift+Q", "Ctrl+Alt+Shift+Q", "Ctrl+Meta+Q", "Ctrl+Meta+D", "Ctrl+?", "Ctrl+Shift+/"),
    *("Ctrl+Shift+3", "Ctrl+Shift+4", "Ctrl+Shift+5", "Ctrl+Shift+6", "Ctrl+F5", "Ctrl+Alt+F5", "F11"),
    *("Meta+Up", "Meta+Down", "Meta+Left", "Meta+Right", "Meta+F2", "Meta+F3"),
)
# The macOS column of QKeySequence's table of standard keys, without those that move the text cursor.
STANDARD = {
    "New": "Ctrl+N",
    "Open": "Ctrl+O",
    "Close": "Ctrl+W",
    "Save": "Ctrl+S",
    "SaveAs": "Ctrl+Shift+S",
    "Print": "Ctrl+P",
    "Quit": "Ctrl+Q",
    "Preferences": "Ctrl+,",
    "Undo": "Ctrl+Z",
    "Redo": "Ctrl+Shift+Z",
    "Cut": "Ctrl+X",
    "Copy": "Ctrl+C",
    "Paste": "Ctrl+V",
    "SelectAll": "Ctrl+A",
    "Find": "Ctrl+F",
    "FindNext": "Ctrl+G",
    "FindPrevious": "Ctrl+Shift+G",
    "AddTab": "Ctrl+T",
    "NextChild": "Ctrl+}",
    "PreviousChild": "Ctrl+{",
    "Back": "Ctrl+[",
    "Forward": "Ctrl+]",
    "ZoomIn": "Ctrl++",
    "ZoomOut": "Ctrl+-",
    "Bold": "Ctrl+B",
    "Italic": "Ctrl+I",
    "Underline": "Ctrl+U",
    "Cancel": "Ctrl+.",
    "WhatsThis": "Shift+F1",
}


@pytest.fixture
def mac_keys(player):
    """Each action's shortcut on macOS, by its text."""
    actions = [action for menu in menus(player.window).values() for action in menu if action]
    keys = {action.text.replace("&", ""): action.keys_on("darwin") for action in actions}
    return {
        text: QKeySequence(key if isinstance(key, str) else STANDARD[key.name]).toString()
        for text, key in keys.items()
        if key != ""
    }


@pytest.mark.parametrize(
    ("platform", "keys"), [("darwin", "Ctrl+Y"), ("win32", "Ctrl+H"), ("linux", "Ctrl+H")]
)
def test_the_history_key(player, platform, keys):
    bar = QMenuBar()
    actions = fill_menu_bar(bar, menus(player.window), platform)
    assert actions["History and versions…"].shortcut() == QKeySequence(keys)


def test_no_key_is_the_systems_or_used_twice(mac_keys):
    assert not set(mac_keys.values()) & {QKeySequence(keys).toString() for keys in RESERVED}
    assert len(set(mac_keys.values())) == len(mac_keys)


def test_no_key_is_one_that_a_mac_types_or_edits_text_with(mac_keys):
    """Option with a letter types a sign, and Control with a letter moves or deletes in a text box."""
    assert [keys for keys in mac_keys.values() if "+" in keys and "Ctrl+" not in keys] == []


def test_standard_keys_keep_their_meaning(mac_keys):
    meanings = {keys: meaning for meaning, keys in STANDARD.items()}
    assert {meanings[keys]: text for text, keys in mac_keys.items() if keys in meanings} == {
        "New": "New deck",
        "Open": "Open deck lists…",
        "Paste": "Paste deck",
        "Save": "Save deck list as…",
        "Print": "Tournament decklist…",
        "Quit": "Quit",
        "Undo": "Undo",
        "Redo": "Redo",
        "Find": "Find",
        # Free here: the window has no next match and no tabs to add, and none of its widgets takes these.
        "FindNext": "Go to the deck list",
        "FindPrevious": "Find Legends…",
        "AddTab": "Grid or table",
    }


def test_only_quit_and_about_move_to_the_application_menu(player):
    role = QAction.MenuRole
    roles = {text: action.menuRole() for text, action in player.window.menu_actions.items()}
    moved = {text: each for text, each in roles.items() if each != role.NoRole}
    assert moved == {"Quit": role.QuitRole, "About Crew Builder": role.AboutRole}

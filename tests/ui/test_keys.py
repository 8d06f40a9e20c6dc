"""Menu shortcuts work wherever the focus is, and keys are shown by this system's names for them."""

import ast
import re
from pathlib import Path

import pytest
from PySide6.QtCore import Qt, QTranslator
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

import crew_builder.ui
from crew_builder.ui.pages import PAGES
from tests.decks_for_tests import card
from tests.player import Player

MODIFIER = re.compile(r"\b(Ctrl|Alt|Shift|Cmd|Meta)\+")
LEFT_TO_TEXT_BOXES = ("Paste deck", "Undo", "Redo")


def test_the_duplicate_key_works_from_the_library_list(player):
    player.click_row(player.window.library_panel.list, 0)
    player.press_in_window("Ctrl+D")
    assert player.deck.name == "The Heist copy"


@pytest.mark.parametrize("tab", PAGES, ids=lambda tab: tab.title)
def test_every_menu_shortcut_works_wherever_the_focus_is(player, tab):
    window, fired = player.window, []
    player.click_tab(player.panel.tabs, 3)
    window.show_page(tab)
    player.settle()
    actions = {
        name: action
        for name, action in window.menu_actions.items()
        if not action.shortcut().isEmpty() and name not in LEFT_TO_TEXT_BOXES
    }
    for name, action in actions.items():
        action.triggered.disconnect()
        action.triggered.connect(lambda _checked=False, name=name: fired.append(name))
    stops = {
        (type(each), each.accessibleName() if each.inherits("QAbstractScrollArea") else ""): each
        for each in window.findChildren(QWidget)
        if each.isVisible() and each.isEnabled() and each.focusPolicy() & Qt.FocusPolicy.TabFocus
    }
    for kind, stop in stops.items():
        stop.setFocus()
        fired.clear()
        for action in actions.values():
            player.press_in_window(action.shortcut())
        assert fired == list(actions), kind


def test_a_text_box_keeps_paste(player):
    QApplication.clipboard().setText("heist")
    player.click(player.window.library_panel.search)
    player.press_in_window("Ctrl+V")
    assert player.window.library_panel.search.text() == "heist"


def test_no_sentence_in_the_windows_code_names_a_modifier_key():
    """A string that is a key alone is Qt's notation, for a shortcut or for `key_name`."""
    sentences = [
        f"{path.name}: {node.value}"
        for path in Path(crew_builder.ui.__file__).parent.rglob("*.py")
        for parent in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if not isinstance(parent, ast.Expr)  # a docstring
        for node in ast.iter_child_nodes(parent)
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        if MODIFIER.search(node.value) and " " in node.value
    ]
    assert sentences == []


class OtherKeyboard(QTranslator):
    """Gives the modifiers other native names, as macOS does."""

    def isEmpty(self):
        return False

    def translate(self, context, text, *_):
        return {"Ctrl": "Strg", "Alt": "Wahl", "Shift": "Umschalt"}.get(text, text)


@pytest.fixture
def abroad(themed_app, qapp):
    keyboard = OtherKeyboard()
    qapp.installTranslator(keyboard)
    player = Player()
    yield player
    player.quit()
    qapp.removeTranslator(keyboard)


def shown_in(top):
    for each in (top, *top.findChildren(QWidget)):
        yield from (each.toolTip(), each.accessibleDescription())
        yield from (str(each.property(name)) for name in ("text", "placeholderText"))
        yield from (action.text() for action in each.actions())


def test_no_fixed_key_name_is_shown(abroad):
    def read_and_close(dialog):
        shown.extend(shown_in(dialog))
        dialog.reject()

    window, shown = abroad.window, []
    for tab in reversed(PAGES):
        window.show_page(tab)
    for keys in ("F1", "Ctrl+Shift+G"):
        abroad.in_dialog(lambda keys=keys: abroad.press(keys), read_and_close)
    abroad.search("trust")
    assert abroad.pool.card is card("Trust No One")
    for view in (abroad.pool.grid, window.library_panel.list):
        view.customContextMenuRequested.emit(view.rect().center())
        read = QApplication.activePopupWidget()
        shown.extend(shown_in(read))
        read.close()
    shown.extend(shown_in(window))
    assert [text for text in shown if MODIFIER.search(text)] == []
    assert QKeySequence("Ctrl+D").toString(QKeySequence.SequenceFormat.NativeText) in shown

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from crew_builder.decks.formats import SEALED
from tests.decks_for_tests import card, heist


def select(player, name):
    lines = player.panel.list.zone_model.lines
    player.click_row(player.panel.list, [line.card for line in lines].index(card(name)))


def test_the_list_groups_by_type_with_counts(player):
    headings = [(line.text, line.copies) for line in player.panel.list.zone_model.lines if not line.card]
    assert headings == [("Units", 20), ("Gear", 13), ("Programs", 7)]
    assert player.panel.curve.accessibleName().endswith("22 of 40 can be sold")


def test_keys_in_the_list(player):
    select(player, "Psycho Squad")
    squad = card("Psycho Squad")
    player.press("+")
    player.press("Ctrl+Return")
    player.press("Alt+Return")
    assert [pile[squad] for pile in (player.deck.main, player.deck.sideboard, player.deck.maybe)] == [1, 1, 1]
    player.press("Del")
    assert squad not in player.deck.main
    assert player.panel.list.card is not None, "the keyboard keeps its place"
    player.click_tab(player.panel.tabs, 1)
    select(player, "Psycho Squad")
    player.press("Return")
    assert (player.deck.main[squad], player.deck.sideboard) == (1, {})


def test_minus_and_plus_at_the_end_of_a_row(player):
    view = player.panel.list
    select(player, "Psycho Squad")
    y = view.visualRect(view.currentIndex()).center().y()
    player.click(view.viewport(), QPoint(view.viewport().width() - 10, y))
    assert player.deck.main[card("Psycho Squad")] == 3
    player.click(view.viewport(), QPoint(view.viewport().width() - 32, y))
    assert player.deck == heist()


def test_notes_are_one_undo_step_and_survive_closing_at_once(player):
    player.click_tab(player.panel.tabs, 3)
    player.click(player.panel.notes.viewport())
    player.type("Keep two sellers")
    player.press("Ctrl+Z")
    assert player.deck.notes == player.panel.notes.toPlainText() == ""
    player.type("<b>x</b>")
    assert player.window.top.saved.text() == "Saving…"
    player.restart()
    assert player.deck.notes == "<b>x</b>"


def test_sealed_lifts_the_copy_and_ram_limits(player):
    player.click(player.panel.format)
    player.choose("Sealed")
    player.focus_window()
    player.add("octant", 5)
    assert player.verdict == "Legal for Sealed"
    player.add("corpo security")
    assert "4 colours and Sealed allows 3" in player.verdict


def test_an_unknown_card_moves_is_kept_and_can_be_settled(player):
    player.editor.edit("Import", player.deck.add(player.editor.pool.recall("", "Armored Minotaur")))
    player.click_row(player.panel.list, 1)
    player.press("Ctrl+Return")
    player.restart()
    assert [each.full_name for each in player.deck.sideboard] == ["Armored Minotaur"]
    player.in_dialog(lambda: player.click_button("Choose the card"), player.answering("Use this card"))
    assert player.deck.sideboard == {card("Minotaur"): 1}


def test_the_shortcut_list_shows_the_menus_keys(player):
    (words,) = player.in_dialog(lambda: player.press("F1"), player.answering("Close"))
    assert f"{QKeySequence('Ctrl+D').toString(QKeySequence.NativeText)}\nDuplicate" in words


@pytest.mark.parametrize("field", ["notes", "name"])
def test_steady_typing_is_stored_and_is_one_edit_in_the_history(player, field):
    player.click_tab(player.panel.tabs, 3)
    getattr(player.panel, field).setFocus()
    library, deck_id = player.editor.library, player.editor.deck_id
    for _ in range(100):
        player.type("a")
        QTest.qWait(50)
        if library.load(deck_id).revision == 3:
            break
    assert library.load(deck_id).revision == 3, "two saves, with no pause in the typing"

    def read(dialog):
        words = player.words(dialog)
        dialog.reject()
        return words

    (words,) = player.in_dialog(player.window.menu_actions["History and versions…"].trigger, read)
    assert "2 edits in 1 sitting" in words


def test_in_sealed_plus_and_minus_move_a_card_of_the_pool(player):
    octant = card("Octant")
    player.editor.edit("Open packs", replace(heist(), format=SEALED, sideboard={octant: 4}))

    def held():
        return player.deck.main.get(octant, 0), player.deck.sideboard.get(octant, 0)

    player.add("octant")
    assert held() == (1, 3)
    player.click_footer("Octant", 40)
    assert held() == (2, 2)
    player.click_footer("Octant", -40)
    assert held() == (1, 3)
    player.click_tab(player.panel.tabs, 1)
    select(player, "Octant")
    player.press("+")
    assert held() == (2, 2)
    view = player.panel.list
    y = view.visualRect(view.currentIndex()).center().y()
    player.click(view.viewport(), QPoint(view.viewport().width() - 10, y))
    assert held() == (3, 1)
    player.add("octant", keys="Ctrl+Return")
    assert held() == (3, 2), "a pool can still be typed in"

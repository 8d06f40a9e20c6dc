"""Each step of building leads to the next, by keys alone and in a small window."""

from dataclasses import replace

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QProgressDialog

from crew_builder.decks.deck import Zone
from crew_builder.lists.write.text_lists import write_melee, write_official
from tests.decks_for_tests import card, embracing_power, heist


def tab_round(player, keys="Tab"):
    """The names of the stops, each of which must look different once it has the focus."""
    start, stops = QApplication.focusWidget(), []
    while len(stops) < 60:
        before = player.window.grab().toImage()
        player.press(keys)
        stop = QApplication.focusWidget()
        place = stop.rect().translated(stop.mapTo(player.window, stop.rect().topLeft()))
        stops.append(stop.accessibleName() or stop.text())
        assert before.copy(place) != player.window.grab(place).toImage(), f"{stops[-1]} hides its focus"
        if stop is start:
            return stops
    raise AssertionError(f"Tab never came back: {stops}")


def break_ram(player):
    player.click(player.panel.legends.slots[1])
    player.add("goro")
    assert player.editor.verdict.faults


def test_tab_reaches_the_whole_deck_side_in_reading_order_and_back(player):
    break_ram(player)
    stops = tab_round(player)
    wanted = ["Card pool", "Deck name", "Legend: V: Corporate Exile", "Find Legends", "Zones", "Main deck"]
    assert [stop for stop in stops if stop in wanted] == wanted
    assert tab_round(player, "Shift+Backtab")[:-1] == stops[-2::-1]


def test_tab_reaches_the_parts_that_are_made_on_first_use(player):
    player.press("Ctrl+T")
    player.click_tab(player.panel.tabs, 3)
    player.press("Ctrl+L")
    wanted = ["Cancel", "Card pool table", "Zones", "Notes"]
    assert [stop for stop in tab_round(player) if stop in wanted] == wanted


def test_a_pasted_list_with_no_name_asks_for_one_and_enter_goes_on_to_the_search(player):
    player.paste(write_melee(embracing_power()))
    player.type("Locals")
    player.press("Return")
    assert (player.deck.name, player.deck.main) == ("Locals", embracing_power().main)
    assert player.pool.search.hasFocus()


def test_enter_after_an_import_adds_no_card(player):
    player.paste(write_official(heist()))
    player.press("Return")
    assert player.deck.main == heist().main
    assert player.panel.list.hasFocus()


def test_the_name_box_takes_a_pasted_name_but_passes_on_a_pasted_list(player):
    for text, name in (("[EU] Heist", "[EU] Heist"), (write_official(embracing_power()), "Embracing Power")):
        QApplication.clipboard().setText(text)
        player.press("F2")
        player.press("Ctrl+V")
        assert player.deck.name == name
    assert player.deck.main == embracing_power().main


def test_a_swap_first_offers_a_legend_that_keeps_the_deck_legal(player):
    player.click(player.panel.legends.slots[1])
    player.press("Return")
    assert card("Viktor Vektor: Sit Down and Relax") not in player.deck.legends
    assert player.editor.verdict.legal


def test_in_a_small_window_the_curve_gives_way_to_problems(player):
    player.window.resize(1100, 700)
    break_ram(player)
    assert not player.panel.curve.isVisible()
    assert player.panel.list.height() >= 10 * player.panel.list.sizeHintForRow(0)
    player.press("Ctrl+Z")
    assert player.panel.curve.isVisible()


def test_a_deck_is_found_deleted_and_brought_back_by_keys(player):
    player.press("Ctrl+Shift+F")
    player.type("embr")
    player.press("Return")
    assert player.deck.name == "Embracing Power"
    player.press("Del")
    assert player.deck.name == "The Heist"
    player.window.menu_actions["Show deleted decks"].trigger()
    player.press("Return")
    assert player.deck.name == "Embracing Power"


def test_compare_starts_from_the_last_named_version_with_other_cards(player):
    editor, floor_it = player.editor, card("Floor It")
    for week in (1, 2):
        editor.edit("Remove", editor.deck.remove(floor_it, Zone.MAIN))
        newest = editor.library.history(editor.deck_id).versions[0]
        editor.library.name_version(editor.deck_id, newest.number, f"Week {week}")
    editor.edit("Rename", replace(editor.deck, name="Mine"))
    (words,) = player.in_dialog(lambda: player.press("Ctrl+K"), player.answering("Close"))
    assert "0 in, 1 out" in words


def test_a_swap_first_offers_a_legend_that_mends_the_deck(player):
    break_ram(player)
    player.click(player.panel.legends.slots[1])
    yellow = sum(copies for each, copies in heist().main.items() if each.color == "Yellow")
    assert player.pool.model.tile_of(player.pool.card).caption == f"Fits {yellow} more of yours"


def test_exporting_every_deck_can_be_stopped(player):
    decks = player.window.exporter._with_progress([heist(), embracing_power()])
    assert next(decks) == heist()
    player.window.findChild(QProgressDialog).cancel()
    assert list(decks) == []


def test_problems_and_their_fixes_are_in_view_after_a_restart(player):
    break_ram(player)
    player.restart()
    fix = player.panel.verdict.rows[0].buttons[0]
    assert fix.visibleRegion().boundingRect() == fix.rect()


def test_a_click_beside_the_cards_adds_none(player):
    player.search("no such card")
    player.click(player.pool.grid.viewport(), QPoint(1, 1))
    assert player.deck == heist()


def test_enter_presses_a_fix(player):
    break_ram(player)
    for keys in ("Ctrl+G", *["Shift+Backtab"] * 3, "Return"):
        player.press(keys)
    assert set(player.deck.maybe) == {each for each in heist().main if each.color == "Yellow"}

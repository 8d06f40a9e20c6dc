import gc
import json
from dataclasses import replace
from types import FunctionType, MethodType, ModuleType

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from crew_builder.cards.card import Card
from crew_builder.cards.pool import art_folder, bundled_pool, current_pool, download_file
from crew_builder.errors import CrewError
from crew_builder.library.library import Library
from crew_builder.ui import pages
from crew_builder.ui.table.page import TablePage
from crew_builder.updates import source, web
from tests.card_server import CardServer, new_record, picture, stall, status
from tests.player import HISTORY_KEYS


@pytest.fixture(autouse=True)
def server(monkeypatch):
    monkeypatch.setattr(web, "GAP", 0)
    with CardServer() as running:
        monkeypatch.setattr(source, "PUBLISHER", running.url)  # no slip can reach the real service
        yield running


@pytest.fixture
def visit(player):
    """Opens the dialog from the menu, and takes a step in it."""

    def from_menu():
        bar = player.window.menuBar()
        player.click(bar, bar.actionGeometry(bar.actions()[0]).center())
        player.choose("Update cards")

    return lambda step: player.in_dialog(from_menu, step)[0]


@pytest.fixture
def begin(player):
    def begin(dialog, where, pictures=False):
        QTest.keyClicks(dialog.source, str(where))
        if pictures:
            player.click(dialog.pictures, QPoint(6, dialog.pictures.height() // 2))
        player.click_button("Update", dialog)

    return begin


@pytest.fixture
def update(player, qtbot, visit, begin):
    """A whole update. Gives what the dialog said at its end."""

    def update(where, pictures=False):
        def step(dialog):
            begin(dialog, where, pictures)
            qtbot.waitUntil(dialog.bar.isHidden, timeout=20_000)
            said = f"{player.words(dialog)}\n{dialog.report.toPlainText()}"
            player.click_button("Done" if dialog.report.isVisible() else "Cancel", dialog)
            return said

        return visit(step)

    return update


def test_the_source_and_its_terms_are_named_before_any_request(player, visit, server):
    said = visit(player.answering("Cancel"))
    assert "api.netdeck.gg" in said
    assert "terms at cyberpunktcg.com" in said
    assert not server.requests


def test_an_update_is_reported_and_shown_at_once(player, update, server):
    server.records.append(new_record("<b>Zed</b>"))
    server.card("Floor It")["ram"] = 6
    player.editor.edit("Notes", replace(player.deck, notes="Still typing"), typing=True)
    said = update(server.url)
    assert "New: <b>Zed</b>." in said
    assert "Deck “The Heist” is no longer legal." in said
    assert not any("/art/" in path for path, _ in server.requests)
    assert (player.deck.name, player.deck.notes) == ("The Heist", "Still typing")
    assert "Floor It" in player.verdict
    player.search("zed")
    assert "<b>Zed</b>" in player.offered


def wait_for_magenta_picture(player, qtbot, name):
    large = player.window.library_panel.large_card
    large.show_card(player.editor.pool[name])
    qtbot.waitUntil(lambda: large.grab().toImage().pixelColor(large.rect().center()).name() == "#ff00ff")


def test_pictures_come_when_ticked_and_a_cut_off_one_comes_again(player, qtbot, update, server):
    server.records, server.picture = server.records[:2], picture(color=(255, 0, 255))
    first = server.records[0]["display_name"]
    assert "Fetched 2 pictures." in update(f"{server.url}?q=some", pictures=True)
    wait_for_magenta_picture(player, qtbot, first)
    (art_folder() / player.editor.pool[first].art).write_bytes(server.picture[:-20])
    assert "Fetched 1 picture." in update(f"{server.url}?q=some", pictures=True)
    wait_for_magenta_picture(player, qtbot, first)


def test_a_saved_file_is_used_and_reverted(player, visit, update, tmp_path):
    def go_back(dialog):
        asked = player.answering("Go back")
        player.in_dialog(lambda: player.click_button("Back to the bundled", dialog), asked)

    (tmp_path / "saved.json").write_text(json.dumps([new_record("Zed")]))
    update(tmp_path / "saved.json")
    player.add("zed")
    assert len(player.editor.pool) == len(bundled_pool()) + 1
    visit(go_back)
    assert player.editor.pool is bundled_pool()
    assert "Zed" in [card.full_name for card in player.deck.main]


def test_a_failure_is_named_and_changes_nothing(player, update, server):
    server.faults = [None, status(404)]
    assert "error 404" in update(server.url)
    assert player.editor.pool is current_pool() is bundled_pool()


def test_escape_stops_a_stalled_update(player, qtbot, visit, begin, server):
    def step(dialog):
        begin(dialog, server.url)
        qtbot.waitUntil(lambda: "100 of 153" in player.words(dialog))
        QTest.keyClick(dialog, Qt.Key.Key_Escape)
        qtbot.waitUntil(lambda: "Cancelled." in player.words(dialog))
        player.click_button("Cancel", dialog)

    server.faults = [None, stall]
    visit(step)
    assert current_pool() is bundled_pool()


def test_cancelling_the_pictures_keeps_the_cards(player, qtbot, visit, begin, server):
    def step(dialog):
        begin(dialog, server.url, pictures=True)
        qtbot.waitUntil(lambda: "Fetching pictures: 1 of 153" in player.words(dialog))
        player.click_button("Cancel", dialog)
        qtbot.waitUntil(lambda: "some pictures are missing" in player.words(dialog))
        player.click_button("Done", dialog)

    server.card("Floor It")["cost"] = 4
    server.faults = [*[None] * 5, stall]  # two pages of cards, two of links, one picture
    visit(step)
    assert player.editor.pool["Floor It"].cost == 4
    assert sum(bool(card.art) for card in player.editor.pool) == 1


def refuse(*_):
    raise CrewError("The disk is full.")


def cost_of_floor_it(deck):
    return next(card.cost for card in deck.main if card.name == "Floor It")


@pytest.fixture
def errata(server, update):
    """An update after which Floor It costs 4."""
    server.card("Floor It")["cost"] = 4
    return lambda: update(server.url)


def test_unsaved_edits_get_the_new_cards_and_are_saved_later(player, errata, monkeypatch):
    with monkeypatch.context() as full:
        full.setattr(Library, "save", refuse)
        player.editor.edit("Notes", replace(player.deck, notes="Precious"))
        errata()
        assert (player.deck.notes, cost_of_floor_it(player.deck)) == ("Precious", 4)
        assert player.window.top.saved.text() == "Not saved"
    player.restart()
    assert player.deck.notes == "Precious"


def test_a_library_that_is_only_in_memory_gets_the_new_cards(player, errata, monkeypatch):
    monkeypatch.setattr(Library, "open", refuse)
    player.restart()
    player.press("Ctrl+D")
    errata()
    assert (player.deck.name, cost_of_floor_it(player.deck)) == ("The Heist copy", 4)
    assert cost_of_floor_it(player.editor.library.find("The Heist").deck) == 4


def test_the_search_the_selection_and_the_undo_steps_stay(player, errata):
    player.add("trust no one", 2)
    player.press("Ctrl+Z")
    player.search("t:program")
    player.press("Down")
    selected, versions = (
        player.pool.card.id,
        len(player.editor.library.history(player.editor.deck_id).versions),
    )
    errata()
    assert player.window.isVisible()
    assert player.pool.search.text() == "t:program"
    assert player.pool.card is player.editor.pool.by_id[selected]
    assert len(player.editor.library.history(player.editor.deck_id).versions) == versions
    trust = player.editor.pool["Trust No One"]
    for button, copies in (("Redo", 2), ("Undo", 1), ("Undo", 0)):
        player.click_button(button)
        assert (player.deck.main.get(trust, 0), cost_of_floor_it(player.deck)) == (copies, 4)


def test_a_game_goes_on_and_the_next_one_has_the_new_cards(player, errata):
    def cost_in_game():
        return next(card.cost for card in table.practice.setup.crews[0].main if card.name == "Floor It")

    player.press("Ctrl+4")
    table = player.window.page(pages.table)
    player.press("P")
    practice, old_cost = table.practice, cost_in_game()
    errata()
    assert table.isVisible() and table.practice is practice
    table.setFocus()
    player.press("P")
    assert table.practice is practice and cost_in_game() == old_cost != 4
    player.press("R")
    assert cost_in_game() == 4


def test_a_hand_keeps_its_turn_and_the_rules_keep_their_question(player, errata):
    player.press("Ctrl+6")
    player.type("floor it")
    player.press("Ctrl+2")
    player.press("K")
    hands, rules = player.window.page(pages.hands), player.window.page(pages.rules)
    hand = [card.id for card in hands.deal.hand]
    errata()
    assert hands.title.text() == "Turn 1"
    assert list(hands.deal.hand) == [player.editor.pool.by_id[card_id] for card_id in hand]
    assert (rules.search.text(), rules.entry.card.cost) == ("floor it", 4)


def cards_held_by(window):
    """Every card that Python objects lead to from the window's parts, except through the table's games."""
    cards, seen = set(), set()
    waiting = [window, *window.findChildren(QObject)]
    table = window.findChild(TablePage)
    while waiting:
        item = waiting.pop()
        if id(item) in seen or isinstance(item, type | ModuleType | FunctionType | MethodType):
            continue
        seen.add(id(item))
        if isinstance(item, Card):
            cards.add(item)
        elif not (isinstance(item, QWidget) and table.isAncestorOf(item)) and item is not table.undo_stack:
            waiting += gc.get_referents(item)
    return cards


def test_no_part_of_the_window_keeps_an_old_card(player, qtbot, errata):
    player.add("trust no one")
    player.click_row(player.window.library_panel.list, 1)
    player.editor.edit("Muddle", player.deck.add(player.editor.pool["Floor It"]))
    player.click_row(player.window.library_panel.list, 0)
    player.click(player.panel.legends.slots[0])
    player.in_dialog(lambda: player.press(HISTORY_KEYS), lambda dialog: dialog.reject())
    for number in range(len(pages.PAGES), 0, -1):
        player.press(f"Ctrl+{number}")
    player.press("Ctrl+3")
    player.click_tab(player.window.page(pages.odds).tabs, 1)
    player.press("Ctrl+1")
    errata()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not set(player.editor.pool) & set(bundled_pool())
    assert cards_held_by(player.window) == set(player.editor.pool)


def test_unreadable_downloaded_cards_are_reported_at_the_start(player):
    download_file().parent.mkdir(parents=True)
    download_file().write_text("{")
    player.restart()
    assert "downloaded cards could not be read" in player.words(player.window.warning_banner)

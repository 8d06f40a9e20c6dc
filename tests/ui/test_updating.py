import json
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from crew_builder.cards.pool import art_folder, bundled_pool, current_pool, download_file
from crew_builder.errors import CrewError
from crew_builder.library.library import Library
from crew_builder.ui.window import Window
from crew_builder.updates import source, web
from tests.card_server import CardServer, new_record, picture, stall, status


@pytest.fixture(autouse=True)
def server(monkeypatch):
    monkeypatch.setattr(web, "GAP", 0)
    with CardServer() as running:
        monkeypatch.setattr(source, "PUBLISHER", running.url)  # no slip can reach the real service
        yield running


@pytest.fixture
def visit(player):
    """Opens the dialog from the menu, takes a step in it, and follows to the window that is then open."""

    def from_menu():
        bar = player.window.menuBar()
        player.click(bar, bar.actionGeometry(bar.actions()[0]).center())
        player.choose("Update cards")
        shown = (each for each in QApplication.topLevelWidgets() if each.isVisible())
        (window,) = (each for each in shown if isinstance(each, Window))
        player.window, player.editor = window, window.editor
        player.pool, player.panel = window.build.pool, window.build.deck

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
    first = player.window
    said = visit(player.answering("Cancel"))
    assert "api.netdeck.gg" in said
    assert "terms at cyberpunktcg.com" in said
    assert not server.requests
    assert player.window is first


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
    large = player.window.shelf.card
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
    first, server.faults = player.window, [None, status(404)]
    assert "error 404" in update(server.url)
    assert player.window is first
    assert current_pool() is bundled_pool()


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


def test_a_window_with_unsaved_edits_stays(player, update, server, monkeypatch):
    first = player.window
    with monkeypatch.context() as full:
        full.setattr(Library, "save", refuse)
        player.editor.edit("Notes", replace(player.deck, notes="Precious"))
        update(server.url)
    assert player.window is first
    assert "until you start again" in player.words(first.notice)


def test_a_window_whose_library_is_only_in_memory_stays(player, update, server, monkeypatch):
    monkeypatch.setattr(Library, "open", refuse)
    player.restart()
    first = player.window
    update(server.url)
    assert player.window is first


def test_unreadable_downloaded_cards_are_reported_at_the_start(player):
    download_file().parent.mkdir(parents=True)
    download_file().write_text("{")
    player.restart()
    assert "downloaded cards could not be read" in player.words(player.window.notice)

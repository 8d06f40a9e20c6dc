import time
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from crew_builder.decks.deck import Deck
from crew_builder.library.library import Library
from crew_builder.ui.versions.chooser import DeckChooser
from tests.decks_for_tests import card, embracing_power, heist
from tests.player import HISTORY_KEYS


@pytest.fixture
def edited(player, monkeypatch):
    """The starter, then two edits in a sitting two hours later."""
    later = time.time() + 7200
    monkeypatch.setattr(time, "time", lambda: later)
    player.add("trust no one", 2)
    return player


def focused(step):
    def run(dialog):
        dialog.activateWindow()
        QTest.qWait(10)
        assert QApplication.activeWindow() is dialog
        return step(dialog)

    return run


def use(player, keys, step):
    return player.in_dialog(lambda: player.press(keys), focused(step))[0]


def within(opener, step):
    """For a dialog over a dialog, where `in_dialog` would take the outer one for a stray."""

    def answer():
        dialog = QApplication.activeModalWidget()
        try:
            step(dialog)
        finally:
            dialog.close()

    QTimer.singleShot(0, answer)
    opener()


def rows(dialog):
    model = dialog.timeline.model()
    return [model.index(row).data(Qt.ItemDataRole.AccessibleTextRole) for row in range(model.rowCount())]


def shown(dialog):
    return dialog.changes.accessibleDescription()


def test_sittings_open_and_close_and_show_their_change(edited):
    def step(dialog):
        assert [row.split(", ")[-1] for row in rows(dialog)] == ["+2", "+1", "+1", "+43"]
        assert shown(dialog) == "Main deck\n+2 Trust No One"
        edited.press("Down")
        assert shown(dialog) == "Main deck\n+1 Trust No One"
        edited.press("Left")
        assert [row.split(", ")[-2] for row in rows(dialog)] == ["2 edits", "1 edit"]
        edited.click(dialog.timeline.viewport(), QPoint(14, 60))
        assert rows(dialog)[2].startswith("Starter deck")
        edited.click_tab(dialog.against, 1)
        assert shown(dialog) == "Main deck\n-2 Trust No One"
        edited.press("Escape")

    use(edited, HISTORY_KEYS, step)


def test_restoring_can_be_undone_and_keeps_every_version(edited):
    def step(dialog):
        edited.press("End")
        edited.press("Alt+R")
        QTest.qWait(150)

    newest = edited.deck
    use(edited, HISTORY_KEYS, step)
    assert edited.deck == heist()
    assert edited.editor.library.find("The Heist@3").deck == newest
    edited.press("Ctrl+Z")
    assert edited.deck == newest


def test_a_version_opens_as_a_new_deck(edited):
    def step(dialog):
        edited.click_row(dialog.timeline, 2)
        edited.click_button("&Open as", dialog)

    use(edited, HISTORY_KEYS, step)
    assert edited.deck == replace(heist().add(card("Trust No One")), name="The Heist (version 2)")
    assert edited.editor.library.find("The Heist").deck.main[card("Trust No One")] == 2


def test_naming_refuses_a_number_and_keeps_undo(edited):
    def name(dialog):
        edited.type("12")
        edited.press("Return")
        assert "taken for a version's number" in edited.words(dialog)
        edited.press("Ctrl+A")
        edited.type("<b>Cup</b>")
        edited.press("Return")

    def step(dialog):
        edited.press("End")
        within(lambda: edited.press("F2"), focused(name))
        assert rows(dialog)[-1].startswith("<b>Cup</b>, ")
        assert "<b>Cup</b>" in edited.words(dialog)
        assert edited.editor.library.find("The Heist@<b>cup</b>").deck == heist()
        within(lambda: edited.click_button("Re&name", dialog), edited.answering("Remove name"))
        assert "Cup" not in "".join(rows(dialog))
        edited.click_button("Close", dialog)

    use(edited, HISTORY_KEYS, step)
    edited.editor.saver.sync_with_library()
    edited.press("Ctrl+Z")
    assert edited.deck == heist().add(card("Trust No One"))


def test_only_the_versions_in_view_are_read(player, monkeypatch):
    for number in range(150):
        player.editor.edit("Edit notes", replace(player.deck, notes=str(number)))
    read, load = [], Library.load_version
    monkeypatch.setattr(Library, "load_version", lambda *given: read.append(given) or load(*given))

    def step(dialog):
        dialog.grab()
        assert dialog.timeline.model().rowCount() == 152
        player.press("Escape")

    use(player, HISTORY_KEYS, step)
    assert 0 < len(read) < 25


def test_comparing_two_versions_and_copying(edited):
    def step(dialog):
        edited.press("Tab")
        edited.press("End")
        assert shown(dialog) == "Main deck\n+2 Trust No One"
        edited.click_button("&Swap", dialog)
        edited.click_button("&Copy", dialog)
        edited.click_button("Close", dialog)

    use(edited, "Ctrl+K", step)
    expected = "From The Heist to The Heist, version 1: 0 in, 2 out\n\nMain deck\n-2 Trust No One\n"
    assert QApplication.clipboard().text() == expected


def test_typing_part_of_a_name_finds_a_deck(player):
    def step(dialog):
        for typed in ("power", "zzz"):
            player.press("Ctrl+A")
            player.type(typed)
            player.press("Return")
            assert (dialog.before.deck, dialog.before.decks.currentText()) == (
                embracing_power(),
                "Embracing Power",
            )
        assert "+1 V: Corporate Exile" in shown(dialog)
        player.click_button("Close", dialog)

    use(player, "Ctrl+K", step)


def test_the_chooser_tells_twins_apart_and_follows_the_open_deck(player, qtbot):
    twins = player.editor.library.create_all([Deck("Twin"), Deck("Twin", notes="second")], "Import")
    chooser = DeckChooser(player.editor)
    qtbot.addWidget(chooser)
    chooser.show()
    with qtbot.waitSignal(chooser.changed):
        player.editor.edit("Add", player.deck.add(card("Trust No One")))
    assert chooser.deck == player.deck
    chooser.choose(twins[1].id)
    assert (chooser.title, chooser.deck.notes) == (f"Twin ({twins[1].id})", "second")


def test_clicking_a_suggestion_chooses_that_deck(player):
    player.editor.library.create_all([Deck(f"Rival {number}") for number in range(3)], "Import")

    def step(dialog):
        player.press("Ctrl+A")
        player.type("ival")
        player.click_row(QApplication.activePopupWidget(), 2)
        assert dialog.before.deck == Deck("Rival 2")
        player.click_button("Close", dialog)

    use(player, "Ctrl+K", step)

from dataclasses import replace

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from crew_builder.library.library import Library
from tests.decks_for_tests import card, heist
from tests.player import HISTORY_KEYS
from tests.ui.versions.helpers import (
    run_in_dialog,
    run_in_inner_dialog,
    shown_changes,
    timeline_rows,
    with_focus,
)


def test_sittings_open_and_close_and_show_their_change(edited):
    def step(dialog):
        assert [row.split(", ")[-1] for row in timeline_rows(dialog)] == ["+2", "+1", "+1", "+43"]
        assert shown_changes(dialog) == "Main deck\n+2 Trust No One"
        edited.press("Down")
        assert shown_changes(dialog) == "Main deck\n+1 Trust No One"
        edited.press("Left")
        assert [row.split(", ")[-2] for row in timeline_rows(dialog)] == ["2 edits", "1 edit"]
        edited.click(dialog.timeline.viewport(), QPoint(14, 60))
        assert timeline_rows(dialog)[2].startswith("Starter deck")
        edited.click_tab(dialog.comparison_tabs, 1)
        assert shown_changes(dialog) == "Main deck\n-2 Trust No One"
        edited.press("Escape")

    run_in_dialog(edited, HISTORY_KEYS, step)


def test_restoring_can_be_undone_and_keeps_every_version(edited):
    def step(dialog):
        edited.press("End")
        edited.press("Alt+R")
        QTest.qWait(150)

    newest = edited.deck
    run_in_dialog(edited, HISTORY_KEYS, step)
    assert edited.deck == heist()
    assert edited.editor.library.find("The Heist@3").deck == newest
    edited.press("Ctrl+Z")
    assert edited.deck == newest


def test_a_version_opens_as_a_new_deck(edited):
    def step(dialog):
        edited.click_row(dialog.timeline, 2)
        edited.click_button("&Open as", dialog)

    run_in_dialog(edited, HISTORY_KEYS, step)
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
        run_in_inner_dialog(lambda: edited.press("F2"), with_focus(name))
        assert timeline_rows(dialog)[-1].startswith("<b>Cup</b>, ")
        assert "<b>Cup</b>" in edited.words(dialog)
        assert edited.editor.library.find("The Heist@<b>cup</b>").deck == heist()
        run_in_inner_dialog(lambda: edited.click_button("Re&name", dialog), edited.answering("Remove name"))
        assert "Cup" not in "".join(timeline_rows(dialog))
        edited.click_button("Close", dialog)

    run_in_dialog(edited, HISTORY_KEYS, step)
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

    run_in_dialog(player, HISTORY_KEYS, step)
    assert 0 < len(read) < 25

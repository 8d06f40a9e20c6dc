from dataclasses import replace
from math import comb

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from crew_builder.decks.deck import Deck, Goal
from crew_builder.ui import pages
from crew_builder.words import percent


@pytest.fixture
def panel(player):
    player.press("Ctrl+3")
    return player.window.page(pages.odds).panels["Goals"]


def shown_chances(panel):
    QTest.qWait(10)
    return panel.no_mulligan.value.text(), panel.best_mulligan.value.text()


def select(player, box, text):
    player.click(box)
    view = box.view()
    place = view.visualRect(view.model().index(box.findText(text), 0)).center()
    QTest.mouseMove(view.viewport(), place)
    player.click(view.viewport(), place)
    player.focus_window()
    assert box.currentText() == text


def test_suggestions_follow_the_seat_and_are_not_stored(player, panel):
    assert shown_chances(panel) == ("61.8%", "82.1%")
    assert panel.chart.column_text(1) == ["Turn 1", "Best mulligan: 82.1%", "No mulligan: 61.8%"]
    player.click(panel.seats.second)
    assert panel.needs.needs[1] == "1+ t:unit cost<=4"
    assert player.window.settings.going_second and player.deck.goals is None


def test_a_goal_built_from_lists_is_kept(player, panel, qtbot):
    player.click(panel.add)
    player.type("Fast <b>")
    select(player, panel.turn, "In the opening hand")
    need = panel.needs.rows[0]
    select(player, need.number, "1")
    player.click(need.pick)
    player.choose("Card")
    qtbot.waitUntil(lambda: QApplication.activePopupWidget().title() == "Card")
    player.choose("Floor It")
    assert shown_chances(panel) == ("39.4%", "63.3%")
    assert need.matches.text() == "3 cards"
    player.restart()
    assert player.deck.goals[-1] == Goal(('1+ name:"Floor It"',), 0, "Fast <b>")


def test_kinds_of_count(player, panel):
    need = panel.needs.rows[0]
    for kind, text in (("Exactly", "=2"), ("At most", "0-2"), ("From", "2-3")):
        select(player, need.kind, kind)
        assert player.deck.goals[0].needs[0] == f"{text} sell:yes"
    select(player, need.upper, "1")
    assert player.deck.goals[0].needs[0] == "=1 sell:yes"


def test_typing_a_need_is_one_undo_step(player, panel):
    for _ in range(2):
        player.click(panel.needs.rows[0].remove)
    assert shown_chances(panel) == ("–", "–") and "until it has a need" in panel.note.text()
    player.click(panel.needs.add)
    player.type("=0 cost>")
    assert shown_chances(panel) == ("–", "–") and "whole number" in player.words(panel.needs)
    player.type("=6")
    assert shown_chances(panel)[0] == percent(comb(38, 7) / comb(40, 7))
    assert player.deck.goals[0].needs == ("=0 cost>=6",)
    player.press("Ctrl+Z")
    assert player.deck.goals[0].needs == ()


def test_delete_and_reset(player, panel):
    player.click(panel.tiles[3])
    for _ in range(4):
        player.click(panel.delete)
        QTest.qWait(10)
    assert player.deck.goals == () and "no goals" in player.words(panel)
    player.click(panel.reset)
    assert player.deck.goals is None and shown_chances(panel) == ("61.8%", "82.1%")


def test_an_empty_deck_gets_a_helpful_line(player, panel):
    player.click_button("+ New deck")
    player.press("Ctrl+3")
    assert shown_chances(panel) == ("–", "–") and "Add 6 more cards" in panel.note.text()


def test_the_window_works_while_a_hard_goal_is_counted(player, panel, pool, qtbot, monkeypatch):
    monkeypatch.setattr("crew_builder.ui.odds.goals._COUNTING_SECONDS", 0)
    searches = ("sell:yes", "cost<=3", "c:red,blue", "ram>=2", "power>=3")
    hard = Goal(tuple(f"3+ {search}" for search in searches), 7, "Hard")
    fifty = Deck(main=dict.fromkeys([card for card in pool if not card.is_legend][:100:2], 1))
    player.editor.edit("Fifty", replace(fifty, goals=(hard,)))
    qtbot.waitUntil(lambda: "Counting…" in panel.note.text())
    player.click(panel.seats.second)
    assert panel.seats.second.isChecked() and panel.chart.chart is None
    monkeypatch.setattr("crew_builder.ui.odds.goals._COUNTING_SECONDS", 0.05)
    qtbot.waitUntil(lambda: panel.chart.chart is not None, timeout=30_000)
    assert not panel.note.isVisible()

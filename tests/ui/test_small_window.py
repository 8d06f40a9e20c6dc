"""Every page fits the smallest window that we support, in whichever font this machine has."""

import pytest
from PySide6.QtCore import QSize
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QPushButton, QTabBar

from crew_builder.ui import pages
from crew_builder.ui.odds import goal_tiles
from crew_builder.ui.pages import PAGES
from crew_builder.ui.paint import paint_text

SMALL = QSize(1100, 700)


def is_cut_off(widget):
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.heightForWidth(widget.width()) > widget.height()
    return widget.sizeHint().width() > widget.width()


def assert_fits(player):
    QTest.qWait(50)  # nested layouts take a few rounds
    assert player.window.size() == SMALL
    parts = (each for kind in (QLabel, QPushButton, QTabBar) for each in player.window.findChildren(kind))
    cut_off = [each for each in parts if each.isVisible() and is_cut_off(each)]
    assert [each.accessibleName() or each.text() for each in cut_off] == []


@pytest.mark.parametrize("legal", [True, False], ids=["legal", "illegal"])
@pytest.mark.parametrize("page", PAGES, ids=lambda tab: tab.title)
def test_no_words_are_cut_off_and_the_window_does_not_grow(player, page, legal):
    player.window.resize(SMALL)
    if not legal:
        player.click(player.panel.legends.slots[1])
        player.add("goro")
    player.press(f"Ctrl+{PAGES.index(page) + 1}")
    assert_fits(player)
    for tabs in player.window.page(page).findChildren(QTabBar):
        for number in range(tabs.count() if tabs.isVisible() else 0):
            player.click_tab(tabs, number)
            assert_fits(player)


def test_a_goal_tile_never_runs_its_words_together(player, monkeypatch):
    written = {}

    def record(painter, rect, text, *style, **more):
        width = paint_text(painter, rect, text, *style, **more)
        written[text] = rect, width
        return width

    monkeypatch.setattr(goal_tiles, "paint_text", record)
    player.press("Ctrl+3")
    tile = player.window.page(pages.odds).findChild(goal_tiles.GoalTile)
    gaps = []
    for width in range(120, 400, 4):
        written.clear()
        tile.setFixedWidth(width)
        tile.grab()
        if "best mulligan" in written:
            (line, left), (_, right) = written["by turn 1"], written["best mulligan"]
            gaps.append(line.width() - left - right)
    assert min(gaps) >= 4

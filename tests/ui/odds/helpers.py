"""Steps that the tests of the Odds page share."""

import pytest
from PySide6.QtWidgets import QApplication

from crew_builder.ui import pages


def open_odds_tab(player, title):
    player.press("Ctrl+3")
    page = player.window.page(pages.odds)
    player.click_tab(
        page.tabs, [page.tabs.tabText(position) for position in range(page.tabs.count())].index(title)
    )
    return page.panels[title]


def tab_to(player, widget):
    for _ in range(60):
        if QApplication.focusWidget() is widget:
            return
        player.press("Tab")
    pytest.fail("Tab never reaches it")

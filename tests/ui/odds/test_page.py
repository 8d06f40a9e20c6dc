from PySide6.QtWidgets import QApplication

from crew_builder.ui import pages
from tests.ui.odds.helpers import open_odds_tab


def test_the_seats_sit_together(player):
    seats = open_odds_tab(player, "Goals").seats
    assert seats.second.x() - seats.first.geometry().right() < 10


def test_tab_goes_from_the_tabs_to_a_control_that_shows_its_focus(player):
    panel = open_odds_tab(player, "Economy")
    player.window.page(pages.odds).tabs.setFocus()
    player.press("Tab")
    assert QApplication.focusWidget() is panel.seats.first

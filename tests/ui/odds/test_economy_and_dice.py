import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from crew_builder.ui import pages
from tests.decks_for_tests import card


def show(player, title):
    player.press("Ctrl+3")
    page = player.window.page(pages.odds)
    player.click_tab(page.tabs, [page.tabs.tabText(at) for at in range(page.tabs.count())].index(title))
    return page.panels[title]


def tab_to(player, widget):
    for _ in range(60):
        if QApplication.focusWidget() is widget:
            return
        player.press("Tab")
    pytest.fail("Tab never reaches it")


def test_the_seat_and_the_plays_move_the_lines(player):
    panel = show(player, "Economy")
    assert panel.means.column_text(3)[1] == "Ceiling: 6.91"
    player.click(panel.seats.second)
    assert player.window.settings.going_second
    assert panel.means.column_text(0)[1] == "Ceiling: 4.00"
    for turn in (1, 3):
        player.click(panel.plays[turn])
    assert panel.means.column_text(3)[2] == "Playing one on turn 5: 6.91"
    player.click(panel.plays[5])
    assert [series.name for series in panel.means.chart.series] == ["Ceiling"]


def test_the_spread_is_read_with_the_mouse_and_the_keys(player):
    panel = show(player, "Economy")
    QTest.mouseMove(panel.spread, panel.spread.cell(8, 0).center().toPoint())
    player.settle()
    assert panel.spread.accessibleDescription() == "Turn 1: 99.8% for exactly 2 €$, 99.8% for 2 or more"
    tab_to(player, panel.spread)
    for key in ["Down"] * 12 + ["Left"]:
        player.press(key)
    assert panel.spread.accessibleDescription() == "Turn 1: 0.2% for exactly 1 €$, 100% for 1 or more"
    best = panel.spread.heat.chances[0][-1]
    player.click(panel.of_playing)
    assert panel.spread.heat.chances[0][-1] == pytest.approx(panel.sales.chart.series[1].values[-1])
    assert panel.spread.heat.chances[0][-1] < best


def test_the_sell_tag_chart_follows_the_chosen_turn(player):
    panel = show(player, "Economy")
    tab_to(player, panel.through)
    player.press("Home")
    assert panel.by_tags.column_text(panel.by_tags.chart.marked)[:2] == ["Sell Tags 22", "Ceiling: 99.8%"]


def test_cards_sort_by_click_and_by_key(player):
    panel = show(player, "Economy")
    header = panel.table.horizontalHeader()
    for _ in range(2):
        player.click(header.viewport(), QPoint(header.sectionViewportPosition(4) + 30, 10))
    assert panel.curve.rows[0].card is card("Delamain Cab")  # the only three copies that have until turn 2
    player.click_row(panel.table, 3)
    player.press("Space")
    assert panel.curve.rows[0].card is card("Afterparty at Lizzie's")
    player.press("Space")
    assert panel.curve.rows[0].card is card("Zetatech Faceplate")


def test_a_row_shows_its_card(player):
    panel, pointed = show(player, "Economy"), []
    player.editor.messages.card_hovered.connect(pointed.append)
    player.click_row(panel.table, 0)
    player.press("Down")
    assert pointed[-1] is card("Floor It")


def test_the_figures_follow_the_deck(player):
    player.search("floor it")
    player.click_row(player.pool.grid, 0)
    player.press("Del")
    panel = show(player, "Economy")
    assert "its 37 cards" in player.words(panel)
    player.press("Ctrl+Z")
    QTest.qWait(20)
    assert "unfinished" not in player.words(panel)
    assert "Now 22 of 40" in player.words(panel)


def test_an_empty_deck_gets_a_line_and_no_figures(player):
    player.press("Ctrl+N")
    panel = show(player, "Economy")
    assert "Add 13 more cards" in player.words(panel)
    assert not panel.figures.isVisible()


def test_choosing_dice_keeps_the_order_legal(player):
    panel = show(player, "Gig dice")
    player.click(panel.presets["Largest first"])
    assert panel.asks.column_text(0)[1:3] == ["A Gig of 8+: 41.7%", "A min Gig: 8.3%"]
    tab_to(player, panel.boxes[0])
    player.press("Up")
    assert [box.currentText() for box in panel.boxes] == ["d10", "d12", "d8", "d6", "d4"]
    assert panel.cred.column_text(0) == ["Turn 1 · d10", "Mean: 5.5"]
    assert panel.reach.heat.reading(7, 0) == "Turn 1: 60.0% for a Street Cred of 5 or more"
    assert not any(chip.isChecked() for chip in panel.presets.values())


def test_sell_tags_are_tuned_by_keyboard_without_leaving_the_page(player):
    swaps = show(player, "Economy").swaps
    before = player.deck
    assert "Sell Tags: 22 → 21" in swaps.outcome.text()
    tab_to(player, swaps.out)
    player.press("End")
    assert "Sell Tags: 22 → 23" in swaps.outcome.text()
    tab_to(player, swaps.swap)
    player.press("Space")
    assert sum(copies for each, copies in player.deck.main.items() if each.sell_tag) == 23
    assert sum(player.deck.main.values()) == 40
    assert player.editor.verdict.legal
    player.press("Ctrl+Z")
    assert player.deck == before


def test_a_sideboard_card_is_offered_first_and_trades_places(player):
    player.add("jacked-in voodoo", keys="Ctrl+Return")
    (benched,) = player.deck.sideboard
    swaps = show(player, "Economy").swaps
    out = swaps.out.card
    player.click(swaps.swap)
    assert (player.deck.sideboard, player.deck.main[benched]) == ({out: 1}, 1)


def test_the_seats_sit_together(player):
    seats = show(player, "Goals").seats
    assert seats.second.x() - seats.first.geometry().right() < 10


def test_tab_goes_from_the_tabs_to_a_control_that_shows_its_focus(player):
    panel = show(player, "Economy")
    player.window.page(pages.odds).tabs.setFocus()
    player.press("Tab")
    assert QApplication.focusWidget() is panel.seats.first

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from tests.decks_for_tests import card
from tests.ui.odds.helpers import open_odds_tab, tab_to


def test_the_seat_and_the_plays_move_the_lines(player):
    panel = open_odds_tab(player, "Economy")
    assert panel.mean_chart.column_text(3)[1] == "Ceiling: 6.91"
    player.click(panel.seats.second)
    assert player.window.settings.going_second
    assert panel.mean_chart.column_text(0)[1] == "Ceiling: 4.00"
    for turn in (1, 3):
        player.click(panel.play_chips[turn])
    assert panel.mean_chart.column_text(3)[2] == "Playing one on turn 5: 6.91"
    player.click(panel.play_chips[5])
    assert [series.name for series in panel.mean_chart.chart.series] == ["Ceiling"]


def test_the_distribution_is_read_with_the_mouse_and_the_keys(player):
    panel = open_odds_tab(player, "Economy")
    QTest.mouseMove(panel.distribution, panel.distribution.cell_rect(8, 0).center().toPoint())
    player.settle()
    assert panel.distribution.accessibleDescription() == "Turn 1: 99.8% for exactly 2 €$, 99.8% for 2 or more"
    tab_to(player, panel.distribution)
    for key in ["Down"] * 12 + ["Left"]:
        player.press(key)
    assert panel.distribution.accessibleDescription() == "Turn 1: 0.2% for exactly 1 €$, 100% for 1 or more"
    best = panel.distribution.contents.chances[0][-1]
    player.click(panel.playing_chip)
    assert panel.distribution.contents.chances[0][-1] == pytest.approx(
        panel.sales_chart.chart.series[1].values[-1]
    )
    assert panel.distribution.contents.chances[0][-1] < best


def test_the_sell_tag_chart_follows_the_chosen_turn(player):
    panel = open_odds_tab(player, "Economy")
    tab_to(player, panel.last_turn)
    player.press("Home")
    assert panel.sell_tag_chart.column_text(panel.sell_tag_chart.chart.marked)[:2] == [
        "Sell Tags 22",
        "Ceiling: 99.8%",
    ]


def test_cards_sort_by_click_and_by_key(player):
    panel = open_odds_tab(player, "Economy")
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
    panel, hovered = open_odds_tab(player, "Economy"), []
    player.editor.messages.card_hovered.connect(hovered.append)
    player.click_row(panel.table, 0)
    player.press("Down")
    assert hovered[-1] is card("Floor It")


def test_the_figures_follow_the_deck(player):
    player.search("floor it")
    player.click_row(player.pool.grid, 0)
    player.press("Del")
    panel = open_odds_tab(player, "Economy")
    assert "its 37 cards" in player.words(panel)
    player.press("Ctrl+Z")
    QTest.qWait(20)
    assert "unfinished" not in player.words(panel)
    assert "Now 22 of 40" in player.words(panel)


def test_an_empty_deck_gets_a_line_and_no_figures(player):
    player.press("Ctrl+N")
    panel = open_odds_tab(player, "Economy")
    assert "Add 13 more cards" in player.words(panel)
    assert not panel.figures.isVisible()

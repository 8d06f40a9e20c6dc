import multiprocessing
import re
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from crew_builder.pilots.roster import PILOTS
from crew_builder.trials import metrics
from crew_builder.trials.workers import stop_workers
from crew_builder.ui import pages
from crew_builder.ui.batch.page import rough_duration
from crew_builder.ui.charts import Chart, ChartView, Series
from tests.decks_for_tests import card, deck, heist


@pytest.fixture
def page(player):
    stop_workers()
    player.press("Ctrl+5")
    page = player.window.page(pages.batch)
    for box in (page.form.pilot, page.form.rival_pilot):
        box.setCurrentText("Greedy")
    fill(player, page.form.games, "8")
    fill(player, page.form.seed, "7")
    return page


@pytest.fixture
def run(player, page, qtbot):
    def run():
        player.click(page.run_button)
        qtbot.waitUntil(lambda: page.run_button.text() == "Run", timeout=60_000)
        return page.report

    return run


def fill(player, box, text):
    player.click(box)
    player.press("Ctrl+A")
    player.press("Backspace")
    player.type(text)


def choose_deck(player, optional, name):
    player.click(optional.chip)
    fill(player, optional.chooser.decks.lineEdit(), name)
    optional.chooser.decks.completer().popup().hide()
    player.focus_window()
    player.click(player.window.page(pages.batch).form.games)


def test_it_says_what_it_will_do_and_then_what_it_did(player, page, run):
    assert "The greedy pilot will play 8 games of “The Heist” against a passive" in player.words(page)
    first = run()
    assert "seed 7. The greedy pilot played" in player.words(page)
    tiles = page.results.charts.tiles
    # Going first, two Legends start spent; a sale adds at most one.
    going_first, going_second = tiles[metrics.AVAILABLE].view.chart.series
    assert 1 <= going_first.values[0] <= 2 and 3 <= going_second.values[0] <= 4
    assert all(tile.view.chart.series[0].intervals for tile in tiles.values())
    assert tiles[metrics.OVERTIME].headline.text().endswith("%") and tiles[metrics.GAME_TURNS].headline.text()
    assert not page.results.tabs.isTabVisible(2)
    assert run() is not first and page.report.sections == first.sections


def test_a_deck_compared_with_itself_is_within_noise(player, page, run):
    choose_deck(player, page.form.rival, "Embracing")
    player.click(page.form.other.chip)
    fill(player, page.form.games, "30")
    run()
    assert page.results.title.text() == "“The Heist” against “Embracing Power”"
    win = page.results.differences.tiles[metrics.WIN]
    assert win.isVisible() and win.headline.text() == "Within noise"
    assert win.assumes.text().startswith("+0.0 points")
    assert set(page.results.differences.tiles[metrics.GIGS].view.chart.series[0].values) <= {0, None}
    player.window.resize(1100, 700)
    player.settle()
    assert player.window.width() == 1100


def test_an_older_version_that_cannot_sell_differs_plainly(player, page, run):
    units = {each: copies for each, copies in heist().main.items() if not each.sell_tag}
    player.editor.edit("Units only", replace(player.deck, main=units))
    player.click(page.form.other.chip)
    player.click(page.form.games)
    page.form.other.chooser.versions.setFocus()
    player.press("End")
    fill(player, page.form.games, "60")
    assert len(run().plan.other.main) == 40
    sales = page.results.differences.tiles[metrics.MISSED_SALE]
    assert "Going first: beyond noise on turns 1–" in sales.assumes.text()
    assert sales.view.chart.series[0].values[0] < -0.5
    assert "not legal" in page.results.notices.text()


def test_one_game_by_keys_with_a_new_seed(player, page, qtbot):
    fill(player, page.form.games, "1")
    fill(player, page.form.seed, "")
    player.press("Return")
    qtbot.waitUntil(lambda: page.report is not None, timeout=60_000)
    assert f"seed {int(page.form.seed.text())}." in page.results.method.text()
    assert not page.grab().isNull()
    reached = []
    for _ in range(5):
        player.press("Tab")
        reached.append(QApplication.focusWidget())
    assert reached == [
        page.form.pilot,
        page.form.rival.chip,
        page.form.other.chip,
        page.run_button,
        page.results.tabs,
    ]


@pytest.mark.parametrize("how", ["click", "escape", "quit"])
def test_stopping_leaves_no_process(player, page, how):
    fill(player, page.form.games, "100000")
    player.press("F5")
    assert multiprocessing.active_children() and page.progress.isVisible()
    if how == "click":
        player.click_button("Stop", page)
    elif how == "escape":
        player.press("Escape")
    else:
        player.window.close()
    assert not multiprocessing.active_children()
    assert page.report is None and page.run_button.text() == "Run"


def test_results_stream_in_and_stop_keeps_them(player, page, qtbot):
    fill(player, page.form.games, "1000000")
    player.press("F5")
    qtbot.waitUntil(lambda: page.report is not None, timeout=60_000)
    assert re.match(r"About \d+ \w+ left", page.status.text())
    player.click_tab(page.results.tabs, 1)
    cards, early = page.results.cards, page.report.overall.games
    cards.section_chooser.setFocus()
    player.press("Down")
    player.click_row(cards.table, 3)
    picked = cards.table.currentIndex().siblingAtColumn(0).data()
    qtbot.waitUntil(lambda: page.report.overall.games > early, timeout=60_000)
    assert (cards.section_chooser.currentText(), cards.table.currentIndex().data()) == ("Going first", picked)
    player.click_button("Stop", page)
    played = page.report.overall.games
    assert f"Stopped after {played:,} of 1,000,000 games" in player.words(page)
    assert page.results.method.text().startswith(f"{played:,} games")
    fill(player, page.form.games, "2")
    player.press("F5")
    qtbot.waitUntil(lambda: page.report.overall.games == 2, timeout=60_000)
    assert "Stopped" not in player.words(page)


@pytest.mark.parametrize(
    ("seconds", "words"), [(0.2, "1 second"), (80, "80 seconds"), (170, "3 minutes"), (7000, "2 hours")]
)
def test_the_time_left_is_rounded(seconds, words):
    assert rough_duration(seconds) == words


def test_the_number_of_games_follows_the_pilots_until_one_is_typed(player):
    player.press("Ctrl+5")
    form = player.window.page(pages.batch).form
    assert (form.pilot.currentText(), form.rival_pilot.currentText()) == ("Planner", "Planner")
    assert form.plan().games == PILOTS["planner"].default_games
    form.pilot.setFocus()
    player.press("End")
    assert form.plan().games == PILOTS["random"].default_games
    player.click(form.rival.chip)
    form.rival_pilot.setFocus()
    player.press("Down")
    assert (form.plan().rival_pilot, form.plan().games) == ("expert", PILOTS["expert"].default_games)
    fill(player, form.games, "12")
    player.click(form.rival.chip)
    assert form.plan().games == 12


def test_a_lost_worker_is_reported(player, page, qtbot):
    fill(player, page.form.games, "100000")
    player.click(page.run_button)
    multiprocessing.active_children()[0].kill()
    qtbot.waitUntil(lambda: "ended early" in player.words(page))
    assert not multiprocessing.active_children() and page.run_button.text() == "Run"


def test_other_cards_mark_the_figures_but_another_name_does_not(player, page, run, qtbot):
    run()
    player.editor.edit("Rename", replace(player.deck, name="<b>Bold</b>"))
    page.refresh()
    assert page.warning.isHidden()
    player.editor.edit("Add", replace(player.deck, main={**player.deck.main, card("Floor It"): 1}))
    qtbot.waitUntil(lambda: "Out of date" in player.words(page))
    run()
    assert "Out of date" not in player.words(page)
    assert page.results.title.text().startswith("“<b>Bold</b>”")


def test_what_cannot_be_played_says_why(player, page, qtbot):
    fill(player, page.form.games, "0")
    assert "from 1 to 1,000,000 games" in player.words(page) and not page.run_button.isEnabled()
    fill(player, page.form.games, "5")
    player.editor.create(deck(main={"Floor It": 2}, name="Stub"), "New")
    qtbot.waitUntil(lambda: "“Stub” has 2 cards" in player.words(page))
    player.press("F5")
    assert not page.run_button.isEnabled() and not multiprocessing.active_children()


def test_cards_sort_by_mouse_and_keys(player, page, run):
    run()
    player.click_tab(page.results.tabs, 1)
    table, hovered = page.results.cards.table, []
    player.editor.messages.card_hovered.connect(hovered.append)

    def shown(at):
        return [table.cells.index(row, at).data() for row in range(table.cells.rowCount())]

    assert set(shown(0)) == {each.full_name for each in (*heist().legends, *heist().main)}
    header = table.horizontalHeader()
    for descending in (False, True):
        player.click(header.viewport(), QPoint(header.sectionViewportPosition(4) + 30, 10))
        turns = [float(text.split()[0]) for text in shown(4) if text]
        assert turns and turns == sorted(turns, reverse=descending)
        assert all(shown(4)[: len(turns)]) and shown(4)[-1] is None
    player.click_row(table, 2)
    assert hovered[-1].full_name == shown(0)[2]
    player.press("Space")
    assert shown(0) == sorted(shown(0), key=str.casefold)


def test_a_chart_is_drawn_again_only_when_it_looks_different(themed_app, qtbot, monkeypatch):
    view, drawings = ChartView(), []
    qtbot.addWidget(view)
    paint = view.paint
    monkeypatch.setattr(view, "paint", lambda *arguments: drawings.append(paint(*arguments)))
    pictures = [view.grab().toImage()]
    for change in (
        lambda: view.show_chart(Chart("Turn", "Mean", list("12"), [Series("Low", [0, 1])])),
        lambda: view.show_chart(Chart("Turn", "Mean", list("12"), [Series("Low", [1, 0])])),
        lambda: QTest.keyClick(view, Qt.Key_Right),
        lambda: view.resize(333, 333),
    ):
        change()
        pictures.append(view.grab().toImage())
        assert pictures[-2] != pictures[-1] == view.grab().toImage()
    assert len(drawings) == len(pictures)


def test_the_hover_box_keeps_off_the_line(themed_app, qtbot):
    view = ChartView()
    qtbot.addWidget(view)
    view.show_chart(Chart("Turn", "Mean", list("12345"), [Series("Low", [0, 0, 0, 0, 10])]))
    view.grab()
    assert view._place_text_box(0, 100, 46).bottom() < view._y(0) - 40

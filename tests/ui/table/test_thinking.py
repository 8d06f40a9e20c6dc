"""The table while a pilot thinks in another process."""

from multiprocessing import active_children

import pytest

from crew_builder.game.choices import ATTACK, Ask
from crew_builder.game.result import Ending
from crew_builder.pilots.greedy.pilot import greedy_pilot
from crew_builder.pilots.roster import PILOTS
from crew_builder.pilots.simple import passive_pilot
from crew_builder.trials.workers import stop_workers
from crew_builder.ui import pages
from tests.trials.tasks import endless_pilot
from tests.ui.table.test_page import choose_pilot, click_spot, let_pilot_play, set_seed, wait_for_pilots

THINKING = "The rival is thinking…"


@pytest.fixture
def page(player):
    player.press("Ctrl+4")
    page = player.window.page(pages.table)
    set_seed(player, page, 3)
    return page


@pytest.fixture
def worker(player, page, qtbot, monkeypatch):
    """The process in which the rival thinks for ever about its mulligan."""
    stop_workers()
    monkeypatch.setitem(PILOTS, "expert", PILOTS["expert"]._replace(make=endless_pilot))
    choose_pilot(player, page, "Expert")
    player.click_button("Keep", page.prompt)
    qtbot.waitUntil(lambda: bool(active_children()))
    assert page.prompt.question.text() == THINKING
    return active_children()[0]


def test_the_rival_is_the_planner_until_another_is_chosen(player, page):
    box = page.controls.pilots
    assert [box.itemText(at) for at in range(box.count())] == [
        "Passive",
        "Greedy",
        "Planner",
        "Expert",
    ]
    assert page.practice.rival is PILOTS["planner"]
    choose_pilot(player, page, "Expert")
    assert page.practice.rival is PILOTS["expert"]
    player.press("Ctrl+Z")
    assert (box.currentText(), page.practice.rival) == ("Planner", PILOTS["planner"])


def test_the_rivals_whole_reply_is_highlighted_and_undone_with_the_move(player, page):
    let_pilot_play(player, page)
    before = page.game_log.toPlainText()
    let_pilot_play(player, page)
    after = page.game_log.toPlainText()
    assert page.practice.game.turn >= 2 and page.practice.view.decision
    (highlight,) = page.game_log.extraSelections()
    assert highlight.cursor.selection().toPlainText() == after.removeprefix(before)
    player.press("Ctrl+Z")
    assert page.game_log.toPlainText() == before
    player.press("Ctrl+Shift+Z")
    assert page.game_log.toPlainText() == after and not page.practice.question


def test_an_attack_shows_nothing_until_the_rival_has_had_its_chance(player, page, monkeypatch):
    monkeypatch.setitem(PILOTS, "expert", PILOTS["expert"]._replace(make=passive_pilot))
    choose_pilot(player, page, "Expert")
    practice = page.practice
    while not (attacks := [choice for choice in practice.view.decision.choices if choice.verb is ATTACK]):
        practice.choose(greedy_pilot(practice.view, 0)(practice.view.decision))
        page.go_to(practice.bookmark)
        wait_for_pilots(page)
    before = page.game_log.toPlainText()
    click_spot(player, page, next(spot for spot in page.playmat.spots if attacks[0] in spot.choices))
    player.click_button(attacks[0].label, page.prompt)
    assert page.prompt.question.text() == "The rival may react to your attack…"
    assert page.game_log.toPlainText() == before
    player.press("Ctrl+Z")
    assert not practice.question
    player.press("Ctrl+Shift+Z")
    wait_for_pilots(page)
    assert "attacked" in page.game_log.toPlainText().removeprefix(before)


def test_the_rivals_moves_leave_the_focus_alone(player, page):
    player.click_button("Keep", page.prompt)
    player.click(page.controls.seed)
    wait_for_pilots(page)
    assert page.controls.seed.hasFocus()


def test_the_player_cannot_move_for_a_rival_that_is_thinking(player, page, worker):
    history = list(page.practice.game.history)
    for key in ("1", "E", "P", "Space", "Return"):
        player.press(key)
    assert page.practice.game.history == history
    assert page.prompt.question.text() == THINKING and worker.is_alive()


@pytest.mark.parametrize("key", ["Ctrl+Z", "N", "R"])
def test_undo_or_a_new_game_ends_the_thinking(player, page, worker, key):
    player.press(key)
    assert not active_children()
    assert page.practice.view.decision.ask is Ask.MULLIGAN and page.pilot_button.isEnabled()
    player.press("Ctrl+Shift+Z" if key == "Ctrl+Z" else "Ctrl+Z")
    assert page.prompt.question.text() == THINKING


def test_conceding_ends_the_thinking(player, page, worker):
    player.click(page.concede_button)
    assert page.practice.game.result.ending is Ending.CONCEDED and not active_children()


def test_closing_ends_the_thinking(player, worker):
    player.window.close()
    assert not active_children()


def test_a_lost_worker_is_reported_and_the_game_can_go_on(player, page, qtbot):
    stop_workers()
    player.click_button("Keep", page.prompt)
    qtbot.waitUntil(lambda: bool(active_children()))
    active_children()[0].kill()
    qtbot.waitUntil(lambda: "ended early" in page.prompt.hint.text())
    player.click_button("Try again", page.prompt)
    wait_for_pilots(page)
    assert page.practice.view.decision.ask is Ask.DIE

from collections import Counter

from crew_builder.errors import CrewError
from crew_builder.library.library import Library
from crew_builder.trials.mulligans.record import TrainerRound
from tests.ui.hands.helpers import open_hands, record_rows

# What the simple judge gives a kept hand over a fresh six, in points, by its number of cards to sell.
GAINS = (-20, -6, 1, 6, 6, -1, -10)


def gain(page):
    return GAINS[sum(1 for card in page.opening_hand if card.sell_tag)]


def open_trainer(player):
    page = open_hands(player)
    player.press("T")
    return page


def stored_rounds(player):
    return [len(each.record.answers) for each in player.editor.library.documents(TrainerRound).load_all()[0]]


def test_thirty_hands_by_keyboard_are_graded_and_survive_a_restart(player):
    page = open_trainer(player)
    marks, given_up = Counter(), 0
    for number in range(30):
        assert page.advice.bars.accessibleName() == "If kept: ?. With a fresh six: ?"
        assert not page.goal.isVisible() and not page.panel.games.isVisible()
        keep = number % 2 == 1
        player.press("K" if keep else "M")
        player.press("M" if keep else "K")  # too late to change the call
        mark = "Close call" if abs(gain(page)) == 1 else "Right" if keep == (gain(page) > 0) else "Wrong"
        assert page.advice.verdict.text() == mark
        marks[mark] += 1
        given_up += abs(gain(page)) if mark == "Wrong" else 0
        player.press("N")
    cells = [*(str(marks[mark]) for mark in ("Right", "Wrong", "Close call")), f"{given_up / 30:.1f}"]
    expected = dict.fromkeys(("Last 50 hands", "Overall", "The Heist"), cells)
    assert record_rows(page) == expected
    player.restart()
    page = open_trainer(player)
    assert record_rows(page) == expected and stored_rounds(player) == [1] * 30
    assert page.panel.progress.chart.chart.columns == ["1–10", "11–20", "21–30"]


def test_each_deck_has_its_line_and_an_answer_is_not_carried_over(player, qtbot):
    page = open_trainer(player)
    player.press("K")
    player.click_row(player.window.library_panel.list, 1)
    qtbot.waitUntil(lambda: page.advice.verdict.text() == "Your call")
    player.click(page.mulligan)
    assert list(record_rows(page))[2:] == ["Embracing Power", "The Heist"]


def test_an_answer_is_on_disk_as_soon_as_it_is_given(player, pool):
    open_trainer(player)
    player.press("M")
    with Library.open(pool) as after_a_crash:
        (stored,), _ = after_a_crash.documents(TrainerRound).load_all()
    assert [answer.choice for answer in stored.record.answers] == ["mulligan"]


def test_a_failed_save_is_tried_again(player, qtbot, monkeypatch):
    def refuse(*_):
        raise CrewError("The disk is full.")

    monkeypatch.setattr("crew_builder.ui.hands.record_keeper.RETRY_MS", 10)
    open_trainer(player)
    with monkeypatch.context() as patch:
        patch.setattr("crew_builder.library.backend.FolderStorage.write", refuse)
        player.press("K")
        qtbot.waitUntil(lambda: "not saved yet" in player.words(player.window))
    qtbot.waitUntil(lambda: stored_rounds(player) == [1])


def test_hard_calls_are_never_close_and_the_deal_tab_shows_the_same_hand(player):
    page = open_trainer(player)
    player.press("C")
    for _ in range(10):
        player.press("N")
        assert abs(gain(page)) == 6
    hand = page.opening_hand
    player.press("T")
    assert page.opening_hand == hand and page.panel.games.button.isEnabled()

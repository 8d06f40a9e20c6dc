import pytest

from tests.decks_for_tests import card, deck
from tests.ui.hands.helpers import GOAL, SMALL_DECK, open_hands


def test_twenty_trainer_hands_by_keyboard(player):
    page = open_hands(player, GOAL, keep_rule=("1+ t:gear",))
    player.press("T")
    right = 0
    for hands in range(1, 21):
        assert page.advice.bars.accessibleName() == "If kept: ?. If mulliganed: ?"
        assert page.advice.chart.chart is None
        assert not page.rule.verdict.isVisible()
        has_gear = card("Mantis Blades") in page.opening_hand
        keep = hands % 2 == 1
        player.press("K" if keep else "M")
        player.press("M" if keep else "K")  # too late to change the call
        if has_gear == keep:
            right += 1
        wrong = f"That call cost {30 if has_gear else 45}.0 points."
        assert ("Right" if has_gear == keep else wrong) in player.words(page.advice)
        assert page.title.text() == f"{right} of {hands} right for this goal"
        player.press("N")


def test_close_calls_are_close_or_said_to_be_missing(player):
    page = open_hands(player)
    player.press("T")
    player.click(page.advice.train_button)
    player.press("C")
    for _ in range(5):
        player.press("K")
        kept, fresh = (series.values[1] for series in page.advice.chart.chart.series)
        assert fresh == pytest.approx(0.617815, abs=1e-6)
        assert kept > 0
        assert abs(kept - fresh) >= 0.005
        player.press("N")
    for _ in range(3):
        player.press("G")
    assert "This goal has no close calls" in player.words(page)
    assert page.opening_hand is None
    player.press("C")
    assert len(page.opening_hand) == 6


def test_the_trainer_marks_nothing_until_a_goal_is_chosen(player):
    page = open_hands(player)
    player.press("T")
    player.press("K")
    player.press("M")
    assert page.score.hands == 0 and page.advice.verdict.text() == "Choose a goal first"
    player.click(page.advice.train_button)
    player.press("K")
    assert page.score.hands == 1 and page.advice.verdict.text().endswith("for this goal")
    player.press("G")
    assert page.advice.verdict.text() == "Choose a goal first"
    player.editor.create(deck(main=SMALL_DECK), "New deck")
    page = open_hands(player)
    for _ in range(4):
        player.press("G")
        assert page.advice.train_button.isVisible()

from collections import Counter
from dataclasses import replace

import pytest

from crew_builder.decks.deck import Goal
from crew_builder.ui import pages
from tests.decks_for_tests import card, deck

# One draw finds the only Gear 1 time in 4; seven fresh cards of ten hold it 7 times in 10.
GOAL = Goal(("1+ t:gear",), 1, "Find the Gear")
SMALL = {"Mantis Blades": 1, "Psycho Squad": 3, "Delamain Cab": 3, "Floor It": 3}
NO_GEAR = ["psy"] * 3 + ["cab"] * 3


def open_hands(player, *goals, **more):
    if goals:
        player.editor.create(deck(main=SMALL, goals=goals, **more), "New deck")
    player.press("Ctrl+2")
    return player.window.page(pages.hands)


def enter(player, names):
    for name in names:
        player.type(name)
        player.press("Return")


def test_a_typed_hand_gets_advice_and_can_be_corrected(player):
    page = open_hands(player, GOAL)
    player.press("E")
    enter(player, NO_GEAR[:5])
    assert page.opening is None
    enter(player, NO_GEAR[5:])
    assert Counter(page.opening) == {card("Psycho Squad"): 3, card("Delamain Cab"): 3}
    assert page.advice.bars.accessibleName() == "If kept: 25.0%. If mulliganed: 70.0%"
    assert "This goal is likelier after a mulligan\nBy 45.0 points." in player.words(page.advice)
    player.press("Backspace")
    enter(player, ["BLADES mant"])
    assert "This goal is likelier if you keep\nBy 30.0 points." in player.words(page.advice)
    for key in "KDDD":
        player.press(key)
    assert Counter(tile.card for tile in page.tiles.tiles) == player.deck.main


def test_picking_stays_within_the_copies_in_the_deck(player):
    page = open_hands(player, GOAL)
    player.click_tab(page.tabs, 2)
    for _ in range(2):
        player.click_row(page.picker.grid, 2)
    assert [tile.card for tile in page.tiles.tiles] == [card("Mantis Blades")]
    assert "Every copy of Mantis Blades" in player.words(page)
    enter(player, ["zzz"])
    assert "No card in the main deck has that name." in player.words(page)
    player.click_row(page.grid, 0)
    assert not page.tiles.tiles


def test_an_entered_card_goes_when_the_deck_loses_it(player):
    page = open_hands(player, GOAL)
    player.press("E")
    enter(player, NO_GEAR)
    player.press("Ctrl+1")
    player.editor.edit("Remove", player.deck.remove(card("Psycho Squad")))
    player.press("Ctrl+2")
    assert page.opening is None
    assert len(page.tiles.tiles) == 5


def test_there_is_no_advice_after_the_mulligan(player):
    page = open_hands(player, GOAL, keep_rule=("1+ t:gear",))
    player.press("M")
    assert page.advice.verdict.text() == "This hand stays"
    assert "mulliganed" not in page.advice.bars.accessibleName()
    assert not page.rule.says.isVisible()


def test_twenty_trainer_hands_by_keyboard(player):
    page = open_hands(player, GOAL, keep_rule=("1+ t:gear",))
    player.press("T")
    right = 0
    for hands in range(1, 21):
        assert page.advice.bars.accessibleName() == "If kept: ?. If mulliganed: ?"
        assert page.advice.chart.chart is None
        assert not page.rule.says.isVisible()
        good = card("Mantis Blades") in page.opening
        keep = hands % 2
        player.press("K" if keep else "M")
        player.press("M" if keep else "K")  # too late to change the call
        right += good == keep
        wrong = f"That call cost {30 if good else 45}.0 points."
        assert ("Right" if good == keep else wrong) in player.words(page.advice)
        assert page.title.text() == f"{right} of {hands} right for this goal"
        player.press("N")


def test_close_calls_are_close_or_said_to_be_missing(player):
    page = open_hands(player)
    player.press("T")
    player.click(page.advice.choose)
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
    assert page.opening is None
    player.press("C")
    assert len(page.opening) == 6


def test_a_keep_rule_is_compared_and_judges_the_hand(player):
    page = open_hands(player, GOAL, keep_rule=("1+ t:gear",))
    player.press("E")
    enter(player, NO_GEAR)
    # It keeps the 6 hands in 10 that have the Gear: 0.6 + 0.4 * 0.7.
    assert page.rule.bars.accessibleName() == "No mulligan: 70.0%. Your rule: 88.0%. Best mulligan: 88.0%"
    words = player.words(page.rule)
    assert "keeps 60.0% of hands" in words
    assert "18.0 points above no mulligan and as good as the best mulligan" in words
    assert "Your rule mulligans this hand" in words


def test_a_typed_rule_is_stored_with_the_deck_and_undone_in_one_step(player, qtbot):
    page = open_hands(player, GOAL)
    player.click_button("+ Add a need", page)
    player.type("t:unit name:cab")
    assert player.deck.keep_rule == ("1+ t:unit name:cab",)
    player.press("Ctrl+Z")
    assert player.deck.keep_rule == ()
    player.press("Ctrl+Shift+Z")
    qtbot.waitUntil(lambda: any(each.isVisible() for each in page.rule.needs.rows))
    player.click(page.rule.needs.rows[0].search)
    player.press("Esc")
    player.press("M")
    assert page.title.text() == "After the mulligan"
    player.restart()
    # Of the 210 hands, 7 have none of the three copies.
    assert "keeps 96.7% of hands" in player.words(open_hands(player).rule)


@pytest.mark.parametrize(
    ("change", "line"),
    [
        ({"goals": ()}, "This deck has no goal"),
        ({"goals": (Goal(("gear",)),)}, "must start with a count"),
        ({"goals": (Goal(("1+ t:gear",), 99),)}, "turn is from 0"),
        ({"goals": (Goal(("1+ cost>=9",)),)}, "No card in the main deck matches"),
        ({"keep_rule": ("gear",)}, "must start with a count"),
        ({}, "The main deck is unfinished"),
    ],
)
def test_trouble_gets_a_helpful_line_and_the_hand_is_still_dealt(player, change, line):
    player.editor.create(replace(deck(main=SMALL, goals=(GOAL,)), **change), "New deck")
    page = open_hands(player)
    assert line in player.words(page)
    assert len(page.opening) == 6


def test_a_goal_counted_a_slice_at_a_time_still_gets_its_answer(player, qtbot, monkeypatch):
    monkeypatch.setattr("crew_builder.ui.hands.goal_panel.SLICE", 0.0001)
    needs = ("3+ sell:yes", "3+ t:unit", "3+ c:blue", "3+ cost<=2", "2+ ram>=2")
    player.editor.edit("Goals", replace(player.deck, goals=(Goal(needs, 7),)))
    page = open_hands(player)
    qtbot.waitUntil(lambda: page.advice.verdict.text().startswith("This goal is"), timeout=20_000)


def test_a_suggested_goal_gives_its_chances_and_no_verdict(player):
    weak = {"Secondhand Bombus": 3, "Safety Override": 2, "Mandibular Upgrade": 1}
    player.editor.create(deck(main=weak | {"Psycho Squad": 34}, keep_rule=("1+ t:gear",)), "New deck")
    page = open_hands(player)
    player.press("E")
    enter(player, ["bombus"] * 3 + ["safety"] * 2 + ["mandibular"])
    assert page.advice.bars.accessibleName().startswith("If kept: 100%")
    assert page.advice.verdict.text() == "Chances of a suggested goal"
    assert not {"keep", "mulligan", "likelier"} & set(player.words(page.advice).lower().split())
    assert "best mulligan" not in player.words(page.rule)


def test_the_trainer_marks_nothing_until_a_goal_is_chosen(player):
    page = open_hands(player)
    player.press("T")
    player.press("K")
    player.press("M")
    assert page.score.hands == 0 and page.advice.verdict.text() == "Choose a goal first"
    player.click(page.advice.choose)
    player.press("K")
    assert page.score.hands == 1 and page.advice.verdict.text().endswith("for this goal")
    player.press("G")
    assert page.advice.verdict.text() == "Choose a goal first"
    player.editor.create(deck(main=SMALL), "New deck")
    page = open_hands(player)
    for _ in range(4):
        player.press("G")
        assert page.advice.choose.isVisible()


def test_editing_one_goal_leaves_the_others_suggested(player):
    player.press("Ctrl+3")
    goals = player.window.page(pages.odds).panels["Goals"]
    player.click(goals.tiles[1])
    player.click(goals.needs.rows[0].remove)
    player.restart()
    page = open_hands(player)
    assert page.advice.goals.currentText() == "My early board"
    assert page.advice.verdict.text().startswith("This goal is")
    for _ in range(3):
        player.press("G")
        assert page.advice.verdict.text() == "Chances of a suggested goal"

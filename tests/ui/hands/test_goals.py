from collections import Counter
from dataclasses import replace

import pytest

from crew_builder.decks.deck import Goal
from crew_builder.ui import pages
from tests.decks_for_tests import card, deck
from tests.ui.hands.helpers import GOAL, NO_GEAR, SMALL_DECK, open_hands, type_cards


def test_a_typed_hand_gets_its_chances_and_can_be_corrected(player):
    page = open_hands(player, GOAL)
    player.press("E")
    type_cards(player, NO_GEAR[:5])
    assert page.opening_hand is None
    type_cards(player, NO_GEAR[5:])
    assert Counter(page.opening_hand) == {card("Psycho Squad"): 3, card("Delamain Cab"): 3}
    assert page.goal.chances.text() == "Its chance is 25.0% with this hand and 70.0% with a fresh six."
    player.press("Backspace")
    type_cards(player, ["BLADES mant"])
    assert page.goal.chances.text().startswith("Its chance is 100% with this hand")
    for key in "KDDD":
        player.press(key)
    assert Counter(tile.card for tile in page.tiles.tiles) == player.deck.main


def test_there_is_no_fresh_six_after_the_mulligan(player):
    page = open_hands(player, GOAL, keep_rule=("1+ t:gear",))
    player.press("M")
    assert page.goal.chances.text().endswith("with this hand.")
    assert not page.rule.verdict.isVisible()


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
    player.editor.create(replace(deck(main=SMALL_DECK, goals=(GOAL,)), **change), "New deck")
    page = open_hands(player)
    assert line in player.words(page)
    assert len(page.opening_hand) == 6


def test_a_goal_counted_a_little_at_a_time_still_gets_its_answer(player, qtbot, monkeypatch):
    monkeypatch.setattr("crew_builder.ui.hands.goal_panel.COUNTING_SECONDS", 0.0001)
    needs = ("3+ sell:yes", "3+ t:unit", "3+ c:blue", "3+ cost<=2", "2+ ram>=2")
    player.editor.edit("Goals", replace(player.deck, goals=(Goal(needs, 7),)))
    page = open_hands(player)
    qtbot.waitUntil(lambda: page.goal.chances.text().startswith("Its chance is"), timeout=20_000)


def test_a_suggested_goal_gives_its_chances_and_no_verdict(player):
    weak = {"Secondhand Bombus": 3, "Safety Override": 2, "Mandibular Upgrade": 1}
    player.editor.create(deck(main=weak | {"Psycho Squad": 34}, keep_rule=("1+ t:gear",)), "New deck")
    page = open_hands(player)
    player.press("E")
    type_cards(player, ["bombus"] * 3 + ["safety"] * 2 + ["mandibular"])
    assert page.goal.chances.text().startswith("Its chance is 100%")
    assert not {"keep", "mulligan", "likelier"} & set(player.words(page.goal).lower().split())
    assert "best mulligan" not in player.words(page.rule)


def test_editing_one_goal_leaves_the_others_suggested(player):
    player.press("Ctrl+3")
    goals = player.window.page(pages.odds).panels["Goals"]
    player.click(goals.tiles[1])
    player.click(goals.needs.rows[0].remove)
    player.restart()
    page = open_hands(player)
    assert page.goal.goals.currentText() == "My early board"
    assert "best mulligan" in player.words(page.rule)
    for _ in range(3):
        player.press("G")
        assert "best mulligan" not in player.words(page.rule)

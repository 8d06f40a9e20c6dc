from collections import Counter

import pytest

from crew_builder.decks.deck import Goal
from crew_builder.odds.trainer import MulliganCoach, MulliganOdds, deal_holding, format_points
from tests.decks_for_tests import card, deck

START = Goal(("2+ sell:yes", "1+ t:unit cost<=2"), 1)
GEAR, UNIT = card("Mantis Blades"), card("Psycho Squad")


def test_a_call_compares_the_draws_left_with_a_fresh_six(pool):
    coach = MulliganCoach(deck(main={"Mantis Blades": 1, "Psycho Squad": 9}), Goal(("1+ t:gear",), 1), pool)
    assert coach.judge_hand([UNIT] * 6) == pytest.approx((1 / 4, 7 / 10))
    assert [call.keep for call in coach.judge_hand_by_turn([UNIT] * 6)] == [0, 0.25, 0.5, 0.75, 1, 1, 1, 1]
    assert coach.judge_hand([GEAR] + [UNIT] * 5).should_keep


def test_a_tie_keeps_and_a_tiny_gap_is_not_called_nothing():
    assert MulliganOdds(0.5, 0.5).should_keep
    assert [format_points(gap) for gap in (0.123, 0.0002, 1e-6)] == [
        "12.3 points",
        "0.02 points",
        "<0.01 points",
    ]


def test_a_rule_names_the_needs_that_a_hand_fails(pool):
    coach = MulliganCoach(deck(main={"Mantis Blades": 5, "Psycho Squad": 5}), START, pool)
    unmet = coach.unmet_needs(["2+ t:gear", "=0 t:unit", "3+ t:gear"], [GEAR] * 2 + [UNIT] * 4)
    assert [need.text for need in unmet] == ["=0 t:unit", "3+ t:gear"]


def test_an_entered_hand_leaves_the_other_cards_to_draw():
    dealt = deal_holding(deck(main={"Mantis Blades": 3, "Psycho Squad": 5}), [GEAR] * 2 + [UNIT] * 4, 5)
    assert Counter(dealt.rest) == {GEAR: 1, UNIT: 1}

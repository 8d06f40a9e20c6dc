from collections import Counter
from dataclasses import replace

import pytest

from crew_builder.errors import CrewError
from crew_builder.game.crew import crew_of
from crew_builder.trials.plan import MAX_GAMES, BatchPlan, default_games
from tests.decks_for_tests import card, heist


@pytest.mark.parametrize("size", [39, 40, 41])
def test_shared_cards_keep_their_places_in_a_comparison(size):
    crew = crew_of(heist())
    stranger = card("Octant")
    assert stranger not in crew.main
    other = crew._replace(main=(*crew.main[1:], stranger, stranger)[:size])
    aligned = BatchPlan(crew, seed=0, games=1, other=other).crews[1].main
    assert Counter(aligned) == Counter(other.main)
    assert len([ours for ours, theirs in zip(crew.main, aligned, strict=False) if ours is not theirs]) == 1


@pytest.mark.parametrize("change", [{"games": 0}, {"games": MAX_GAMES + 1}, {"pilot": "ace"}])
def test_a_plan_that_cannot_be_played_is_refused(change):
    with pytest.raises(CrewError, match=r"1,000,000|“ace”"):
        BatchPlan(crew_of(heist()), seed=0, **{"games": 1} | change)


@pytest.mark.parametrize(
    ("pilot", "rival_pilot", "asked"),
    [
        ("planner", "greedy", (True, False)),
        ("random", "expert", (False, True)),
        ("greedy", "random", (False, False)),
    ],
)
def test_only_pilots_that_look_ahead_choose_how_to_pay(pilot, rival_pilot, asked):
    crew = crew_of(heist())
    plan = BatchPlan(crew, seed=0, games=1, pilot=pilot, rival_pilot=rival_pilot)
    assert plan.setup(crew, 0).ask_payment == (asked[0], False), "the passive rival never pays"
    assert replace(plan, rival=crew).setup(crew, 0).ask_payment == asked


def test_the_slower_pilot_sets_the_default_number_of_games():
    assert default_games("greedy", None) == default_games("random", "greedy") == 1000
    assert default_games("greedy", "expert") == default_games("expert", None) < default_games("planner", None)

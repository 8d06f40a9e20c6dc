from collections import Counter

import pytest

from crew_builder.errors import CrewError
from crew_builder.game.crew import crew_of
from crew_builder.trials.plan import MAX_GAMES, BatchPlan
from tests.decks_for_tests import card, heist


@pytest.mark.parametrize("size", [39, 40, 41])
def test_shared_cards_keep_their_places_in_a_comparison(size):
    crew = crew_of(heist())
    stranger = card("Octant")
    assert stranger not in crew.main
    other = crew._replace(main=(*crew.main[1:], stranger, stranger)[:size])
    aligned = BatchPlan(crew, seed=0, other=other).crews[1].main
    assert Counter(aligned) == Counter(other.main)
    assert len([ours for ours, theirs in zip(crew.main, aligned, strict=False) if ours is not theirs]) == 1


@pytest.mark.parametrize("change", [{"games": 0}, {"games": MAX_GAMES + 1}, {"pilot": "ace"}])
def test_a_plan_that_cannot_be_played_is_refused(change):
    with pytest.raises(CrewError, match=r"1,000,000|“ace”"):
        BatchPlan(crew_of(heist()), seed=0, **change)

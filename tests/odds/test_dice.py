from collections import Counter
from functools import cache
from itertools import permutations, product

import pytest

from crew_builder.errors import CrewError
from crew_builder.odds.dice import GIG_DICE, gigs_by_turn, swap_die_order


@cache
def every_roll(dice):
    totals, high, minimum, pair = Counter(), 0, 0, 0
    for roll in product(*(range(1, sides + 1) for sides in dice)):
        totals[sum(roll)] += 1
        if max(roll) >= 8:
            high += 1
        if 1 in roll:
            minimum += 1
        if len(set(roll)) < len(roll):
            pair += 1
    rolls = totals.total()
    return (
        {total: count / rolls for total, count in totals.items()},
        high / rolls,
        minimum / rolls,
        pair / rolls,
    )


def test_every_legal_order_equals_every_roll():
    for free in permutations((4, 6, 8, 10, 12)):
        order = (*free, 20)
        for turn, gigs in enumerate(gigs_by_turn(order), 1):
            totals, *chances = every_roll(tuple(sorted(order[:turn])))
            assert gigs.street_cred == totals
            assert [gigs.high_gig, gigs.min_gig, gigs.value_pair] == pytest.approx(chances)
            assert gigs.mean == pytest.approx(sum(sides + 1 for sides in order[:turn]) / 2)
            assert gigs.even == pytest.approx(0.5)


def test_at_least_includes_the_mark():
    assert gigs_by_turn()[1].at_least(9) == pytest.approx(3 / 24)  # 3+6, 4+5 and 4+6


@pytest.mark.parametrize("order", [(), (20, 4, 6, 8, 10, 12), (4, 4, 8, 10, 12, 20), (4, 20)])
def test_an_illegal_order_is_refused(order):
    with pytest.raises(CrewError, match="d20 comes last"):
        gigs_by_turn(order)


def test_choosing_a_die_swaps_it_in():
    assert swap_die_order(GIG_DICE, 1, 10) == (10, 6, 8, 4, 12, 20)
    assert swap_die_order(GIG_DICE, 2, 6) == GIG_DICE

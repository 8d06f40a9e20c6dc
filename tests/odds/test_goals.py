from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from math import comb

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crew_builder.cards.card import UnknownCard
from crew_builder.cards.pool import bundled_pool
from crew_builder.decks.deck import Deck, Goal, Zone, every_copy
from crew_builder.errors import CrewError
from crew_builder.odds.goals import GOAL_TURNS, GoalChances, chances_for
from crew_builder.odds.suggested_goals import goals_of, is_suggested
from tests.decks_for_tests import card, deck, embracing_power, heist

POOL = bundled_pool()
CARDS = [each for each in POOL if not each.is_legend]
SEARCHES = {
    "sell:yes": lambda each: each.sell_tag,
    "cost<=3": lambda each: each.cost is not None and each.cost <= 3,
    "c:red,blue": lambda each: each.color in ("Red", "Blue"),
    "ram>=2": lambda each: (each.ram or 0) >= 2,
    "power>=3": lambda each: (each.power or 0) >= 3,
    "t:unit": lambda each: each.type == "Unit",
}
COUNTS = {
    **{f"{low}+": range(low, 99) for low in range(6)},
    **{f"={number}": [number] for number in range(5)},
    **{f"{low}-{high}": range(low, high + 1) for low, high in ((0, 3), (1, 2), (2, 5), (3, 4), (1, 9))},
}
NEED = st.tuples(st.sampled_from(list(COUNTS)), st.sampled_from(list(SEARCHES)))
START = ["2+ sell:yes", "1+ t:unit cost<=2"]


def share(outcomes):
    """Return the fraction of the outcomes that are true."""
    return mean(1 if outcome else 0 for outcome in outcomes)


def meets(cards, needs):
    return all(len(list(filter(SEARCHES[search], cards))) in COUNTS[count] for count, search in needs)


def mean(values):
    values = list(values)
    return Fraction(sum(values), len(values))


@settings(max_examples=150)
@given(
    st.lists(st.sampled_from(CARDS[::5]), min_size=6, max_size=10),
    st.lists(NEED, min_size=1, max_size=5),
    st.lists(NEED, max_size=2),
    st.integers(0, 3),
)
def test_every_figure_equals_dealing_every_hand_and_draw(cards, needs, rule, turn):
    places, hands = range(len(cards)), []
    for held in combinations(places, 6):
        hand, rest = [cards[at] for at in held], [cards[at] for at in places if at not in held]
        draws = combinations(rest, min(turn, len(rest)))
        hands.append((hand, share(meets([*hand, *drawn], needs) for drawn in draws)))
    fresh = mean(kept for _, kept in hands)
    best, rate = mean(max(kept, fresh) for _, kept in hands), share(kept >= fresh for _, kept in hands)
    ruled = mean(kept if meets(hand, rule) else fresh for hand, kept in hands)

    chances = GoalChances(
        Deck(main={each: cards.count(each) for each in cards}), [*map(" ".join, needs)], POOL
    )
    assert chances.odds_by_turn(turn) == (float(fresh), float(best), float(rate))
    assert [chances.chance_if_kept(hand, turn) for hand, _ in hands] == [float(kept) for _, kept in hands]
    keeps = share(meets(hand, rule) for hand, _ in hands)
    assert chances.odds_with_keep_rule([*map(" ".join, rule)], turn) == (float(keeps), float(ruled))


def test_known_values():
    one_of_three = GoalChances(heist(), ['1+ name:"Floor It"'], POOL)
    assert one_of_three.odds_by_turn(0) == pytest.approx((0.394332, 0.633166, 0.394332), abs=1e-6)
    for turn in (7, 20, 34):
        assert one_of_three.odds_by_turn(turn).no_mulligan == pytest.approx(
            1 - comb(37, 6 + turn) / comb(40, 6 + turn)
        )
    assert GoalChances(heist(), START, POOL).odds_by_turn(1)[:2] == pytest.approx(
        (0.617815, 0.820756), abs=1e-6
    )


def test_five_overlapping_needs_on_fifty_cards_are_counted_in_slices():
    fifty = Deck(main=dict.fromkeys(CARDS[::2][:50], 1))
    needs = [("4+", search) for search in list(SEARCHES)[:5]]
    chances = GoalChances(fifty, [*map(" ".join, needs)], POOL)
    assert not chances.count_for(0)
    while not chances.count_for(0.01):
        pass
    # Independently: the 13-card sets, by their counts up to four.
    sets = {(0, 0, 0, 0, 0, 0): 1}
    for each in fifty.main:
        for (size, *counts), ways in list(sets.items()):
            if size < 13:
                more = (
                    min(n + 1, 4) if SEARCHES[search](each) else n
                    for n, (_, search) in zip(counts, needs, strict=True)
                )
                key = (size + 1, *more)
                sets[key] = sets.get(key, 0) + ways
    assert chances.odds_by_turn(7).no_mulligan == sets[13, 4, 4, 4, 4, 4] / comb(50, 13)


@pytest.mark.parametrize(
    ("main", "needs", "words"),
    [
        (heist().main, [], "until it has a need"),
        (heist().main, ["1+ t:unit"] * 9, "8 needs at once"),
        (heist().main, ["1+ colr:red"], "“colr:red”"),
        ({card("Floor It"): 3}, START, "Add 3 more cards"),
        (dict.fromkeys(CARDS, 1), [f"=7 {search}" for search in SEARCHES], "too many different hands"),
    ],
)
def test_refusals(main, needs, words):
    with pytest.raises(CrewError, match=words):
        GoalChances(Deck(main=main), needs, POOL)


def test_a_hand_that_the_deck_cannot_hold():
    chances = GoalChances(heist(), START, POOL)
    with pytest.raises(CrewError, match="6 copies of Floor It, and the main deck has 3"):
        chances.chance_if_kept([card("Floor It")] * 6, 1)
    with pytest.raises(CrewError, match="this one has 5"):
        chances.chance_if_kept(every_copy(heist().main)[:5], 1)


def test_remarks():
    small = deck(main={"Floor It": 3}).add(UnknownCard("Nobody"), copies=4)
    chances = GoalChances(small, ["1+ t:unit", "4+ sell:yes"], POOL)
    assert chances.odds_by_turn(1) == (0, 0, 1)
    expected = ("matches “t:unit”", "has only 3", "unfinished", "4 unknown cards")
    assert all(words in remark for words, remark in zip(expected, chances.remarks, strict=True))
    assert GoalChances(heist(), START, POOL).remarks == []


def test_the_cache_follows_the_cards_and_not_the_name():
    first = chances_for(heist(), ["1+ fits:yes"], POOL)
    assert chances_for(replace(heist(), name="Other"), ["1+ fits:yes"], POOL) is first
    fewer = heist().with_pile(Zone.LEGENDS, {card("Viktor Vektor: Sit Down and Relax"): 1})
    assert (
        chances_for(fewer, ["1+ fits:yes"], POOL).odds_by_turn(0).no_mulligan
        < first.odds_by_turn(0).no_mulligan
        == 1
    )


@pytest.mark.parametrize("second", [False, True])
@pytest.mark.parametrize("starter", [heist, embracing_power])
def test_suggested_goals_can_be_met(starter, second):
    for goal in goals_of(starter(), second):
        assert goal.name and goal.turn in GOAL_TURNS
        assert 0.2 < GoalChances(starter(), goal.needs, POOL).odds_by_turn(goal.turn).no_mulligan < 1


def test_suggestions_follow_the_seat_until_the_deck_has_its_own():
    assert goals_of(heist(), False)[0][:2] == (tuple(START), 1)
    assert goals_of(heist(), True)[0].needs[1] == "1+ t:unit cost<=4"
    assert len(goals_of(Deck(), False)) == 4
    for own in ((), (Goal(("1+ t:gear",)),)):
        assert goals_of(replace(heist(), goals=own), False) == own


@pytest.mark.parametrize("second", [False, True])
def test_suggestions_keep_their_definitions_as_cards_are_cut(second):
    mine = heist()
    for each in sorted(every_copy(mine.main), key=lambda each: each.cost or 0):
        mine = mine.remove(each)
        assert goals_of(mine, second) == goals_of(heist(), second)


def test_a_suggested_name_means_the_same_in_both_seats():
    goals = {*goals_of(heist(), False), *goals_of(heist(), True)}
    assert len({goal.name for goal in goals}) == len(goals)


def test_suggestions_stored_beside_the_players_goal_are_still_suggestions():
    own = Goal(("1+ t:gear",), 1, "Gear")
    stored = replace(heist(), goals=(*goals_of(heist(), False), own))
    assert goals_of(stored, True) == (*goals_of(heist(), True), own)
    assert [goal for goal in stored.goals if not is_suggested(goal)] == [own]

from itertools import combinations, islice
from math import comb

from hypothesis import given
from hypothesis import strategies as st

from crew_builder.cards.card import Card, CardType, Color
from crew_builder.decks.deck import Deck, Zone
from crew_builder.decks.legality import check
from crew_builder.decks.legend_solver import find_trios, with_trio
from crew_builder.decks.pool_coverage import PoolCoverage
from tests.decks_for_tests import card, deck, heist

colors = st.sampled_from(Color)
names = st.sampled_from(["A", "B", "C", "D", "E", "F", "G", "A & B", "B & C"])


def make_card(name, color, ram, kind=CardType.LEGEND):
    return Card(id=name, name=name, type=kind, color=color, ram=ram)


legends = st.builds(make_card, names, colors, st.sampled_from([None, 1, 2, 2, 2, 3]))
units = st.builds(make_card, names, colors, st.integers(0, 5), st.just(CardType.UNIT))
piles = st.dictionaries(units, st.integers(1, 3), max_size=3)


def admits(trio, unit):
    given = [each.ram for each in trio if each.color is unit.color]
    return bool(given) and sum(given) >= unit.ram


@given(st.lists(legends, max_size=10), piles, piles, st.integers(0, 4))
def test_equals_brute_force(legend_pool, main, sideboard, held):
    present = set(legend_pool[:held])
    cuts = {
        frozenset(trio): {unit: n for unit, n in (main | sideboard).items() if not admits(trio, unit)}
        for trio in combinations([each for each in legend_pool if each.ram], 3)
        if not any(set(a.name.split(" & ")) & set(b.name.split(" & ")) for a, b in combinations(trio, 2))
    }
    fitting = {trio for trio, cut in cuts.items() if not cut}
    solution = find_trios(
        Deck(legends=dict.fromkeys(legend_pool[:held], 1), main=main, sideboard=sideboard), legend_pool
    )
    assert solution.count == len(fitting)
    assert not (solution.fitting and solution.nearest)
    found, ranks = [], []
    for split in solution.fitting + solution.nearest:
        trios = [frozenset(trio) for trio in split.trios()]
        kept = [len(trio & present) for trio in trios]
        assert len(trios) == split.count
        assert all(cuts[trio] == split.cut for trio in trios)
        assert kept == sorted(kept, reverse=True)
        found += trios
        ranks.append((sum(split.cut.values()), -kept[0]))
    assert ranks == sorted(ranks)
    assert len(found) == len(set(found))
    assert set(found) == (fitting or set(cuts))


@given(st.lists(legends, max_size=3), st.lists(legends, max_size=3), piles, st.lists(units, max_size=8))
def test_effect_equals_brute_force(old, new, main, others):
    old, new = ([each for each in trio if each.ram] for trio in (old, new))
    limits = {color: sum(each.ram for each in new if each.color is color) for color in Color}
    effect = PoolCoverage([*main, *others]).predict_change(
        Deck(legends=dict.fromkeys(old, 1), main=main), limits
    )
    fit_before = {unit for unit in [*main, *others] if admits(old, unit)}
    fit_after = {unit for unit in [*main, *others] if admits(new, unit)}
    assert (effect.opens, effect.closes) == (len(fit_after - fit_before), len(fit_before - fit_after))
    assert effect.no_longer_fitting == {unit: n for unit, n in main.items() if unit in fit_before - fit_after}
    assert effect.now_fitting == {unit: n for unit, n in main.items() if unit in fit_after - fit_before}


def test_the_heist_and_an_empty_deck(pool):
    (split,) = find_trios(heist(), pool).fitting
    assert (split.name, split.count, set(split.best)) == ("Yellow 2, Blue 4", 168, set(heist().legends))
    assert all(check(with_trio(heist(), trio)).legal for trio in split.trios())
    assert find_trios(Deck(), pool).count == 2850


def test_millions_of_trios_are_counted_and_not_listed():
    solution = find_trios(Deck(), [make_card(f"L{n}", list(Color)[n % 4], 2) for n in range(350)])
    assert solution.count == comb(350, 3)
    assert len(list(islice(solution.fitting[0].trios(), 3))) == 3


def test_what_no_legends_could_mend_is_named_and_left_out(pool):
    solution = find_trios(deck(main=["No Such Card", "Rebecca: Having a Moment", "V: Streetkid"]), pool)
    assert solution.count == 2850
    assert solution.left_out_note == (
        "Left out of the question: No Such Card (unknown), Rebecca: Having a Moment (not legal) "
        "and V: Streetkid (a Legend)."
    )


def test_the_maybe_pile_counts_only_when_asked(pool):
    unsure = heist().add(card("Corpo Security"), Zone.MAYBE)
    assert find_trios(unsure, pool).count == 168
    assert find_trios(unsure, pool, list(Zone)[1:]).nearest[0].cut == {card("Corpo Security"): 1}


def test_kept_legends_keep_their_slots():
    a, b, c, d, e = (make_card(name, Color.RED, 2) for name in "abcde")
    for before, after in (([a, b, c], [d, b, e]), ([b], [b, d, e]), ([a, c, b, d], [d, e, b])):
        assert list(with_trio(Deck(legends=dict.fromkeys(before, 1)), [b, d, e]).legends) == after

from collections import Counter
from dataclasses import replace
from math import comb, sqrt

import pytest

from crew_builder.decks.deck import Deck
from crew_builder.decks.hands import deal
from crew_builder.errors import CrewError
from tests.decks_for_tests import deck, heist, pile

DEALS = 4000


@pytest.fixture(scope="module")
def forty_singles(pool):
    return Deck(main=dict.fromkeys([card for card in pool if not card.is_legend][:40], 1))


def is_near(count, chance):
    """Return whether the count is within four standard errors of what the chance predicts."""
    return abs(count / DEALS - chance) < 4 * sqrt(chance * (1 - chance) / DEALS)


def test_a_seed_repeats_the_deal_however_the_deck_was_built():
    backwards = replace(heist(), main=dict(reversed(heist().main.items())))
    assert deal(heist(), 7) == deal(backwards, 7) != deal(heist(), 8)
    assert deal(heist(), 7, mulligan=True) == deal(backwards, 7, mulligan=True) != deal(heist(), 7)


@pytest.mark.parametrize("mulligan", [False, True])
def test_the_whole_main_deck_is_dealt_and_nothing_else(mulligan):
    mine = replace(heist(), sideboard=pile({"Minotaur": 7}), maybe=pile({"Towerfall": 3}))
    dealt = deal(mine, 1, mulligan=mulligan)
    assert len(dealt.hand) == 6
    assert Counter(dealt.hand + dealt.rest) == heist().main


def test_a_hand_needs_six_cards():
    assert deal(deck(main={"Floor It": 6}), 1).rest == ()
    with pytest.raises(CrewError, match="has 5"):
        deal(deck(main={"Floor It": 5}, sideboard={"Minotaur": 7}), 1)


def test_a_mulligan_shuffles_the_whole_hand_back(forty_singles):
    shared = Counter(
        len(set(deal(forty_singles, seed).hand) & set(deal(forty_singles, seed, mulligan=True).hand))
        for seed in range(DEALS)
    )
    for cards in range(4):
        assert is_near(shared[cards], comb(6, cards) * comb(34, 6 - cards) / comb(40, 6))


@pytest.mark.parametrize("mulligan", [False, True])
def test_every_card_is_as_likely_in_every_place(forty_singles, mulligan):
    seen = Counter()
    for seed in range(DEALS):
        dealt = deal(forty_singles, seed, mulligan=mulligan)
        seen.update(enumerate(dealt.hand + dealt.rest))
    expected = DEALS / 40
    pearson = sum(
        (seen[place, card] - expected) ** 2 / expected for place in range(40) for card in forty_singles.main
    )
    # For permutations, 39/40 of Pearson's sum is chi-square with 39² degrees of freedom.
    freedom = 39**2
    assert abs(pearson * 39 / 40 - freedom) < 4 * sqrt(2 * freedom)


def test_one_of_three_copies_is_in_39_4_percent_of_hands(pool):
    chance = 1 - comb(37, 6) / comb(40, 6)
    assert round(chance, 3) == 0.394
    mine = deck(main={"Floor It": 3, "Minotaur": 37})
    assert is_near(sum(pool["Floor It"] in deal(mine, seed).hand for seed in range(DEALS)), chance)

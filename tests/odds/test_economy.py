from collections import Counter
from itertools import combinations, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crew_builder.cards.card import Card, CardType, Color
from crew_builder.decks.deck import Deck
from crew_builder.errors import CrewError
from crew_builder.odds import economy
from tests.decks_for_tests import deck, heist

# The most €$ on turns 1 to 7, from the rules.
MOST_EDDIES = {"first": [2, 5, 6, 7, 8, 9, 10], "second": [4, 5, 6, 7, 8, 9, 10]}


def most_eddies(second):
    return MOST_EDDIES["second" if second else "first"]


def make_unit(name, sell_tag, cost=1):
    return Card(id=name, name=name, type=CardType.UNIT, color=Color.RED, cost=cost, sell_tag=sell_tag)


TAG, PLAIN = make_unit("Tag", True), make_unit("Plain", False)


def deck_of(main):
    return Deck().with_pile("main", main)


def shuffles(size, tags, target=None, copies=0):
    """Every distinct order of the deck."""
    for held in combinations(range(size), copies):
        for tagged in combinations([at for at in range(size) if at not in held], tags):
            yield [target if at in held else TAG if at in tagged else PLAIN for at in range(size)]


def play_out(order, second, play_on=(), keep=None):
    """The €$ and the hand on each turn, card by card."""
    hand, eddies = order[:6], 0
    for turn in range(1, 8):
        hand.append(order[5 + turn])
        spare = [each for each in hand if each.sell_tag]
        if keep in spare:
            spare.remove(keep)
        if spare:
            eddies += 1
        for gone in spare[: 2 if turn in play_on else 1]:
            hand.remove(gone)
        yield eddies + (1 if turn == 1 and not second else 3), hand


@settings(max_examples=25)
@given(st.integers(13, 14), st.integers(0, 13), st.booleans(), st.sets(st.integers(1, 7)))
def test_money_equals_playing_out_every_shuffle(size, tags, second, play_on):
    games = [[money for money, _ in play_out(order, second, play_on)] for order in shuffles(size, tags)]
    tested = deck_of({TAG: tags, PLAIN: size - tags})
    spreads, means = (
        f(tested, second, play_on) for f in (economy.eddies_distribution, economy.expected_eddies)
    )
    for at in range(7):
        amounts = Counter(game[at] for game in games)
        assert spreads[at] == pytest.approx({money: count / len(games) for money, count in amounts.items()})
        assert means[at] == pytest.approx(sum(game[at] for game in games) / len(games))
        unbroken = sum(1 for game in games if game[: at + 1] == most_eddies(second)[: at + 1])
        assert economy.no_missed_sale_chance(tested, at + 1, play_on) == pytest.approx(unbroken / len(games))


@settings(max_examples=25)
@given(
    st.sampled_from([(0, 3), (1, 3), (2, 2), (3, 1), (7, 1), (9, 2), (10, 3)]),
    st.integers(0, 10),
    st.booleans(),
    st.booleans(),
)
def test_on_curve_equals_playing_out_every_shuffle(counts, cost, sell_tag, second):
    (tags, copies), target = counts, make_unit("Target", sell_tag, cost)
    at = next(at for at, best in enumerate(most_eddies(second)) if best >= cost)
    paid, drawn = [], []
    for order in shuffles(13, tags, target, copies):
        money, hand = next(islice(play_out(order, second, keep=target), at, None))
        paid.append(money >= cost and target in hand)
        drawn.append(target in order[: 7 + at])
    rows = economy.on_curve_odds(deck_of({target: copies, TAG: tags, PLAIN: 13 - tags - copies}), second)
    (row,) = (row for row in rows if row.card is target)
    assert row[1:] == pytest.approx((at + 1, drawn.count(True) / len(drawn), paid.count(True) / len(paid)))


def test_the_only_sell_tag_cannot_pay_for_itself():
    def chance(copies):
        target = make_unit("Gear", True, 2)
        return economy.on_curve_odds(deck_of({target: copies, PLAIN: 40 - copies}))[-1].chance

    assert chance(1) == 0
    assert chance(2) == pytest.approx(7 / 40 * 6 / 39)


def test_the_heist():
    expected = [1.998293, 4.989758, 5.965541, 6.914342]
    assert economy.expected_eddies(heist())[:4] == pytest.approx(expected, abs=1e-6)
    assert economy.expected_eddies(heist(), second=True)[0] == pytest.approx(3.998293, abs=1e-6)
    assert economy.describe_caveats(heist()) == ""


@pytest.mark.parametrize(("tags", "nearby"), [(1, range(6)), (10, range(6, 15)), (19, range(15, 21))])
def test_more_or_fewer_tags_are_those_decks(tags, nearby):
    assert economy.no_missed_sale_by_tags(deck_of({TAG: tags, PLAIN: 20 - tags}), 4, [1]) == {
        count: economy.no_missed_sale_chance(deck_of({TAG: count, PLAIN: 20 - count}), 4, [1])
        for count in nearby
    }


def test_cards_that_no_turn_pays_for_are_left_out():
    main = {make_unit("Dear", False, 11): 3, make_unit("Costless", False, None): 3, PLAIN: 9}
    assert [row.card for row in economy.on_curve_odds(deck_of(main))] == [PLAIN]


def test_a_deck_that_runs_out_is_refused():
    assert economy.no_missed_sale_chance(deck_of({TAG: 11}), 5) == 1
    for figure in (economy.expected_eddies, economy.on_curve_odds):
        with pytest.raises(CrewError, match="Add 2 more cards"):
            figure(deck_of({TAG: 11}))


def test_a_provisional_deck_says_why():
    note = economy.describe_caveats(deck(main={"Floor It": 12, "No Such Card": 2}))
    assert "its 14 cards" in note
    assert "3 Legends to pay, and the deck has 0" in note
    assert "2 unknown cards are taken to have no Sell Tag" in note

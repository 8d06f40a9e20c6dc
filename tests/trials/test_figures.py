from collections import Counter
from dataclasses import replace
from math import inf

import pytest

from crew_builder.cards.card import Card, CardType, Color
from crew_builder.errors import CrewError
from crew_builder.game.choices import ATTACK, NO, PASS, PLAY, SELL, YES
from crew_builder.game.crew import Crew, crew_of
from crew_builder.odds.economy import eddies_distribution, expected_eddies
from crew_builder.trials import figures
from crew_builder.trials.estimates import mean_of, rate_gap, rate_of
from crew_builder.trials.plan import MOST_GAMES, PILOTS, Plan, Seating
from crew_builder.trials.report import within_noise
from crew_builder.trials.workers import play
from tests.decks_for_tests import embracing_power, heist

BOSS = Card(id="boss", name="Boss", type=CardType.LEGEND, color=Color.RED, sell_tag=True)
GRUNT = Card(id="grunt", name="Grunt", type=CardType.UNIT, color=Color.RED, cost=2, power=3, sell_tag=True)
GRUNTS = Crew("Grunts", (BOSS,) * 3, (GRUNT,) * 40)
UNSELLABLE = Crew("Unsellable", (BOSS,) * 3, (replace(GRUNT, id="other", sell_tag=False),) * 40)


@pytest.fixture
def batch(monkeypatch):
    """Plays with a pilot who takes the first of these verbs on offer, and otherwise declines."""

    def batch(crew, *verbs, **plan):
        def choose(decision):
            wanted = (each for verb in (*verbs, PASS, NO) for each in decision.choices if each.verb is verb)
            return next(wanted, decision.choices[0])

        monkeypatch.setitem(PILOTS, "test", lambda view, seed: choose)
        return play(Plan(crew, **{"seed": 1, "games": 4, "pilot": "test"} | plan), jobs=1)

    return batch


def means(section, figure, turns):
    return [row.figures[figure].mean for row in section.turns[:turns]]


def test_selling_then_playing_all_that_can_be_paid_for(batch):
    first, second = (batch(GRUNTS, SELL, PLAY).sections[seat] for seat in (Seating.FIRST, Seating.SECOND))
    # From seven cards: a sale and one Grunt; a draw, a sale and two; a draw, a sale and three.
    assert means(first, figures.AVAILABLE, 3) == [2, 5, 6]
    assert means(first, figures.SPENT, 3) == [2, 4, 6]
    assert means(first, figures.HAND, 3) == [5, 3, 0]
    assert means(first, figures.POWER, 3) == [3, 9, 18]
    assert means(first, figures.GIGS, 7) == [1, 2, 3, 4, 5, 6, 6]
    assert means(first, figures.MISSED_SALE, 3) == [0, 0, 0]
    assert means(second, figures.AVAILABLE, 3) == [4, 5, 6]
    assert means(second, figures.SPENT, 3) == [4, 4, 4]
    assert means(second, figures.HAND, 3) == [4, 2, 0]


def test_the_win_comes_at_the_start_of_a_turn_that_is_not_charted(batch):
    # From turn 2 on, each turn brings a die rolled and the one that the rival rolled.
    section = batch(GRUNTS, SELL, PLAY, ATTACK, seat=Seating.FIRST).overall
    assert means(section, figures.GIGS, 9) == [1, 3, 5, 7]
    assert (section.games, section.wins, section.losses, section.ties) == (4, 4, 0, 0)
    assert section.figures[figures.WIN_TURN].mean == 5
    assert {turn: share.mean for turn, share in section.win_turns.items()} == {5: 1}


def test_a_player_who_does_nothing_decks_out_first(batch):
    report = batch(GRUNTS, YES)
    first, second = report.sections[Seating.FIRST], report.sections[Seating.SECOND]
    assert (first.wins, first.losses, second.wins, second.losses) == (0, 2, 2, 0)
    assert figures.WIN_TURN not in first.figures
    assert [row.games for row in report.overall.turns] == [4] * 34
    assert report.overall.figures[figures.MULLIGAN].mean == 1
    assert means(first, figures.MISSED_SALE, 2) == [1, 1]
    assert means(first, figures.AVAILABLE, 2) == [1, 3]


def test_each_card_is_played_sold_or_left(batch):
    def fate(crew, *verbs):
        row = batch(crew, *verbs, seat=Seating.FIRST).overall.cards[-1]
        return {figure.key: estimate.mean for figure, estimate in row.figures.items()}

    assert fate(GRUNTS, SELL) == {"played": 0, "sold": 1, "sold_turn": 1, "left_in_hand": 1}
    # Three Legends pay for one card a turn, from turn 2, so the hand never empties.
    assert fate(UNSELLABLE, SELL, PLAY) == {"played": 1, "played_turn": 2, "sold": 0, "left_in_hand": 1}
    assert fate(GRUNTS, SELL, PLAY)["left_in_hand"] == 0


@pytest.mark.parametrize("seat", [Seating.FIRST, Seating.SECOND])
def test_a_seller_has_the_money_that_the_exact_odds_expect(batch, seat):
    games, second = 800, seat is Seating.SECOND
    found = means(batch(crew_of(heist()), SELL, games=games, seat=seat).overall, figures.AVAILABLE, 7)
    exact = zip(expected_eddies(heist(), second), eddies_distribution(heist(), second), strict=True)
    for mean, (expected, spread) in zip(found, exact, strict=True):
        variance = sum(chance * (amount - expected) ** 2 for amount, chance in spread.items())
        assert mean == pytest.approx(expected, abs=4 * (variance / games) ** 0.5)


def test_differences_are_the_other_deck_less_this_one(batch):
    report = batch(UNSELLABLE, SELL, PLAY, ATTACK, other=GRUNTS, games=30, seat=Seating.FIRST)
    gaps = report.comparison.gaps[Seating.FIRST]
    assert means(gaps, figures.AVAILABLE, 3) == [1, 2, 3]
    assert means(gaps, figures.MISSED_SALE, 1) == [-1]
    assert gaps.sentences[0].endswith("That is within noise.")  # both always win


def test_a_deck_against_itself_differs_in_nothing():
    crew = crew_of(heist())
    plan = Plan(crew, seed=2, games=40, pilot="random", rival=crew_of(embracing_power()), other=crew)
    report = play(plan)
    assert report.comparison.sections == report.sections
    gaps = report.comparison.gaps[plan.seat]
    assert all(gap.mean == 0 and within_noise(gap) for gap in gaps.figures.values())


def test_a_deck_that_wins_more_is_said_to(batch):
    dear = Crew("Dear", (BOSS,) * 3, (replace(GRUNT, id="dear", cost=99),) * 40)
    report = batch(dear, PLAY, ATTACK, other=GRUNTS, games=30, seat=Seating.FIRST)
    sentence = report.comparison.gaps[Seating.FIRST].sentences[0]
    assert sentence.startswith("Win rate: +100.0 points")
    assert sentence.endswith("It is higher with “Grunts”.")


@pytest.mark.parametrize("size", [39, 40, 41])
def test_shared_cards_keep_their_places_in_a_comparison(size):
    crew = crew_of(heist())
    other = crew._replace(main=(*crew.main[1:], GRUNT, GRUNT)[:size])
    lined_up = Plan(crew, seed=0, other=other).crews[1].main
    assert Counter(lined_up) == Counter(other.main)
    assert sum(ours is not theirs for ours, theirs in zip(crew.main, lined_up, strict=False)) == 1


def test_intervals_agree_with_worked_examples():
    def bounds(estimate):
        return pytest.approx((estimate.low, estimate.high), abs=1e-3)

    assert bounds(rate_of(81, 263)) == (0.2553, 0.3662)  # Newcombe, 1998
    assert bounds(rate_of(0, 20)) == (0, 0.1611)
    # 2, 4, 4, 4, 5, 5, 7, 9 with an imagined 1 and 10: the mean is 5.1, the variance 72.9/9, and t for
    # the eight real games is 2.3646. The reach is t times the root of 8.1/10.
    assert bounds(mean_of({2: 1, 4: 3, 5: 2, 7: 1, 9: 1})) == (5.1 - 2.1281, 5.1 + 2.1281)
    assert bounds(rate_gap({0: 98})) == (-0.0277, 0.0277)  # 1.96 times the root of 0.02/100
    assert (mean_of({3: 1}).high, mean_of({3: 1}).words()) == (inf, "3.00 (one game)")


@pytest.mark.parametrize("change", [{"games": 0}, {"games": MOST_GAMES + 1}, {"pilot": "ace"}])
def test_a_plan_that_cannot_be_played_is_refused(change):
    with pytest.raises(CrewError, match=r"1,000,000|“ace”"):
        Plan(GRUNTS, seed=0, **change)

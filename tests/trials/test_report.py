from dataclasses import replace

import pytest

from crew_builder.cards.card import Card, CardType, Color
from crew_builder.game.choices import ATTACK, NO, PASS, PLAY, SELL, YES
from crew_builder.game.crew import Crew, crew_of
from crew_builder.odds.economy import eddies_distribution, expected_eddies
from crew_builder.pilots.roster import PILOTS, PilotKind
from crew_builder.trials import metrics
from crew_builder.trials.batch import play_batch
from crew_builder.trials.plan import BatchPlan, Seating
from crew_builder.trials.report import is_within_noise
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

        monkeypatch.setitem(PILOTS, "test", PilotKind(lambda view, seed: choose))
        return play_batch(BatchPlan(crew, **{"seed": 1, "games": 4, "pilot": "test"} | plan), jobs=1)

    return batch


def means(section, metric, turns):
    return [row.estimates[metric].mean for row in section.turns[:turns]]


def test_selling_then_playing_all_that_can_be_paid_for(batch):
    first, second = (batch(GRUNTS, SELL, PLAY).sections[seat] for seat in (Seating.FIRST, Seating.SECOND))
    # From seven cards: a sale and one Grunt; a draw, a sale and two; a draw, a sale and three.
    assert means(first, metrics.AVAILABLE, 3) == [2, 5, 6]
    assert means(first, metrics.SPENT, 3) == [2, 4, 6]
    assert means(first, metrics.HAND, 3) == [5, 3, 0]
    assert means(first, metrics.POWER, 3) == [3, 9, 18]
    assert means(first, metrics.GIGS, 7) == [1, 2, 3, 4, 5, 6, 6]
    assert means(first, metrics.MISSED_SALE, 3) == [0, 0, 0]
    assert means(second, metrics.AVAILABLE, 3) == [4, 5, 6]
    assert means(second, metrics.SPENT, 3) == [4, 4, 4]
    assert means(second, metrics.HAND, 3) == [4, 2, 0]


def test_the_win_comes_at_the_start_of_a_turn_that_is_not_charted(batch):
    # From turn 2 on, each turn brings a die rolled and the one that the rival rolled.
    section = batch(GRUNTS, SELL, PLAY, ATTACK, seat=Seating.FIRST).overall
    assert means(section, metrics.GIGS, 9) == [1, 3, 5, 7]
    assert (section.games, section.wins, section.losses, section.ties) == (4, 4, 0, 0)
    assert section.estimates[metrics.WIN_TURN].mean == 5
    assert {turn: share.mean for turn, share in section.win_turns.items()} == {5: 1}
    # Four turns each, and the start of the fifth.
    assert [section.estimates[metric].mean for metric in metrics.GAME_LENGTH] == [0, 9]


def test_a_player_who_does_nothing_decks_out_first(batch):
    report = batch(GRUNTS, YES)
    first, second = report.sections[Seating.FIRST], report.sections[Seating.SECOND]
    assert (first.wins, first.losses, second.wins, second.losses) == (0, 2, 2, 0)
    assert metrics.WIN_TURN not in first.estimates
    assert [row.games for row in report.overall.turns] == [4] * 34
    assert report.overall.estimates[metrics.MULLIGAN].mean == 1
    # Each player draws the 34 cards left after the hand, and the first player then fails to.
    assert [report.overall.estimates[metric].mean for metric in metrics.GAME_LENGTH] == [1, 69]
    assert means(first, metrics.MISSED_SALE, 2) == [1, 1]
    assert means(first, metrics.AVAILABLE, 2) == [1, 3]


def test_each_card_is_played_sold_or_left(batch):
    def card_results(crew, *verbs):
        row = batch(crew, *verbs, seat=Seating.FIRST).overall.cards[-1]
        return {metric.key: estimate.mean for metric, estimate in row.estimates.items()}

    assert card_results(GRUNTS, SELL) == {"played": 0, "sold": 1, "sold_turn": 1, "left_in_hand": 1}
    # Three Legends pay for one card a turn, from turn 2, so the hand never empties.
    assert card_results(UNSELLABLE, SELL, PLAY) == {
        "played": 1,
        "played_turn": 2,
        "sold": 0,
        "left_in_hand": 1,
    }
    assert card_results(GRUNTS, SELL, PLAY)["left_in_hand"] == 0


@pytest.mark.parametrize("seat", [Seating.FIRST, Seating.SECOND])
def test_a_seller_has_the_money_that_the_exact_odds_expect(batch, seat):
    games, second = 800, seat is Seating.SECOND
    found = means(batch(crew_of(heist()), SELL, games=games, seat=seat).overall, metrics.AVAILABLE, 7)
    exact = zip(expected_eddies(heist(), second), eddies_distribution(heist(), second), strict=True)
    for mean, (expected, histogram) in zip(found, exact, strict=True):
        variance = sum(chance * (amount - expected) ** 2 for amount, chance in histogram.items())
        assert mean == pytest.approx(expected, abs=4 * (variance / games) ** 0.5)


def test_differences_are_the_other_deck_less_this_one(batch):
    report = batch(UNSELLABLE, SELL, PLAY, ATTACK, other=GRUNTS, games=30, seat=Seating.FIRST)
    differences = report.comparison.differences[Seating.FIRST]
    assert means(differences, metrics.AVAILABLE, 3) == [1, 2, 3]
    assert means(differences, metrics.MISSED_SALE, 1) == [-1]
    assert differences.sentences[0].endswith("That is within noise.")  # both always win


def test_a_deck_against_itself_differs_in_nothing():
    crew = crew_of(heist())
    rival = crew_of(embracing_power())
    plan = BatchPlan(crew, seed=2, games=40, pilot="random", rival=rival, rival_pilot="greedy", other=crew)
    report = play_batch(plan)
    assert report.comparison.sections == report.sections
    differences = report.comparison.differences[plan.seat]
    assert all(
        difference.mean == 0 and is_within_noise(difference) for difference in differences.estimates.values()
    )


def test_a_deck_that_wins_more_is_said_to(batch):
    expensive = Crew("Dear", (BOSS,) * 3, (replace(GRUNT, id="dear", cost=99),) * 40)
    report = batch(expensive, PLAY, ATTACK, other=GRUNTS, games=30, seat=Seating.FIRST)
    sentence = report.comparison.differences[Seating.FIRST].sentences[0]
    assert sentence.startswith("Win rate: +100.0 points")
    assert sentence.endswith("It is higher with “Grunts”.")

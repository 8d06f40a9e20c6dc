"""The arithmetic of the benchmark that tests the advice by play."""

import pytest

from tests.benchmarks import mulligan_study
from tests.benchmarks.mulligan_study import DeckStudy, loss_against_best_rate, loss_against_other_half
from tests.trials.mulligans.helpers import simple_adviser


def test_luck_in_the_games_is_not_counted_against_the_advice():
    lucky = [1, 1, 0, 0, -1, 0, 0, 0]  # keeping did well in the first half only
    assert loss_against_best_rate(False, lucky) == 1 / 8
    assert loss_against_other_half(False, lucky) == -1 / 8
    assert loss_against_other_half(False, [1, 0, 0, 0] * 2) == 1 / 4
    assert loss_against_other_half(True, [1, 0, 0, 0] * 2) == loss_against_best_rate(True, lucky) == 0


def test_the_gain_over_a_rule_is_per_hand_dealt(monkeypatch):
    # Every mulligan wins, and every kept hand loses.
    monkeypatch.setattr(mulligan_study, "run_trial", lambda _, plan, games: [(g, not g.hand) for g in games])
    study = DeckStudy(simple_adviser(), 1, 600, [])
    study.played_out.append(study.deal())
    study.deal_disputed_hands()
    assert study.play() == 3 * 600
    # Of 3,838,380 hands, 18,564 + 188,496 + 474,012 + 74,613 have 0, 1, 5 or 6 of the 22 Sell Tags.
    assert study.gain_over(lambda hand: True) == pytest.approx(0.1969, abs=0.025)
    assert study.gain_over(study.advice_keeps) == 0

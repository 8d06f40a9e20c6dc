import random
from collections import Counter

import pytest

from crew_builder.trials.estimates import estimate_rate, estimate_rate_difference
from crew_builder.trials.mulligans.advice import HandAdvice, HandVerdict
from crew_builder.trials.mulligans.games import PlayedOut
from crew_builder.trials.mulligans.refine import refine_advice
from tests.trials.mulligans.helpers import ERROR


def estimate(gain):
    return HandAdvice(0.5 + gain, 0.5, HandVerdict.for_gain(gain, ERROR), ERROR)


def games(pairs, only_kept, only_mulliganed):
    same = pairs - only_kept - only_mulliganed
    return PlayedOut(
        estimate_rate(same // 2 + only_kept, pairs),
        estimate_rate(same // 2 + only_mulliganed, pairs),
        estimate_rate_difference({1: only_kept, -1: only_mulliganed, 0: same}),
    )


@pytest.mark.parametrize(
    ("gain", "played", "verdict"),
    [
        (0.08, None, "keep"),
        (0.08, games(1, 0, 1), "keep"),
        (0.08, games(10, 0, 5), "keep"),  # the games say -50 points
        (-0.08, games(40, 11, 5), "mulligan"),
        (0, games(20, 6, 3), "close"),
        (0, games(400, 95, 65), "keep"),  # +7.5, give or take 6.2
        (0, games(20_000, 3_850, 4_100), "mulligan"),  # small, but beyond doubt
        (0.10, games(400, 55, 105), "mulligan"),  # the estimate was badly wrong
        (0.05, games(4_000, 800, 790), "close"),
    ],
)
def test_games_count_for_as_much_as_they_show(gain, played, verdict):
    assert refine_advice(estimate(gain), played).verdict == verdict


def test_many_games_decide_both_chances():
    refined = refine_advice(HandAdvice(0.2, 0.1, HandVerdict.KEEP, ERROR), games(100_000, 10_000, 20_000))
    assert (refined.keep, refined.mulligan) == pytest.approx((0.45, 0.55), abs=0.001)
    assert refined.error == pytest.approx((0.29 / 100_000) ** 0.5, rel=0.02)


def test_chances_stay_between_0_and_1():
    lost = PlayedOut(estimate_rate(0, 9), estimate_rate(0, 9), estimate_rate_difference({0: 9}))
    refined = refine_advice(HandAdvice(0.01, 0.2, HandVerdict.MULLIGAN, ERROR), lost)
    assert 0 <= refined.keep < refined.mulligan <= 1


@pytest.mark.parametrize("pairs", [10, 100, 400])
def test_together_they_are_nearer_the_truth_than_either_and_say_how_near(pairs):
    rng, squares = random.Random(pairs), Counter()
    for _ in range(500):
        estimated = rng.gauss(0, 0.05)
        truth = rng.gauss(estimated, ERROR)
        results = Counter(rng.choices((1, -1, 0), (0.2 + truth / 2, 0.2 - truth / 2, 0.6), k=pairs))
        played = games(pairs, results[1], results[-1])
        refined = refine_advice(estimate(estimated), played)
        squares["estimate"] += (estimated - truth) ** 2
        squares["games"] += (played.gain.mean - truth) ** 2
        squares["together"] += (refined.gain - truth) ** 2
        squares["claimed"] += refined.error**2
    assert squares["together"] < 1.01 * min(squares["estimate"], squares["games"])
    assert squares["claimed"] == pytest.approx(squares["together"], rel=0.35)

"""Each kind of interval, on samples from distributions whose true value is known."""

import random
from collections import Counter
from math import comb, inf

import pytest

from crew_builder.trials.estimates import (
    estimate_mean,
    estimate_mean_difference,
    estimate_rate,
    estimate_rate_difference,
)

SAMPLES = 1000
LEAST_COVERAGE = 0.92  # 95%, less what whole numbers and 1,000 samples take off
GAMES = [2, 5, 30, 200, 1000]

# Each value with its chance.
MEANS = {
    "bell": {5: 0.05, 6: 0.25, 7: 0.4, 8: 0.25, 9: 0.05},
    "long tail": {1: 0.6, 2: 0.2, 3: 0.1, 5: 0.06, 8: 0.04},
    "two values": {0: 0.8, 3: 0.2},
    "rare miss": {2: 0.998, 1: 0.002},
    "seldom a miss": {2: 0.95, 1: 0.05},
}
POWER = {0: 0.1, 4: 0.2, 8: 0.4, 12: 0.2, 16: 0.1}
# The first deck's figure, and what the other deck adds to it.
MEAN_DIFFERENCES = {
    "no difference": (MEANS["bell"], {0: 1}),
    "very rare": (MEANS["bell"], {0: 0.9998, 1: 0.0002}),
    "rare": (MEANS["bell"], {0: 0.998, 1: 0.002}),
    "rare and large": (POWER, {0: 0.998, 6: 0.002}),
    "seldom and mixed": (POWER, {0: 0.95, -2: 0.01, 3: 0.03, 9: 0.01}),
    "common": (POWER, {-3: 0.2, 0: 0.4, 2: 0.3, 5: 0.1}),
    "nearly always the same": (MEANS["bell"], {1: 0.99, 0: 0.01}),
}
RATE_DIFFERENCES = {
    "no difference": {0: 1},
    "rare": {0: 0.998, 1: 0.002},
    "seldom": {-1: 0.01, 0: 0.94, 1: 0.05},
    "common": {-1: 0.2, 0: 0.5, 1: 0.3},
    "large": {0: 0.4, 1: 0.6},
}


def coverage(chances, games, estimate):
    rng, truth = random.Random(games), sum(value * chance for value, chance in chances.items())
    found = (estimate(rng.choices([*chances], chances.values(), k=games)) for _ in range(SAMPLES))
    return len([each for each in found if each.low <= truth <= each.high]) / SAMPLES


@pytest.mark.parametrize("games", [1, *GAMES])
@pytest.mark.parametrize("rate", [0.00017, 0.0008, 0.005, 0.03, 0.08, 0.2, 0.5, 0.97, 0.99983])
def test_rates(rate, games):
    held = [
        hits
        for hits in range(games + 1)
        if estimate_rate(hits, games).low <= rate <= estimate_rate(hits, games).high
    ]
    exact = sum(comb(games, hits) * rate**hits * (1 - rate) ** (games - hits) for hits in held)
    assert exact >= LEAST_COVERAGE


@pytest.mark.parametrize("games", GAMES)
@pytest.mark.parametrize("shape", MEANS)
def test_means(shape, games):
    assert (
        coverage(MEANS[shape], games, lambda values: estimate_mean(Counter(values), minimum=0))
        >= LEAST_COVERAGE
    )


@pytest.mark.parametrize("games", GAMES)
@pytest.mark.parametrize("shape", RATE_DIFFERENCES)
def test_differences_between_rates(shape, games):
    assert (
        coverage(
            RATE_DIFFERENCES[shape], games, lambda differences: estimate_rate_difference(Counter(differences))
        )
        >= LEAST_COVERAGE
    )


@pytest.mark.parametrize("games", GAMES)
@pytest.mark.parametrize("shape", MEAN_DIFFERENCES)
def test_differences_between_means(shape, games):
    own, added = MEAN_DIFFERENCES[shape]
    rng = random.Random(0)

    def estimate(differences):
        ours = rng.choices([*own], own.values(), k=games)
        others = map(sum, zip(ours, differences, strict=True))
        return estimate_mean_difference(Counter(differences), Counter(ours), Counter(others))

    assert coverage(added, games, estimate) >= LEAST_COVERAGE


def test_many_games_are_not_given_a_needlessly_wide_interval():
    assert coverage(MEANS["bell"], 1000, lambda values: estimate_mean(Counter(values))) < 0.97


@pytest.mark.parametrize("games", [1000, 1_000_000])
def test_no_difference_seen_does_not_read_as_certainty(games):
    assert (
        estimate_mean_difference({0: games}, {2: games}, {2: games}).format_with_interval(signed=True)
        == "+0.00 (-0.01 to +0.01)"
    )
    assert "(-0." in estimate_rate_difference({0: games}).format_with_interval(rate=True, signed=True)


def test_intervals_agree_with_worked_examples():
    def bounds(estimate):
        return pytest.approx((estimate.low, estimate.high), abs=1e-3)

    assert bounds(estimate_rate(81, 263)) == (0.2553, 0.3662)  # Newcombe, 1998
    assert bounds(estimate_rate(0, 20)) == (0, 0.1611)
    # 2, 4, 4, 4, 5, 5, 7, 9 with an imagined 1 and 10: the mean is 5.1, the variance 72.9/9, and t for
    # the eight real games is 2.3646. The reach is t times the root of 8.1/10.
    assert bounds(estimate_mean({2: 1, 4: 3, 5: 2, 7: 1, 9: 1})) == (5.1 - 2.1281, 5.1 + 2.1281)
    assert bounds(estimate_rate_difference({0: 98})) == (-0.0277, 0.0277)  # 1.96 times the root of 0.02/100
    assert (estimate_mean({3: 1}).high, estimate_mean({3: 1}).format_with_interval()) == (
        inf,
        "3.00 (one game)",
    )

"""Each kind of interval, on samples from distributions whose true value is known."""

import random
from collections import Counter
from math import comb

import pytest

from crew_builder.trials.estimates import mean_gap, mean_of, rate_gap, rate_of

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
MEAN_GAPS = {
    "no difference": (MEANS["bell"], {0: 1}),
    "very rare": (MEANS["bell"], {0: 0.9998, 1: 0.0002}),
    "rare": (MEANS["bell"], {0: 0.998, 1: 0.002}),
    "rare and large": (POWER, {0: 0.998, 6: 0.002}),
    "seldom and mixed": (POWER, {0: 0.95, -2: 0.01, 3: 0.03, 9: 0.01}),
    "common": (POWER, {-3: 0.2, 0: 0.4, 2: 0.3, 5: 0.1}),
    "nearly always the same": (MEANS["bell"], {1: 0.99, 0: 0.01}),
}
RATE_GAPS = {
    "no difference": {0: 1},
    "rare": {0: 0.998, 1: 0.002},
    "seldom": {-1: 0.01, 0: 0.94, 1: 0.05},
    "common": {-1: 0.2, 0: 0.5, 1: 0.3},
    "large": {0: 0.4, 1: 0.6},
}


def coverage(chances, games, estimate):
    dice, truth = random.Random(games), sum(value * chance for value, chance in chances.items())
    found = (estimate(dice.choices([*chances], chances.values(), k=games)) for _ in range(SAMPLES))
    return len([each for each in found if each.low <= truth <= each.high]) / SAMPLES


@pytest.mark.parametrize("games", [1, *GAMES])
@pytest.mark.parametrize("rate", [0.00017, 0.0008, 0.005, 0.03, 0.08, 0.2, 0.5, 0.97, 0.99983])
def test_rates(rate, games):
    held = [
        hits for hits in range(games + 1) if rate_of(hits, games).low <= rate <= rate_of(hits, games).high
    ]
    exact = sum(comb(games, hits) * rate**hits * (1 - rate) ** (games - hits) for hits in held)
    assert exact >= LEAST_COVERAGE


@pytest.mark.parametrize("games", GAMES)
@pytest.mark.parametrize("shape", MEANS)
def test_means(shape, games):
    assert coverage(MEANS[shape], games, lambda values: mean_of(Counter(values), least=0)) >= LEAST_COVERAGE


@pytest.mark.parametrize("games", GAMES)
@pytest.mark.parametrize("shape", RATE_GAPS)
def test_differences_between_rates(shape, games):
    assert coverage(RATE_GAPS[shape], games, lambda gaps: rate_gap(Counter(gaps))) >= LEAST_COVERAGE


@pytest.mark.parametrize("games", GAMES)
@pytest.mark.parametrize("shape", MEAN_GAPS)
def test_differences_between_means(shape, games):
    own, added = MEAN_GAPS[shape]
    dice = random.Random(0)

    def estimate(gaps):
        ours = dice.choices([*own], own.values(), k=games)
        others = map(sum, zip(ours, gaps, strict=True))
        return mean_gap(Counter(gaps), Counter(ours), Counter(others))

    assert coverage(added, games, estimate) >= LEAST_COVERAGE


def test_many_games_are_not_given_a_needlessly_wide_interval():
    assert coverage(MEANS["bell"], 1000, lambda values: mean_of(Counter(values))) < 0.97


@pytest.mark.parametrize("games", [1000, 1_000_000])
def test_no_difference_seen_does_not_read_as_certainty(games):
    assert mean_gap({0: games}, {2: games}, {2: games}).words(signed=True) == "+0.00 (-0.01 to +0.01)"
    assert "(-0." in rate_gap({0: games}).words(rate=True, signed=True)

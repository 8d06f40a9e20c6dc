"""Means and rates that are estimated from games, with their 95% intervals."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import partial
from math import ceil, floor, inf, sqrt

from crew_builder.words import percent

Histogram = Mapping[int, int]  # how many games gave each value
_WeightedValues = Collection[tuple[float, int]]  # each value, with its number of games

_Z_95 = 1.959964  # 95% of a normal distribution lies within this many standard deviations
_STUDENT_T_95 = (12.706, 4.303, 3.182, 2.776, 2.571)  # for 1 to 5 degrees of freedom
# For 1, 2 and 3 hits: the Poisson mean at which so many or more come up one time in twenty.
_POISSON_LOWER_BOUNDS = {1: 0.0513, 2: 0.3554, 3: 0.8177}


@dataclass(frozen=True, slots=True)
class Estimate:
    """A mean or rate over `count` games, with its 95% interval from `low` to `high`.

    The mean of a single game has no bounds: they are then infinite.
    """

    mean: float
    low: float
    high: float
    count: int

    def format_with_interval(self, *, rate: bool = False, signed: bool = False) -> str:
        """Return text such as `6.91 (6.88 to 6.94)`.

        A difference is `signed`, and a difference between rates is in percentage points.
        """
        number = partial(format_number, rate=rate, signed=signed)
        if self.high == inf:
            bounds = "one game"
        elif rate and not signed:
            bounds = f"{number(self.low)} to {number(self.high)}"
        else:
            # Rounded outwards, so that a narrow interval never reads as certainty.
            steps = 1000 if rate else 100
            bounds = f"{number(floor(self.low * steps) / steps)} to {number(ceil(self.high * steps) / steps)}"
        return f"{number(self.mean)}{' points' if rate and signed else ''} ({bounds})"


def format_number(value: float, *, rate: bool, signed: bool = False) -> str:
    """Format a mean to two decimals, or a rate as a percentage."""
    if signed:
        return f"{value * 100:+z.1f}" if rate else f"{value:+z.2f}"
    return percent(value) if rate else f"{value:z.2f}"


def estimate_rate(hits: int, count: int) -> Estimate:
    """Estimate a rate from the number of hits in `count` games.

    The interval is Wilson's, with Brown, Cai and DasGupta's wider bound for very few hits or misses.
    """
    return Estimate(
        hits / count, _rate_lower_bound(hits, count), 1 - _rate_lower_bound(count - hits, count), count
    )


def _rate_lower_bound(hits: int, count: int) -> float:
    """Return the lower end of a rate's interval."""
    if not hits:
        return 0.0
    margin = _Z_95 * sqrt(hits * (count - hits) / count + _Z_95**2 / 4)
    wilson = (hits + _Z_95**2 / 2 - margin) / (count + _Z_95**2)
    return min(wilson, _POISSON_LOWER_BOUNDS.get(hits, inf) / count)


def estimate_mean(histogram: Histogram, minimum: float = -inf, step: float = 1) -> Estimate:
    """Estimate a mean with Student's interval, cut off at the `minimum` that the metric can have.

    Games that agree may only have missed a rare result. So the interval is worked out with two imagined games
    added: one a `step` below the lowest value seen, and one a `step` above the highest.
    """
    count, mean = sum(histogram.values()), _mean(histogram.items())
    if count == 1:
        return Estimate(mean, -inf, inf, 1)
    seen = [value for value, games in histogram.items() if games]
    padded = [*histogram.items(), (min(seen) - step, 1), (max(seen) + step, 1)]
    middle = _mean(padded)
    margin = _student_t(count - 1) * sqrt(_variance(padded) / (count + 1))
    return Estimate(mean, max(middle - margin, minimum), middle + margin, count)


def estimate_mean_difference(differences: Histogram, ours: Histogram, others: Histogram) -> Estimate:
    """Estimate the difference between two decks' means, from their differences game by game.

    Each deck's own values say how large a difference that was not seen may be.
    """
    # The standard deviation of the difference between two unpaired games.
    unpaired_deviation = sqrt(_variance(ours.items()) + _variance(others.items()))
    return estimate_mean(differences, step=max(unpaired_deviation, 1))


def estimate_rate_difference(histogram: Histogram) -> Estimate:
    """Estimate the difference between two rates, from game-by-game differences of -1, 0 and 1.

    The interval is Bonett and Price's, which holds even when few pairs differ.
    """
    count, ups, downs = sum(histogram.values()), histogram.get(1, 0), histogram.get(-1, 0)
    up, down = (ups + 1) / (count + 2), (downs + 1) / (count + 2)
    margin = _Z_95 * sqrt((up + down - (up - down) ** 2) / (count + 2))
    return Estimate((ups - downs) / count, max(up - down - margin, -1.0), min(up - down + margin, 1.0), count)


def _mean(values: _WeightedValues) -> float:
    return sum(value * games for value, games in values) / sum(games for _, games in values)


def _variance(values: _WeightedValues) -> float:
    mean = _mean(values)
    # Sorted, so that rounding does not depend on which worker finished first.
    return _mean([((value - mean) ** 2, games) for value, games in sorted(values)])


def _student_t(degrees: int) -> float:
    """Return Student's t for a 95% interval with this many degrees of freedom."""
    if degrees <= len(_STUDENT_T_95):
        return _STUDENT_T_95[degrees - 1]
    return _Z_95 + 2.37227 / degrees + 2.82250 / degrees**2 + 2.55585 / degrees**3  # Fisher's expansion

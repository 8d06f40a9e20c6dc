"""Sampled figures with their 95% intervals."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import partial
from math import ceil, floor, inf, sqrt

from crew_builder.words import percent

Spread = Mapping[int, int]  # how many games gave each value
_Values = Collection[tuple[float, int]]  # each value, with its number of games

_Z = 1.959964
_FEW = (12.706, 4.303, 3.182, 2.776, 2.571)  # Student's t, from one degree of freedom
# For 1, 2 and 3 hits: the Poisson mean at which so many or more come up one time in twenty.
_FEW_HITS = {1: 0.0513, 2: 0.3554, 3: 0.8177}


@dataclass(frozen=True, slots=True)
class Estimate:
    """The mean of a single game has no bounds: `low` and `high` are then infinite."""

    mean: float
    low: float
    high: float
    count: int

    def words(self, *, rate: bool = False, signed: bool = False) -> str:
        """`6.91 (6.88 to 6.94)`. A difference is signed, and between rates it is in points."""
        number = partial(number_words, rate=rate, signed=signed)
        if self.high == inf:
            bounds = "one game"
        elif rate and not signed:
            bounds = f"{number(self.low)} to {number(self.high)}"
        else:
            # Rounded outwards, so that a narrow interval never reads as certainty.
            steps = 1000 if rate else 100
            bounds = f"{number(floor(self.low * steps) / steps)} to {number(ceil(self.high * steps) / steps)}"
        return f"{number(self.mean)}{' points' if rate and signed else ''} ({bounds})"


def number_words(value: float, *, rate: bool, signed: bool = False) -> str:
    if signed:
        return f"{value * 100:+z.1f}" if rate else f"{value:+z.2f}"
    return percent(value) if rate else f"{value:z.2f}"


def rate_of(hits: int, count: int) -> Estimate:
    """Wilson's interval, with Brown, Cai and DasGupta's wider bound for very few hits or misses."""
    return Estimate(hits / count, _lowest_rate(hits, count), 1 - _lowest_rate(count - hits, count), count)


def _lowest_rate(hits: int, count: int) -> float:
    if not hits:
        return 0.0
    reach = _Z * sqrt(hits * (count - hits) / count + _Z**2 / 4)
    wilson = (hits + _Z**2 / 2 - reach) / (count + _Z**2)
    return min(wilson, _FEW_HITS.get(hits, inf) / count)


def mean_of(spread: Spread, least: float = -inf, step: float = 1) -> Estimate:
    """Student's interval, cut off at the least value that the figure can have.

    Games that agree may only have missed a rare result. So the interval is worked out with two imagined
    games added: one a `step` below the lowest value seen, and one a `step` above the highest.
    """
    count, mean = sum(spread.values()), _mean(spread.items())
    if count == 1:
        return Estimate(mean, -inf, inf, 1)
    seen = [value for value, games in spread.items() if games]
    padded = [*spread.items(), (min(seen) - step, 1), (max(seen) + step, 1)]
    middle = _mean(padded)
    reach = _student(count - 1) * sqrt(_variance(padded) / (count + 1))
    return Estimate(mean, max(middle - reach, least), middle + reach, count)


def mean_gap(gaps: Spread, ours: Spread, others: Spread) -> Estimate:
    """From paired differences, with each deck's own values to say how large an unseen difference may be."""
    unrelated = sqrt(_variance(ours.items()) + _variance(others.items()))  # between two unpaired games
    return mean_of(gaps, step=max(unrelated, 1))


def rate_gap(spread: Spread) -> Estimate:
    """From paired differences of -1, 0 and 1. Bonett and Price's interval holds when few pairs differ."""
    count, ups, downs = sum(spread.values()), spread.get(1, 0), spread.get(-1, 0)
    up, down = (ups + 1) / (count + 2), (downs + 1) / (count + 2)
    reach = _Z * sqrt((up + down - (up - down) ** 2) / (count + 2))
    return Estimate((ups - downs) / count, max(up - down - reach, -1.0), min(up - down + reach, 1.0), count)


def _mean(values: _Values) -> float:
    return sum(value * games for value, games in values) / sum(games for _, games in values)


def _variance(values: _Values) -> float:
    mean = _mean(values)
    # Sorted, so that rounding does not depend on which worker finished first.
    return _mean([((value - mean) ** 2, games) for value, games in sorted(values)])


def _student(freedom: int) -> float:
    if freedom <= len(_FEW):
        return _FEW[freedom - 1]
    return _Z + 2.37227 / freedom + 2.82250 / freedom**2 + 2.55585 / freedom**3  # Fisher's expansion

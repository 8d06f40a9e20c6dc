"""Sampled figures with their 95% intervals."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from math import inf, sqrt

from crew_builder.words import percent

Spread = Mapping[int, int]  # how many games gave each value

_Z = 1.959964
_FEW = (12.706, 4.303, 3.182, 2.776, 2.571)  # Student's t, from one degree of freedom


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
        bounds = "one game" if self.high == inf else f"{number(self.low)} to {number(self.high)}"
        return f"{number(self.mean)}{' points' if rate and signed else ''} ({bounds})"


def number_words(value: float, *, rate: bool, signed: bool = False) -> str:
    if signed:
        return f"{value * 100:+z.1f}" if rate else f"{value:+z.2f}"
    return percent(value) if rate else f"{value:z.2f}"


def rate_of(hits: int, count: int) -> Estimate:
    """Wilson's interval."""
    middle, scale = hits + _Z**2 / 2, count + _Z**2
    reach = _Z * sqrt(hits * (count - hits) / count + _Z**2 / 4)
    low, high = (middle - reach) / scale, (middle + reach) / scale
    return Estimate(hits / count, low if hits else 0.0, high if hits < count else 1.0, count)


def mean_of(spread: Spread, least: float = -inf) -> Estimate:
    """Student's interval, cut off at the least value that the figure can have."""
    count = sum(spread.values())
    total = sum(value * games for value, games in spread.items())
    mean = total / count
    if count == 1:
        return Estimate(mean, -inf, inf, 1)
    squares = sum(value * value * games for value, games in spread.items())
    reach = _student(count - 1) * sqrt((count * squares - total * total) / (count - 1)) / count
    return Estimate(mean, max(mean - reach, least), mean + reach, count)


def rate_gap(spread: Spread) -> Estimate:
    """From paired differences of -1, 0 and 1. Bonett and Price's interval holds when few pairs differ."""
    count, ups, downs = sum(spread.values()), spread.get(1, 0), spread.get(-1, 0)
    up, down = (ups + 1) / (count + 2), (downs + 1) / (count + 2)
    reach = _Z * sqrt((up + down - (up - down) ** 2) / (count + 2))
    return Estimate((ups - downs) / count, max(up - down - reach, -1.0), min(up - down + reach, 1.0), count)


def _student(freedom: int) -> float:
    if freedom <= len(_FEW):
        return _FEW[freedom - 1]
    return _Z + 2.37227 / freedom + 2.82250 / freedom**2 + 2.55585 / freedom**3  # Fisher's expansion

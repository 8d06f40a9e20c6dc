"""The figures that the benchmark prints, and their 95% intervals."""

from collections import Counter
from math import ceil, floor, inf, sqrt

from crew_builder.trials.estimates import Estimate, estimate_mean, estimate_rate

_Z_95 = 1.96


def row(what, estimate, least=None, most=None, rate=True, note=""):
    """Return a line with a figure, and with its target and whether that is met, if it has one."""
    if least is not None or most is not None:
        low, high = (f"{end:.0%}" if rate else f"{end:,}" for end in (least or 0, most or 0))
        target = (
            f"at least {low}" if most is None else f"at most {high}" if least is None else f"{low} to {high}"
        )
        met = (least or -inf) <= estimate.mean <= (most or inf)
        note = f"{target}: {'met' if met else 'missed'}"
    return f"{what:<52} {estimate.format_with_interval(rate=rate):<26} n={estimate.count:<6} {note}".rstrip()


def rate_of(outcomes):
    """Estimate how often something happens, from whether it did in each independent game."""
    outcomes = list(outcomes)
    return estimate_rate(outcomes.count(True), len(outcomes))


def paired_rate(wins_of_pairs):
    """Estimate a win rate from the wins (0, 1 or 2) in pairs of games that shared their luck."""
    wins = estimate_mean(Counter(wins_of_pairs), minimum=0)
    return Estimate(wins.mean / 2, max(wins.low / 2, 0), min(wins.high / 2, 1), wins.count * 2)


def percentile_95(values):
    """Estimate the 95th percentile. The interval treats the values as independent."""
    ordered, count = sorted(values), len(values)
    place, margin = 0.95 * count, _Z_95 * sqrt(count * 0.95 * 0.05)
    places = ceil(place), floor(place - margin), ceil(place + margin)
    return Estimate(*(ordered[min(max(each, 1), count) - 1] for each in places), count)


def rms_distance(simulated, real):
    """Return the rms distance in points between estimated rates and real ones.

    The interval allows for the luck of the simulated games only, by the delta method.
    """
    gaps = [estimate.mean - rate for estimate, rate in zip(simulated, real, strict=True)]
    distance = sqrt(sum(gap**2 for gap in gaps) / len(gaps))
    margins = [(estimate.high - estimate.low) / 2 for estimate in simulated]
    spread = sqrt(sum((gap * margin) ** 2 for gap, margin in zip(gaps, margins, strict=True)))
    margin = spread / (len(gaps) * distance) if distance else 0
    low, high = max(distance - margin, 0), distance + margin
    return Estimate(100 * distance, 100 * low, 100 * high, sum(estimate.count for estimate in simulated))

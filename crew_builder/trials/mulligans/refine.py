"""Weighs the estimate for a hand against the games played with it, each by how sure it is."""

from math import exp, log, sqrt
from statistics import NormalDist, fmean

from crew_builder.trials.estimates import Estimate
from crew_builder.trials.mulligans.advice import HandAdvice, HandVerdict
from crew_builder.trials.mulligans.games import PlayedOut

_INTERVAL_WIDTH = 2 * NormalDist().inv_cdf(0.975)  # of a 95% interval, in standard errors
# The estimate is taken to be close for most hands, and four times further off for one in twenty. So a few
# unlucky games move it little, and yet many games can overrule it altogether. Each line is a share of hands
# and the variance of their error, as a multiple of the variance over all hands.
_KINDS_OF_ERROR = ((0.95, 4 / 7), (0.05, 64 / 7))
# How much the deck wins at all is harder to estimate than what one hand changes, as decks differ more.
_DECK_ERROR = 0.08
_SMALLEST_ERROR_SHARE = 0.5  # of the estimate's error: a difference under this is not worth a verdict


def refine_advice(estimate: HandAdvice, games: PlayedOut | None) -> HandAdvice:
    """Return the advice that follows from the estimate and the games together."""
    if games is None:
        return estimate
    gain, error = _combine(estimate.gain, estimate.error, games.gain.mean, _standard_error(games.gain))
    verdict = HandVerdict.for_gain(gain, max(error, estimate.error * _SMALLEST_ERROR_SHARE))
    # A difference that the games show beyond doubt is not close, unless the estimate outweighs it.
    if gain > 0 and games.gain.low > 0:
        verdict = HandVerdict.KEEP
    elif gain < 0 and games.gain.high < 0:
        verdict = HandVerdict.MULLIGAN
    middle, _ = _combine(
        (estimate.keep + estimate.mulligan) / 2,
        _DECK_ERROR,
        (games.keep.mean + games.mulligan.mean) / 2,
        (_standard_error(games.keep) + _standard_error(games.mulligan)) / 2,
    )
    middle = min(max(middle, abs(gain) / 2), 1 - abs(gain) / 2)  # so that both chances are from 0 to 1
    return HandAdvice(middle + gain / 2, middle - gain / 2, verdict, error)


def _standard_error(measured: Estimate) -> float:
    return (measured.high - measured.low) / _INTERVAL_WIDTH


def _combine(estimated: float, error: float, measured: float, noise: float) -> tuple[float, float]:
    """Return a figure's mean and standard deviation by Bayes' rule, from an estimate and a measurement."""
    surprise = measured - estimated
    log_weights, means, variances = [], [], []
    for share, multiple in _KINDS_OF_ERROR:
        variance = multiple * error**2
        total = variance + noise**2
        log_weights.append(log(share / sqrt(total)) - surprise**2 / (2 * total))
        means.append(estimated + surprise * variance / total)
        variances.append(variance * noise**2 / total)
    weights = [exp(each - max(log_weights)) for each in log_weights]
    mean = fmean(means, weights)
    spreads = [variance + (each - mean) ** 2 for each, variance in zip(means, variances, strict=True)]
    return mean, sqrt(fmean(spreads, weights))

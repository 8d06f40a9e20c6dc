"""From a key in the search box to repainted results."""

from functools import partial
from itertools import chain
from statistics import median, quantiles

from tests.benchmarks.bench import in_turns
from tests.benchmarks.figures import Figure


def measure(bench):
    rounds = in_turns(
        2,
        partial(bench.probe, "searching", "proxy", home=bench.large),
        partial(bench.probe, "searching", "ours", home=bench.large),
        partial(bench.probe, "searching", "ours", home=bench.small),
        partial(bench.probe, "searching", "plain", home=bench.large),
    )
    assert rounds[0][0]["found"] == rounds[1][0]["found"], "the two sides show different results"
    proxy, large, small, plain = (list(chain(*(run["times"] for run in side))) for side in rounds)
    yield Figure("Keystroke, large, against a plain proxy", median(plain), median(large), faster=2)
    yield Figure("Keystroke, large, against a tuned proxy", median(proxy), median(large))
    yield Figure("Keystroke, large, against today's pool", median(small), median(large), most=1.5)
    slow_plain, slow_large = (quantiles(times, n=20)[-1] for times in (plain, large))
    yield Figure("Keystroke, large, plain, 95th percentile", slow_plain, slow_large, faster=2)

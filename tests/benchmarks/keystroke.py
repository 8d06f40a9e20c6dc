"""From a key in the search box to repainted results."""

from functools import partial
from itertools import chain
from statistics import median, quantiles

from tests.benchmarks.bench import in_turns
from tests.benchmarks.figures import Figure


def measure(bench):
    rounds = in_turns(
        3,
        partial(bench.probe, "searching", "proxy", home=bench.large),
        partial(bench.probe, "searching", "ours", home=bench.large),
        partial(bench.probe, "searching", "ours", home=bench.small),
    )
    assert rounds[0][0]["found"] == rounds[1][0]["found"], "the two sides show different results"
    proxy, large, small = (list(chain(*(run["times"] for run in side))) for side in rounds)
    yield Figure("Keystroke, large, against a proxy model", median(proxy), median(large), faster=5)
    yield Figure("Keystroke, large, against today's pool", median(small), median(large), most=1.5)
    slow_proxy, slow_large = (quantiles(times, n=20)[-1] for times in (proxy, large))
    yield Figure("Keystroke, large, proxy, 95th percentile", slow_proxy, slow_large)

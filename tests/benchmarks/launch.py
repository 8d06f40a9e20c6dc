"""From starting a process to a painted Build page."""

from functools import partial
from time import perf_counter

from tests.benchmarks.bench import finish, medians
from tests.benchmarks.figures import Figure


def windows(bench, measure_one):
    """The bare window, ours, and ours with the large sample."""
    return (
        partial(measure_one, bench, "tests.benchmarks.probes.bare_window", None),
        partial(measure_one, bench, "tests.benchmarks.probes.our_window", bench.small),
        partial(measure_one, bench, "tests.benchmarks.probes.our_window", bench.large),
    )


def _time(bench, module, home):
    start = perf_counter()
    with bench.start("-m", module, 0, home=home) as process:
        process.stdout.readline()
        painted = perf_counter()
        finish(process)
    return painted - start


def measure(bench):
    bare, small, large = medians(15, *windows(bench, _time))
    yield Figure("Launch to a painted Build page", bare, small, most=1.5)
    yield Figure("Launch, large", bare, large, most=1.5)

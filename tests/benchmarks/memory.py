"""Resident memory once the window has been left alone for a while."""

from tests.benchmarks.bench import medians
from tests.benchmarks.figures import Figure
from tests.benchmarks.launch import windows
from tests.benchmarks.probes.watching import SETTLE_MS


def _megabytes(bench, module, home):
    return int(bench.run("-m", module, SETTLE_MS, home=home).split()[1]) / 1024


def measure(bench):
    bare, small, large = medians(1, *windows(bench, _megabytes))
    yield Figure("Memory after launch", bare, small, most=1.8, unit="MB")
    yield Figure("Memory, large", bare, large, most=1.8, unit="MB")

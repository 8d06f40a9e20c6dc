"""From Enter on a card to the deck stored and its verdict repainted."""

from functools import partial
from itertools import chain
from statistics import median

from tests.benchmarks.bench import in_turns, shuffle_time
from tests.benchmarks.figures import Figure


def measure(bench):
    adding = (partial(bench.probe, "adding", home=home) for home in (bench.small, bench.large))
    shuffles, small, large = in_turns(3, shuffle_time, *adding)
    yield Figure("Add a card, to verdict repainted", median(shuffles), median(chain(*small)), most=1200)
    yield Figure("Add a card, large", median(shuffles), median(chain(*large)), most=1200)

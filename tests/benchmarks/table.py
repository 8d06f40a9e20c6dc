"""A click and an undo late in a long game, each until the table is repainted."""

from functools import partial
from itertools import chain
from statistics import median

from tests.benchmarks.bench import in_turns, shuffle_time
from tests.benchmarks.figures import Figure


def measure(bench):
    shuffles, runs = in_turns(3, shuffle_time, partial(bench.probe, "late_game", home=bench.small))
    for step in ("click", "undo"):
        ours = median(chain(*(run[step] for run in runs)))
        yield Figure(f"Table: {step} after {runs[0]['choices']} choices", median(shuffles), ours, most=3600)

"""Every feature, through the window and the command line, at today's size and at the largest."""

import shutil
from functools import partial
from timeit import timeit

from tests.benchmarks.figures import Figure
from tests.benchmarks.samples import LONG_DECK, OTHER_DECK, REVISIONS, with_history

_OURS = "from crew_builder.cli import main; main()"  # what the installed command runs
_COMMANDS = (
    ("decks",),
    ("cards", "t:unit draw"),
    ("diff", LONG_DECK, OTHER_DECK),
    ("history", LONG_DECK),
    ("odds", LONG_DECK, "--need", "2+ sell:yes"),
    ("economy", LONG_DECK),
    ("legends", LONG_DECK),
    ("ask", "can a spent unit block"),
    ("export", LONG_DECK, "--to", "official"),
    ("hand", LONG_DECK, "--seed", 1),
    ("goldfish", LONG_DECK, "--pilot", "greedy", "--games", 20, "--jobs", 1, "--seed", 1),
)


def measure(bench):
    homes = [
        with_history(shutil.copytree(sample, bench.folder / f"scale-{revisions}"), revisions)
        for sample, revisions in ((bench.small, 20), (bench.large, REVISIONS))
    ]
    bench.compile()
    small, large = (bench.probe("features", home=home) for home in homes)
    for feature in small:
        yield Figure(f"Scale: {feature}", small[feature], large[feature])
    for command in _COMMANDS:
        runs = (partial(bench.run, "-c", _OURS, *command, home=home) for home in homes)
        yield Figure(f"Scale: `{command[0]}`", *(timeit(run, number=1) for run in runs))

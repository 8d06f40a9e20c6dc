"""`crew-builder check` on one deck, from starting the process to its exit."""

from functools import partial
from timeit import timeit

from crew_builder.lists.write.text_lists import write_official
from tests.benchmarks.bench import medians
from tests.benchmarks.figures import Figure
from tests.decks_for_tests import heist

_BARE = "from pydantic import BaseModel\nclass Model(BaseModel):\n    name: str"
_OURS = "from crew_builder.cli import main; main()"  # what the installed command runs


def measure(bench):
    deck = heist()
    path = bench.folder / "deck.txt"
    path.write_text(write_official(deck), encoding="utf-8")
    runs = (
        partial(bench.run, "-c", _BARE),
        partial(bench.run, "-c", _OURS, "check", path),
        partial(bench.run, "-c", _OURS, "check", deck.name, home=bench.large),
    )
    bare, file, stored = medians(11, *(partial(timeit, run, number=1) for run in runs))
    yield Figure("`check` on a deck list", bare, file, most=1.3)
    yield Figure("`check` on one of 1,000 stored decks", bare, stored, most=1.3)

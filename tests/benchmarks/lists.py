"""Reading, checking and exporting 1,000 lists, against 1,000 times the cost of one."""

from dataclasses import replace
from functools import partial
from timeit import timeit

from crew_builder.cards.pool import bundled_pool
from crew_builder.lists.read.reader import read_text
from crew_builder.lists.write.formats import WRITERS
from tests.benchmarks.bench import medians
from tests.benchmarks.figures import Figure
from tests.decks_for_tests import heist

LISTS = 1000


def _read_check_export(text, writer):
    for reading in read_text(text, bundled_pool()):
        reading.verdict()
        writer.write(reading.deck)


def _text(writer, lists):
    """All in one text, where a cost that grew faster than the lists would show."""
    deck = heist()
    texts = [writer.write(replace(deck, name=f"Deck {number}")) for number in range(lists)]
    if writer.id == "csv":
        texts[1:] = [text.partition("\n")[2] for text in texts[1:]]
    text = "\n".join(texts)
    assert len(read_text(text, bundled_pool())) == lists
    return text


def measure(bench):
    for writer in (WRITERS[name] for name in ("official", "simulator-link", "csv", "json")):
        runs = [partial(_read_check_export, _text(writer, lists), writer) for lists in (1, LISTS)]
        (one,), (all_,) = (
            medians(n, partial(timeit, run, number=1)) for n, run in zip((51, 1), runs, strict=True)
        )
        yield Figure(f"1,000 lists against 1: {writer.label}", one, all_, most=int(1.5 * LISTS))

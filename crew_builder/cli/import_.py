"""`import`: add decks to the library. The file's name has an underscore because `import` is a keyword."""

import os.path
from pathlib import Path

import click

from crew_builder.cards.pool import Pool
from crew_builder.cli.check import print_verdict
from crew_builder.cli.decks import deck_summary_json
from crew_builder.cli.output import json_option, print_json
from crew_builder.cli.sources import card_pool, find_decks, open_library
from crew_builder.cli.status import print_stderr
from crew_builder.errors import CrewError
from crew_builder.lists.read.result import ListReading
from crew_builder.words import counted


@click.command("import")
@click.argument("sources", metavar="DECK...", nargs=-1, required=True)
@json_option
def import_decks(sources: tuple[str, ...], as_json: bool) -> None:
    """Add decks to the library, legal or not. A folder stands for the deck lists in it.

    If one cannot be read, none is added, so the call can be repeated without making doubles.
    """
    pool = card_pool()
    readings = [reading for source in sources for reading in _read_decks(source, pool)]
    with open_library(pool) as library:
        added = library.create_all([reading.deck for reading in readings], "Import")
        library.back_up()
    if as_json:
        for reading in readings:
            for problem in reading.problems:
                print_stderr(problem.message)
        print_json([deck_summary_json(stored.id, stored.deck) for stored in added])
        return
    for reading in readings:
        print_verdict(reading.deck, reading.verdict())
    ids = ", ".join(stored.id for stored in added)
    click.echo(f"Added {counted(len(added), 'deck')} to the library: {ids}")


def _read_decks(source: str, pool: Pool) -> list[ListReading]:
    """Read one DECK argument, which for this command may also be a folder of deck lists."""
    if source == "-" or not os.path.isdir(source):  # noqa: PTH112 (Path.is_dir raises on long names)
        return find_decks(source, pool)
    from crew_builder.lists.read.folder import read_paths

    readings, refusals = read_paths([Path(source)], pool)
    for refusal in refusals:
        print_stderr(refusal)
    if refusals:
        raise CrewError("Nothing was imported.")
    return readings

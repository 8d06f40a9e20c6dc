"""`import` and `decks`: adding to the library and listing it."""

import os.path
from pathlib import Path

import click

from crew_builder.cards.pool import Pool
from crew_builder.cli.check import say_verdict
from crew_builder.cli.output import json_option, say_json, say_table, styled
from crew_builder.cli.sources import card_pool, find_decks, open_library, pass_on_notice
from crew_builder.cli.status import DONE, UNUSABLE, complain
from crew_builder.decks.deck import Zone
from crew_builder.decks.legality import check
from crew_builder.errors import CrewError
from crew_builder.lists.read.result import Reading
from crew_builder.words import counted


@click.command("import")
@click.argument("sources", metavar="DECK...", nargs=-1, required=True)
@json_option
def import_decks(sources: tuple[str, ...], as_json: bool) -> None:
    """Add decks to the library, legal or not. A folder stands for the deck lists in it.

    If one cannot be read, none is added, so the call can be repeated without making doubles.
    """
    pool = card_pool()
    readings = [reading for source in sources for reading in _read(source, pool)]
    with open_library(pool) as library:
        added = library.create_all([reading.deck for reading in readings], "Import")
        library.back_up()
    if as_json:
        for reading in readings:
            for problem in reading.problems:
                complain(problem.message)
        say_json([_as_json(it.id, it.deck.name, check(it.deck).legal) for it in added])
        return
    for reading in readings:
        say_verdict(reading.deck, reading.verdict())
    click.echo(f"Added {counted(len(added), 'deck')} to the library: {', '.join(it.id for it in added)}")


def _read(source: str, pool: Pool) -> list[Reading]:
    if source == "-" or not os.path.isdir(source):  # noqa: PTH112 (Path's raises on long names)
        return find_decks(source, pool)
    from crew_builder.lists.read.folder import read_paths

    readings, refusals = read_paths([Path(source)], pool)
    for refusal in refusals:
        complain(refusal)
    if refusals:
        raise CrewError("Nothing was imported.")
    return readings


@click.command()
@click.option(
    "--export",
    "folder",
    metavar="FOLDER",
    type=click.Path(path_type=Path),
    help="Write every deck to this folder, as a new JSON file each.",
)
@json_option
def decks(folder: Path | None, as_json: bool) -> int:
    """List the decks in the library, or export them all."""
    with open_library(card_pool()) as library:
        stored, failures = library.load_all()
        for each in stored:
            pass_on_notice(each, library)
    for failure in failures:
        complain(failure)
    status = UNUSABLE if failures else DONE
    if folder:
        from crew_builder.lists.write.folder import write_folder

        write_folder((it.deck for it in stored), folder)
    if as_json:
        say_json([_as_json(it.id, it.deck.name, check(it.deck).legal) for it in stored])
    elif folder:
        click.echo(styled(f"Exported {counted(len(stored), 'deck')} to {click.format_filename(folder)}."))
    elif stored:
        rows = [
            (it.id, it.deck.name, it.deck.format.name, str(it.deck.size(Zone.MAIN)), check(it.deck).summary)
            for it in stored
        ]
        say_table(("Id", "Name", "Format", "Cards", "Verdict"), rows)
    elif status == DONE:
        click.echo("The library is empty.")
    return status


def _as_json(deck_id: str, name: str, legal: bool) -> dict[str, object]:
    return {"id": deck_id, "name": name, "legal": legal}

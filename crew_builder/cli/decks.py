"""`decks`: list the decks in the library, or export them all."""

from pathlib import Path

import click

from crew_builder.cli.output import json_option, print_json, print_table, styled
from crew_builder.cli.sources import card_pool, open_library, print_deck_notice
from crew_builder.cli.status import DONE, UNUSABLE, print_stderr
from crew_builder.decks.deck import Deck, Zone
from crew_builder.decks.legality import check
from crew_builder.words import counted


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
            print_deck_notice(each, library)
    for failure in failures:
        print_stderr(failure)
    status = UNUSABLE if failures else DONE
    if folder:
        from crew_builder.lists.write.folder import write_folder

        write_folder((each.deck for each in stored), folder)
    if as_json:
        print_json([deck_summary_json(each.id, each.deck) for each in stored])
    elif folder:
        click.echo(styled(f"Exported {counted(len(stored), 'deck')} to {click.format_filename(folder)}."))
    elif stored:
        rows = [_table_row(each.id, each.deck) for each in stored]
        print_table(("Id", "Name", "Format", "Cards", "Verdict"), rows)
    elif status == DONE:
        click.echo("The library is empty.")
    return status


def deck_summary_json(deck_id: str, deck: Deck) -> dict[str, object]:
    """Return a stored deck as it appears in the JSON of `decks` and `import`."""
    return {"id": deck_id, "name": deck.name, "legal": check(deck).legal}


def _table_row(deck_id: str, deck: Deck) -> list[str]:
    return [deck_id, deck.name, deck.format.name, str(deck.size(Zone.MAIN)), check(deck).summary]

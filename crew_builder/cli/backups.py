"""`backups`: list the library's backups, or restore one."""

from datetime import UTC, datetime

import click

from crew_builder.cli.output import json_option, print_json, print_table, styled
from crew_builder.cli.sources import card_pool, open_library
from crew_builder.cli.status import print_stderr
from crew_builder.library.restore import Backup, RestoredDeck
from crew_builder.trials.stored_kinds import OTHER_KINDS, preview_other_kinds
from crew_builder.words import counted, listed


@click.command()
@click.option("--restore", "number", metavar="N", type=int, help="Bring back what backup N holds.")
@json_option
def backups(number: int | None, as_json: bool) -> None:
    """List the library's backups, newest first, or restore one.

    A restore loses nothing: decks made since stay, and later edits stay in each deck's history.
    """
    with open_library(card_pool()) as library:
        if number is None:
            _print_backups(library.backups(), as_json)
        else:
            others = preview_other_kinds(library, number)
            restored = library.restore(number, OTHER_KINDS)
            library.back_up()
            _print_restored(number, restored, others, as_json)


def _print_backups(found: list[Backup], as_json: bool) -> None:
    if as_json:
        print_json([_backup_json(backup) for backup in found])
    elif found:
        rows = [
            (str(each.number), each.when, "cannot be restored" if each.problem else str(len(each.decks)))
            for each in found
        ]
        print_table(("Number", "Last change", "Decks"), rows)
    else:
        click.echo("No backup has been made yet.")
    for backup in found:
        if backup.problem:
            print_stderr(backup.problem)


def _backup_json(backup: Backup) -> dict[str, object]:
    return {
        "number": backup.number,
        "time": datetime.fromtimestamp(backup.time, UTC).isoformat(timespec="seconds"),
        "decks": None if backup.problem else len(backup.decks),
    }


def _print_restored(number: int, restored: list[RestoredDeck], others: list[str], as_json: bool) -> None:
    if as_json:
        print_json(
            [{"id": deck.saved.id, "name": deck.after.name, "change": deck.summary} for deck in restored]
        )
        if others:
            print_stderr(f"Also restored {listed(others)}.")
    elif restored:
        for deck in restored:
            click.echo(styled(f"{deck.saved.id}  {deck.after.name}: {deck.summary}"))
        click.echo(
            f"Restored {listed([counted(len(restored), 'deck'), *others])} from backup {number}. "
            "Later edits stay in each deck's history."
        )
    elif others:
        click.echo(f"Restored {listed(others)} from backup {number}. No deck has changed.")
    else:
        click.echo(f"Nothing to restore: every deck in backup {number} is the same in your library.")

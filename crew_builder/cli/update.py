"""`update`: fetch new cards, official text and pictures."""

import click

from crew_builder.cards.pool import Pool, bundled_pool, current_pool
from crew_builder.cli.output import styled
from crew_builder.cli.sources import open_library
from crew_builder.cli.status import print_stderr
from crew_builder.decks.deck import Deck
from crew_builder.updates.report import verdict_changes
from crew_builder.updates.update import SOURCE_NOTICE, prepare_update, revert_to_bundled_cards


@click.command()
@click.option("--from", "source", metavar="FILE|URL", help="A saved reply, or another address.")
@click.option("--art", is_flag=True, help="Also fetch a picture of each card (about 18 MB).")
@click.option(
    "--revert", "go_back", is_flag=True, help="Go back to the bundled cards, and remove the pictures."
)
def update(source: str | None, art: bool, go_back: bool) -> None:
    """Fetch new cards, errata and the official text."""
    if go_back and (art or source is not None):
        raise click.UsageError("--revert cannot be used with --from or --art.")
    if source is not None and not source.strip():
        raise click.UsageError("--from needs a file or an address.")
    if go_back:
        before = current_pool()
        verdicts = list(verdict_changes(_load_library_decks(before), before, bundled_pool()))
        revert_to_bundled_cards()
        _print_lines([f"Using the {len(bundled_pool())} bundled cards of {bundled_pool().date}.", *verdicts])
        return
    _print_lines([SOURCE_NOTICE] if source is None else [SOURCE_NOTICE, f"Source: {source}"])
    prepared = prepare_update(source, _print_progress, _never_cancelled)
    report = prepared.report(_load_library_decks(current_pool()))
    prepared.apply()
    _print_lines(report)
    if art:
        from crew_builder.updates.art import fetch_art

        _print_lines(fetch_art(source, _print_progress, _never_cancelled))


def _load_library_decks(pool: Pool) -> list[Deck]:
    with open_library(pool) as library:
        stored, failures = library.load_all()
    for failure in failures:
        print_stderr(failure)
    return [each.deck for each in stored]


def _print_progress(activity: str, done: int, total: int) -> None:
    if not total:
        print_stderr(f"{activity}…")
    elif done == total or done % 10 == 0:
        print_stderr(f"{activity}: {done:,} of {total:,}")


def _never_cancelled() -> bool:
    """On the command line, only Ctrl+C stops an update."""
    return False


def _print_lines(lines: list[str]) -> None:
    for line in lines:
        click.echo(styled(line))

"""`export`: a deck in another program's format."""

from pathlib import Path

import click

from crew_builder.cards.pool import bundled_pool
from crew_builder.cli.sources import find_deck
from crew_builder.files import write_whole
from crew_builder.lists.writers import WRITERS


@click.command()
@click.argument("source", metavar="DECK")
@click.option(
    "--to",
    "writer_id",
    type=click.Choice(list(WRITERS), case_sensitive=False),
    default="official",
    show_default=True,
    help="The format to write.",
)
@click.option("-o", "--output", metavar="FILE", default="-", help="Write here, not to standard output.")
def export(source: str, writer_id: str, output: str) -> None:
    """Write a deck as a list that other sites read."""
    data = WRITERS[writer_id].write(find_deck(source, bundled_pool()).deck).encode()
    if output == "-":
        click.echo(data, nl=False)
    else:
        write_whole(Path(output), data)

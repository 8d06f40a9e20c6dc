"""`ask`: answer a question about a card, a keyword or a rule."""

import shutil
import textwrap

import click

from crew_builder.cli.output import json_option, print_json, styled
from crew_builder.cli.sources import card_pool
from crew_builder.reference.entries import Reference


# A question may contain "-2", which must not be taken for an option.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("words", nargs=-1, required=True)
@json_option
def ask(words: tuple[str, ...], as_json: bool) -> None:
    """Answer a question about a card, a keyword or a rule."""
    answers = Reference(card_pool()).ask(" ".join(words))
    if as_json:
        print_json([{"title": entry.title, "text": entry.text, "source": entry.source} for entry in answers])
        return
    if not answers:
        click.echo("No card or rule matches that. Try other words, a keyword or a card's name.")
        return
    best, *others = answers
    width = min(shutil.get_terminal_size().columns, 100)
    click.echo(styled(best.title, bold=True))
    for paragraph in best.text.splitlines():
        for line in textwrap.wrap(paragraph, width, initial_indent="  ", subsequent_indent="  "):
            click.echo(styled(line))
    click.echo(styled(f"  Source: {best.source}", dim=True))
    if others:
        click.echo(styled("Also found", bold=True))
    for entry in others:
        click.echo(styled(f"  {entry.title}"))

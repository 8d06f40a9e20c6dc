"""`history`: list the edits to a stored deck, or name a version."""

from datetime import UTC, datetime

import click

from crew_builder.cli.diff import difference_json
from crew_builder.cli.output import json_option, print_json, styled
from crew_builder.cli.sources import card_pool, open_library, print_deck_notice
from crew_builder.errors import CrewError
from crew_builder.library.history import DeckHistory, Sitting
from crew_builder.library.typed_edits import with_typing_joined


@click.command()
@click.argument("source", metavar="DECK")
@click.option(
    "--name",
    metavar="TEXT",
    help="Name the newest version, or the one given as DECK@VERSION. Empty text removes the name.",
)
@json_option
def history(source: str, name: str | None, as_json: bool) -> None:
    """List the edits to a deck in the library, or name a version."""
    with open_library(card_pool()) as library:
        stored = library.find(source.encode(errors="replace").decode())
        if stored is None:
            raise CrewError(f"“{source}” is not the name or id of a deck in the library.")
        print_deck_notice(stored, library)
        if name is not None:
            library.name_version(stored.id, stored.revision, name)
            library.back_up()
        deck_history = library.history(stored.id)
        if as_json:
            print_json([_sitting_json(deck_history, sitting) for sitting in deck_history.sittings])
        elif name is None:
            _print_sittings(with_typing_joined(deck_history))
        else:
            named = next((each for each in deck_history.named if each.number == stored.revision), None)
            outcome = f"is named {named.title}" if named else "has no name"
            click.echo(styled(f"Version {stored.revision} of “{stored.deck.name}” {outcome}."))


def _print_sittings(deck_history: DeckHistory) -> None:
    for position, sitting in enumerate(deck_history.sittings):
        change = deck_history.change(sitting.first, sitting.last)
        heading = f"{sitting.first.day}, {sitting.hours}: {sitting.edits}, {change.summary}"
        if position > 0:
            click.echo()
        lines = [styled(heading, bold=True)]
        for version in sitting.versions:
            name = styled(f"  @{version.name}", "yellow") if version.name else ""
            lines.append(styled(f"{version.number:>6}  {version.clock}  {version.label}") + name)
        click.echo("\n".join(lines))


def _sitting_json(deck_history: DeckHistory, sitting: Sitting) -> dict[str, object]:
    versions = [
        {
            "number": version.number,
            "time": datetime.fromtimestamp(version.time, UTC).isoformat(timespec="seconds"),
            "edit": version.label,
            "name": version.name or None,
        }
        for version in sitting.versions
    ]
    return {"versions": versions, "change": difference_json(deck_history.change(sitting.first, sitting.last))}

"""`diff` and `history`: how decks and their versions differ."""

from datetime import UTC, datetime

import click

from crew_builder.cli.output import json_option, say_json, styled
from crew_builder.cli.sources import card_pool, find_deck, open_library, pass_on_notice
from crew_builder.decks.deck import Pile, Zone
from crew_builder.decks.difference import Difference, difference
from crew_builder.errors import CrewError
from crew_builder.library.history import History, Sitting
from crew_builder.library.typed_edits import with_typing_joined


@click.command()
@click.argument("before", metavar="DECK")
@click.argument("after", metavar="DECK")
@json_option
def diff(before: str, after: str, as_json: bool) -> None:
    """Show the cards in and out, from the first deck to the second.

    NAME@VERSION is an earlier version of a deck in the library, by its name or number.
    """
    pool = card_pool()
    change = difference(find_deck(before, pool).deck, find_deck(after, pool).deck)
    if as_json:
        say_json(_change_json(change))
        return
    for line in change.lines():
        click.echo(styled(line, {"+": "green", "-": "red"}.get(line[:1])))
    click.echo("\n" * bool(change) + styled(f"{change.summary.capitalize()}.", bold=True))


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
        pass_on_notice(stored, library)
        if name is not None:
            library.name_version(stored.id, stored.revision, name)
            library.back_up()
        past = library.history(stored.id)
        if as_json:
            say_json([_sitting_json(past, sitting) for sitting in past.sittings])
        elif name is None:
            _say_sittings(with_typing_joined(past))
        else:
            named = next((each for each in past.named if each.number == stored.revision), None)
            outcome = f"is named {named.title}" if named else "has no name"
            click.echo(styled(f"Version {stored.revision} of “{stored.deck.name}” {outcome}."))


def _say_sittings(past: History) -> None:
    for place, sitting in enumerate(past.sittings):
        change = past.change(sitting.first, sitting.last)
        heading = f"{sitting.first.day}, {sitting.hours}: {sitting.edits}, {change.summary}"
        click.echo("\n" * bool(place) + styled(heading, bold=True))
        for version in sitting.versions:
            name = styled(f"  @{version.name}", "yellow") if version.name else ""
            click.echo(styled(f"{version.number:>6}  {version.clock}  {version.label}") + name)


def _sitting_json(past: History, sitting: Sitting) -> dict[str, object]:
    versions = [
        {
            "number": version.number,
            "time": datetime.fromtimestamp(version.time, UTC).isoformat(timespec="seconds"),
            "edit": version.label,
            "name": version.name or None,
        }
        for version in sitting.versions
    ]
    return {"versions": versions, "change": _change_json(past.change(sitting.first, sitting.last))}


def _change_json(change: Difference) -> dict[str, object]:
    def names(pile: Pile) -> dict[str, int]:
        return {card.full_name: copies for card, copies in pile.items()}

    piles = {each.zone: {"in": names(each.cards_in), "out": names(each.cards_out)} for each in change.zones}
    return {
        **{zone.value: piles.get(zone, {"in": {}, "out": {}}) for zone in Zone},
        "details": {each.detail: {"before": each.before, "after": each.after} for each in change.details},
    }

"""`diff`: show how two decks, or two versions of a deck, differ."""

import click

from crew_builder.cli.output import json_option, print_json, styled
from crew_builder.cli.sources import card_pool, find_deck
from crew_builder.decks.deck import Pile, Zone
from crew_builder.decks.difference import DeckDifference, compare_decks

_COLOR_BY_SIGN = {"+": "green", "-": "red"}


@click.command()
@click.argument("before", metavar="DECK")
@click.argument("after", metavar="DECK")
@json_option
def diff(before: str, after: str, as_json: bool) -> None:
    """Show the cards in and out, from the first deck to the second.

    NAME@VERSION is an earlier version of a deck in the library, by its name or number.
    """
    pool = card_pool()
    change = compare_decks(find_deck(before, pool).deck, find_deck(after, pool).deck)
    if as_json:
        print_json(difference_json(change))
        return
    for line in change.lines():
        click.echo(styled(line, _COLOR_BY_SIGN.get(line[:1])))
    if change:
        click.echo()
    click.echo(styled(f"{change.summary.capitalize()}.", bold=True))


def difference_json(change: DeckDifference) -> dict[str, object]:
    """Return a difference as it appears in the JSON of `diff` and `history`."""

    def names(pile: Pile) -> dict[str, int]:
        return {card.full_name: copies for card, copies in pile.items()}

    piles = {each.zone: {"in": names(each.cards_in), "out": names(each.cards_out)} for each in change.zones}
    return {
        **{zone.value: piles.get(zone, {"in": {}, "out": {}}) for zone in Zone},
        "details": {each.detail: {"before": each.before, "after": each.after} for each in change.details},
    }

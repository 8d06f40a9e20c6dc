"""`legends`: find the trios of Legends under which a deck's cards fit."""

from collections.abc import Iterable
from itertools import islice

import click

from crew_builder.cards.card import DeckCard
from crew_builder.cli.output import json_option, print_json, styled
from crew_builder.cli.sources import card_pool, find_deck
from crew_builder.cli.status import print_stderr
from crew_builder.decks.deck import Zone
from crew_builder.decks.legality import PLAYED_ZONES
from crew_builder.decks.legend_solver import ColorSplit, TrioSearchResult, describe_copies, find_trios
from crew_builder.words import counted

_SHOWN_BY_DEFAULT = 5


@click.command()
@click.argument("source", metavar="DECK")
@click.option("--maybe", is_flag=True, help="The cards of the maybe pile must fit too.")
@click.option(
    "--all",
    "show_all",
    is_flag=True,
    help=f"List every trio or near miss, not the first {_SHOWN_BY_DEFAULT}.",
)
@json_option
def legends(source: str, maybe: bool, show_all: bool, as_json: bool) -> None:
    """Find the Legend trios under which the cards fit.

    Main deck and sideboard count. Trios that keep most of the deck's Legends come first.
    """
    pool = card_pool()
    deck = find_deck(source, pool).deck
    solution = find_trios(deck, pool, (*PLAYED_ZONES, Zone.MAYBE) if maybe else PLAYED_ZONES)
    if not deck.format.uses_ram:
        print_stderr(f"{deck.format.name} has no RAM limits, so this is the answer for Constructed.")
    if solution.left_out:
        print_stderr(solution.left_out_note)
    if as_json:
        print_json(_solution_json(solution))
        return
    click.echo(f"{styled(deck.name, bold=True)} — {solution.summary}.")
    limit = None if show_all else _SHOWN_BY_DEFAULT
    for split in solution.fitting:
        _print_split(split, counted(split.count, "trio"), limit)
    for split in solution.nearest[:limit]:
        _print_split(split, f"cut {counted(split.cut_copies, 'card')}", 1)
        click.echo(f"  {styled(f'Cut {describe_copies(split.cut)}', 'yellow')}")


def _print_split(split: ColorSplit, detail: str, limit: int | None) -> None:
    click.echo(f"\n{styled(split.name, bold=True)}: {detail}")
    for trio in islice(split.trios(), limit):
        click.echo(f"  {styled(' / '.join(_names(trio)))}")
    if limit and split.count > limit:
        hint = "with the same cuts" if split.cut else "(--all lists them)"
        click.echo(styled(f"  and {counted(split.count - limit, 'more trio')} {hint}", dim=True))


def _names(cards: Iterable[DeckCard]) -> list[str]:
    return [card.full_name for card in cards]


def _solution_json(solution: TrioSearchResult) -> dict[str, object]:
    """Return the result as JSON. `nearest` has one trio a split, since the rest would cut the same cards."""
    return {
        "trios": [_names(trio) for split in solution.fitting for trio in split.trios()],
        "splits": [{"ram": split.limits, "count": split.count} for split in solution.fitting],
        "nearest": [
            {
                "legends": _names(split.best),
                "cut": {card.full_name: copies for card, copies in split.cut.items()},
                "ram": split.limits,
                "count": split.count,
            }
            for split in solution.nearest
        ],
        "left_out": _names(solution.left_out),
    }

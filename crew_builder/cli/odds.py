"""`odds`: show the exact chance of a goal, from a fresh deck or with a given hand."""

import click

from crew_builder.cli.held_cards import find_in_main_deck
from crew_builder.cli.output import json_option, print_json, print_table, styled
from crew_builder.cli.sources import card_pool, find_deck
from crew_builder.cli.status import print_stderr
from crew_builder.decks.deck import Zone
from crew_builder.decks.hands import HAND_SIZE
from crew_builder.decks.prepare import prepare_deck
from crew_builder.errors import CrewError
from crew_builder.odds.goals import LAST_TURN, GoalChances
from crew_builder.odds.phrases import describe_deadline
from crew_builder.odds.trainer import MulliganOdds
from crew_builder.words import listed, percent


@click.command()
@click.argument("source", metavar="DECK")
@click.option(
    "--need",
    "needs",
    multiple=True,
    required=True,
    metavar="NEED",
    help='A count and a search: "2+ sell:yes", "=0 cost>=7" or "1-2 t:gear". Repeat for more; all must hold.',
)
@click.option(
    "--turn", type=click.IntRange(0, LAST_TURN), default=0, metavar="N", help="0 is the opening hand."
)
@click.option("--hold", multiple=True, metavar="CARD", help="A card of your hand. Give all six.")
@json_option
def odds(source: str, needs: tuple[str, ...], turn: int, hold: tuple[str, ...], as_json: bool) -> None:
    """Show the exact chance of seeing the cards that you need."""
    pool = card_pool()
    deck, notices = prepare_deck(find_deck(source, pool).deck)
    chances = GoalChances(deck, needs, pool)
    if (size := deck.size(Zone.MAIN)) < (seen := HAND_SIZE + turn):
        raise CrewError(f"By turn {turn} you see {seen} cards, and the main deck has {size}.")
    keep = None
    if hold:
        keep = chances.chance_if_kept([find_in_main_deck(name, deck, pool) for name in hold], turn)
    figures = chances.odds_by_turn(turn)
    if as_json:
        advice = {} if keep is None else {"keep": keep, "mulligan": figures.no_mulligan}
        print_json(figures._asdict() | advice)
    else:
        goal = listed(need.words for need in chances.needs)
        click.echo(f"{styled(deck.name, bold=True)} — {styled(goal)} {describe_deadline(turn)}\n")
        rows = [
            ["No mulligan", percent(figures.no_mulligan)],
            [f"Best mulligan (keeps {percent(figures.keep_rate)} of hands)", percent(figures.best_mulligan)],
        ]
        if keep is not None:
            rows.append(["This hand, kept", percent(keep)])
            rows.append(["This hand, mulliganed", percent(figures.no_mulligan)])
        print_table(["", "Chance"], rows)
        click.echo(styled(f"Counts the {seen} cards seen of {size}, with no card effects.", dim=True))
        if keep is not None:
            click.echo(styled(f"{MulliganOdds(keep, figures.no_mulligan).words}.", bold=True))
    for remark in (*notices, *chances.remarks):
        print_stderr(remark)

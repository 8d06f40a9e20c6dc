"""`economy`: show the €$ on turns 1 to 7, and each card's chance to be on curve."""

import click

from crew_builder.cli.output import json_option, print_json, print_table, styled
from crew_builder.cli.sources import card_pool, find_deck
from crew_builder.cli.status import print_stderr
from crew_builder.decks.deck import Deck, Zone
from crew_builder.decks.prepare import prepare_deck
from crew_builder.decks.summary import count_sell_tags
from crew_builder.odds.economy import (
    DEFAULT_PLAY_TURNS,
    TURNS,
    describe_caveats,
    describe_play_turns,
    eddies_distribution,
    expected_eddies,
    no_missed_sale_chance,
    on_curve_odds,
)
from crew_builder.words import percent


@click.command()
@click.argument("source", metavar="DECK")
@click.option("--second", is_flag=True, help="You go second.")
@click.option(
    "--play-on",
    type=click.IntRange(TURNS[0], TURNS[-1]),
    multiple=True,
    metavar="TURN",
    help="After this turn's sale, play a card with a Sell Tag. Repeat for more turns.",
)
@json_option
def economy(source: str, second: bool, play_on: tuple[int, ...], as_json: bool) -> None:
    """Show €$ by turn, and each card's chance to be on curve."""
    deck, notices = prepare_deck(find_deck(source, card_pool()).deck)
    if as_json:
        print_json(_economy_json(deck, second, play_on))
    else:
        _print_economy(deck, second, play_on or DEFAULT_PLAY_TURNS)
    for notice in filter(None, (*notices, describe_caveats(deck))):
        print_stderr(notice)


def _economy_json(deck: Deck, second: bool, play_on: tuple[int, ...]) -> dict[str, object]:
    means, ceilings = expected_eddies(deck, second, play_on), expected_eddies(deck, second)
    return {
        "turns": [
            {
                "turn": turn,
                "expected": means[turn - 1],
                "ceiling": ceilings[turn - 1],
                "never_missing": no_missed_sale_chance(deck, turn, play_on),
                "distribution": distribution,
            }
            for turn, distribution in zip(TURNS, eddies_distribution(deck, second, play_on), strict=True)
        ],
        "cards": [
            {"name": row.card.full_name, "turn": row.turn, "on_curve": row.chance, "drawn": row.drawn}
            for row in on_curve_odds(deck, second)
        ],
    }


def _print_economy(deck: Deck, second: bool, play_on: tuple[int, ...]) -> None:
    # Worked out first, so that a deck that is too small is refused before anything is printed.
    scenarios = [(expected_eddies(deck, second, plays), plays) for plays in ((), play_on)]
    click.echo(
        f"{styled(deck.name, bold=True)} — going {'second' if second else 'first'}, "
        f"{count_sell_tags(deck)} of {deck.size(Zone.MAIN)} cards can be sold\n"
    )
    rows = []
    for means, plays in scenarios:
        rows.append([describe_play_turns(plays) if plays else "Ceiling: none played"] + [""] * len(TURNS))
        rows.append(["  Mean €$", *(f"{mean:.2f}" for mean in means)])
        rows.append(
            ["  No sale missed", *(percent(no_missed_sale_chance(deck, turn, plays)) for turn in TURNS)]
        )
    print_table(["Turn", *map(str, TURNS)], rows)
    click.echo(
        styled("A sale whenever a Sell Tag is in hand; no mulligan, no card effects.", dim=True) + "\n"
    )
    print_table(
        ["Card", "Cost", "Turn", "Drawn", "On curve"],
        (
            [row.card.full_name, str(row.card.cost), str(row.turn), percent(row.drawn), percent(row.chance)]
            for row in on_curve_odds(deck, second)
        ),
    )
    click.echo(styled("On curve: a copy kept in hand, and enough other cards sold to pay for it.", dim=True))

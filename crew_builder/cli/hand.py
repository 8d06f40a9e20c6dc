"""`hand`: deal an opening hand, and the draws after it."""

import click

from crew_builder.cards.card import Card, DeckCard
from crew_builder.cli.output import json_option, print_json, styled
from crew_builder.cli.sources import card_pool, find_deck
from crew_builder.cli.status import print_stderr
from crew_builder.decks.hands import deal, new_seed
from crew_builder.decks.prepare import prepare_deck
from crew_builder.errors import CrewError
from crew_builder.words import counted


@click.command()
@click.argument("source", metavar="DECK")
@click.option("--seed", type=click.IntRange(min=0), metavar="N", help="The same seed repeats a deal.")
@click.option("--mulligan", is_flag=True, help="Shuffle the first hand back and draw a new one.")
@click.option("--draws", type=click.IntRange(min=0), default=0, metavar="N", help="Cards to draw after it.")
@json_option
def hand(source: str, seed: int | None, mulligan: bool, draws: int, as_json: bool) -> None:
    """Deal an opening hand from the main deck."""
    deck, notices = prepare_deck(find_deck(source, card_pool()).deck)
    dealt = deal(deck, new_seed() if seed is None else seed, mulligan=mulligan)
    if draws > len(dealt.rest):
        left = counted(len(dealt.rest), "card")
        raise CrewError(f"Cannot draw {draws:,}: the deck has {left} left after the hand.")
    for notice in notices:
        print_stderr(notice)
    drawn = dealt.rest[:draws]
    if as_json:
        names = {"hand": [card.full_name for card in dealt.hand], "draws": [card.full_name for card in drawn]}
        print_json({"seed": dealt.seed, **names})
        return
    width = max(len(card.full_name) for card in dealt.hand + drawn)
    click.echo(
        f"{styled(deck.name, bold=True)} — seed {dealt.seed}{', after a mulligan' if mulligan else ''}"
    )
    for card in dealt.hand:
        click.echo(f"  {_card_line(card, width)}")
    if drawn:
        click.echo(styled("Draws", bold=True))
    for card in drawn:
        click.echo(f"  {_card_line(card, width)}")


def _card_line(card: DeckCard, width: int) -> str:
    facts = "unknown card"
    if isinstance(card, Card):
        cost = "" if card.cost is None else f" · Cost {card.cost}"
        facts = f"{card.color} {card.type}{cost}{' · Sell Tag' if card.sell_tag else ''}"
    return f"{styled(card.full_name.ljust(width))}  {styled(facts, dim=True)}"

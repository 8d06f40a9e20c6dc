"""`cards`: search the card pool."""

import click

from crew_builder.cards.card import Card
from crew_builder.cards.search import parse
from crew_builder.cli.output import json_option, print_json, print_table, styled
from crew_builder.cli.sources import card_pool, find_deck
from crew_builder.decks.search_scope import search_scope_of
from crew_builder.errors import CrewError
from crew_builder.words import counted

_HEADINGS = ("Name", "Type", "Colour", "RAM", "Cost", "Power", "Sell Tag", "Tags")
_MAX_CARDS_SHOWN_IN_FULL = 10


# A search may start with `-`, and click would take the h of `-hack` for `-h`.
@click.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@click.argument("words", metavar="[QUERY]", nargs=-1)
@click.option("--deck", "source", metavar="DECK", help="The deck that fits: and indeck refer to.")
@json_option
def cards(words: tuple[str, ...], source: str | None, as_json: bool) -> None:
    """Search the card pool, as in: t:unit c:red "cost<=3" -kw:blocker"""
    if mistyped := [word for word in words if word.startswith("--")]:
        raise click.NoSuchOption(mistyped[0], ctx=click.get_current_context())
    pool = card_pool()
    search = parse(" ".join(words), pool).require_valid()
    if source is None and (search.mentions("fits") or search.mentions("indeck")):
        raise CrewError("“fits:” and “indeck” compare cards with a deck. Name one with --deck.")
    scope = None if source is None else search_scope_of(find_deck(source, pool).deck)
    found = search.select(pool.cards, scope)
    if as_json:
        print_json([_card_json(card) for card in found])
        return
    if len(found) > _MAX_CARDS_SHOWN_IN_FULL:
        print_table(_HEADINGS, map(_table_row, found))
    else:
        for card in found:
            _print_in_full(card)
    click.echo(styled(counted(len(found), "card") if found else "No card matches.", dim=True))


def _display_name(card: Card) -> str:
    return card.full_name if card.legal else f"{card.full_name} (not legal)"


def _stats(card: Card) -> dict[str, int | None]:
    return {"RAM": card.ram, "Cost": card.cost, "Power": card.power}


def _table_row(card: Card) -> list[str]:
    stats = ["–" if value is None else str(value) for value in _stats(card).values()]
    return [
        _display_name(card),
        card.type,
        card.color,
        *stats,
        "yes" if card.sell_tag else "no",
        ", ".join(card.tags),
    ]


def _print_in_full(card: Card) -> None:
    stats = [f"{label} {value}" for label, value in _stats(card).items() if value is not None]
    facts = [f"{card.color} {card.type}", *stats, "Sell Tag" if card.sell_tag else "", ", ".join(card.tags)]
    click.echo(styled(_display_name(card), card.color.lower(), bold=True))
    for line in (" · ".join(filter(None, facts)), *card.plain_text.splitlines()):
        click.echo(styled(f"  {line}"))
    click.echo()


def _card_json(card: Card) -> dict[str, object]:
    return {
        "name": card.full_name,
        "type": card.type,
        "color": card.color,
        "ram": card.ram,
        "cost": card.cost,
        "power": card.power,
        "sell_tag": card.sell_tag,
        "tags": card.tags,
        "keywords": card.keywords,
        "text": card.plain_text,
        "legal": card.legal,
    }

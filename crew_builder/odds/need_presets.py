"""Ready-made searches for a need, taken from what the deck has."""

from typing import NamedTuple

from crew_builder.cards.card import Card
from crew_builder.cards.pool import Pool
from crew_builder.cards.search import parse
from crew_builder.cards.search.chips import choose, options
from crew_builder.decks.deck import Deck, Zone, by_name

_FIELDS = {"Type": "type", "Colour": "color", "Keyword": "keyword", "Tag": "tag"}


class Pick(NamedTuple):
    label: str
    search: str
    copies: int


def picks_for(deck: Deck, pool: Pool) -> dict[str, list[Pick]]:
    """By heading; the first heading is empty. A search that finds nothing in the deck is left out."""
    cards = deck.known(Zone.MAIN)
    costs = sorted({card.cost for card in cards if card.cost is not None})
    bands = [(f"{cost} or less", f"cost<={cost}") for cost in costs[:-1]]
    bands += [(f"{cost} or more", f"cost>={cost}") for cost in costs[1:]]
    searches = {
        "": [("Sellable cards", "sell:yes"), ("Unsellable cards", "sell:no")],
        "Cost": bands,
        "Unit by cost": [(band, f"t:unit {search}") for band, search in bands],
        **{
            heading: [(each.label, choose("", field, [each.value], pool)) for each in options(field, pool)]
            for heading, field in _FIELDS.items()
        },
        "Card": [
            (card.full_name, _only(card, pool)) for card, _ in by_name(deck.main) if isinstance(card, Card)
        ],
    }
    picks: dict[str, list[Pick]] = {}
    for heading, listed in searches.items():
        for label, search in listed:
            copies = sum(cards[card] for card in parse(search, pool).select(cards))
            if copies or not heading:
                picks.setdefault(heading, []).append(Pick(label, search, copies))
    return picks


def _only(card: Card, pool: Pool) -> str:
    """A name can be part of a longer one, which is then ruled out."""

    def by_its_name(each: Card) -> str:
        return 'name:"{}"'.format(each.full_name.replace('"', ""))

    others = [each for each in parse(by_its_name(card), pool).select(pool.cards) if each is not card]
    return " -".join(map(by_its_name, [card, *others]))

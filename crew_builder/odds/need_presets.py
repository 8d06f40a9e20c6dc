"""Ready-made searches for a need, taken from what the deck has."""

from typing import NamedTuple

from crew_builder.cards.card import Card
from crew_builder.cards.pool import Pool
from crew_builder.cards.search import parse
from crew_builder.cards.search.chips import chip_options, select_values
from crew_builder.decks.deck import Deck, Zone, by_name

_FIELDS_BY_HEADING = {"Type": "type", "Colour": "color", "Keyword": "keyword", "Tag": "tag"}


class NeedPreset(NamedTuple):
    label: str
    search: str
    copies: int  # how many cards of the main deck the search finds


def need_presets_for(deck: Deck, pool: Pool) -> dict[str, list[NeedPreset]]:
    """Return the ready-made searches for a deck, grouped by heading.

    The first group has an empty heading and is always complete. The other groups leave out a search that
    finds nothing in the deck.
    """
    cards = deck.known(Zone.MAIN)
    costs = sorted({card.cost for card in cards if card.cost is not None})
    cost_ranges = [(f"{cost} or less", f"cost<={cost}") for cost in costs[:-1]]
    cost_ranges += [(f"{cost} or more", f"cost>={cost}") for cost in costs[1:]]
    searches = {
        "": [("Sellable cards", "sell:yes"), ("Unsellable cards", "sell:no")],
        "Cost": cost_ranges,
        "Unit by cost": [(label, f"t:unit {search}") for label, search in cost_ranges],
        **{
            heading: [
                (each.label, select_values("", field, [each.value], pool))
                for each in chip_options(field, pool)
            ]
            for heading, field in _FIELDS_BY_HEADING.items()
        },
        "Card": [
            (card.full_name, _search_for_only(card, pool))
            for card, _ in by_name(deck.main)
            if isinstance(card, Card)
        ],
    }
    presets: dict[str, list[NeedPreset]] = {}
    for heading, choices in searches.items():
        for label, search in choices:
            copies = sum(cards[card] for card in parse(search, pool).select(cards))
            if copies or not heading:
                presets.setdefault(heading, []).append(NeedPreset(label, search, copies))
    return presets


def _search_for_only(card: Card, pool: Pool) -> str:
    """Write a search that finds only this card, by excluding any card whose name contains its name."""

    def name_term(each: Card) -> str:
        return 'name:"{}"'.format(each.full_name.replace('"', ""))

    others = [each for each in parse(name_term(card), pool).select(pool.cards) if each is not card]
    return " -".join(map(name_term, [card, *others]))

"""Opening boosters, and building a sealed deck from them.

The contents of a booster come from two fan sources, and may not be official.
"""

import random
from collections import Counter
from functools import cache

from crew_builder.cards.card import Card, CardType, Color
from crew_builder.cards.pool import bundled_pool
from crew_builder.decks.formats import LEGEND_SLOTS, SEALED

BOOSTERS = 6
_BOOSTER_SET = "welcometonightcityretail"
_COMMONS = 7
_UNCOMMONS = 3
_RARES = 2
# The chance that a booster has one of these in place of a Rare.
_BETTER_THAN_RARE = {"Secret": 1 / 24, "Iconic": 1 / 18, "Epic": 1 / 4}
_UNITS = 14  # of 30 cards; nearly all other cards have a Sell Tag
_DEAR_COST = 6  # a card that costs more than this is picked late


@cache
def _cards_by_rarity() -> dict[str, list[Card]]:
    """Return the legal cards in boosters. The three kinds of Iconic printing count as one rarity."""
    cards: dict[str, list[Card]] = {}
    for card in bundled_pool():
        for printing in card.printings:
            if printing.set == _BOOSTER_SET and card.legal:
                cards.setdefault(printing.rarity.split()[0], []).append(card)
    return cards


def open_booster(rng: random.Random) -> list[Card]:
    """Return 7 Commons, 3 Uncommons and 2 cards that are Rare or better, with no card twice."""
    cards = _cards_by_rarity()
    booster = rng.sample(cards["Common"], _COMMONS) + rng.sample(cards["Uncommon"], _UNCOMMONS)
    better = [rarity for rarity, chance in _BETTER_THAN_RARE.items() if rng.random() < chance]
    for rarity in (better + ["Rare"] * _RARES)[:_RARES]:
        booster.append(rng.choice([card for card in cards[rarity] if card not in booster]))
    return booster


def build_sealed(opened: list[Card], rng: random.Random) -> tuple[list[Card], list[Card]]:
    """Return the Legends and the main deck that a sensible player might build from the opened cards.

    It plays its three deepest colours, about 14 Units, and as many Legends as it opened, up to three.
    """
    cards = [card for card in opened if not card.is_legend]
    depth = Counter(card.color for card in cards)
    colors = sorted(Color, key=lambda color: depth[color], reverse=True)[: SEALED.max_colors]
    playable = [card for card in cards if card.color in colors]
    playable.sort(key=lambda card: rng.random() + 0.2 * max((card.cost or 0) - _DEAR_COST, 0))
    units = [card for card in playable if card.type is CardType.UNIT]
    others = [card for card in playable if card.type is not CardType.UNIT]
    unit_count = max(_UNITS + rng.randint(-1, 2), SEALED.min_cards - len(others))
    main = (units[:unit_count] + others + units[unit_count:])[: SEALED.min_cards]

    legends = list({card.name: card for card in opened if card.is_legend}.values())
    legends.sort(key=lambda legend: legend.color not in colors)
    return legends[:LEGEND_SLOTS], main


def random_sealed(rng: random.Random) -> tuple[list[Card], list[Card]]:
    """Open six boosters, and return the Legends and the main deck built from them."""
    return build_sealed([card for _ in range(BOOSTERS) for card in open_booster(rng)], rng)

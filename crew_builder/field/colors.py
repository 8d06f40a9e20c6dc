"""A mix of colours, written as players write it: `YYR` for two Yellow Legends and a Red one."""

from collections import Counter
from collections.abc import Iterable

from crew_builder.cards.card import Card, Color

_RAM_OF_A_LEGEND = 2


def color_mix(colors: Iterable[Color]) -> str:
    """Return a letter for each Legend's colour: the commonest first, and otherwise in alphabetical order."""
    letters = Counter(color[0] for color in sorted(colors))
    return "".join(letter * count for letter, count in letters.most_common())


def mix_of(legends: Iterable[Card]) -> str:
    return color_mix(legend.color for legend in legends)


def legends_by_color(mix: str) -> dict[Color, int]:
    return {color: mix.count(color[0]) for color in Color}


def cards_for_mix(cards: Iterable[Card], mix: str) -> list[Card]:
    """Return the cards that a legal main deck may hold with Legends of these colours."""
    limits = {color: count * _RAM_OF_A_LEGEND for color, count in legends_by_color(mix).items()}
    return [card for card in cards if card.legal and not card.is_legend and card.fits(limits)]

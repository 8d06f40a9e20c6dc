"""RAM limits: how much RAM the Legends give in each colour (CR 3.20)."""

from collections.abc import Iterable, Mapping

from crew_builder.cards.card import Card, Color, DeckCard

RamByColor = Mapping[Color, int]


def ram_limits(legends: Iterable[DeckCard]) -> dict[Color, int]:
    """Add up the Legends' RAM by colour. Cards that are not Legends give none."""
    limits = dict.fromkeys(Color, 0)
    for legend in legends:
        if isinstance(legend, Card) and legend.is_legend:
            limits[legend.color] += legend.ram or 0
    return limits

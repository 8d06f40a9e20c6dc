"""RAM: the ceiling that Legends give each colour (CR 3.20)."""

from collections.abc import Iterable, Mapping

from crew_builder.cards.card import Card, Color, Entry

Limits = Mapping[Color, int]


def ram_limits(legends: Iterable[Entry]) -> dict[Color, int]:
    limits = dict.fromkeys(Color, 0)
    for legend in legends:
        if isinstance(legend, Card) and legend.is_legend:
            limits[legend.color] += legend.ram or 0
    return limits

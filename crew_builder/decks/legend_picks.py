"""Picking three Legends, one at a time, within a colour split from the Legend solver."""

from collections.abc import Sequence

from crew_builder.cards.card import Card
from crew_builder.decks.legend_solver import ColorSplit, color_and_ram


def legends_displaced(split: ColorSplit, picked: Sequence[Card], legend: Card) -> list[Card]:
    """Return the picked Legends that must leave for this one to join.

    Those that share its name must leave. If none does, and the split has no place left for its colour
    and RAM, the latest pick with that colour and RAM leaves.
    """
    if same_name := [card for card in picked if card.names & legend.names]:
        return same_name
    same_kind = [card for card in picked if color_and_ram(card) == color_and_ram(legend)]
    return same_kind[-1:] if len(same_kind) == split.kinds.count(color_and_ram(legend)) else []


def can_pick(split: ColorSplit, picked: Sequence[Card], legend: Card) -> bool:
    """Say whether the Legend can join. It cannot push out a namesake of another colour or RAM."""
    return all(
        color_and_ram(card) == color_and_ram(legend) for card in legends_displaced(split, picked, legend)
    )


def toggle_pick(split: ColorSplit, picked: Sequence[Card], legend: Card) -> list[Card]:
    """Return the picks after a click on the Legend: it leaves if it was picked, and else joins if it can."""
    if legend in picked:
        return [card for card in picked if card is not legend]
    if not can_pick(split, picked, legend):
        return list(picked)
    displaced = legends_displaced(split, picked, legend)
    return [*(card for card in picked if card not in displaced), legend]

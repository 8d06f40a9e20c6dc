"""A sideboard that a list sets off with only a blank line or a rule."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from crew_builder.cards.card import Card, CardType, Entry
from crew_builder.decks.formats import Format
from crew_builder.words import counted


class CardLine(NamedTuple):
    number: int
    card: Entry
    copies: int


class Gap(NamedTuple):
    sideboard: Sequence[CardLine]  # empty when the cards below the gap stay in the main deck
    warning: str


def find_gap(main: Sequence[CardLine], labels: Collection[int], rules: Format) -> Gap | None:
    """The gap that may end the main deck. `labels` are the numbers of the lines with headings or comments."""
    steps = [below.number - above.number for above, below in pairwise(main)]
    # In a double-spaced list, one blank line is no gap.
    spacing = max(min(steps, default=1), 1)
    starts = [at for at, step in enumerate(steps, 1) if step > spacing]
    if not starts or _is_grouped_by_type(main, starts):
        return None
    # The sideboard may have gaps of its own.
    near_end = starts[-(rules.sideboard or 1) :]
    start = next((at for at in near_end if _size(main[at:]) == rules.sideboard), starts[-1])
    above, below = _size(main[:start]), _size(main[start:])
    labelled = any(main[start - 1].number < number < main[start].number for number in labels)
    only_gap = len(starts) == 1 and not labelled
    full_sideboard = below == rules.sideboard
    full_deck = above >= rules.min_cards
    cards = f"A gap above line {main[start].number} sets off {counted(below, 'card')}"
    if full_deck and not labelled and (full_sideboard or (only_gap and below <= (rules.sideboard or below))):
        return Gap(main[start:], f"{cards}, read as the sideboard. If that is wrong, remove the gap.")
    if (full_deck and only_gap) or (full_sideboard and above + below > rules.min_cards):
        return Gap((), f"{cards}, kept in the main deck. If that is wrong, write “Sideboard” in the gap.")
    return None


def _size(lines: Sequence[CardLine]) -> int:
    return sum(line.copies for line in lines)


def _is_grouped_by_type(main: Sequence[CardLine], starts: list[int]) -> bool:
    """Whether each block holds one type of card, and no type has two blocks."""
    types: list[CardType] = []
    for start, end in pairwise([0, *starts, len(main)]):
        block = {line.card.type for line in main[start:end] if isinstance(line.card, Card)}
        if len(block) != 1:
            return False
        types += block
    return len(types) == len(set(types))

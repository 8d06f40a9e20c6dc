"""A sideboard that a list sets off with only a blank line or a rule."""

from collections.abc import Collection, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from crew_builder.cards.card import Card, CardType, Entry
from crew_builder.decks.formats import LEGEND_SLOTS, Format
from crew_builder.words import counted


class CardLine(NamedTuple):
    number: int
    card: Entry
    copies: int


class Gap(NamedTuple):
    sideboard: Sequence[CardLine]  # empty when the cards below the gap stay in the main deck
    warning: str


def find_gap(
    main: Sequence[CardLine], legends: Collection[int], labels: Collection[int], rules: Format
) -> Gap | None:
    """The gap that may end the main deck.

    `legends` are the numbers of the lines with Legends, and `labels` of those with headings or comments.
    """
    starts = _block_starts(main, legends)
    if not starts or _is_grouped_by_type(main, starts):
        return None
    # The sideboard may have gaps of its own.
    near_end = starts[-(rules.sideboard or 1) :]
    start = next((at for at in near_end if _size(main[at:]) == rules.sideboard), starts[-1])
    above, below = _size(main[:start]), _size(main[start:])
    labelled = any(main[start - 1].number < number < main[start].number for number in labels)
    only_gap = len(starts) == 1 and not labelled
    full_sideboard = below == rules.sideboard
    may_be_sideboard = below <= (rules.sideboard or below)
    if above >= rules.min_cards and not labelled and (full_sideboard or (only_gap and may_be_sideboard)):
        warning = f"{_sets_off(main, start)}, read as the sideboard. If that is wrong, remove the gap."
        return Gap(main[start:], warning)
    if above + below <= rules.min_cards:
        return None
    if full_sideboard or (only_gap and may_be_sideboard):
        return _kept(main, start)
    return _doubtful_gap(main, starts, rules)


def _block_starts(main: Sequence[CardLine], legends: Collection[int]) -> list[int]:
    """Where in `main` each block but the first begins."""
    numbers = [line.number for line in main]
    # In a double-spaced list, one blank line is no gap.
    spacing = max(min((below - above for above, below in pairwise(numbers)), default=1), 1)
    starts = []
    for at, (above, below) in enumerate(pairwise(numbers), 1):
        between = sum(1 for number in range(above + 1, below) if number in legends)
        # A list sorted by name has Legends among its cards. Only all of them together part two blocks.
        stray_legends = between if between < LEGEND_SLOTS else 0
        if below - above > spacing * (1 + stray_legends):
            starts.append(at)
    return starts


def _doubtful_gap(main: Sequence[CardLine], starts: list[int], rules: Format) -> Gap | None:
    """A gap with a full deck on one side of it, which may part it from a sideboard or other spare cards."""
    sizes = list(accumulate((line.copies for line in main), initial=0))
    if start := next((at for at in starts if sizes[at] >= rules.min_cards), None):
        return _kept(main, start)
    first = sizes[starts[0]]
    if first == rules.sideboard and sizes[-1] - first >= rules.min_cards:
        return Gap(
            (),
            f"A gap below line {main[starts[0] - 1].number} sets off the first {counted(first, 'card')}, "
            "kept in the main deck. If that is wrong, write “Sideboard” above them and “Main” in the gap.",
        )
    return None


def _kept(main: Sequence[CardLine], start: int) -> Gap:
    return Gap(
        (),
        f"{_sets_off(main, start)}, kept in the main deck. If that is wrong, write “Sideboard” in the gap.",
    )


def _sets_off(main: Sequence[CardLine], start: int) -> str:
    return f"A gap above line {main[start].number} sets off {counted(_size(main[start:]), 'card')}"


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

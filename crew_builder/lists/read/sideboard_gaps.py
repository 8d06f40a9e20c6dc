"""Finding a sideboard that a list sets off with only a blank line or a divider."""

from collections.abc import Collection, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from crew_builder.cards.card import Card, CardType, DeckCard
from crew_builder.decks.formats import LEGEND_SLOTS, Format
from crew_builder.words import counted


class MainDeckLine(NamedTuple):
    """A line that put cards in the main deck, with its number in the list."""

    number: int
    card: DeckCard
    copies: int


class SideboardGap(NamedTuple):
    """What to do about a gap: the lines to move to the sideboard, and what to tell the player."""

    sideboard: Sequence[MainDeckLine]  # empty when the cards below the gap stay in the main deck
    warning: str


def find_gap(
    main: Sequence[MainDeckLine], legend_lines: Collection[int], labels: Collection[int], rules: Format
) -> SideboardGap | None:
    """Find the gap that may end the main deck, or return None.

    `legend_lines` are the numbers of the lines with Legends, and `labels` of those with headings or comments.
    """
    starts = _block_starts(main, legend_lines)
    if not starts or _is_grouped_by_type(main, starts):
        return None
    # The sideboard may have gaps of its own, so prefer a gap that has exactly a sideboard below it.
    near_end = starts[-(rules.sideboard_size or 1) :]
    start = next(
        (index for index in near_end if _count_copies(main[index:]) == rules.sideboard_size), starts[-1]
    )
    above, below = _count_copies(main[:start]), _count_copies(main[start:])
    labelled = any(main[start - 1].number < number < main[start].number for number in labels)
    only_gap = len(starts) == 1 and not labelled
    full_sideboard = below == rules.sideboard_size
    fits_sideboard = not rules.sideboard_size or below <= rules.sideboard_size
    looks_like_sideboard = full_sideboard or (only_gap and fits_sideboard)
    if above >= rules.min_cards and not labelled and looks_like_sideboard:
        warning = f"{_describe_gap(main, start)}, read as the sideboard. If that is wrong, remove the gap."
        return SideboardGap(main[start:], warning)
    if above + below <= rules.min_cards:
        return None
    if looks_like_sideboard:
        return _keep_in_main_deck(main, start)
    return _doubtful_gap(main, starts, rules)


def _block_starts(main: Sequence[MainDeckLine], legend_lines: Collection[int]) -> list[int]:
    """Return the index in `main` of each line that has a gap above it."""
    numbers = [line.number for line in main]
    # In a double-spaced list, one blank line is no gap.
    spacing = max(min((below - above for above, below in pairwise(numbers)), default=1), 1)
    starts = []
    for index, (above, below) in enumerate(pairwise(numbers), 1):
        legends_between = sum(1 for number in range(above + 1, below) if number in legend_lines)
        # A list sorted by name has Legends among its cards. Only a full set of them separates two blocks.
        stray_legends = legends_between if legends_between < LEGEND_SLOTS else 0
        if below - above > spacing * (1 + stray_legends):
            starts.append(index)
    return starts


def _doubtful_gap(main: Sequence[MainDeckLine], starts: list[int], rules: Format) -> SideboardGap | None:
    """Warn of a gap with a full deck on one side, since the other side may be spare cards."""
    sizes = list(accumulate((line.copies for line in main), initial=0))
    if start := next((index for index in starts if sizes[index] >= rules.min_cards), None):
        return _keep_in_main_deck(main, start)
    first = sizes[starts[0]]
    if first == rules.sideboard_size and sizes[-1] - first >= rules.min_cards:
        last_line = main[starts[0] - 1].number
        return SideboardGap(
            (),
            f"A gap below line {last_line} sets off the first {counted(first, 'card')}, "
            "kept in the main deck. If that is wrong, write “Sideboard” above them and “Main” in the gap.",
        )
    return None


def _keep_in_main_deck(main: Sequence[MainDeckLine], start: int) -> SideboardGap:
    advice = "If that is wrong, write “Sideboard” in the gap."
    return SideboardGap((), f"{_describe_gap(main, start)}, kept in the main deck. {advice}")


def _describe_gap(main: Sequence[MainDeckLine], start: int) -> str:
    cards = counted(_count_copies(main[start:]), "card")
    return f"A gap above line {main[start].number} sets off {cards}"


def _count_copies(lines: Sequence[MainDeckLine]) -> int:
    return sum(line.copies for line in lines)


def _is_grouped_by_type(main: Sequence[MainDeckLine], starts: list[int]) -> bool:
    """Return whether each block holds one type of card, and no type has two blocks."""
    types: list[CardType] = []
    for start, end in pairwise([0, *starts, len(main)]):
        block = {line.card.type for line in main[start:end] if isinstance(line.card, Card)}
        if len(block) != 1:
            return False
        types += block
    return len(types) == len(set(types))

"""Gig dice."""

from typing import Final

SIDES: Final = (4, 6, 8, 10, 12, 20)
LAST_DIE: Final = 20  # rolled in only when no other is left (CR 8.6.5.1)
GIGS_TO_WIN: Final = 7


def count_high(values: list[int]) -> int:
    """Count the Gigs of value 8 or more."""
    count = 0
    for value in values:
        if value >= 8:
            count += 1
    return count


def count_pairs(values: list[int]) -> int:
    """Count the pairs of Gigs with equal values. A Gig is in one pair at most."""
    pairs = 0
    unpaired = 0  # a bit for each value
    for value in values:
        bit = 1 << value
        if unpaired & bit:
            pairs += 1
        unpaired ^= bit
    return pairs


class Gig:
    """A die in a Gig area."""

    __slots__ = ("sides", "value")

    def __init__(self, sides: int, value: int) -> None:
        self.sides, self.value = sides, value

    @property
    def is_min(self) -> bool:
        return self.value == 1

    @property
    def is_max(self) -> bool:
        return self.value == self.sides

    def __repr__(self) -> str:
        return f"d{self.sides} showing {self.value}"

"""Gig dice."""

from typing import Final

SIDES: Final = (4, 6, 8, 10, 12, 20)
LAST_DIE: Final = 20  # rolled in only when no other is left (CR 8.6.5.1)
GIGS_TO_WIN: Final = 7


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

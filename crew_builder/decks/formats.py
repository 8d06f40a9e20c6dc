"""Deck rules as data."""

import datetime
from typing import NamedTuple

RULES_DATE = datetime.date(2026, 10, 29)
TOURNAMENT_RULES_DATE = datetime.date(2026, 10, 28)
LEGEND_SLOTS = 3


class Format(NamedTuple):
    """The deck-building limits of one way to play. `None` means that the format sets no such limit."""

    id: str
    name: str
    min_legends: int
    min_cards: int
    max_cards: int | None
    max_copies: int | None
    max_colors: int | None
    sideboard_size: int | None  # a sideboard is empty or exactly this size
    uses_ram: bool
    distinct_legends: bool

    @property
    def size_range(self) -> str:
        """The allowed sizes of the main deck, such as `40–50` or `30+`."""
        return f"{self.min_cards}–{self.max_cards}" if self.max_cards else f"{self.min_cards}+"


CONSTRUCTED = Format(
    "constructed",
    "Constructed",
    min_legends=3,
    min_cards=40,
    max_cards=50,
    max_copies=3,
    max_colors=None,
    sideboard_size=7,
    uses_ram=True,
    distinct_legends=True,
)
SEALED = Format(
    "sealed",
    "Sealed",
    min_legends=0,
    min_cards=30,
    max_cards=None,
    max_copies=None,
    max_colors=3,
    sideboard_size=None,
    uses_ram=False,
    distinct_legends=False,
)
FORMATS = {rules.id: rules for rules in (CONSTRUCTED, SEALED)}

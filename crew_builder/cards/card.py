"""One card, and the stand-in for a card that the pool does not know."""

import datetime
import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Annotated, NamedTuple

from pydantic import Field

Stat = Annotated[int, Field(ge=0, le=999)]
Name = Annotated[str, Field(min_length=1)]

# Rules text marks keywords, triggers and the Spend icon with braces: `{Play}`.
TOKEN = re.compile(r"\{([^{}]+)\}")


class Color(StrEnum):
    RED = "Red"
    YELLOW = "Yellow"
    GREEN = "Green"
    BLUE = "Blue"


class CardType(StrEnum):
    LEGEND = "Legend"
    UNIT = "Unit"
    GEAR = "Gear"
    PROGRAM = "Program"


class Printing(NamedTuple):
    set: str
    number: str
    rarity: str


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Card:
    """A name and subtitle with its rules. A pool holds each once, so cards compare by identity."""

    id: Name  # stays the same when the card is renamed or renumbered
    name: Name
    subtitle: str = ""
    type: CardType
    color: Color
    ram: Stat | None = None
    cost: Stat | None = None
    power: Stat | None = None
    sell_tag: bool = False
    tags: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    text: str = ""
    barred: bool = False  # kept out of tournaments by the publisher
    misspellings: tuple[str, ...] = ()  # whole names that other sites have really used
    printings: tuple[Printing, ...] = ()  # the default printing comes first
    fingerprint: str = ""  # of the official text that our wording and behaviour were written from
    # The rest comes with an update.
    uuid: str = ""  # the publisher's id
    as_of: datetime.date | None = None  # the day of the downloaded facts
    official: bool = False  # the text is the publisher's
    withdrawn: bool = False  # gone from the publisher's list; such a card is also barred
    art: str = ""  # a file in `art_folder()`

    @cached_property
    def full_name(self) -> str:
        return f"{self.name}: {self.subtitle}" if self.subtitle else self.name

    @property
    def legal(self) -> bool:
        """Missing RAM is not 0: such a card cannot be checked, so it cannot be played."""
        return not self.barred and self.ram is not None

    @property
    def is_legend(self) -> bool:
        return self.type is CardType.LEGEND

    @property
    def names(self) -> frozenset[str]:
        """`A & B` counts as A, as B and as itself (CR 3.9.3)."""
        return frozenset((self.name, *self.name.split(" & ")))

    @property
    def plain_text(self) -> str:
        return TOKEN.sub(lambda token: f"[{token[1].upper()}]", self.text)

    def fits(self, limits: Mapping[Color, int]) -> bool:
        """Whether these RAM limits admit the card. A colour that no Legend supplies admits none."""
        return self.ram is not None and max(self.ram, 1) <= limits.get(self.color, 0)

    def __repr__(self) -> str:
        return f"<{self.full_name}>"


@dataclass(frozen=True)
class UnknownCard:
    """A name that matches no card, or several. It stays in its deck until the player settles it."""

    full_name: str
    id: str = ""  # set when the card was once known, so that it comes back with its data
    choices: tuple[Card, ...] = ()  # the cards that an ambiguous name could mean


Entry = Card | UnknownCard

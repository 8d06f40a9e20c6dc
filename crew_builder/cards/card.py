"""One card, and the stand-in for a card that the pool does not know."""

import datetime
import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Annotated, NamedTuple

from pydantic import Field

_Stat = Annotated[int, Field(ge=0, le=999)]
_NonEmptyText = Annotated[str, Field(min_length=1)]

# Rules text marks keywords, triggers and the Spend icon with braces: `{Play}`.
TEXT_TOKEN = re.compile(r"\{([^{}]+)\}")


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
    """One appearance of a card in a set, with its collector number."""

    set: str
    number: str
    rarity: str


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Card:
    """A card: one name and subtitle, with its stats and rules text.

    A pool holds each card once, so cards compare by identity.
    """

    id: _NonEmptyText  # stays the same when the card is renamed or renumbered
    name: _NonEmptyText
    subtitle: str = ""
    type: CardType
    color: Color
    ram: _Stat | None = None
    cost: _Stat | None = None
    power: _Stat | None = None
    sell_tag: bool = False
    tags: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    text: str = ""
    barred: bool = False  # kept out of tournaments by the publisher
    misspellings: tuple[str, ...] = ()  # whole names that other sites have really used
    printings: tuple[Printing, ...] = ()  # the default printing comes first
    fingerprint: str = ""  # identifies the official text that our wording and behaviour follow
    # Only a card update fills in the fields below.
    uuid: str = ""  # the publisher's id
    as_of: datetime.date | None = None  # the date of the download that these facts come from
    official: bool = False  # the text is the publisher's
    withdrawn: bool = False  # gone from the publisher's list; such a card is also barred
    art: str = ""  # a file in `art_folder()`

    @cached_property
    def full_name(self) -> str:
        return f"{self.name}: {self.subtitle}" if self.subtitle else self.name

    @property
    def legal(self) -> bool:
        """Whether the card may be played in tournaments.

        A card with no published RAM may not: missing RAM is not 0, and cannot be checked against a limit.
        """
        return not self.barred and self.ram is not None

    @property
    def is_legend(self) -> bool:
        return self.type is CardType.LEGEND

    @property
    def names(self) -> frozenset[str]:
        """Every name that the card counts as. `A & B` counts as A, as B and as itself (CR 3.9.3)."""
        return frozenset((self.name, *self.name.split(" & ")))

    @property
    def plain_text(self) -> str:
        """The rules text with each `{Play}` written as `[PLAY]`."""
        return TEXT_TOKEN.sub(lambda token: f"[{token[1].upper()}]", self.text)

    def fits(self, limits: Mapping[Color, int]) -> bool:
        """Return whether the card is within these RAM limits.

        Even a card with 0 RAM does not fit if no Legend supplies its colour.
        """
        return self.ram is not None and max(self.ram, 1) <= limits.get(self.color, 0)

    def __repr__(self) -> str:
        return f"<{self.full_name}>"


@dataclass(frozen=True)
class UnknownCard:
    """A name that matches no card, or several. It stays in its deck until the player corrects it."""

    full_name: str
    id: str = ""  # set when the card was once known, so that it comes back with its data
    choices: tuple[Card, ...] = ()  # the cards that an ambiguous name could mean


# Anything that a deck can hold.
DeckCard = Card | UnknownCard

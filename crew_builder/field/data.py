"""The contents of `resources/field.json`. Cards are given by id, and shares and rates run from 0 to 1."""

import datetime
from dataclasses import dataclass
from functools import cache

from pydantic import TypeAdapter

from crew_builder.paths import resource

# The shares of lists that play at least one copy of a card, at least two, and three.
CopyRates = tuple[float, float, float]


@dataclass(frozen=True)
class Credit:
    """Where some figures come from, and the days that they cover."""

    source: str
    first_day: datetime.date
    last_day: datetime.date


@dataclass(frozen=True)
class Matchup:
    """Real games between two trios, given by their archetypes' names, or between two mixes of colours."""

    side: str
    rival: str
    wins: int
    losses: int

    @property
    def games(self) -> int:
        return self.wins + self.losses


@dataclass(frozen=True)
class StockList:
    """An archetype's Legends and share, and the list that was worked out for it."""

    name: str
    legends: tuple[str, ...]
    share: float
    published: int  # the tournament lists with these Legends, from which the share was counted
    own_lists: int  # the whole lists with these Legends that the stock list draws on
    main: dict[str, int]
    sideboard: dict[str, int]


@dataclass(frozen=True)
class CardUsage:
    """How ranked lists of one mix of colours use a card."""

    copies: float  # the mean, in the lists that play it
    in_lists: float
    win_rate: float  # of those lists, so it includes their players' skill
    games: int


@dataclass(frozen=True)
class ListPattern:
    """How often one kind of list plays each card. The kind is a trio, or any other trio of some colours."""

    colors: str
    legends: tuple[str, ...]  # empty for any other trio
    share: float  # of all rivals, casual ones too; an estimate
    rates: dict[str, CopyRates]  # cards that are seldom played are left out


@dataclass(frozen=True)
class FieldData:
    """All that the program knows about the field."""

    results_credit: Credit  # for shares and matchups
    usage_credit: Credit
    lists_credit: Credit  # for stock lists and patterns
    stock_lists: tuple[StockList, ...]
    trio_matchups: tuple[Matchup, ...]  # each pair appears once
    color_matchups: tuple[Matchup, ...]
    usage: dict[str, dict[str, CardUsage]]  # the commonest cards of each mix of colours
    patterns: tuple[ListPattern, ...]
    legend_counts: dict[str, int]  # the number of different trios that play each Legend


@cache
def field_data() -> FieldData:
    """Return the data that ships with the program."""
    return TypeAdapter(FieldData).validate_json(resource("field.json").read_bytes())

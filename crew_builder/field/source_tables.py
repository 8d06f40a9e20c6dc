"""Reading the tables of real results and card usage that `field.json` is made from."""

import csv
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeVar

from crew_builder.cards.card import Card
from crew_builder.cards.pool import Pool
from crew_builder.errors import CrewError
from crew_builder.field.archetypes import trio_name
from crew_builder.field.data import CardUsage, Matchup
from crew_builder.field.published_lists import card_named

_Row = TypeVar("_Row")


class TrioShare(NamedTuple):
    trio: frozenset[Card]
    published: int
    share: float


def read_trio_shares(folder: Path, pool: Pool) -> list[TrioShare]:
    """Return the leading trios, commonest first."""
    path = folder / "showdown-trios.csv"
    shares = _read_rows(
        path,
        lambda row: TrioShare(_trio(row["legends"], pool, path), int(row["lists"]), _rate(row["share_pct"])),
    )
    return sorted(shares, key=lambda each: -each.published)


def read_trio_matchups(folder: Path, pool: Pool) -> list[Matchup]:
    path = folder / "showdown-matchups.csv"
    return _read_matchups(path, "legends", lambda legends: trio_name(_trio(legends, pool, path)))


def read_color_matchups(folder: Path) -> list[Matchup]:
    return _read_matchups(folder / "showdown-color-matchups.csv", "colors", str)


def read_usage(folder: Path, pool: Pool) -> dict[str, dict[str, CardUsage]]:
    """Return the usage of cards, by mix of colours and then by card id."""
    path = folder / "card-usage.csv"

    def read_row(row: dict[str, str]) -> tuple[str, Card, CardUsage]:
        used = CardUsage(
            float(row["copies"]), _rate(row["in_lists_pct"]), _rate(row["win_pct"]), int(row["games"])
        )
        return row["colors"], card_named(row["card"], pool, path), used

    usage: dict[str, dict[str, CardUsage]] = {}
    for mix, card, used in _read_rows(path, read_row):
        usage.setdefault(mix, {})[card.id] = used
    return usage


def _read_matchups(path: Path, side: str, name: Callable[[str], str]) -> list[Matchup]:
    return _read_rows(
        path, lambda row: Matchup(name(row[side]), name(row["rival"]), int(row["wins"]), int(row["losses"]))
    )


def _read_rows(path: Path, read_row: Callable[[dict[str, str]], _Row]) -> list[_Row]:
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            return [read_row(row) for row in csv.DictReader(file, restval="")]
    except KeyError as error:
        raise CrewError(f"{path} has no column {error}.") from error
    except (OSError, ValueError) as error:
        raise CrewError(f"{path} could not be read: {error}") from error


def _trio(names: str, pool: Pool, path: Path) -> frozenset[Card]:
    return frozenset(card_named(name.strip(), pool, path) for name in names.split("|"))


def _rate(percent: str) -> float:
    return round(float(percent) / 100, 4)

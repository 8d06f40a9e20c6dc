"""Loading the rules and rulings that ship with the program."""

import tomllib
from dataclasses import dataclass
from functools import cache

from pydantic import TypeAdapter

from crew_builder.paths import resource


@dataclass(frozen=True)
class RuleText:
    """One rule or keyword, as it stands in the files under `resources/rules`."""

    group: str
    title: str
    text: str
    source: str
    asks: tuple[str, ...] = ()  # ways that players ask about it, which are searched but never shown
    see: tuple[str, ...] = ()  # ids of related rules


@dataclass(frozen=True)
class Rulings:
    """The rulings about one card, or about the game in general."""

    official: tuple[str, ...] = ()
    second_hand: tuple[str, ...] = ()

    @property
    def lines(self) -> list[str]:
        """Each ruling as it is shown, labelled with how reliable it is."""
        return [
            *(f"Ruling: {ruling}" for ruling in self.official),
            *(f"Second-hand ruling: {ruling}" for ruling in self.second_hand),
        ]

    @property
    def source(self) -> str:
        """Where these rulings come from, in words for the player."""
        kinds = {"official rulings": self.official, "second-hand rulings from fans": self.second_hand}
        return "; ".join(kind for kind, rulings in kinds.items() if rulings)


@cache
def read_rules() -> dict[str, RuleText]:
    """Return the rules by id, in reading order.

    Each file holds `[group.id]` tables, and the files are numbered to give the order.
    """
    rules = {
        key: {**rule, "group": group}
        for path in sorted(resource("rules").glob("*.toml"))
        for group, members in tomllib.loads(path.read_text(encoding="utf-8")).items()
        for key, rule in members.items()
    }
    return TypeAdapter(dict[str, RuleText]).validate_python(rules)


@cache
def read_rulings() -> dict[str, Rulings]:
    """Return the rulings by card id. Those about no one card are under `general`."""
    tables = tomllib.loads(resource("rulings.toml").read_text(encoding="utf-8"))
    return TypeAdapter(dict[str, Rulings]).validate_python(tables)

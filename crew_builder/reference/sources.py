"""The rules and rulings that ship with the program."""

import tomllib
from dataclasses import dataclass
from functools import cache

from pydantic import TypeAdapter

from crew_builder.paths import resource


@dataclass(frozen=True)
class Rule:
    group: str
    title: str
    text: str
    source: str
    asks: tuple[str, ...] = ()  # other ways that players put it: searched, never shown
    see: tuple[str, ...] = ()


@dataclass(frozen=True)
class Rulings:
    official: tuple[str, ...] = ()
    second_hand: tuple[str, ...] = ()

    @property
    def lines(self) -> list[str]:
        return [
            *(f"Ruling: {ruling}" for ruling in self.official),
            *(f"Second-hand ruling: {ruling}" for ruling in self.second_hand),
        ]

    @property
    def source(self) -> str:
        kinds = {"official rulings": self.official, "second-hand rulings from fans": self.second_hand}
        return "; ".join(kind for kind, rulings in kinds.items() if rulings)


@cache
def read_rules() -> dict[str, Rule]:
    """By id, in reading order. Each file is `[group.id]` tables, and the files are numbered."""
    rules = {
        key: {**rule, "group": group}
        for path in sorted(resource("rules").glob("*.toml"))
        for group, members in tomllib.loads(path.read_text(encoding="utf-8")).items()
        for key, rule in members.items()
    }
    return TypeAdapter(dict[str, Rule]).validate_python(rules)


@cache
def read_rulings() -> dict[str, Rulings]:
    """By card id, with `general` for those about no one card."""
    tables = tomllib.loads(resource("rulings.toml").read_text(encoding="utf-8"))
    return TypeAdapter(dict[str, Rulings]).validate_python(tables)

"""A document's versions, the names that the player gave them, and the sittings they fall into."""

import sqlite3
import time
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from crew_builder.cards.names import fold
from crew_builder.decks.deck import Deck
from crew_builder.library import revision_log
from crew_builder.library.failures import DamagedDatabase, LibraryError
from crew_builder.library.rows import DocumentHead, Revision, is_whole, storable
from crew_builder.words import counted

if TYPE_CHECKING:
    from crew_builder.decks.difference import DeckDifference

BREAK_SECONDS = 30 * 60  # a longer pause ends a sitting
LONGEST_NAME = 80
NAMING_LABEL = "Name version "  # stored: with a version's number, the label of the row that names it
_LATEST_TIME = 2.0**34  # a later time can only be damage
_DECKS_CACHED = 256


def day_of(moment: float) -> str:
    return time.strftime("%d %b %Y", time.localtime(moment)).lstrip("0")


def clock_of(moment: float) -> str:
    return time.strftime("%H:%M", time.localtime(moment))


class DocumentVersion(NamedTuple):
    """A document as one edit left it."""

    number: int
    time: float
    label: str
    name: str = ""

    @property
    def title(self) -> str:
        return f"“{self.name}”" if self.name else f"version {self.number}"

    @property
    def day(self) -> str:
        return day_of(self.time)

    @property
    def clock(self) -> str:
        return clock_of(self.time)


class Sitting(NamedTuple):
    """Versions that were made one after another, with no long pause."""

    versions: list[DocumentVersion]  # newest first

    @property
    def first(self) -> DocumentVersion:
        return self.versions[-1]

    @property
    def last(self) -> DocumentVersion:
        return self.versions[0]

    @property
    def hours(self) -> str:
        return "–".join(dict.fromkeys((self.first.clock, self.last.clock)))

    @property
    def edits(self) -> str:
        return counted(len(self.versions), "edit")


class DeckHistory:
    """A deck's versions, newest first. `deck(number)` reads one of them when it is asked for."""

    def __init__(self, versions: list[DocumentVersion], load: Callable[[int], Deck]) -> None:
        self.versions = versions
        self.deck = lru_cache(_DECKS_CACHED)(load)

    @property
    def named(self) -> list[DocumentVersion]:
        return [version for version in self.versions if version.name]

    @cached_property
    def sittings(self) -> list[Sitting]:
        sittings: list[Sitting] = []
        for version in self.versions:
            if not sittings or abs(sittings[-1].first.time - version.time) > BREAK_SECONDS:
                sittings.append(Sitting([]))
            sittings[-1].versions.append(version)
        return sittings

    def find(self, name_or_number: str) -> DocumentVersion | None:
        key = _name_key(name_or_number)
        for version in self.versions:
            if key == str(version.number) or (version.name and key == _name_key(version.name)):
                return version
        return None

    def before(self, version: DocumentVersion) -> DocumentVersion | None:
        """Return the version just before this one, if there is one."""
        return self._earlier.get(version.number)

    def change(self, first: DocumentVersion, last: DocumentVersion) -> "DeckDifference":
        """Return what the edits from `first` to `last` did together. A deck starts with no cards."""
        from crew_builder.decks.difference import compare_decks

        if before := self.before(first):
            start = self.deck(before.number)
        else:
            start = replace(self.deck(first.number), legends={}, main={}, sideboard={}, maybe={})
        return compare_decks(start, self.deck(last.number))

    @cached_property
    def _earlier(self) -> dict[int, DocumentVersion]:
        return {new.number: old for new, old in zip(self.versions, self.versions[1:], strict=False)}


def read_versions(db: sqlite3.Connection, document: str) -> list[DocumentVersion]:
    """List a document's versions. For speed, checksums are checked only if a row looks wrong."""
    query = (
        "SELECT number, time, label FROM revisions WHERE document = ? AND body NOTNULL ORDER BY number DESC"
    )
    rows = db.execute(query, (document,)).fetchall()
    if not all(tuple(map(type, row)) == (int, float, str) and 0 <= row[1] < _LATEST_TIME for row in rows):
        revision_log.verify(db)
    names = _version_names(db, document)
    return [DocumentVersion(number, when, label, names.get(number, "")) for number, when, label in rows]


def read_body(db: sqlite3.Connection, document: str, number: int) -> str | None:
    """Return the JSON of one version, or None if there is no such version."""
    query = "SELECT * FROM revisions WHERE document = ? AND number = ?"
    row = db.execute(query, (document, number)).fetchone()
    if row and not (is_whole(row) and row[:2] == (document, number)):
        raise DamagedDatabase
    return Revision(*row).body if row else None


def name_to_store(db: sqlite3.Connection, head: DocumentHead, number: int, text: str) -> str | None:
    """Tidy and check a version's new name, which must be unique. Return None if nothing would change."""
    name = storable(" ".join(text.split()))
    names = _version_names(db, head.id)
    if len(name) > LONGEST_NAME:
        raise LibraryError(f"A version's name can have at most {LONGEST_NAME} characters.")
    if _name_key(name).isdecimal():
        raise LibraryError(f"“{name}” would be taken for a version's number. Add a letter, as in “v{name}”.")
    for other, taken in names.items():
        if name and other != number and _name_key(taken) == _name_key(name):
            raise LibraryError(f"Version {other} of this {head.kind} is already named “{taken}”.")
    return None if name == names.get(number, "") else name


def _version_names(db: sqlite3.Connection, document: str) -> dict[int, str]:
    names = {}
    query = "SELECT * FROM revisions WHERE document = ? AND body IS NULL ORDER BY number"
    for row in db.execute(query, (document,)):
        if not is_whole(row):
            raise DamagedDatabase
        if (naming := Revision(*row)).name is not None:
            names[int(naming.label.removeprefix(NAMING_LABEL))] = naming.name
    return names


def _name_key(name: str) -> str:
    return " ".join(fold(name).split())

"""The tables. `revisions` holds everything; `decks` is an index over it that can be rebuilt."""

import sqlite3
import time
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from crew_builder.cards.names import fold
from crew_builder.library.failures import Damage, too_new
from crew_builder.library.records import DeckRecord

SCHEMA_VERSION = 1
WAIT_SECONDS = 5.0  # for another program to let go

_SCHEMA = f"""
CREATE TABLE revisions (
    deck TEXT NOT NULL, number INTEGER NOT NULL, step INTEGER NOT NULL, time REAL NOT NULL,
    label TEXT NOT NULL, name TEXT, deleted INTEGER NOT NULL, body TEXT, checksum INTEGER NOT NULL,
    UNIQUE (deck, number)
);
CREATE TABLE decks (
    id TEXT PRIMARY KEY NOT NULL, name TEXT NOT NULL, revision INTEGER NOT NULL, intact INTEGER NOT NULL,
    updated REAL NOT NULL, step INTEGER NOT NULL, deleted INTEGER NOT NULL, words TEXT NOT NULL
);
CREATE INDEX decks_listed ON decks (deleted, step, id, name, revision, updated);
CREATE TABLE state (step INTEGER NOT NULL, journal_size INTEGER NOT NULL);
INSERT INTO state VALUES (0, 0);
PRAGMA user_version = {SCHEMA_VERSION};
"""


class Revision(NamedTuple):
    deck: str
    number: int  # counts up within a deck
    step: int  # counts up across the library, so that order does not depend on the clock
    time: float
    label: str
    name: str | None  # of a version that the player has named
    deleted: int
    body: str | None  # none where the revision only deletes or undeletes
    checksum: int

    @classmethod
    def new(
        cls, deck: str, number: int, step: int, label: str, body: str | None, deleted: int = 0
    ) -> "Revision":
        revision = cls(deck, number, step, time.time(), storable(label), None, deleted, body, 0)
        return revision._replace(checksum=revision._sum())

    @property
    def whole(self) -> bool:
        return self.checksum == self._sum()

    def _sum(self) -> int:
        return zlib.crc32("\x1f".join(map(str, self[:-1])).encode(errors="replace"))


class Head(NamedTuple):
    """A row of `decks`."""

    id: str
    name: str
    revision: int  # the newest edit
    intact: int  # the newest edit that survives: lower only after a loss, and 0 if none does
    updated: float
    step: int
    deleted: int
    words: str


def storable(text: str) -> str:
    """SQLite takes only text that UTF-8 can hold."""
    return text.encode(errors="replace").decode()


def connect(path: Path, options: str = "mode=rw") -> sqlite3.Connection:
    return sqlite3.connect(
        f"{path.absolute().as_uri()}?{options}", uri=True, timeout=WAIT_SECONDS, isolation_level=None
    )


def blank() -> sqlite3.Connection:
    """An empty library in memory."""
    db = sqlite3.connect(":memory:", isolation_level=None)
    db.executescript(_SCHEMA)
    return db


def schema_version(db: sqlite3.Connection, path: Path) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > SCHEMA_VERSION:
        raise too_new(f"The library {path}")
    return version


def state(db: sqlite3.Connection) -> tuple[int, int]:
    """The last step, and how many bytes of the journal the database has taken in."""
    match db.execute("SELECT step, journal_size FROM state").fetchone():
        case (int(step), int(journal_size)):
            return step, journal_size
    raise Damage


def head(db: sqlite3.Connection, deck: str) -> Head | None:
    match db.execute("SELECT * FROM decks WHERE id = ?", (storable(deck),)).fetchone():
        case None if not last_number(db, deck):
            return None
        case (_, str(), int(), int(), *_) as row if row[0] == deck:
            return Head(*row)
    raise Damage


def last_number(db: sqlite3.Connection, deck: str) -> int:
    number = db.execute("SELECT max(number) FROM revisions WHERE deck = ?", (storable(deck),)).fetchone()[0]
    if not isinstance(number, int | None):
        raise Damage
    return number or 0


def body(db: sqlite3.Connection, deck: Head) -> str | None:
    """The newest edit that survives."""
    row = db.execute(
        "SELECT * FROM revisions WHERE deck = ? AND body IS NOT NULL ORDER BY number DESC LIMIT 1", (deck.id,)
    ).fetchone()
    if row is None and not deck.intact:
        return None
    if row and (newest := Revision(*row)).whole and (newest.deck, newest.number) == (deck.id, deck.intact):
        return newest.body
    raise Damage


def put_head(db: sqlite3.Connection, deck: Head) -> None:
    db.execute("INSERT OR REPLACE INTO decks VALUES (?, ?, ?, ?, ?, ?, ?, ?)", deck)


def add(db: sqlite3.Connection, revisions: Iterable[Revision]) -> None:
    """Append revisions that are newer than their decks' others, and bring the index up to date."""
    ordered = sorted(revisions, key=lambda revision: revision.number)
    db.executemany("INSERT INTO revisions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", ordered)
    for deck, (edit, text) in {each.deck: (each, each.body) for each in ordered if each.body}.items():
        record = DeckRecord.from_text(text)
        words = storable(fold("\n".join([record.name, *record.card_names()])))
        put_head(
            db, Head(deck, storable(record.name), edit.number, edit.number, edit.time, edit.step, 0, words)
        )
    for last in {each.deck: each for each in ordered}.values():
        if last.deleted or last.body is None:
            db.execute("UPDATE decks SET deleted = ? WHERE id = ?", (last.deleted, last.deck))
    db.execute("UPDATE state SET step = max(step, ?)", (max((each.step for each in ordered), default=0),))


def verify(db: sqlite3.Connection) -> None:
    """Read everything. Too slow for start-up; done before each backup."""
    if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise Damage
    if not all(Revision(*row).whole for row in db.execute("SELECT * FROM revisions")):
        raise Damage
    decks = db.execute("SELECT id FROM decks UNION SELECT deck FROM revisions WHERE body IS NOT NULL")
    for (deck,) in decks.fetchall():
        if not isinstance(deck, str) or not (found := head(db, deck)):
            raise Damage
        body(db, found)

"""The tables. `revisions` holds everything; `decks` is an index over it that can be rebuilt."""

import os
import sqlite3
import time
import zlib
from collections.abc import Iterable
from pathlib import Path, PurePath
from typing import NamedTuple
from urllib.parse import quote

from crew_builder.cards.names import fold
from crew_builder.decks.records import DeckRecord, too_new
from crew_builder.library.failures import CannotOpen, Damage

SCHEMA_VERSION = 1
_HIGHEST_SCHEMA = 0x7FFF  # a larger number is a damaged header, not a release
_CHECK_FACTOR = 65537  # no flipped bit or changed byte turns one multiple of this into another
WAIT_SECONDS = 5.0  # for another program to let go

_SCHEMA = """
CREATE TABLE revisions (
    deck TEXT NOT NULL, number INTEGER NOT NULL, step INTEGER NOT NULL, time REAL NOT NULL,
    label TEXT NOT NULL, name TEXT, deleted INTEGER NOT NULL, body TEXT, checksum INTEGER NOT NULL,
    UNIQUE (deck, number)
);
CREATE TABLE decks (
    id TEXT PRIMARY KEY NOT NULL, name TEXT NOT NULL, revision INTEGER NOT NULL, intact INTEGER NOT NULL,
    updated REAL NOT NULL, step INTEGER NOT NULL, deleted INTEGER NOT NULL, words TEXT NOT NULL,
    checksum INTEGER NOT NULL
);
CREATE INDEX decks_listed ON decks (deleted, step, id, name, revision, updated);
CREATE TABLE state (step INTEGER NOT NULL, journal_size INTEGER NOT NULL);
INSERT INTO state VALUES (0, 0);
"""


class Revision(NamedTuple):
    deck: str
    number: int  # counts up within a deck
    step: int  # counts up across the library, so that order does not depend on the clock
    time: float
    label: str
    name: str | None  # given to the earlier version that the label points to; empty takes it away
    deleted: int
    body: str | None  # none where the revision only deletes, undeletes or names
    checksum: int

    @classmethod
    def new(
        cls,
        deck: str,
        number: int,
        step: int,
        label: str,
        body: str | None,
        deleted: int = 0,
        name: str | None = None,
    ) -> "Revision":
        revision = cls(deck, number, step, time.time(), storable(label), name, deleted, body, 0)
        return revision._replace(checksum=_checksum(revision[:-1]))


class Head(NamedTuple):
    """A row of `decks`, without its checksum."""

    id: str
    name: str
    revision: int  # the newest edit
    intact: int  # the newest edit that survives: lower only after a loss, and 0 if none does
    updated: float
    step: int
    deleted: int
    words: str


def _checksum(fields: tuple[object, ...]) -> int:
    return zlib.crc32("\x1f".join(map(str, fields)).encode(errors="replace"))


def is_whole(row: tuple[object, ...]) -> bool:
    """A row of `revisions` or `decks` ends with the checksum of the rest."""
    return row[-1] == _checksum(row[:-1])


def storable(text: str) -> str:
    """SQLite takes only text that UTF-8 can hold."""
    return text.encode(errors="replace").decode()


def file_uri(path: PurePath) -> str:
    """Name a file for SQLite, which decodes the URI to the path as the system spells it."""
    # `Path.as_uri` would make the server of a Windows share the URI's host, and SQLite refuses any host.
    return "file:" + quote(os.fsencode(path), safe="")


def connect(path: Path, options: str = "mode=rw") -> sqlite3.Connection:
    uri = f"{file_uri(path.absolute())}?{options}"
    try:
        return sqlite3.connect(uri, uri=True, timeout=WAIT_SECONDS, isolation_level=None)
    except sqlite3.Error as error:
        # SQLite has not judged the contents yet, so whatever its code says, this is not damage.
        raise CannotOpen(f"the database cannot be opened (SQLite says “{error}”)") from error


def blank() -> sqlite3.Connection:
    """An empty library in memory."""
    db = sqlite3.connect(":memory:", isolation_level=None)
    db.executescript(_SCHEMA)
    set_schema_version(db, SCHEMA_VERSION)
    return db


def set_schema_version(db: sqlite3.Connection, version: int) -> None:
    """Write the schema number and its check. A migration calls this inside its own transaction."""
    db.execute(f"PRAGMA user_version = {version}")
    db.execute(f"PRAGMA application_id = {(version - 1) * _CHECK_FACTOR}")


def _schema_numbers(db: sqlite3.Connection) -> tuple[int, int | None]:
    """The schema number as written, and as its check gives it. The second is None if the check is damaged."""
    written = db.execute("PRAGMA user_version").fetchone()[0]
    multiple, remainder = divmod(db.execute("PRAGMA application_id").fetchone()[0], _CHECK_FACTOR)
    return written, None if remainder else multiple + 1


def refuse_newer(db: sqlite3.Connection, path: Path) -> None:
    """Raise if a newer release wrote the file, even if its schema number or the check is damaged."""
    written, checked = _schema_numbers(db)
    if SCHEMA_VERSION < (written if checked is None else checked) <= _HIGHEST_SCHEMA:
        raise too_new(f"The library {path}")


def schema_version(db: sqlite3.Connection, path: Path) -> int:
    """The schema number, which is this release's or an earlier one's."""
    written, checked = _schema_numbers(db)
    if written == checked and 1 <= written <= SCHEMA_VERSION:
        return written
    refuse_newer(db, path)
    raise Damage


def state(db: sqlite3.Connection) -> tuple[int, int]:
    """The last step, and how many bytes of the journal the database has taken in."""
    match db.execute("SELECT step, journal_size FROM state").fetchone():
        case (int(step), int(journal_size)):
            return step, journal_size
    raise Damage


def indexed(db: sqlite3.Connection, deck: str) -> Head | None:
    row = db.execute("SELECT * FROM decks WHERE id = ?", (storable(deck),)).fetchone()
    if row and not (row[0] == deck and is_whole(row)):
        raise Damage
    return Head(*row[:-1]) if row else None


def head(db: sqlite3.Connection, deck: str) -> Head | None:
    """Like `indexed`, but a deck that has edits and has dropped out of the index is damage."""
    found = indexed(db, deck)
    if not found and _newest_edit(db, deck):
        raise Damage
    return found


def last_number(db: sqlite3.Connection, deck: str) -> int:
    number = db.execute("SELECT max(number) FROM revisions WHERE deck = ?", (storable(deck),)).fetchone()[0]
    if not isinstance(number, int | None):
        raise Damage
    return number or 0


def _newest_edit(db: sqlite3.Connection, deck: str) -> Revision | None:
    return last_revision(db, deck, edits_only=True)


def last_revision(db: sqlite3.Connection, deck: str, *, edits_only: bool = False) -> Revision | None:
    condition = "AND body IS NOT NULL" if edits_only else ""
    query = f"SELECT * FROM revisions WHERE deck = ? {condition} ORDER BY number DESC LIMIT 1"
    row = db.execute(query, (storable(deck),)).fetchone()
    if row and not is_whole(row):
        raise Damage
    return Revision(*row) if row else None


def body(db: sqlite3.Connection, deck: Head) -> str | None:
    """The newest edit that survives."""
    newest = _newest_edit(db, deck.id)
    if newest is None and not deck.intact:
        return None
    if newest and (newest.deck, newest.number) == (deck.id, deck.intact):
        return newest.body
    raise Damage


def put_head(db: sqlite3.Connection, deck: Head) -> None:
    db.execute("INSERT OR REPLACE INTO decks VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", (*deck, _checksum(deck)))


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
        if last.body is None and (marked := indexed(db, last.deck)):
            put_head(db, marked._replace(deleted=last.deleted))
    db.execute("UPDATE state SET step = max(step, ?)", (max((each.step for each in ordered), default=0),))


def verify_listing(db: sqlite3.Connection) -> None:
    """Listings skip the checksums for speed, so this compares what they read with the rows behind it."""
    if db.execute("PRAGMA integrity_check(decks)").fetchone()[0] != "ok":
        raise Damage


def verify(db: sqlite3.Connection) -> None:
    """Read everything. Too slow for start-up; done before each backup."""
    if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise Damage
    if not all(map(is_whole, db.execute("SELECT * FROM revisions"))):
        raise Damage
    decks = db.execute("SELECT id FROM decks UNION SELECT deck FROM revisions WHERE body IS NOT NULL")
    for (deck,) in decks.fetchall():
        if not isinstance(deck, str) or not (found := head(db, deck)):
            raise Damage
        body(db, found)

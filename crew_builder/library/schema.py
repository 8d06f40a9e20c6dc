"""The database's tables, and reading and writing their rows.

`revisions` is the log that holds every change to every document. `documents` is an index over it, which
can be rebuilt. A change to the tables needs a migration: see `migrations.py`.
"""

import contextlib
import json
import os
import sqlite3
import time
import zlib
from collections.abc import Iterable, Sequence
from pathlib import Path, PurePath
from typing import Any, NamedTuple
from urllib.parse import quote

from pydantic import ValidationError

from crew_builder.cards.names import fold
from crew_builder.decks.records import DeckRecord
from crew_builder.library.failures import CannotOpen, DamagedDatabase
from crew_builder.stored_record import too_new

SCHEMA_VERSION = 2
WAIT_SECONDS = 5.0  # for another program to release the library
DECK = DeckRecord.KIND
_HIGHEST_SCHEMA = 0x7FFF  # a larger number is a damaged header, not a release
_CHECK_FACTOR = 65537  # no flipped bit or changed byte turns one multiple of this into another
_CHECKSUM_COLUMN = 8  # in both tables

_TABLES = """
CREATE TABLE revisions (
    document TEXT NOT NULL, number INTEGER NOT NULL, step INTEGER NOT NULL, time REAL NOT NULL,
    label TEXT NOT NULL, name TEXT, deleted INTEGER NOT NULL, body TEXT, checksum INTEGER NOT NULL,
    kind TEXT NOT NULL DEFAULT 'deck',
    UNIQUE (document, number)
);
CREATE TABLE documents (
    id TEXT PRIMARY KEY NOT NULL, name TEXT NOT NULL, revision INTEGER NOT NULL, intact INTEGER NOT NULL,
    updated REAL NOT NULL, step INTEGER NOT NULL, deleted INTEGER NOT NULL, words TEXT NOT NULL,
    checksum INTEGER NOT NULL,
    kind TEXT NOT NULL DEFAULT 'deck'
);
CREATE INDEX documents_listed ON documents (kind, deleted, step, id, name, revision, updated);
CREATE TABLE state (step INTEGER NOT NULL, journal_size INTEGER NOT NULL);
INSERT INTO state VALUES (0, 0);
"""


class Revision(NamedTuple):
    """A row of `revisions`: one change to one document."""

    document: str  # the id, which no document of any other kind has
    number: int  # counts up within a document
    step: int  # counts up across the library, so that order does not depend on the clock
    time: float
    label: str
    name: str | None  # given to the earlier version that the label points to; empty takes it away
    deleted: int
    body: str | None  # the document's JSON; None where the revision only deletes, undeletes or names
    checksum: int
    kind: str = DECK  # schema 1 had only decks, so its rows end before this column

    @classmethod
    def new(
        cls,
        document: str,
        number: int,
        step: int,
        label: str,
        body: str | None,
        *,
        kind: str = DECK,
        deleted: int = 0,
        name: str | None = None,
    ) -> "Revision":
        """Make a revision with the present time and its checksum."""
        revision = cls(document, number, step, time.time(), storable(label), name, deleted, body, 0, kind)
        return revision._replace(checksum=_checksum(revision))


class DocumentHead(NamedTuple):
    """A row of `documents`: where one document's revisions have brought it."""

    id: str
    name: str
    revision: int  # the number of the newest edit
    intact: int  # the newest edit that survives: lower only after a loss, and 0 if none does
    updated: float
    step: int
    deleted: int
    words: str  # what a search looks through
    checksum: int = 0
    kind: str = DECK


class LogState(NamedTuple):
    """The one row of `state`."""

    step: int  # of the last revision
    journal_size: int  # how many bytes of the journal the database has taken in


def short_row(row: Sequence[Any]) -> Sequence[Any]:
    """Return a row without its kind if it is a deck's, which is the form that schema 1 gave it.

    Checksums and the journal use this form, so a deck's row is the same in the files of either schema.
    """
    return row[:-1] if row[_CHECKSUM_COLUMN + 1 :] == (DECK,) else row


def _checksum(row: Sequence[Any]) -> int:
    fields = (*row[:_CHECKSUM_COLUMN], *short_row(row)[_CHECKSUM_COLUMN + 1 :])
    return zlib.crc32("\x1f".join(map(str, fields)).encode(errors="replace"))


def is_whole(row: Sequence[Any]) -> bool:
    """Return whether a row of `revisions` or `documents` matches its checksum."""
    return len(row) > _CHECKSUM_COLUMN and row[_CHECKSUM_COLUMN] == _checksum(row)


def storable(text: str) -> str:
    """Replace any character that UTF-8 cannot hold, since SQLite would refuse it."""
    return text.encode(errors="replace").decode()


def file_uri(path: PurePath) -> str:
    """Name a file for SQLite, which decodes the URI to the path as the system spells it."""
    # `Path.as_uri` would make the server of a Windows share the URI's host, and SQLite refuses any host.
    return "file:" + quote(os.fsencode(path), safe="")


def connect(path: Path, options: str = "mode=rw") -> sqlite3.Connection:
    """Open a database file that exists. The options are those of an SQLite URI."""
    uri = f"{file_uri(path.absolute())}?{options}"
    try:
        return sqlite3.connect(uri, uri=True, timeout=WAIT_SECONDS, isolation_level=None)
    except sqlite3.Error as error:
        # SQLite has not judged the contents yet, so whatever its code says, this is not damage.
        raise CannotOpen(f"the database cannot be opened (SQLite says “{error}”)") from error


def empty_database() -> sqlite3.Connection:
    """Make an empty library in memory."""
    db = sqlite3.connect(":memory:", isolation_level=None)
    db.executescript(_TABLES)
    set_schema_version(db, SCHEMA_VERSION)
    return db


def set_schema_version(db: sqlite3.Connection, version: int) -> None:
    """Write the schema number and its check. A migration calls this inside its own transaction."""
    db.execute(f"PRAGMA user_version = {version}")
    db.execute(f"PRAGMA application_id = {(version - 1) * _CHECK_FACTOR}")


def _schema_numbers(db: sqlite3.Connection) -> tuple[int, int | None]:
    """Return the schema number as written, and as its check gives it (None if the check is damaged)."""
    written = db.execute("PRAGMA user_version").fetchone()[0]
    multiple, remainder = divmod(db.execute("PRAGMA application_id").fetchone()[0], _CHECK_FACTOR)
    return written, None if remainder else multiple + 1


def likely_schema_version(db: sqlite3.Connection, path: Path) -> int:
    """Return the schema number even if it or its check is damaged. Raise if it is a newer release's."""
    written, checked = _schema_numbers(db)
    version = written if checked is None else checked
    if SCHEMA_VERSION < version <= _HIGHEST_SCHEMA:
        raise too_new(f"The library {path}")
    return version


def schema_version(db: sqlite3.Connection, path: Path) -> int:
    """Return the schema number. Raise if it is damaged or a newer release's."""
    written, checked = _schema_numbers(db)
    if written == checked and 1 <= written <= SCHEMA_VERSION:
        return written
    likely_schema_version(db, path)
    raise DamagedDatabase


def state(db: sqlite3.Connection) -> LogState:
    match db.execute("SELECT step, journal_size FROM state").fetchone():
        case (int(step), int(journal_size)):
            return LogState(step, journal_size)
    raise DamagedDatabase


def set_journal_size(db: sqlite3.Connection, size: int) -> None:
    db.execute("UPDATE state SET journal_size = ?", (size,))


def indexed_head(db: sqlite3.Connection, document: str) -> DocumentHead | None:
    """Return a document's row in the index, if it has one."""
    row = db.execute("SELECT * FROM documents WHERE id = ?", (storable(document),)).fetchone()
    if row and not (row[0] == document and is_whole(row)):
        raise DamagedDatabase
    return DocumentHead(*row) if row else None


def head(db: sqlite3.Connection, document: str) -> DocumentHead | None:
    """Like `indexed_head`, but a document that has edits and is missing from the index counts as damage."""
    found = indexed_head(db, document)
    if not found and last_revision(db, document, edits_only=True):
        raise DamagedDatabase
    return found


def last_number(db: sqlite3.Connection, document: str) -> int:
    """Return the number of a document's last revision, or 0 if it has none."""
    query = "SELECT max(number) FROM revisions WHERE document = ?"
    number = db.execute(query, (storable(document),)).fetchone()[0]
    if not isinstance(number, int | None):
        raise DamagedDatabase
    return number or 0


def highest_number(db: sqlite3.Connection, document: str) -> int:
    """Return the highest number that a document has used, counting an edit that was lost to damage."""
    found = head(db, document)
    return max(last_number(db, document), found.revision if found else 0)


def last_revision(db: sqlite3.Connection, document: str, *, edits_only: bool = False) -> Revision | None:
    condition = "AND body IS NOT NULL" if edits_only else ""
    query = f"SELECT * FROM revisions WHERE document = ? {condition} ORDER BY number DESC LIMIT 1"
    row = db.execute(query, (storable(document),)).fetchone()
    if row and not is_whole(row):
        raise DamagedDatabase
    return Revision(*row) if row else None


def newest_body(db: sqlite3.Connection, document: DocumentHead) -> str | None:
    """Return the JSON of the newest edit that survives, or None if all are lost."""
    newest = last_revision(db, document.id, edits_only=True)
    if newest is None and not document.intact:
        return None
    if newest and (newest.document, newest.number) == (document.id, document.intact):
        return newest.body
    raise DamagedDatabase


def put_head(db: sqlite3.Connection, document: DocumentHead) -> None:
    """Write a document's row in the index, with a fresh checksum."""
    row = document._replace(checksum=_checksum(document))
    db.execute("INSERT OR REPLACE INTO documents VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)


def add(db: sqlite3.Connection, revisions: Iterable[Revision]) -> None:
    """Append revisions that are newer than their documents' others, and bring the index up to date."""
    ordered = sorted(revisions, key=lambda revision: revision.number)
    db.executemany("INSERT INTO revisions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", ordered)
    last_edits = {each.document: (each, each.body) for each in ordered if each.body}
    for edit, body in last_edits.values():
        put_head(db, _head_after(edit, body))
    for last in {each.document: each for each in ordered}.values():
        if last.body is None and (marked := indexed_head(db, last.document)):
            put_head(db, marked._replace(deleted=last.deleted))
    db.execute("UPDATE state SET step = max(step, ?)", (max((each.step for each in ordered), default=0),))


def _head_after(edit: Revision, body: str) -> DocumentHead:
    """Return the index row for an edit. It needs only the JSON's `name`, so any kind can be indexed."""
    fields = json.loads(body)
    name = str(fields.get("name", ""))
    searched = [name]
    if edit.kind == DECK:
        with contextlib.suppress(ValidationError):  # a later release's deck must not stop a repair
            searched += DeckRecord.model_validate(fields).card_names()
    return DocumentHead(
        id=edit.document,
        name=storable(name),
        revision=edit.number,
        intact=edit.number,
        updated=edit.time,
        step=edit.step,
        deleted=0,
        words=storable(fold("\n".join(searched))),
        kind=edit.kind,
    )


def verify_listing(db: sqlite3.Connection) -> None:
    """Compare what listings read with the rows behind it, since listings skip the checksums for speed."""
    if db.execute("PRAGMA integrity_check(documents)").fetchone()[0] != "ok":
        raise DamagedDatabase


def verify(db: sqlite3.Connection) -> None:
    """Check every row. This is too slow for start-up, and is done before each backup."""
    if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise DamagedDatabase
    if not all(map(is_whole, db.execute("SELECT * FROM revisions"))):
        raise DamagedDatabase
    ids = db.execute("SELECT id FROM documents UNION SELECT document FROM revisions WHERE body IS NOT NULL")
    for (document,) in ids.fetchall():
        if not isinstance(document, str) or not (found := head(db, document)):
            raise DamagedDatabase
        newest_body(db, found)

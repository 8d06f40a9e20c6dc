"""The database's tables, and the number that says which release's tables a file has.

`revisions` is the log that holds every change to every document. `documents` is an index over it, which
can be rebuilt. A change to the tables needs a migration: see `migrations.py`.
"""

import sqlite3
from pathlib import Path

from crew_builder.library.failures import DamagedDatabase
from crew_builder.stored_record import too_new

SCHEMA_VERSION = 2
_HIGHEST_SCHEMA = 0x7FFF  # a larger number is a damaged header, not a release
_CHECK_FACTOR = 65537  # no flipped bit or changed byte turns one multiple of this into another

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

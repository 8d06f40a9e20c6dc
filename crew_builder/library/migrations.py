"""Bringing the database of an earlier release up to this release's schema.

To change the tables: change them in `schema.py`, raise `SCHEMA_VERSION`, and add a function to `MIGRATIONS`.
The tests then ask for a test of that function and a frozen sample of the new schema.

Journals and backups are never rewritten, and a repair reads their rows as they are. So a migration may add
columns with defaults to the end of a row, and must not change what the earlier columns hold.
"""

import contextlib
import sqlite3
from collections.abc import Callable, Iterator

from crew_builder.library import schema
from crew_builder.library.failures import DamagedDatabase


def add_document_kinds(db: sqlite3.Connection) -> None:
    """Let the log hold documents other than decks. No row is rewritten."""
    db.execute("ALTER TABLE revisions RENAME COLUMN deck TO document")
    db.execute("ALTER TABLE revisions ADD COLUMN kind TEXT NOT NULL DEFAULT 'deck'")
    db.execute("DROP INDEX decks_listed")
    db.execute("ALTER TABLE decks RENAME TO documents")
    db.execute("ALTER TABLE documents ADD COLUMN kind TEXT NOT NULL DEFAULT 'deck'")
    db.execute(
        "CREATE INDEX documents_listed ON documents (kind, deleted, step, id, name, revision, updated)"
    )


# By the schema that each one leads to. A migration that has been released is never changed.
MIGRATIONS: dict[int, Callable[[sqlite3.Connection], None]] = {2: add_document_kinds}


def migrate(db: sqlite3.Connection, version: int) -> None:
    """Run every migration after this schema, in order and in one transaction: a kill undoes them all."""
    db.execute("BEGIN IMMEDIATE")
    for target in range(version + 1, schema.SCHEMA_VERSION + 1):
        MIGRATIONS[target](db)
        schema.set_schema_version(db, target)
    db.execute("COMMIT")


@contextlib.contextmanager
def in_current_schema(db: sqlite3.Connection, version: int) -> Iterator[sqlite3.Connection]:
    """Give the database itself if its schema is current, or else a migrated copy in memory."""
    if not 1 <= version <= schema.SCHEMA_VERSION:
        raise DamagedDatabase
    if version == schema.SCHEMA_VERSION:
        yield db
        return
    with contextlib.closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
        db.backup(copy)
        migrate(copy, version)
        yield copy

"""Rebuilding the library from every whole revision that any file in its folder still holds."""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from crew_builder.library import connection, journal, revision_log, schema
from crew_builder.library.backups import backup_files
from crew_builder.library.failures import FAILURES
from crew_builder.library.folder import LibraryFiles
from crew_builder.library.rows import DECK, DocumentHead, Revision, checksum_of, is_whole
from crew_builder.words import counted, listed

_SMALLEST_ROW = 40  # bytes, which bounds how many rows a file can hold
_INDEX_TABLES = ("documents", "decks")  # the second is its name in schema 1


def recover(files: LibraryFiles) -> sqlite3.Connection:
    """Build a library in memory from the files of any schema, whatever kinds they hold. No file changes."""
    heads = [
        DocumentHead(*row)
        for path in _databases(files)
        for table in _INDEX_TABLES
        for row in _readable_rows(path, table)
        if is_whole(row)
    ]
    db = schema.empty_database()
    revision_log.add(db, _merge_histories(_whole_revisions(files)))
    # Where an old index names an edit that no file holds, the document stays listed and says so.
    for old in heads:
        if not (current := revision_log.indexed_head(db, old.id)):
            revision_log.put_head(db, old._replace(intact=0))
        elif current.revision < old.revision:
            revision_log.put_head(db, current._replace(revision=old.revision))
    return db


def all_revisions(files: LibraryFiles) -> list[Revision]:
    """Return every whole revision in the folder."""
    with contextlib.closing(recover(files)) as db:
        return [Revision(*row) for row in db.execute("SELECT * FROM revisions")]


def is_empty(db: sqlite3.Connection) -> bool:
    return not db.execute("SELECT 1 FROM documents").fetchone()


def describe_outcome(db: sqlite3.Connection) -> str:
    """Return a sentence that tells the player what was recovered, and what was not."""
    if is_empty(db):
        return "No deck could be recovered from it."
    kinds = [kind for (kind,) in db.execute("SELECT kind FROM documents")]
    decks = kinds.count(DECK)
    recovered = f"Recovered {counted(decks, 'deck')}"
    if others := len(kinds) - decks:
        recovered += f" and {counted(others, 'other item')}"
    if behind := [
        f"“{name}”" for (name,) in db.execute("SELECT name FROM documents WHERE intact < revision")
    ]:
        return f"{recovered}, but not the latest changes to {listed(behind)}."
    return f"{recovered}."


def _whole_revisions(files: LibraryFiles) -> list[Revision]:
    """Return the revisions in the journals and databases that match their checksums."""
    found: dict[tuple[Any, ...], Revision] = {}
    for path in [*sorted(files.backups.glob("*.jsonl")), files.journal]:
        found.update({each: each for each in journal.read(path)})
    for path in _databases(files):
        for row in _readable_rows(path, "revisions"):
            if row not in found and is_whole(row):
                found[row] = Revision(*row)
    return list(found.values())


def _merge_histories(revisions: list[Revision]) -> list[Revision]:
    """Return one revision for each number of each document, ending with the player's latest edit.

    Release 0.1.0 carried on from a backup that was copied over its database, and so gave new edits numbers
    that other files already held. The later of the two is kept. If the history that the player left behind
    is the longer one, their latest edit is repeated after it.
    """
    kept: dict[tuple[str, int], Revision] = {}
    latest_edits: dict[str, Revision] = {}  # only those whose number had been used before
    for each in sorted(revisions, key=lambda revision: revision.time):
        if each.body and kept.get((each.document, each.number), each) != each:
            latest_edits[each.document] = each
        kept[each.document, each.number] = each
    merged = list(kept.values())
    highest = {each.document: each for each in sorted(merged, key=lambda revision: revision.number)}
    for document, edit in latest_edits.items():
        if edit.time > highest[document].time:
            repeated = edit._replace(number=highest[document].number + 1)
            merged.append(repeated._replace(checksum=checksum_of(repeated)))
    return merged


def _databases(files: LibraryFiles) -> list[Path]:
    found = [files.database, *backup_files(files), *sorted(files.damaged.glob("*.sqlite"))]
    return [path for path in found if path.exists()]


def _readable_rows(path: Path, table: str) -> Iterator[tuple[Any, ...]]:
    """Yield each row that SQLite can still read from a table. A missing table has none."""
    with contextlib.suppress(*FAILURES), contextlib.closing(connection.connect_as_found(path)) as db:
        db.text_factory = lambda data: data.decode(errors="replace")
        db.execute("PRAGMA writable_schema = ON")  # lets SQLite read a file that was cut short
        schema.likely_schema_version(db, path)  # refuses a newer release's file
        db.execute(f"SELECT * FROM {table} LIMIT 0")
        rows_read = 0
        with contextlib.suppress(*FAILURES):
            for row in db.execute(f"SELECT * FROM {table}"):
                rows_read += 1
                yield row
            return
        # A scan stops at the first bad page, so ask for the rest one by one.
        most_rows = path.stat().st_size // _SMALLEST_ROW
        for rowid in range(rows_read, rows_read + most_rows):
            with contextlib.suppress(*FAILURES):
                yield from db.execute(f"SELECT * FROM {table} WHERE rowid = ?", (rowid,)).fetchall()

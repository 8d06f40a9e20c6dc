"""Gathering every whole revision that any file in the folder still holds."""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from crew_builder.library import database, journal
from crew_builder.library.backups import backups
from crew_builder.library.database import Head, Revision
from crew_builder.library.failures import FAILURES
from crew_builder.library.layout import Layout

_SMALLEST_ROW = 40  # bytes, which bounds how many rows a file can hold


def databases(files: Layout) -> list[Path]:
    found = [files.database, *backups(files), *sorted(files.damaged.glob("*.sqlite"))]
    return [path for path in found if path.exists()]


def gather(files: Layout) -> sqlite3.Connection:
    """A library in memory. No file is changed."""
    revisions: dict[tuple[str, int], Revision] = {}
    for path in [*sorted(files.backups.glob("*.jsonl")), files.journal]:
        revisions.update({(each.deck, each.number): each for each in journal.read(path)})
    heads: list[Head] = []
    for path in databases(files):
        for row in _readable_rows(path, "revisions"):
            if row[:2] not in revisions and len(row) == len(Revision._fields) and Revision(*row).whole:
                revisions[row[:2]] = Revision(*row)
        for row in _readable_rows(path, "decks"):
            if tuple(map(type, row)) == (str, str, int, int, float, int, int, str):
                heads.append(Head(*row))
    db = database.blank()
    database.add(db, revisions.values())
    _mark_losses(db, heads, revisions)
    return db


def _mark_losses(db: sqlite3.Connection, heads: list[Head], found: dict[tuple[str, int], Revision]) -> None:
    """Where an old index names an edit that no file holds, the deck stays listed and says so."""
    steps = {revision.step for revision in found.values()}
    times = {revision.time for revision in found.values()}
    for old in heads:
        if (old.id, old.revision) in found or (old.step in steps and old.updated in times):
            continue  # the edit is there, even if this index row has the wrong id or number for it
        row = db.execute("SELECT * FROM decks WHERE id = ?", (old.id,)).fetchone()
        if row is None:
            database.put_head(db, old._replace(intact=0))
        elif Head(*row).revision < old.revision:
            database.put_head(db, Head(*row)._replace(revision=old.revision))


def _readable_rows(path: Path, table: str) -> Iterator[tuple[Any, ...]]:
    with contextlib.suppress(*FAILURES), contextlib.closing(database.connect(path, "immutable=1")) as db:
        db.text_factory = lambda data: data.decode(errors="replace")
        db.execute("PRAGMA writable_schema = ON")  # lets SQLite read a file that was cut short
        database.schema_version(db, path)
        db.execute(f"SELECT * FROM {table} LIMIT 0")
        last = 0
        with contextlib.suppress(*FAILURES):
            for row in db.execute(f"SELECT * FROM {table}"):
                last += 1
                yield row
            return
        # A scan stops at the first bad page, so ask for the rest one by one.
        end = path.stat().st_size // _SMALLEST_ROW
        for rowid in range(last, last + end):
            with contextlib.suppress(*FAILURES):
                yield from db.execute(f"SELECT * FROM {table} WHERE rowid = ?", (rowid,)).fetchall()

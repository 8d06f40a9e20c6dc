"""Gathering every whole revision that any file in the folder still holds."""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from crew_builder.library import journal, schema
from crew_builder.library.backups import backups
from crew_builder.library.failures import FAILURES
from crew_builder.library.folder import Layout
from crew_builder.library.schema import Head, Revision

_SMALLEST_ROW = 40  # bytes, which bounds how many rows a file can hold


def _databases(files: Layout) -> list[Path]:
    found = [files.database, *backups(files), *sorted(files.damaged.glob("*.sqlite"))]
    return [path for path in found if path.exists()]


def gather(files: Layout) -> sqlite3.Connection:
    """A library in memory. No file is changed."""
    revisions: dict[tuple[str, int], Revision] = {}
    for path in [*sorted(files.backups.glob("*.jsonl")), files.journal]:
        revisions.update({(each.deck, each.number): each for each in journal.read(path)})
    heads: list[Head] = []
    for path in _databases(files):
        for row in _readable_rows(path, "revisions"):
            if row[:2] not in revisions and schema.is_whole(row):
                revisions[row[:2]] = Revision(*row)
        heads += [Head(*row[:-1]) for row in _readable_rows(path, "decks") if schema.is_whole(row)]
    db = schema.blank()
    schema.add(db, revisions.values())
    # Where an old index names an edit that no file holds, the deck stays listed and says so.
    for old in heads:
        if not (current := schema.indexed(db, old.id)):
            schema.put_head(db, old._replace(intact=0))
        elif current.revision < old.revision:
            schema.put_head(db, current._replace(revision=old.revision))
    return db


def all_revisions(files: Layout) -> list[Revision]:
    with contextlib.closing(gather(files)) as db:
        return [Revision(*row) for row in db.execute("SELECT * FROM revisions")]


def _readable_rows(path: Path, table: str) -> Iterator[tuple[Any, ...]]:
    with contextlib.suppress(*FAILURES), contextlib.closing(schema.connect(path, "immutable=1")) as db:
        db.text_factory = lambda data: data.decode(errors="replace")
        db.execute("PRAGMA writable_schema = ON")  # lets SQLite read a file that was cut short
        schema.refuse_newer(db, path)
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

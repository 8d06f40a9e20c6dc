"""Rotating copies of the database, each with the journal that led up to it."""

import contextlib
import sqlite3
import time
from pathlib import Path

from crew_builder.library import journal, schema
from crew_builder.library.failures import FAILURES
from crew_builder.library.folder import Layout

KEPT = 5
SECONDS_APART = 3600
_NO_JOURNAL = -1  # no journal has this size, so a backup that is copied over the database is always noticed


def backups(files: Layout) -> list[Path]:
    """Oldest first. Names start with a count, as the clock can be set back."""
    return sorted(files.backups.glob("[0-9]" * 6 + "-*.sqlite"))


def number_of(backup: Path) -> int:
    return int(backup.name[:6])


def is_old_copy(db: sqlite3.Connection, files: Layout) -> bool:
    """Whether the database is a backup put in its place, or any copy from before the newest backup."""
    step, journal_size = schema.state(db)
    if journal_size == _NO_JOURNAL:
        return True
    for path in reversed(backups(files)):
        with (
            contextlib.suppress(*FAILURES),
            contextlib.closing(schema.connect(path, "immutable=1")) as backup,
        ):
            return schema.state(backup)[0] > step
    return False


def is_due(files: Layout) -> bool:
    if not (made := backups(files)):
        return True
    return journal.size(files.journal) > 0 and abs(time.time() - made[-1].stat().st_mtime) >= SECONDS_APART


def make(db: sqlite3.Connection, files: Layout) -> None:
    schema.verify(db)
    earlier = backups(files)
    count = number_of(earlier[-1]) + 1 if earlier else 1
    backup = files.backups / f"{count:06}-{time.strftime('%Y-%m-%d')}.sqlite"
    files.backups.mkdir(exist_ok=True)
    files.write_draft(db.serialize())
    with contextlib.closing(schema.connect(files.draft)) as copy:
        copy.execute("PRAGMA journal_mode = OFF")  # a draft that is cut short is never used
        copy.execute("UPDATE state SET journal_size = ?", (_NO_JOURNAL,))
    files.draft.replace(backup)
    # Kept, so that the backup before this one can stand in for it.
    if files.journal.exists():
        files.journal.replace(backup.with_suffix(".jsonl"))
    db.execute("UPDATE state SET journal_size = 0")
    for old in [*earlier, backup][:-KEPT]:
        old.with_suffix(".jsonl").unlink(missing_ok=True)
        old.unlink()

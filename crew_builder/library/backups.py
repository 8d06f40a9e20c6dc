"""Copies of the database: hourly ones that rotate, and one from before each migration that is kept."""

import contextlib
import sqlite3
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

from crew_builder.library import connection, journal, revision_log
from crew_builder.library.failures import FAILURES
from crew_builder.library.folder import LibraryFiles

HOURLY_BACKUPS_KEPT = 5
SECONDS_APART = 3600
_NO_JOURNAL = -1  # no journal has this size, so a backup that is copied over the database is always noticed
_BEFORE_MIGRATION = "-schema-"  # in the name of such a backup, followed by its schema number


def backup_files(files: LibraryFiles) -> list[Path]:
    """List every backup, oldest first. Names start with a count, as the clock can be set back."""
    return sorted(files.backups.glob("[0-9]" * 6 + "-*.sqlite"))


def number_of(backup: Path) -> int:
    return int(backup.name[:6])


def is_old_copy(db: sqlite3.Connection, files: LibraryFiles) -> bool:
    """Return whether the database is a backup put in its place, or any copy older than a backup."""
    state = revision_log.state(db)
    if state.journal_size == _NO_JOURNAL:
        return True
    return any(step > state.step for step in _last_steps(backup_files(files)))


def is_due(files: LibraryFiles) -> bool:
    """Return whether it is time for an hourly backup."""
    if not (made := _hourly_backups(files)):
        return True
    return journal.size(files.journal) > 0 and abs(time.time() - made[-1].stat().st_mtime) >= SECONDS_APART


def make_hourly(db: sqlite3.Connection, files: LibraryFiles) -> None:
    """Check and copy the database, start a new journal, and remove the oldest hourly backups."""
    revision_log.verify(db)
    backup = _write_copy(db, files)
    # The journal is kept, so that the backup before this one can stand in for it.
    if files.journal.exists():
        files.journal.replace(backup.with_suffix(".jsonl"))
    revision_log.set_journal_size(db, 0)
    for old in _hourly_backups(files)[:-HOURLY_BACKUPS_KEPT]:
        old.with_suffix(".jsonl").unlink(missing_ok=True)
        old.unlink()


def make_before_migration(db: sqlite3.Connection, files: LibraryFiles, version: int) -> None:
    """Copy the database in its old schema, unless a migration that was cut short has just done so."""
    ending = f"{_BEFORE_MIGRATION}{version}"
    newest = [path for path in backup_files(files)[-1:] if path.stem.endswith(ending)]
    if revision_log.state(db).step not in _last_steps(newest):
        _write_copy(db, files, ending)


def _hourly_backups(files: LibraryFiles) -> list[Path]:
    return [path for path in backup_files(files) if _BEFORE_MIGRATION not in path.name]


def _last_steps(paths: Iterable[Path]) -> Iterator[int]:
    """Yield the last step in each of these backups that can be read."""
    for path in paths:
        with contextlib.suppress(*FAILURES), contextlib.closing(connection.connect_as_found(path)) as db:
            yield revision_log.state(db).step


def _write_copy(db: sqlite3.Connection, files: LibraryFiles, name_ending: str = "") -> Path:
    number = max(map(number_of, backup_files(files)), default=0) + 1
    backup = files.backups / f"{number:06}-{time.strftime('%Y-%m-%d')}{name_ending}.sqlite"
    files.backups.mkdir(exist_ok=True)
    files.write_draft(db.serialize())
    with contextlib.closing(connection.connect(files.draft)) as copy:
        copy.execute("PRAGMA journal_mode = OFF")  # a draft that is cut short is never used
        revision_log.set_journal_size(copy, _NO_JOURNAL)
    files.draft.replace(backup)
    return backup

"""Where the database lives: in a folder, where it is migrated and repaired as needed, or in memory."""

import contextlib
import errno
import os
import sqlite3
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from crew_builder.library import backups, connection, journal, revision_log, schema
from crew_builder.library.failures import (
    FAILURES,
    READ_ONLY,
    DamagedDatabase,
    describe_cause,
    is_damage,
    is_locked,
    library_error,
)
from crew_builder.library.folder import LibraryFiles
from crew_builder.library.lock import folder_lock
from crew_builder.library.rows import Revision

T = TypeVar("T")
DatabaseJob = Callable[[sqlite3.Connection], T]
# Reads what it needs, and returns the revisions to append and its result.
DatabaseChange = DatabaseJob[tuple[list[Revision], T]]

_OLD_COPY = (
    "The deck database had been replaced by an older copy, so your later edits have been added back. "
    "To go back to a backup, use File > Restore from a backup, or the backups command."
)

_may_access = partial(os.access, effective_ids=os.access in os.supports_effective_ids)


class MemoryStorage:
    """Offers the methods of `FolderStorage`, and keeps nothing once it is closed."""

    def __init__(self, first_decks: DatabaseJob[list[Revision]]) -> None:
        self.folder = None
        self.notices: list[str] = []
        self._db = schema.empty_database()
        revision_log.add(self._db, first_decks(self._db))

    def read(self, job: DatabaseJob[T]) -> T:
        return job(self._db)

    def write(self, action: str, change: DatabaseChange[T]) -> T:
        revisions, result = change(self._db)
        revision_log.add(self._db, revisions)
        return result

    def changed_elsewhere(self) -> bool:
        return False

    def back_up(self) -> None:
        """Do nothing, as there is nowhere to keep a copy."""

    def close(self) -> None:
        self._db.close()


class FolderStorage:
    """The library's files. None stays open between calls, so each call sees the folder as it now is."""

    def __init__(self, folder: Path, first_decks: DatabaseJob[list[Revision]]) -> None:
        self.folder = folder
        self.notices: list[str] = []
        self._files = LibraryFiles(folder)
        self._first_decks = first_decks
        self._last_stamp = self._file_stamp()
        self._changed = False
        self._memory_copy: tuple[object, sqlite3.Connection] | None = None  # with the files' stamp
        self.read(revision_log.state)
        self._changed = False
        if not self._memory_copy and not self._is_writable():
            self._warn_cannot_save(READ_ONLY)

    def read(self, job: DatabaseJob[T]) -> T:
        """Run a job that only reads. It may be run again, after a repair."""
        try:
            try:
                return self._read_without_lock(job)
            except FAILURES as error:
                if is_locked(error):
                    raise
            if self._memory_copy and self._memory_copy[0] == self._file_stamp():
                return job(self._memory_copy[1])
            try:
                return self._run_with_lock(job)
            except FAILURES as error:
                if is_locked(error):
                    raise
                return job(self._recover_in_memory(error))
        except FAILURES as error:
            raise library_error("read the deck library", self.folder, error) from error

    def write(self, action: str, change: DatabaseChange[T]) -> T:
        """Append a change's revisions to the journal and the database. `action` follows "Could not"."""

        def job(db: sqlite3.Connection) -> T:
            # Reusing SQLite's undo file spares each save a file creation and two flushes.
            db.execute("PRAGMA journal_mode = PERSIST")
            db.execute("PRAGMA synchronous = NORMAL")
            db.execute("BEGIN IMMEDIATE")
            revisions, result = change(db)
            if revisions:
                revision_log.add(db, revisions)
                with journal.appending(self._files.journal, revisions) as size:
                    revision_log.set_journal_size(db, size)
                    db.execute("COMMIT")
            return result

        try:
            if not self._is_writable():
                raise PermissionError(errno.EACCES, READ_ONLY)
            return self._run_with_lock(job)
        except FAILURES as error:
            raise library_error(action, self.folder, error) from error

    def changed_elsewhere(self) -> bool:
        self._notice_changes()
        changed, self._changed = self._changed, False
        return changed

    def back_up(self) -> None:
        """Make the hourly backup if it is due. Otherwise make only a quick check for damage."""

        def job(db: sqlite3.Connection) -> None:
            if backups.is_due(self._files):
                backups.make_hourly(db, self._files)
            else:
                revision_log.verify_listing(db)

        try:
            if self._is_writable() and self._needs_backup_or_repair():
                self._run_with_lock(job)
        except FAILURES as error:
            raise library_error("back up the deck library", self.folder, error) from error

    def close(self) -> None:
        if self._memory_copy:
            self._memory_copy[1].close()
            self._memory_copy = None

    def _needs_backup_or_repair(self) -> bool:
        """Look without the lock, since there is usually nothing to do."""
        try:
            if backups.is_due(self._files):
                return True
            self._read_without_lock(revision_log.verify_listing)
        except FAILURES as error:
            if is_locked(error):
                raise
            return True
        return False

    def _read_without_lock(self, job: DatabaseJob[T]) -> T:
        """Read a database that needs no work. Raise one of `FAILURES` for any other.

        One SQLite transaction sees each save whole or not at all, and a read-only connection can harm
        nothing, so this needs no lock on the folder.
        """
        path = self._files.database
        with contextlib.closing(connection.connect(path, "mode=ro")) as db:
            db.execute("BEGIN")
            if schema.schema_version(db, path) != schema.SCHEMA_VERSION or self._is_behind_journal(db):
                raise DamagedDatabase
            return job(db)

    def _run_with_lock(self, job: DatabaseJob[T]) -> T:
        """Run a job while no other copy can change the folder. On damage, repair and run it again."""
        if not self.folder.is_dir():  # quicker than having `mkdir` fail at each save
            self.folder.mkdir(parents=True, exist_ok=True)
        with folder_lock(self._files.lock):
            self._notice_changes()
            try:
                try:
                    return self._run_on_database(job)
                except FAILURES as error:
                    if not is_damage(error, self._files.database):
                        raise
                self._rebuild()
                return self._run_on_database(job)
            finally:
                self._last_stamp = self._file_stamp()

    def _run_on_database(self, job: DatabaseJob[T]) -> T:
        path = self._files.database
        try:
            path.lstat()  # `exists` would also call a file that cannot be reached missing
        except FileNotFoundError:
            raise DamagedDatabase from None
        with contextlib.closing(connection.connect(path)) as db:
            if (version := schema.schema_version(db, path)) < schema.SCHEMA_VERSION:
                self._migrate(db, version)
            if self._is_behind_journal(db):
                self._add_missing_revisions(db)
            return job(db)

    def _migrate(self, db: sqlite3.Connection, version: int) -> None:
        """Back up an earlier release's database, and then bring it up to this release's schema."""
        from crew_builder.library import migrations

        # A trial on a copy finds any damage first, so that it is repaired and never reaches the backup.
        with migrations.in_current_schema(db, version) as trial:
            revision_log.verify(trial)
        backups.make_before_migration(db, self._files, version)
        migrations.migrate(db, version)

    def _is_behind_journal(self, db: sqlite3.Connection) -> bool:
        return revision_log.state(db).journal_size != journal.size(self._files.journal)

    def _add_missing_revisions(self, db: sqlite3.Connection) -> None:
        """Add what the database lacks: a save that reached only the journal, or all since an old copy."""
        from crew_builder.library.recovery import all_revisions

        # Left behind, an old copy would give new edits the numbers of others, and a repair would mix them up.
        is_old = backups.is_old_copy(db, self._files)
        known = all_revisions(self._files) if is_old else journal.read(self._files.journal)
        revisions = {(each.document, each.number): each for each in known}
        db.execute("BEGIN IMMEDIATE")
        missing = [
            each for each in revisions.values() if each.number > revision_log.last_number(db, each.document)
        ]
        revision_log.add(db, missing)
        revision_log.set_journal_size(db, journal.size(self._files.journal))
        db.execute("COMMIT")
        if is_old and missing:
            self.notices.append(_OLD_COPY)

    def _rebuild(self) -> None:
        """Make the database from whatever the folder holds. With nothing there, that is the first start."""
        from crew_builder.library import recovery

        files = self._files
        with contextlib.closing(recovery.recover(files)) as db:
            is_empty, outcome = recovery.is_empty(db), recovery.describe_outcome(db)
            first = self._first_decks(db) if is_empty else []
            revision_log.add(db, first)
            with journal.appending(files.journal, first) as size:
                revision_log.set_journal_size(db, size)
                files.write_draft(db.serialize())
                aside = self._set_database_aside()
                files.draft.replace(files.database)
        self._changed = True
        if aside or not is_empty:
            what = f"was damaged and has been set aside as {aside}" if aside else "was missing"
            self.notices.append(f"The deck database {what}. {outcome}")

    def _set_database_aside(self) -> Path | None:
        path = self._files.database
        aside = self._files.set_aside(path) if path.exists() else None
        # SQLite would apply its own leftover undo file to the new database.
        if self._files.undo.exists():
            self._files.set_aside(self._files.undo)
        return aside

    def _recover_in_memory(self, error: Exception) -> sqlite3.Connection:
        """Build a copy to read from, for when not even a repair or a migration can be written."""
        from crew_builder.library import recovery

        self._notice_changes()
        self.close()
        db = recovery.recover(self._files)
        if recovery.is_empty(db):
            db.close()
            raise error
        self._memory_copy = (self._last_stamp, db)
        self._warn_cannot_save(describe_cause(error) if self._is_writable() else READ_ONLY)
        return db

    def _warn_cannot_save(self, cause: str) -> None:
        notice = f"Your decks can be read, but changes cannot be saved: {cause} ({self.folder})."
        if notice not in self.notices:
            self.notices.append(notice)

    def _is_writable(self) -> bool:
        files = self._files
        paths = (files.folder, files.database, files.undo, files.journal, files.lock)
        return all(_may_access(path, os.W_OK) or not _may_access(path, os.F_OK) for path in paths)

    def _notice_changes(self) -> None:
        stamp = self._file_stamp()
        self._changed |= stamp != self._last_stamp
        self._last_stamp = stamp

    def _file_stamp(self) -> list[tuple[int, int]]:
        """Return the files' sizes and times. Any save changes them, however coarse the clock is."""
        stamp = []
        for path in (self._files.database, self._files.journal):
            with contextlib.suppress(OSError):
                status = path.stat()
                stamp.append((status.st_size, status.st_mtime_ns))
        return stamp

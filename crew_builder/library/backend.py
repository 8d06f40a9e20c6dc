"""Where the tables live: in a folder that mends itself, or in memory."""

import contextlib
import errno
import os
import sqlite3
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from crew_builder.library import backups, journal, schema
from crew_builder.library.failures import FAILURES, READ_ONLY, Damage, cause, failure, is_damage, is_locked
from crew_builder.library.folder import Layout
from crew_builder.library.lock import locked
from crew_builder.library.schema import Revision
from crew_builder.words import counted, listed

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], T]
Change = Job[tuple[list[Revision], T]]  # reads what it needs; gives what to append, and its result

_OLD_COPY = (
    "The deck database had been replaced by an older copy, so your later edits have been added back. "
    "To go back to a backup, use File > Restore from a backup, or the backups command."
)


class MemoryStorage:
    def __init__(self, first_decks: Job[list[Revision]]) -> None:
        self.notices: list[str] = []
        self._db = schema.blank()
        schema.add(self._db, first_decks(self._db))

    def read(self, job: Job[T]) -> T:
        return job(self._db)

    def write(self, doing: str, change: Change[T]) -> T:
        revisions, result = change(self._db)
        schema.add(self._db, revisions)
        return result

    def changed_elsewhere(self) -> bool:
        return False

    def back_up(self) -> None:
        """There is nowhere to keep a copy."""

    def close(self) -> None:
        self._db.close()


class FolderStorage:
    """No file stays open between calls, so each call meets the folder as it now is."""

    def __init__(self, folder: Path, first_decks: Job[list[Revision]]) -> None:
        self.notices: list[str] = []
        self._files = Layout(folder)
        self._first_decks = first_decks
        self._seen = self._stamp()
        self._changed = False
        self._copy: tuple[object, sqlite3.Connection] | None = None
        self.read(schema.state)
        self._changed = False
        if not self._copy and not self._writable():
            self._cannot_save(READ_ONLY)

    def read(self, job: Job[T]) -> T:
        try:
            try:
                return self._run(job)
            except FAILURES as error:
                if is_locked(error):
                    raise
                return job(self._readable_copy(error))
        except FAILURES as error:
            raise failure("read the deck library", self._files.folder, error) from error

    def write(self, doing: str, change: Change[T]) -> T:
        def job(db: sqlite3.Connection) -> T:
            # Reusing SQLite's undo file spares each save a file creation and two flushes.
            db.execute("PRAGMA journal_mode = PERSIST")
            db.execute("PRAGMA synchronous = NORMAL")
            db.execute("BEGIN IMMEDIATE")
            revisions, result = change(db)
            if revisions:
                schema.add(db, revisions)
                with journal.appending(self._files.journal, revisions) as size:
                    db.execute("UPDATE state SET journal_size = ?", (size,))
                    db.execute("COMMIT")
            return result

        try:
            if not self._writable():
                raise PermissionError(errno.EACCES, READ_ONLY)
            return self._run(job)
        except FAILURES as error:
            raise failure(doing, self._files.folder, error) from error

    def changed_elsewhere(self) -> bool:
        self._look()
        changed, self._changed = self._changed, False
        return changed

    def back_up(self) -> None:
        def job(db: sqlite3.Connection) -> None:
            if backups.is_due(self._files):
                backups.make(db, self._files)
            else:
                schema.verify_listing(db)

        try:
            if self._writable():
                self._run(job)
        except FAILURES as error:
            raise failure("back up the deck library", self._files.folder, error) from error

    def close(self) -> None:
        if self._copy:
            self._copy[1].close()
            self._copy = None

    def _run(self, job: Job[T]) -> T:
        self._files.folder.mkdir(parents=True, exist_ok=True)
        with locked(self._files.lock):
            self._look()
            try:
                try:
                    return self._attempt(job)
                except FAILURES as error:
                    if not is_damage(error, self._files.database):
                        raise
                self._rebuild()
                return self._attempt(job)
            finally:
                self._seen = self._stamp()

    def _attempt(self, job: Job[T]) -> T:
        path = self._files.database
        try:
            path.lstat()  # `exists` would also call a file that cannot be reached missing
        except FileNotFoundError:
            raise Damage from None
        with contextlib.closing(schema.connect(path)) as db:
            if schema.schema_version(db, path) != schema.SCHEMA_VERSION:
                raise Damage
            if schema.state(db)[1] != (size := journal.size(self._files.journal)):
                self._catch_up(db, size)
            return job(db)

    def _catch_up(self, db: sqlite3.Connection, size: int) -> None:
        """Add what the database lacks: a save that reached only the journal, or all since an old copy."""
        from crew_builder.library.recovery import all_revisions

        # Left behind, an old copy would give new edits the numbers of others, and a repair would mix them up.
        is_old = backups.is_old_copy(db, self._files)
        known = all_revisions(self._files) if is_old else journal.read(self._files.journal)
        revisions = {(each.deck, each.number): each for each in known}
        db.execute("BEGIN IMMEDIATE")
        missing = [each for each in revisions.values() if each.number > schema.last_number(db, each.deck)]
        schema.add(db, missing)
        db.execute("UPDATE state SET journal_size = ?", (size,))
        db.execute("COMMIT")
        if is_old and missing:
            self.notices.append(_OLD_COPY)

    def _rebuild(self) -> None:
        """Make the database from whatever the folder holds. With nothing there, that is the first start."""
        from crew_builder.library.recovery import gather

        files = self._files
        with contextlib.closing(gather(files)) as db:
            decks = db.execute("SELECT name, intact < revision FROM decks").fetchall()
            first = [] if decks else self._first_decks(db)
            schema.add(db, first)
            with journal.appending(files.journal, first) as size:
                db.execute("UPDATE state SET journal_size = ?", (size,))
                files.write_draft(db.serialize())
                aside = self._set_aside()
                files.draft.replace(files.database)
        self._changed = True
        if aside or decks:
            what = f"was damaged and has been set aside as {aside}" if aside else "was missing"
            self.notices.append(f"The deck database {what}. {_outcome(decks)}")

    def _set_aside(self) -> Path | None:
        path = self._files.database
        aside = path.rename(self._files.place_aside(path)) if path.exists() else None
        # SQLite would apply its own leftover undo file to the new database.
        if (undo := self._files.undo).exists():
            undo.rename(self._files.place_aside(undo))
        return aside

    def _readable_copy(self, error: Exception) -> sqlite3.Connection:
        """Where nothing can be written, not even a repair, the decks are gathered in memory."""
        from crew_builder.library.recovery import gather

        self._look()
        if self._copy and self._copy[0] == self._seen:
            return self._copy[1]
        self.close()
        db = gather(self._files)
        if not db.execute("SELECT 1 FROM decks").fetchone():
            db.close()
            raise error
        self._copy = (self._seen, db)
        self._cannot_save(cause(error) if self._writable() else READ_ONLY)
        return db

    def _cannot_save(self, why: str) -> None:
        notice = f"Your decks can be read, but changes cannot be saved: {why} ({self._files.folder})."
        if notice not in self.notices:
            self.notices.append(notice)

    def _writable(self) -> bool:
        files = self._files
        paths = (files.folder, files.database, files.undo, files.journal, files.lock)
        allowed = partial(os.access, effective_ids=os.access in os.supports_effective_ids)
        return all(allowed(path, os.W_OK) or not allowed(path, os.F_OK) for path in paths)

    def _look(self) -> None:
        stamp = self._stamp()
        self._changed |= stamp != self._seen
        self._seen = stamp

    def _stamp(self) -> list[tuple[int, int]]:
        """Differs after any save, however coarse the file system's clock, because the journal grows."""
        stamp = []
        for path in (self._files.database, self._files.journal):
            with contextlib.suppress(OSError):
                status = path.stat()
                stamp.append((status.st_size, status.st_mtime_ns))
        return stamp


def _outcome(decks: list[tuple[str, int]]) -> str:
    if not decks:
        return "No deck could be recovered from it."
    recovered = f"Recovered {counted(len(decks), 'deck')}"
    if behind := [f"“{name}”" for name, lost in decks if lost]:
        return f"{recovered}, but not the latest changes to {listed(behind)}."
    return f"{recovered}."

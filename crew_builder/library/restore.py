"""Reading the documents out of a backup, and working out what restoring them would change."""

import contextlib
import sqlite3
from pathlib import Path
from typing import NamedTuple

from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Deck
from crew_builder.decks.difference import DeckDifference, compare_decks
from crew_builder.decks.records import DeckRecord
from crew_builder.errors import CrewError
from crew_builder.library import backups, connection, migrations, revision_log, schema
from crew_builder.library.failures import (
    FAILURES,
    DamagedDatabase,
    LibraryError,
    describe_cause,
    is_damage,
    library_error,
)
from crew_builder.library.folder import LibraryFiles
from crew_builder.library.history import clock_of, day_of
from crew_builder.library.rows import DECK, Revision
from crew_builder.words import listed


class BackedUpDocument(NamedTuple):
    """A document as a backup holds it."""

    id: str
    kind: str
    last_number: int  # of its revisions in the backup
    body: str


class Backup(NamedTuple):
    """What one backup holds."""

    number: int  # stays the same as newer backups are made
    time: float  # of the last change in it: a file's own date is lost when the folder is copied
    documents: list[BackedUpDocument]  # last edited first, without the deleted ones
    problem: str = ""  # why it cannot be restored

    @property
    def decks(self) -> list[BackedUpDocument]:
        return [document for document in self.documents if document.kind == DECK]

    @property
    def when(self) -> str:
        return f"{day_of(self.time)}, {clock_of(self.time)}"


class RestoredDocument(NamedTuple):
    """One document that a restore changes."""

    saved: BackedUpDocument
    current_body: str | None  # None if the document has been deleted or lost


class RestoredDeck(NamedTuple):
    """One deck that a restore changes."""

    saved: BackedUpDocument
    before: Deck | None  # None if the deck has been deleted or lost
    after: Deck

    @property
    def change(self) -> DeckDifference:
        """What the restore does to the deck. A deck that comes back starts with no cards."""
        return compare_decks(self.before or Deck(self.after.name, self.after.format), self.after)

    @property
    def summary(self) -> str:
        if self.before is None:
            return "comes back"
        if (change := self.change).zones:
            return change.summary
        if change.details:
            return f"different {listed(each.detail for each in change.details)}"
        if self.before.unknown_fields != self.after.unknown_fields:
            return "different details from a newer Crew Builder"
        return "different goals or Legend order"


def read_all(folder: Path | None) -> list[Backup]:
    """Read every backup in a library's folder, newest first. One that cannot be read says why."""
    if folder is None:
        return []
    found = []
    try:
        for path in reversed(backups.backup_files(LibraryFiles(folder))):
            with contextlib.suppress(FileNotFoundError):  # another copy's new backup has pushed it out
                found.append(_read_backup(path))
    except OSError as error:
        raise library_error("list the backups", folder, error) from error
    return found


def read_one(folder: Path | None, number: int) -> Backup:
    """Read the backup with this number. Raise LibraryError unless it can be restored."""
    paths = (
        {backups.number_of(path): path for path in backups.backup_files(LibraryFiles(folder))}
        if folder
        else {}
    )
    if number not in paths:
        choice = f"Choose {listed(map(str, paths), 'or')}." if paths else "None has been made yet."
        raise LibraryError(f"There is no backup {number}. {choice}")
    try:
        backup = _read_backup(paths[number])
    except OSError as error:
        raise library_error(f"read backup {number}", paths[number].parent, error) from error
    if backup.problem:
        raise LibraryError(backup.problem)
    return backup


def changed_documents(db: sqlite3.Connection, backup: Backup, kind: str) -> list[RestoredDocument]:
    """Return the backup's documents of one kind that the library no longer holds in that form."""
    found = []
    for saved in backup.documents:
        if saved.kind == kind:
            head = revision_log.head(db, saved.id)
            body = revision_log.newest_body(db, head) if head and not head.deleted else None
            if body != saved.body:
                found.append(RestoredDocument(saved, body))
    return found


def changed_decks(db: sqlite3.Connection, backup: Backup, pool: Pool) -> list[RestoredDeck]:
    """Return the backup's decks that the library no longer holds in that form."""
    found = []
    for saved, body in changed_documents(db, backup, DECK):
        before = DeckRecord.from_text(body).deck(pool) if body else None
        after = DeckRecord.from_text(saved.body).deck(pool)
        # Equal decks can be stored as different text, with their cards in another order.
        if before != after or list(before.legends) != list(after.legends):
            found.append(RestoredDeck(saved, before, after))
    return found


def restoring_revisions(
    db: sqlite3.Connection, backup: Backup, documents: list[BackedUpDocument]
) -> list[Revision]:
    """Return new edits that give these documents the backup's contents, at the top of the listing."""
    label = f"Restore the backup of {backup.when}"
    last_step = revision_log.state(db).step + len(documents)
    edits = []
    for place, saved in enumerate(documents):
        # A repair takes each document's highest number for its newest edit, whichever file holds it.
        head = revision_log.head(db, saved.id)
        number = max(saved.last_number, revision_log.highest_number(db, saved.id, head)) + 1
        edits.append(Revision.new(saved.id, number, last_step - place, label, saved.body, kind=saved.kind))
    return edits


def _read_backup(path: Path) -> Backup:
    number = backups.number_of(path)
    try:
        with (
            contextlib.closing(connection.connect_as_found(path)) as file,
            migrations.in_current_schema(file, schema.likely_schema_version(file, path)) as db,
        ):
            return Backup(number, *_read_contents(db))
    except CrewError as error:
        problem = str(error)
    except FAILURES as error:
        why = "is damaged" if is_damage(error, path) else f"cannot be read ({describe_cause(error)})"
        problem = f"Backup {number} {why}, so it cannot be restored. Your decks have not been changed."
    return Backup(number, path.lstat().st_mtime, [], problem)


def _read_contents(db: sqlite3.Connection) -> tuple[float, list[BackedUpDocument]]:
    """Return the time of the last change, and the documents. Older history is neither read nor checked."""
    revision_log.verify_listing(db)
    latest, documents = [], []
    for (id,) in db.execute("SELECT id FROM documents ORDER BY step DESC").fetchall():
        if not isinstance(id, str) or not (head := revision_log.head(db, id)):
            raise DamagedDatabase
        body = revision_log.newest_body(db, head)
        if last := revision_log.last_revision(db, id):
            latest.append((last.step, last.time))
            if body and not head.deleted:
                documents.append(BackedUpDocument(id, head.kind, last.number, body))
    if not latest:
        raise DamagedDatabase  # a library always has a deck, if only a deleted one
    return max(latest)[1], documents

"""Reading the decks out of a backup, and working out what restoring them would change."""

import contextlib
import sqlite3
from pathlib import Path
from typing import NamedTuple

from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Deck
from crew_builder.decks.difference import Difference, difference
from crew_builder.decks.records import DeckRecord
from crew_builder.errors import CrewError
from crew_builder.library import backups, schema
from crew_builder.library.failures import FAILURES, Damage, LibraryError, cause, failure, is_damage
from crew_builder.library.folder import Layout
from crew_builder.library.history import clock_of, day_of
from crew_builder.library.schema import Revision
from crew_builder.words import listed


class SavedDeck(NamedTuple):
    """A deck as a backup holds it."""

    id: str
    last_number: int  # of its revisions in the backup
    body: str


class Backup(NamedTuple):
    number: int  # stays the same as newer backups are made
    time: float  # of the last change in it: a file's own date is lost when the folder is copied
    decks: list[SavedDeck]  # last edited first, without the deleted ones
    problem: str = ""  # why it cannot be restored

    @property
    def when(self) -> str:
        return f"{day_of(self.time)}, {clock_of(self.time)}"


class RestoredDeck(NamedTuple):
    """One deck that a restore changes."""

    saved: SavedDeck
    before: Deck | None  # none if the deck has been deleted or lost
    after: Deck

    @property
    def change(self) -> Difference:
        """A deck that comes back starts with no cards."""
        return difference(self.before or Deck(self.after.name, self.after.format), self.after)

    @property
    def summary(self) -> str:
        if self.before is None:
            return "comes back"
        if (change := self.change).zones:
            return change.summary
        return f"different {listed(each.detail for each in change.details) or 'goals or Legend order'}"


def read_all(folder: Path | None) -> list[Backup]:
    """Every backup in a library's folder, newest first. One that cannot be read says why."""
    if folder is None:
        return []
    try:
        return [_read(path) for path in reversed(backups.backups(Layout(folder)))]
    except OSError as error:
        raise failure("list the backups", folder, error) from error


def read_one(folder: Path | None, number: int) -> Backup:
    """The backup with this number. Raises LibraryError unless it can be restored."""
    paths = {backups.number_of(path): path for path in backups.backups(Layout(folder))} if folder else {}
    if number not in paths:
        choice = f"Choose {listed(map(str, paths), 'or')}." if paths else "None has been made yet."
        raise LibraryError(f"There is no backup {number}. {choice}")
    backup = _read(paths[number])
    if backup.problem:
        raise LibraryError(backup.problem)
    return backup


def changes(db: sqlite3.Connection, backup: Backup, pool: Pool) -> list[RestoredDeck]:
    """The backup's decks that the library no longer holds in that form."""
    found = []
    for saved in backup.decks:
        head = schema.head(db, saved.id)
        body = schema.body(db, head) if head and not head.deleted else None
        if body == saved.body:
            continue
        before = DeckRecord.from_text(body).deck(pool) if body else None
        after = DeckRecord.from_text(saved.body).deck(pool)
        # Equal decks can be stored as different text, with their cards in another order.
        if before != after or list(before.legends) != list(after.legends):
            found.append(RestoredDeck(saved, before, after))
    return found


def revisions(db: sqlite3.Connection, backup: Backup, decks: list[RestoredDeck]) -> list[Revision]:
    """New edits that give these decks the backup's contents, and put them at the head of the listing."""
    label, top = f"Restore the backup of {backup.when}", schema.state(db)[0] + len(decks)
    made = []
    for place, saved in enumerate(deck.saved for deck in decks):
        head = schema.head(db, saved.id)
        # A repair takes each deck's highest number for its newest edit, whichever file holds it.
        highest = max(saved.last_number, schema.last_number(db, saved.id), head.revision if head else 0)
        made.append(Revision.new(saved.id, highest + 1, top - place, label, saved.body))
    return made


def _read(path: Path) -> Backup:
    number = backups.number_of(path)
    try:
        with contextlib.closing(schema.connect(path, "immutable=1")) as db:
            schema.refuse_newer(db, path)
            return Backup(number, *_contents(db))
    except CrewError as error:
        problem = str(error)
    except FAILURES as error:
        why = "is damaged" if is_damage(error, path) else f"cannot be read ({cause(error)})"
        problem = f"Backup {number} {why}, so it cannot be restored. Your decks have not been changed."
    return Backup(number, path.lstat().st_mtime, [], problem)


def _contents(db: sqlite3.Connection) -> tuple[float, list[SavedDeck]]:
    """The time of the last change, and the decks. All that is read is checked; older history is not read."""
    schema.verify_listing(db)
    latest, decks = [], []
    for (deck_id,) in db.execute("SELECT id FROM decks ORDER BY step DESC").fetchall():
        if not isinstance(deck_id, str) or not (head := schema.head(db, deck_id)):
            raise Damage
        body = schema.body(db, head)
        if last := schema.last_revision(db, deck_id):
            latest.append((last.step, last.time))
            if body and not head.deleted:
                decks.append(SavedDeck(deck_id, last.number, body))
    if not latest:
        raise Damage  # a library always has a deck, if only a deleted one
    return max(latest)[1], decks

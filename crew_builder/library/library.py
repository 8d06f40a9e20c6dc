"""The player's decks. Every change is a new revision, on disk before the call returns."""

import os
import sqlite3
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Self

from crew_builder import paths
from crew_builder.cards.names import fold
from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Deck
from crew_builder.decks.records import DeckRecord
from crew_builder.decks.starters import starter_decks
from crew_builder.errors import CrewError
from crew_builder.library import history, schema
from crew_builder.library.backend import FolderStorage, Job, MemoryStorage
from crew_builder.library.failures import Damage, LibraryError
from crew_builder.library.history import History
from crew_builder.library.schema import Head, Revision
from crew_builder.words import listed

if TYPE_CHECKING:
    from crew_builder.library.restore import Backup, RestoredDeck

__all__ = ["Library", "LibraryError", "Listed", "Stored"]

_ID_CHARACTERS = "23456789bcdfghjkmnpqrstvwxz"  # none that look alike, and no vowels to spell a name
_ID_LENGTH = 6


class Stored(NamedTuple):
    id: str
    revision: int
    deck: Deck
    notice: str = ""


class Listed(NamedTuple):
    id: str
    name: str
    revision: int
    updated: float


class Library:
    def __init__(self, pool: Pool, folder: Path | None, storage: FolderStorage | MemoryStorage) -> None:
        self.pool = pool
        self.folder = folder
        self.notices = storage.notices  # grows if damage is met later
        self._storage = storage
        self._history: tuple[object, History] | None = None

    @classmethod
    def open(cls, pool: Pool, folder: Path | None = None) -> Self:
        folder = folder or paths.home()
        return cls(pool, folder, FolderStorage(folder, _starters(pool)))

    @classmethod
    def in_memory(cls, pool: Pool) -> Self:
        """A library that lasts until it is closed, for when no folder can be used."""
        return cls(pool, None, MemoryStorage(_starters(pool)))

    def close(self) -> None:
        self._storage.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def listing(self, words: str = "", deleted: bool = False) -> list[Listed]:
        """Last edited first. Each word must be in the deck's name or in the name of one of its cards."""
        wanted = set(schema.storable(fold(words)).split())

        def job(db: sqlite3.Connection) -> list[Listed]:
            query = "SELECT id, name, revision, updated{} FROM decks WHERE deleted = ? ORDER BY step DESC"
            rows = db.execute(query.format(", words" if wanted else ""), (deleted,)).fetchall()
            if not all(type(row[0]) is type(row[1]) is str for row in rows):
                raise Damage
            for word in wanted:
                rows = [row for row in rows if word in str(row[4])]
            return list(map(Listed._make, (row[:4] for row in rows) if wanted else rows))

        return self._storage.read(job)

    def load(self, id: str) -> Stored:
        def job(db: sqlite3.Connection) -> tuple[Head, str | None]:
            head = _existing(db, id)
            return head, schema.body(db, head)

        told = len(self.notices)
        head, body = self._storage.read(job)
        if body is None:
            raise LibraryError(f"The deck “{head.name}” is damaged, and no whole copy of it was found.")
        notices = self.notices[told:]
        if head.intact < head.revision:
            notices.append(f"The newest version of “{head.name}” is damaged, so this is the last good one.")
        return Stored(id, head.revision, DeckRecord.from_text(body).deck(self.pool), " ".join(notices))

    def load_all(self) -> tuple[list[Stored], list[str]]:
        """Load every deck that is not deleted. Also return a sentence for each one that cannot be read."""
        decks, failures = [], []
        for summary in self.listing():
            try:
                decks.append(self.load(summary.id))
            except CrewError as error:
                failures.append(str(error))
        return decks, failures

    def find(self, name_or_id: str) -> Stored | None:
        """The deck with this id or whole name, unless it is deleted. Failing that, `DECK@VERSION`."""
        decks = self.listing()
        if found := _match(decks, name_or_id):
            return self.load(found.id)
        missing = ""
        # Both names may hold an @. The deck with the longest name is tried first.
        name = name_or_id
        for _ in range(min(name.count("@"), history.LONGEST_NAME + 1)):
            name = name.rpartition("@")[0]
            if found := _match(decks, name):
                wanted = name_or_id[len(name) + 1 :]
                if version := self.history(found.id).find(wanted):
                    return self.load_version(found.id, version.number)
                missing = missing or f"“{found.name}” has no version “{wanted}”. Its history lists them."
        if missing:
            raise LibraryError(missing)
        return None

    def history(self, id: str) -> History:
        """The last one is kept, since views ask again and again and a long history is slow to read."""

        def job(db: sqlite3.Connection) -> History:
            # A repair adds no step, but may have lost versions.
            count = db.execute("SELECT count(*) FROM revisions WHERE deck = ?", (_existing(db, id).id,))
            state = id, schema.state(db), count.fetchone()
            if not self._history or self._history[0] != state:
                versions = history.read_versions(db, id)
                self._history = state, History(versions, lambda number: self.load_version(id, number).deck)
            return self._history[1]

        return self._storage.read(job)

    def load_version(self, id: str, number: int) -> Stored:
        body = self._storage.read(lambda db: _version_body(db, _existing(db, id), number))
        return Stored(id, number, DeckRecord.from_text(body).deck(self.pool))

    def name_version(self, id: str, number: int, text: str) -> None:
        """Empty text takes the name away. This is no edit, so an open copy of the deck stays current."""

        def change(db: sqlite3.Connection) -> tuple[list[Revision], None]:
            head = _existing(db, id)
            _version_body(db, head, number)
            if (name := history.new_name(db, id, number, text)) is None:
                return [], None
            label = f"{history.NAMING}{number}"
            return [_next_revision(db, id, head.revision, label, None, head.deleted, name)], None

        self._storage.write("name the version", change)

    def create(self, deck: Deck, label: str = "New deck") -> Stored:
        return self.create_all([deck], label)[0]

    def create_all(self, decks: Iterable[Deck], label: str) -> list[Stored]:
        """All of them or none. They head the listing, in this order."""
        new = list(decks)

        def change(db: sqlite3.Connection) -> tuple[list[Revision], list[Revision]]:
            revisions = _first_revisions(db, new, label)
            return revisions, revisions

        told = len(self.notices)
        revisions = self._storage.write("save the deck" if len(new) == 1 else "save the decks", change)
        notice = " ".join(self.notices[told:])
        return [
            Stored(each.deck, each.number, deck, notice) for each, deck in zip(revisions, new, strict=True)
        ]

    def save(self, stored: Stored, deck: Deck, label: str) -> Stored:
        """Store `deck` as the edit that follows `stored`. Carry on from the result, whose id may be new."""
        body = DeckRecord.of(deck).as_text()

        def change(db: sqlite3.Connection) -> tuple[list[Revision], Stored]:
            head = schema.head(db, stored.id)
            if head and head.revision > stored.revision and schema.body(db, head) != body:
                copy = replace(deck, name=f"{deck.name} (conflicting copy)")
                (revision,) = _first_revisions(db, [copy], label)
                notice = f"“{head.name}” was changed elsewhere, so your edit was saved as “{copy.name}”."
                return [revision], Stored(revision.deck, revision.number, copy, notice)
            revision = _next_revision(db, stored.id, head.revision if head else 0, label, body)
            notice = (
                f"“{deck.name}” had been deleted. Your edit brought it back." if head and head.deleted else ""
            )
            return [revision], Stored(stored.id, revision.number, deck, notice)

        told = len(self.notices)
        saved = self._storage.write("save the deck", change)
        return saved._replace(notice=" ".join([*self.notices[told:], saved.notice]).strip())

    def delete(self, id: str) -> None:
        self._mark(id, "Delete", deleted=1)

    def undelete(self, id: str) -> None:
        self._mark(id, "Undelete", deleted=0)

    def changed_elsewhere(self) -> bool:
        """Whether another running copy, or a repair, has changed the library since this was last asked."""
        return self._storage.changed_elsewhere()

    def back_up(self) -> None:
        """Check the whole library and copy it, unless nothing has changed or the last copy is recent.

        A failure becomes a notice. The caller's own save is done by then, and must not look failed.
        """
        try:
            self._storage.back_up()
        except CrewError as error:
            if (notice := f"{error} It will be tried again later.") not in self.notices:
                self.notices.append(notice)

    def backups(self) -> list["Backup"]:
        """Newest first, with any that cannot be restored."""
        from crew_builder.library import restore

        return restore.read_all(self.folder)

    def preview_restore(self, number: int) -> list["RestoredDeck"]:
        """What `restore` would change."""
        from crew_builder.library import restore

        backup = restore.read_one(self.folder, number)
        return self._storage.read(lambda db: restore.changes(db, backup, self.pool))

    def restore(self, number: int) -> list["RestoredDeck"]:
        """Save a backup's decks as new edits, all or none. Other decks, and all history, stay."""
        from crew_builder.library import restore

        backup = restore.read_one(self.folder, number)

        def change(db: sqlite3.Connection) -> tuple[list[Revision], list["RestoredDeck"]]:
            decks = restore.changes(db, backup, self.pool)
            return restore.revisions(db, backup, decks), decks

        return self._storage.write("restore the backup", change)

    def _mark(self, id: str, label: str, deleted: int) -> None:
        def change(db: sqlite3.Connection) -> tuple[list[Revision], None]:
            head = _existing(db, id)
            if head.deleted == deleted:
                return [], None
            return [_next_revision(db, id, head.revision, label, None, deleted)], None

        self._storage.write(f"{label.lower()} the deck", change)


def _existing(db: sqlite3.Connection, id: str) -> Head:
    if head := schema.head(db, id):
        return head
    schema.verify_listing(db)
    raise LibraryError(f"The library has no deck with the id “{id}”.")


def _match(decks: list[Listed], name_or_id: str) -> Listed | None:
    """Exact letter case settles a tie."""
    key = fold(name_or_id).strip()
    found = (
        [deck for deck in decks if deck.id == key]
        or [deck for deck in decks if deck.name == name_or_id]
        or [deck for deck in decks if fold(deck.name).strip() == key]
    )
    if len(found) > 1:
        ids = listed((deck.id for deck in found), "or")
        raise LibraryError(f"{len(found)} decks are named “{found[0].name}”. Use an id: {ids}.")
    return found[0] if found else None


def _version_body(db: sqlite3.Connection, deck: Head, number: int) -> str:
    if (body := history.read_body(db, deck.id, number)) is None:
        raise LibraryError(f"The library has no whole copy of version {number} of “{deck.name}”.")
    return body


def _starters(pool: Pool) -> Job[list[Revision]]:
    return lambda db: _first_revisions(db, starter_decks(pool), "Starter deck")


def _first_revisions(db: sqlite3.Connection, decks: list[Deck], label: str) -> list[Revision]:
    ids: set[str] = set()
    while len(ids) < len(decks):
        id = "".join(_ID_CHARACTERS[byte % len(_ID_CHARACTERS)] for byte in os.urandom(_ID_LENGTH))
        if not schema.head(db, id):
            ids.add(id)
    top = schema.state(db)[0] + len(decks)
    return [
        Revision.new(id, 1, top - place, label, DeckRecord.of(deck).as_text())
        for place, (id, deck) in enumerate(zip(ids, decks, strict=True))
    ]


def _next_revision(
    db: sqlite3.Connection,
    id: str,
    after: int,
    label: str,
    body: str | None,
    deleted: int = 0,
    name: str | None = None,
) -> Revision:
    number = max(after, schema.last_number(db, id)) + 1
    return Revision.new(id, number, schema.state(db)[0] + 1, label, body, deleted, name)

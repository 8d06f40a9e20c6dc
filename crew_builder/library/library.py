"""The player's library: their decks, the way to other kinds of document, and the backups."""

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
from crew_builder.library.backend import DatabaseJob, FolderStorage, MemoryStorage
from crew_builder.library.documents import Documents, RecordType, StoredDocument, first_revisions
from crew_builder.library.failures import LibraryError
from crew_builder.library.history import LONGEST_NAME, DeckHistory
from crew_builder.library.rows import Revision
from crew_builder.stored_record import StoredRecord
from crew_builder.words import listed

if TYPE_CHECKING:
    from crew_builder.library.restore import Backup, RestoredDeck

__all__ = ["DeckSummary", "Library", "LibraryError", "StoredDeck"]


class StoredDeck(NamedTuple):
    """One version of a deck in the library."""

    id: str
    revision: int
    deck: Deck
    notice: str = ""  # for the player, when a repair or a conflict was met on the way


class DeckSummary(NamedTuple):
    """What a list of decks shows of one, without loading it."""

    id: str
    name: str
    revision: int
    updated: float


class Library:
    """Stores decks, and through `documents` any other kind. `Documents` explains the methods they share."""

    def __init__(self, pool: Pool, storage: FolderStorage | MemoryStorage) -> None:
        self.pool = pool
        self.folder: Path | None = storage.folder
        self.notices = storage.notices  # grows if damage is met later
        self._storage = storage
        self._decks = self.documents(DeckRecord)
        self._last_history: DeckHistory | None = None

    @classmethod
    def open(cls, pool: Pool, folder: Path | None = None) -> Self:
        """Open the library in a folder, making, repairing or migrating it if need be."""
        return cls(pool, FolderStorage(folder or paths.home(), _starter_revisions(pool)))

    @classmethod
    def in_memory(cls, pool: Pool) -> Self:
        """Make a library that lasts until it is closed, for when no folder can be used."""
        return cls(pool, MemoryStorage(_starter_revisions(pool)))

    def use_pool(self, pool: Pool) -> None:
        """Look up the cards of every deck that is loaded from now on in this pool."""
        self.pool = pool
        self._last_history = None  # it keeps the decks that it has loaded

    def close(self) -> None:
        self._storage.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def documents(self, record_type: type[RecordType]) -> Documents[RecordType]:
        """Return the stored documents of one kind."""
        return Documents(self._storage, record_type)

    def listing(self, words: str = "", deleted: bool = False) -> list[DeckSummary]:
        """List decks, last edited first. Each word must be in the deck's name or in a card's name."""
        return list(map(DeckSummary._make, self._decks.listing(words, deleted)))

    def load(self, id: str) -> StoredDeck:
        return self._with_cards(self._decks.load(id))

    def load_all(self) -> tuple[list[StoredDeck], list[str]]:
        """Load every deck that is not deleted. Also return a sentence for each one that cannot be read."""
        decks, failures = [], []
        for summary in self.listing():
            try:
                decks.append(self.load(summary.id))
            except CrewError as error:
                failures.append(str(error))
        return decks, failures

    def find(self, name_or_id: str) -> StoredDeck | None:
        """Load the deck with this id or whole name, unless it is deleted. Failing that, `DECK@VERSION`."""
        decks = self.listing()
        if found := _matching_deck(decks, name_or_id):
            return self.load(found.id)
        missing = ""
        # Both names may hold an @. The deck with the longest name is tried first.
        name = name_or_id
        for _ in range(min(name.count("@"), LONGEST_NAME + 1)):
            name = name.rpartition("@")[0]
            if found := _matching_deck(decks, name):
                wanted = name_or_id[len(name) + 1 :]
                if version := self.history(found.id).find(wanted):
                    return self.load_version(found.id, version.number)
                missing = missing or f"“{found.name}” has no version “{wanted}”. Its history lists them."
        if missing:
            raise LibraryError(missing)
        return None

    def history(self, id: str) -> DeckHistory:
        """Return a deck's history. The last one is kept, since views ask again and again."""
        versions = self._decks.versions(id)
        if self._last_history is None or self._last_history.versions is not versions:
            self._last_history = DeckHistory(versions, lambda number: self.load_version(id, number).deck)
        return self._last_history

    def load_version(self, id: str, number: int) -> StoredDeck:
        return self._with_cards(self._decks.load_version(id, number))

    def name_version(self, id: str, number: int, text: str) -> None:
        self._decks.name_version(id, number, text)

    def create(self, deck: Deck, label: str = "New deck") -> StoredDeck:
        return self.create_all([deck], label)[0]

    def create_all(self, decks: Iterable[Deck], label: str) -> list[StoredDeck]:
        new = list(decks)
        created = self._decks.create_all(map(DeckRecord.of, new), label)
        return [
            StoredDeck(each.id, each.revision, deck, each.notice)
            for each, deck in zip(created, new, strict=True)
        ]

    def save(self, stored: StoredDeck, deck: Deck, label: str) -> StoredDeck:
        """Store `deck` as the edit that follows `stored`. Carry on from the result, whose id may be new."""
        saved = self._decks.save(stored.id, stored.revision, DeckRecord.of(deck), label)
        if saved.id != stored.id:
            deck = replace(deck, name=saved.record.name)
        return StoredDeck(saved.id, saved.revision, deck, saved.notice)

    def delete(self, id: str) -> None:
        self._decks.delete(id)

    def undelete(self, id: str) -> None:
        self._decks.undelete(id)

    def changed_elsewhere(self) -> bool:
        """Return whether another running copy, or a repair, has changed the library since the last call."""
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
        """List the backups, newest first, including any that cannot be restored."""
        from crew_builder.library import restore

        return restore.read_all(self.folder)

    def preview_restore(self, number: int) -> list["RestoredDeck"]:
        """Return the decks that `restore` would change."""
        from crew_builder.library import restore

        backup = restore.read_one(self.folder, number)
        return self._storage.read(lambda db: restore.changed_decks(db, backup, self.pool))

    def restore(self, number: int, other_kinds: Iterable[type[StoredRecord]] = ()) -> list["RestoredDeck"]:
        """Save a backup's decks, and its documents of these other kinds, as new edits: all or none.

        Everything else, and all history, stays. Return the decks that changed.
        """
        from crew_builder.library import restore

        backup = restore.read_one(self.folder, number)
        kinds = [record_type.KIND for record_type in other_kinds]

        def change(db: sqlite3.Connection) -> tuple[list[Revision], list["RestoredDeck"]]:
            decks = restore.changed_decks(db, backup, self.pool)
            saved = [deck.saved for deck in decks]
            saved += [each.saved for kind in kinds for each in restore.changed_documents(db, backup, kind)]
            return restore.restoring_revisions(db, backup, saved), decks

        return self._storage.write("restore the backup", change)

    def _with_cards(self, document: StoredDocument[DeckRecord]) -> StoredDeck:
        return StoredDeck(document.id, document.revision, document.record.deck(self.pool), document.notice)


def _matching_deck(decks: list[DeckSummary], name_or_id: str) -> DeckSummary | None:
    """Find a deck by id or name. Exact letter case settles a tie, and any other tie is an error."""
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


def _starter_revisions(pool: Pool) -> DatabaseJob[list[Revision]]:
    return lambda db: first_revisions(db, map(DeckRecord.of, starter_decks(pool)), "Starter deck")

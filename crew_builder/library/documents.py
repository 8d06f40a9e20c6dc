"""Listing, loading and saving the documents of one kind. Every change is on disk before the call returns."""

import os
import sqlite3
from collections.abc import Iterable
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from crew_builder.cards.names import fold
from crew_builder.errors import CrewError
from crew_builder.library import history, revision_log
from crew_builder.library.backend import FolderStorage, MemoryStorage
from crew_builder.library.failures import DamagedDatabase, LibraryError
from crew_builder.library.history import DocumentVersion
from crew_builder.library.rows import DocumentHead, Revision, storable
from crew_builder.stored_record import StoredRecord

if TYPE_CHECKING:
    from crew_builder.library.restore import RestoredDocument

_ID_CHARACTERS = "23456789bcdfghjkmnpqrstvwxz"  # none that look alike, and no vowels to spell a name
_ID_LENGTH = 6

RecordType = TypeVar("RecordType", bound=StoredRecord)

# A document's id, name, revision and time of last edit. Plain tuples keep a long listing quick.
SummaryRow = tuple[str, str, int, float]


class StoredDocument(NamedTuple, Generic[RecordType]):
    """One version of a document."""

    id: str
    revision: int
    record: RecordType
    notice: str = ""  # for the player, when a repair or a conflict was met on the way


class Documents(Generic[RecordType]):
    """The library's documents of one kind. `Library.documents` makes one."""

    def __init__(self, storage: FolderStorage | MemoryStorage, record_type: type[RecordType]) -> None:
        self._storage = storage
        self._record_type = record_type
        self._kind = record_type.KIND
        self._last_versions: tuple[object, list[DocumentVersion]] | None = None

    def listing(self, words: str = "", deleted: bool = False) -> list[SummaryRow]:
        """List the documents that a search for each of these words finds, last edited first."""
        return self._storage.read(lambda db: self._summaries(db, words, deleted))

    def load(self, id: str) -> StoredDocument[RecordType]:
        """Load a document's newest version. Raise CrewError if it cannot be read."""
        earlier_notices = len(self._storage.notices)
        head, body = self._storage.read(lambda db: self._head_and_body(db, id))
        return self._with_notices_since(earlier_notices, self._newest_version(head, body))

    def load_all(self) -> tuple[list[StoredDocument[RecordType]], list[str]]:
        """Load every document that is not deleted. Also return a sentence for each that cannot be read."""
        found = self._storage.read(lambda db: [self._head_and_body(db, id) for id, *_ in self._summaries(db)])
        loaded, failures = [], []
        for head, body in found:
            try:
                loaded.append(self._newest_version(head, body))
            except CrewError as error:
                failures.append(str(error))
        return loaded, failures

    def versions(self, id: str) -> list[DocumentVersion]:
        """List a document's versions, newest first. The same list comes back until the library changes."""

        def job(db: sqlite3.Connection) -> list[DocumentVersion]:
            self._existing_head(db, id)
            # The count is part of the key because a repair adds no step, but may have lost versions.
            count = db.execute("SELECT count(*) FROM revisions WHERE document = ?", (id,)).fetchone()
            key = id, revision_log.state(db), count
            if not self._last_versions or self._last_versions[0] != key:
                self._last_versions = key, history.read_versions(db, id)
            return self._last_versions[1]

        return self._storage.read(job)

    def load_version(self, id: str, number: int) -> StoredDocument[RecordType]:
        body = self._storage.read(lambda db: _version_body(db, self._existing_head(db, id), number))
        return StoredDocument(id, number, self._record_type.from_text(body))

    def name_version(self, id: str, number: int, text: str) -> None:
        """Name a version, or take its name away with empty text. An open copy of it stays current."""

        def change(db: sqlite3.Connection) -> tuple[list[Revision], None]:
            head = self._existing_head(db, id)
            _version_body(db, head, number)
            if (name := history.name_to_store(db, head, number, text)) is None:
                return [], None
            label = f"{history.NAMING_LABEL}{number}"
            return [self._next_revision(db, id, head, label, None, deleted=head.deleted, name=name)], None

        self._storage.write("name the version", change)

    def create(self, record: RecordType, label: str) -> StoredDocument[RecordType]:
        return self.create_all([record], label)[0]

    def create_all(self, records: Iterable[RecordType], label: str) -> list[StoredDocument[RecordType]]:
        """Store all of these as new documents, or none. They head the listing, in this order."""
        new = list(records)

        def change(db: sqlite3.Connection) -> tuple[list[Revision], list[Revision]]:
            revisions = first_revisions(db, new, label)
            return revisions, revisions

        earlier_notices = len(self._storage.notices)
        noun = self._kind if len(new) == 1 else self._record_type.PLURAL
        revisions = self._storage.write(f"save the {noun}", change)
        notice = " ".join(self._storage.notices[earlier_notices:])
        return [
            StoredDocument(revision.document, revision.number, record, notice)
            for revision, record in zip(revisions, new, strict=True)
        ]

    def save(self, id: str, revision: int, record: RecordType, label: str) -> StoredDocument[RecordType]:
        """Store the edit that follows this revision. Carry on from the result, whose id may be new.

        If another running copy has edited the document since, this edit becomes a new document.
        """
        body = record.as_text()

        def change(db: sqlite3.Connection) -> tuple[list[Revision], StoredDocument[RecordType]]:
            head = revision_log.head(db, id)
            if head and head.kind != self._kind:
                raise self._unknown_id(id)
            if head and head.revision > revision and revision_log.newest_body(db, head) != body:
                copy = record.model_copy(update={"name": f"{record.name} (conflicting copy)"})
                (first,) = first_revisions(db, [copy], label)
                notice = f"“{head.name}” was changed elsewhere, so your edit was saved as “{copy.name}”."
                return [first], StoredDocument(first.document, first.number, copy, notice)
            edit = self._next_revision(db, id, head, label, body)
            was_deleted = head and head.deleted
            notice = f"“{record.name}” had been deleted. Your edit brought it back." if was_deleted else ""
            return [edit], StoredDocument(id, edit.number, record, notice)

        earlier_notices = len(self._storage.notices)
        saved = self._storage.write(f"save the {self._kind}", change)
        return self._with_notices_since(earlier_notices, saved)

    def delete(self, id: str) -> None:
        """Move a document to the listing of deleted ones. Its history stays."""
        self._set_deleted(id, "Delete", deleted=1)

    def undelete(self, id: str) -> None:
        self._set_deleted(id, "Undelete", deleted=0)

    def preview_restore(self, number: int) -> list["RestoredDocument"]:
        """Return the documents of this kind that restoring a backup would change."""
        from crew_builder.library import restore

        backup = restore.read_one(self._storage.folder, number)
        return self._storage.read(lambda db: restore.changed_documents(db, backup, self._kind))

    def _summaries(self, db: sqlite3.Connection, words: str = "", deleted: bool = False) -> list[SummaryRow]:
        wanted = set(storable(fold(words)).split())
        # Without `words`, the index alone answers the query.
        columns = "id, name, revision, updated, words" if wanted else "id, name, revision, updated"
        query = f"SELECT {columns} FROM documents WHERE kind = ? AND deleted = ? ORDER BY step DESC"
        rows = db.execute(query, (self._kind, deleted)).fetchall()
        if not all(type(row[0]) is type(row[1]) is str for row in rows):
            raise DamagedDatabase
        for word in wanted:
            rows = [row for row in rows if word in str(row[4])]
        return [row[:4] for row in rows] if wanted else rows

    def _existing_head(self, db: sqlite3.Connection, id: str) -> DocumentHead:
        head = revision_log.head(db, id)
        if head and head.kind == self._kind:
            return head
        revision_log.verify_listing(db)  # the id may have come from a damaged listing
        raise self._unknown_id(id)

    def _unknown_id(self, id: str) -> LibraryError:
        return LibraryError(f"The library has no {self._kind} with the id “{id}”.")

    def _head_and_body(self, db: sqlite3.Connection, id: str) -> tuple[DocumentHead, str | None]:
        head = self._existing_head(db, id)
        return head, revision_log.newest_body(db, head)

    def _newest_version(self, head: DocumentHead, body: str | None) -> StoredDocument[RecordType]:
        if body is None:
            raise LibraryError(
                f"The {self._kind} “{head.name}” is damaged, and no whole copy of it was found."
            )
        notice = ""
        if head.intact < head.revision:
            notice = f"The newest version of “{head.name}” is damaged, so this is the last good one."
        return StoredDocument(head.id, head.revision, self._record_type.from_text(body), notice)

    def _with_notices_since(
        self, earlier_notices: int, stored: StoredDocument[RecordType]
    ) -> StoredDocument[RecordType]:
        notices = [*self._storage.notices[earlier_notices:], stored.notice]
        return stored._replace(notice=" ".join(notices).strip())

    def _set_deleted(self, id: str, label: str, deleted: int) -> None:
        def change(db: sqlite3.Connection) -> tuple[list[Revision], None]:
            head = self._existing_head(db, id)
            if head.deleted == deleted:
                return [], None
            return [self._next_revision(db, id, head, label, None, deleted=deleted)], None

        self._storage.write(f"{label.lower()} the {self._kind}", change)

    def _next_revision(
        self,
        db: sqlite3.Connection,
        id: str,
        head: DocumentHead | None,
        label: str,
        body: str | None,
        *,
        deleted: int = 0,
        name: str | None = None,
    ) -> Revision:
        number, step = revision_log.highest_number(db, id, head) + 1, revision_log.state(db).step + 1
        return Revision.new(id, number, step, label, body, kind=self._kind, deleted=deleted, name=name)


def first_revisions(db: sqlite3.Connection, records: Iterable[StoredRecord], label: str) -> list[Revision]:
    """Return the revisions that store these records under new ids, at the top of the listing."""
    new = list(records)
    ids: set[str] = set()
    while len(ids) < len(new):
        id = "".join(_ID_CHARACTERS[byte % len(_ID_CHARACTERS)] for byte in os.urandom(_ID_LENGTH))
        if not revision_log.head(db, id):
            ids.add(id)
    last_step = revision_log.state(db).step + len(new)
    return [
        Revision.new(id, 1, last_step - place, label, record.as_text(), kind=record.KIND)
        for place, (id, record) in enumerate(zip(ids, new, strict=True))
    ]


def _version_body(db: sqlite3.Connection, head: DocumentHead, number: int) -> str:
    if (body := history.read_body(db, head.id, number)) is None:
        raise LibraryError(f"The library has no whole copy of version {number} of “{head.name}”.")
    return body

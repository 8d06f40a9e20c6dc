"""Reading, appending to and checking the log of revisions and its index, in an open database."""

import contextlib
import json
import sqlite3
from collections.abc import Iterable

from crew_builder.cards.names import fold
from crew_builder.decks.records import stored_card_names
from crew_builder.library.failures import DamagedDatabase
from crew_builder.library.rows import DECK, DocumentHead, LogState, Revision, checksum_of, is_whole, storable


def state(db: sqlite3.Connection) -> LogState:
    match db.execute("SELECT step, journal_size FROM state").fetchone():
        case (int(step), int(journal_size)):
            return LogState(step, journal_size)
    raise DamagedDatabase


def set_journal_size(db: sqlite3.Connection, size: int) -> None:
    db.execute("UPDATE state SET journal_size = ?", (size,))


def indexed_head(db: sqlite3.Connection, document: str) -> DocumentHead | None:
    """Return a document's row in the index, if it has one."""
    row = db.execute("SELECT * FROM documents WHERE id = ?", (storable(document),)).fetchone()
    if row and not (row[0] == document and is_whole(row)):
        raise DamagedDatabase
    return DocumentHead(*row) if row else None


def head(db: sqlite3.Connection, document: str) -> DocumentHead | None:
    """Like `indexed_head`, but a document that has edits and is missing from the index counts as damage."""
    found = indexed_head(db, document)
    if not found and last_revision(db, document, edits_only=True):
        raise DamagedDatabase
    return found


def last_number(db: sqlite3.Connection, document: str) -> int:
    """Return the number of a document's last revision, or 0 if it has none."""
    query = "SELECT max(number) FROM revisions WHERE document = ?"
    number = db.execute(query, (storable(document),)).fetchone()[0]
    if not isinstance(number, int | None):
        raise DamagedDatabase
    return number or 0


def highest_number(db: sqlite3.Connection, document: str, its_head: DocumentHead | None) -> int:
    """Return the highest number that a document has used, counting an edit that was lost to damage."""
    return max(last_number(db, document), its_head.revision if its_head else 0)


def last_revision(db: sqlite3.Connection, document: str, *, edits_only: bool = False) -> Revision | None:
    condition = "AND body IS NOT NULL" if edits_only else ""
    query = f"SELECT * FROM revisions WHERE document = ? {condition} ORDER BY number DESC LIMIT 1"
    row = db.execute(query, (storable(document),)).fetchone()
    if row and not is_whole(row):
        raise DamagedDatabase
    return Revision(*row) if row else None


def newest_body(db: sqlite3.Connection, document: DocumentHead) -> str | None:
    """Return the JSON of the newest edit that survives, or None if all are lost."""
    newest = last_revision(db, document.id, edits_only=True)
    if newest is None and not document.intact:
        return None
    if newest and (newest.document, newest.number) == (document.id, document.intact):
        return newest.body
    raise DamagedDatabase


def put_head(db: sqlite3.Connection, document: DocumentHead) -> None:
    """Write a document's row in the index, with a fresh checksum."""
    row = document._replace(checksum=checksum_of(document))
    db.execute("INSERT OR REPLACE INTO documents VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)


def add(db: sqlite3.Connection, revisions: Iterable[Revision]) -> None:
    """Append revisions that are newer than their documents' others, and bring the index up to date."""
    ordered = sorted(revisions, key=lambda revision: revision.number)
    db.executemany("INSERT INTO revisions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", ordered)
    last_edits = {each.document: (each, each.body) for each in ordered if each.body}
    for edit, body in last_edits.values():
        put_head(db, _head_after(edit, body))
    for last in {each.document: each for each in ordered}.values():
        if last.body is None and (marked := indexed_head(db, last.document)):
            put_head(db, marked._replace(deleted=last.deleted))
    db.execute("UPDATE state SET step = max(step, ?)", (max((each.step for each in ordered), default=0),))


def _head_after(edit: Revision, body: str) -> DocumentHead:
    """Return the index row for an edit. It needs only the JSON's `name`, so any kind can be indexed."""
    fields = json.loads(body)
    name = str(fields.get("name", ""))
    searched = [name]
    if edit.kind == DECK:
        with contextlib.suppress(TypeError, ValueError):  # a later release's deck must not stop a repair
            searched += stored_card_names(fields)
    return DocumentHead(
        id=edit.document,
        name=storable(name),
        revision=edit.number,
        intact=edit.number,
        updated=edit.time,
        step=edit.step,
        deleted=0,
        words=storable(fold("\n".join(searched))),
        kind=edit.kind,
    )


def verify_listing(db: sqlite3.Connection) -> None:
    """Compare what listings read with the rows behind it, since listings skip the checksums for speed."""
    if db.execute("PRAGMA integrity_check(documents)").fetchone()[0] != "ok":
        raise DamagedDatabase


def verify(db: sqlite3.Connection) -> None:
    """Check every row. This is too slow for start-up, and is done before each backup."""
    if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise DamagedDatabase
    if not all(map(is_whole, db.execute("SELECT * FROM revisions"))):
        raise DamagedDatabase
    ids = db.execute("SELECT id FROM documents UNION SELECT document FROM revisions WHERE body IS NOT NULL")
    for (document,) in ids.fetchall():
        if not isinstance(document, str) or not (found := head(db, document)):
            raise DamagedDatabase
        newest_body(db, found)

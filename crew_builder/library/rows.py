"""The rows of the database's tables, and their checksums."""

import time
import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

from crew_builder.decks.records import DeckRecord

DECK = DeckRecord.KIND
_CHECKSUM_COLUMN = 8  # in both `revisions` and `documents`


class Revision(NamedTuple):
    """A row of `revisions`: one change to one document."""

    document: str  # the id, which no document of any other kind has
    number: int  # counts up within a document
    step: int  # counts up across the library, so that order does not depend on the clock
    time: float
    label: str
    name: str | None  # given to the earlier version that the label points to; empty takes it away
    deleted: int
    body: str | None  # the document's JSON; None where the revision only deletes, undeletes or names
    checksum: int
    kind: str = DECK  # schema 1 had only decks, so its rows end before this column

    @classmethod
    def new(
        cls,
        document: str,
        number: int,
        step: int,
        label: str,
        body: str | None,
        *,
        kind: str = DECK,
        deleted: int = 0,
        name: str | None = None,
    ) -> "Revision":
        """Make a revision with the present time and its checksum."""
        revision = cls(document, number, step, time.time(), storable(label), name, deleted, body, 0, kind)
        return revision._replace(checksum=checksum_of(revision))


class DocumentHead(NamedTuple):
    """A row of `documents`: where one document's revisions have brought it."""

    id: str
    name: str
    revision: int  # the number of the newest edit
    intact: int  # the newest edit that survives: lower only after a loss, and 0 if none does
    updated: float
    step: int
    deleted: int
    words: str  # what a search looks through
    checksum: int = 0
    kind: str = DECK


class LogState(NamedTuple):
    """The one row of `state`."""

    step: int  # of the last revision
    journal_size: int  # how many bytes of the journal the database has taken in


def short_row(row: Sequence[Any]) -> Sequence[Any]:
    """Return a row without its kind if it is a deck's, which is the form that schema 1 gave it.

    Checksums and the journal use this form, so a deck's row is the same in the files of either schema.
    """
    return row[:-1] if row[_CHECKSUM_COLUMN + 1 :] == (DECK,) else row


def checksum_of(row: Sequence[Any]) -> int:
    """Return the checksum of a row's other columns."""
    fields = (*row[:_CHECKSUM_COLUMN], *short_row(row)[_CHECKSUM_COLUMN + 1 :])
    return zlib.crc32("\x1f".join(map(str, fields)).encode(errors="replace"))


def is_whole(row: Sequence[Any]) -> bool:
    """Return whether a row of `revisions` or `documents` matches its checksum."""
    return len(row) > _CHECKSUM_COLUMN and row[_CHECKSUM_COLUMN] == checksum_of(row)


def storable(text: str) -> str:
    """Replace any character that UTF-8 cannot hold, since SQLite would refuse it."""
    return text.encode(errors="replace").decode()

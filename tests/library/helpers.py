import contextlib
import errno
import os
import shutil
import sqlite3
import sys
from dataclasses import replace
from pathlib import Path
from typing import ClassVar

import pytest

from crew_builder.library.schema import SCHEMA_VERSION
from crew_builder.stored_record import StoredRecord

SAMPLES = Path(__file__).with_name("samples")

needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions and limits")


class MatchRecord(StoredRecord):
    """A second kind of document, which only the tests define."""

    KIND: ClassVar[str] = "match"
    PLURAL: ClassVar[str] = "matches"

    wins: int = 0


def copy_sample(version, folder):
    """Fill a folder with the frozen data folder of this schema."""
    shutil.copytree(SAMPLES / f"schema-{version}", folder, dirs_exist_ok=True)
    return folder


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def no_space(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


@contextlib.contextmanager
def read_only(folder, files_too):
    """Take away the right to write. Root ignores permissions, so it becomes an ordinary user meanwhile."""
    root = os.geteuid() == 0
    for path in folder.iterdir():
        if path.is_file():
            path.chmod(0o444 if files_too else 0o666)
    folder.chmod(0o555)
    if root:
        os.seteuid(65534)
    try:
        yield
    finally:
        if root:
            os.seteuid(0)
        folder.chmod(0o755)


@contextlib.contextmanager
def file_size_limit(size):
    """Have the system refuse any write beyond this size in a file."""
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def sql(home, statement, *values):
    with contextlib.closing(sqlite3.connect(home / "library.sqlite", isolation_level=None)) as db:
        return db.execute(statement, values).fetchall()


def make_newer(path, version=SCHEMA_VERSION + 1):
    """Number the database as docs/developers/storage.md says that a later release does."""
    with contextlib.closing(sqlite3.connect(path)) as db:
        db.executescript(f"PRAGMA user_version = {version}; PRAGMA application_id = {(version - 1) * 65537}")


def names(library, *words, **more):
    return [deck.name for deck in library.listing(*words, **more)]


def save_notes(library, stored, notes):
    return library.save(stored, replace(stored.deck, notes=notes), "Edit notes")


def contents(library):
    """Return the ids and decks of the listed decks, and then of the deleted ones."""
    return [
        [(deck.id, library.load(deck.id).deck) for deck in library.listing(deleted=deleted)]
        for deleted in (False, True)
    ]

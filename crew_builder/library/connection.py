"""Opening a database file."""

import os
import sqlite3
from functools import lru_cache
from pathlib import Path, PurePath
from urllib.parse import quote

from crew_builder.library.failures import CannotOpen

WAIT_SECONDS = 5.0  # for another program to release the library


@lru_cache  # each read and save asks again
def file_uri(path: PurePath) -> str:
    """Name a file for SQLite, which decodes the URI to the path as the system spells it."""
    # `Path.as_uri` would make the server of a Windows share the URI's host, and SQLite refuses any host.
    return "file:" + quote(os.fsencode(path), safe="")


def connect(path: Path, options: str = "mode=rw") -> sqlite3.Connection:
    """Open a database file that exists. The options are those of an SQLite URI."""
    uri = f"{file_uri(path.absolute())}?{options}"
    try:
        return sqlite3.connect(uri, uri=True, timeout=WAIT_SECONDS, isolation_level=None)
    except sqlite3.Error as error:
        # SQLite has not judged the contents yet, so whatever its code says, this is not damage.
        raise CannotOpen(f"the database cannot be opened (SQLite says “{error}”)") from error


def connect_as_found(path: Path) -> sqlite3.Connection:
    """Open a backup or a damaged database to read it, with no lock and no use of SQLite's undo file."""
    # Without the mode, SQLite would make an empty file in place of one that has just been removed.
    return connect(path, "mode=ro&immutable=1")

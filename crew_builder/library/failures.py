"""What can go wrong with storage, in a player's words."""

import errno
import sqlite3
from pathlib import Path

from crew_builder.errors import CrewError

READ_ONLY = "the folder or a file in it is read-only"
_FULL = "the disk is full"
_LOCKED = "another program has locked the library"
_SYSTEM_CAUSES: dict[int | None, str] = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EACCES: READ_ONLY,
    errno.EPERM: READ_ONLY,
    errno.EROFS: READ_ONLY,
    **dict.fromkeys((errno.EEXIST, errno.ENOTDIR), "a file is where a folder should be"),
}
_SQLITE_CAUSES = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_PERM: READ_ONLY,
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
    sqlite3.SQLITE_CANTOPEN: "the database cannot be opened, so the folder may be read-only or the disk full",
    sqlite3.SQLITE_IOERR: "the disk reported an error and may be full",
    sqlite3.SQLITE_NOMEM: "there is not enough memory",
    sqlite3.SQLITE_TOOBIG: "the deck is too large",
}


class LibraryError(CrewError):
    """Decks or settings could not be read or stored."""


class Damage(Exception):
    """The database does not hold what was written to it. Answered by rebuilding it."""


# A damaged file can also make SQLite word its own error in bytes that are not text.
FAILURES = (OSError, sqlite3.Error, Damage, UnicodeDecodeError)


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_locked(error: Exception) -> bool:
    return cause(error) == _LOCKED


def is_damage(error: Exception, writable: bool) -> bool:
    """Whether the file's contents are at fault, and not the disk or another program."""
    if _code(error) == sqlite3.SQLITE_READONLY:
        return writable  # then only a bad header can have made SQLite say so
    return not isinstance(error, OSError | sqlite3.ProgrammingError) and _code(error) not in _SQLITE_CAUSES


def cause(error: Exception) -> str:
    if isinstance(error, TimeoutError):
        return _LOCKED
    if isinstance(error, OSError):
        return _SYSTEM_CAUSES.get(error.errno) or (error.strerror or str(error)).lower()
    return _SQLITE_CAUSES.get(_code(error), "the database is damaged")


def failure(doing: str, folder: Path, error: Exception) -> LibraryError:
    return LibraryError(f"Could not {doing}: {cause(error)} ({folder}).")

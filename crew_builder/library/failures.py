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
_DAMAGE_CODES = {
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,  # from an open database: a table or column is missing
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_MISMATCH,
}
_WRITE_VERSION_AT = 18  # in SQLite's header; above 2, it makes the file read-only


class LibraryError(CrewError):
    """Decks or settings could not be read or stored."""


class DamagedDatabase(Exception):
    """The database does not hold what was written to it. The remedy is to rebuild it."""


class CannotOpen(OSError):
    """SQLite could not reach the file, which says nothing about its contents."""


# A damaged file can also make SQLite word its own error in bytes that are not text.
FAILURES = (OSError, sqlite3.Error, DamagedDatabase, UnicodeDecodeError)


def _sqlite_code(error: Exception) -> int:
    """Return SQLite's main result code for the error, or 0 if it has none."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_locked(error: Exception) -> bool:
    return describe_cause(error) == _LOCKED


def _blames_contents(error: Exception) -> bool:
    # Python's own complaint about a column that is not UTF-8 comes without a code.
    not_text = isinstance(error, sqlite3.OperationalError) and not _sqlite_code(error)
    return (
        not_text
        or isinstance(error, DamagedDatabase | UnicodeDecodeError)
        or _sqlite_code(error) in _DAMAGE_CODES
    )


def is_damage(error: Exception, path: Path) -> bool:
    """Return whether the database's contents are at fault. An unfamiliar failure does not count."""
    if _sqlite_code(error) == sqlite3.SQLITE_READONLY:
        with path.open("rb") as file:
            file.seek(_WRITE_VERSION_AT)
            return file.read(1) > b"\x02"
    return _blames_contents(error)


def describe_cause(error: Exception) -> str:
    """Return why storage failed, as words to follow a colon."""
    if isinstance(error, TimeoutError):
        return _LOCKED
    if isinstance(error, CannotOpen):
        return str(error)
    if isinstance(error, OSError):
        return _SYSTEM_CAUSES.get(error.errno) or (error.strerror or str(error)).lower()
    if _blames_contents(error):
        return "the database is damaged"
    return _SQLITE_CAUSES.get(_sqlite_code(error), f"SQLite says “{error}”")


def library_error(action: str, folder: Path, error: Exception) -> LibraryError:
    """Return the error that tells the player which action failed, and why."""
    return LibraryError(f"Could not {action}: {describe_cause(error)} ({folder}).")

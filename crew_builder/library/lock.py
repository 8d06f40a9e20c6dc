"""The lock that lets one running copy at a time change the library's folder."""

from contextlib import AbstractContextManager
from pathlib import Path

from crew_builder.library import schema


def folder_lock(path: Path) -> AbstractContextManager[object]:
    """Return a lock that can be taken many times. The system frees it if its holder is killed.

    Taking it raises TimeoutError if another copy holds it for too long.
    """
    # Imported late because it is slow to load, and a start-up that only reads needs no lock.
    from filelock import FileLock

    # Were the file removed on release, release 0.1.0 could lock the old file while this locks a new one.
    return FileLock(path, timeout=schema.WAIT_SECONDS, poll_interval=0.002, preserve_lock_file=True)

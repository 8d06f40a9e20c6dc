"""Taking turns with the other running copies that use the library's folder."""

import contextlib
import os
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from crew_builder.library import connection

_POLL_SECONDS = 0.002
_SHARING_VIOLATION = 32  # Windows' error for a file that is open elsewhere


def prepare_lock() -> None:
    """Load filelock ahead of the first save. It is slow to load, and reading needs no lock."""
    import filelock  # noqa: F401 (loading it is the point)


@contextlib.contextmanager
def folder_lock(path: Path) -> Iterator[None]:
    """Hold the lock for a block. The system frees it if its holder is killed.

    Raise TimeoutError if another copy holds it for too long.
    """
    # `FileLock` takes the same lock, but its bookkeeping would add a fifth to the time of a save.
    from filelock import lock_descriptor, unlock_descriptor

    descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
    try:
        if not _keep_trying(lambda: lock_descriptor(descriptor, blocking=False)):
            raise TimeoutError
        try:
            yield
        finally:
            unlock_descriptor(descriptor)
    finally:
        os.close(descriptor)


def move_when_closed(source: Path, target: Path) -> None:
    """Move a file. Windows refuses while another copy is reading it, so wait for that read to end.

    Raise OSError if the file stays open for too long.
    """

    def try_to_move() -> bool:
        try:
            source.replace(target)
        except PermissionError as error:
            if getattr(error, "winerror", None) != _SHARING_VIOLATION:
                raise
            return False
        return True

    if not _keep_trying(try_to_move):
        raise OSError("another program has the file open")


def _keep_trying(succeeds: Callable[[], bool]) -> bool:
    """Try until it succeeds or the wait is over, and return whether it succeeded."""
    deadline = time.monotonic() + connection.WAIT_SECONDS
    while not succeeds():
        if time.monotonic() > deadline:
            return False
        time.sleep(_POLL_SECONDS)
    return True

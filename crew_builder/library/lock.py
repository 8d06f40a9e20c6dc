"""One running copy at a time works on the folder. The system frees the lock when its holder is killed."""

import contextlib
import os
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from crew_builder.library import schema

if sys.platform == "win32":
    import msvcrt

    def _set_lock(file: int, held: bool) -> None:
        msvcrt.locking(file, msvcrt.LK_NBLCK if held else msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _set_lock(file: int, held: bool) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB if held else fcntl.LOCK_UN)


@contextlib.contextmanager
def locked(path: Path) -> Iterator[None]:
    file = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
    try:
        deadline = time.monotonic() + schema.WAIT_SECONDS
        while True:
            try:
                _set_lock(file, True)
                break
            except (BlockingIOError, PermissionError):
                if time.monotonic() > deadline:
                    raise TimeoutError from None
                time.sleep(0.002)
        try:
            yield
        finally:
            _set_lock(file, False)
    finally:
        os.close(file)

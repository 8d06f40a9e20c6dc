"""A second copy of each revision since the last backup: one line of JSON for each transaction."""

import contextlib
import json
import os
from collections.abc import Iterator
from pathlib import Path

from crew_builder.library.rows import Revision, is_whole, short_row


def size(path: Path) -> int:
    """Return the journal's size in bytes, which is 0 if there is none yet."""
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


@contextlib.contextmanager
def appending(path: Path, revisions: list[Revision]) -> Iterator[int]:
    """Write the line and give the new size. If the block fails, the line is taken back."""
    before = size(path)
    # The line break comes first, to separate this line from one that a kill cut short.
    line = b"\n" + json.dumps(list(map(short_row, revisions)), separators=(",", ":")).encode()
    try:
        with path.open("ab") as file:
            file.write(line)
            file.flush()
            os.fsync(file.fileno())
        yield before + len(line)
    except Exception:
        with contextlib.suppress(OSError):
            os.truncate(path, before)
        raise


def read(path: Path) -> Iterator[Revision]:
    """Yield every revision that is still whole."""
    with contextlib.suppress(FileNotFoundError), path.open("rb") as file:
        for line in file:
            with contextlib.suppress(ValueError, TypeError, RecursionError):
                yield from [revision for row in json.loads(line) if is_whole(revision := Revision(*row))]

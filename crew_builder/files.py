"""Writing a file so that a failure leaves the old one whole."""

import contextlib
import os
import shutil
from pathlib import Path

from crew_builder.errors import CrewError


def write_atomically(path: Path, data: bytes) -> None:
    """Write `data` to a file, completely or not at all. Raise CrewError if it cannot be written."""
    try:
        if path.exists() and not path.is_file() and not path.is_dir():
            path.write_bytes(data)  # a pipe or device cannot be replaced, and has nothing to lose
        else:
            _replace_file(path.resolve(), data)
    except OSError as error:
        raise CrewError(f"Could not write {path}: {error.strerror or error}.") from error


def _replace_file(target: Path, data: bytes) -> None:
    temporary = target.with_name(f".crew-builder-{os.urandom(6).hex()}.tmp")
    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(OSError):
            shutil.copymode(target, temporary)
        temporary.replace(target)
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()

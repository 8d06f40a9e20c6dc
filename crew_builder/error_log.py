"""The log of unexpected errors.

This code runs when something else has gone wrong, so it never raises an error of its own.
"""

import contextlib
import faulthandler
import sys
import time
from collections.abc import Iterator

from crew_builder import __version__
from crew_builder.paths import home

LOG_NAME = "errors.log"
_OLDER_LOG_NAME = "errors-older.log"
_MAX_LOG_BYTES = 500_000
_CRASH_TRACE_NAME = "crash-trace.txt"
_MAX_ENTRY_BYTES = 40_000


def log_exception(error: BaseException) -> str:
    """Add an exception's traceback to the log, and return the same words as `log_text`."""
    import traceback

    return log_text("".join(traceback.format_exception(error)))


def log_text(details: str) -> str:
    """Add an entry to the log, and return words for a message: "the details are in <path>".

    If the log cannot be written, the words say that instead.
    """
    text = details.strip().encode(errors="backslashreplace")
    if len(text) > _MAX_ENTRY_BYTES:
        text = text[: _MAX_ENTRY_BYTES // 2] + b"\n[cut]\n" + text[-_MAX_ENTRY_BYTES // 2 :]
    versions = f"Crew Builder {__version__}, Python {sys.version.split()[0]}, {sys.platform}"
    entry = f"{time.strftime('%Y-%m-%d %H:%M:%S')}  {versions}\n".encode() + text + b"\n\n"
    path = home().absolute() / LOG_NAME
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size + len(entry) > _MAX_LOG_BYTES:
            path.replace(path.with_name(_OLDER_LOG_NAME))
        with path.open("ab") as file:
            file.write(entry)
    except OSError as error:
        return f"the details could not be written to {path} ({error.strerror})"
    return f"the details are in {path}"


@contextlib.contextmanager
def trace_crashes() -> Iterator[str]:
    """Record a trace if the process crashes inside the `with` block.

    If an earlier run left a trace, move it to the log and yield the words that `log_text` returns.
    Otherwise yield an empty string.
    """
    try:
        home().mkdir(parents=True, exist_ok=True)
        trace = (home() / _CRASH_TRACE_NAME).open("a+b", buffering=0)  # two running copies can both append
    except OSError:
        trace = None  # opening the library will tell the player that the folder cannot be written
    if trace is None:
        yield ""
        return
    with trace:
        trace.seek(0)
        if earlier := trace.read():
            trace.truncate(0)
        faulthandler.enable(trace)
        try:
            if earlier:
                yield log_text(f"An earlier run crashed.\n{earlier.decode(errors='replace')}")
            else:
                yield ""
        finally:
            faulthandler.disable()
            # Windows also traces exceptions that the system went on to handle, and those are not crashes.
            if sys.platform == "win32":
                trace.truncate(0)

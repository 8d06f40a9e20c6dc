"""The log of unexpected errors. Nothing here fails, since it runs when something else has."""

import contextlib
import faulthandler
import sys
import time
from collections.abc import Iterator

from crew_builder import __version__
from crew_builder.paths import home

LOG = "errors.log"
OLDER_LOG = "errors-older.log"
LARGEST_LOG = 500_000  # bytes
_TRACE = "crash-trace.txt"
_LONGEST_ENTRY = 40_000


def log_fault(error: BaseException) -> str:
    """Returns a clause that says where the details are."""
    import traceback

    return log("".join(traceback.format_exception(error)))


def log(details: str) -> str:
    """Returns a clause that says where the details are."""
    text = details.strip().encode(errors="backslashreplace")
    if len(text) > _LONGEST_ENTRY:
        text = text[: _LONGEST_ENTRY // 2] + b"\n[cut]\n" + text[-_LONGEST_ENTRY // 2 :]
    versions = f"Crew Builder {__version__}, Python {sys.version.split()[0]}, {sys.platform}"
    entry = f"{time.strftime('%Y-%m-%d %H:%M:%S')}  {versions}\n".encode() + text + b"\n\n"
    path = home().absolute() / LOG
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size + len(entry) > LARGEST_LOG:
            path.replace(path.with_name(OLDER_LOG))
        with path.open("ab") as file:
            file.write(entry)
    except OSError as error:
        return f"the details could not be written to {path} ({error.strerror})"
    return f"the details are in {path}"


@contextlib.contextmanager
def crashes_traced() -> Iterator[str]:
    """A crash meanwhile leaves a trace. Gives the last crash's clause from `log`, if there was one."""
    try:
        home().mkdir(parents=True, exist_ok=True)
        trace = (home() / _TRACE).open("a+b", buffering=0)  # appending lets two copies share it
    except OSError:
        trace = None  # the library says that the folder cannot be written
    if trace is None:
        yield ""
        return
    with trace:
        trace.seek(0)
        if earlier := trace.read():
            trace.truncate(0)
        faulthandler.enable(trace)
        try:
            yield log(f"An earlier run crashed.\n{earlier.decode(errors='replace')}") if earlier else ""
        finally:
            faulthandler.disable()
            if sys.platform == "win32":  # there, exceptions that the system went on to handle are traced too
                trace.truncate(0)

"""Makes the build for the source as it is now, unless there is one: `python -m crew_builder.compiled`."""

import argparse
import contextlib
import shutil
import sys
import time
from pathlib import Path

from filelock import FileLock, Timeout

from crew_builder.compiled.builds import BUILDS, current_build, load_library, source_is_forced
from crew_builder.compiled.compiler import UNFINISHED_PREFIX, CompileError, compile_into

# A running process still imports from the build that it chose, so the last few are kept.
_BUILDS_KEPT = 4
_SECONDS_BEFORE_RETRY = 24 * 60 * 60


def compile_now() -> None:
    """Make the build, after waiting for any that is under way."""
    try:
        with _lock(wait=False):
            _make_build()
    except Timeout:
        print("Waiting for a build that is under way.", file=sys.stderr, flush=True)
        with _lock(wait=True):
            _make_build()
    print("The engine is compiled.", file=sys.stderr)


def compile_unless_tried() -> None:
    """Make the build, unless one is under way, or this one has failed lately."""
    with contextlib.suppress(Timeout), _lock(wait=False):
        log = _failure_log(current_build())
        if not log.exists() or time.time() - log.stat().st_mtime > _SECONDS_BEFORE_RETRY:
            _make_build()


def _lock(wait: bool) -> FileLock:
    """Return the lock that lets one process compile at a time. It is released if its holder dies."""
    BUILDS.mkdir(exist_ok=True)
    return FileLock(BUILDS / "lock", blocking=wait)


def _make_build() -> None:
    build = current_build()
    with contextlib.suppress(ImportError):
        load_library(build)
        return
    print("Compiling the engine; this takes a minute or two.", file=sys.stderr, flush=True)
    _clear_away_before(build)
    try:
        load_library(compile_into(BUILDS))
    except (CompileError, ImportError) as error:
        _failure_log(build).write_text(str(error), "utf-8")
        raise CompileError(str(error)) from error


def _failure_log(build: Path) -> Path:
    return build.with_suffix(".log")


def _clear_away_before(new_build: Path) -> None:
    """Delete what killed and failed builds left, the oldest builds, and any damaged one of this name."""
    for log in BUILDS.glob("*.log"):
        log.unlink()
    folders = [path for path in BUILDS.iterdir() if path.is_dir()]
    finished = [path for path in folders if not path.name.startswith(UNFINISHED_PREFIX) and path != new_build]
    kept = sorted(finished, key=lambda path: path.stat().st_mtime, reverse=True)[: _BUILDS_KEPT - 1]
    for folder in set(folders) - set(kept):
        # It is renamed first, so that no half-deleted build is loaded. Windows keeps one that is in use.
        with contextlib.suppress(OSError):
            unnamed = UNFINISHED_PREFIX + folder.name.removeprefix(UNFINISHED_PREFIX)
            shutil.rmtree(folder.rename(BUILDS / unnamed))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m crew_builder.compiled", description=__doc__)
    parser.add_argument("--background", action="store_true", help="do nothing if busy, or after a failure")
    in_background = parser.parse_args().background
    try:
        if source_is_forced():
            print("Nothing is compiled while CREW_BUILDER_ENGINE is “source”.", file=sys.stderr)
        elif in_background:
            compile_unless_tried()
        else:
            compile_now()
    except (CompileError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()

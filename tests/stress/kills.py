"""Kills the window while it edits, and migrations while they run: `python -m tests.stress.kills [COUNT]`."""

import sys
import tempfile
from pathlib import Path

from tests.library.kill_run import run, run_migrations
from tests.stress.editing import edit_in_window


def main(count=200):
    with tempfile.TemporaryDirectory() as scratch:
        saves = run(count, Path(scratch), edit_in_window, seconds=0.6)
        cut_short = run_migrations(count, Path(scratch))
    print(f"{count} kills, {saves:,} versions shown as saved, none lost")
    print(f"{count} kills of a migration, {cut_short} before it had finished, nothing lost")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

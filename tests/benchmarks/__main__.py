"""Prints the speed ratios of docs/developers/speed.md: `python -m tests.benchmarks [GROUP...]`."""

import argparse
import os
import platform
import tempfile
from importlib import import_module
from pathlib import Path

from tests.benchmarks.bench import Bench
from tests.benchmarks.figures import HEADING

# Each is a module here whose `measure(bench)` yields figures.
GROUPS = (
    "launch",
    "memory",
    "keystroke",
    "add",
    "check",
    "lists",
    "odds",
    "advice",
    "games",
    "cores",
    "table",
    "frames",
    "scale",
)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"any of {', '.join(GROUPS)}")
    groups = parser.parse_args().groups or GROUPS
    if unknown := [group for group in groups if group not in GROUPS]:
        parser.error(f"there is no group “{unknown[0]}”; choose from {', '.join(GROUPS)}")
    with tempfile.TemporaryDirectory(prefix="crew-builder-benchmark-") as folder:
        bench = Bench(Path(folder))
        print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {bench.screen}\n\n{HEADING}")
        for group in groups:
            for figure in import_module(f"tests.benchmarks.{group}").measure(bench):
                print(figure, flush=True)


if __name__ == "__main__":
    main()

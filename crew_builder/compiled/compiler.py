"""Makes one build."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from crew_builder.compiled.builds import ROOT, build_name, source_files
from crew_builder.errors import CrewError

UNFINISHED_PREFIX = "unfinished-"


class CompileError(CrewError):
    """No build could be made. The message has the compiler's output."""


def compile_into(builds: Path) -> Path:
    """Compile the source as it is now, and return the new build's folder, which is in `builds`.

    The folder gets its name last, so a build that is killed is never loaded.
    """
    builds.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=UNFINISHED_PREFIX, dir=builds) as scratch:
        copy = Path(scratch, "copy")
        for name in source_files(ROOT):
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(ROOT / name, copy / name)
        _run_mypyc(copy)
        _flush_to_disk(copy)
        return copy.rename(builds / build_name(copy))


def _run_mypyc(copy: Path) -> None:
    # In a process of its own, because mypyc and setuptools work in the current folder and end by exiting.
    done = subprocess.run(
        [sys.executable, "-B", "-X", "utf8", "-m", "crew_builder.compiled.extensions"],
        cwd=copy,
        env=os.environ | {"PYTHONSAFEPATH": ""},  # the module must be found in the copy
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        raise CompileError(
            f"{done.stdout}\nThe engine could not be compiled, for the reason above. Compiling needs mypy, "
            "setuptools, a C compiler and Python's header files. Games will run from the source, more slowly."
        )


def _flush_to_disk(folder: Path) -> None:
    """Make sure that a power cut cannot leave half a file in a build that has its name."""
    for path in folder.rglob("*"):
        if path.is_file():
            with path.open("rb+") as file:
                os.fsync(file.fileno())

"""Makes a process import the engine and the pilots from the build of their source, if there is one."""

import os
import sys
from pathlib import Path

from crew_builder.compiled import BACKGROUND_VARIABLE
from crew_builder.compiled.builds import BUILDS, current_build, load_library, source_is_forced


def _choose_build() -> Path | None:
    """Return the build to use, or None for the source."""
    may_compile = BACKGROUND_VARIABLE in os.environ
    if source_is_forced() or not (may_compile or BUILDS.is_dir()):
        return None
    try:
        build = current_build()
        load_library(build)
    except (ImportError, OSError):
        if may_compile:
            from crew_builder.compiled.background import compile_in_background

            compile_in_background(sys.executable)
        return None
    return build


# A process chooses once, and keeps to that even if a build is finished or a file is edited meanwhile.
_BUILD = _choose_build()


def use_build_for(package: str) -> None:
    """Have all of a package's modules come from the build, if this process uses one.

    The interpreted ones come from the build's copy too, so that an edit made while the process runs cannot
    put new source beside old compiled code.
    """
    if _BUILD:
        sys.modules[package].__path__ = [str(_BUILD.joinpath(*package.split(".")))]


def engine_kind() -> str:
    """Return "compiled" or "source", for the engine and the pilots in this process."""
    return "compiled" if _BUILD else "source"

"""Which modules are compiled, and where a build of them is kept.

A build is a folder with a copy of the source, and the extension modules made from that copy. It is named
by a checksum of the copy, so after any edit there is simply no build of the right name.
"""

import hashlib
import os
import sys
from collections.abc import Iterable
from importlib.machinery import EXTENSION_SUFFIXES, ExtensionFileLoader, ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path

from crew_builder.compiled import ENGINE_VARIABLE

# The folder that holds `crew_builder`: a checkout, or site-packages.
ROOT = Path(__file__).parents[2]
BUILDS = ROOT / "crew_builder.builds"
# All the compiled code is in this one extension module. Each module's own extension only calls it.
LIBRARY = "crew_builder__mypyc"
SUFFIX = EXTENSION_SUFFIXES[0]

_COMPILED = (
    "game/*.py",
    "pilots/simple.py",
    "pilots/rival_list.py",
    "pilots/deck_kinds.py",
    "pilots/greedy/*.py",
    "pilots/planner/*.py",
)
# Scripts subclass `Behaviour`, and pydantic reads the record's classes, so those stay interpreted.
_INTERPRETED = ("__init__.py", "game/behaviour.py", "game/record.py", "game/record_json.py")
# The compiled code depends on the types and constants of all that it imports. mypyc sees only these
# packages and the files directly in `crew_builder`, so a build fails if one is missing here.
_SOURCE_PACKAGES = ("cards", "compiled", "decks", "field", "game", "odds", "pilots")


def source_is_forced() -> bool:
    return os.environ.get(ENGINE_VARIABLE) == "source"


def compiled_files(root: Path) -> list[str]:
    """Return the files to compile, relative to `root`."""
    return [name for name in _matching(root, _COMPILED) if not any(map(Path(name).match, _INTERPRETED))]


def source_files(root: Path) -> list[str]:
    """Return every file that a build is made from, relative to `root`."""
    return _matching(root, ["*.py", *(f"{package}/**/*.py" for package in _SOURCE_PACKAGES)])


def build_name(root: Path) -> str:
    """Return the name of a build of the source in `root`, as it is now, for this kind of Python."""
    checksum = hashlib.sha256(SUFFIX.encode())
    for name in source_files(root):
        checksum.update(b"\0".join([os.fsencode(name), (root / name).read_bytes(), b""]))
    return checksum.hexdigest()[:16]


def current_build() -> Path:
    """Return the folder for a build of this program's source. It exists only if that has been made."""
    return BUILDS / build_name(ROOT)


def load_library(build: Path) -> None:
    """Load a build's compiled code. Raise ImportError if it is missing, or this system cannot run it."""
    loader = ExtensionFileLoader(LIBRARY, str(build / f"{LIBRARY}{SUFFIX}"))
    library = module_from_spec(ModuleSpec(LIBRARY, loader, origin=loader.path))
    library.__file__ = loader.path
    loader.exec_module(library)
    sys.modules[LIBRARY] = library


def _matching(root: Path, patterns: Iterable[str]) -> list[str]:
    paths = (path for pattern in patterns for path in (root / "crew_builder").glob(pattern))
    # Editors leave hidden files, such as the lock `.#game.py`, beside the source.
    return sorted(path.relative_to(root).as_posix() for path in paths if not path.name.startswith("."))

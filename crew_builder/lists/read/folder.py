"""Reading the deck lists in several files and folders."""

from collections.abc import Iterable
from pathlib import Path

from crew_builder.cards.pool import Pool
from crew_builder.lists.read.reader import read_file
from crew_builder.lists.read.result import ListError, ListReading
from crew_builder.words import listed

_SUFFIXES = (".txt", ".json", ".csv", ".tsv", ".xlsx", ".xls", ".ods")


def read_paths(paths: Iterable[Path], pool: Pool) -> tuple[list[ListReading], list[str]]:
    """Return the decks in these files and folders, and a message for each that could not be read."""
    readings: list[ListReading] = []
    refusals: list[str] = []
    for path in paths:
        try:
            files = _lists_in(path) if path.is_dir() else [path]
        except OSError as error:
            refusals.append(f"Could not read {path}: {error.strerror or error}.")
            continue
        if not files:
            refusals.append(f"The folder {path} has no {listed(_SUFFIXES, 'or')} files.")
        for file in files:
            try:
                readings += read_file(file, pool)
            except ListError as error:
                refusals.append(str(error))
    return readings, refusals


def _lists_in(folder: Path) -> list[Path]:
    """Return the folder's list files, leaving out subfolders, hidden files and Office's lock files."""
    files = (path for path in folder.iterdir() if path.suffix.lower() in _SUFFIXES and path.is_file())
    visible = (path for path in files if not path.name.startswith((".", "~$")))
    return sorted(visible, key=lambda path: path.stem)

"""Many decks out to a folder, and files and folders back in."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from crew_builder.cards.names import fold
from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Deck
from crew_builder.errors import CrewError
from crew_builder.files import write_whole
from crew_builder.lists.reader import read_file
from crew_builder.lists.reading import ListError, Reading
from crew_builder.lists.writers import WRITERS, file_name
from crew_builder.words import listed

_SUFFIXES = (".txt", ".json", ".csv", ".tsv", ".xlsx", ".xls", ".ods")


def write_folder(decks: Iterable[Deck], folder: Path) -> list[Path]:
    """One new JSON file a deck. No file that is there already is touched."""
    writer = WRITERS["json"]
    written: list[Path] = []
    tried: Counter[str] = Counter()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # The folder may be copied to a disk that ignores case or accents.
        taken = {fold(path.name) for path in folder.iterdir()}
        for deck in decks:
            stem = file_name(deck, "")
            while True:
                tried[fold(stem)] += 1
                number = tried[fold(stem)]
                path = folder / f"{stem}{f' ({number})' if number > 1 else ''}{writer.suffix}"
                if fold(path.name) not in taken and _write_new(path, writer.encode(deck)):
                    break
            taken.add(fold(path.name))
            written.append(path)
    except OSError as error:
        cause = "it is a file, not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise CrewError(f"Could not write to {folder}: {cause}.") from error
    return written


def _write_new(path: Path, data: bytes) -> bool:
    try:
        path.touch(exist_ok=False)  # claims the name, even against another program
    except FileExistsError:
        return False
    try:
        write_whole(path, data)
    except BaseException:
        path.unlink(missing_ok=True)
        raise
    return True


def read_paths(paths: Iterable[Path], pool: Pool) -> tuple[list[Reading], list[str]]:
    """The decks in these files and folders, and a sentence for each one that could not be read."""
    readings: list[Reading] = []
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
    """Not subfolders, hidden files or Office's lock files."""
    files = (path for path in folder.iterdir() if path.suffix.lower() in _SUFFIXES and path.is_file())
    return sorted((path for path in files if not path.name.startswith((".", "~$"))), key=lambda p: p.stem)

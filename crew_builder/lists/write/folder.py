"""Writing many decks to a folder, as one JSON file each."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from crew_builder.cards.names import fold
from crew_builder.decks.deck import Deck
from crew_builder.errors import CrewError
from crew_builder.files import write_atomically
from crew_builder.lists.write.formats import WRITERS, file_name


def write_folder(decks: Iterable[Deck], folder: Path) -> list[Path]:
    """Write each deck to a new JSON file and return the paths. No existing file is touched."""
    writer = WRITERS["json"]
    written: list[Path] = []
    attempts: Counter[str] = Counter()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # The folder may be copied to a disk that ignores case or accents.
        taken = {fold(path.name) for path in folder.iterdir()}
        for deck in decks:
            stem = file_name(deck, "")
            while True:
                attempts[fold(stem)] += 1
                number = attempts[fold(stem)]
                numbered_stem = stem if number == 1 else f"{stem} ({number})"
                path = folder / f"{numbered_stem}{writer.suffix}"
                if fold(path.name) not in taken and _write_new(path, writer.encode(deck)):
                    break
            taken.add(fold(path.name))
            written.append(path)
    except OSError as error:
        cause = "it is a file, not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise CrewError(f"Could not write to {folder}: {cause}.") from error
    return written


def _write_new(path: Path, data: bytes) -> bool:
    """Write the file and return True, or return False if the name is already in use."""
    try:
        path.touch(exist_ok=False)  # claims the name, even against another program
    except FileExistsError:
        return False
    try:
        write_atomically(path, data)
    except BaseException:
        path.unlink(missing_ok=True)
        raise
    return True

"""The files in a library's folder."""

import os
import time
from pathlib import Path

from crew_builder.library.lock import move_when_closed


class LibraryFiles:
    """The path of each file and folder that the library keeps."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.database = folder / "library.sqlite"
        self.undo = folder / "library.sqlite-journal"  # SQLite's own
        self.draft = folder / "library.draft"  # a database on its way to replace it, or to be a backup
        self.journal = folder / "recent.jsonl"
        self.lock = folder / "library.lock"
        self.settings = folder / "settings.json"
        self.backups = folder / "backups"
        self.damaged = folder / "damaged"

    def set_aside(self, path: Path) -> Path:
        """Move a damaged file into `damaged` under an unused name, and return its new path."""
        self.damaged.mkdir(exist_ok=True)
        name = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(3).hex()}-{path.name}"
        move_when_closed(path, self.damaged / name)
        return self.damaged / name

    def write_draft(self, data: bytes) -> None:
        """Write the draft file through to the disk. On failure, remove it to give the space back."""
        try:
            with self.draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        except OSError:
            self.draft.unlink(missing_ok=True)
            raise

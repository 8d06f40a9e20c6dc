"""The files in a library's folder."""

import os
import time
from pathlib import Path


class Layout:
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

    def place_aside(self, path: Path) -> Path:
        """An unused name for a damaged file."""
        self.damaged.mkdir(exist_ok=True)
        return self.damaged / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(3).hex()}-{path.name}"

    def write_draft(self, data: bytes) -> None:
        try:
            with self.draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        except OSError:
            self.draft.unlink(missing_ok=True)
            raise

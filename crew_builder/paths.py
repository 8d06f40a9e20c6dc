"""Where the program's own files and the player's data are."""

import os
from importlib import import_module
from pathlib import Path


def resource(name: str) -> Path:
    """Return the path of a file that ships with the program."""
    # The top-level `resources` folder gets this name only when installed, so mypy cannot follow an import.
    return Path(import_module("crew_builder.resources").__path__[0], name)


def home() -> Path:
    """Return the folder for decks, settings and caches. It may not exist yet."""
    if chosen := os.environ.get("CREW_BUILDER_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("crew-builder", appauthor=False)

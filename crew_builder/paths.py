"""Where the program's own files and the player's data are."""

import os
from importlib import import_module
from pathlib import Path


def resource(name: str) -> Path:
    """A file that ships with the program."""
    return Path(import_module("crew_builder.resources").__path__[0], name)


def home() -> Path:
    """The folder for decks, settings and caches. It may not exist yet."""
    if chosen := os.environ.get("CREW_BUILDER_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("crew-builder", appauthor=False)

"""What the window and the commands remember. A field added later needs a default."""

import contextlib
import json
import locale
import os
import re
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from crew_builder import paths
from crew_builder.errors import CrewError
from crew_builder.files import write_atomically
from crew_builder.library.failures import LibraryError, describe_cause, library_error
from crew_builder.library.folder import LibraryFiles
from crew_builder.stored_record import too_new
from crew_builder.words import listed

SETTINGS_VERSION = 1  # raised only for a change that earlier releases would misread

Paper = Literal["a4", "letter"]

# The countries that Unicode CLDR lists for US Letter. Windows spells their names out.
_LETTER_COUNTRIES = r"_(BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE|United States|Canada|Mexico)\b"


def _local_paper() -> Paper:
    chosen = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), None)
    return "letter" if re.search(_LETTER_COUNTRIES, chosen or locale.setlocale(locale.LC_CTYPE)) else "a4"


class Settings(BaseModel):
    """The contents of settings.json. Fields that this release does not know are kept."""

    model_config = ConfigDict(defer_build=True, extra="allow")

    version: int = SETTINGS_VERSION  # a file with no version has the form of version 1
    open_deck: str = ""
    geometry: str = ""
    splitter: list[Annotated[int, Field(ge=0, le=1_000_000)]] = []
    table_view: bool = False
    pool_sort: str = "Cost"  # a column's title
    pool_sort_descending: bool = False
    pool_widths: dict[str, Annotated[int, Field(ge=0, le=2_000_000)]] = {}
    show_card: bool = True
    export_folder: str = ""
    going_second: bool = False
    hands_rival: str = ""  # a deck's id, or `field:` and an archetype's name; empty for the whole field
    player_name: str = ""
    player_id: str = ""
    paper: Paper = Field(default_factory=_local_paper)


def load_settings() -> tuple[Settings, str]:
    """Return the settings, and a notice for the player if any had to be reset or cannot be saved."""
    files = LibraryFiles(paths.home())
    try:
        values = json.loads(files.settings.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return Settings(), ""
    except OSError as error:
        return Settings(), f"The settings could not be read, so the defaults are in use: {error.strerror}."
    except (ValueError, RecursionError):
        values = None
    if not isinstance(values, dict):
        return _set_aside(files, Settings(), "The settings file was damaged, so the defaults are in use.")
    settings, invalid = _valid_settings(values)
    if _is_newer(values):
        return (
            settings,
            "The settings were saved by a newer Crew Builder, so changes to them will not be kept.",
        )
    if invalid:
        notice = f"Some settings were not valid and have been reset: {listed(sorted(invalid))}."
        return _set_aside(files, settings, notice)
    return settings, ""


def save_settings(settings: Settings) -> None:
    """Write the settings. Raise LibraryError if that fails, or if the file is a newer release's."""
    files = LibraryFiles(paths.home())
    with contextlib.suppress(OSError, ValueError, RecursionError):
        if _is_newer(json.loads(files.settings.read_bytes())):
            raise LibraryError(str(too_new("The settings file")))
    try:
        files.folder.mkdir(parents=True, exist_ok=True)
        write_atomically(files.settings, json.dumps(settings.model_dump(), indent=2).encode())
    except OSError as error:
        raise library_error("save the settings", files.folder, error) from error
    except CrewError as error:
        raise LibraryError(str(error)) from error


def _is_newer(values: object) -> bool:
    version = values.get("version") if isinstance(values, dict) else None
    return isinstance(version, int) and version > SETTINGS_VERSION


def _valid_settings(values: dict[str, object]) -> tuple[Settings, set[str]]:
    """Return the settings with defaults in place of invalid values, and the names of those."""
    values = {key: value for key, value in values.items() if key.isprintable()}  # pydantic refuses others
    try:
        return Settings.model_validate(values), set()
    except ValidationError as error:
        invalid = {str(fault["loc"][0]) for fault in error.errors()}
    return Settings.model_validate({key: values[key] for key in values if key not in invalid}), invalid


def _set_aside(files: LibraryFiles, kept: Settings, notice: str) -> tuple[Settings, str]:
    """Move the damaged file away, save what was kept of it, and add its new place to the notice."""
    try:
        aside = files.set_aside(files.settings)
    except OSError as error:
        return kept, f"{notice} The file could not be set aside: {describe_cause(error)}."
    with contextlib.suppress(LibraryError):
        save_settings(kept)
    return kept, f"{notice} The old file is kept as {aside}."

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
from crew_builder.files import write_whole
from crew_builder.library.failures import LibraryError, cause, failure
from crew_builder.library.folder import Layout
from crew_builder.words import listed

Paper = Literal["a4", "letter"]

# The countries that Unicode CLDR lists for US Letter. Windows spells their names out.
_LETTER = r"_(BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE|United States|Canada|Mexico)\b"


def _local_paper() -> Paper:
    chosen = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), None)
    return "letter" if re.search(_LETTER, chosen or locale.setlocale(locale.LC_CTYPE)) else "a4"


class Settings(BaseModel):
    model_config = ConfigDict(defer_build=True)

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
    player_name: str = ""
    player_id: str = ""
    paper: Paper = Field(default_factory=_local_paper)


def load_settings() -> tuple[Settings, str]:
    """The settings, and a notice if any had to be reset."""
    files = Layout(paths.home())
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
    try:
        return Settings.model_validate(values), ""
    except ValidationError as error:
        bad = {str(fault["loc"][0]) for fault in error.errors()}
    kept = Settings.model_validate({key: value for key, value in values.items() if key not in bad})
    return _set_aside(
        files, kept, f"Some settings were not valid and have been reset: {listed(sorted(bad))}."
    )


def save_settings(settings: Settings) -> None:
    files = Layout(paths.home())
    try:
        files.folder.mkdir(parents=True, exist_ok=True)
        write_whole(files.settings, json.dumps(settings.model_dump(), indent=2).encode())
    except OSError as error:
        raise failure("save the settings", files.folder, error) from error
    except CrewError as error:
        raise LibraryError(str(error)) from error


def _set_aside(files: Layout, kept: Settings, notice: str) -> tuple[Settings, str]:
    try:
        aside = files.settings.rename(files.place_aside(files.settings))
    except OSError as error:
        return kept, f"{notice} The file could not be set aside: {cause(error)}."
    with contextlib.suppress(LibraryError):
        save_settings(kept)
    return kept, f"{notice} The old file is kept as {aside}."

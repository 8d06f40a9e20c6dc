"""Writing the file of downloaded cards, without losing what a later release has put in it."""

import dataclasses
import json
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from crew_builder.cards.card import Card
from crew_builder.cards.pool import POOL_VERSION, CardSet, Pool, download_file, is_newer_pool
from crew_builder.errors import CrewError
from crew_builder.files import write_atomically


def refuse_newer_file() -> None:
    """Raise CrewError if a later release wrote the file, which must then not be replaced."""
    if is_newer_pool(_stored_json()):
        raise CrewError(
            "The downloaded cards were saved by a newer Crew Builder and have been left as they are. "
            "Update the program, or go back to the bundled cards and then update them."
        )


def write_downloaded_cards(downloaded: Pool) -> None:
    """Replace the file. The list, each card and each set keep the fields that this release does not know."""
    refuse_newer_file()
    old = _stored_json()
    new = TypeAdapter(Pool).dump_python(downloaded, mode="json", exclude_defaults=True)
    _keep_unknown_fields(old.get("cards"), new["cards"], Card, "id")
    _keep_unknown_fields(old.get("sets"), new["sets"], CardSet, "code")
    contents = {"version": POOL_VERSION} | new | _unknown_fields(old, Pool)
    write_with_folder(download_file(), json.dumps(contents, separators=(",", ":")).encode())


def write_with_folder(path: Path, data: bytes) -> None:
    """Write a file whole, making its folder if need be."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CrewError(f"Could not make {path.parent}: {error.strerror or error}.") from error
    write_atomically(path, data)


def _stored_json() -> dict[str, Any]:
    """Return the file's fields, or none if it is missing or damaged."""
    try:
        fields = json.loads(download_file().read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return fields if isinstance(fields, dict) else {}


def _keep_unknown_fields(old: object, new: list[dict[str, Any]], model: type, key: str) -> None:
    """Copy unknown fields from each old item to the new item that has the same key."""
    if isinstance(old, list):
        old_items = {str(item.get(key)): item for item in old if isinstance(item, dict)}
        for item in new:
            item.update(_unknown_fields(old_items.get(item[key], {}), model))


def _unknown_fields(item: dict[str, Any], model: type) -> dict[str, Any]:
    known = {field.name for field in dataclasses.fields(model)}
    return {name: value for name, value in item.items() if name not in known}

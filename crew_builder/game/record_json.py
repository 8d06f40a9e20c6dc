"""A game record as JSON. docs/engine.md describes the format."""

import json
from dataclasses import dataclass

from pydantic import TypeAdapter, ValidationError

from crew_builder.errors import CrewError
from crew_builder.game.record import GameRecord

VERSION = 1


@dataclass(frozen=True)
class _Version:
    version: int


_RECORD = TypeAdapter(GameRecord)
_VERSION = TypeAdapter(_Version)


def write_record(record: GameRecord) -> str:
    fields = _RECORD.dump_python(record, mode="json", exclude_defaults=True)
    return json.dumps({"version": VERSION, **fields}, ensure_ascii=False, separators=(",", ":"))


def read_record(text: str | bytes) -> GameRecord:
    """Read a record, which needs no card data. Raises CrewError for anything that is not one."""
    try:
        if _VERSION.validate_json(text).version > VERSION:
            raise CrewError("This game was saved by a newer Crew Builder. Update to read it.")
        record = _RECORD.validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "the file"
        raise CrewError(f"This is not a saved game, or it is damaged ({place}: {first['msg']}).") from error
    for number, event in enumerate(record.events, 1):
        try:
            record.tell(event, event.seat)
        except LookupError as error:
            raise CrewError(f"This saved game is damaged: its event {number} cannot be read.") from error
    return record

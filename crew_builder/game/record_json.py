"""A game record as JSON. docs/developers/engine.md describes the format."""

import json
from codecs import BOM_UTF8
from dataclasses import dataclass

from pydantic import PositiveInt, TypeAdapter, ValidationError

from crew_builder.errors import CrewError
from crew_builder.game.record import GameRecord
from crew_builder.game.result import Ending

VERSION = 1
MAX_BYTES = 2_000_000  # a long game takes 40,000


@dataclass(frozen=True)
class _Version:
    version: PositiveInt


_RECORD = TypeAdapter(GameRecord)
_VERSION = TypeAdapter(_Version)


def write_record(record: GameRecord) -> str:
    fields = _RECORD.dump_python(record, mode="json", exclude_defaults=True)
    return json.dumps({"version": VERSION, **fields}, ensure_ascii=False, separators=(",", ":"))


def read_record(text: str | bytes) -> GameRecord:
    """Read a record, which needs no card data. Raises CrewError for anything that is not one."""
    if len(text) > MAX_BYTES:
        raise CrewError(f"This is too big to be a saved game: the limit is {MAX_BYTES // 1_000_000} MB.")
    if isinstance(text, bytes):
        text = text.removeprefix(BOM_UTF8)
    try:
        if _VERSION.validate_json(text).version > VERSION:
            raise CrewError("This game was saved by a newer Crew Builder. Update to read it.")
        record = _RECORD.validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "the file"
        raise CrewError(f"This is not a saved game, or it is damaged ({place}: {first['msg']}).") from error
    if record.result and record.result.ending not in Ending.__members__:
        raise CrewError("This saved game is damaged: its ending cannot be read.")
    for number, event in enumerate(record.events, 1):
        try:
            record.tell(event, event.seat)
        except LookupError as error:
            raise CrewError(f"This saved game is damaged: its event {number} cannot be read.") from error
    return record

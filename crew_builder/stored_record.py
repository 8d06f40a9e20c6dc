"""The base class of the documents that the library stores, such as decks."""

import json
from typing import ClassVar, Self

from pydantic import BaseModel, ConfigDict

from crew_builder.errors import CrewError


def too_new(what: str) -> CrewError:
    """Return the error for something that only a later release can open."""
    return CrewError(
        f"{what} was saved by a newer Crew Builder and has been left as it is. Update the program to open it."
    )


class StoredRecord(BaseModel):
    """One kind of document, as the JSON that is stored. A subclass names the kind and adds its fields.

    A record keeps the fields that it does not know, so adding a field with a default needs no new version.
    Raise the default of `version` only for a change that earlier releases would misread.
    """

    model_config = ConfigDict(frozen=True, defer_build=True, extra="allow")

    KIND: ClassVar[str]  # stored with every revision, so it never changes; messages use it as a noun
    PLURAL: ClassVar[str]  # of that noun

    version: int = 1
    name: str = ""

    # pydantic's own JSON refuses half of a surrogate pair, which a paste can bring.
    def as_text(self) -> str:
        """Return the JSON to store."""
        # `model_dump` has already refused any circle, so looking again would only slow each save.
        return json.dumps(self.model_dump(), separators=(",", ":"), check_circular=False)

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Read stored JSON. Raise CrewError if its version is a later release's."""
        fields = json.loads(text)
        if fields.get("version", 1) > cls.model_fields["version"].default:
            raise too_new(f"The {cls.KIND} “{fields.get('name', '')}”")
        return cls.model_validate(fields)

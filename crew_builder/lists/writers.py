"""The formats that a deck can be written in, and names for their files."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from crew_builder.decks.deck import Deck
from crew_builder.lists.official import write_official

_LONGEST_STEM = 120  # bytes; file systems allow 255 for the whole name
_DEVICE = r"(?i)(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)"  # Windows reserves these


@dataclass(frozen=True)
class Writer:
    id: str
    label: str
    suffix: str  # with its dot
    write: Callable[[Deck], str]


WRITERS = {writer.id: writer for writer in [Writer("official", "Official text", ".txt", write_official)]}


def file_name(deck: Deck, suffix: str) -> str:
    """The deck's name as one file name that Linux, macOS and Windows all accept."""
    safe = "".join(char if char.isprintable() and char not in '<>:"/\\|?*' else " " for char in deck.name)
    stem = " ".join(safe.split()).encode()[:_LONGEST_STEM].decode(errors="ignore")
    stem = stem.lstrip(".-~ ").rstrip(". ") or "Deck"
    return f"{'Deck ' if re.match(_DEVICE, stem) else ''}{stem}{suffix}"

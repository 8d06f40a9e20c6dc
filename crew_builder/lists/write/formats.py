"""The formats that a deck can be written in, and names for their files."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from crew_builder.decks.deck import Deck
from crew_builder.lists.write.csv_table import write_csv
from crew_builder.lists.write.links import write_link
from crew_builder.lists.write.own_json import write_json
from crew_builder.lists.write.text_lists import write_melee, write_official, write_shop, write_simulator

_MAX_STEM_BYTES = 120  # file systems allow 255 for the whole name
_RESERVED_BY_WINDOWS = r"(?i)(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)"


@dataclass(frozen=True)
class ListWriter:
    """One export format: its names, its file type and the function that writes it."""

    id: str
    label: str
    suffix: str  # with its dot
    write: Callable[[Deck], str]
    is_for_registration: bool = False  # decks are registered in it, so an illegal one gets a warning
    encoding: str = "utf-8"

    def encode(self, deck: Deck) -> bytes:
        """Return the deck as the bytes of a file in this format."""
        return self.write(deck).encode(self.encoding, errors="replace")


WRITERS = {
    writer.id: writer
    for writer in [
        ListWriter("official", "official text", ".txt", write_official),
        ListWriter("simulator", "simulator text", ".txt", write_simulator),
        ListWriter("simulator-link", "simulator link", ".txt", write_link),
        ListWriter("melee", "Melee list", ".txt", write_melee, is_for_registration=True),
        ListWriter("shop", "shop list", ".txt", write_shop),
        # Excel reads a CSV file as UTF-8 only if it begins with a byte order mark.
        ListWriter("csv", "CSV", ".csv", write_csv, encoding="utf-8-sig"),
        ListWriter("json", "JSON", ".json", write_json),
    ]
}


def file_name(deck: Deck, suffix: str) -> str:
    """Return the deck's name as a file name that Linux, macOS and Windows all accept."""
    safe = "".join(char if char.isprintable() and char not in '<>:"/\\|?*' else " " for char in deck.name)
    stem = " ".join(safe.split()).encode()[:_MAX_STEM_BYTES].decode(errors="ignore")
    stem = stem.lstrip(".-~ ").rstrip(". ") or "Deck"
    if re.match(_RESERVED_BY_WINDOWS, stem):
        stem = f"Deck {stem}"
    return stem + suffix

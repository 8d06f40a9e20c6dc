"""The way in for every deck list: pasted text, bytes or a file."""

from pathlib import Path

from crew_builder.cards.pool import Pool
from crew_builder.lists.reading import ListError, Reading
from crew_builder.lists.text import no_cards, read_decks

__all__ = ["MOST_BYTES", "ListError", "read_bytes", "read_file", "read_text"]

MOST_BYTES = 2_000_000  # over a thousand decks
_TOO_BIG = f"This is too big to be a deck list: the limit is {MOST_BYTES // 1_000_000} MB."
_NOT_TEXT = "This is not text, so it is not a deck list."


def read_text(text: str, pool: Pool, name: str = "") -> list[Reading]:
    """Every deck in the text; there is at least one. `name` is for a deck with no title."""
    if len(text) > MOST_BYTES:
        raise ListError(_TOO_BIG)
    if "\0" in text:
        raise ListError(_NOT_TEXT)
    if not text.strip():
        raise ListError("The deck list is empty.")
    if not (readings := read_decks(text, pool, name)):
        raise no_cards()
    return readings


def read_bytes(data: bytes, pool: Pool, name: str = "") -> list[Reading]:
    from charset_normalizer import from_bytes

    if len(data) > MOST_BYTES:
        raise ListError(_TOO_BIG)
    text = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if text is None:
        raise ListError(_NOT_TEXT)
    return read_text(str(text), pool, name)


def read_file(path: Path, pool: Pool) -> list[Reading]:
    """A deck with no title takes the file's name. Errors name the file."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
        # A file name need not be valid text, and a deck's name must be.
        return read_bytes(data, pool, path.stem.encode(errors="replace").decode())
    except OSError as error:
        raise ListError(f"Could not read {path}: {error.strerror or error}.") from error
    except ListError as error:
        raise ListError(f"{path}: {error}") from error

"""Reading a deck list in any format, from pasted text, bytes or a file."""

import re
from itertools import islice
from pathlib import Path

from crew_builder.cards.pool import Pool
from crew_builder.lists.read.line_parser import CardCopies
from crew_builder.lists.read.lines import read_lines
from crew_builder.lists.read.result import ListError, ListReading, no_cards_error
from crew_builder.lists.read.text_lists import MAX_DECK_LINES, read_text_lists

__all__ = ["MAX_BYTES", "ListError", "has_link", "read_bytes", "read_file", "read_text"]

MAX_BYTES = 2_000_000  # over a thousand decks
_MAX_TEXT_LINES = 100_000
_TOO_BIG = f"This is too big to be a deck list: the limit is {MAX_BYTES // 1_000_000} MB."
_NOT_TEXT = "This is not text, so it is not a deck list."
_WORKBOOK_STARTS = (b"PK\3\4", b"\xd0\xcf\x11\xe0")  # a zip file (.xlsx or .ods), and .xls
_SAMPLE_LINES = 50
# A comma with words on both sides and a space after it belongs to a name or a sentence.
_CELL_SEPARATOR = r"[;\t]|,(?! [^\d\W])|[\d\"],"
_JSON_START = r"""(?:\[\s*)*+(?:\{\s*(?:["}']|/[/*]|\w+: *["'\[{])|(?<=[\[\s])["\]]|(?<=\[)$)|\[\s*\["""


def read_text(text: str, pool: Pool, name: str = "") -> list[ListReading]:
    """Return every deck in the text, or raise ListError if it has none. `name` is for untitled decks."""
    if len(text) > MAX_BYTES:
        raise ListError(_TOO_BIG)
    if len(text.splitlines()) > _MAX_TEXT_LINES:
        raise ListError(f"This is too long to be a deck list: the limit is {_MAX_TEXT_LINES:,} lines.")
    if "\0" in text:
        raise ListError(_NOT_TEXT)
    if not text.strip():
        raise ListError("The deck list is empty.")
    text = text.removeprefix("\ufeff")
    readings = (
        _read_json(text, pool, name)
        or _read_fenced(text, pool, name)
        or _read_sheet(text, pool, name)
        or _read_links(text, pool, name)
        or read_text_lists(text, pool, name)
    )
    if not readings:
        raise no_cards_error()
    return readings


# Each function below returns an empty list if the text is not in its format. It checks that before it
# imports the format's reader, so that a plain list loads none of them.


def _read_json(text: str, pool: Pool, name: str) -> list[ListReading]:
    text = text.strip().strip("`")
    # Comments above it turn into empty lines, so that a message counts lines as the player does.
    text = re.sub(r"\A(?:\s*+(?://|#).*\n)++", lambda above: "\n" * above[0].count("\n"), text)
    if not re.match(_JSON_START, text.lstrip()):
        return []
    from crew_builder.lists.read.json_lists import read_json

    return read_json(text, pool, name)


def _read_fenced(text: str, pool: Pool, name: str) -> list[ListReading]:
    """Read JSON or rows inside a chat's code fences, unless the message lists cards outside them too."""
    parts = re.split(r"(?s)```(?:\w*\r?\n|(?=[{\[]))(.*?)```", text)
    if len(parts) == 1:
        return []
    inside, outside = "\n".join(parts[1::2]), "\n".join(parts[::2])
    readings = _read_json(inside, pool, name) or _read_sheet(inside, pool, name)
    return [] if readings and _lists_cards(outside, pool) else readings


def _read_sheet(text: str, pool: Pool, name: str) -> list[ListReading]:
    """Read the text as a spreadsheet's rows, if at least a third of its first lines look like rows."""
    text = _markdown_table_to_tabs(text)
    lines = list(islice(filter(str.strip, text.splitlines()), _SAMPLE_LINES))
    rows = [line for line in lines if re.search(_CELL_SEPARATOR, line.strip(" "))]
    if not rows or 3 * len(rows) < len(lines):
        return []
    from crew_builder.lists.read.tables import read_sheet

    return read_sheet(text, pool, name)


def _markdown_table_to_tabs(text: str) -> str:
    """Turn a Markdown table into tab-separated rows.

    Other text is returned unchanged, since there a bar separates a name from its subtitle.
    """
    if "|" not in text:
        return text
    lines = [line.strip() for line in text.splitlines()]
    dividers = {line for line in lines if "-" in line and not line.strip("|+-: ")}
    if not any("|" in line for line in dividers) and not any(re.fullmatch(r"\|.*\|", line) for line in lines):
        return text
    rows = ([] if line in dividers else re.split(r"(?<!\\)\|", line.removeprefix("|")) for line in lines)
    return "\n".join("\t".join(cell.strip(" *`").replace("\\|", "|") for cell in row) for row in rows)


def has_link(text: str) -> bool:
    return bool(re.search(r"(?i)https?://|\w\.(?:online|com|gg|dev)/", text))


def _read_links(text: str, pool: Pool, name: str) -> list[ListReading]:
    """Read the decks in the text's links, unless it is a text list that only cites a link."""
    if not has_link(text):
        return []
    from crew_builder.lists.read.links import LINK, holds_list, no_list_error, read_link, repair_links

    text = repair_links(text)
    links = list(LINK.finditer(text))
    other_lines = (line for line in text.split("\n") if not LINK.search(line))
    if not links or _lists_cards("\n".join(other_lines), pool):
        return []
    if list_links := {link[0]: link for link in links if holds_list(link)}:
        return [read_link(link, pool, name) for link in list_links.values()]
    if _lists_cards(LINK.sub("", text), pool):
        return []
    raise no_list_error(links[0])


def _lists_cards(text: str, pool: Pool) -> bool:
    """Return whether the text has two known cards, or one with a count. One bare name may be a title."""
    meanings = (line.meaning for line in islice(read_lines(text, pool), MAX_DECK_LINES))
    known = (
        meaning for meaning in meanings if isinstance(meaning, CardCopies) and meaning.name_match.recognised
    )
    first_two = list(islice(known, 2))
    return len(first_two) == 2 or any(cards.has_count for cards in first_two)


def read_bytes(data: bytes, pool: Pool, name: str = "") -> list[ListReading]:
    """Return every deck in a workbook or in encoded text. `name` is for untitled decks."""
    if len(data) > MAX_BYTES:
        raise ListError(_TOO_BIG)
    if data.startswith(_WORKBOOK_STARTS):
        from crew_builder.lists.read.workbooks import read_sheets, unpack_sheets

        return read_sheets(
            unpack_sheets(data, MAX_BYTES), lambda text, title: read_text(text, pool, title), name
        )
    from charset_normalizer import from_bytes

    # Valid Unicode wins however odd it looks, since a deck's name may be anything.
    decodings = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=float("inf"))
    text = next((decoding for decoding in decodings if decoding.encoding != "cp1252"), decodings.best())
    if text is None:
        raise ListError(_NOT_TEXT)
    return read_text(str(text), pool, name)


def read_file(path: Path, pool: Pool) -> list[ListReading]:
    """Return every deck in the file. An untitled deck takes the file's name, and errors name the file."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        # A file name need not be valid text, and a deck's name must be.
        return read_bytes(data, pool, path.stem.encode(errors="replace").decode())
    except OSError as error:
        raise ListError(f"Could not read {path}: {error.strerror or error}.") from error
    except ListError as error:
        raise ListError(f"{path}: {error}") from error

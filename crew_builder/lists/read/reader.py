"""The way in for every deck list: pasted text, bytes or a file."""

import re
from itertools import islice
from pathlib import Path

from crew_builder.cards.pool import Pool
from crew_builder.lists.read.line_parser import Cards
from crew_builder.lists.read.lines import read_lines
from crew_builder.lists.read.result import ListError, Reading, no_cards
from crew_builder.lists.read.text_lists import MOST_LINES, read_decks

__all__ = ["MOST_BYTES", "ListError", "has_link", "read_bytes", "read_file", "read_text"]

MOST_BYTES = 2_000_000  # over a thousand decks
_MOST_LINES = 100_000
_TOO_BIG = f"This is too big to be a deck list: the limit is {MOST_BYTES // 1_000_000} MB."
_NOT_TEXT = "This is not text, so it is not a deck list."
_WORKBOOK_STARTS = (b"PK\3\4", b"\xd0\xcf\x11\xe0")  # .xlsx and .ods are zip files; then .xls
_SAMPLE = 50  # lines
_JSON_START = r"""(?:\[\s*)*+(?:\{\s*(?:["}']|/[/*]|\w+: *["'\[{])|(?<=[\[\s])["\]]|(?<=\[)$)|\[\s*\["""


def read_text(text: str, pool: Pool, name: str = "") -> list[Reading]:
    """Every deck in the text; there is at least one. `name` is for a deck with no title."""
    if len(text) > MOST_BYTES:
        raise ListError(_TOO_BIG)
    if len(text.splitlines()) > _MOST_LINES:
        raise ListError(f"This is too long to be a deck list: the limit is {_MOST_LINES:,} lines.")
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
        or read_decks(text, pool, name)
    )
    if not readings:
        raise no_cards()
    return readings


# Each of these looks first and imports after, so that a plain list pays for none of them.


def _read_json(text: str, pool: Pool, name: str) -> list[Reading]:
    text = text.strip().strip("`")
    # Comments above it turn into empty lines, so that a message counts lines as the player does.
    text = re.sub(r"\A(?:\s*+(?://|#).*\n)++", lambda above: "\n" * above[0].count("\n"), text)
    if not re.match(_JSON_START, text.lstrip()):
        return []
    from crew_builder.lists.read.json_lists import read_json

    return read_json(text, pool, name)


def _read_fenced(text: str, pool: Pool, name: str) -> list[Reading]:
    """JSON or rows in a chat's code fences, unless the message lists cards outside them too."""
    if len(parts := re.split(r"(?s)```(?:\w*\r?\n|(?=[{\[]))(.*?)```", text)) == 1:
        return []
    inside = "\n".join(parts[1::2])
    readings = _read_json(inside, pool, name) or _read_sheet(inside, pool, name)
    return [] if readings and _lists_cards("\n".join(parts[::2]), pool) else readings


def _read_sheet(text: str, pool: Pool, name: str) -> list[Reading]:
    """A comma with words on both sides and a space after it is a name's or a sentence's."""
    text = _with_tabs_for_bars(text)
    lines = list(islice(filter(str.strip, text.splitlines()), _SAMPLE))
    rows = sum(bool(re.search(r"[;\t]|,(?! [^\d\W])|[\d\"],", line.strip(" "))) for line in lines)
    if not rows or 3 * rows < len(lines):
        return []
    from crew_builder.lists.read.tables import read_sheet

    return read_sheet(text, pool, name)


def _with_tabs_for_bars(text: str) -> str:
    """A Markdown table as tab-separated rows. Outside a table, a bar parts a name from its subtitle."""
    if "|" not in text:
        return text
    lines = [line.strip() for line in text.splitlines()]
    rules = {line for line in lines if "-" in line and not line.strip("|+-: ")}
    if not any("|" in line for line in rules) and not any(re.fullmatch(r"\|.*\|", line) for line in lines):
        return text
    rows = ([] if line in rules else re.split(r"(?<!\\)\|", line.removeprefix("|")) for line in lines)
    return "\n".join("\t".join(cell.strip(" *`").replace("\\|", "|") for cell in row) for row in rows)


def has_link(text: str) -> bool:
    return bool(re.search(r"(?i)https?://|\w\.(?:online|com|gg|dev)/", text))


def _read_links(text: str, pool: Pool, name: str) -> list[Reading]:
    """A text list that cites a link stays a text list."""
    if not has_link(text):
        return []
    from crew_builder.lists.read.links import LINK, holds_list, no_list, read_link, unwrapped

    text = unwrapped(text)
    links = list(LINK.finditer(text))
    if not links or _lists_cards("\n".join(line for line in text.split("\n") if not LINK.search(line)), pool):
        return []
    if whole := {link[0]: link for link in links if holds_list(link)}:
        return [read_link(link, pool, name) for link in whole.values()]
    if _lists_cards(LINK.sub("", text), pool):
        return []
    raise no_list(links[0])


def _lists_cards(text: str, pool: Pool) -> bool:
    """One bare name may be a title."""
    meanings = (line.meaning for line in islice(read_lines(text, pool), MOST_LINES))
    cards = (it for it in meanings if isinstance(it, Cards) and it.named.recognised)
    return sum(1 + it.counted for it in islice(cards, 2)) > 1


def read_bytes(data: bytes, pool: Pool, name: str = "") -> list[Reading]:
    if len(data) > MOST_BYTES:
        raise ListError(_TOO_BIG)
    if data.startswith(_WORKBOOK_STARTS):
        from crew_builder.lists.read.workbooks import read_sheets, unpack

        return read_sheets(unpack(data, MOST_BYTES), lambda text, title: read_text(text, pool, title), name)
    from charset_normalizer import from_bytes

    # Valid Unicode wins however odd it looks, since a deck's name may be anything.
    fits = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=float("inf"))
    text = min(fits, key=lambda fit: fit.encoding == "cp1252", default=None)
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

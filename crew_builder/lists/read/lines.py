"""Splitting a text list into lines, and removing the markup that a chat or a web page added."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from crew_builder.cards.names import name_key
from crew_builder.cards.pool import Pool
from crew_builder.lists.read.card_names import decode_entities
from crew_builder.lists.read.line_parser import (
    CardCopies,
    LineMeaning,
    SectionHeading,
    is_card,
    read_cards,
    read_heading,
)
from crew_builder.lists.read.remarks import read_with_remark

_MARK = re.compile(r"(#+|//+)?\s*(.*)")
_INVISIBLE = re.compile("[\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]")
_FENCE = r"(?:```|~~~)(?:(?:te?xt|plain(?:text)?|md|markdown|ya?ml|ini|css|fix|diff)$)?|\[/?code\]"
# Fences, quoting, bullets and emphasis. A dash that touches a number may be a minus sign.
_MARKUP = re.compile(rf"(?:{_FENCE}|[\s\ufeff\u200b>`\"“”*_•·◦▪●‣]|[-–—+](?:\s|(?=[^\W\d])))*+")
_SHORT_HEADINGS = {"#L": "legends", "#D": "deck", "#S": "sideboard"}


class ListLine(NamedTuple):
    """One line of a text list, with what it was read as."""

    number: int
    mark: str  # `#`, `//` or nothing
    text: str  # what follows the mark
    meaning: LineMeaning
    remark: str = ""  # what the player wrote after the heading or the card

    @property
    def written(self) -> str:
        """The line with its mark, for quoting to the player."""
        return f"{self.mark} {self.text}".strip()


def read_lines(text: str, pool: Pool) -> Iterator[ListLine]:
    """Yield every line that says something, skipping blank lines and dividers such as `-----`."""
    lines = _clean_lines(text, pool)
    first_two = list(islice(lines, 2))
    is_only_line = len(first_two) == 1
    for line in _join_lone_counts(chain(first_two, lines), pool):
        if (
            isinstance(line.meaning, SectionHeading)
            or is_card(line.meaning)
            or (line.mark and not is_only_line)
        ):
            yield line
        else:
            yield from _split_if_inline(line, pool, is_only_line)


def _clean_lines(text: str, pool: Pool) -> Iterator[ListLine]:
    """Yield the lines that have words, read without their markup and invisible characters."""
    for number, written in enumerate(text.splitlines(), 1):
        bare = _strip_markup(written)
        # A line that starts with `#` or `//` may be the deck's name, which is kept exactly.
        if not bare.startswith(("#", "//")):
            bare = _strip_markup(_INVISIBLE.sub("", decode_entities(bare)))
            bare = " ".join(bare.replace("**", "").removesuffix("[/code]").split()).rstrip('`"“”*_ ')
        line = _parse_line(number, bare, pool)
        if name_key(line.text) or (line.mark == "#" and line.text):
            yield line


def _strip_markup(text: str) -> str:
    return _MARKUP.sub("", text.rstrip(), count=1)


def _parse_line(number: int, written: str, pool: Pool) -> ListLine:
    parts = _MARK.match(written)
    mark, rest = parts.groups("") if parts else ("", "")
    heading = read_heading(_SHORT_HEADINGS.get(written) or " ".join(rest.split()))
    meaning = heading or (None if mark else read_cards(rest, pool))
    if not heading and not is_card(meaning):
        before_remark, remark = read_with_remark(rest, pool)
        if isinstance(before_remark, SectionHeading) or (before_remark and not mark):
            return ListLine(number, mark, rest, before_remark, remark)
    return ListLine(number, mark, rest, meaning)


def _join_lone_counts(lines: Iterator[ListLine], pool: Pool) -> Iterator[ListLine]:
    """Join a count that stands on its own line to the name below it, as copied web pages need."""
    waiting_count: ListLine | None = None
    after_name = False  # a count below a name may belong to that name, so it is reported, not joined
    for line in lines:
        is_count = not line.mark and re.fullmatch(r"\d{1,3} ?[xX×]?|[xX×]\d{1,3}", line.text)
        is_bare_name = isinstance(line.meaning, CardCopies) and not line.meaning.has_count
        if waiting_count and not is_count and not line.mark and (is_bare_name or not line.meaning):
            line = _parse_line(waiting_count.number, f"{waiting_count.text} {line.text}", pool)
            is_bare_name = False
        elif waiting_count:
            yield waiting_count
        waiting_count = line if is_count and not after_name else None
        if not waiting_count:
            yield line
        after_name = is_bare_name
    if waiting_count:
        yield waiting_count


def _split_if_inline(line: ListLine, pool: Pool, is_only_line: bool) -> Iterator[ListLine]:
    """Yield a line for each card or heading in a run of cards, or else the line itself."""
    from crew_builder.lists.read.inline_lists import split_inline_list

    pieces = split_inline_list(" ".join(decode_entities(line.written).split()), pool, is_only_line)
    if not pieces:
        yield line
    for piece in pieces:
        part = _parse_line(line.number, piece, pool)
        if isinstance(part.meaning, SectionHeading):
            part = part._replace(meaning=part.meaning._replace(inline=True))
        if name_key(part.text):
            yield part

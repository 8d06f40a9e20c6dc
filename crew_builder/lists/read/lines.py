"""The lines of a text list, without what a chat or a web page wrapped them in."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from crew_builder.cards.names import name_key
from crew_builder.cards.pool import Pool
from crew_builder.lists.read.card_names import unescaped
from crew_builder.lists.read.line_parser import Cards, Heading, Meaning, is_card, read_cards, read_heading
from crew_builder.lists.read.remarks import read_with_remark

_MARK = re.compile(r"(#+|//+)?\s*(.*)")
_INVISIBLE = re.compile("[\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]")
_FENCE = r"(?:```|~~~)(?:(?:te?xt|plain(?:text)?|md|markdown|ya?ml|ini|css|fix|diff)$)?|\[/?code\]"
# Fences, quoting, bullets and emphasis. A dash that touches a number may be a minus sign.
_WRAPPING = re.compile(rf"(?:{_FENCE}|[\s\ufeff\u200b>`\"“”*_•·◦▪●‣]|[-–—+](?:\s|(?=[^\W\d])))*+")
_SHORT_HEADINGS = {"#L": "legends", "#D": "deck", "#S": "sideboard"}


class Line(NamedTuple):
    number: int
    mark: str  # `#`, `//` or nothing
    text: str  # what follows the mark
    meaning: Meaning
    remark: str = ""  # what the player wrote after the heading or the card

    @property
    def written(self) -> str:
        return f"{self.mark} {self.text}".strip()


def read_lines(text: str, pool: Pool) -> Iterator[Line]:
    """Every line that says something. Blank lines and rules such as `-----` do not."""
    lines = _unwrapped(text, pool)
    first = list(islice(lines, 2))
    for line in _with_counts(chain(first, lines), pool):
        alone = len(first) == 1
        if isinstance(line.meaning, Heading) or is_card(line.meaning) or (line.mark and not alone):
            yield line
        else:
            yield from _unfolded(line, pool, alone)


def _unwrapped(text: str, pool: Pool) -> Iterator[Line]:
    for number, written in enumerate(text.splitlines(), 1):
        bare = _without_wrapping(written)
        # A marked line may be the deck's name, which is kept exactly.
        if not bare.startswith(("#", "//")):
            bare = _without_wrapping(_INVISIBLE.sub("", unescaped(bare)))
            bare = " ".join(bare.replace("**", "").removesuffix("[/code]").split()).rstrip('`"“”*_ ')
        line = _line(number, bare, pool)
        if name_key(line.text) or (line.mark == "#" and line.text):
            yield line


def _without_wrapping(text: str) -> str:
    return _WRAPPING.sub("", text.rstrip(), count=1)


def _line(number: int, written: str, pool: Pool) -> Line:
    parts = _MARK.match(written)
    mark, rest = parts.groups("") if parts else ("", "")
    heading = read_heading(_SHORT_HEADINGS.get(written) or " ".join(rest.split()))
    meaning = heading or (None if mark else read_cards(rest, pool))
    if not heading and not is_card(meaning):
        remarked, remark = read_with_remark(rest, pool)
        if isinstance(remarked, Heading) or (remarked and not mark):
            return Line(number, mark, rest, remarked, remark)
    return Line(number, mark, rest, meaning)


def _with_counts(lines: Iterator[Line], pool: Pool) -> Iterator[Line]:
    """A copy of a web page may have each count on a line of its own, above its name."""
    count: Line | None = None
    after_name = False  # then the count may belong to the name above, and is left to be reported
    for line in lines:
        is_count = not line.mark and re.fullmatch(r"\d{1,3} ?[xX×]?|[xX×]\d{1,3}", line.text)
        is_name = isinstance(line.meaning, Cards) and not line.meaning.counted
        if count and not is_count and not line.mark and (is_name or not line.meaning):
            line, is_name = _line(count.number, f"{count.text} {line.text}", pool), False
        elif count:
            yield count
        count = line if is_count and not after_name else None
        if not count:
            yield line
        after_name = is_name
    if count:
        yield count


def _unfolded(line: Line, pool: Pool, alone: bool) -> Iterator[Line]:
    from crew_builder.lists.read.inline_lists import unfold

    pieces = unfold(" ".join(unescaped(line.written).split()), pool, alone)
    if not pieces:
        yield line
    for piece in pieces:
        part = _line(line.number, piece, pool)
        if isinstance(part.meaning, Heading):
            part = part._replace(meaning=part.meaning._replace(inline=True))
        if name_key(part.text):
            yield part

"""Cutting a line that holds many cards into the lines that it stands for."""

import re
from itertools import pairwise

from crew_builder.cards.pool import Pool
from crew_builder.lists.read.card_names import name_spans
from crew_builder.lists.read.line_parser import is_card, read_cards, read_heading

LONGEST_LINE = 20_000
_SAMPLE = 20  # pieces: a run of cards has one among its first

_COUNT = r"(?:\d\d? ?[x×]?|[x×]\d\d?) (?![#/])"
_WORD = r"(?:legends?|main ?deck|sideboard|units|gears?|programs)"
_SIZE = r"(?: ?\(\d+\))?"
_HEADING = (
    rf"(?i)(?<!\S)(?:(?:#+|//) ?)?(?:(?:{_WORD}|main|deck|cards|maybe){_SIZE}:"
    rf"|(?:{_WORD}{_SIZE}|deck \(\d+\))(?= {_COUNT}| #| //| {_WORD}|$))"
)
_PIECE = rf"(?i)(?<=[ ,;:])(?={_COUNT})|(?<= )(?=#+ |// )|(?<=\. )"
_AFTER_COUNT = r"(?i) [x×]\d\d?\b"
_JOINT = r",? (?:[/·•+&]|and)$"
_LEGENDS = r"(?i)([*_]*legends?(?: ?\(\d\))?[*_]*:[*_]*) ?(.+)"


def unfold(text: str, pool: Pool, alone: bool) -> list[str]:
    """Nothing if the line is not a run of cards. Only a line that is `alone` may begin with a title."""
    if len(text) > LONGEST_LINE:
        return []
    pieces = _named_legends(text, pool) or _counted_run(text, pool)
    if len(pieces) < 2 or not any(is_card(read_cards(piece, pool)) for piece in pieces[:_SAMPLE]):
        return []
    found = [is_card(read_cards(piece, pool)) for piece in pieces]
    headed = [read_heading(piece) is not None for piece in pieces]
    if headed[0] or (not text.startswith(("#", "//")) and _is_listed(text, pieces)):
        return pieces
    if sum(found) < 2:
        return []
    if not alone:
        return pieces if read_cards(pieces[0], pool) else []
    # Numbers in a title are not counts: `# 4 Red / 2 Green // Legends`.
    title = headed.index(True) if any(headed[: found.index(True)]) else 1
    end = next((at for at in range(1, title) if pieces[at].startswith(("#", "//"))), title)
    return [" ".join(pieces[:end]), *pieces[end:]]


def _is_listed(text: str, pieces: list[str]) -> bool:
    """`3 Floor It, 2 Towrfall`: with a count after every comma, one known name is enough."""
    return len(re.findall(rf"(?i)(?:^|[,;] ?| and ){_COUNT}", text)) == len(pieces)


def _named_legends(text: str, pool: Pool) -> list[str]:
    """`Legends: A, B, C`."""
    parts = re.fullmatch(_LEGENDS, text)
    if not parts or re.search(rf"(?i)(?<!\S){_COUNT}", parts[2]):
        return []
    cuts = [found.end() for found in re.finditer(r"[,;]| [/·•+&] | and ", parts[2])]
    names = [re.sub(_JOINT, "", name) for name in _cut(parts[2], cuts, _inside_names(parts[2], pool))]
    return [parts[1], *(name if read_cards(name, pool) else f"1 {name}" for name in names)]


def _counted_run(text: str, pool: Pool) -> list[str]:
    counts_follow = re.search(r"(?i) [x×]\d\d?\.?$", text)
    cuts = [found.end() for found in re.finditer(_AFTER_COUNT if counts_follow else _PIECE, text)]
    headings = list(re.finditer(_HEADING, text))
    if not (cuts or headings):
        return []
    named = _inside_names(text, pool)
    for heading in headings:
        if heading.start() not in named:  # `Ender of Legends`
            cuts += heading.span()
    pieces = _cut(text, cuts, named)
    # A line with headings may begin with a title, such as `4 Red / 2 Green`.
    return pieces if headings else [re.sub(_JOINT, "", piece) for piece in pieces]


def _cut(text: str, cuts: list[int], named: set[int]) -> list[str]:
    """Never inside a name: `Three Mouths, One Desire`."""
    edges = sorted({0, *cuts, len(text)} - named)
    return [piece for start, end in pairwise(edges) if (piece := text[start:end].strip(" ,;."))]


def _inside_names(text: str, pool: Pool) -> set[int]:
    return {at for span in name_spans(text, pool) for at in span[1:]}

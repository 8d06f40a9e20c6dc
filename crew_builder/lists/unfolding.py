"""Cutting a line that holds many cards into the lines that it stands for."""

import re
from itertools import pairwise

from crew_builder.cards.pool import Pool
from crew_builder.lists.meanings import is_card, read_cards, read_heading
from crew_builder.lists.naming import name_spans

LONGEST_LINE = 20_000

_COUNT = r"(?:\d\d? ?[x×]?|[x×]\d\d?) (?![#/])"
_WORD = r"(?:legends?|main ?deck|sideboard|units|gears?|programs)"
_SIZE = r"(?: ?\(\d+\))?"
_HEADING = (
    rf"(?i)(?<!\S)(?:(?:#+|//) ?)?(?:(?:{_WORD}|main|deck|cards|maybe){_SIZE}:"
    rf"|(?:{_WORD}{_SIZE}|deck \(\d+\))(?= {_COUNT}| #| //| {_WORD}|$))"
)
_PIECE = rf"(?i)(?<=[ ,;:])(?={_COUNT})|(?<= )(?=#+ |// )|(?<=\. )"
_AFTER_COUNT = r"(?i) [x×]\d\d?\b"
_LEGENDS = r"(?i)([*_]*legends?(?: ?\(\d\))?[*_]*:[*_]*) ?(.+)"


def unfold(text: str, pool: Pool, alone: bool) -> list[str]:
    """Nothing if the line is not a run of cards. Only a line that is `alone` may begin with a title."""
    if len(text) > LONGEST_LINE:
        return []
    pieces = _named_legends(text, pool) or _counted_run(text, pool)
    found = [is_card(read_cards(piece, pool)) for piece in pieces]
    headed = [read_heading(piece) is not None for piece in pieces]
    if len(pieces) < 2 or not any(found):
        return []
    if headed[0]:
        return pieces
    if sum(found) < 2:
        return []
    if not alone:
        return pieces if read_cards(pieces[0], pool) else []
    # Numbers in a title are not counts: `# 4 Red / 2 Green // Legends`.
    title = headed.index(True) if any(headed[: found.index(True)]) else 1
    end = next((at for at in range(1, title) if pieces[at].startswith(("#", "//"))), title)
    return [" ".join(pieces[:end]), *pieces[end:]]


def _named_legends(text: str, pool: Pool) -> list[str]:
    """`Legends: A, B, C`."""
    parts = re.fullmatch(_LEGENDS, text)
    if not parts or re.search(rf"(?i)(?<!\S){_COUNT}", parts[2]):
        return []
    cuts = [found.end() for found in re.finditer(r"[,;]| [/·•+&] | and ", parts[2])]
    names = [re.sub(r" (?:[/·•+&]|and)$", "", name) for name in _cut(parts[2], cuts, pool)]
    return [parts[1], *(name if read_cards(name, pool) else f"1 {name}" for name in names)]


def _counted_run(text: str, pool: Pool) -> list[str]:
    counts_follow = re.search(r"(?i) [x×]\d\d?\.?$", text)
    cuts = [found.end() for found in re.finditer(_AFTER_COUNT if counts_follow else _PIECE, text)]
    named = _inside_names(text, pool)
    for heading in re.finditer(_HEADING, text):
        if heading.start() not in named:  # `Ender of Legends`
            cuts += heading.span()
    return _cut(text, cuts, pool)


def _cut(text: str, cuts: list[int], pool: Pool) -> list[str]:
    """Never inside a name: `Three Mouths, One Desire`."""
    edges = sorted({0, *cuts, len(text)} - _inside_names(text, pool))
    return [piece for start, end in pairwise(edges) if (piece := text[start:end].strip(" ,;."))]


def _inside_names(text: str, pool: Pool) -> set[int]:
    return {at for span in name_spans(text, pool) for at in span[1:]}

"""Splitting a line that holds many cards into one line for each."""

import re
from itertools import pairwise

from crew_builder.cards.pool import Pool
from crew_builder.lists.read.card_names import find_name_spans
from crew_builder.lists.read.line_parser import is_card, read_cards, read_heading

_MAX_LINE_LENGTH = 20_000
_SAMPLE_PIECES = 20  # a run of cards has a known card among this many first pieces

_COUNT = r"(?:\d\d? ?[x×]?|[x×]\d\d?) (?![#/])"
_HEADING_WORD = r"(?:legends?|main ?deck|sideboard|units|gears?|programs)"
_HEADING_SIZE = r"(?: ?\(\d+\))?"
_HEADING = (
    rf"(?i)(?<!\S)(?:(?:#+|//) ?)?(?:(?:{_HEADING_WORD}|main|deck|cards|maybe){_HEADING_SIZE}:"
    rf"|(?:{_HEADING_WORD}{_HEADING_SIZE}|deck \(\d+\))(?= {_COUNT}| #| //| {_HEADING_WORD}|$))"
)
_PIECE_START = rf"(?i)(?<=[ ,;:])(?={_COUNT})|(?<= )(?=#+ |// )|(?<=\. )"
_TRAILING_COUNT = r"(?i) [x×]\d\d?\b"
_TRAILING_SEPARATOR = r",? (?:[/·•+&]|and)$"
_LEGENDS_LINE = r"(?i)([*_]*legends?(?: ?\(\d\))?[*_]*:[*_]*) ?(.+)"


def split_inline_list(text: str, pool: Pool, is_only_line: bool) -> list[str]:
    """Return the lines that a run of cards stands for, or an empty list if the text is not such a run.

    It may begin with a title only if it is the list's only line.
    """
    if len(text) > _MAX_LINE_LENGTH:
        return []
    pieces = _split_legends(text, pool) or _split_at_counts(text, pool)
    if len(pieces) < 2 or not any(is_card(read_cards(piece, pool)) for piece in pieces[:_SAMPLE_PIECES]):
        return []
    are_cards = [is_card(read_cards(piece, pool)) for piece in pieces]
    are_headings = [read_heading(piece) is not None for piece in pieces]
    if are_headings[0] or (not text.startswith(("#", "//")) and _each_piece_has_count(text, pieces)):
        return pieces
    if are_cards.count(True) < 2:
        return []
    if not is_only_line:
        return pieces if read_cards(pieces[0], pool) else []
    # Numbers in a title are not counts: `# 4 Red / 2 Green // Legends`.
    first_card = are_cards.index(True)
    body_start = are_headings.index(True) if any(are_headings[:first_card]) else 1
    comments = (index for index in range(1, body_start) if pieces[index].startswith(("#", "//")))
    title_end = next(comments, body_start)
    return [" ".join(pieces[:title_end]), *pieces[title_end:]]


def _each_piece_has_count(text: str, pieces: list[str]) -> bool:
    """Return whether every piece starts with a count, as in `3 Floor It, 2 Towrfall`.

    In such a run, one known name is enough to show that it lists cards.
    """
    return len(re.findall(rf"(?i)(?:^|[,;] ?| and ){_COUNT}", text)) == len(pieces)


def _split_legends(text: str, pool: Pool) -> list[str]:
    """Split `Legends: A, B, C` into a heading and one line for each Legend."""
    parts = re.fullmatch(_LEGENDS_LINE, text)
    if not parts or re.search(rf"(?i)(?<!\S){_COUNT}", parts[2]):
        return []
    cuts = [found.end() for found in re.finditer(r"[,;]| [/·•+&] | and ", parts[2])]
    names = [
        re.sub(_TRAILING_SEPARATOR, "", name)
        for name in _split_at(parts[2], cuts, _positions_inside_names(parts[2], pool))
    ]
    return [parts[1], *(name if read_cards(name, pool) else f"1 {name}" for name in names)]


def _split_at_counts(text: str, pool: Pool) -> list[str]:
    """Split the text at each count and each heading."""
    counts_follow = re.search(r"(?i) [x×]\d\d?\.?$", text)
    cuts = [found.end() for found in re.finditer(_TRAILING_COUNT if counts_follow else _PIECE_START, text)]
    headings = list(re.finditer(_HEADING, text))
    if not (cuts or headings):
        return []
    inside_names = _positions_inside_names(text, pool)
    for heading in headings:
        if heading.start() not in inside_names:  # the last word of `Ender of Legends` is no heading
            cuts += heading.span()
    pieces = _split_at(text, cuts, inside_names)
    # A line with headings may begin with a title, such as `4 Red / 2 Green`.
    return pieces if headings else [re.sub(_TRAILING_SEPARATOR, "", piece) for piece in pieces]


def _split_at(text: str, cuts: list[int], inside_names: set[int]) -> list[str]:
    """Split the text at the given positions, but never inside a name such as `Three Mouths, One Desire`."""
    edges = sorted({0, *cuts, len(text)} - inside_names)
    return [piece for start, end in pairwise(edges) if (piece := text[start:end].strip(" ,;."))]


def _positions_inside_names(text: str, pool: Pool) -> set[int]:
    return {position for span in find_name_spans(text, pool) for position in span[1:]}

"""Breaks a card's name and rules text into lines. Nothing here paints, and nothing reads HTML.

A token in braces, such as {Blocker}, is shown as a pill: a small rounded label within the line.
Every `size` is a font size in pixels.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from crew_builder.cards.card import TEXT_TOKEN
from crew_builder.render.fonts import elide, width_in_ems

LINE_SPACING = 1.2  # the height of a line of `FittedText`, as a multiple of the font size

_BULLET = "• "
# What must stay together on one line.
_WORD = re.compile(
    r"""(?:
        [^\s{]+             # ordinary letters
      | \{[^{}]+\}          # a token, which may hold spaces
      | \{                  # a brace that opens no token
      | (?<=\d)[ ](?=€\$)   # the space in "2 €$"
      | [ ](?=\d+\.)        # the space in "draw 1."
    )+""",
    re.VERBOSE,
)


class FittedText(NamedTuple):
    """Plain text, broken into lines at a size that fits its space."""

    size: int
    lines: list[str]

    @property
    def height(self) -> int:
        return len(self.lines) * round(self.size * LINE_SPACING)


class TextRun(NamedTuple):
    """A stretch of one line of rules text, placed from the top left corner of the whole text."""

    x: float
    y: int  # the top of its line
    text: str


class RulesLayout(NamedTuple):
    """Rules text with a place for each of its parts."""

    size: int
    height: int
    width: float  # of the widest line
    plain_runs: list[TextRun]
    pills: list[TextRun]


def rules_line_height(size: int) -> int:
    return round(size * 1.28)


def pill_font_size(rules_size: int) -> int:
    return round(rules_size * 0.8)


def pill_width(token: str, rules_size: int) -> int:
    padding = rules_size * 0.7
    return round(width_in_ems(token, bold=True) * pill_font_size(rules_size) + padding)


def fit_rules(text: str, largest: int, smallest: int, width: float, height: float) -> RulesLayout | None:
    """Lay out rules text at the largest size that fits the space. Return None if no size does."""
    for size in range(largest, smallest - 1, -1):
        rules = _lay_out_rules(text, size, width)
        if rules.height <= height and rules.width <= width:
            return rules
    return None


def _lay_out_rules(text: str, size: int, width: float) -> RulesLayout:
    """Wrap rules text at `width`. A bullet's later lines are indented, and other paragraphs get a gap."""
    plain_runs: list[TextRun] = []
    pills: list[TextRun] = []
    space_width = width_in_ems(" ") * size
    line_height = rules_line_height(size)
    paragraph_gap = round(size * 0.3)
    y, widest = 0, 0.0
    for paragraph in filter(str.strip, text.splitlines()):
        indent = width_in_ems(_BULLET) * size if paragraph.startswith(_BULLET) else 0
        if y > 0 and not indent:
            y += paragraph_gap
        x = 0.0
        # Plain words are gathered into one run, which ends at a pill or at the end of the line.
        run_x, run_text = 0.0, ""
        for word in _WORD.findall(paragraph):
            word_width, text_before_pills, word_pills = _measure_word(word, size)
            if x + word_width > width and x > indent:
                widest = max(widest, x - space_width)
                plain_runs.append(TextRun(run_x, y, run_text))
                x, y = indent, y + line_height
                run_x, run_text = indent, ""
            run_text += text_before_pills
            for offset, token, text_after in word_pills:
                plain_runs.append(TextRun(run_x, y, run_text))
                pills.append(TextRun(x + offset, y, token))
                run_x, run_text = x + offset + pill_width(token, size), text_after
            run_text += " "
            x += word_width + space_width
        plain_runs.append(TextRun(run_x, y, run_text))
        widest = max(widest, x - space_width)
        y += line_height
    return RulesLayout(size, y, widest, [run for run in plain_runs if run.text.strip()], pills)


@lru_cache(maxsize=4096)
def _measure_word(word: str, size: int) -> tuple[float, str, list[tuple[float, str, str]]]:
    """Return a word's width, its text before any pill, and its pills.

    Each pill is given as its distance from the start of the word, its token, and the text that follows it.
    """
    text_before_pills, *rest = TEXT_TOKEN.split(word)
    width = width_in_ems(text_before_pills) * size
    pills = []
    for token, text_after in zip(rest[::2], rest[1::2], strict=True):
        pills.append((width, token.upper(), text_after))
        width += pill_width(token.upper(), size) + width_in_ems(text_after) * size
    return width, text_before_pills, pills


def fit_text(
    text: str, largest: int, smallest: int, width: float, max_lines: int, bold: bool = False
) -> FittedText:
    """Fit plain text into `width`, at a size from `largest` down to `smallest`.

    It stays on one line if a little shrinking allows that. Otherwise it is wrapped, and as a last
    resort cut short.
    """
    if not text:
        return FittedText(largest, [])
    one_line_size = min(largest, int(width / max(width_in_ems(text, bold), 1)))
    if one_line_size >= max(smallest, largest * 0.84):
        return FittedText(one_line_size, [text])
    largest_wrapped = max(smallest, round(largest * 0.92))
    for size in range(largest_wrapped, smallest - 1, -1):
        lines = _wrap(text, width / size, bold)
        if len(lines) <= max_lines and all(width_in_ems(line, bold) * size <= width for line in lines):
            return FittedText(size, lines)
    last_line = " ".join(lines[max_lines - 1 :])
    lines = [*lines[: max_lines - 1], last_line]
    return FittedText(smallest, [elide(line, smallest, width, bold) for line in lines if line])


def _wrap(text: str, max_ems: float, bold: bool) -> list[str]:
    """Break text at spaces into lines of at most `max_ems`. A longer word gets a line to itself."""
    lines: list[str] = []
    for word in text.split():
        if lines and width_in_ems(joined := f"{lines[-1]} {word}", bold) <= max_ems:
            lines[-1] = joined
        else:
            lines.append(word)
    return lines

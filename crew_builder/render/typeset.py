"""Breaks a card's name and rules text into lines. Nothing here paints, and nothing reads HTML."""

import re
from functools import lru_cache
from typing import NamedTuple

from crew_builder.cards.card import TOKEN
from crew_builder.render.canvas import elide, ems

_BULLET = "• "
# A word ends at a space outside braces. An amount stays with its €$, and "draw 1." stays whole.
_WORD = re.compile(r"(?:[^\s{]+|\{[^{}]+\}|\{|(?<=\d) (?=€\$)| (?=\d+\.))+")


class Run(NamedTuple):
    x: float
    y: int  # the top of its line
    text: str


class Rules(NamedTuple):
    size: int
    height: int
    widest: float  # of its lines
    words: list[Run]
    pills: list[Run]


class Lines(NamedTuple):
    size: int
    texts: list[str]

    @property
    def height(self) -> int:
        return len(self.texts) * round(self.size * 1.2)


def leading(size: int) -> int:
    return round(size * 1.28)


def pill_size(size: int) -> int:
    return round(size * 0.8)


def pill_width(token: str, size: int) -> int:
    return round(ems(token, True) * pill_size(size) + size * 0.7)


@lru_cache(maxsize=4096)
def _measure(word: str, size: int) -> tuple[float, str, list[tuple[float, str, str]]]:
    """A word's width, its text before any pill, and each pill's offset, token and following text."""
    lead, *rest = TOKEN.split(word)
    width, pills = ems(lead) * size, []
    for token, after in zip(rest[::2], rest[1::2], strict=True):
        pills.append((width, token.upper(), after))
        width += pill_width(token.upper(), size) + ems(after) * size
    return width, lead, pills


def set_rules(text: str, size: int, width: float) -> Rules:
    words: list[Run] = []
    pills: list[Run] = []
    space, step, gap = ems(" ") * size, leading(size), round(size * 0.3)
    y, widest = 0, 0.0
    for paragraph in filter(str.strip, text.splitlines()):
        indent = ems(_BULLET) * size if paragraph.startswith(_BULLET) else 0
        if y and not indent:
            y += gap
        x, start, line = 0.0, 0.0, ""
        for word in _WORD.findall(paragraph):
            wide, lead, tokens = _measure(word, size)
            if x + wide > width and x > indent:
                widest = max(widest, x - space)
                words.append(Run(start, y, line))
                x, start, line, y = indent, indent, "", y + step
            line += lead
            for offset, token, after in tokens:
                words.append(Run(start, y, line))
                pills.append(Run(x + offset, y, token))
                start, line = x + offset + pill_width(token, size), after
            line += " "
            x += wide + space
        words.append(Run(start, y, line))
        y, widest = y + step, max(widest, x - space)
    return Rules(size, y, widest, [run for run in words if run.text.strip()], pills)


def fit_rules(text: str, largest: int, smallest: int, width: float, height: float) -> Rules | None:
    """The text at the largest size that fits, if any does."""
    for size in range(largest, smallest - 1, -1):
        rules = set_rules(text, size, width)
        if rules.height <= height and rules.widest <= width:
            return rules
    return None


def fit_lines(text: str, largest: int, smallest: int, width: float, most: int, bold: bool = False) -> Lines:
    """One line if a little shrinking allows it, else up to `most`; cut short only as a last resort."""
    if not text:
        return Lines(largest, [])
    size = min(largest, int(width / max(ems(text, bold), 1)))
    if size >= max(smallest, largest * 0.84):
        return Lines(size, [text])
    for size in range(max(smallest, round(largest * 0.92)), smallest - 1, -1):
        lines = _wrap(text, width / size, bold)
        if len(lines) <= most and all(ems(line, bold) * size <= width for line in lines):
            return Lines(size, lines)
    lines[most - 1 :] = [" ".join(lines[most - 1 :])]
    return Lines(smallest, [elide(line, smallest, width, bold) for line in lines if line])


def _wrap(text: str, width: float, bold: bool) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and ems(joined := f"{lines[-1]} {word}", bold) <= width:
            lines[-1] = joined
        else:
            lines.append(word)
    return lines

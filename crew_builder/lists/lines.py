"""What each line of a text list is, taken alone."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from crew_builder.cards.names import name_key
from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Zone
from crew_builder.lists.naming import Named, resolve

LONGEST_CARD_LINE = 300

_SECTIONS = {
    word: zone
    for zone, words in {
        Zone.LEGENDS: "legends legend",
        Zone.MAIN: "units unit gears gear programs program maindeck main mainboard deck cards",
        Zone.SIDEBOARD: "sideboard side sidedeck",
        Zone.MAYBE: "maybe maybeboard maybepile",
    }.items()
    for word in words.split()
}
_MARK = re.compile(r"(#+|//+)?\s*(.*)")
_HEADING = re.compile(
    r"[*\[=\- ]*([a-z]+(?: [a-z]+)?)[ :*\]–—-]*+(?:[(\[]?[\d/]+(?: cards?)?[)\]]?)?[ :*=-]*"
)
TOTAL = r"(?i)total\b.*|\d+ (?:cards|total)\b\W*(?:(?:in )?total)?"
_BULLETS = ("- ", "* ", "• ", "· ", "– ", "+ ")
# Compiled when first needed: most lists use one spelling. A bracketed number alone may be a cost.
_COUNTED = (
    r"(?P<copies>\d+) (?![x×] )(?P<name>.+)",
    r"(?P<copies>\d+) ?[xX×] ?(?P<name>.+)",
    r"[xX×] ?(?P<copies>\d+) (?P<name>.+)",
    r"(?P<name>.+) [xX×] ?(?P<copies>\d+)",
    r"(?P<name>.+) \([xX×] ?(?P<copies>\d+)\)",
)


class Heading(NamedTuple):
    word: str
    zone: Zone


class Cards(NamedTuple):
    named: Named
    copies: int
    counted: bool = True  # False for a bare name


class Line(NamedTuple):
    number: int
    mark: str  # `#`, `//` or nothing
    text: str  # what follows the mark
    meaning: Heading | Cards | None

    @property
    def written(self) -> str:
        return f"{self.mark} {self.text}".strip()


def read_lines(text: str, pool: Pool) -> Iterator[Line]:
    """Every line that says something. Blank lines and rules such as `-----` do not."""
    for number, written in enumerate(text.splitlines(), 1):
        parts = _MARK.match(written.strip().strip("\ufeff\u200b").strip())
        mark, rest = parts.groups("") if parts else ("", "")
        if name_key(rest) or (mark == "#" and rest):
            yield Line(number, mark, rest, _meaning(mark, " ".join(rest.split()), pool))


def _meaning(mark: str, text: str, pool: Pool) -> Heading | Cards | None:
    if len(text) > LONGEST_CARD_LINE:
        return None
    if (parts := _HEADING.fullmatch(text.lower())) and (word := name_key(parts[1])) in _SECTIONS:
        return Heading(word, _SECTIONS[word])
    return None if mark else read_cards(text, pool)


def read_cards(text: str, pool: Pool) -> Cards | None:
    """The first spelling under which the name is a card's; failing that, the first that has a count."""
    if text.startswith(_BULLETS):
        text = text[2:]
    unknown = None
    for pattern in _COUNTED:
        if (parts := re.fullmatch(pattern, text)) and name_key(parts["name"]):
            cards = Cards(resolve(parts["name"], pool), int(parts["copies"]))
            if cards.named.recognised:
                return cards
            unknown = unknown or cards
    if unknown:
        return None if re.fullmatch(TOTAL, text) else unknown
    named = resolve(text, pool)
    return Cards(named, 1, counted=False) if named.recognised else None

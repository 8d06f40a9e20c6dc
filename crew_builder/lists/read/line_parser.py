"""What a line of a text list means, taken alone: a heading, some cards or neither."""

import re
from typing import NamedTuple

from crew_builder.cards.names import name_key
from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Zone
from crew_builder.lists.read.card_names import LONGEST_NAME, Named, resolve

_TYPES = ("units", "unit", "gears", "gear", "programs", "program")
_SECTIONS = {
    word: zone
    for zone, words in {
        Zone.LEGENDS: ("legends", "legend"),
        Zone.MAIN: (*_TYPES, "maindeck", "main", "mainboard", "deck", "cards"),
        Zone.SIDEBOARD: ("sideboard", "side", "sidedeck", "sb"),
        Zone.MAYBE: ("maybe", "maybeboard", "maybepile", "maybes", "considering"),
    }.items()
    for word in words
}
_HEADINGS = (
    r"[\W_]*+(?:my (?=side|main|legends))?(?P<word>[a-z]+(?:[ -][a-z]+)??)(?: cards)?[ :*_\]–—-]*+"
    r"(?:[(\[]?(?P<size>\d{1,4})(?: ?/ ?\d+)?(?: cards?)?[)\]]?)?[ :*_=-]*",
    r"(?P<size>\d{1,4}) (?P<word>legends?|units?|gears?|programs?|sideboard):?",
)
TOTAL = r"(?i)total\b.*|\d+ (?:cards|total)\b\W*(?:(?:in )?total)?"
# Compiled when first needed: most lists use one spelling. A bracketed number alone may be a cost,
# and `017` is a collector number.
_COUNTED = (
    r"(?!0\d\d)(?P<copies>\d+) (?![x×] |cop(?:y|ies) of )(?P<name>.+)",
    r"(?P<copies>\d+) ?[xX×] ?(?P<name>.+)",
    r"[xX×] ?(?P<copies>\d+) (?P<name>.+)",
    r"(?P<name>.+) [xX×] ?(?P<copies>\d+)",
    r"(?P<name>.+) (?P<copies>\d+)[xX×]",
    r"(?P<name>.+) \([xX×] ?(?P<copies>\d+)\)",
    r"(?P<copies>\d+) cop(?:y|ies) of (?P<name>.+?)(?: in (?:the )?(?:(?:main )?deck|(?P<side>sideboard)))?",
    r"(?P<side>(?i:sb|side)): ?(?P<copies>\d+)[xX×]? (?P<name>.+)",
)
_COUNT_LAST = r"(?P<name>.+?) ?[:,=–—-]? (?P<copies>[1-9]\d?)"
# A list's numbering, a tick box, or an arrow or coloured shape as a bullet.
_LIST_MARKER = r"\d{1,3}[.)] |\[[ xX]?\] ?|[←-⇿■-◿☐☑✅✓✔➔-➿🔴-🔽🟠-🟫] ?"


class Heading(NamedTuple):
    word: str
    zone: Zone
    size: int | None = None  # the number of cards that it announces
    inline: bool = False  # its cards follow on the same line

    @property
    def is_type(self) -> bool:
        return self.word in _TYPES


class Cards(NamedTuple):
    named: Named
    copies: int
    counted: bool = True  # False for a bare name
    zone: Zone | None = None  # when the line itself says
    count_last: bool = False  # a bare number after the name, as a title may have too


Meaning = Heading | Cards | None


def read_heading(text: str) -> Heading | None:
    if len(text) > LONGEST_NAME:
        return None
    for pattern in _HEADINGS:
        if (parts := re.fullmatch(pattern, text.lower())) and (word := name_key(parts["word"])) in _SECTIONS:
            return Heading(word, _SECTIONS[word], int(parts["size"]) if parts["size"] else None)
    return None


def read_cards(text: str, pool: Pool) -> Cards | None:
    """The first spelling under which the name is a card's; failing that, the first that has a count."""
    if len(text) > LONGEST_NAME:
        return None
    if marker := re.match(_LIST_MARKER, text):
        cards = _read_unmarked(text[marker.end() :], pool)
        # In `3. Floor It`, the number may be the count or the line's place in the list.
        if cards and (cards.counted or not text[0].isdigit()):
            return cards
    return _read_unmarked(text, pool)


def _read_unmarked(text: str, pool: Pool) -> Cards | None:
    unknown = None
    for pattern in _COUNTED:
        if (parts := re.fullmatch(pattern, text)) and name_key(parts["name"]):
            zone = Zone.SIDEBOARD if parts.groupdict().get("side") else None
            cards = Cards(resolve(parts["name"], pool), int(parts["copies"]), zone=zone)
            if cards.named.recognised:
                return cards
            unknown = unknown or cards
    if unknown:
        return None if re.fullmatch(TOTAL, text) else unknown
    # With no count to show that a card is meant, it takes a whole name and no number that may be one.
    named = resolve(text, pool)
    if named.recognised and not named.partial and not re.search(r"\(\d\d?\)", text):
        return Cards(named, 1, counted=False)
    if parts := re.fullmatch(_COUNT_LAST, text):
        named = resolve(parts["name"], pool)
        if named.recognised and not named.partial:
            return Cards(named, int(parts["copies"]), count_last=True)
    return None


def is_card(meaning: Meaning) -> bool:
    return isinstance(meaning, Cards) and meaning.named.recognised

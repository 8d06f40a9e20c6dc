"""Reading one line or cell of a list by itself: as a heading, a count, or copies of a card."""

import re
from typing import NamedTuple

from crew_builder.cards.names import name_key
from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Zone
from crew_builder.lists.read.card_names import MAX_NAME_LENGTH, NameMatch, resolve_name

_TYPE_WORDS = ("units", "unit", "gears", "gear", "programs", "program")
_ZONE_OF_HEADING = {
    word: zone
    for zone, words in {
        Zone.LEGENDS: ("legends", "legend"),
        Zone.MAIN: (*_TYPE_WORDS, "maindeck", "main", "mainboard", "deck", "cards"),
        Zone.SIDEBOARD: ("sideboard", "side", "sidedeck", "sb"),
        Zone.MAYBE: ("maybe", "maybeboard", "maybepile", "maybes", "considering"),
    }.items()
    for word in words
}
_HEADING_PATTERNS = (
    r"[\W_]*+(?:my (?=side|main|legends))?(?P<word>[a-z]+(?:[ -][a-z]+)??)(?: cards)?[ :*_\]–—-]*+"
    r"(?:[(\[]?(?P<size>\d{1,4})(?: ?/ ?\d+)?(?: cards?)?[)\]]?)?[ :*_=-]*",
    r"(?P<size>\d{1,4}) (?P<word>legends?|units?|gears?|programs?|sideboard):?",
)
TOTAL_LINE = r"(?i)total\b.*|\d+ (?:cards|total)\b\W*(?:(?:in )?total)?"
# The ways to write a count with a name. Each is compiled when first needed, as most lists use only one.
# A bracketed number alone is not among them, because it may be a cost. `017` is a collector number.
_COUNT_PATTERNS = (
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
# What JSON keys and spreadsheet headers call the number of copies.
COUNT_WORDS = ("count", "quantity", "qty", "copies", "amount", "qnt", "qt", "n", "x")


class SectionHeading(NamedTuple):
    """A line that opens a section of a list, such as `Sideboard (7)`."""

    word: str
    zone: Zone
    size: int | None = None  # the number of cards that it announces
    inline: bool = False  # its cards follow on the same line

    @property
    def is_type(self) -> bool:
        """Whether it names a card type, such as `Units`, and not a zone."""
        return self.word in _TYPE_WORDS


class CardCopies(NamedTuple):
    """Some copies of one card, as a line gives them."""

    name_match: NameMatch
    copies: int
    has_count: bool = True  # False for a bare name
    zone: Zone | None = None  # set when the line itself names a zone
    count_last: bool = False  # the count is a bare number at the end, as in some titles


LineMeaning = SectionHeading | CardCopies | None


def read_heading(text: str) -> SectionHeading | None:
    """Read the text as a section's heading, or return None."""
    if len(text) > MAX_NAME_LENGTH:
        return None
    for pattern in _HEADING_PATTERNS:
        if (parts := re.fullmatch(pattern, text.lower())) and (
            word := name_key(parts["word"])
        ) in _ZONE_OF_HEADING:
            return SectionHeading(word, _ZONE_OF_HEADING[word], int(parts["size"]) if parts["size"] else None)
    return None


def read_count(text: str) -> int | None:
    """Read a count that stands alone, such as `3`, `3x`, `3.0` or `3,00`, or return None.

    `017` is a collector number and `1.000` may be a thousand, so neither is a count.
    """
    parts = re.fullmatch(r"(?i)'?[x×]? ?(?!0\d\d)(\d{1,9})(?:[.,]00?)? ?[x×]?", text.strip())
    return int(parts[1]) if parts else None


def read_cards(text: str, pool: Pool) -> CardCopies | None:
    """Read the text as copies of a card, or return None.

    The first pattern that gives a known name wins. Failing that, the first that finds a count does.
    """
    if len(text) > MAX_NAME_LENGTH:
        return None
    if marker := re.match(_LIST_MARKER, text):
        cards = _read_count_and_name(text[marker.end() :], pool)
        # In `3. Floor It`, the number may be the count or the line's place in the list.
        if cards and (cards.has_count or not text[0].isdigit()):
            return cards
    return _read_count_and_name(text, pool)


def read_sideboard_cards(text: str, pool: Pool) -> CardCopies | None:
    """Read a line that itself puts cards in the sideboard, such as `side: 2 Floor It`, or return None."""
    if not re.search("(?i)sb|side", text):  # looking up a name that is no card's is slow
        return None
    cards = read_cards(text, pool)
    return cards if cards and cards.zone else None


def _read_count_and_name(text: str, pool: Pool) -> CardCopies | None:
    unknown = None
    for pattern in _COUNT_PATTERNS:
        if (parts := re.fullmatch(pattern, text)) and name_key(parts["name"]):
            zone = Zone.SIDEBOARD if parts.groupdict().get("side") else None
            cards = CardCopies(resolve_name(parts["name"], pool), int(parts["copies"]), zone=zone)
            if cards.name_match.recognised:
                return cards
            unknown = unknown or cards
    if unknown:
        return None if re.fullmatch(TOTAL_LINE, text) else unknown
    # A line with no count is a card only if it has a whole name, and no number that could be a count.
    name_match = resolve_name(text, pool)
    if name_match.recognised and not name_match.is_partial and not re.search(r"\(\d\d?\)", text):
        return CardCopies(name_match, 1, has_count=False)
    if parts := re.fullmatch(_COUNT_LAST, text):
        name_match = resolve_name(parts["name"], pool)
        if name_match.recognised and not name_match.is_partial:
            return CardCopies(name_match, int(parts["copies"]), count_last=True)
    return None


def is_card(meaning: LineMeaning) -> bool:
    """Return whether the line names a card that the pool knows."""
    return isinstance(meaning, CardCopies) and meaning.name_match.recognised

"""Reading the publisher's rules text."""

import re
import zlib

from crew_builder.cards.card import TOKEN
from crew_builder.cards.names import fold

_KEYWORDS = {name.lower(): name for name in ("Adrenaline", "Blocker", "Go Solo", "Quick")}
_FLAVOR = re.compile(r'\[flavou?r( text)?\].*|["“][^"“”]*["”]', re.IGNORECASE)
_OPENING_TOKENS = re.compile(r"^(?:\{[^{}\n]+\} ?)+", re.MULTILINE)
_MEANINGFUL = re.compile(r"\w+|[+€☆]|-(?=\d)")


def rules_only(text: str) -> str:
    """Without the lines of flavour that are filed among the rules."""
    lines = (" ".join(line.split()) for line in text.splitlines())
    return "\n".join(line for line in lines if line and not _FLAVOR.fullmatch(line))


def keywords_in(text: str) -> tuple[str, ...]:
    """A card has the keywords that open a line. Elsewhere it only grants or mentions them."""
    tokens = (token.lower() for run in _OPENING_TOKENS.findall(text) for token in TOKEN.findall(run))
    return tuple(dict.fromkeys(_KEYWORDS[token] for token in tokens if token in _KEYWORDS))


def fingerprint(text: str) -> str:
    """Changes with the words, numbers and signs, and not with case, spacing or punctuation."""
    return f"{zlib.crc32(' '.join(_MEANINGFUL.findall(fold(text))).encode()):08x}"

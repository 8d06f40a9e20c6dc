"""Reading the publisher's rules text."""

import re
import zlib

from crew_builder.cards.card import TEXT_TOKEN
from crew_builder.cards.names import fold

_KEYWORDS = {name.lower(): name for name in ("Adrenaline", "Blocker", "Go Solo", "Quick")}
_FLAVOR = re.compile(r'\[flavou?r( text)?\].*|["“][^"“”]*["”]', re.IGNORECASE)
_OPENING_TOKENS = re.compile(r"^(?:\{[^{}\n]+\} ?)+", re.MULTILINE)
_MEANINGFUL = re.compile(r"\w+|[+€☆]|-(?=\d)")


def rules_only(text: str) -> str:
    """Remove the lines of flavour text that the publisher files among the rules."""
    lines = (" ".join(line.split()) for line in text.splitlines())
    return "\n".join(line for line in lines if line and not _FLAVOR.fullmatch(line))


def keywords_in(text: str) -> tuple[str, ...]:
    """Return the keywords that open a line. Anywhere else, a card only grants or mentions a keyword."""
    tokens = (token.lower() for run in _OPENING_TOKENS.findall(text) for token in TEXT_TOKEN.findall(run))
    return tuple(dict.fromkeys(_KEYWORDS[token] for token in tokens if token in _KEYWORDS))


def fingerprint(text: str) -> str:
    """Return a hash of the text's words, numbers and signs, ignoring case, spacing and punctuation."""
    return f"{zlib.crc32(' '.join(_MEANINGFUL.findall(fold(text))).encode()):08x}"

"""Normalising names, so that case, accents and punctuation do not matter when they are compared."""

import re
import unicodedata

_ACCENTS = re.compile("[\u0300-\u036f]")
_TO_PLAIN_PUNCTUATION = str.maketrans("‘’‛ʼ´`“”„–—−", "''''''\"\"\"---")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")


def fold(text: str) -> str:
    """Return the text in lower case, without accents, and with plain quotes and dashes."""
    if text.isascii():
        return text.lower().replace("`", "'")
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.translate(_TO_PLAIN_PUNCTUATION))).casefold()


def name_key(text: str) -> str:
    """Reduce a name to its letters and digits, which are the same in every site's spelling or slug."""
    return _NOT_ALPHANUMERIC.sub("", fold(text))


def number_key(number: str) -> str:
    """Pad a collector number to three digits and drop the mark of a beta printing: `β5a` gives `005a`."""
    return re.sub(r"^[βb]?(\d+)", lambda start: start[1].zfill(3), number.lower())


def slug(text: str) -> str:
    """Write a name as lower-case words joined by hyphens, such as `dying-night-v-s-pistol`."""
    return _NOT_ALPHANUMERIC.sub("-", fold(text)).strip("-")

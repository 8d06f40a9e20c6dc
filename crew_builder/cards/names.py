"""Spellings that make case, accents and punctuation not matter."""

import re
import unicodedata

_ACCENTS = re.compile("[\u0300-\u036f]")
_PLAIN_MARKS = str.maketrans("‘’‛ʼ´`“”„–—−", "''''''\"\"\"---")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")


def fold(text: str) -> str:
    """Lower case, without accents, with plain quotes and dashes."""
    if text.isascii():
        return text.lower().replace("`", "'")
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.translate(_PLAIN_MARKS))).casefold()


def name_key(text: str) -> str:
    """Letters and digits only: the same for every site's spelling of a name or slug."""
    return _NOT_ALPHANUMERIC.sub("", fold(text))


def number_key(number: str) -> str:
    """A collector number with its zeros and without the mark of a beta printing: `β5a` gives `005a`."""
    return re.sub(r"^[βb]?(\d+)", lambda start: start[1].zfill(3), number.lower())


def slug(text: str) -> str:
    """`les-elemens`, `dying-night-v-s-pistol`."""
    return _NOT_ALPHANUMERIC.sub("-", fold(text)).strip("-")

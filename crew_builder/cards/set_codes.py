"""Short codes for sets that came with an update. The publisher's list does not give the printed ones."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from crew_builder.cards.names import fold, name_key

if TYPE_CHECKING:
    from crew_builder.cards.pool import CardSet

# Codes announced for sets that are not out yet, by the end of the set's name.
_ANNOUNCED = {"burnbright": ("BBR", "MS02")}
_EDITION = re.compile("retail|beta")
_NUMBERED_CODE = re.compile(r"([A-Z]{2,4})\d\d")
_NUMBERED_NAME = re.compile(r"(\D+)(\d\d?)")
_SMALL_WORDS = {"a", "an", "and", "in", "of", "the", "to"}


def with_new_sets(bundled: Iterable["CardSet"], downloaded: Iterable["CardSet"]) -> tuple["CardSet", ...]:
    """Return the bundled sets, then the others, each with a short code."""
    sets = {each.code: each for each in bundled}
    for each in downloaded:
        if each.code not in sets:
            sets[each.code] = replace(each, short_codes=_short_codes(each, list(sets.values())))
    return tuple(sets.values())


def _short_codes(new: "CardSet", known: list["CardSet"]) -> tuple[str, ...]:
    title = _name_without_edition(new)
    if _NUMBERED_CODE.fullmatch(new.code):
        return (new.code,)  # the list calls a promo set by its printed code
    for ending, codes in _ANNOUNCED.items():
        if title.endswith(ending):
            return codes
    for other in known:
        if other.short_codes and _name_without_edition(other) == title:
            return other.short_codes
    taken = {code for other in known for code in other.short_codes}
    code = first_choice = _next_in_series(title, known) or _abbreviation(new.name)
    number = 1
    while code in taken:
        number += 1
        code = f"{first_choice}{number}"
    return (code,)


def _name_without_edition(card_set: "CardSet") -> str:
    """Return a set's name in a form that its retail and beta editions share."""
    return _EDITION.sub("", name_key(card_set.name))


def _next_in_series(title: str, known: list["CardSet"]) -> str | None:
    """Return the code of a later season of a known event: after EOR01, season 2 is EOR02."""
    if season := _NUMBERED_NAME.fullmatch(title):
        for other in known:
            if other.short_codes and _name_without_edition(other).rstrip("0123456789") == season[1]:
                code = _NUMBERED_CODE.fullmatch(other.short_codes[0])
                return f"{code[1]}{season[2]:0>2}" if code else None
    return None


def _abbreviation(name: str) -> str:
    """Shorten a name to three letters, as Welcome to Night City has WNC and The Heist has HEI."""
    words = re.findall("[a-z]+", fold(name.partition(" — ")[0]))
    words = [word for word in words if word not in _SMALL_WORDS]
    letters = "".join(word[0] for word in words) if len(words) >= 3 else "".join(words)
    return letters[:3].upper() if len(letters) >= 3 else "SET"

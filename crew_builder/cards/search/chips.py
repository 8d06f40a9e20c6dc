"""Filter chips. They hold no state: they show the search text, and rewrite it."""

import re
from collections.abc import Iterable

from crew_builder.cards.pool import Pool
from crew_builder.cards.search.index import NUMBERS, Option, index_of
from crew_builder.cards.search.parser import parse
from crew_builder.cards.search.query import Query

__all__ = ["Option", "choose", "chosen", "options"]

_SHORT = {"color": "c", "type": "t", "keyword": "kw", "rarity": "r"}
_LAST_AND = re.compile(r"(?<!\S)and$", re.IGNORECASE)
_FIRST_AND = re.compile(r"^and(?!\S)", re.IGNORECASE)


def options(field: str, pool: Pool) -> list[Option]:
    return list(index_of(pool).facet(field).options)


def chosen(query: Query, field: str) -> set[str]:
    """The values that the search's top-level terms of this field admit; empty when it has none."""
    return set(query.chips.get(field, ()))


def choose(text: str, field: str, values: Iterable[str], pool: Pool) -> str:
    """The text with one term for these values in place of the field's top-level terms."""
    term = _term(field, set(values), pool)
    query = parse(text, pool)
    if not term and all(clause.chip_field != field for clause in query.clauses):
        return text
    if query.mends:
        # From the end, so that positions hold; the innermost open end is closed first.
        for start, end, mend in sorted(query.mends, key=lambda mend: mend.start)[::-1]:
            text = text[:start] + mend + text[end:]
        query = parse(text, pool)
    old = [clause for clause in query.clauses if clause.chip_field == field]
    if not old:
        return _spaced([f"({text.strip()})" if query.needs_brackets else text, term])
    starts, ends = [0, *(clause.end for clause in old)], [*(clause.start for clause in old), len(text)]
    first, *rest = (text[start:end].strip() for start, end in zip(starts, ends, strict=True))
    # An `and` goes with the term that it joined, or it would be left as a word to search for.
    return _spaced(
        [_LAST_AND.sub("", first), term, *(_FIRST_AND.sub("", _LAST_AND.sub("", r)) for r in rest)]
    )


def _spaced(parts: Iterable[str]) -> str:
    return " ".join(filter(None, map(str.strip, parts)))


def _term(field: str, values: set[str], pool: Pool) -> str:
    every = [option.value for option in options(field, pool)]
    picked = [value for value in every if value in values]
    if not picked:
        return ""
    if field in NUMBERS and len(picked) > 1:
        if picked == every[: len(picked)]:
            return f"{field}<={picked[-1]}"
        if picked == every[-len(picked) :]:
            return f"{field}>={picked[0]}"
    written = (value if value.isalnum() else '"{}"'.format(value.replace('"', "")) for value in picked)
    return f"{_SHORT.get(field, field)}:{','.join(written)}"

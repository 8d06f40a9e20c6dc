"""The logic of the filter chips. They hold no state: they show the search text, and rewrite it."""

import re
from collections.abc import Iterable

from crew_builder.cards.pool import Pool
from crew_builder.cards.search.facets import NUMBER_FIELDS, FacetOption
from crew_builder.cards.search.index import index_of
from crew_builder.cards.search.parser import parse
from crew_builder.cards.search.query import Query

_SHORT_FIELD_NAMES = {"color": "c", "type": "t", "keyword": "kw", "rarity": "r"}
_TRAILING_AND = re.compile(r"(?<!\S)and$", re.IGNORECASE)
_LEADING_AND = re.compile(r"^and(?!\S)", re.IGNORECASE)


def chip_options(field: str, pool: Pool) -> list[FacetOption]:
    """Return the values that a field's chips offer, in the order shown."""
    return list(index_of(pool).facet(field).options)


def selected_values(query: Query, field: str) -> set[str]:
    """Return the values that the search's top-level terms admit in this field.

    With no such term, return an empty set.
    """
    return set(query.chips.get(field, ()))


def select_values(text: str, field: str, values: Iterable[str], pool: Pool) -> str:
    """Return the search text with the field's top-level terms replaced by one term for these values."""
    term = _write_term(field, set(values), pool)
    query = parse(text, pool)
    if not term and all(clause.chip_field != field for clause in query.clauses):
        return text
    if query.repairs:
        # Edit from the end, so that positions stay valid. The innermost quote or bracket is closed first.
        for repair in sorted(query.repairs, key=lambda repair: repair.start)[::-1]:
            text = text[: repair.start] + repair.text + text[repair.end :]
        query = parse(text, pool)
    old_clauses = [clause for clause in query.clauses if clause.chip_field == field]
    if not old_clauses:
        return _join_with_spaces([f"({text.strip()})" if query.needs_brackets else text, term])
    # Keep the text before, between and after the old clauses.
    starts = [0, *(clause.end for clause in old_clauses)]
    ends = [*(clause.start for clause in old_clauses), len(text)]
    first, *rest = (text[start:end].strip() for start, end in zip(starts, ends, strict=True))
    # An `and` goes with the term that it joined, or it would be left as a word to search for.
    first = _TRAILING_AND.sub("", first)
    rest = [_LEADING_AND.sub("", _TRAILING_AND.sub("", part)) for part in rest]
    return _join_with_spaces([first, term, *rest])


def _join_with_spaces(parts: Iterable[str]) -> str:
    return " ".join(filter(None, map(str.strip, parts)))


def _write_term(field: str, values: set[str], pool: Pool) -> str:
    """Return the text of a term for these values, such as `c:red,blue` or `cost<=2`."""
    all_values = [option.value for option in chip_options(field, pool)]
    picked = [value for value in all_values if value in values]
    if not picked:
        return ""
    if field in NUMBER_FIELDS and len(picked) > 1:
        if picked == all_values[: len(picked)]:
            return f"{field}<={picked[-1]}"
        if picked == all_values[-len(picked) :]:
            return f"{field}>={picked[0]}"
    written = (value if value.isalnum() else '"{}"'.format(value.replace('"', "")) for value in picked)
    return f"{_SHORT_FIELD_NAMES.get(field, field)}:{','.join(written)}"

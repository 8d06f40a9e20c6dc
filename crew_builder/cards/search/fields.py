"""Turning a search's words and `field:value` tokens into terms."""

import operator
import re
from collections.abc import Callable

from crew_builder.cards.card import Color
from crew_builder.cards.search.facets import NUMBER_FIELDS
from crew_builder.cards.search.index import SearchIndex, normalise_words
from crew_builder.cards.search.terms import (
    FitsDeck,
    HasWords,
    InDeck,
    Not,
    OneOf,
    PrintedAs,
    SearchTerm,
    WithinRam,
)
from crew_builder.cards.search.tokens import FIELDS, SearchToken, split_values, unquote
from crew_builder.words import listed

ReportMistake = Callable[[str], None]  # takes a message about the token being read

_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_NUMBER_OR_RANGE = re.compile(r"([0-9]{1,9})(?:-([0-9]{1,9}))?")
_RAM_LIMIT = re.compile(r"([a-z]+)([0-9]{0,9})|[^,+ ]")
_NOUNS = {"color": "colour", "sell": "value", "legal": "value"}


def words_term(part: str, words: str, index: SearchIndex) -> HasWords | PrintedAs | None:
    """Return the term that finds these words in a part of a card, or None if there is nothing to find."""
    if not (letters := normalise_words(words)):
        return None
    if part == "words" and not letters.isalpha() and (printed := index.printed_as(letters)) is not None:
        return PrintedAs(printed)
    may_be_whole_name = " " in letters and part != "text"
    return HasWords(part, letters, index.pool.get(words) if may_be_whole_name else None)


def field_term(token: SearchToken, index: SearchIndex, report: ReportMistake) -> SearchTerm | None:
    """Return the term for as much of a `field:value` token as is understood, and report the rest."""
    field = FIELDS.get(token.field.lower())
    if field is None:
        report(_unknown_field_message(token.field))
        return None
    if field == "indeck" or field in NUMBER_FIELDS:
        return _number_term(field, token, index, report)
    if token.operator in _COMPARISONS:
        report(f"Only numbers can be compared with {token.operator}. Write {token.field}: instead.")
        return None
    term: SearchTerm | None
    if field in ("name", "text"):
        if not (term := words_term(field, unquote(token.value), index)):
            report(f"Type the words to find in the {field}.")
    elif field == "legends":
        term = _legends_term(unquote(token.value), report)
    elif field == "fits":
        if (answer := _yes_or_no(token.value)) is None:
            report("Use fits:yes or fits:no.")
            return None
        term = FitsDeck() if answer else Not(FitsDeck())
    else:
        term = _facet_term(field, token.value, index, report)
    return Not(term) if term and token.operator == "!=" else term


def _unknown_field_message(typed: str) -> str:
    from difflib import get_close_matches

    if nearest := get_close_matches(typed.lower(), FIELDS, 1, 0.5):
        return f"There is no field “{typed}”. Did you mean {nearest[0]}?"
    return f"There is no field “{typed}”. Use {listed(dict.fromkeys(FIELDS.values()), 'or')}."


def _yes_or_no(value: str) -> bool | None:
    """Read `yes`, `no` or the start of either. Return None for anything else."""
    typed = unquote(value).lower()
    if typed and "yes".startswith(typed):
        return True
    if typed and "no".startswith(typed):
        return False
    return None


def _facet_term(field: str, value: str, index: SearchIndex, report: ReportMistake) -> OneOf | None:
    """Return the term for a field whose values can be listed, such as `color:red,blue`."""
    facet = index.facet(field)
    values_by_item = {item: facet.matching_values(item) for item in split_values(value)}
    if not values_by_item or not all(values_by_item.values()):
        valid = listed((option.label if field == "set" else option.value for option in facet.options), "or")
        noun = _NOUNS.get(field, field)
        unknown = listed((f"“{item}”" for item, values in values_by_item.items() if not values), "or")
        report(f"There is no {noun} {unknown}. Use {valid}." if unknown else f"Add a {noun}: {valid}.")
    values = frozenset().union(*values_by_item.values())
    return OneOf(field, values) if values else None


def _number_term(
    field: str, token: SearchToken, index: SearchIndex, report: ReportMistake
) -> SearchTerm | None:
    if field == "indeck" and token.operator == "=" and (answer := _yes_or_no(token.value)) is not None:
        return InDeck(lambda copies: bool(copies) == answer)
    if not (admits := _number_test(field, token, report)):
        return None
    if field == "indeck":
        return InDeck(admits)
    return OneOf(field, frozenset(value for value in index.facet(field).cards if admits(int(value))))


def _number_test(field: str, token: SearchToken, report: ReportMistake) -> Callable[[int], bool] | None:
    """Return the test that a token such as `cost<=2`, `cost:1,2` or `cost:1-3` makes of a number."""
    items = [_NUMBER_OR_RANGE.fullmatch(item) for item in split_values(token.value)]
    ranges = [sorted((int(item[1]), int(item[2] or item[1]))) for item in items if item]
    if not ranges or not all(items):
        report(f"Give a whole number, as in {field}<=2 or {field}:1,2.")
    if not ranges:
        return None
    if compare := _COMPARISONS.get(token.operator):
        bound = ranges[0][0]
        if ranges != [[bound, bound]]:
            report(f"Give one number after {token.operator}.")
        return lambda number: compare(number, bound)
    if token.operator == "=":
        return lambda number: any(low <= number <= high for low, high in ranges)
    return lambda number: not any(low <= number <= high for low, high in ranges)


def _legends_term(value: str, report: ReportMistake) -> WithinRam | None:
    """Return the term for RAM limits such as `g4r2`."""
    limits: dict[Color, int] = {}
    understood = True
    for letters, ram in _RAM_LIMIT.findall(value.lower()):
        if ram and (color := next((color for color in Color if color.lower().startswith(letters)), None)):
            limits[color] = limits.get(color, 0) + int(ram)
        else:
            understood = False
    if not (limits and understood):
        report("Give each colour (r, y, g or b) with its RAM, as in legends:g4r2.")
    return WithinRam(limits) if limits else None

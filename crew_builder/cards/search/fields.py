"""What `field:value` means."""

import operator
import re
from collections.abc import Callable

from crew_builder.cards.card import Color
from crew_builder.cards.search.index import NUMBERS, Index, needle
from crew_builder.cards.search.terms import Fits, InDeck, Not, OneOf, Printed, Term, WithinRam, Words
from crew_builder.cards.search.tokens import FIELDS, Token, unquoted, values_in
from crew_builder.words import listed

Complain = Callable[[str], None]

_ORDER = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_NUMBER_OR_RANGE = re.compile(r"([0-9]{1,9})(?:-([0-9]{1,9}))?")
_LIMIT = re.compile(r"([a-z]+)([0-9]{0,9})|[^,+ ]")
_NOUNS = {"color": "colour", "sell": "value", "legal": "value"}


def words_term(part: str, words: str, index: Index) -> Words | Printed | None:
    if not (letters := needle(words)):
        return None
    if part == "words" and not letters.isalpha() and (printed := index.printed_as(letters)) is not None:
        return Printed(printed)
    return Words(part, letters, index.pool.get(words) if " " in letters and part != "text" else None)


def field_term(token: Token, index: Index, complain: Complain) -> Term | None:
    """What can be understood of the token; `complain` hears of the rest."""
    field = FIELDS.get(token.field.lower())
    if field is None:
        complain(_unknown_field(token.field))
        return None
    if field == "indeck" or field in NUMBERS:
        return _number_term(field, token, index, complain)
    if token.operator in _ORDER:
        complain(f"Only numbers can be compared with {token.operator}. Write {token.field}: instead.")
        return None
    term: Term | None
    if field in ("name", "text"):
        if not (term := words_term(field, unquoted(token.value), index)):
            complain(f"Type the words to find in the {field}.")
    elif field == "legends":
        term = _legends_term(unquoted(token.value), complain)
    elif field == "fits":
        if (answer := _yes_or_no(token.value)) is None:
            complain("Use fits:yes or fits:no.")
            return None
        term = Fits() if answer else Not(Fits())
    else:
        term = _listed_term(field, token.value, index, complain)
    return Not(term) if term and token.operator == "!=" else term


def _unknown_field(typed: str) -> str:
    from difflib import get_close_matches

    if nearest := get_close_matches(typed.lower(), FIELDS, 1, 0.5):
        return f"There is no field “{typed}”. Did you mean {nearest[0]}?"
    return f"There is no field “{typed}”. Use {listed(dict.fromkeys(FIELDS.values()), 'or')}."


def _yes_or_no(value: str) -> bool | None:
    typed = unquoted(value).lower()
    answers = (answer for word, answer in (("yes", True), ("no", False)) if typed and word.startswith(typed))
    return next(answers, None)


def _listed_term(field: str, value: str, index: Index, complain: Complain) -> OneOf | None:
    facet = index.facet(field)
    meant = {item: facet.meant_by(item) for item in values_in(value)}
    if not meant or not all(meant.values()):
        good = listed((one.label if field == "set" else one.value for one in facet.options), "or")
        noun = _NOUNS.get(field, field)
        bad = listed((f"“{item}”" for item, values in meant.items() if not values), "or")
        complain(f"There is no {noun} {bad}. Use {good}." if bad else f"Add a {noun}: {good}.")
    values = frozenset().union(*meant.values())
    return OneOf(field, values) if values else None


def _number_term(field: str, token: Token, index: Index, complain: Complain) -> Term | None:
    if field == "indeck" and token.operator == "=" and (answer := _yes_or_no(token.value)) is not None:
        return InDeck(lambda copies: bool(copies) == answer)
    if not (admits := _comparison(field, token, complain)):
        return None
    if field == "indeck":
        return InDeck(admits)
    return OneOf(field, frozenset(value for value in index.facet(field).cards if admits(int(value))))


def _comparison(field: str, token: Token, complain: Complain) -> Callable[[int], bool] | None:
    items = [_NUMBER_OR_RANGE.fullmatch(item) for item in values_in(token.value)]
    spans = [sorted((int(item[1]), int(item[2] or item[1]))) for item in items if item]
    if not spans or not all(items):
        complain(f"Give a whole number, as in {field}<=2 or {field}:1,2.")
    if not spans:
        return None
    if compare := _ORDER.get(token.operator):
        bound = spans[0][0]
        if spans != [[bound, bound]]:
            complain(f"Give one number after {token.operator}.")
        return lambda number: compare(number, bound)
    return lambda number: any(low <= number <= high for low, high in spans) == (token.operator == "=")


def _legends_term(value: str, complain: Complain) -> WithinRam | None:
    limits: dict[Color, int] = {}
    understood = True
    for letters, ram in _LIMIT.findall(value.lower()):
        if ram and (color := next((one for one in Color if one.lower().startswith(letters)), None)):
            limits[color] = limits.get(color, 0) + int(ram)
        else:
            understood = False
    if not (limits and understood):
        complain("Give each colour (r, y, g or b) with its RAM, as in legends:g4r2.")
    return WithinRam(limits) if limits else None

"""Cutting a search into tokens, and telling the punctuation of a card's name from the language's."""

import re
from enum import Enum, auto
from typing import NamedTuple

from crew_builder.cards.names import name_key, slug
from crew_builder.cards.search.index import Index

FIELDS = {
    spelling: field
    for field, *aliases in map(
        str.split,
        (
            *("name", "text o", "color c colour", "type t", "tag", "keyword kw", "ram", "cost"),
            *("power pow", "sell", "legal", "set s", "rarity r", "legends", "fits", "indeck"),
        ),
    )
    for spelling in (field, *aliases)
}

# One character for one, so that positions still hold.
_PLAIN = str.maketrans("“”„«»‘’‛–—−", '"""""' + "'''---")
_QUOTED = r""" "[^"]*"? | '[^"]{1,80}?'(?![^\s(),]) """
_VALUE = re.compile(rf"""{_QUOTED} | [^",]+""", re.VERBOSE)
_OPERATOR = ":?[<>!]=|:?[<>]|==?|:"
_TOKEN = re.compile(
    rf"""
      (?P<mark> [()-] )
    | (?P<phrase> {_QUOTED} )
    | (?P<field> (?P<number> ram|cost|power|pow|indeck ) | [^\s()":=!<>]+ )
      (?(number) \s* ) (?P<operator> {_OPERATOR} ) (?(number) (?: \s+ (?=[0-9]) )? )
      (?P<value> (?: {_QUOTED} | [^\s()",]+ | , )* )
    | [^\s()"]+
    """,
    re.VERBOSE | re.IGNORECASE,
)


class Misread(NamedTuple):
    """A part of the text, `text[start:end]`, that was not understood."""

    start: int
    end: int
    message: str


class Kind(Enum):
    OPEN = auto()
    CLOSE = auto()
    NOT = auto()
    OR = auto()
    WORD = auto()
    PHRASE = auto()
    FIELD = auto()


class Token(NamedTuple):
    kind: Kind
    start: int
    end: int
    value: str = ""
    field: str = ""  # as typed
    operator: str = ""

    @property
    def open_quote(self) -> bool:
        return self.value.count('"') % 2 == 1


_MARKS = {"(": Kind.OPEN, ")": Kind.CLOSE, "-": Kind.NOT}


def unquoted(value: str) -> str:
    single = len(value) > 2 and value[0] == value[-1] == "'"
    return value[1:-1] if single else value.replace('"', "")


def values_in(value: str) -> list[str]:
    """The items of `red,"tyger claws"`."""
    return [item for found in _VALUE.findall(value) if (item := unquoted(found).strip())]


def tokens_of(text: str, index: Index) -> list[Token]:
    tokens = [token for found in _TOKEN.finditer(text.translate(_PLAIN)) for token in _read(found, index)]
    kept: list[Token] = []
    for before, token, after in zip([None, *tokens], tokens, [*tokens[1:], None], strict=False):
        words = [near.value for near in (before, after) if near and near.kind is Kind.WORD]
        word = token.value.lower() if token.kind is Kind.WORD else ""
        if token.kind is Kind.NOT and after and after.start > token.end and len(words) == 2:
            continue  # Satori - Sword of Saburo
        joined = bool(before and before.kind is not Kind.OPEN) + bool(after and after.kind is not Kind.CLOSE)
        if word == "and" and len(words) < joined:
            continue  # `c:red and t:unit`, but not Bonnie and Clyde
        if word == "or" and not (len(words) == 2 and index.containing("name words", _around_or(words))):
            kept.append(Token(Kind.OR, token.start, token.end))  # but not Ride or Die Choom
        elif word and kept and (printing := _printing(kept[-1], token, index)):
            kept[-1] = printing
        else:
            kept.append(token)
    return kept


def _printing(code: Token, number: Token, index: Index) -> Token | None:
    """`WNC 065` is one word, although it has a space."""
    if code.kind is not Kind.WORD or code.value.lower() not in index.set_codes:
        return None
    whole = Token(Kind.WORD, code.start, number.end, f"{code.value} {number.value}")
    return None if index.printed_as(whole.value.lower()) is None else whole


def _around_or(words: list[str]) -> str:
    return f"-{slug(words[0])}-or-{slug(words[1])}"


def _read(found: re.Match[str], index: Index) -> list[Token]:
    start, end = found.span()
    if found["mark"]:
        return [Token(_MARKS[found[0]], start, end)]
    if found["phrase"]:
        return [Token(Kind.PHRASE, start, end, found[0])]
    if not (field := found["field"]):
        if found[0].lower() == "indeck":
            return [Token(Kind.FIELD, start, end, "1", "indeck", ">=")]
        return [Token(Kind.WORD, start, end, found[0])]
    operator, value = found["operator"], found["value"]
    is_term = value and field.lower() in FIELDS
    if operator == ":" and not is_term and '"' not in value and name_key(field) in index.before_colons:
        name = Token(Kind.WORD, start, found.end("operator"), field)  # V: Streetkid
        return [name, Token(Kind.WORD, name.end, end, value)] if value else [name]
    return [Token(Kind.FIELD, start, end, value, field, operator.strip(":").replace("==", "=") or "=")]

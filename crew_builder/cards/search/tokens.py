"""Splitting a search into tokens, and telling the punctuation of a card's name from the language's."""

import re
from enum import Enum, auto
from typing import NamedTuple

from crew_builder.cards.names import name_key, slug
from crew_builder.cards.search.index import SearchIndex

_ALIASES = {
    "name": (),
    "text": ("o",),
    "color": ("c", "colour"),
    "type": ("t",),
    "tag": (),
    "keyword": ("kw",),
    "ram": (),
    "cost": (),
    "power": ("pow",),
    "sell": (),
    "legal": (),
    "set": ("s",),
    "rarity": ("r",),
    "legends": (),
    "fits": (),
    "indeck": (),
}
# Every way to write a field, with the field that it means.
FIELDS = {spelling: field for field, aliases in _ALIASES.items() for spelling in (field, *aliases)}

# Each character is replaced by exactly one, so that positions in the text stay the same.
_PLAIN_PUNCTUATION = str.maketrans("“”„«»‘’‛–—−", '"""""' + "'''---")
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


class SearchMistake(NamedTuple):
    """A part of the text, `text[start:end]`, that was not understood."""

    start: int
    end: int
    message: str


class TokenKind(Enum):
    OPEN = auto()
    CLOSE = auto()
    NOT = auto()
    OR = auto()
    WORD = auto()
    PHRASE = auto()
    FIELD = auto()


class SearchToken(NamedTuple):
    """One word, phrase, bracket or `field:value` of a search, and where it stands in the text."""

    kind: TokenKind
    start: int
    end: int
    value: str = ""
    field: str = ""  # as typed
    operator: str = ""

    @property
    def has_open_quote(self) -> bool:
        return self.value.count('"') % 2 == 1


_KIND_OF_MARK = {"(": TokenKind.OPEN, ")": TokenKind.CLOSE, "-": TokenKind.NOT}


def unquote(value: str) -> str:
    has_single_quotes = len(value) > 2 and value[0] == value[-1] == "'"
    return value[1:-1] if has_single_quotes else value.replace('"', "")


def split_values(value: str) -> list[str]:
    """Split a field's value, such as `red,"tyger claws"`, into its items."""
    return [item for match in _VALUE.findall(value) if (item := unquote(match).strip())]


def tokenise(text: str, index: SearchIndex) -> list[SearchToken]:
    """Split a search into tokens. Card names in the index decide what `or` and a colon mean."""
    tokens = [
        token
        for match in _TOKEN.finditer(text.translate(_PLAIN_PUNCTUATION))
        for token in _tokens_from_match(match, index)
    ]
    kept: list[SearchToken] = []
    for before, token, after in zip([None, *tokens], tokens, [*tokens[1:], None], strict=False):
        neighbour_words = [
            neighbour.value for neighbour in (before, after) if neighbour and neighbour.kind is TokenKind.WORD
        ]
        word = token.value.lower() if token.kind is TokenKind.WORD else ""
        if token.kind is TokenKind.NOT and after and after.start > token.end and len(neighbour_words) == 2:
            continue  # a dash between words, as in `Satori - Sword of Saburo`
        if word == "and" and _is_joining_and(before, after):
            continue
        if word == "or" and not _is_or_in_name(neighbour_words, index):
            kept.append(SearchToken(TokenKind.OR, token.start, token.end))
        elif word and kept and (printing := _join_printing(kept[-1], token, index)):
            kept[-1] = printing
        else:
            kept.append(token)
    return kept


def _join_printing(code: SearchToken, number: SearchToken, index: SearchIndex) -> SearchToken | None:
    """Return one token for a set's code and a number, such as `WNC 065`, or None for other words."""
    if code.kind is not TokenKind.WORD or code.value.lower() not in index.set_codes:
        return None
    whole = SearchToken(TokenKind.WORD, code.start, number.end, f"{code.value} {number.value}")
    return None if index.printed_as(whole.value.lower()) is None else whole


def _is_joining_and(before: SearchToken | None, after: SearchToken | None) -> bool:
    """Return whether an `and` joins terms, as in `c:red and t:unit` but not in `Bonnie and Clyde`."""
    if before and before.kind not in (TokenKind.OPEN, TokenKind.WORD):
        return True
    return after is not None and after.kind not in (TokenKind.CLOSE, TokenKind.WORD)


def _is_or_in_name(neighbours: list[str], index: SearchIndex) -> bool:
    """Return whether an `or` between these words is part of a name, as in `Ride or Die Choom`."""
    if len(neighbours) != 2:
        return False
    before, after = neighbours
    return bool(index.containing("name words", f"-{slug(before)}-or-{slug(after)}"))


def _tokens_from_match(match: re.Match[str], index: SearchIndex) -> list[SearchToken]:
    start, end = match.span()
    if match["mark"]:
        return [SearchToken(_KIND_OF_MARK[match[0]], start, end)]
    if match["phrase"]:
        return [SearchToken(TokenKind.PHRASE, start, end, match[0])]
    if not (field := match["field"]):
        if match[0].lower() == "indeck":
            return [SearchToken(TokenKind.FIELD, start, end, "1", "indeck", ">=")]
        return [SearchToken(TokenKind.WORD, start, end, match[0])]
    operator, value = match["operator"], match["value"]
    is_term = value and field.lower() in FIELDS
    if operator == ":" and not is_term and '"' not in value and name_key(field) in index.words_before_colons:
        name = SearchToken(
            TokenKind.WORD, start, match.end("operator"), field
        )  # a name, as in `V: Streetkid`
        return [name, SearchToken(TokenKind.WORD, name.end, end, value)] if value else [name]
    operator = operator.strip(":").replace("==", "=") or "="
    return [SearchToken(TokenKind.FIELD, start, end, value, field, operator)]

"""The words of a question that carry its meaning, each in one form."""

import re
from collections.abc import Iterable
from functools import lru_cache

from crew_builder.cards.names import fold

_WORD = re.compile(r"[^\W_]+")
_MINUS = re.compile(r"(?<!\S)-(?=\d)")
_FACE = re.compile(r"\bface(?=up|down)")
_ENDING = re.compile(r"(?<=...)(ing|ed|(?<![su])s)$")
_DOUBLED = re.compile(r"(?<=..)([^aeiou])\1$")
_FILLER = """
a about actually again all allowed already also always am an and any anyone anything are as at be been being
both but by can cant could did do does doesnt doing dont each else ever every exactly explain for from get
gets go goes got had happen happens has have having he her here his how i if im in into is isnt it its just
kind let lets me mean meaning means much must my need no not now of off ok okay on one only or our own piece
pieces please possible put question really right rule rules ruling rulings s she should so some someone
something sort still such supposed take tell than that the their them then there theres these they thing
things this those to too use used using was way we were what whats when where whether which while who why
will with without wondering work works would yet you your
"""
_ALIKE = {
    "rival": "opponent opponents enemy opposing",
    "spend": "spent tap tapped tapping exhaust exhausted",
    "ready": "readies readied untap untapped untapping",
    "eddie": "eddy eddies",
    "unit": "creature creatures minion guy guys character",
    "trash": "graveyard",
    "defeat": "kill killed kills destroy destroyed destroys dies died dead death",
    "colour": "color colors colored",
    "die": "dice",
    "steal": "stole stolen",
    "sell": "sold sale",
    "pay": "paid",
    "draw": "drew drawn",
    "win": "won winner victory",
    "lose": "lost loss loser",
    "concede": "surrender surrendering resign forfeit scoop",
    "tie": "tied",
    "copy": "copies",
    "max": "maximum",
    "min": "minimum",
    "start": "begin beginning",
    "react": "reaction reactions respond response",
    "defend": "defender defence defense",
    "immediately": "instantly soon",
    "look": "peek",
    "fight": "combat battle fought",
    "twice": "multiple several often",
    "size": "big small large",
    "0": "zero",
    "2": "two",
    "3": "three",
    "4": "four",
    "6": "six",
    "7": "seven seventh",
}
_STANDS_FOR = {word: term for term, others in _ALIKE.items() for word in others.split()}
FILLER = frozenset(_FILLER.split())


def words_of(text: str) -> list[str]:
    text = _FACE.sub("face ", _MINUS.sub("negative ", fold(text)))
    return _WORD.findall(text.replace("'", "").replace("€$", " eddies "))


def terms_in(words: Iterable[str]) -> frozenset[str]:
    return frozenset(term(word) for word in words if word not in FILLER)


@lru_cache(maxsize=20_000)
def term(word: str) -> str:
    """`blocks`, `blocked` and `blocking` are one term, as are `tapped` and `spent`."""
    stem = _ENDING.sub("", _STANDS_FOR.get(word, word))
    return _DOUBLED.sub(r"\1", stem.removesuffix("e") if len(stem) > 3 else stem)

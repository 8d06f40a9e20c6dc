"""Reducing text to search terms: the words that carry its meaning, each in one standard form."""

import re
from collections.abc import Iterable
from functools import lru_cache

import snowballstemmer

from crew_builder.cards.names import fold

_WORD = re.compile(r"[^\W_]+")
_MINUS_SIGN = re.compile(r"(?<!\S)-(?=\d)")
_FACE_UP_OR_DOWN = re.compile(r"\bface(?=up|down)")
# With PyStemmer installed, this is the compiled stemmer, which keeps the first question quick.
_STEMMER = snowballstemmer.stemmer("english")
_STOP_WORDS_TEXT = """
a about actually again all allowed already also always am an and any anyone anything are as at be been being
both but by can cant could did do does doesnt doing dont each else ever every exactly explain for from get
gets go goes got had happen happens has have having he her here his how i if im in into is isnt it its just
kind let lets me mean meaning means much must my need no not now of off ok okay on one only or our own piece
pieces please possible put question really right rule rules ruling rulings s she should so some someone
something sort still such supposed take tell than that the their them then there theres these they thing
things this those to too use used using was way we were what whats when where whether which while who why
will with without wondering work works would yet you your
"""
# Each word that the rules use, with other words that players use for it.
_SYNONYMS = {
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
_RULES_WORD_FOR = {synonym: word for word, synonyms in _SYNONYMS.items() for synonym in synonyms.split()}
# A card's controller is a term of the rules. Cut to "control", it would outrank the card Take Control.
_OWN_STEMS = {"controller": "controller", "controllers": "controller"}
STOP_WORDS = frozenset(_STOP_WORDS_TEXT.split())


def split_words(text: str) -> list[str]:
    """Split text into lower-case words, spelling out signs such as the minus in `-2` and `€$`."""
    text = _MINUS_SIGN.sub("negative ", fold(text))
    text = _FACE_UP_OR_DOWN.sub("face ", text)
    return _WORD.findall(text.replace("'", "").replace("€$", " eddies "))


def to_terms(words: Iterable[str]) -> frozenset[str]:
    """Return the terms for these words, leaving out stop words such as `the` and `does`."""
    return frozenset(to_term(word) for word in words if word not in STOP_WORDS)


@lru_cache(maxsize=20_000)
def to_term(word: str) -> str:
    """Return a word's standard form. `blocks` and `blocking` share one, as do `tapped` and `spent`."""
    if word in _OWN_STEMS:
        return _OWN_STEMS[word]
    stem: str = _STEMMER.stemWord(_RULES_WORD_FOR.get(word, word))
    return stem

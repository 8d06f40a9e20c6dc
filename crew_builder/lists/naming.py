"""Which card a name in a list means. A name that could mean two is never settled here."""

import re
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from crew_builder.cards.card import Card, Entry, UnknownCard
from crew_builder.cards.names import name_key, slug
from crew_builder.cards.pool import Pool

# A collector number before or after the name: `005a`, `MS01-144`, `β001`, `A019`.
_NUMBER = r"(?:[A-Z]+\d+-)?(?:(?P<alpha>[αAa])|[βB])?\d{3}[a-zA-Z]?"
_NUMBERED = (rf"{_NUMBER} (?P<name>.+)", rf"(?P<name>.+) {_NUMBER}")
_ALPHA_ENDING = r"( [αA]0[0-3]\d)+$"  # some alpha cards never reached retail
_NEAR = 80  # of 100


class Named(NamedTuple):
    card: Entry
    alpha: bool = False  # the line carried the number of an alpha printing

    @property
    def recognised(self) -> bool:
        """Whether the name is that of at least one card."""
        return isinstance(self.card, Card) or bool(self.card.choices)


def resolve(name: str, pool: Pool) -> Named:
    """The whole name is tried first, since some look like codes: `Nocturne OP55 N1`."""
    if card := _meant(name, pool):
        return Named(card)
    for pattern in _NUMBERED:
        if (parts := re.fullmatch(pattern, name)) and (card := _meant(parts["name"], pool)):
            return Named(card, alpha=bool(parts["alpha"]))
    return Named(UnknownCard(re.sub(_ALPHA_ENDING, "", name)))


def suggestions(entry: Entry, pool: Pool, most: int = 3) -> list[Card]:
    """For the player to choose from: all that an ambiguous name could mean, else the nearest names."""
    if isinstance(entry, UnknownCard) and entry.choices:
        return list(entry.choices)
    from rapidfuzz import fuzz, process

    names = [card.full_name for card in pool]
    close = process.extract(
        entry.full_name, names, scorer=fuzz.WRatio, processor=name_key, limit=most, score_cutoff=_NEAR
    )
    return [pool.cards[index] for _, _, index in close]


def must_be_legend(entry: Entry) -> bool:
    """A Legend, or an ambiguous name that only Legends have."""
    meant = (entry,) if isinstance(entry, Card) else entry.choices
    return bool(meant) and all(card.is_legend for card in meant)


def mentions_card(text: str, pool: Pool) -> bool:
    """Whether a card's name stands somewhere in the text."""
    words = slug(text).split("-")
    beginnings = _beginnings(pool)
    for start in range(len(words)):
        key = ""
        for end in range(start, len(words)):
            key += words[end]
            if key not in beginnings:
                break
            if pool.get(key) or pool.named(key):
                return True
    return False


def _meant(name: str, pool: Pool) -> Entry | None:
    if card := pool.get(name):
        return card
    choices = _beginnings(pool).get(name_key(name), [])
    if len(choices) > 1:
        return UnknownCard(name, choices=tuple(choices))
    return choices[0] if choices and pool.named(name) else None


@lru_cache(maxsize=1)
def _beginnings(pool: Pool) -> dict[str, list[Card]]:
    """Cards by their first words: `Delamain` is the name of one card and the start of another."""
    index: dict[str, list[Card]] = {}
    for card in pool:
        for key in accumulate(slug(card.full_name).split("-")):
            index.setdefault(key, []).append(card)
    return index

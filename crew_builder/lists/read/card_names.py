"""Which card a name in a list means. A name that could mean two is never settled here."""

import html
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from crew_builder.cards.card import Card, Entry, UnknownCard
from crew_builder.cards.names import name_key, slug
from crew_builder.cards.pool import Pool
from crew_builder.lists.read.collector_numbers import card_before_printing, peeled, read_code

LONGEST_NAME = 300
_SHORTEST_PART = 3  # letters: `of` names no card
_NEAR = 80  # of 100


class Named(NamedTuple):
    card: Entry
    alpha: bool = False  # the line carried the number of an alpha printing
    partial: bool = False  # only some words of a name, or only a code
    whole: bool = False  # the name with its subtitle, if the card has one

    @property
    def recognised(self) -> bool:
        """Whether the name is that of at least one card."""
        return isinstance(self.card, Card) or bool(self.card.choices)


def resolve(name: str, pool: Pool) -> Named:
    """A name, slug or code. The whole is tried first, since some names look like codes."""
    name = " ".join(unescaped(name).split())
    if len(name) > LONGEST_NAME:
        return Named(UnknownCard(name))
    if card := pool.get(name) or pool.by_uuid.get(name.lower()):
        return Named(card, whole=True)
    if code := read_code(name, pool):
        return Named(_entry(code.alpha_name or name, code.among(pool, pool)), code.alpha, partial=True)
    cards, alpha = _meant(name, pool), False
    for shorter, code in () if cards else peeled(name, pool):
        name, cards, alpha = shorter or name, _meant(shorter, pool), code.alpha
        if cards:
            # A code may tell cards of one name apart, but never overrules the name.
            narrowed = code.among(cards, pool)
            cards = narrowed if len(narrowed) == 1 else cards
            break
    if not cards and (card := card_before_printing(name, pool)):
        return Named(card, alpha, whole=True)
    whole = pool.get(name) is not None
    return Named(_entry(name, cards), alpha, partial=not (whole or pool.named(name)), whole=whole)


def unescaped(text: str) -> str:
    """`Don&#39;t`, as a page's source has it. Python refuses to decode thousands of digits."""
    return re.sub(r"&#?\w{1,32};", lambda entity: html.unescape(entity[0]), text)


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


def as_legend(entry: Entry) -> Entry:
    """Among Legends, `Adam Smasher` is not the Unit of that name."""
    legends = [] if isinstance(entry, Card) else [card for card in entry.choices if card.is_legend]
    return legends[0] if len(legends) == 1 else entry


def name_spans(text: str, pool: Pool) -> Iterator[range]:
    """Where cards' names stand in the text."""
    words = [(word, name_key(word[0])) for word in re.finditer(r"(?:[^\W_]|[\u0300-\u036f])+", text)]
    beginnings = _beginnings(pool)
    for start, (first, _) in enumerate(words):
        key = ""
        for end in range(start, len(words)):
            last, more = words[end]
            key += more
            if not more or key not in beginnings:
                break
            if pool.get(key) or pool.named(key):
                yield range(first.start(), last.end())


def _entry(name: str, cards: Sequence[Card]) -> Entry:
    return cards[0] if len(cards) == 1 else UnknownCard(name, choices=tuple(cards))


def _meant(name: str, pool: Pool) -> Sequence[Card]:
    if card := pool.get(name):
        return [card]
    key = name_key(name)
    if pool.named(name):
        return _beginnings(pool)[key]
    return _parts(pool).get(key, ()) if len(key) >= _SHORTEST_PART else ()


@lru_cache(maxsize=1)
def _beginnings(pool: Pool) -> dict[str, list[Card]]:
    """Cards by their first words: `Delamain` is the name of one card and the start of another."""
    return _by_words(pool, anywhere=False)


@lru_cache(maxsize=1)
def _parts(pool: Pool) -> dict[str, list[Card]]:
    """Cards by any run of their words: `Faceplate`, `Streetkid`."""
    return _by_words(pool, anywhere=True)


def _by_words(pool: Pool, anywhere: bool) -> dict[str, list[Card]]:
    index: dict[str, list[Card]] = {}
    for card in pool:
        spellings = [slug(name).split("-") for name in (card.full_name, *card.misspellings)]
        runs = [words[start:] for words in spellings for start in range(len(words) if anywhere else 1)]
        for key in {key for run in runs for key in accumulate(run)}:
            index.setdefault(key, []).append(card)
    return index

"""Finding the card that a name in a list means. A name that fits several cards is left to the player."""

import html
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from crew_builder.cards.card import Card, DeckCard, UnknownCard
from crew_builder.cards.names import name_key, slug
from crew_builder.cards.pool import Pool
from crew_builder.lists.read.collector_numbers import card_before_printing, read_printing_code, strip_marks

MAX_NAME_LENGTH = 300
_MIN_PARTIAL_LENGTH = 3  # in letters, so that `of` names no card
_MIN_SIMILARITY = 80  # out of 100


class NameMatch(NamedTuple):
    """The card that a name was taken to mean, and how the name was written."""

    card: DeckCard
    is_alpha: bool = False  # the line carried the number of an alpha printing
    is_partial: bool = False  # only some words of a name, or only a code
    is_full_name: bool = False  # the name with its subtitle, if the card has one

    @property
    def recognised(self) -> bool:
        """Whether the name is that of at least one card."""
        return isinstance(self.card, Card) or bool(self.card.choices)


def resolve_name(name: str, pool: Pool) -> NameMatch:
    """Find the card that a name, slug or collector number means.

    The text is tried as a name first, since some names look like codes.
    """
    name = " ".join(decode_entities(name).split())
    if len(name) > MAX_NAME_LENGTH:
        return NameMatch(UnknownCard(name))
    if card := pool.get(name) or pool.by_uuid.get(name.lower()):
        return NameMatch(card, is_full_name=True)
    if code := read_printing_code(name, pool):
        entry = _card_or_unknown(code.alpha_name or name, code.matching_cards(pool, pool))
        return NameMatch(entry, code.is_alpha, is_partial=True)
    cards = _candidates(name, pool)
    is_alpha = False
    if not cards:
        for shorter, code in strip_marks(name, pool):
            name = shorter or name
            is_alpha = code.is_alpha
            if cards := _candidates(shorter, pool):
                # A code may tell cards of one name apart, but never overrules the name.
                narrowed = code.matching_cards(cards, pool)
                if len(narrowed) == 1:
                    cards = narrowed
                break
    if not cards and (card := card_before_printing(name, pool)):
        return NameMatch(card, is_alpha, is_full_name=True)
    is_full_name = pool.get(name) is not None
    is_partial = not (is_full_name or pool.named(name))
    return NameMatch(_card_or_unknown(name, cards), is_alpha, is_partial, is_full_name)


def resolve_name_and_subtitle(name: str, subtitle: str, pool: Pool) -> NameMatch:
    """Find the card when its name and subtitle are separate fields. The name may hold the subtitle too."""
    if not name_key(name).endswith(name_key(subtitle)):
        name = f"{name}: {subtitle}"
    return resolve_name(name, pool)


def decode_entities(text: str) -> str:
    """Decode HTML entities, such as the one in `Don&#39;t`.

    Only short ones are tried, because Python refuses to decode thousands of digits.
    """
    return re.sub(r"&#?\w{1,32};", lambda entity: html.unescape(entity[0]), text)


def suggest_cards(entry: DeckCard, pool: Pool, limit: int = 3) -> list[Card]:
    """Return cards for the player to choose from: all that an ambiguous name fits, or else the nearest."""
    if isinstance(entry, UnknownCard) and entry.choices:
        return list(entry.choices)
    from rapidfuzz import fuzz, process

    names = [card.full_name for card in pool]
    nearest = process.extract(
        entry.full_name,
        names,
        scorer=fuzz.WRatio,
        processor=name_key,
        limit=limit,
        score_cutoff=_MIN_SIMILARITY,
    )
    return [pool.cards[index] for _, _, index in nearest]


def prefer_legend(entry: DeckCard) -> DeckCard:
    """Settle an ambiguous name that only one Legend has.

    Under a Legends heading, `Adam Smasher` is the Legend and not the Unit of that name.
    """
    legends = [] if isinstance(entry, Card) else [card for card in entry.choices if card.is_legend]
    return legends[0] if len(legends) == 1 else entry


def find_name_spans(text: str, pool: Pool) -> Iterator[range]:
    """Yield the range of characters that each card name in the text takes up."""
    words = [(word, name_key(word[0])) for word in re.finditer(r"(?:[^\W_]|[\u0300-\u036f])+", text)]
    beginnings = _cards_by_first_words(pool)
    for start, (first, _) in enumerate(words):
        key = ""
        for end in range(start, len(words)):
            last, word_key = words[end]
            key += word_key
            if not word_key or key not in beginnings:
                break
            if pool.get(key) or pool.named(key):
                yield range(first.start(), last.end())


def _card_or_unknown(name: str, cards: Sequence[Card]) -> DeckCard:
    return cards[0] if len(cards) == 1 else UnknownCard(name, choices=tuple(cards))


def _candidates(name: str, pool: Pool) -> Sequence[Card]:
    """Return every card that the name, or part of a name, could mean."""
    if card := pool.get(name):
        return [card]
    key = name_key(name)
    if pool.named(name):
        return _cards_by_first_words(pool)[key]
    return _cards_by_any_words(pool).get(key, ()) if len(key) >= _MIN_PARTIAL_LENGTH else ()


@lru_cache(maxsize=1)
def _cards_by_first_words(pool: Pool) -> dict[str, list[Card]]:
    """Index cards by their first words. `Delamain` is one card's name and the start of another's."""
    return _index_by_words(pool, anywhere=False)


@lru_cache(maxsize=1)
def _cards_by_any_words(pool: Pool) -> dict[str, list[Card]]:
    """Index cards by every run of words in their names, such as `Faceplate` or `Streetkid`."""
    return _index_by_words(pool, anywhere=True)


def _index_by_words(pool: Pool, anywhere: bool) -> dict[str, list[Card]]:
    index: dict[str, list[Card]] = {}
    for card in pool:
        spellings = [slug(name).split("-") for name in (card.full_name, *card.misspellings)]
        runs = spellings
        if anywhere:
            runs = [words[start:] for words in spellings for start in range(len(words))]
        for key in {key for run in runs for key in accumulate(run)}:
            index.setdefault(key, []).append(card)
    return index

"""The index that a search looks cards up in. Each part is built when it is first needed."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache, reduce
from itertools import compress
from operator import or_

from crew_builder.cards.card import TEXT_TOKEN, Card
from crew_builder.cards.names import fold, name_key, number_key, slug
from crew_builder.cards.pool import Pool
from crew_builder.cards.search.facets import Facet

# A set of cards is an integer with one bit for each card of the pool, so that `&` and `|` are fast.
CardBits = int

_REMEMBERED_SEARCHES = 256
_CARDS_PER_STEP = 50
_NUMBER_AFTER_SET_CODE = r"[- ]?#?[βb]?([0-9]{1,3}[a-z]?)"
_DIGITS_TO_FLAGS = bytes.maketrans(b"01", b"\0\1")
_NO_BRACKETS = str.maketrans("", "", "{}[]")
_NO_JOINERS = str.maketrans("", "", "'-")


def union(groups: Iterable[CardBits]) -> CardBits:
    return reduce(or_, groups, 0)


def normalise_words(words: str) -> str:
    """Put typed words in the form that `SearchIndex.containing` takes.

    Brackets are dropped unless they enclose all the words: `[play]` finds the icon, not the verb.
    """
    typed = " ".join(fold(words).split())
    plain = typed.translate(_NO_BRACKETS).strip()
    return f"[{plain}]" if plain and plain == typed[1:-1] else plain


def _searchable_name(card: Card) -> str:
    name = fold(card.full_name)
    joined = name.translate(_NO_JOINERS)  # so that `dont` and `tbug` match too
    return name if joined == name else f"{name}\n{joined}"


def _searchable_text(card: Card) -> str:
    text = " ".join(fold(card.text).split())
    return "\n".join([text.translate(_NO_BRACKETS), *(f"[{icon}]" for icon in TEXT_TOKEN.findall(text))])


# The text of each part of a card that can be searched. Typed words never hold a line break, so a phrase
# cannot match across one.
_SEARCHABLE_PARTS: dict[str, Callable[[Card], str]] = {
    "name": _searchable_name,
    "text": _searchable_text,
    "words": lambda card: "\n".join([_searchable_name(card), *map(fold, card.tags), _searchable_text(card)]),
    "name key": lambda card: name_key(card.full_name),
    "name words": lambda card: f"-{slug(_searchable_name(card))}",
}


class SearchIndex:
    """Look-ups over one pool's cards, which answer with sets of cards as bits."""

    def __init__(self, pool: Pool) -> None:
        self.pool = pool
        self._facets: dict[str, Facet] = {}
        self._texts: dict[str, dict[Card, str]] = {part: {} for part in _SEARCHABLE_PARTS}
        self._vocabularies: dict[str, dict[str, CardBits]] = {part: {} for part in _SEARCHABLE_PARTS}
        self._recent_results: dict[tuple[str, str], CardBits] = {}
        self.all_cards: CardBits = (1 << len(pool)) - 1

    @cached_property
    def bits(self) -> dict[Card, CardBits]:
        """The set that holds only this card, for each card. The pool's first card has the highest bit."""
        return {card: 1 << position for position, card in enumerate(reversed(self.pool.cards))}

    def cards_in(self, cards: CardBits) -> Iterator[Card]:
        """Yield the cards of a set, in the pool's order."""
        binary_digits = f"{cards:0{len(self.pool)}b}".encode()
        return compress(self.pool.cards, binary_digits.translate(_DIGITS_TO_FLAGS))

    def first(self, cards: CardBits) -> Card:
        """Return the card of a set that comes first in the pool."""
        return self.pool.cards[-cards.bit_length()]

    def where(self, test: Callable[[Card], object], cards: CardBits) -> CardBits:
        """Return the cards of a set that pass the test."""
        return union(map(self.bits.__getitem__, filter(test, self.cards_in(cards))))

    def pick(self, ordered: Iterable[Card], cards: CardBits) -> list[Card]:
        """Return the cards of `ordered` that are in the set, keeping their order."""
        if ordered is self.pool.cards:
            return list(self.cards_in(cards))
        return list(filter(frozenset(self.cards_in(cards)).__contains__, ordered))

    def group_by(self, keys: Callable[[Card], Iterable[str]]) -> dict[str, CardBits]:
        """Return the set of cards that has each key. A card may have several keys."""
        groups: dict[str, CardBits] = {}
        for card, bit in self.bits.items():
            for key in keys(card):
                groups[key] = groups.get(key, 0) | bit
        return groups

    @cached_property
    def words_before_colons(self) -> frozenset[str]:
        """The words that stand before a colon in some card's whole name."""
        names = {card.full_name.rpartition(":")[0] for card in self.pool}
        return frozenset(
            name_key(word) for name in names for part in name.split(":") for word in part.split()[-1:]
        )

    @cached_property
    def set_codes(self) -> frozenset[str]:
        """The short codes of all sets, in lower case."""
        return frozenset(code.lower() for card_set in self.pool.sets for code in card_set.short_codes)

    def printed_as(self, typed: str) -> CardBits | None:
        """Return the cards with a set code and number such as `wnc 065`, `wnc065` or `wnc-65`.

        Return None if the text is not of that form.
        """
        for code in self.set_codes:
            if typed.startswith(code) and (found := re.fullmatch(_NUMBER_AFTER_SET_CODE, typed[len(code) :])):
                # `06` is the start of `065`, still being typed, while `65` is a complete number.
                number = found[1] if found[1].startswith("0") else number_key(found[1])
                return union(
                    cards for key, cards in self._printings.items() if key.startswith(f"{code} {number}")
                )
        return None

    @cached_property
    def _printings(self) -> dict[str, CardBits]:
        codes = {card_set.code: card_set.short_codes for card_set in self.pool.sets}
        return self.group_by(
            lambda card: (
                f"{code.lower()} {number_key(printing.number)}"
                for printing in card.printings
                for code in codes.get(printing.set, ())
            )
        )

    def facet(self, field: str) -> Facet:
        if field not in self._facets:
            self._facets[field] = Facet(field, self)
        return self._facets[field]

    def searchable_texts(self, part: str) -> dict[Card, str]:
        """Return each card's searchable text for one part."""
        self._index_cards(part, len(self.pool))
        return self._texts[part]

    def prepare(self) -> Iterator[None]:
        """Build what a search for words needs, a little at each step. A search may run between steps."""
        for part in ("words", "name", "name key", "name words"):
            for count in range(0, len(self.pool), _CARDS_PER_STEP):
                self._index_cards(part, count + _CARDS_PER_STEP)
                yield
        # The pool builds each of its own look-up tables on first use.
        self.pool.get("")
        yield
        self.pool.named("")

    def _index_cards(self, part: str, count: int) -> None:
        """Continue indexing a part until the pool's first `count` cards are done."""
        texts, vocabulary = self._texts[part], self._vocabularies[part]
        for card in self.pool.cards[len(texts) : count]:
            texts[card] = _SEARCHABLE_PARTS[part](card)
            bit = self.bits[card]
            for word in texts[card].split():
                vocabulary[word] = vocabulary.get(word, 0) | bit

    def containing(self, part: str, letters: str) -> CardBits:
        """Return the cards that have these letters in one of the `_SEARCHABLE_PARTS`.

        Cards share most of their words, so the distinct words are searched instead of the cards.
        """
        if (found := self._recent_results.get((part, letters))) is not None:
            return found
        texts = self.searchable_texts(part)
        if " " in letters:
            likely = self.containing(part, max(letters.split(), key=len))
            found = self.where(lambda card: letters in texts[card], likely)
        else:
            found = union([cards for word, cards in self._vocabularies[part].items() if letters in word])
        if len(self._recent_results) >= _REMEMBERED_SEARCHES:
            del self._recent_results[next(iter(self._recent_results))]
        self._recent_results[part, letters] = found
        return found


@lru_cache(maxsize=4)
def index_of(pool: Pool) -> SearchIndex:
    """Return the pool's index, which all searches of that pool share."""
    return SearchIndex(pool)

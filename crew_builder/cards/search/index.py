"""What a search looks cards up in. Each part is built when it is first needed."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache, reduce
from itertools import compress
from operator import or_
from typing import NamedTuple

from crew_builder.cards.card import TOKEN, Card, CardType, Color
from crew_builder.cards.names import fold, name_key, number_key, slug
from crew_builder.cards.pool import Pool

# A set of cards is one bit for each card of the pool, so that `&` and `|` cost next to nothing.
Cards = int

NUMBERS = ("ram", "cost", "power")
SEVERAL_A_CARD = ("keyword", "tag", "set", "rarity")
_REMEMBERED_SEARCHES = 256
_CARDS_A_STEP = 50
_AFTER_SET_CODE = r"[- ]?#?[βb]?([0-9]{1,3}[a-z]?)"
_DIGITS_TO_FLAGS = bytes.maketrans(b"01", b"\0\1")
_NO_BRACKETS = str.maketrans("", "", "{}[]")
_NO_JOINERS = str.maketrans("", "", "'-")


class Option(NamedTuple):
    value: str  # as written in a search
    label: str


def _number(value: int | None) -> tuple[str, ...]:
    return () if value is None else (str(value),)


# What a card has in each field whose values can be listed.
_LABELS: dict[str, Callable[[Card], Iterable[str]]] = {
    "color": lambda card: (card.color,),
    "type": lambda card: (card.type,),
    "ram": lambda card: _number(card.ram),
    "cost": lambda card: _number(card.cost),
    "power": lambda card: _number(card.power),
    "sell": lambda card: ("Yes" if card.sell_tag else "No",),
    "legal": lambda card: ("Yes" if card.legal else "No",),
    "keyword": lambda card: card.keywords,
    "tag": lambda card: card.tags,
    "set": lambda card: (printing.set for printing in card.printings),
    "rarity": lambda card: (printing.rarity for printing in card.printings),
}
_FIXED: dict[str, Iterable[str]] = {
    "color": Color,
    "type": CardType,
    "sell": ("Yes", "No"),
    "legal": ("Yes", "No"),
}
_RARITIES = {"Common": 0, "Uncommon": 1, "Rare": 2, "Epic": 3, "Secret": 4}


def union(groups: Iterable[Cards]) -> Cards:
    return reduce(or_, groups, 0)


class Facet:
    """The values of one field, in the order of its chips, with the cards that have each."""

    def __init__(self, field: str, index: "Index") -> None:
        pool, groups = index.pool, index.grouped(_LABELS[field])
        sets = {one.code: one for one in pool.sets} if field == "set" else {}
        if field in _FIXED:
            labels = list(_FIXED[field])
        elif field in NUMBERS:
            labels = sorted(groups, key=int)
        elif field == "rarity":
            labels = sorted(groups, key=lambda label: (_RARITIES.get(label, len(_RARITIES)), label))
        else:
            labels = list(dict.fromkeys([*sets, *sorted(groups, key=fold)]))
        self.options: list[Option] = []
        self.cards: dict[str, Cards] = {}
        self._spellings: list[tuple[str, str]] = []
        for label in labels:
            value, known = fold(label), sets.get(label)
            if value not in self.cards:
                self.options.append(Option(value, known.name if known else str(label)))
            self.cards[value] = self.cards.get(value, 0) | groups.get(label, 0)
            spellings = (label, known.name, *known.short_codes) if known else (label,)
            self._spellings += [(name_key(spelling), value) for spelling in spellings]

    def meant_by(self, typed: str) -> set[str]:
        """The values spelt this way, else those that start so, else those with these letters inside."""
        if not (key := name_key(typed)):
            return set()
        return (
            {value for spelling, value in self._spellings if spelling == key}
            or {value for spelling, value in self._spellings if spelling.startswith(key)}
            or {value for spelling, value in self._spellings if len(key) > 3 and key in spelling}
        )


def needle(words: str) -> str:
    """Typed words as `Index.containing` takes them. `[play]` alone is the icon, not the verb."""
    typed = " ".join(fold(words).split())
    plain = typed.translate(_NO_BRACKETS).strip()
    return f"[{plain}]" if plain and plain == typed[1:-1] else plain


def _name(card: Card) -> str:
    name = fold(card.full_name)
    joined = name.translate(_NO_JOINERS)  # `dont`, `tbug`
    return name if joined == name else f"{name}\n{joined}"


def _text(card: Card) -> str:
    text = " ".join(fold(card.text).split())
    return "\n".join([text.translate(_NO_BRACKETS), *(f"[{icon}]" for icon in TOKEN.findall(text))])


# A needle holds no line break, so a phrase never runs from one part of a card into the next.
_HAYSTACKS: dict[str, Callable[[Card], str]] = {
    "name": _name,
    "text": _text,
    "words": lambda card: "\n".join([_name(card), *map(fold, card.tags), _text(card)]),
    "name key": lambda card: name_key(card.full_name),
    "name words": lambda card: f"-{slug(_name(card))}",
}


class Index:
    def __init__(self, pool: Pool) -> None:
        self.pool = pool
        self._facets: dict[str, Facet] = {}
        self._haystacks: dict[str, dict[Card, str]] = {part: {} for part in _HAYSTACKS}
        self._vocabularies: dict[str, dict[str, Cards]] = {part: {} for part in _HAYSTACKS}
        self._found: dict[tuple[str, str], Cards] = {}
        self.everything: Cards = (1 << len(pool)) - 1

    @cached_property
    def bits(self) -> dict[Card, Cards]:
        return {card: 1 << place for place, card in enumerate(reversed(self.pool.cards))}

    def each(self, cards: Cards) -> Iterator[Card]:
        return compress(self.pool.cards, f"{cards:0{len(self.pool)}b}".encode().translate(_DIGITS_TO_FLAGS))

    def first(self, cards: Cards) -> Card:
        return self.pool.cards[-cards.bit_length()]

    def where(self, test: Callable[[Card], object], cards: Cards) -> Cards:
        return union(map(self.bits.__getitem__, filter(test, self.each(cards))))

    def pick(self, ordered: Iterable[Card], cards: Cards) -> list[Card]:
        """Those of `ordered` that are among the cards."""
        if ordered is self.pool.cards:
            return list(self.each(cards))
        return list(filter(frozenset(self.each(cards)).__contains__, ordered))

    def grouped(self, keys: Callable[[Card], Iterable[str]]) -> dict[str, Cards]:
        groups: dict[str, Cards] = {}
        for card, bit in self.bits.items():
            for key in keys(card):
                groups[key] = groups.get(key, 0) | bit
        return groups

    @cached_property
    def before_colons(self) -> frozenset[str]:
        """The words that stand before a colon in some card's whole name."""
        names = {card.full_name.rpartition(":")[0] for card in self.pool}
        return frozenset(
            name_key(word) for name in names for part in name.split(":") for word in part.split()[-1:]
        )

    @cached_property
    def set_codes(self) -> frozenset[str]:
        """The short codes of all sets, in lower case."""
        return frozenset(code.lower() for one in self.pool.sets for code in one.short_codes)

    def printed_as(self, typed: str) -> Cards | None:
        """The cards with this set code and number: `wnc 065`, `wnc065`, `wnc-65`. None for other words."""
        for code in self.set_codes:
            if typed.startswith(code) and (found := re.fullmatch(_AFTER_SET_CODE, typed[len(code) :])):
                # `06` is on its way to `065`, while `65` is a whole number.
                number = found[1] if found[1].startswith("0") else number_key(found[1])
                return union(
                    cards for key, cards in self._printings.items() if key.startswith(f"{code} {number}")
                )
        return None

    @cached_property
    def _printings(self) -> dict[str, Cards]:
        codes = {one.code: one.short_codes for one in self.pool.sets}
        return self.grouped(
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

    def haystack(self, part: str) -> dict[Card, str]:
        self._read(part, len(self.pool))
        return self._haystacks[part]

    def prepare(self) -> Iterator[None]:
        """Builds what typed words need, a little at each step. A search may come between steps."""
        for part in ("words", "name", "name key", "name words"):
            for count in range(0, len(self.pool), _CARDS_A_STEP):
                self._read(part, count + _CARDS_A_STEP)
                yield
        self.pool.get("")
        yield
        self.pool.named("")

    def _read(self, part: str, count: int) -> None:
        """Carries on until the pool's first `count` cards are read."""
        texts, vocabulary = self._haystacks[part], self._vocabularies[part]
        for card in self.pool.cards[len(texts) : count]:
            texts[card], bit = _HAYSTACKS[part](card), self.bits[card]
            for word in texts[card].split():
                vocabulary[word] = vocabulary.get(word, 0) | bit

    def containing(self, part: str, letters: str) -> Cards:
        """Cards share most of their words, so the distinct words are searched rather than the cards."""
        if (found := self._found.get((part, letters))) is not None:
            return found
        texts = self.haystack(part)
        if " " in letters:
            likely = self.containing(part, max(letters.split(), key=len))
            found = self.where(lambda card: letters in texts[card], likely)
        else:
            found = union([cards for word, cards in self._vocabularies[part].items() if letters in word])
        if len(self._found) >= _REMEMBERED_SEARCHES:
            del self._found[next(iter(self._found))]
        self._found[part, letters] = found
        return found


@lru_cache(maxsize=4)
def index_of(pool: Pool) -> Index:
    return Index(pool)

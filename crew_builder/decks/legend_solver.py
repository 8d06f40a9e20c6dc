"""The Legend solver: the trios under which a pile of cards fits, and what changing Legends does."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, combinations_with_replacement

from crew_builder.cards.card import Card, Color, Entry
from crew_builder.cards.names import fold
from crew_builder.decks.deck import Deck, Zone, by_name
from crew_builder.decks.formats import LEGEND_SLOTS
from crew_builder.decks.legality import PLAYED, deck_limits
from crew_builder.decks.ram import Limits, ram_limits
from crew_builder.words import counted, listed

Kind = tuple[Color, int | None]
Trio = tuple[Card, ...]
_COLORS = list(Color)


def kind_of(card: Card) -> Kind:
    """All that RAM limits know about a card."""
    return card.color, card.ram


def ram_words(limits: Limits) -> str:
    """`Yellow 2, Blue 4`."""
    return ", ".join(f"{color} {ram}" for color, ram in limits.items() if ram)


def _playable(card: Card) -> bool:
    return card.legal and not card.is_legend


class _Roster:
    """The legal Legends. A set of them is the bits of an integer, so millions of trios count quickly."""

    def __init__(self, pool: Iterable[Card]) -> None:
        self.legends = sorted(
            (card for card in pool if card.is_legend and card.legal),
            key=lambda card: (_COLORS.index(card.color), card.ram, fold(card.full_name)),
        )
        self.place = {card: place for place, card in enumerate(self.legends)}
        self.of_kind: Counter[Kind] = Counter()
        of_name: Counter[str] = Counter()
        for card, place in self.place.items():
            self.of_kind[kind_of(card)] |= 1 << place
            for name in card.names:
                of_name[name] |= 1 << place
        self.allies = [-1] * len(self.legends)
        for card, place in self.place.items():
            for name in card.names:
                self.allies[place] &= ~of_name[name]
        # Taking Legends in the roster's order meets each trio once.
        self.later_allies = [allies & -(2 << place) for place, allies in enumerate(self.allies)]

    def teams(self, kinds: Sequence[Kind], free: int) -> Iterator[Trio]:
        if not kinds:
            yield ()
            return
        for place in _places(self.of_kind[kinds[0]] & free):
            for rest in self.teams(kinds[1:], free & self.later_allies[place]):
                yield self.legends[place], *rest

    def count(self, kinds: Sequence[Kind]) -> int:
        firsts, seconds, thirds = (self.of_kind[kind] for kind in kinds)
        endings = [(place, thirds & self.later_allies[place]) for place in _places(seconds)]
        return sum(
            (allies & ending).bit_count()
            for allies in (self.later_allies[first] for first in _places(firsts))
            for second, ending in endings
            if allies >> second & 1
        )


def _places(bits: int) -> Iterator[int]:
    while bits:
        yield (bits & -bits).bit_length() - 1
        bits &= bits - 1


class Split:
    """The trios whose Legends have the same colours and RAM, and so admit the same cards."""

    def __init__(self, roster: _Roster, kinds: Sequence[Kind], cards: Mapping[Card, int], deck: Deck) -> None:
        self._roster, self._cards, self.kinds = roster, cards, tuple(kinds)
        self._present = [card for card in deck.known(Zone.LEGENDS) if card in roster.place]
        self.best = next(self.trios(), ())  # empty when names rule out every trio
        self.kept = sum(card in self._present for card in self.best)
        self.limits = ram_limits(self.best)
        self.name = ram_words(self.limits)

    @cached_property
    def count(self) -> int:
        return self._roster.count(self.kinds)

    @cached_property
    def cut(self) -> dict[Card, int]:
        return {card: copies for card, copies in self._cards.items() if not card.fits(self.limits)}

    @property
    def cut_copies(self) -> int:
        return sum(self.cut.values())

    @property
    def legends(self) -> list[Card]:
        return [card for card in self._roster.legends if kind_of(card) in self.kinds]

    def trios(self) -> Iterator[Trio]:
        """Made as they are asked for. Those that keep most of the deck's Legends come first."""
        roster = self._roster
        present = [card for card in self._present if kind_of(card) in self.kinds]
        new = ~sum(1 << roster.place[card] for card in present)
        for size in range(LEGEND_SLOTS, -1, -1):
            for kept in combinations(present, size):
                wanted, free = list(self.kinds), new
                for number, card in enumerate(kept):
                    if kind_of(card) not in wanted or any(card.names & each.names for each in kept[:number]):
                        break
                    wanted.remove(kind_of(card))
                    free &= roster.allies[roster.place[card]]
                else:
                    yield from (kept + rest for rest in roster.teams(wanted, free))


@dataclass(frozen=True)
class Solution:
    fitting: list[Split]  # those that keep most of the deck's Legends first
    nearest: list[Split]  # only when none fits; fewest copies cut first
    left_out: list[Entry]  # no Legends could make these legal

    @property
    def count(self) -> int:
        return sum(split.count for split in self.fitting)

    @property
    def summary(self) -> str:
        if not self.fitting:
            return "No trio of Legends fits every card"
        splits = counted(len(self.fitting), "colour split")
        return f"Every card fits under {counted(self.count, 'trio')}, in {splits}"

    @property
    def left_out_note(self) -> str:
        names = listed(f"{card.full_name} ({_why_left_out(card)})" for card in self.left_out)
        return f"Left out of the question: {names}." if names else ""


def _why_left_out(card: Entry) -> str:
    if not isinstance(card, Card):
        return "ambiguous" if card.choices else "unknown"
    return "a Legend" if card.legal else "not legal"


def solve(deck: Deck, pool: Iterable[Card], zones: Sequence[Zone] = PLAYED) -> Solution:
    """By the Constructed rules, the only ones with RAM."""
    roster = _Roster(pool)
    pile: Counter[Entry] = Counter()
    for zone in zones:
        pile.update(deck.pile(zone))
    cards = {card: copies for card, copies in by_name(pile) if isinstance(card, Card) and _playable(card)}
    every = combinations_with_replacement(roster.of_kind, LEGEND_SLOTS)
    splits = [split for kinds in every if (split := Split(roster, kinds, cards, deck)).best]
    splits.sort(key=lambda split: (split.cut_copies, -split.kept, len(split.cut)))
    fitting = [split for split in splits if not split.cut]
    return Solution(fitting, [] if fitting else splits, [card for card in pile if card not in cards])


def with_trio(deck: Deck, trio: Sequence[Card]) -> Deck:
    """Legends that stay keep their slots, and the new ones take the others."""
    slots = list(deck.legends)[:LEGEND_SLOTS]
    new = [card for card in trio if card not in slots]
    seated = [card if card in trio else new.pop(0) for card in slots if card in trio or new]
    return deck.with_pile(Zone.LEGENDS, dict.fromkeys(seated + new, 1))


@dataclass(frozen=True)
class Effect:
    """What a change of Legends does."""

    opens: int  # cards of the pool
    closes: int
    flagged: dict[Card, int]  # the deck's cards that stop fitting
    mended: dict[Card, int]  # and those that start to

    @property
    def in_pool(self) -> str:
        if not (self.opens or self.closes):
            return "opens and closes no cards"
        return f"opens {counted(self.opens, 'card')} of the pool and closes {self.closes or 'none'}"


class Reach:
    """How much of a pool RAM limits admit."""

    def __init__(self, pool: Iterable[Card]) -> None:
        playable = [card for card in pool if _playable(card)]
        kinds = {kind_of(card): card for card in playable}
        # One card stands for all of its kind.
        self._kinds = Counter(kinds[kind_of(card)] for card in playable)
        self.total = len(playable)

    def under(self, limits: Limits) -> int:
        return sum(number for card, number in self._kinds.items() if card.fits(limits))

    def effect(self, deck: Deck, after: Limits) -> Effect:
        before = deck_limits(deck)
        cards = {card: copies for card, copies in deck.known(*PLAYED).items() if _playable(card)}
        return Effect(
            opens=sum(_only_under(after, before, self._kinds).values()),
            closes=sum(_only_under(before, after, self._kinds).values()),
            flagged=_only_under(before, after, cards),
            mended=_only_under(after, before, cards),
        )


def _only_under(limits: Limits, other: Limits, cards: Mapping[Card, int]) -> dict[Card, int]:
    return {card: number for card, number in cards.items() if card.fits(limits) and not card.fits(other)}


def copies_named(cards: Mapping[Card, int]) -> str:
    """`3× Floor It and 1× Gorilla Arms`."""
    return listed(f"{copies}× {card.full_name}" for card, copies in cards.items())

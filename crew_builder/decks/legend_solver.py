"""Finding the trios of Legends under which a deck's cards fit."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, combinations_with_replacement

from crew_builder.cards.card import Card, Color, DeckCard
from crew_builder.cards.names import fold
from crew_builder.decks.deck import Deck, Zone, by_name
from crew_builder.decks.formats import LEGEND_SLOTS
from crew_builder.decks.legality import PLAYED_ZONES
from crew_builder.decks.ram import RamByColor, ram_limits
from crew_builder.words import counted, listed

ColorAndRam = tuple[Color, int | None]
LegendTrio = tuple[Card, ...]
_COLORS = list(Color)
_EVERY_LEGEND = -1  # as a set of Legends: every bit is set


def color_and_ram(card: Card) -> ColorAndRam:
    """Return the card's colour and RAM, which are all that RAM limits depend on."""
    return card.color, card.ram


def describe_ram(limits: RamByColor) -> str:
    """Write RAM limits as `Yellow 2, Blue 4`."""
    return ", ".join(f"{color} {ram}" for color, ram in limits.items() if ram)


def is_playable(card: Card) -> bool:
    """Return whether the card is legal and is not a Legend, so that only RAM limits can rule it out."""
    return card.legal and not card.is_legend


class _LegendIndex:
    """The legal Legends in a fixed order, arranged for listing and counting trios.

    A set of Legends is held as the bits of an integer, one bit for each position in `legends`, so that
    millions of trios can be counted quickly. A Legend's "kind" is its colour and RAM.
    """

    def __init__(self, pool: Iterable[Card]) -> None:
        self.legends = sorted(
            (card for card in pool if card.is_legend and card.legal),
            key=lambda card: (_COLORS.index(card.color), card.ram, fold(card.full_name)),
        )
        self.positions = {card: position for position, card in enumerate(self.legends)}
        self.by_kind: Counter[ColorAndRam] = Counter()
        by_legend_name: Counter[str] = Counter()
        for card, position in self.positions.items():
            self.by_kind[color_and_ram(card)] |= 1 << position
            for name in card.names:
                by_legend_name[name] |= 1 << position
        # For each Legend, those that may join it because they share no name with it.
        self.partners = [_EVERY_LEGEND] * len(self.legends)
        for card, position in self.positions.items():
            for name in card.names:
                self.partners[position] &= ~by_legend_name[name]
        # Choosing each Legend from those after the one before finds each trio exactly once.
        self.later_partners = [
            partners & (_EVERY_LEGEND << (position + 1)) for position, partners in enumerate(self.partners)
        ]

    def list_groups(self, kinds: Sequence[ColorAndRam], allowed: int) -> Iterator[tuple[Card, ...]]:
        """Yield every group of `allowed` Legends that has these kinds and no shared name."""
        if not kinds:
            yield ()
            return
        for position in _set_bits(self.by_kind[kinds[0]] & allowed):
            for rest in self.list_groups(kinds[1:], allowed & self.later_partners[position]):
                yield self.legends[position], *rest

    def count_trios(self, kinds: Sequence[ColorAndRam]) -> int:
        """Count the trios that have these three kinds, without listing them."""
        firsts, seconds, thirds = (self.by_kind[kind] for kind in kinds)
        thirds_by_second = [(second, thirds & self.later_partners[second]) for second in _set_bits(seconds)]
        count = 0
        for first in _set_bits(firsts):
            partners = self.later_partners[first]
            for second, possible_thirds in thirds_by_second:
                if (partners >> second) & 1:
                    count += (partners & possible_thirds).bit_count()
        return count


def _set_bits(bits: int) -> Iterator[int]:
    """Yield the position of each bit that is set, lowest first."""
    while bits:
        yield (bits & -bits).bit_length() - 1
        bits &= bits - 1


class ColorSplit:
    """All the trios whose Legends have the same colours and RAM, and so allow the same cards."""

    def __init__(
        self, index: _LegendIndex, kinds: Sequence[ColorAndRam], cards: Mapping[Card, int], deck: Deck
    ) -> None:
        self._index = index
        self._cards = cards
        self._deck_legends = [card for card in deck.known(Zone.LEGENDS) if card in index.positions]
        self.kinds = tuple(kinds)
        # The trio that keeps most of the deck's Legends. It is empty if shared names rule out every trio.
        self.best = next(self.trios(), ())
        self.kept = sum(1 for card in self.best if card in self._deck_legends)
        self.limits = ram_limits(self.best)
        self.name = describe_ram(self.limits)

    @cached_property
    def count(self) -> int:
        """How many trios there are."""
        return self._index.count_trios(self.kinds)

    @cached_property
    def cut(self) -> dict[Card, int]:
        """The deck's cards that do not fit under these trios, with their copies."""
        return {card: copies for card, copies in self._cards.items() if not card.fits(self.limits)}

    @property
    def cut_copies(self) -> int:
        return sum(self.cut.values())

    @property
    def legends(self) -> list[Card]:
        """Every Legend that has one of this split's colours and RAM values."""
        return [card for card in self._index.legends if color_and_ram(card) in self.kinds]

    def trios(self) -> Iterator[LegendTrio]:
        """Yield the trios one by one, starting with those that keep most of the deck's Legends."""
        keepable = [card for card in self._deck_legends if color_and_ram(card) in self.kinds]
        not_in_deck = ~sum(1 << self._index.positions[card] for card in keepable)
        for number_kept in range(LEGEND_SLOTS, -1, -1):
            for kept in combinations(keepable, number_kept):
                yield from self._complete_trios(kept, not_in_deck)

    def _complete_trios(self, kept: tuple[Card, ...], allowed: int) -> Iterator[LegendTrio]:
        """Yield every trio that adds `allowed` Legends to the kept ones."""
        missing_kinds = list(self.kinds)
        for number, card in enumerate(kept):
            shares_a_name = any(card.names & earlier.names for earlier in kept[:number])
            if shares_a_name or color_and_ram(card) not in missing_kinds:
                return
            missing_kinds.remove(color_and_ram(card))
            allowed &= self._index.partners[self._index.positions[card]]
        for rest in self._index.list_groups(missing_kinds, allowed):
            yield kept + rest


@dataclass(frozen=True)
class TrioSearchResult:
    """The colour splits under which a deck's cards fit or, if there are none, the nearest ones."""

    fitting: list[ColorSplit]  # those that keep most of the deck's Legends first
    nearest: list[ColorSplit]  # only when none fits; fewest copies cut first
    left_out: list[DeckCard]  # no Legends could make these legal

    @property
    def count(self) -> int:
        """How many trios fit every card."""
        return sum(split.count for split in self.fitting)

    @property
    def summary(self) -> str:
        if not self.fitting:
            return "No trio of Legends fits every card"
        splits = counted(len(self.fitting), "colour split")
        return f"Every card fits under {counted(self.count, 'trio')}, in {splits}"

    @property
    def left_out_note(self) -> str:
        """A sentence that names the cards left out and why, or "" if there are none."""
        names = listed(f"{card.full_name} ({_why_left_out(card)})" for card in self.left_out)
        return f"Left out of the question: {names}." if names else ""


def _why_left_out(card: DeckCard) -> str:
    if not isinstance(card, Card):
        return "ambiguous" if card.choices else "unknown"
    return "a Legend" if card.legal else "not legal"


def find_trios(deck: Deck, pool: Iterable[Card], zones: Sequence[Zone] = PLAYED_ZONES) -> TrioSearchResult:
    """Find the trios of Legends under which the cards of these zones fit.

    This follows the Constructed rules whatever the deck's format, because only Constructed uses RAM.
    """
    index = _LegendIndex(pool)
    pile: Counter[DeckCard] = Counter()
    for zone in zones:
        pile.update(deck.pile(zone))
    cards = {card: copies for card, copies in by_name(pile) if isinstance(card, Card) and is_playable(card)}
    splits = []
    for kinds in combinations_with_replacement(index.by_kind, LEGEND_SLOTS):
        split = ColorSplit(index, kinds, cards, deck)
        if split.best:
            splits.append(split)
    splits.sort(key=lambda split: (split.cut_copies, -split.kept, len(split.cut)))
    fitting = [split for split in splits if not split.cut]
    nearest = [] if fitting else splits
    left_out = [card for card in pile if card not in cards]
    return TrioSearchResult(fitting, nearest, left_out)


def with_trio(deck: Deck, trio: Sequence[Card]) -> Deck:
    """Return the deck with these Legends. Those that stay keep their slots, and new ones take the rest."""
    slots = list(deck.legends)[:LEGEND_SLOTS]
    new = [card for card in trio if card not in slots]
    legends = []
    for card in slots:
        if card in trio:
            legends.append(card)
        elif new:
            legends.append(new.pop(0))
    return deck.with_pile(Zone.LEGENDS, dict.fromkeys(legends + new, 1))


def describe_copies(cards: Mapping[Card, int]) -> str:
    """Write cards with their copies, as in `3× Floor It and 1× Gorilla Arms`."""
    return listed(f"{copies}× {card.full_name}" for card, copies in cards.items())

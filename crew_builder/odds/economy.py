"""Exact €$ for a player who sells whenever a Sell Tag is in hand, with no mulligan or effects.

Sales depend only on which of the cards seen have a Sell Tag. Those patterns are counted once,
for all decks; a deck only says how likely a pattern with so many Sell Tags is.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from math import comb
from typing import NamedTuple

from crew_builder.cards.card import Card
from crew_builder.decks.deck import Deck, Zone
from crew_builder.decks.formats import LEGEND_SLOTS
from crew_builder.decks.hands import HAND_SIZE, paying_legends
from crew_builder.decks.summary import sell_tags
from crew_builder.errors import CrewError
from crew_builder.words import counted, listed

TURNS = range(1, 8)
USUAL_PLAYS = (1, 3, 5)
_SWAPS = 4


class OnCurve(NamedTuple):
    card: Card
    turn: int
    drawn: float
    chance: float  # drawn, and payable


class _Sales(NamedTuple):
    tags: int  # Sell Tags seen
    sold: int
    played: int


def eddies_spread(deck: Deck, second: bool = False, play_on: Iterable[int] = ()) -> list[dict[int, float]]:
    """For each of turns 1 to 7, the chance of every amount that can come up, lowest first."""
    size, tags, plays = _size(deck, TURNS[-1]), sell_tags(deck), frozenset(play_on)
    spreads = []
    for turn in TURNS:
        ways = _ways_to_sell(size, tags, turn, plays)
        legends = paying_legends(turn, second=second)
        spreads.append({legends + sold: ways[sold] / comb(size, tags) for sold in sorted(ways) if ways[sold]})
    return spreads


def expected_eddies(deck: Deck, second: bool = False, play_on: Iterable[int] = ()) -> list[float]:
    """The mean €$ on turns 1 to 7. With no `play_on` turns it is a ceiling."""
    return [
        sum(amount * chance for amount, chance in spread.items())
        for spread in eddies_spread(deck, second, play_on)
    ]


def never_missing(deck: Deck, turn: int, play_on: Iterable[int] = ()) -> float:
    """The chance of a sale on every turn up to this one."""
    return _never_missing(_size(deck, turn), sell_tags(deck), turn, frozenset(play_on))


def never_missing_by_tags(deck: Deck, turn: int, play_on: Iterable[int] = ()) -> dict[int, float]:
    """The same for decks of this size with a few more or fewer Sell Tags."""
    size, tags, plays = _size(deck, turn), sell_tags(deck), frozenset(play_on)
    nearby = range(max(tags - _SWAPS, 0), min(tags + _SWAPS, size) + 1)
    return {count: _never_missing(size, count, turn, plays) for count in nearby}


def on_curve(deck: Deck, second: bool = False) -> list[OnCurve]:
    """Cheapest first. A card that no turn up to the seventh can pay for is left out."""
    size, tags = _size(deck, TURNS[-1]), sell_tags(deck)
    payable, rows = cache(_payable), []
    for card, copies in deck.known(Zone.MAIN).items():
        if card.cost is None or card.is_legend:
            continue
        for turn in TURNS:
            if (sales := card.cost - paying_legends(turn, second=second)) <= turn:
                drawn = _any_of(copies, size, HAND_SIZE + turn)
                rows.append(
                    OnCurve(card, turn, drawn, payable(size, tags, turn, sales, copies, card.sell_tag))
                )
                break
    return sorted(rows, key=lambda row: (row.card.cost, row.card.full_name))


def playing(turns: Iterable[int]) -> str:
    """The name of the line that stands beside the ceiling."""
    named = [str(turn) for turn in sorted(set(turns))]
    return f"Playing one on turn{'s' if named[1:] else ''} {listed(named)}"


def caveat(deck: Deck) -> str:
    """What makes the figures provisional, if anything does."""
    size = deck.size(Zone.MAIN)
    notes = []
    if size < deck.format.min_cards:
        notes.append(f"The main deck is unfinished: these figures are for its {size} cards as they stand.")
    if (legends := deck.size(Zone.LEGENDS)) != LEGEND_SLOTS:
        notes.append(f"The figures count on {LEGEND_SLOTS} Legends to pay, and the deck has {legends}.")
    if unknown := size - sum(deck.known(Zone.MAIN).values()):
        notes.append(f"{counted(unknown, 'unknown card is', 'unknown cards are')} taken to have no Sell Tag.")
    return " ".join(notes)


def _size(deck: Deck, turn: int) -> int:
    if (size := deck.size(Zone.MAIN)) < (seen := HAND_SIZE + turn):
        raise CrewError(
            f"By turn {turn} you see {seen} cards, and the main deck has {size}. "
            f"Add {counted(seen - size, 'more card')} to see its economy."
        )
    return size


@cache
def _patterns(turn: int, plays: frozenset[int] = frozenset(), kept: int = 0) -> Counter[_Sales]:
    """How many tag-or-not patterns of the cards seen end each way. The `kept`th Sell Tag stays in hand."""
    if turn == 0:
        return Counter({_Sales(tags, 0, 0): comb(HAND_SIZE, tags) for tags in range(HAND_SIZE + 1)})
    after: Counter[_Sales] = Counter()
    for (before, sold, played), count in _patterns(turn - 1, plays, kept).items():
        for tags in (before, before + 1):
            spare = tags - sold - played - (0 < kept <= tags)
            after[_Sales(tags, sold + (spare > 0), played + (spare > 1 and turn in plays))] += count
    return after


def _placings(size: int, tags: int, turn: int, seen: int) -> int:
    """The ways to place the unseen Sell Tags among the unseen cards."""
    return comb(size - HAND_SIZE - turn, tags - seen) if seen <= tags else 0


def _ways_to_sell(size: int, tags: int, turn: int, plays: frozenset[int]) -> Counter[int]:
    ways: Counter[int] = Counter()
    for (seen, sold, _), count in _patterns(turn, plays).items():
        ways[sold] += count * _placings(size, tags, turn, seen)
    return ways


def _never_missing(size: int, tags: int, turn: int, plays: frozenset[int]) -> float:
    return _ways_to_sell(size, tags, turn, plays)[turn] / comb(size, tags)


def _any_of(copies: int, among: int, seen: int) -> float:
    return 1 - comb(among - seen, copies) / comb(among, copies)


def _payable(size: int, tags: int, turn: int, sales: int, copies: int, sell_tag: bool) -> float:
    """A copy in hand after so many sales. The first copy seen is kept; later ones may be sold."""

    def paying(kept: int) -> Iterable[tuple[int, float]]:
        for (seen, sold, _), count in _patterns(turn, kept=kept).items():
            if sold >= sales and seen >= kept and (placings := _placings(size, tags, turn, seen)):
                yield seen, count * placings / orders

    orders, cards = comb(size, tags), HAND_SIZE + turn
    if not sell_tag:
        return sum(chance * _any_of(copies, size - tags, cards - seen) for seen, chance in paying(0))
    return sum(
        comb(tags - first, copies - 1) / comb(tags, copies) * sum(chance for _, chance in paying(first))
        for first in range(1, min(tags, cards) + 1)
    )

"""Exact chances for the €$ on each turn, for a player who sells whenever a Sell Tag is in hand.

There is no mulligan and there are no card effects. `play_on` names the turns on which the player, after
selling, also plays a card with a Sell Tag, which can then no longer be sold.

Sales depend only on which of the cards seen have a Sell Tag. Those patterns are counted once, for all
decks. A deck only decides how likely a pattern with a given number of Sell Tags is.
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
from crew_builder.decks.summary import count_sell_tags
from crew_builder.errors import CrewError
from crew_builder.words import counted, listed

TURNS = range(1, 8)
DEFAULT_PLAY_TURNS = (1, 3, 5)
_NEARBY_TAGS = 4  # how many more or fewer Sell Tags a deck is compared with


class OnCurveOdds(NamedTuple):
    """A card's chances on the first turn that could pay for it."""

    card: Card
    turn: int
    drawn: float  # the chance that a copy has been drawn by that turn
    chance: float  # the chance that it has been drawn and can be paid for


class _SalesSoFar(NamedTuple):
    tags: int  # Sell Tags seen
    sold: int
    played: int


def eddies_distribution(
    deck: Deck, second: bool = False, play_on: Iterable[int] = ()
) -> list[dict[int, float]]:
    """Return, for each of turns 1 to 7, the chance of every possible amount of €$, lowest first."""
    size = _checked_deck_size(deck, TURNS[-1])
    tags = count_sell_tags(deck)
    plays = frozenset(play_on)
    distributions = []
    for turn in TURNS:
        ways = _ways_to_sell(size, tags, turn, plays)
        legends = paying_legends(turn, second=second)
        distributions.append(
            {legends + sold: ways[sold] / comb(size, tags) for sold in sorted(ways) if ways[sold]}
        )
    return distributions


def expected_eddies(deck: Deck, second: bool = False, play_on: Iterable[int] = ()) -> list[float]:
    """Return the average €$ on turns 1 to 7. With no `play_on` turns, this is the most that selling gives."""
    return [
        sum(amount * chance for amount, chance in distribution.items())
        for distribution in eddies_distribution(deck, second, play_on)
    ]


def no_missed_sale_chance(deck: Deck, turn: int, play_on: Iterable[int] = ()) -> float:
    """Return the chance of selling a card on every turn up to this one."""
    return _chance_to_sell_every_turn(
        _checked_deck_size(deck, turn), count_sell_tags(deck), turn, frozenset(play_on)
    )


def no_missed_sale_by_tags(deck: Deck, turn: int, play_on: Iterable[int] = ()) -> dict[int, float]:
    """Return `no_missed_sale_chance` for decks of this size with a few more or fewer Sell Tags."""
    size = _checked_deck_size(deck, turn)
    tags = count_sell_tags(deck)
    plays = frozenset(play_on)
    nearby = range(max(tags - _NEARBY_TAGS, 0), min(tags + _NEARBY_TAGS, size) + 1)
    return {count: _chance_to_sell_every_turn(size, count, turn, plays) for count in nearby}


def on_curve_odds(deck: Deck, second: bool = False) -> list[OnCurveOdds]:
    """Return each card's chance to be playable on the first turn that could pay for it, cheapest first.

    A card that no turn up to the seventh can pay for is left out.
    """
    size = _checked_deck_size(deck, TURNS[-1])
    tags = count_sell_tags(deck)
    chance_to_hold_and_pay = cache(_chance_to_hold_and_pay)  # many cards share a cost and number of copies
    rows = []
    for card, copies in deck.known(Zone.MAIN).items():
        if card.cost is None or card.is_legend:
            continue
        for turn in TURNS:
            sales_needed = card.cost - paying_legends(turn, second=second)
            if sales_needed <= turn:
                drawn = _chance_to_see_a_copy(copies, size, HAND_SIZE + turn)
                playable = chance_to_hold_and_pay(size, tags, turn, sales_needed, copies, card.sell_tag)
                rows.append(OnCurveOdds(card, turn, drawn, playable))
                break
    return sorted(rows, key=lambda row: (row.card.cost, row.card.full_name))


def describe_play_turns(turns: Iterable[int]) -> str:
    """Name the figures for a player who plays a Sell Tag card on these turns."""
    named = [str(turn) for turn in sorted(set(turns))]
    return f"Playing one on turn{'s' if len(named) > 1 else ''} {listed(named)}"


def describe_caveats(deck: Deck) -> str:
    """Say what makes this deck's figures provisional, or return "" if nothing does."""
    size = deck.size(Zone.MAIN)
    notes = []
    if size < deck.format.min_cards:
        notes.append(f"The main deck is unfinished: these figures are for its {size} cards as they stand.")
    if (legends := deck.size(Zone.LEGENDS)) != LEGEND_SLOTS:
        notes.append(f"The figures count on {LEGEND_SLOTS} Legends to pay, and the deck has {legends}.")
    if unknown := size - sum(deck.known(Zone.MAIN).values()):
        notes.append(f"{counted(unknown, 'unknown card is', 'unknown cards are')} taken to have no Sell Tag.")
    return " ".join(notes)


def _checked_deck_size(deck: Deck, turn: int) -> int:
    """Return the main deck's size. Raise CrewError if the deck would run out before this turn."""
    if (size := deck.size(Zone.MAIN)) < (seen := HAND_SIZE + turn):
        raise CrewError(
            f"By turn {turn} you see {seen} cards, and the main deck has {size}. "
            f"Add {counted(seen - size, 'more card')} to see its economy."
        )
    return size


@cache
def _count_patterns(turn: int, plays: frozenset[int] = frozenset(), kept: int = 0) -> Counter[_SalesSoFar]:
    """Count the patterns of Sell Tags, among the cards seen by this turn, that lead to each outcome.

    If `kept` is n, the nth Sell Tag seen stays in hand. If it is 0, none does.
    """
    if turn == 0:
        return Counter({_SalesSoFar(tags, 0, 0): comb(HAND_SIZE, tags) for tags in range(HAND_SIZE + 1)})
    after: Counter[_SalesSoFar] = Counter()
    for (before, sold, played), count in _count_patterns(turn - 1, plays, kept).items():
        for tags in (before, before + 1):
            spare = tags - sold - played
            if 0 < kept <= tags:
                spare -= 1
            now_sold = sold + 1 if spare > 0 else sold
            now_played = played + 1 if spare > 1 and turn in plays else played
            after[_SalesSoFar(tags, now_sold, now_played)] += count
    return after


def _ways_to_place_unseen_tags(size: int, tags: int, turn: int, seen: int) -> int:
    """Count the ways to place the unseen Sell Tags among the unseen cards."""
    return comb(size - HAND_SIZE - turn, tags - seen) if seen <= tags else 0


def _ways_to_sell(size: int, tags: int, turn: int, plays: frozenset[int]) -> Counter[int]:
    """Count the whole deck's patterns of Sell Tags that give each number of sales by this turn."""
    ways: Counter[int] = Counter()
    for (seen, sold, _), count in _count_patterns(turn, plays).items():
        ways[sold] += count * _ways_to_place_unseen_tags(size, tags, turn, seen)
    return ways


def _chance_to_sell_every_turn(size: int, tags: int, turn: int, plays: frozenset[int]) -> float:
    return _ways_to_sell(size, tags, turn, plays)[turn] / comb(size, tags)


def _chance_to_see_a_copy(copies: int, among: int, seen: int) -> float:
    return 1 - comb(among - seen, copies) / comb(among, copies)


def _chance_to_hold_and_pay(
    size: int, tags: int, turn: int, sales: int, copies: int, sell_tag: bool
) -> float:
    """Return the chance of having a copy of a card in hand on this turn, after at least so many sales.

    The first copy seen is kept. Later ones may be sold.
    """
    all_patterns = comb(size, tags)
    cards_seen = HAND_SIZE + turn

    def patterns_that_pay(kept: int) -> Iterable[tuple[int, float]]:
        """Yield the Sell Tags seen, and the chance, of each outcome with enough sales."""
        for (seen, sold, _), count in _count_patterns(turn, kept=kept).items():
            if sold >= sales and seen >= kept:
                ways = _ways_to_place_unseen_tags(size, tags, turn, seen)
                if ways:
                    yield seen, count * ways / all_patterns

    def chance_that_first_copy_is(nth_tag: int) -> float:
        return comb(tags - nth_tag, copies - 1) / comb(tags, copies)

    if not sell_tag:
        return sum(
            chance * _chance_to_see_a_copy(copies, size - tags, cards_seen - tags_seen)
            for tags_seen, chance in patterns_that_pay(kept=0)
        )
    return sum(
        chance_that_first_copy_is(nth_tag) * sum(chance for _, chance in patterns_that_pay(kept=nth_tag))
        for nth_tag in range(1, min(tags, cards_seen) + 1)
    )

"""The exact chance of a goal: with no mulligan, the best one, a given hand or a keep rule."""

from collections import Counter
from collections.abc import Sequence
from math import comb
from time import perf_counter
from typing import NamedTuple

from crew_builder.cards.card import Entry
from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Deck, Zone
from crew_builder.decks.hands import HAND_SIZE
from crew_builder.decks.records import MOST_NEEDS
from crew_builder.errors import CrewError
from crew_builder.odds.draws import LANE, Draws
from crew_builder.odds.needs import Need, parse_need
from crew_builder.words import counted

TURNS = range(8)
LAST_TURN = 50
_MOST_EFFORT = 4_000_000
_REMEMBERED = 16


class GoalOdds(NamedTuple):
    no_mulligan: float
    best_mulligan: float
    keep_rate: float


class RuleOdds(NamedTuple):
    keep_rate: float
    chance: float


class Chances:
    """Making one is quick. The first figure asked for does the counting, unless `work` has."""

    def __init__(self, deck: Deck, needs: Sequence[str], pool: Pool) -> None:
        self._deck, self._pool, self._size = deck, pool, deck.size(Zone.MAIN)
        if not needs:
            raise CrewError("A goal has no chance to show until it has a need, such as 2+ sell:yes.")
        self.needs = self._read(needs)
        if self._size < HAND_SIZE:
            raise CrewError(
                f"A hand is {HAND_SIZE} cards, and the main deck has {self._size}. "
                f"Add {counted(HAND_SIZE - self._size, 'more card')} to see its chances."
            )
        self._hands = comb(self._size, HAND_SIZE)
        self._counters: dict[tuple[tuple[str, ...], int], Draws] = {}
        self._odds: dict[int, GoalOdds] = {}
        self._kinds = self._kinds_for(self.needs)
        self._draws(0)
        self.remarks = self._remarks()

    def work(self, seconds: float, rule: Sequence[str] = ()) -> bool:
        """Counts for about this long. True once turns 0 to 7, and this keep rule, are ready to read."""
        end = perf_counter() + seconds
        return all(perf_counter() < end for each in ((), rule) for _ in self._draws(0, each).steps)

    def at(self, turn: int) -> GoalOdds:
        """A turn after the deck runs out sees all of it."""
        if turn not in self._odds:
            hands = self._draws(turn).hands(self._drawn(turn))
            fresh = sum(ways * number for ways, number in hands)
            # Whole numbers, so that a tie is a tie.
            kept = [(ways, number) for ways, number in hands if ways * self._hands >= fresh]
            keeps = sum(number for _, number in kept) if fresh else self._hands
            self._odds[turn] = GoalOdds(
                fresh / (self._hands * self._orders(turn)),
                self._chance(kept, keeps, fresh, turn),
                keeps / self._hands,
            )
        return self._odds[turn]

    def if_kept(self, hand: Sequence[Entry], turn: int) -> float:
        if len(hand) != HAND_SIZE:
            raise CrewError(f"A hand is {HAND_SIZE} cards, and this one has {len(hand)}.")
        for card, held in Counter(hand).items():
            if held > (copies := self._deck.main.get(card, 0)):
                raise CrewError(
                    f"The hand has {counted(held, 'copy', 'copies')} of {card.full_name}, "
                    f"and the main deck has {copies or 'none'}."
                )
        ways = self._draws(turn).from_hand([self._kinds[card] for card in hand], self._drawn(turn))
        return ways / self._orders(turn)

    def with_rule(self, rule: Sequence[str], turn: int) -> RuleOdds:
        """For a player who keeps the opening hands that meet the rule. An empty rule keeps them all."""
        kept = self._draws(turn, rule).hands(self._drawn(turn))
        fresh = sum(ways * number for ways, number in self._draws(turn).hands(self._drawn(turn)))
        alone = self._counter([], self._read(rule), 0)
        keeps = sum(number for _, number in alone.hands(0))
        return RuleOdds(keeps / self._hands, self._chance(kept, keeps, fresh, turn))

    def _chance(self, kept: list[tuple[int, int]], keeps: int, fresh: int, turn: int) -> float:
        keeping = sum(ways * number for ways, number in kept) * self._hands
        return (keeping + (self._hands - keeps) * fresh) / (self._hands**2 * self._orders(turn))

    def _drawn(self, turn: int) -> int:
        return min(turn, self._size - HAND_SIZE)

    def _orders(self, turn: int) -> int:
        return comb(self._size - HAND_SIZE, self._drawn(turn))

    def _read(self, needs: Sequence[str]) -> list[Need]:
        if len(needs) > MOST_NEEDS:
            raise CrewError(f"There can be {MOST_NEEDS} needs at once, and here are {len(needs):,}.")
        return [parse_need(need, self._pool) for need in needs]

    def _kinds_for(self, needs: Sequence[Need]) -> dict[Entry, int]:
        kinds = dict.fromkeys(self._deck.main, 0)
        for lane, need in enumerate(needs):
            for card in need.cards_in(self._deck):
                kinds[card] |= 1 << LANE * lane
        return kinds

    def _draws(self, turn: int, rule: Sequence[str] = ()) -> Draws:
        if not 0 <= turn <= LAST_TURN:
            raise CrewError(f"A goal's turn is from 0, the opening hand, to {LAST_TURN}.")
        key = tuple(rule), max(self._drawn(turn), TURNS[-1])
        if key not in self._counters:
            made = self._counter(self.needs, self._read(rule), key[1])
            # Only the latest keep rule is remembered.
            self._counters = {old: each for old, each in self._counters.items() if not old[0]} | {key: made}
        return self._counters[key]

    def _counter(self, goal: Sequence[Need], rule: Sequence[Need], turns: int) -> Draws:
        needs = [*goal, *rule]
        kinds: Counter[int] = Counter()
        for card, kind in self._kinds_for(needs).items():
            kinds[kind] += self._deck.main[card]
        draws = Draws(kinds, [need.count for need in needs], len(goal), turns)
        if draws.effort() > _MOST_EFFORT:
            raise CrewError(
                f"These {len(needs)} needs split the deck into {len(kinds)} kinds of card, with too many "
                "different hands to count exactly. Remove a need, or use smaller counts."
            )
        return draws

    def _remarks(self) -> list[str]:
        deck, remarks = self._deck, []
        for need in self.needs:
            if not (copies := sum(need.cards_in(deck).values())):
                remarks.append(f"No card in the main deck matches “{need.query.text}”.")
            elif copies < need.count.low:
                remarks.append(f"“{need.text}” cannot be met: the main deck has only {copies}.")
        if self._size < deck.format.min_cards:
            remarks.append(
                f"The main deck is unfinished: these figures are for its {self._size} cards as they stand."
            )
        if unknown := self._size - sum(deck.known(Zone.MAIN).values()):
            remarks.append(f"{counted(unknown, 'unknown card counts', 'unknown cards count')} for no need.")
        return remarks


_recent: dict[object, Chances] = {}


def chances_for(deck: Deck, needs: Sequence[str], pool: Pool) -> Chances:
    """The same object while the cards and needs are the same."""
    # The other piles are in the key for `fits:` and `indeck`.
    piles = (frozenset(pile.items()) for pile in (deck.main, deck.legends, deck.sideboard))
    key = (*piles, deck.format, tuple(needs), pool)
    _recent[key] = chances = _recent.pop(key, None) or Chances(deck, needs, pool)
    if len(_recent) > _REMEMBERED:
        del _recent[next(iter(_recent))]
    return chances

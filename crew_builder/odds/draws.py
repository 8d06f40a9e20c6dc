"""Counting the hands and draws that meet some needs, in whole numbers.

A tally packs one count for each need into an int, a byte each. A card's kind is a tally of ones,
for the needs that it serves. A need stops counting once nothing can undo it; cards that differ only in
such needs are then alike, which merges most opening hands.

Ways are packed too: the number of ways with 0, 1, 2... draws, as the digits of one int. That is a
polynomial in x, where shifting by a digit draws a card, so one sum serves every turn.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import product
from math import comb, prod

from crew_builder.decks.hands import HAND_SIZE
from crew_builder.odds.needs import Count

LANE = 8
_FAILED = -1
_A_STEP = 2_000  # table entries between pauses

Held = tuple[int, ...]  # the sorted kinds of the cards in hand that serve a need still counting


class Draws:
    """The first `goal` counts are for all cards seen; any others are a keep rule, for the opening hand."""

    def __init__(self, kinds: Mapping[int, int], counts: Sequence[Count], goal: int, turns: int) -> None:
        self._kinds, self._size = kinds, sum(kinds.values())
        self._goal, self._of_goal = goal, (1 << LANE * goal) - 1
        self._counts = [
            self._within_reach(lane, count, HAND_SIZE + turns * (lane < goal))
            for lane, count in enumerate(counts)
        ]
        self._digit = comb(self._size, min(turns, self._size // 2)).bit_length()
        self._digits = (1 << self._digit * (turns + 1)) - 1
        # Dividing by 1 + x takes out of the deck a card that serves no need.
        self._without = [pow(1 + (1 << self._digit), -n, self._digits + 1) for n in range(HAND_SIZE + 1)]
        self._counting = cache(self._still_counting)
        self._ways: dict[tuple[int, Held], int] = {}
        self._hands: Counter[int] = Counter()  # how many opening hands have each packed ways
        self.steps = self._count()

    def effort(self) -> int:
        """An estimate of the work in `steps`: the whole deck's table, then each different hand."""
        tops = [count.low if count.high is None else count.high + 1 for count in self._counts]
        hands = 0
        for chosen in product((0, 1), repeat=self._goal):
            lanes = sum(flag << LANE * lane for lane, flag in enumerate(chosen))
            held = sum(max(top - 1, 0) for top, flag in zip(tops, chosen, strict=False) if flag)
            hands += _selections(self._merged(lanes), min(held, HAND_SIZE))
        hands *= prod(top + 1 for top in tops[self._goal :])
        table = prod(len(values) for values in self._values()) * self._size
        # Fitted to timings: a hand costs far more when the counts are large.
        a_hand = 1 + (sum(tops[: self._goal]) / 12) ** 4
        return table + int(min(hands, _selections(self._kinds, HAND_SIZE)) * a_hand)

    def hands(self, turn: int) -> list[tuple[int, int]]:
        """Ways to draw to the goal, with how many kept hands have so many. Failed hands are left out."""
        for _ in self.steps:
            pass
        return [(self._on(turn, ways), hands) for ways, hands in self._hands.items()]

    def from_hand(self, kinds: Sequence[int], turn: int) -> int:
        for _ in self.steps:
            pass
        tally = 0
        for kind in kinds:
            tally += kind & self._counting(tally)
            if self._counting(tally) == _FAILED:
                return 0
        return self._on(turn, self._ways_without(tally, kinds))

    def _on(self, turn: int, ways: int) -> int:
        return ways >> self._digit * turn & (1 << self._digit) - 1

    def _within_reach(self, lane: int, count: Count, seen: int) -> Count:
        most = min(seen, self._merged(1 << LANE * lane)[1 << LANE * lane])
        if count.low > most:
            return Count(1, 0)
        return Count(count.low) if count.admits(most) else count

    def _merged(self, lanes: int) -> Counter[int]:
        merged: Counter[int] = Counter()
        for kind, copies in self._kinds.items():
            if kind & lanes:
                merged[kind & lanes] += copies
        return merged

    def _values(self) -> list[range]:
        """Of each of the goal's counts, in a tally that has not failed."""
        return [range((low if high is None else high) + 1) for low, high in self._counts[: self._goal]]

    def _still_counting(self, tally: int) -> int:
        lanes = 0
        for lane, (low, high) in enumerate(self._counts):
            number = tally >> LANE * lane & 255
            if high is not None and number > high:
                return _FAILED
            lanes |= (high is not None or number < low) << LANE * lane
        return lanes

    def _meets(self, tally: int, lanes: range) -> bool:
        return all(self._counts[lane].admits(tally >> LANE * lane & 255) for lane in lanes)

    def _count(self) -> Iterator[None]:
        """Does the work, with a pause every few milliseconds at most."""
        yield from self._count_whole_deck()
        whole_deck = self._ways.copy()
        rule = range(self._goal, len(self._counts))
        by_size: list[Counter[tuple[int, Held]]] = [Counter() for _ in range(HAND_SIZE + 1)]
        by_size[0][0, ()] = 1
        for kind, copies in self._kinds.items():
            for size in reversed(range(HAND_SIZE)):
                for (tally, held), hands in by_size[size].items():
                    for taken in range(1, min(copies, HAND_SIZE - size) + 1):
                        tally += kind & self._counting(tally)
                        if (lanes := self._counting(tally)) == _FAILED:
                            break
                        held = _serving((*held, kind), lanes & self._of_goal)
                        by_size[size + taken][tally, held] += hands * comb(copies, taken)
                    yield
        for (tally, held), hands in by_size[HAND_SIZE].items():
            if self._meets(tally, rule):
                ways = self._ways_without(tally & self._of_goal, held) * self._without[HAND_SIZE - len(held)]
                self._hands[ways & self._digits] += hands
            yield
        self._ways = whole_deck  # the rest is large, and quick to find again for one hand

    def _count_whole_deck(self) -> Iterator[None]:
        """The ways to finish from each tally, were the hand still in the deck."""
        tallies = [0]
        for lane, values in enumerate(self._values()):
            tallies = [tally | value << LANE * lane for value in values for tally in tallies]
        ways, lanes = {}, {}
        for tally in tallies:
            ways[tally] = int(self._meets(tally, range(self._goal)))
            lanes[tally] = self._counting(tally) & self._of_goal
            yield
        digit, digits = self._digit, self._digits
        for kind, copies in self._kinds.items():
            for _, start in product(range(copies), range(0, len(tallies), _A_STEP)):
                # Lowest first, so the tally after a draw is still as it was before this card.
                for tally in tallies[start : start + _A_STEP]:
                    ways[tally] += ways.get(tally + (kind & lanes[tally]), 0) << digit & digits
                yield
        self._ways = {(tally, ()): each & digits for tally, each in ways.items()}

    def _ways_without(self, tally: int, kinds: Sequence[int]) -> int:
        """The ways to finish from a tally with these cards out of the deck."""
        if (lanes := self._counting(tally)) == _FAILED:
            return 0
        held = _serving(kinds, lanes & self._of_goal)
        if (ways := self._ways.get((tally, held))) is None:
            # The draws without a card are all the draws, less those that have it.
            having = self._ways_without(tally + held[0], held) << self._digit
            ways = self._ways[tally, held] = self._ways_without(tally, held[1:]) - having & self._digits
        return ways * self._without[len(kinds) - len(held)] & self._digits


def _serving(kinds: Sequence[int], lanes: int) -> Held:
    return tuple(sorted([kind & lanes for kind in kinds if kind & lanes]))


def _selections(kinds: Mapping[int, int], most: int) -> int:
    """How many different handfuls of up to `most` cards there are."""
    by_size = [1] + [0] * most
    for copies in kinds.values():
        by_size = [sum(by_size[max(size - copies, 0) : size + 1]) for size in range(most + 1)]
    return sum(by_size)

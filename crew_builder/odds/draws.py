"""Counting exactly how many opening hands and later draws meet some needs.

Two things are packed into single integers, because that makes the counting many times faster.

A *tally* says how many cards have been seen for each need, in one byte a need. A card's *kind* is a tally
with a 1 for each need that the card serves, so seeing a card adds its kind to the tally. A *mask* has the
same form, and picks out some of the needs. A need is *open* while another card could still change whether
it is met. Cards that differ only in needs that are no longer open are alike, which merges most hands.

*Ways* holds the number of ways to meet the goal with 0, 1, 2... draws, as the digits of one integer in a
very large base. Think of it as a polynomial in x: shifting by one digit multiplies by x, which stands for
drawing a card. One addition thus serves every turn at once.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import product
from math import comb, prod

from crew_builder.decks.hands import HAND_SIZE
from crew_builder.odds.needs import CountRange

_BITS_PER_NEED = 8
_ONE_NEED = (1 << _BITS_PER_NEED) - 1
_FAILED = -1  # in place of a mask, for a tally that has passed some need's upper limit
_IMPOSSIBLE = CountRange(1, 0)
_TALLIES_PER_STEP = 2_000

# The sorted kinds of the cards in hand that serve an open need.
HeldKinds = tuple[int, ...]


def kind_serving(need: int) -> int:
    """Return the kind of a card that serves only the need at this position."""
    return 1 << (_BITS_PER_NEED * need)


class DrawCounter:
    """Counts the ways in which a deck meets a goal, for every turn up to `turns`.

    `kinds` gives the deck's copies of each kind of card, and `ranges` how many cards each need asks for.
    The first `goal_needs` ranges are the goal, and apply to all the cards seen. Any others are a keep rule,
    and apply to the opening hand.

    Nothing is counted until a result is asked for. To spread the work out, advance `steps` first.
    """

    def __init__(
        self, kinds: Mapping[int, int], ranges: Sequence[CountRange], goal_needs: int, turns: int
    ) -> None:
        self._kinds = kinds
        self._deck_size = sum(kinds.values())
        self._goal_needs = goal_needs
        self._goal_mask = (1 << (_BITS_PER_NEED * goal_needs)) - 1
        self._ranges = []
        for need, wanted in enumerate(ranges):
            cards_seen = HAND_SIZE + turns if need < goal_needs else HAND_SIZE
            self._ranges.append(self._simplify_range(need, wanted, cards_seen))
        self._digit_bits = comb(self._deck_size, min(turns, self._deck_size // 2)).bit_length()
        self._all_digits = (1 << (self._digit_bits * (turns + 1))) - 1
        # Dividing ways by 1 + x takes a card that serves no need out of the deck. Multiplying by the nth
        # of these inverses takes out n such cards.
        one_plus_x = 1 + (1 << self._digit_bits)
        self._inverses = [pow(one_plus_x, -cards, self._all_digits + 1) for cards in range(HAND_SIZE + 1)]
        self._open_needs = cache(self._find_open_needs)
        self._known_ways: dict[tuple[int, HeldKinds], int] = {}
        self._hands_by_ways: Counter[int] = Counter()
        self.steps = self._count_in_steps()

    def estimate_work(self) -> int:
        """Estimate the work in `steps`: the table for the whole deck, and then each different hand."""
        # For each need, the number of cards at which it stops being open.
        closes_at = [low if high is None else high + 1 for low, high in self._ranges]
        hands = 0
        for is_open in product((False, True), repeat=self._goal_needs):
            open_needs = [need for need in range(self._goal_needs) if is_open[need]]
            mask = sum(kind_serving(need) for need in open_needs)
            most_held = sum(max(closes_at[need] - 1, 0) for need in open_needs)
            hands += _count_selections(self._merge_kinds(mask), min(most_held, HAND_SIZE))
        hands *= prod(cards + 1 for cards in closes_at[self._goal_needs :])
        hands = min(hands, _count_selections(self._kinds, HAND_SIZE))
        table_work = prod(len(values) for values in self._tally_values()) * self._deck_size
        # This formula was fitted to timings: a hand costs far more when the needs ask for many cards.
        work_per_hand = 1 + (sum(closes_at[: self._goal_needs]) / 12) ** 4
        return table_work + int(hands * work_per_hand)

    def ways_by_hand(self, turn: int) -> list[tuple[int, int]]:
        """Return pairs of a number of ways to meet the goal by this turn, and how many hands have it.

        Hands that fail the keep rule, or are already past a need's upper limit, are left out.
        """
        self._finish_counting()
        return [(self._ways_on_turn(turn, ways), hands) for ways, hands in self._hands_by_ways.items()]

    def ways_from_hand(self, kinds: Sequence[int], turn: int) -> int:
        """Count the ways to meet the goal by this turn, from an opening hand with cards of these kinds."""
        self._finish_counting()
        tally = 0
        for kind in kinds:
            tally += kind & self._open_needs(tally)
            if self._open_needs(tally) == _FAILED:
                return 0
        return self._ways_on_turn(turn, self._ways_without(tally, kinds))

    def _finish_counting(self) -> None:
        for _ in self.steps:
            pass

    def _ways_on_turn(self, turn: int, ways: int) -> int:
        """Unpack one turn's digit."""
        return (ways >> (self._digit_bits * turn)) & ((1 << self._digit_bits) - 1)

    def _simplify_range(self, need: int, wanted: CountRange, cards_seen: int) -> CountRange:
        """Drop an upper limit that the deck cannot pass, and mark a lower limit that it cannot reach."""
        kind = kind_serving(need)
        most = min(cards_seen, self._merge_kinds(kind)[kind])
        if wanted.low > most:
            return _IMPOSSIBLE
        return CountRange(wanted.low) if wanted.admits(most) else wanted

    def _merge_kinds(self, mask: int) -> Counter[int]:
        """Count the deck's copies of each kind when only the needs in the mask matter."""
        merged: Counter[int] = Counter()
        for kind, copies in self._kinds.items():
            if kind & mask:
                merged[kind & mask] += copies
        return merged

    def _tally_values(self) -> list[range]:
        """Return the values that each of the goal's needs can have in a tally that has not failed."""
        return [range((low if high is None else high) + 1) for low, high in self._ranges[: self._goal_needs]]

    def _find_open_needs(self, tally: int) -> int:
        """Return the mask of the needs that are still open, or `_FAILED`."""
        mask = 0
        for need, (low, high) in enumerate(self._ranges):
            seen = _seen_for(need, tally)
            if high is not None and seen > high:
                return _FAILED
            if high is not None or seen < low:
                mask |= kind_serving(need)
        return mask

    def _meets(self, tally: int, needs: range) -> bool:
        return all(self._ranges[need].admits(_seen_for(need, tally)) for need in needs)

    def _count_in_steps(self) -> Iterator[None]:
        """Do all the counting, and yield at least every few milliseconds so that the caller can pause."""
        yield from self._count_whole_deck()
        whole_deck_ways = self._known_ways.copy()
        # Build up the opening hands one kind of card at a time, and group those that are alike.
        hands_by_size: list[Counter[tuple[int, HeldKinds]]] = [Counter() for _ in range(HAND_SIZE + 1)]
        hands_by_size[0][0, ()] = 1
        for kind, copies in self._kinds.items():
            for size in reversed(range(HAND_SIZE)):
                for (tally, held), hands in hands_by_size[size].items():
                    for taken in range(1, min(copies, HAND_SIZE - size) + 1):
                        tally += kind & self._open_needs(tally)
                        open_needs = self._open_needs(tally)
                        if open_needs == _FAILED:
                            break
                        held = _kinds_within((*held, kind), open_needs & self._goal_mask)
                        hands_by_size[size + taken][tally, held] += hands * comb(copies, taken)
                    yield
        keep_rule = range(self._goal_needs, len(self._ranges))
        for (tally, held), hands in hands_by_size[HAND_SIZE].items():
            if self._meets(tally, keep_rule):
                ways = self._ways_without(tally & self._goal_mask, held)
                ways *= self._inverses[HAND_SIZE - len(held)]
                self._hands_by_ways[ways & self._all_digits] += hands
            yield
        # The entries for single hands take much memory, and are quick to work out again.
        self._known_ways = whole_deck_ways

    def _count_whole_deck(self) -> Iterator[None]:
        """Count the ways to meet the goal from each tally, as if the hand were still in the deck."""
        tallies = [0]
        for need, values in enumerate(self._tally_values()):
            kind = kind_serving(need)
            tallies = [tally | (value * kind) for value in values for tally in tallies]
        ways, open_needs = {}, {}
        for tally in tallies:
            ways[tally] = 1 if self._meets(tally, range(self._goal_needs)) else 0
            open_needs[tally] = self._open_needs(tally) & self._goal_mask
            yield
        digit_bits, all_digits = self._digit_bits, self._all_digits
        for kind, copies in self._kinds.items():
            for _, start in product(range(copies), range(0, len(tallies), _TALLIES_PER_STEP)):
                # Lower tallies go first, so the tally after a draw does not yet include this card.
                for tally in tallies[start : start + _TALLIES_PER_STEP]:
                    ways[tally] += (
                        ways.get(tally + (kind & open_needs[tally]), 0) << digit_bits
                    ) & all_digits
                yield
        self._known_ways = {(tally, ()): packed & all_digits for tally, packed in ways.items()}

    def _ways_without(self, tally: int, kinds: Sequence[int]) -> int:
        """Return the ways to meet the goal from a tally, with cards of these kinds out of the deck."""
        open_needs = self._open_needs(tally)
        if open_needs == _FAILED:
            return 0
        held = _kinds_within(kinds, open_needs & self._goal_mask)
        ways = self._known_ways.get((tally, held))
        if ways is None:
            # The draws without the first held card are all the draws, less those that include it.
            including_first = self._ways_without(tally + held[0], held) << self._digit_bits
            ways = (self._ways_without(tally, held[1:]) - including_first) & self._all_digits
            self._known_ways[tally, held] = ways
        return (ways * self._inverses[len(kinds) - len(held)]) & self._all_digits


def _seen_for(need: int, tally: int) -> int:
    """Unpack one need's number from a tally."""
    return (tally >> (_BITS_PER_NEED * need)) & _ONE_NEED


def _kinds_within(kinds: Sequence[int], mask: int) -> HeldKinds:
    """Reduce each kind to the needs in the mask, and drop the cards that serve none of them."""
    return tuple(sorted([kind & mask for kind in kinds if kind & mask]))


def _count_selections(kinds: Mapping[int, int], most: int) -> int:
    """Count the different selections of up to `most` cards, where cards of one kind are alike."""
    by_size = [1] + [0] * most
    for copies in kinds.values():
        by_size = [sum(by_size[max(size - copies, 0) : size + 1]) for size in range(most + 1)]
    return sum(by_size)

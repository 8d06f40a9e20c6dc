"""Exact chances for the Gigs that a player rolls in, one a turn, with no steals or effects."""

from collections import Counter
from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from crew_builder.errors import CrewError

DICE = (4, 6, 8, 10, 12, 20)  # by their sides
_HIGH = 8


class Gigs(NamedTuple):
    """The Gig area after a turn's roll."""

    street_cred: dict[int, float]  # the chance of each total
    high: float  # a Gig of 8+
    minimum: float  # a Gig that shows 1
    pair: float

    @property
    def mean(self) -> float:
        return sum(total * chance for total, chance in self.street_cred.items())

    @property
    def even(self) -> float:
        return sum(chance for total, chance in self.street_cred.items() if total % 2 == 0)

    def at_least(self, street_cred: int) -> float:
        return sum(chance for total, chance in self.street_cred.items() if total >= street_cred)


def gigs_by_turn(order: Sequence[int] = DICE) -> list[Gigs]:
    """Turns 1 to 6, for the dice in the order that they are rolled."""
    if sorted(order) != list(DICE) or order[-1] != DICE[-1]:
        raise CrewError("Each of the six Gig dice is rolled once, and the d20 comes last.")  # CR 8.6.5
    totals, turns = Counter({0: 1}), []
    for turn, sides in enumerate(order, 1):
        before, totals = totals, Counter()
        for total, count in before.items():
            for value in range(1, sides + 1):
                totals[total + value] += count
        dice = sorted(order[:turn])
        rolls = prod(dice)
        turns.append(
            Gigs(
                {total: totals[total] / rolls for total in sorted(totals)},
                high=1 - prod(min(die, _HIGH - 1) for die in dice) / rolls,
                minimum=1 - prod(die - 1 for die in dice) / rolls,
                # Smallest first, each die has one face to avoid for every die before it.
                pair=1 - prod(die - taken for taken, die in enumerate(dice)) / rolls,
            )
        )
    return turns


def with_die(order: Sequence[int], turn: int, die: int) -> tuple[int, ...]:
    """The order in which `die` changes places with that turn's die."""
    swap = {die: order[turn - 1], order[turn - 1]: die}
    return tuple(swap.get(each, each) for each in order)

"""Exact chances for the Gigs that a player rolls in, one a turn, with no steals or effects."""

from collections import Counter
from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from crew_builder.errors import CrewError

GIG_DICE = (4, 6, 8, 10, 12, 20)  # each die's number of sides
DICE_IN_ANY_ORDER, LAST_DIE = GIG_DICE[:-1], GIG_DICE[-1]  # the d20 is rolled last (CR 8.6.5)
_HIGH_GIG = 8


class GigOdds(NamedTuple):
    """The chances for a player's Gig area after one turn's roll."""

    street_cred: dict[int, float]  # the chance of each total
    high_gig: float  # the chance of a Gig of 8 or more
    min_gig: float  # the chance of a Gig that shows 1
    value_pair: float  # the chance of two Gigs that show the same value

    @property
    def mean(self) -> float:
        """The average Street Cred."""
        return sum(total * chance for total, chance in self.street_cred.items())

    @property
    def even(self) -> float:
        """The chance that Street Cred is even."""
        return sum(chance for total, chance in self.street_cred.items() if total % 2 == 0)

    def at_least(self, street_cred: int) -> float:
        """Return the chance of this much Street Cred or more."""
        return sum(chance for total, chance in self.street_cred.items() if total >= street_cred)


def gigs_by_turn(order: Sequence[int] = GIG_DICE) -> list[GigOdds]:
    """Return the chances after each of turns 1 to 6, when the dice are rolled in this order."""
    if sorted(order) != list(GIG_DICE) or order[-1] != LAST_DIE:
        raise CrewError("Each of the six Gig dice is rolled once, and the d20 comes last.")  # CR 8.6.5
    totals = Counter({0: 1})  # how many rolls give each Street Cred
    turns = []
    for turn, sides in enumerate(order, 1):
        before, totals = totals, Counter()
        for total, count in before.items():
            for value in range(1, sides + 1):
                totals[total + value] += count
        dice = sorted(order[:turn])
        rolls = prod(dice)
        turns.append(
            GigOdds(
                {total: totals[total] / rolls for total in sorted(totals)},
                high_gig=1 - prod(min(die, _HIGH_GIG - 1) for die in dice) / rolls,
                min_gig=1 - prod(die - 1 for die in dice) / rolls,
                # For no pair, each die must avoid one face for every smaller die.
                value_pair=1 - prod(die - taken for taken, die in enumerate(dice)) / rolls,
            )
        )
    return turns


def swap_die_order(order: Sequence[int], turn: int, die: int) -> tuple[int, ...]:
    """Return the order in which `die` has changed places with that turn's die."""
    swap = {die: order[turn - 1], order[turn - 1]: die}
    return tuple(swap.get(each, each) for each in order)

"""The figures of one side of the table that both networks use."""

from typing import Final

from crew_builder.game.combat_rules import attack_ban, gigs_for_power
from crew_builder.game.dice import SIDES, count_high, count_pairs
from crew_builder.game.marks import BLOCKER
from crew_builder.game.piece import Piece
from crew_builder.game.side import Side
from crew_builder.pilots.planner.features import traits_of

NO_UNIT: Final = -1  # in place of a power, where there is no such Unit


def power_band(power: int) -> int:
    """Return which of 8 bands a power is in, from 0 for `NO_UNIT` to 7 for a power that steals two Gigs."""
    if power <= 0:
        return power + 1
    return 7 if power >= 10 else (power + 3) // 2


def lead_band(lead: int) -> int:
    """Return which of 7 bands a lead in power is in: 3 is a tie, and the higher ones win."""
    if lead < 0:
        return 6 - lead_band(-lead)
    if lead <= 2:
        return 3 if lead == 0 else 4
    return 5 if lead <= 4 else 6


def lateness(turn: int) -> int:
    """Return 0 while dice are rolled in, 1 and 2 for the two turns that end with overtime, and 3 in it."""
    return min(max(turn - 2 * len(SIDES), 0), 3)


def compare(first: int, second: int) -> int:
    """Return 0 if the first is less, 1 if they are equal, and 2 if the first is more."""
    if first == second:
        return 1
    return 2 if first > second else 0


def total_cost(piece: Piece) -> int:
    """Return the cost of a piece with its Gear."""
    cost = traits_of(piece.card).cost
    for gear in piece.gear:
        cost += traits_of(gear.card).cost
    return cost


class GigSummary:
    """The patterns in a side's Gig values that cards ask about."""

    def __init__(self, values: list[int]) -> None:
        self.cred = 0
        self.mins = 0
        self.evens = 0
        self.different = 0
        seen = 0  # a bit for each value
        for value in values:
            self.cred += value
            if value == 1:
                self.mins += 1
            if value % 2 == 0:
                self.evens += 1
            bit = 1 << value
            if not seen & bit:
                self.different += 1
                seen |= bit
        self.odds = len(values) - self.evens
        self.highs = count_high(values)
        self.pairs = count_pairs(values)


class SideSummary:
    """One side's Units and Gigs in figures. A threat is a Unit that nothing but Lag or being spent stops."""

    def __init__(self, side: Side) -> None:
        self.powers: list[int] = []  # of `side.field`
        self.strongest = NO_UNIT
        self.weakest = NO_UNIT
        self.weakest_spent = NO_UNIT
        self.threats = 0
        self.strongest_threat = NO_UNIT
        self.steals = 0  # the Gigs that the threats would steal if none were blocked
        self.blockers = 0  # that are ready
        self.strongest_blocker = NO_UNIT
        self.gear = 0  # on Units
        for unit in side.field:
            self._count(unit)
        self.gigs = GigSummary(side.values)
        self.has_min_d4 = False
        self.d20_value = 0
        for gig in side.gigs:
            if gig.sides == 4 and gig.value == 1:
                self.has_min_d4 = True
            elif gig.sides == 20:
                self.d20_value = max(self.d20_value, gig.value)

    def _count(self, unit: Piece) -> None:
        power = unit.power
        self.powers.append(power)
        self.gear += len(unit.gear)
        self.strongest = max(self.strongest, power)
        if self.weakest == NO_UNIT or power < self.weakest:
            self.weakest = power
        if unit.spent:
            if self.weakest_spent == NO_UNIT or power < self.weakest_spent:
                self.weakest_spent = power
        elif unit.has(BLOCKER):
            self.blockers += 1
            self.strongest_blocker = max(self.strongest_blocker, power)
        power += unit.power_gained_by_attacking
        if power and attack_ban(unit, ask_other_cards=False) is None:
            self.threats += 1
            self.strongest_threat = max(self.strongest_threat, power)
            self.steals += gigs_for_power(power)

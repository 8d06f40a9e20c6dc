"""Attacks, fights and steals, and the list of those that have happened this turn."""

from typing import TYPE_CHECKING, NamedTuple

from crew_builder.game.dice import Gig

if TYPE_CHECKING:
    from crew_builder.game.piece import Piece


class Attack:
    """The attack that is going on."""

    __slots__ = ("attacker", "fighting", "may_target_ready", "target", "unblockable")

    def __init__(
        self, attacker: "Piece", target: "Piece | None", may_target_ready: bool, unblockable: bool
    ) -> None:
        self.attacker = attacker
        self.target = target  # None is the Gig area
        self.may_target_ready = may_target_ready
        self.unblockable = unblockable
        self.fighting = False

    def foe_of(self, unit: "Piece") -> "Piece | None":
        """Return the Unit that this one is fighting right now."""
        if not self.fighting:
            return None
        if unit is self.attacker:
            return self.target
        return self.attacker if unit is self.target else None


class Fight:
    """A fight whose winner is settled."""

    __slots__ = ("attacker", "defender", "margin", "winner")

    def __init__(self, attacker: "Piece", defender: "Piece", winner: "Piece | None", margin: int) -> None:
        self.attacker = attacker
        self.defender = defender
        self.winner = winner  # None in a tie, which both lose
        self.margin = margin  # the winner's power less the loser's

    def foe_of(self, unit: "Piece") -> "Piece":
        return self.defender if unit is self.attacker else self.attacker

    def involves(self, unit: "Piece") -> bool:
        return unit is self.attacker or unit is self.defender

    def lost_by(self, unit: "Piece") -> bool:
        return self.involves(unit) and unit is not self.winner


class Steal(NamedTuple):
    """One or more Gigs stolen together."""

    thief: "Piece"
    gigs: list[Gig]
    lowest: int  # the lowest of their values when they were stolen
    power: int  # the thief's, when it stole them


class ThisTurn:
    """What has happened this turn. "The first time each turn" counts from before a card was in play."""

    __slots__ = ("attackers", "defeated_units", "fights", "played", "spent", "steals")

    def __init__(self) -> None:
        self.played: list[Piece] = []
        self.spent: list[Piece] = []
        self.attackers: list[Piece] = []
        self.fights: list[Fight] = []
        self.steals: list[Steal] = []
        self.defeated_units: list[Piece] = []

"""Things that cards watch for, and the lists through which they change the rules."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from crew_builder.cards.card import Card
from crew_builder.game.choices import Asking
from crew_builder.game.dice import Gig

if TYPE_CHECKING:
    from crew_builder.game.piece import Piece
    from crew_builder.game.seat import Seat


class Attack:
    __slots__ = ("attacker", "fighting", "hunting", "target", "unblockable")

    def __init__(self, attacker: "Piece", target: "Piece | None", hunting: bool) -> None:
        self.attacker = attacker
        self.target = target  # None is the Gig area
        self.hunting = hunting  # this attack may be on a ready Unit
        self.unblockable = attacker.is_unblockable()
        self.fighting = False

    def foe_of(self, unit: "Piece") -> "Piece | None":
        """The Unit that this one is fighting right now."""
        if not self.fighting:
            return None
        return self.target if unit is self.attacker else self.attacker if unit is self.target else None


class Fight(NamedTuple):
    attacker: "Piece"
    defender: "Piece"
    winner: "Piece | None"  # in a tie both lose
    margin: int  # the winner's power less the loser's

    def foe_of(self, unit: "Piece") -> "Piece":
        return self.defender if unit is self.attacker else self.attacker

    def involves(self, unit: "Piece") -> bool:
        return unit is self.attacker or unit is self.defender

    def lost_by(self, unit: "Piece") -> bool:
        return self.involves(unit) and unit is not self.winner


class Steal(NamedTuple):
    thief: "Piece"
    gigs: list[Gig]
    lowest: int  # the lowest value and the thief's power, as they were
    power: int


class StandIn(NamedTuple):
    """A card that can be defeated in another's place: at once if `price` is None, else by choice."""

    piece: "Piece"
    price: int | None = None


class ThisTurn:
    """For "the first time each turn", which counts from before a card was in play."""

    __slots__ = ("attackers", "defeated_units", "fights", "played", "spent", "steals")

    def __init__(self) -> None:
        self.played: list[Piece] = []
        self.spent: list[Piece] = []
        self.attackers: list[Piece] = []
        self.fights: list[Fight] = []
        self.steals: list[Steal] = []
        self.defeated_units: list[Piece] = []


class Hooks:
    """A card in play is in each list that it has a method for; a lasting effect adds a function.

    `sees_…` runs as the event happens, and should only decide whether to `trigger` an effect.
    """

    def __init__(self) -> None:
        self.sees_play: list[Callable[[Piece], None]] = []
        self.sees_spend: list[Callable[[Piece], None]] = []
        self.sees_attack: list[Callable[[Piece], None]] = []
        self.sees_block: list[Callable[[Piece], None]] = []
        self.sees_fight: list[Callable[[Fight], None]] = []
        self.sees_steal: list[Callable[[Steal], None]] = []
        self.sees_defeat: list[Callable[[Piece], None]] = []  # of a Unit
        self.sees_roll: list[Callable[[Seat, Gig], None]] = []
        self.sees_adjust: list[Callable[[Seat, Seat], None]] = []  # by whom, and whose Gig; swaps too
        self.sees_turn_end: list[Callable[[], None]] = []
        self.power_bonus: list[Callable[[Piece], int]] = []
        self.attack_bonus: list[Callable[[Piece], int]] = []  # power that counts only while it attacks
        self.price_change: list[Callable[[Seat, Card], int]] = []
        self.solo_price_change: list[Callable[[Piece], int]] = []
        self.frees_call: list[Callable[[Seat], bool]] = []
        self.bars_attack: list[Callable[[Piece], bool]] = []
        self.bars_steal: list[Callable[[Piece, Gig], bool]] = []
        self.spares_loser: list[Callable[[Piece], bool]] = []
        self.stands_in: list[Callable[[Piece], StandIn | None]] = []
        self.saves_gig: list[Callable[[Piece, Gig], Asking[bool]]] = []
        self.rerolls: list[Callable[[Seat, Gig], Asking[bool]]] = []
        # These two change no rule. They tell hints and automatic payment what a trigger would do.
        self.adds_steal: list[Callable[[Piece], bool]] = []  # after this Unit's next steal
        self.draws_if_spent: list[Callable[[Piece], int]] = []  # the most that spending this Legend forces

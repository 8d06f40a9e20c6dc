"""What a card's script can see from where it stands, and how it triggers an effect."""

from crew_builder.cards.card import Card
from crew_builder.game.behaviour import Behaviour
from crew_builder.game.effects import EffectMethod
from crew_builder.game.piece import PROGRAM, Piece
from crew_builder.game.seat import Seat
from crew_builder.game.this_turn import ThisTurn
from crew_builder.game.triggers import trigger


class CardContext(Behaviour):
    """Short names for what is around the card. `piece` is the card itself, and `you` its owner."""

    @property
    def unit(self) -> Piece:
        """What a card's text means by "this Unit": for Gear, its host."""
        return self.piece.host or self.piece

    @property
    def rival(self) -> Seat:
        return self.you.rival

    @property
    def turn(self) -> ThisTurn:
        return self.game.this_turn

    @property
    def all_units(self) -> list[Piece]:
        return self.you.field + self.rival.field

    @property
    def other_units(self) -> list[Piece]:
        """The other friendly Units."""
        return [unit for unit in self.you.field if unit is not self.piece]

    @property
    def players(self) -> tuple[Seat, Seat]:
        """Both seats in the order that they act: the turn player first (CR 2.9)."""
        return self.game.active, self.game.active.rival

    @property
    def programs_in_hand(self) -> list[Card]:
        return [card for card in self.you.hand if card.type is PROGRAM]

    def is_friendly(self, piece: Piece) -> bool:
        return piece.side is self.piece.side

    def foe_of(self, unit: Piece) -> Piece | None:
        """Return the Unit that it is fighting right now."""
        return self.game.attack.foe_of(unit) if self.game.attack else None

    def trigger(self, effect: EffectMethod, *details: object) -> None:
        """Make one of this script's methods a pending effect, with these arguments.

        The player sees the method's name when ordering effects. Copies of a card that trigger it with equal
        details are offered as one choice, so if it acts on this piece or its host, pass that among them.
        """
        trigger(self.piece, effect, details)

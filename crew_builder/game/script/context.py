"""What a card can see from where it stands."""

from crew_builder.cards.card import Card
from crew_builder.game.events import Hooks, ThisTurn
from crew_builder.game.piece import PROGRAM, Piece
from crew_builder.game.seat import Seat


class Bearings(Piece):
    @property
    def rival(self) -> Seat:
        return self.you.rival

    @property
    def hooks(self) -> Hooks:
        return self.game.hooks

    @property
    def turn(self) -> ThisTurn:
        return self.game.this_turn

    @property
    def all_units(self) -> list[Piece]:
        return self.you.field + self.rival.field

    @property
    def other_units(self) -> list[Piece]:
        """Friendly ones."""
        return [unit for unit in self.you.field if unit is not self]

    @property
    def players(self) -> tuple[Seat, Seat]:
        """When both act, the turn player goes first (CR 2.9)."""
        return self.game.active, self.game.active.rival

    @property
    def programs_in_hand(self) -> list[Card]:
        return [card for card in self.you.hand if card.type is PROGRAM]

    def is_friendly(self, piece: Piece) -> bool:
        return piece.you is self.you

    def foe_of(self, unit: Piece) -> Piece | None:
        """The Unit that it is fighting right now."""
        return self.game.attack.foe_of(unit) if self.game.attack else None

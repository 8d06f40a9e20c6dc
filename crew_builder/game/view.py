"""What one seat may see. It follows the game as it goes on."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from crew_builder.cards.card import Card
from crew_builder.game.actions import attack_targets
from crew_builder.game.choices import Decision
from crew_builder.game.costs import call_price, price_of
from crew_builder.game.events import Attack, ThisTurn
from crew_builder.game.log import tell
from crew_builder.game.piece import FaceDown, Piece
from crew_builder.game.seat import Seat, Side

if TYPE_CHECKING:
    from crew_builder.game.game import Game


class View:
    __slots__ = ("_game", "_seat", "rival", "you")

    def __init__(self, game: "Game", seat: Seat) -> None:
        self._game, self._seat = game, seat
        self.you: Side = seat
        self.rival: Side = seat.rival

    @property
    def hand(self) -> Sequence[Card]:
        return self._seat.hand

    @property
    def decision(self) -> Decision | None:
        """Only when it is this seat's."""
        decision = self._game.decision
        return decision if decision and decision.seat == self._seat.number else None

    @property
    def my_turn(self) -> bool:
        return self._game.active is self._seat

    @property
    def overtime(self) -> bool:
        return self._game.overtime

    @property
    def attack(self) -> Attack | None:
        return self._game.attack

    @property
    def this_turn(self) -> ThisTurn:
        return self._game.this_turn

    def log(self, start: int = 0) -> list[str]:
        return [tell(entry, self._seat.number) for entry in self._game.log[start:]]

    def identity(self, piece: Piece) -> Card | None:
        """None for a face-down Legend, unless it is this seat's and has been looked at."""
        if isinstance(piece, FaceDown):
            return piece.hidden if piece.seen and piece.you is self._seat else None
        return piece.card

    @property
    def call_price(self) -> int:
        return call_price(self._seat)

    def price(self, card: Card, solo: Piece | None = None) -> int:
        return price_of(self._seat, card, solo)

    def targets(self, unit: Piece) -> list[Piece | None]:
        return attack_targets(unit)

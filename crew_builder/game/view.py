"""What one seat may know of a game."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from crew_builder.cards.card import Card
from crew_builder.game.choices import Decision
from crew_builder.game.costs import call_price, price_of
from crew_builder.game.crew import Crew
from crew_builder.game.knowledge import Knowledge
from crew_builder.game.log import Event, read_events, tell
from crew_builder.game.piece import Piece
from crew_builder.game.play import has_place_for
from crew_builder.game.seat import Seat
from crew_builder.game.this_turn import Attack, ThisTurn

if TYPE_CHECKING:
    from crew_builder.game.game import Game


class View:
    """A game as one seat knows it. It follows the game, and no public attribute leads to anything hidden."""

    __slots__ = ("_game", "_seat", "rival", "you")

    def __init__(self, game: "Game", seat: Seat) -> None:
        self._game = game
        self._seat = seat
        self.you = seat.side
        self.rival = seat.rival.side

    @property
    def hand(self) -> Sequence[Card]:
        return self._seat.hand

    @property
    def crew(self) -> Crew:
        """This seat's own list."""
        return self._game.setup.crews[self._seat.number]

    @property
    def known_own_cards(self) -> Knowledge:
        """What this seat has learnt about its own deck and Eddies."""
        return self._seat.known_to_owner

    @property
    def known_rival_cards(self) -> Knowledge:
        """What this seat has learnt about the rival's hand, deck and Eddies."""
        return self._seat.rival.known_to_rival

    @property
    def decision(self) -> Decision | None:
        """The decision at hand, if it is this seat's."""
        decision = self._game.decision
        return decision if decision and decision.seat == self._seat.number else None

    @property
    def my_turn(self) -> bool:
        return self._game.active is self._seat

    @property
    def turn(self) -> int:
        """The number of this turn, counting both players'. It is 0 during the mulligans."""
        return self._game.turn

    @property
    def went_first(self) -> bool:
        return self._game.first == self._seat.number

    @property
    def event_count(self) -> int:
        return len(self._game.log)

    @property
    def overtime(self) -> bool:
        return self._game.overtime

    @property
    def attack(self) -> Attack | None:
        return self._game.attack

    @property
    def this_turn(self) -> ThisTurn:
        return self._game.this_turn

    @property
    def call_price(self) -> int:
        return call_price(self._seat)

    def price(self, card: Card, solo: Piece | None = None) -> int:
        """Return the €$ for this seat to play a card, or to go Solo with it if `solo` is its piece."""
        return price_of(self._seat, card, solo)

    def has_place_for(self, card: Card) -> bool:
        """Return whether the card has somewhere to go: Gear needs a host."""
        return has_place_for(self._seat, card)

    def identity(self, piece: Piece) -> Card | None:
        """Return a piece's card, or None for a face-down Legend that this seat has not looked at."""
        return self._seat.identity(piece)

    def label(self, piece: Piece) -> str:
        """Return a piece's name as this seat's choices give it."""
        return self._seat.label(piece)

    def events(self, start: int = 0) -> list[Event]:
        """Return the events from `start` on, without the cards that this seat may not know."""
        return read_events(self._game.log, self._seat.secret_cards, start)

    def log(self, start: int = 0) -> list[str]:
        """Return the events from `start` on, as sentences."""
        return [tell(event, self._seat.number) for event in self.events(start)]

    def deal(self, seed: int, guess: Crew, *, usual_payment: bool = False) -> "Game":
        """Return a whole game that this one could be, for all that this seat knows.

        It stands at the same decision, with its choices in the same order. Every unseen card and future
        die comes from `seed`, and the rival's cards from `guess`, mended to agree with those it has shown.
        With `usual_payment`, it asks neither seat how to pay from here on.

        It can be called at each of this seat's decisions, and at the rival's in the Main Phase. In the middle
        of the rival's action it raises ValueError, because that question may be made of hidden cards.
        """
        return self._game.deal_for(self._seat.number, seed, guess, usual_payment)

"""One player's side of the table."""

import random
from typing import TYPE_CHECKING, Any

from crew_builder.cards.card import Card
from crew_builder.game import log
from crew_builder.game.dice import SIDES, Gig
from crew_builder.game.piece import Effect, FaceDown, Piece
from crew_builder.game.result import Ending, GameOver
from crew_builder.words import counted

if TYPE_CHECKING:
    from crew_builder.game.game import Game


class Side:
    """What both players may see."""

    __slots__ = (
        "called", "field", "fixer", "gigs", "legends", "number", "ready_eddies",
        "removed", "resolving", "rival", "sold", "trash", "turns",
    )  # fmt: skip
    rival: "Side"

    def __init__(self, number: int) -> None:
        self.number = number
        self.field: list[Piece] = []
        self.legends: list[Piece] = []  # the Legends area
        self.trash: list[Card] = []
        self.removed: list[Card] = []
        self.resolving: list[Card] = []  # being played
        self.gigs: list[Gig] = []
        self.fixer = list(SIDES)
        self.ready_eddies = 0
        self.turns = 0  # of its own, counting the present one
        self.sold = self.called = False  # this turn

    @property
    def hand_size(self) -> int:
        raise NotImplementedError

    @property
    def deck_size(self) -> int:
        raise NotImplementedError

    @property
    def eddie_count(self) -> int:
        raise NotImplementedError

    @property
    def money(self) -> int:
        """The €$ that could be paid now."""
        money = self.ready_eddies
        for legend in self.legends:
            if not legend.spent and legend.card.sell_tag:
                money += 1
        return money

    @property
    def values(self) -> list[int]:
        return [gig.value for gig in self.gigs]

    @property
    def street_cred(self) -> int | None:
        """None with no Gigs: not even, not odd, and below any number (CR 5.11.4)."""
        return sum(self.values) if self.gigs else None

    @property
    def leads(self) -> bool:
        """More Street Cred than the rival."""
        return sum(self.values) > sum(self.rival.values)

    @property
    def trails(self) -> bool:
        return self.rival.leads

    @property
    def even_cred(self) -> bool:
        return bool(self.gigs) and sum(self.values) % 2 == 0

    @property
    def gigs_behind(self) -> int:
        return len(self.rival.gigs) - len(self.gigs)

    @property
    def min_gigs(self) -> int:
        return self.values.count(1)

    @property
    def high_gigs(self) -> int:
        """Gigs of value 8 or more."""
        return sum(gig.value >= 8 for gig in self.gigs)

    @property
    def pairs(self) -> int:
        values = self.values
        return sum(values.count(value) // 2 for value in set(values))

    @property
    def face_down(self) -> list[Piece]:
        return [legend for legend in self.legends if not legend.face_up]

    @property
    def hosts(self) -> list[Piece]:
        """Units and face-up Legends."""
        return self.field + [legend for legend in self.legends if legend.face_up]

    @property
    def face_up(self) -> list[Piece]:
        """Face-up Legends, on the field too."""
        return [piece for piece in self.hosts if piece.card.is_legend]

    @property
    def gear(self) -> list[Piece]:
        return [gear for host in self.hosts for gear in host.gear]


class Seat(Side):
    """The side with its hidden cards. The deck's top card is its last."""

    __slots__ = ("asks_payment", "deck", "eddies", "game", "hand", "luck", "pending", "shuffler")
    rival: "Seat"

    def __init__(self, game: "Game", number: int, seed: int) -> None:
        super().__init__(number)
        self.game = game
        self.deck: list[Card] = []
        self.hand: list[Card] = []
        self.eddies: list[Card] = []
        self.pending: list[tuple[Piece, Effect, tuple[Any, ...]]] = []
        self.asks_payment = False
        # Apart, so that two decks on one seed meet the same dice. Seat 0 shuffles as the Hands page does.
        self.shuffler = random.Random(seed + (number << 64))
        self.luck = random.Random(seed + (number + 2 << 64))

    @property
    def hand_size(self) -> int:
        return len(self.hand)

    @property
    def deck_size(self) -> int:
        return len(self.deck)

    @property
    def eddie_count(self) -> int:
        return len(self.eddies)

    def note(self, template: str, *details: object) -> None:
        self.game.log.append((template, self.number, *details))

    def roll(self, sides: int) -> int:
        return int(self.luck.random() * sides) + 1

    def top(self, count: int) -> list[Card]:
        """Top card first."""
        return self.deck[: -count - 1 : -1]

    def draw(self, count: int = 1) -> None:
        for _ in range(count):
            if not self.deck:
                raise GameOver(self.rival.number, Ending.DECKED_OUT)
            self.hand.append(self.deck.pop())
            self.game.log.append((log.DREW, self.number, self.hand[-1]))

    def trash_top(self, count: int) -> list[Card]:
        cards = self.top(count)
        if cards:
            del self.deck[-len(cards) :]
            self.trash += cards
            self.note(log.TRASHED, tuple(cards))
        return cards

    def discard(self, card: Card) -> None:
        self.hand.remove(card)
        self.trash.append(card)
        self.note(log.DISCARDED, card)

    def put_under_deck(self, cards: list[Card]) -> None:
        """In random order (CR 11.15)."""
        self.shuffler.shuffle(cards)
        self.deck[:0] = cards

    def add_eddie(self, card: Card, *, ready: bool = True) -> None:
        self.eddies.append(card)
        self.ready_eddies += ready

    def ready_spent_eddies(self, count: int) -> None:
        if count := min(count, len(self.eddies) - self.ready_eddies):
            self.ready_eddies += count
            self.note(log.READIED_EDDIES, counted(count, "Eddie"))

    def look_at(self, legend: Piece) -> None:
        assert isinstance(legend, FaceDown)
        legend.seen = True
        self.note(log.LOOKED, legend.hidden)

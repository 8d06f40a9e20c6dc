"""One player's half of the table, as both players see it."""

from typing import TYPE_CHECKING, Final

from crew_builder.cards.card import Card
from crew_builder.game.dice import Gig, count_high, count_pairs
from crew_builder.game.piece import LEGEND, Piece

if TYPE_CHECKING:
    from crew_builder.game.seat import Seat


def _total(gigs: list[Gig]) -> int:
    total = 0
    for gig in gigs:
        total += gig.value
    return total


class PublicAreas:
    """A player's face-up areas. A `Seat` and its `Side` share these lists, so they are changed in place."""

    __slots__ = (
        "_rival_gigs",
        "field",
        "fixer",
        "gigs",
        "legends",
        "number",
        "removed",
        "resolving",
        "trash",
    )

    def __init__(
        self,
        number: int,
        field: list[Piece],
        legends: list[Piece],
        trash: list[Card],
        removed: list[Card],
        resolving: list[Card],
        fixer: list[int],
        gigs: list[Gig],
        rival_gigs: list[Gig],
    ) -> None:
        self.number: Final = number
        self.field: Final = field
        self.legends: Final = legends  # the Legends area
        self.trash: Final = trash
        self.removed: Final = removed
        self.resolving: Final = resolving  # the cards being played
        self.fixer: Final = fixer  # the sides of each die that is not yet rolled in
        self.gigs: Final = gigs
        self._rival_gigs: Final = rival_gigs

    @property
    def values(self) -> list[int]:
        """The values of its Gigs."""
        return [gig.value for gig in self.gigs]

    @property
    def street_cred(self) -> int | None:
        """The Gigs' total. With no Gigs it is None: not even, not odd, and below any number (CR 5.11.4)."""
        return _total(self.gigs) if self.gigs else None

    @property
    def has_more_cred(self) -> bool:
        """Whether it has more Street Cred than the rival."""
        return _total(self.gigs) > _total(self._rival_gigs)

    @property
    def has_less_cred(self) -> bool:
        """Whether it has less Street Cred than the rival."""
        return _total(self.gigs) < _total(self._rival_gigs)

    @property
    def even_cred(self) -> bool:
        """Whether its Street Cred is even."""
        return bool(self.gigs) and _total(self.gigs) % 2 == 0

    @property
    def gigs_behind(self) -> int:
        """How many more Gigs the rival has."""
        return len(self._rival_gigs) - len(self.gigs)

    @property
    def min_gigs(self) -> int:
        """The number of Gigs that show 1."""
        return self.values.count(1)

    @property
    def high_gigs(self) -> int:
        """The number of Gigs of value 8 or more."""
        return count_high(self.values)

    @property
    def pairs(self) -> int:
        """The number of pairs of Gigs with equal values."""
        return count_pairs(self.values)

    @property
    def face_down(self) -> list[Piece]:
        """Face-down Legends."""
        return [legend for legend in self.legends if not legend.face_up]

    @property
    def hosts(self) -> list[Piece]:
        """Units and face-up Legends."""
        return self.field + [legend for legend in self.legends if legend.face_up]

    @property
    def face_up(self) -> list[Piece]:
        """Face-up Legends, on the field too."""
        return [piece for piece in self.hosts if piece.card.type is LEGEND]

    @property
    def gear(self) -> list[Piece]:
        return [gear for host in self.hosts for gear in host.gear]


class Side(PublicAreas):
    """What both players know of a seat. Pilots are given sides, so no public attribute leads to the seat."""

    __slots__ = ("_seat",)

    def __init__(self, seat: "Seat", rival_gigs: list[Gig]) -> None:
        super().__init__(
            seat.number, seat.field, seat.legends, seat.trash, seat.removed, seat.resolving, seat.fixer,
            seat.gigs, rival_gigs,
        )  # fmt: skip
        self._seat = seat

    @property
    def rival(self) -> "Side":
        return self._seat.rival.side

    @property
    def hand_size(self) -> int:
        return len(self._seat.hand)

    @property
    def deck_size(self) -> int:
        return len(self._seat.deck)

    @property
    def eddie_count(self) -> int:
        return len(self._seat.eddies)

    @property
    def ready_eddies(self) -> int:
        return self._seat.ready_eddies

    @property
    def money(self) -> int:
        """The €$ that could be paid now."""
        return self._seat.money

    @property
    def turns(self) -> int:
        """The number of its own turns, counting the present one."""
        return self._seat.turns

    @property
    def sold(self) -> bool:
        """Whether it has sold a card this turn."""
        return self._seat.sold

    @property
    def called(self) -> bool:
        """Whether it has Called a Legend this turn."""
        return self._seat.called

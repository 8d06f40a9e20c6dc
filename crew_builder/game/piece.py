"""A card on the table, as both players see it."""

from enum import Enum, auto
from typing import TYPE_CHECKING, Final

from crew_builder.cards.card import Card, CardType, Color
from crew_builder.game.behaviour import Behaviour
from crew_builder.game.card_rules import CARD_RULES
from crew_builder.game.choices import ATTACK, Choice

if TYPE_CHECKING:
    from crew_builder.game.seat import Seat


class Area(Enum):
    """Where a piece is."""

    FIELD = auto()
    LEGENDS = auto()
    EQUIPPED = auto()
    NOWHERE = auto()  # a Program as it resolves, or a piece that has left


# Looking a member up on its enum is slow, and these are used at every step.
FIELD: Final = Area.FIELD
LEGENDS: Final = Area.LEGENDS
EQUIPPED: Final = Area.EQUIPPED
NOWHERE: Final = Area.NOWHERE
LEGEND: Final = CardType.LEGEND
UNIT: Final = CardType.UNIT
GEAR: Final = CardType.GEAR
PROGRAM: Final = CardType.PROGRAM

# The card of every face-down Legend: it has no properties but being a Legend (CR 3.4.1), and always pays.
FACE_DOWN: Final = Card(
    id="face-down", name="a face-down Legend", type=LEGEND, color=Color.RED, sell_tag=True
)


class Piece:
    """A card on the table. Pilots are given pieces, so no public attribute leads to anything hidden.

    A piece that leaves the table is never used again: it keeps its last state for effects that are still
    pending, and the card comes back, if it does, as a new piece.
    """

    __slots__ = (
        "_behaviour", "_seat", "area", "attack_choice", "boost", "card", "face_up", "gear", "host", "lag",
        "marks", "number", "other_copies_in_trash", "rules", "seen", "side", "spent",
    )  # fmt: skip

    def __init__(self, card: Card, seat: "Seat", number: int) -> None:
        self.card = card
        self.rules = CARD_RULES[card]
        self.side = seat.side
        self.number = number  # counts the game's pieces from 1, and is the same in a copy or a replay
        self.area = NOWHERE
        self.face_up = card is not FACE_DOWN
        self.seen = False  # whether its owner has looked at it while it was face-down
        self.spent = False
        self.lag = False
        self.boost = 0  # power that lasts until the turn ends
        self.gear: list[Piece] = []
        self.marks: list[str] = []
        self.host: Piece | None = None
        self.other_copies_in_trash = 0  # set when it is defeated
        self.attack_choice: Choice | None = None  # kept, since it is offered at every step
        self._seat = seat
        self._behaviour: Behaviour | None = None  # made when it is first needed

    @property
    def unit(self) -> "Piece":
        """What a card's text means by "this Unit": for Gear, its host."""
        return self.host or self

    @property
    def cost(self) -> int:
        return self.card.cost or 0

    @property
    def power(self) -> int:
        """Its power now, with its Gear and every effect."""
        power = (self.card.power or 0) + self.boost
        for gear in self.gear:
            power += gear.card.power or 0
        game = self._seat.game
        for bonus in game.hooks.power_bonus:
            power += bonus(self)
        attack = game.attack
        if attack is not None and attack.attacker is self:
            for bonus in game.hooks.attack_bonus:
                power += bonus(self)
        return power if power > 0 else 0

    @property
    def power_gained_by_attacking(self) -> int:
        """The power that attacking would add. It is 0 for a Unit that is attacking already."""
        game = self._seat.game
        gain = 0
        if game.attack is None or game.attack.attacker is not self:
            for bonus in game.hooks.attack_bonus:
                gain += bonus(self)
        return gain

    @property
    def in_play(self) -> bool:
        return self.area is not NOWHERE

    def tagged(self, *tags: str) -> bool:
        """Return whether it has any of these tags."""
        return any(tag in self.card.tags for tag in tags)

    def has(self, keyword: str) -> bool:
        """Return whether it has the keyword, printed or given by an effect or by its Gear."""
        if keyword in self.card.keywords or keyword in self.marks:
            return True
        for gear in self.gear:
            if keyword in gear.card.keywords:
                return True
            if gear.rules.grants_keywords and behaviour_of(gear).grants(keyword):
                return True
        return False

    def may_attack(self) -> bool:
        """Return whether its own text lets it attack."""
        return not self.rules.has_combat_rules or behaviour_of(self).may_attack()

    def is_unblockable(self) -> bool:
        return self.rules.has_combat_rules and behaviour_of(self).is_unblockable()

    def __repr__(self) -> str:
        return f"<{self.card.full_name} #{self.number}>"


# The rest is for the engine. These are functions, so that they are not among a piece's attributes.


def seat_of(piece: Piece) -> "Seat":
    """Return its owner's seat, hidden cards and all."""
    return piece._seat


def behaviour_of(piece: Piece) -> Behaviour:
    """Return the piece's own instance of its card's script."""
    behaviour = piece._behaviour
    if behaviour is None:
        behaviour = piece.rules.behaviour(piece, piece._seat)
        piece._behaviour = behaviour
    return behaviour


def attack_choice_for(unit: Piece) -> Choice:
    choice = unit.attack_choice
    if choice is None:
        choice = Choice(ATTACK, "", unit)
        unit.attack_choice = choice
    return choice


def let_go(piece: Piece) -> None:
    """Undo the circles of references in a piece whose game is finished with, so that it is freed at once."""
    piece._behaviour = None
    piece.attack_choice = None
    piece.host = None
    for gear in piece.gear:
        let_go(gear)


def show_face(legend: Piece, card: Card) -> None:
    """Make a face-down Legend the card that it really is."""
    legend.card = card
    legend.rules = CARD_RULES[card]
    legend.face_up = True
    legend._behaviour = None

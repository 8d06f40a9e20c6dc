"""A card on the table. Each card's behaviour is a subclass.

A piece that leaves the table is never used again: it keeps its last state for effects that are still
pending, and the card comes back, if it does, as a new piece.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from crew_builder.cards.card import Card, CardType, Color
from crew_builder.game.choices import ATTACK, Choice, Steps
from crew_builder.game.dice import Gig
from crew_builder.game.events import Hooks

if TYPE_CHECKING:
    from crew_builder.game.seat import Seat

Effect = Callable[..., Steps | None]


class Area(Enum):
    FIELD = auto()
    LEGENDS = auto()
    EQUIPPED = auto()
    NOWHERE = auto()  # a Program as it resolves, or a piece that has left


FIELD, LEGENDS, EQUIPPED, NOWHERE = Area
LEGEND, UNIT, GEAR, PROGRAM = CardType

# Marks: keywords, and what lasting effects leave on a piece. The table shows them as they are.
ADRENALINE = "Adrenaline"
BLOCKER = "Blocker"
SOLO = "Go Solo"
QUICK = "Quick"
WENT_SOLO = "Went Solo"
RUSHES = "Can attack Units despite Lag"
HUNTS = "Can attack a ready Unit"
CANT_ATTACK = "Can't attack"
MUST_ATTACK = "Must attack"
CANT_READY = "Can't ready"
SAFE = "Can't be defeated in a fight"
STEALS_LESS = "Steals 1 fewer"
CHEAPER_SOLO = "Cheaper Go Solo"


class Ability(NamedTuple):
    """An effect that costs the Spend icon, and perhaps €$."""

    text: str
    price: Callable[[Any], int]
    quick: bool
    effect: Effect


_HOOKS = tuple(vars(Hooks()))


class Piece:
    __slots__ = (
        "area",
        "attack",
        "boost",
        "card",
        "game",
        "gear",
        "host",
        "lag",
        "marks",
        "number",
        "spent",
        "twins",
        "you",
    )

    # Worked out from each subclass's methods.
    abilities: ClassVar[tuple[Ability, ...]] = ()
    listens: ClassVar[tuple[str, ...]] = ()
    triggers: ClassVar[frozenset[str]] = frozenset()

    attacks_gigs: ClassVar[bool] = True
    face_up: ClassVar[bool] = True

    def __init_subclass__(cls) -> None:
        own = vars(cls)
        cls.abilities = tuple(each for each in own.values() if isinstance(each, Ability))
        cls.listens = tuple(name for name in _HOOKS if name in own)
        cls.triggers = frozenset(name for name in own if name.startswith("on_"))
        strays = {name for name in own if name.startswith(("on_", "sees_"))} - {*_HOOKS, *vars(Piece)}
        if strays:
            raise TypeError(f"{cls.__name__} has methods that the game never calls: {strays}")

    def __init__(self, card: Card, you: "Seat") -> None:
        self.card, self.you, self.game = card, you, you.game
        self.area = NOWHERE
        self.spent = self.lag = False
        self.boost = 0  # until the turn ends
        self.gear: list[Piece] = []
        self.marks: list[str] = []
        self.host: Piece | None = None
        self.twins = 0  # once defeated: the other copies of its card in the trash
        self.attack = Choice(ATTACK, "", self)  # made once, since it is offered at every step
        self.game.pieces += 1
        self.number = self.game.pieces  # the same in a replay, and when a Legend turns face-up

    # What a card is now.

    @property
    def unit(self) -> "Piece":
        """What a card's text means by "this Unit": for Gear, its host."""
        return self.host or self

    @property
    def cost(self) -> int:
        return self.card.cost or 0

    @property
    def power(self) -> int:
        power = (self.card.power or 0) + self.boost
        for gear in self.gear:
            power += gear.card.power or 0
        for bonus in self.game.hooks.power_bonus:
            power += bonus(self)
        if (attack := self.game.attack) and attack.attacker is self:
            for bonus in self.game.hooks.attack_bonus:
                power += bonus(self)
        return power if power > 0 else 0

    @property
    def power_to_come(self) -> int:
        """What it would gain by attacking."""
        bonuses, attack = self.game.hooks.attack_bonus, self.game.attack
        if not bonuses or (attack and attack.attacker is self):
            return 0
        return sum(bonus(self) for bonus in bonuses)

    @property
    def in_play(self) -> bool:
        return self.area is not NOWHERE

    @property
    def label(self) -> str:
        return self.card.full_name

    def tagged(self, *tags: str) -> bool:
        return any(tag in self.card.tags for tag in tags)

    def has(self, keyword: str) -> bool:
        if keyword in self.card.keywords or keyword in self.marks:
            return True
        return any(keyword in gear.card.keywords or gear.grants(keyword) for gear in self.gear)

    def trigger(self, effect: Effect, *details: object) -> None:
        """The effect becomes pending.

        Copies of a card that trigger it with equal details are offered as one choice. So if it acts on
        this piece or its host, pass that among the details. The `on_…` effects need not.
        """
        self.you.pending.append((self, effect, details))

    def fire(self, trigger: str, *details: object) -> None:
        """Makes the `on_…` effect pending, for this card and for each Gear that it wears."""
        if trigger in self.triggers:
            self.you.pending.append((self, getattr(self, trigger), details))
        for gear in self.gear:
            if trigger in gear.triggers:
                self.you.pending.append((gear, getattr(gear, trigger), details))

    def __repr__(self) -> str:
        return f"<{self.card.full_name} #{self.number}>"

    # Triggered effects that a card may have. On Gear they follow what happens to its host.

    def on_play(self) -> Steps | None:
        """PLAY, or the whole effect of a Program."""

    def on_call(self) -> Steps | None: ...
    def on_attack(self) -> Steps | None: ...
    def on_block(self) -> Steps | None: ...
    def on_spent(self) -> Steps | None: ...
    def on_defeated(self) -> Steps | None: ...
    def on_turn_start(self) -> Steps | None: ...
    def on_turn_end(self) -> Steps | None: ...

    def on_steal(self, gig: Gig) -> Steps | None:
        """Once for each die."""

    # Rules that a card may change for itself. For those that it changes for others, see Hooks.

    @staticmethod
    def price(you: "Seat", cost: int) -> int:
        return cost

    def may_attack(self) -> bool:
        return True

    def rushes_units(self) -> bool:
        """Whether it may attack Units on the turn it is played."""
        return False

    def rushes_gigs(self) -> bool:
        return False

    def may_attack_ready(self, unit: "Piece") -> bool:
        return False

    def is_unblockable(self) -> bool:
        return False

    def beats(self, foe: "Piece") -> bool:
        """Whether it wins this fight whatever the power."""
        return False

    def grants(self, keyword: str) -> bool:
        """Whether this Gear gives its host a keyword that it does not print."""
        return False


FACE_DOWN = Card(id="face-down", name="a face-down Legend", type=LEGEND, color=Color.RED, sell_tag=True)


class FaceDown(Piece):
    """It has no properties but being a Legend (CR 3.4.1), and it always pays."""

    __slots__ = ("hidden", "seen")
    face_up = False

    def __init__(self, hidden: Card, you: "Seat") -> None:
        super().__init__(FACE_DOWN, you)
        self.area = LEGENDS
        self.hidden = hidden
        self.seen = False  # by its owner

    @property
    def label(self) -> str:
        name = f"{self.hidden.full_name} (face-down)" if self.seen else FACE_DOWN.name
        return ", ".join((name, "spent", *self.marks) if self.spent else (name, *self.marks))

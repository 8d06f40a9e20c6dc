"""Triggered and activated effects."""

from collections.abc import Callable
from enum import IntEnum, auto
from typing import TYPE_CHECKING, Final

from crew_builder.game.choices import Steps

if TYPE_CHECKING:
    from crew_builder.game.piece import Piece
    from crew_builder.game.side import Side

# A method of a card's script. One that may ask something is a generator.
EffectMethod = Callable[..., Steps | None]


class Trigger(IntEnum):
    """Something that happens to a card, and triggers its `on_…` method."""

    PLAY = auto()
    CALL = auto()
    ATTACK = auto()
    BLOCK = auto()
    SPENT = auto()
    DEFEATED = auto()
    TURN_START = auto()
    TURN_END = auto()
    STEAL = auto()


# Looking a member up on its enum is slow, and these are used at every step.
ON_PLAY: Final = Trigger.PLAY
ON_CALL: Final = Trigger.CALL
ON_ATTACK: Final = Trigger.ATTACK
ON_BLOCK: Final = Trigger.BLOCK
ON_SPENT: Final = Trigger.SPENT
ON_DEFEATED: Final = Trigger.DEFEATED
ON_TURN_START: Final = Trigger.TURN_START
ON_TURN_END: Final = Trigger.TURN_END
ON_STEAL: Final = Trigger.STEAL


class Ability:
    """An activated effect, which costs the Spend icon and perhaps €$."""

    __slots__ = ("_price", "effect", "quick", "text")

    def __init__(
        self, text: str, price: "int | Callable[[Side], int]", quick: bool, effect: EffectMethod
    ) -> None:
        self.text = text
        self._price = price
        self.quick = quick
        self.effect = effect

    def price(self, piece: "Piece") -> int:
        """Return the €$ that it costs this piece's owner now."""
        price = self._price
        return price if isinstance(price, int) else price(piece.side)


class PendingEffect:
    """A triggered effect that waits to resolve: a method of the piece's script, and its arguments."""

    __slots__ = ("details", "effect", "is_own_trigger", "piece")

    def __init__(
        self, piece: "Piece", effect: EffectMethod, details: tuple[object, ...], is_own_trigger: bool = False
    ) -> None:
        self.piece = piece
        self.effect = effect
        self.details = details
        self.is_own_trigger = is_own_trigger  # whether it is an `on_…` method

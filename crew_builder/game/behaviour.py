"""What a card can do: the methods that a card's script may override.

This module and the scripts stay interpreted when the engine is compiled.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar

from crew_builder.cards.card import Card
from crew_builder.game.choices import Asking, Steps
from crew_builder.game.dice import Gig
from crew_builder.game.effects import Trigger
from crew_builder.game.hooks import Hook, StandIn
from crew_builder.game.this_turn import Fight, Steal

if TYPE_CHECKING:
    from crew_builder.game.piece import Piece
    from crew_builder.game.seat import Seat


class Behaviour:
    """The rules text of one piece. As it stands, it is that of a card with no effect.

    It keeps no state, because a copy of the game makes a new one.
    """

    __slots__ = ("card", "game", "piece", "you")

    def __init_subclass__(cls) -> None:
        misspelt = {name for name in vars(cls) if name.startswith(("on_", "sees_"))} - set(vars(Behaviour))
        if misspelt:
            raise TypeError(f"{cls.__name__} has methods that the game never calls: {misspelt}")

    def __init__(self, piece: "Piece", you: "Seat") -> None:
        self.piece, self.card, self.you, self.game = piece, piece.card, you, you.game

    # Triggered effects. On Gear they follow what happens to its host.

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
        """Triggers once for each die stolen."""

    # Rules that a card changes for itself.

    attacks_gigs: ClassVar[bool] = True

    @staticmethod
    def price(you: "Seat", cost: int) -> int:
        """Return the card's price, before other cards change it."""
        return cost

    def may_attack(self) -> bool:
        return True

    def attacks_units_despite_lag(self) -> bool:
        return False

    def attacks_gigs_despite_lag(self) -> bool:
        return False

    def may_attack_ready(self, unit: "Piece") -> bool:
        return False

    def is_unblockable(self) -> bool:
        return False

    def beats(self, foe: "Piece") -> bool:
        """Return whether it wins this fight whatever the power."""
        return False

    def grants(self, keyword: str) -> bool:
        """Return whether this Gear gives its host a keyword that it does not print."""
        return False

    # Hooks, which are called while the card is in play, and only if it overrides them.
    # A `sees_…` method runs as the thing happens, and should only decide whether to trigger an effect.

    def sees_play(self, piece: "Piece") -> None:
        """A card has been played."""

    def sees_spend(self, piece: "Piece") -> None:
        """A face-up card has been spent."""

    def sees_attack(self, unit: "Piece") -> None:
        """A Unit has declared an attack."""

    def sees_block(self, unit: "Piece") -> None:
        """A Unit has blocked."""

    def sees_fight(self, fight: Fight) -> None:
        """A fight has been settled, and its loser is not yet defeated."""

    def sees_steal(self, theft: Steal) -> None:
        """Gigs have been stolen."""

    def sees_defeat(self, piece: "Piece") -> None:
        """A Unit is being defeated."""

    def sees_roll(self, seat: "Seat", gig: Gig) -> None:
        """A die has been rolled in."""

    def sees_adjust(self, by: "Seat", whose: "Seat") -> None:
        """A Gig has been adjusted or swapped."""

    def sees_turn_end(self) -> None:
        """Either player's turn is ending."""

    def power_bonus(self, unit: "Piece") -> int:
        """Return the power that this card adds to a Unit."""
        raise NotImplementedError

    def attack_bonus(self, unit: "Piece") -> int:
        """Return the power that this card adds to a Unit while it attacks."""
        raise NotImplementedError

    def price_change(self, seat: "Seat", card: Card) -> int:
        """Return the €$ that this card adds to the price of playing another."""
        raise NotImplementedError

    def solo_price_change(self, legend: "Piece") -> int:
        """Return the €$ that this card adds to the price of going Solo."""
        raise NotImplementedError

    def frees_call(self, seat: "Seat") -> bool:
        """Return whether this card makes the seat's Call free."""
        raise NotImplementedError

    def bars_attack(self, unit: "Piece") -> bool:
        """Return whether this card stops the Unit from attacking."""
        raise NotImplementedError

    def bars_steal(self, thief: "Piece", gig: Gig) -> bool:
        """Return whether this card stops the thief from stealing that Gig."""
        raise NotImplementedError

    def spares_loser(self, unit: "Piece") -> bool:
        """Return whether this card saves a Unit that has lost a fight."""
        raise NotImplementedError

    def stands_in(self, unit: "Piece") -> StandIn | None:
        """Return a card that can be defeated in the Unit's place."""
        raise NotImplementedError

    def saves_gig(self, thief: "Piece", gig: Gig) -> Asking[bool]:
        """Offer to keep a Gig that is being stolen, and return whether it is kept."""
        raise NotImplementedError

    def rerolls(self, seat: "Seat", gig: Gig) -> Asking[bool]:
        """Offer to reroll a die, and return whether it is rerolled."""
        raise NotImplementedError

    def adds_steal(self, thief: "Piece") -> bool:
        """Return whether this card may steal more after the thief's next steal. For hints only."""
        raise NotImplementedError

    def draws_if_spent(self, legend: "Piece") -> int:
        """Return the most cards that spending the Legend forces. For automatic payment only."""
        raise NotImplementedError


def trigger_methods(behaviour: type[Behaviour]) -> dict[Trigger, Callable[..., Any]]:
    """Return the script's method for each trigger."""
    return {
        Trigger.PLAY: behaviour.on_play,
        Trigger.CALL: behaviour.on_call,
        Trigger.ATTACK: behaviour.on_attack,
        Trigger.BLOCK: behaviour.on_block,
        Trigger.SPENT: behaviour.on_spent,
        Trigger.DEFEATED: behaviour.on_defeated,
        Trigger.TURN_START: behaviour.on_turn_start,
        Trigger.TURN_END: behaviour.on_turn_end,
        Trigger.STEAL: behaviour.on_steal,
    }


def hook_methods(behaviour: type[Behaviour]) -> dict[Hook, Callable[..., Any]]:
    """Return the script's method for each hook."""
    return {
        Hook.SEES_PLAY: behaviour.sees_play,
        Hook.SEES_SPEND: behaviour.sees_spend,
        Hook.SEES_ATTACK: behaviour.sees_attack,
        Hook.SEES_BLOCK: behaviour.sees_block,
        Hook.SEES_FIGHT: behaviour.sees_fight,
        Hook.SEES_STEAL: behaviour.sees_steal,
        Hook.SEES_DEFEAT: behaviour.sees_defeat,
        Hook.SEES_ROLL: behaviour.sees_roll,
        Hook.SEES_ADJUST: behaviour.sees_adjust,
        Hook.SEES_TURN_END: behaviour.sees_turn_end,
        Hook.POWER_BONUS: behaviour.power_bonus,
        Hook.ATTACK_BONUS: behaviour.attack_bonus,
        Hook.PRICE_CHANGE: behaviour.price_change,
        Hook.SOLO_PRICE_CHANGE: behaviour.solo_price_change,
        Hook.FREES_CALL: behaviour.frees_call,
        Hook.BARS_ATTACK: behaviour.bars_attack,
        Hook.BARS_STEAL: behaviour.bars_steal,
        Hook.SPARES_LOSER: behaviour.spares_loser,
        Hook.STANDS_IN: behaviour.stands_in,
        Hook.SAVES_GIG: behaviour.saves_gig,
        Hook.REROLLS: behaviour.rerolls,
        Hook.ADDS_STEAL: behaviour.adds_steal,
        Hook.DRAWS_IF_SPENT: behaviour.draws_if_spent,
    }


def combat_members(behaviour: type[Behaviour]) -> tuple[object, ...]:
    """Return the members through which a card changes its own attacks and fights."""
    return (
        behaviour.attacks_gigs,
        behaviour.may_attack,
        behaviour.attacks_units_despite_lag,
        behaviour.attacks_gigs_despite_lag,
        behaviour.may_attack_ready,
        behaviour.is_unblockable,
        behaviour.beats,
    )

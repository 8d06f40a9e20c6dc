"""What common kinds of effect would gain the greedy pilot right now. The card hints are built from these."""

from collections.abc import Callable

from crew_builder.game.combat_rules import is_beaten
from crew_builder.game.marks import BLOCKER
from crew_builder.game.piece import Piece
from crew_builder.game.this_turn import Attack
from crew_builder.game.view import View
from crew_builder.pilots.greedy.combat import (
    GIG_VALUE,
    gigs_stolen,
    ready_attackers,
    rival_threats,
    value_of_fight,
    value_to_defender,
)
from crew_builder.pilots.greedy.values import deck_can_spare, highest_value, piece_value


def value_of_defeating(view: View, is_target: Callable[[Piece], object]) -> float:
    """Return the value of the best rival Unit that passes the test, or 0 if none does."""
    return highest_value(filter(is_target, view.rival.field))


def value_of_searching(view: View, cards: int, gain: float) -> float:
    """Return `gain` for an effect that takes this many cards off the deck, or 0 if they cannot be spared."""
    return gain if deck_can_spare(view, cards) else 0


def value_of_stopping_an_attacker(view: View) -> float:
    """Estimate the gain from stopping the rival's best thief for one turn."""
    return 0.6 * GIG_VALUE * max((gigs_stolen(unit, view.you) for unit in rival_threats(view)), default=0)


def value_of_spending(view: View, foe: Piece) -> float:
    """Estimate the gain from spending a rival Unit, which can then be attacked and cannot block."""
    if foe.spent:
        return 0
    attackers = ready_attackers(view)
    if not attackers:
        return 0
    gain_by_attacking = 0.6 * max(value_of_fight(unit, foe) for unit in attackers)
    return max(gain_by_attacking, 0.6 * GIG_VALUE if foe.has(BLOCKER) else 0)


def best_value_of_spending(view: View, max_cost: int = 99) -> float:
    """Estimate the gain from spending the most useful rival Unit of at most this cost."""
    return max((value_of_spending(view, foe) for foe in view.rival.field if foe.cost <= max_cost), default=0)


def value_of_weakening(view: View, foe: Piece, amount: int) -> float:
    """Estimate the gain from lowering a rival Unit's power during the pilot's own turn."""
    if not (foe.spent or foe.has(BLOCKER)):
        return 0
    gains = (
        value_of_fight(unit, foe, 0, -amount) - max(value_of_fight(unit, foe), 0)
        for unit in ready_attackers(view)
    )
    return max(gains, default=0)


def best_value_of_weakening(view: View, amount: int) -> float:
    """Estimate the gain from lowering the power of whichever rival Unit helps most."""
    return max([0, *(value_of_weakening(view, foe, amount) for foe in view.rival.field)])


def best_value_of_boosting(view: View, amount: int) -> float:
    """Estimate the gain from raising one friendly Unit's power, to win a fight or to steal more."""
    rival = view.rival
    steals = (
        GIG_VALUE * (gigs_stolen(unit, rival, amount) - gigs_stolen(unit, rival))
        for unit in ready_attackers(view)
    )
    return max([best_value_of_weakening(view, amount), *steals])


def value_of_power_change(view: View, attack: Attack, bonus: int = 0, foes_bonus: int = 0) -> float:
    """Estimate the gain from adding `bonus` to the target's power and `foes_bonus` to the attacker's."""
    return value_to_defender(view, attack, bonus, foes_bonus) - value_to_defender(view, attack)


def value_of_saving_target(view: View, attack: Attack) -> float:
    """Return the value of the attacked friendly Unit if it is about to be defeated, and otherwise 0."""
    target, attackers_power = attack.target, attack.attacker.power
    if target and is_beaten(target.power - attackers_power, attackers_power):
        return piece_value(target)
    return 0

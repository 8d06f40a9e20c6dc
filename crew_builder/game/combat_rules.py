"""Who may attack and block, who wins a fight, and how many Gigs are stolen (CR 9).

Nothing here changes the game or depends on a hidden card, so the engine, the pilots and the table all ask it.
"""

from enum import Enum, auto
from typing import Final

from crew_builder.game.dice import Gig
from crew_builder.game.marks import (
    ADRENALINE,
    ATTACKS_DESPITE_LAG,
    ATTACKS_READY_UNIT,
    BLOCKER,
    CANT_ATTACK,
    SAFE_IN_FIGHTS,
    STEALS_FEWER,
    WENT_SOLO,
)
from crew_builder.game.piece import Piece, behaviour_of, seat_of
from crew_builder.game.this_turn import Attack


class Obstacle(Enum):
    """Why a Unit cannot attack, or cannot block."""

    SPENT = auto()
    EFFECT = auto()
    OWN_TEXT = auto()
    LAG = auto()
    NO_TARGET = auto()
    NO_BLOCKER = auto()
    IS_TARGET = auto()
    UNBLOCKABLE = auto()


# Looking a member up on its enum is slow, and these are returned at most steps.
_SPENT: Final = Obstacle.SPENT
_NO_BLOCKER: Final = Obstacle.NO_BLOCKER

# Attacks


def attack_ban(unit: Piece, *, ask_other_cards: bool = True) -> Obstacle | None:
    """Return what forbids a Unit to attack even when it is ready and has no Lag, if anything does."""
    if CANT_ATTACK in unit.marks:
        return Obstacle.EFFECT
    if ask_other_cards:
        for bars_attack in seat_of(unit).game.hooks.bars_attack:
            if bars_attack(unit):
                return Obstacle.EFFECT
    if unit.rules.has_combat_rules and not unit.may_attack():
        return Obstacle.OWN_TEXT
    return None


def _is_held_by_lag(unit: Piece) -> bool:
    return unit.lag and WENT_SOLO not in unit.marks and not unit.has(ADRENALINE)


def may_attack_ready(unit: Piece, foe: Piece) -> bool:
    """Return whether the Unit's own text lets it attack this foe while the foe is ready."""
    return unit.rules.has_combat_rules and behaviour_of(unit).may_attack_ready(foe)


def attack_targets(unit: Piece) -> list[Piece | None]:
    """Return what a Unit may attack now: None for the Gig area, and rival Units (CR 9.3)."""
    targets: list[Piece | None] = []
    if unit.spent:
        return targets
    at_gigs = at_units = not (unit.lag and _is_held_by_lag(unit))
    has_own_rules = unit.rules.has_combat_rules
    if has_own_rules:
        behaviour = behaviour_of(unit)
        at_gigs = behaviour.attacks_gigs and (at_gigs or behaviour.attacks_gigs_despite_lag())
        at_units = at_units or behaviour.attacks_units_despite_lag()
    at_units = at_units or ATTACKS_DESPITE_LAG in unit.marks
    if not (at_gigs or at_units) or attack_ban(unit) is not None:
        return targets
    rival = seat_of(unit).rival
    if at_gigs and rival.gigs:
        targets.append(None)
    if at_units:
        at_ready_units = ATTACKS_READY_UNIT in unit.marks
        for foe in rival.field:
            if foe.spent or at_ready_units or (has_own_rules and may_attack_ready(unit, foe)):
                targets.append(foe)
    return targets


def attack_obstacle(unit: Piece) -> Obstacle | None:
    """Return why a Unit cannot attack now, or None if it can."""
    if attack_targets(unit):
        return None
    if unit.spent:
        return _SPENT
    return attack_ban(unit) or (Obstacle.LAG if _is_held_by_lag(unit) else Obstacle.NO_TARGET)


def block_obstacle(unit: Piece, attack: Attack | None) -> Obstacle | None:
    """Return why a Unit cannot block this attack, or None if it can. With no attack, assume a plain one."""
    if not unit.has(BLOCKER):
        return _NO_BLOCKER
    if unit.spent:
        return _SPENT
    if attack is None:
        return None
    if attack.target is unit:
        return Obstacle.IS_TARGET
    return Obstacle.UNBLOCKABLE if attack.unblockable else None


# Fights


def fight_lead(unit: Piece, power: int, foe: Piece, foes_power: int) -> int:
    """Return a number above 0 if the Unit wins at these powers, below 0 if the foe does, and 0 in a tie."""
    wins_anyway = unit.rules.has_combat_rules and behaviour_of(unit).beats(foe)
    loses_anyway = foe.rules.has_combat_rules and behaviour_of(foe).beats(unit)
    if wins_anyway == loses_anyway:
        return power - foes_power
    return 1 if wins_anyway else -1


def is_beaten(lead: int, foes_power: int) -> bool:
    """Return whether a Unit with this lead is beaten. Both lose a tie, but power 0 defeats nothing."""
    return lead <= 0 and foes_power > 0


def is_defeated_in_fight(unit: Piece, lead: int, foes_power: int) -> bool:
    """Return whether a fight defeats a Unit with this lead, unless another card spares it."""
    return is_beaten(lead, foes_power) and SAFE_IN_FIGHTS not in unit.marks


def forecast_fight(attack: Attack, defender: Piece) -> tuple[int, int, int]:
    """Return the attacker's and the defender's power while fighting, and the attacker's lead."""
    attacker, was_fighting = attack.attacker, attack.fighting
    attack.fighting = True
    attackers_power, defenders_power = attacker.power, defender.power
    attack.fighting = was_fighting
    return attackers_power, defenders_power, fight_lead(attacker, attackers_power, defender, defenders_power)


# Steals


def gigs_for_power(power: int) -> int:
    """Return how many Gigs an attack with this power steals, before any effect."""
    return power // 10 + 1 if power > 0 else 0


def steal_count(thief: Piece, count: int, available: int) -> int:
    """Return how many of `count` Gigs the thief steals, by an attack or an effect, of those available."""
    count -= thief.marks.count(STEALS_FEWER)
    if count <= 0:
        return 0
    return count if count < available else available


def stealable_gigs(thief: Piece) -> list[Gig]:
    """Return the rival's Gigs that no effect keeps from this thief."""
    you = seat_of(thief)
    gigs = you.rival.gigs[:]
    for bars_steal in you.game.hooks.bars_steal:
        gigs = [gig for gig in gigs if not bars_steal(thief, gig)]
    return gigs


def forecast_steal(thief: Piece) -> tuple[int, bool]:
    """Return how many Gigs its attack would steal as things stand, and whether an effect may steal more."""
    available = len(stealable_gigs(thief))
    count = steal_count(thief, gigs_for_power(thief.power), available)
    if count == 0 or steal_count(thief, 1, available - count) == 0:
        return count, False
    return count, any(adds_steal(thief) for adds_steal in seat_of(thief).game.hooks.adds_steal)

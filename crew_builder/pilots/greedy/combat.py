"""When the greedy pilot attacks and blocks.

The rules come from the engine, but are given simpler inputs. The estimates leave out power that counts only
while fighting, effects that spare a loser or guard a Gig, and other cards' bans on next turn's attacks.
"""

from crew_builder.game.combat_rules import (
    attack_ban,
    attack_targets,
    block_obstacle,
    fight_lead,
    gigs_for_power,
    is_defeated_in_fight,
    steal_count,
)
from crew_builder.game.dice import GIGS_TO_WIN
from crew_builder.game.effects import ON_ATTACK, ON_SPENT
from crew_builder.game.marks import BLOCKER
from crew_builder.game.piece import Piece
from crew_builder.game.side import Side
from crew_builder.game.this_turn import Attack
from crew_builder.game.view import View
from crew_builder.game.zones import can_ready
from crew_builder.pilots.greedy.values import deck_can_spare, piece_value

GIG_VALUE = 4.5
DECIDING_GIG_VALUE = 30.0  # a Gig that wins or loses the game


def ready_attackers(view: View) -> list[Piece]:
    """Return the friendly Units that could attack now."""
    return [unit for unit in view.you.field if not unit.spent and attack_targets(unit)]


def ready_blockers(side: Side) -> list[Piece]:
    """Return the side's Units that could block an attack now."""
    return [unit for unit in side.field if not unit.spent and block_obstacle(unit, None) is None]


def rival_threats(view: View) -> list[Piece]:
    """Return the rival Units that could attack with some power in their next turn."""
    return [
        unit
        for unit in view.rival.field
        if unit.power + unit.power_gained_by_attacking != 0
        and attack_ban(unit, ask_other_cards=False) is None
        and (not unit.spent or can_ready(unit))
    ]


def value_of_fight(unit: Piece, foe: Piece, bonus: int = 0, foes_bonus: int = 0) -> float:
    """Return the value that the foe's side loses in a fight, less the value that the Unit's side loses.

    The bonuses are added to each one's power.
    """
    power = max(unit.power + bonus, 0)
    foes_power = max(foe.power + foes_bonus, 0)
    lead = fight_lead(unit, power, foe, foes_power)
    gain = piece_value(foe) if is_defeated_in_fight(foe, -lead, power) else 0
    loss = piece_value(unit) if is_defeated_in_fight(unit, lead, foes_power) else 0
    return gain - loss


def gigs_stolen(thief: Piece, victim: Side, bonus: int = 0) -> int:
    """Return how many Gigs the Unit's attack would steal, with `bonus` added to its power."""
    power = thief.power + thief.power_gained_by_attacking + bonus
    return steal_count(thief, gigs_for_power(power), len(victim.gigs))


def _value_of_stealing_a_gig(view: View, attackers: list[Piece]) -> float:
    """Return what a stolen Gig is worth this turn: far more when either player is about to win."""
    if len(view.rival.gigs) >= GIGS_TO_WIN:
        return DECIDING_GIG_VALUE
    within_reach = len(view.you.gigs) + sum(gigs_stolen(unit, view.rival) for unit in attackers)
    if within_reach < GIGS_TO_WIN:
        return GIG_VALUE
    return DECIDING_GIG_VALUE if view.overtime else 2 * GIG_VALUE


def best_attack(
    view: View, attackers: list[Piece], candidates: list[Piece]
) -> tuple[float, Piece, Piece | None]:
    """Return the best attack by one of `candidates`: its gain, the Unit, and its target (None for Gigs).

    `attackers` are all the friendly Units that can attack now.
    """
    blockers, threats = ready_blockers(view.rival), rival_threats(view)
    gig_value = _value_of_stealing_a_gig(view, attackers)
    outnumbers_blockers = len(attackers) > len(blockers)
    options = []
    for unit in candidates:
        bonus = unit.power_gained_by_attacking
        power = unit.power + bonus
        risk = _risk_of_being_spent(view, unit, threats) + _risk_of_emptying_deck(view, unit)
        gain_if_blocked = min((value_of_fight(unit, blocker, bonus) for blocker in blockers), default=None)
        for target in attack_targets(unit):
            if target:
                gain = value_of_fight(unit, target, bonus)
            else:
                gain = gig_value * gigs_stolen(unit, view.rival)
                if ON_ATTACK in unit.rules.triggers and deck_can_spare(view, 1):
                    gain += 1.5
            if gain_if_blocked is not None and gain_if_blocked < gain and not unit.is_unblockable():
                gain = gain_if_blocked + 0.1 * gain
                must_steal = gig_value == DECIDING_GIG_VALUE and not target
                if power != 0 and (outnumbers_blockers or must_steal):
                    gain += gig_value / 2  # a Blocker stops one attack, which opens the way for the next
            options.append((gain - risk, unit, target))
    return max(options, key=lambda option: option[0])


def _risk_of_being_spent(view: View, unit: Piece, threats: list[Piece]) -> float:
    """Estimate the loss in the rival's turn, when a spent Unit can be attacked and cannot block."""
    if not threats:
        return 0
    # The Unit's boost will have ended by then.
    fights = [value_of_fight(unit, foe, -unit.boost, foe.power_gained_by_attacking) for foe in threats]
    worst_fight = min(fights)
    risk = 0.3 * max(-worst_fight, 0)
    if unit.has(BLOCKER) and view.you.gigs and len(ready_blockers(view.you)) <= len(threats):
        risk += GIG_VALUE * (1.1 if worst_fight > 0 else 0.6)
    return risk


def _risk_of_emptying_deck(view: View, unit: Piece) -> float:
    """Estimate the risk that an attack triggers a draw of the card that the next turn needs."""
    if view.you.deck_size > 2:
        return 0
    triggers = {trigger for piece in (unit, *unit.gear) for trigger in piece.rules.triggers}
    return 3 * GIG_VALUE if ON_ATTACK in triggers or ON_SPENT in triggers else 0


def value_to_defender(view: View, attack: Attack, bonus: int = 0, foes_bonus: int = 0) -> float:
    """Estimate the pilot's gain, usually below 0, if the rival's attack goes through.

    `bonus` is added to the target's power, and `foes_bonus` to the attacker's.
    """
    if attack.target:
        return value_of_fight(attack.target, attack.attacker, bonus, foes_bonus)
    return -cost_of_losing_gigs(view, gigs_stolen(attack.attacker, view.you, foes_bonus))


def cost_of_losing_gigs(view: View, count: int) -> float:
    """Estimate the loss if the rival steals this many Gigs: far more when they decide the game."""
    mine, theirs = len(view.you.gigs), len(view.rival.gigs)
    rival_has_enough = theirs + count >= GIGS_TO_WIN
    if mine >= GIGS_TO_WIN > mine - count or (view.overtime and rival_has_enough):
        return DECIDING_GIG_VALUE * count
    return GIG_VALUE * count * (2 if rival_has_enough else 1)


def value_of_blocking(view: View, attack: Attack, blocker: Piece) -> float:
    """Estimate how much better it is to block with this Unit than to let the attack through."""
    return value_of_fight(blocker, attack.attacker) - value_to_defender(view, attack)

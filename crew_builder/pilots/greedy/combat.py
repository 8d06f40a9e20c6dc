"""When the greedy pilot attacks and blocks.

The rules come from the engine, but are given simpler inputs. The estimates leave out power that counts only
while fighting, effects that spare a loser or guard a Gig, and other cards' bans on next turn's attacks.
"""

from crew_builder.game.combat_rules import (
    attack_ban,
    attack_targets,
    block_obstacle,
    falls_in_fight,
    fight_lead,
    gigs_for_power,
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
from crew_builder.pilots.greedy.values import can_spare, worth

GIG = 4.5
DECIDING_GIG = 30.0


def attackers(view: View) -> list[Piece]:
    """Friendly Units that could attack now."""
    return [unit for unit in view.you.field if not unit.spent and attack_targets(unit)]


def blockers(side: Side) -> list[Piece]:
    return [unit for unit in side.field if not unit.spent and block_obstacle(unit, None) is None]


def threats(view: View) -> list[Piece]:
    """Rival Units that could attack with some power in their next turn."""
    return [
        unit
        for unit in view.rival.field
        if unit.power + unit.power_gained_by_attacking
        and attack_ban(unit, ask_other_cards=False) is None
        and (not unit.spent or can_ready(unit))
    ]


def fight(mine: Piece, foe: Piece, bonus: int = 0, foes_bonus: int = 0) -> float:
    """What the fight gains, less what it loses."""
    power, foes = max(mine.power + bonus, 0), max(foe.power + foes_bonus, 0)
    lead = fight_lead(mine, power, foe, foes)
    gain = worth(foe) if falls_in_fight(foe, -lead, power) else 0
    return gain - (worth(mine) if falls_in_fight(mine, lead, foes) else 0)


def haul(thief: Piece, victim: Side, bonus: int = 0) -> int:
    power = thief.power + thief.power_gained_by_attacking + bonus
    return steal_count(thief, gigs_for_power(power), len(victim.gigs))


def _gig_worth(view: View, ready: list[Piece]) -> float:
    """Everything is worth risking to stop the rival's seven, and much to reach one's own."""
    if len(view.rival.gigs) >= GIGS_TO_WIN:
        return DECIDING_GIG
    within_reach = len(view.you.gigs) + sum(haul(unit, view.rival) for unit in ready) >= GIGS_TO_WIN
    return (DECIDING_GIG if view.overtime else 2 * GIG) if within_reach else GIG


def best_attack(view: View, ready: list[Piece], among: list[Piece]) -> tuple[float, Piece, Piece | None]:
    """The gain, the Unit and its target. `ready` can all attack, and one is picked from `among`."""
    walls, foes, gig = blockers(view.rival), threats(view), _gig_worth(view, ready)
    outnumbered = len(ready) > len(walls)
    options = []
    for unit in among:
        bonus = unit.power_gained_by_attacking
        power = unit.power + bonus
        risk = _risk(view, unit, foes) + _risk_to_deck(view, unit)
        blocked = min((fight(unit, wall, bonus) for wall in walls), default=None)
        for target in attack_targets(unit):
            gain = fight(unit, target, bonus) if target else gig * haul(unit, view.rival)
            if not target and ON_ATTACK in unit.rules.triggers and can_spare(view, 1):
                gain += 1.5
            if blocked is not None and blocked < gain and not unit.is_unblockable():
                # A Blocker stops one attack, which opens the way for the next.
                desperate = gig == DECIDING_GIG and not target and power
                gain = blocked + 0.1 * gain + (gig / 2 if outnumbered or desperate else 0) * bool(power)
            options.append((gain - risk, unit, target))
    return max(options, key=lambda option: option[0])


def _risk(view: View, unit: Piece, foes: list[Piece]) -> float:
    """A spent Unit can be attacked, and cannot block."""
    if not foes:
        return 0
    risk = 0.3 * max(-min(fight(unit, foe, -unit.boost, foe.power_gained_by_attacking) for foe in foes), 0)
    if unit.has(BLOCKER) and view.you.gigs and len(blockers(view.you)) <= len(foes):
        holds = all(fight(unit, foe, -unit.boost, foe.power_gained_by_attacking) > 0 for foe in foes)
        risk += GIG * (1.1 if holds else 0.6)
    return risk


def _risk_to_deck(view: View, unit: Piece) -> float:
    """What an attack triggers often draws, and the next turn needs a card."""
    if view.you.deck_size > 2:
        return 0
    triggers = {trigger for piece in (unit, *unit.gear) for trigger in piece.rules.triggers}
    return 3 * GIG if ON_ATTACK in triggers or ON_SPENT in triggers else 0


def outcome(view: View, attack: Attack, bonus: int = 0, foes_bonus: int = 0) -> float:
    """For the defender, if the attack goes through with these changes of power."""
    if attack.target:
        return fight(attack.target, attack.attacker, bonus, foes_bonus)
    return -loss_of_gigs(view, haul(attack.attacker, view.you, foes_bonus))


def loss_of_gigs(view: View, count: int) -> float:
    mine, theirs = len(view.you.gigs), len(view.rival.gigs)
    if mine >= GIGS_TO_WIN > mine - count or (view.overtime and theirs + count >= GIGS_TO_WIN):
        return DECIDING_GIG * count
    return GIG * count * (2 if theirs + count >= GIGS_TO_WIN else 1)


def block_gain(view: View, attack: Attack, blocker: Piece) -> float:
    return fight(blocker, attack.attacker) - outcome(view, attack)

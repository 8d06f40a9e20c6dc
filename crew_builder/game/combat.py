"""An attack: its declaration, the React Step, then a fight or a steal (CR 9)."""

from collections.abc import Callable
from typing import Final

from crew_builder.game import log
from crew_builder.game.actions import act, reactions
from crew_builder.game.choices import PASS, PICK, Ask, Choice, Decision, Steps, decide
from crew_builder.game.combat_rules import (
    attack_targets,
    forecast_fight,
    gigs_for_power,
    is_defeated_in_fight,
    may_attack_ready,
    steal_count,
    stealable_gigs,
)
from crew_builder.game.costs import spend
from crew_builder.game.dice import GIGS_TO_WIN, Gig
from crew_builder.game.effects import ON_ATTACK, ON_STEAL
from crew_builder.game.lasting_effects import card_listening
from crew_builder.game.marks import ATTACKS_READY_UNIT
from crew_builder.game.piece import FIELD, Piece, seat_of
from crew_builder.game.result import Ending, GameOver
from crew_builder.game.seat import Seat
from crew_builder.game.this_turn import Attack, Fight, Steal
from crew_builder.game.triggers import fire, resolve
from crew_builder.game.zones import defeat

_GIG_AREA: Final = Choice(PICK, "The Gig area")
_REACT: Final = Ask.REACT


def attack_with(you: Seat, unit: Piece) -> Steps:
    """Play out one whole attack."""
    game, rival = you.game, you.rival
    targets = attack_targets(unit)
    target = targets[0]
    if len(targets) > 1:
        choices = [Choice(PICK, "", each) if each else _GIG_AREA for each in targets]
        choice = yield Decision(you.number, Ask.TARGET, "Attack what?", choices, unit.card, piece=unit)
        target = choice.piece
    attack = _declare(you, unit, target)
    if you.pending or rival.pending:
        yield from resolve(game)
    while _goes_on(attack):
        choices = reactions(rival, attack)
        if len(choices) == 1:
            break
        choice = yield Decision(rival.number, _REACT, "React to the attack", choices, unit.card)
        if choice.verb is PASS:
            break
        yield from act(rival, choice)
        yield from resolve(game)
    if not _goes_on(attack):
        you.note(log.ATTACK_ENDED)
    elif attack.target:
        yield from defeat(_fight(you, attack, attack.target))
        attack.fighting = False
    else:
        yield from steal(unit, gigs_for_power(unit.power))
    if you.pending or rival.pending:
        yield from resolve(game)
    game.attack = None


def _declare(you: Seat, unit: Piece, target: Piece | None) -> Attack:
    """Declare an attack. Its target is fixed before anything triggers (CR 9.3, 9.5)."""
    game = you.game
    attack = Attack(unit, target, ATTACKS_READY_UNIT in unit.marks, unit.is_unblockable())
    game.attack = attack
    while ATTACKS_READY_UNIT in unit.marks:
        unit.marks.remove(ATTACKS_READY_UNIT)
    you.note_piece(log.ATTACKED_UNIT if target else log.ATTACKED_GIGS, unit, target)
    game.this_turn.attackers.append(unit)
    spend(unit)
    fire(unit, ON_ATTACK)
    for sees in game.hooks.sees_attack:
        sees(unit)
    return attack


def _goes_on(attack: Attack) -> bool:
    """Return whether the attack is still valid. An emptied Gig area does not stop it (CR 9.21, 9.22)."""
    unit, target = attack.attacker, attack.target
    if unit.area is not FIELD:
        return False
    if target is None:
        return True
    return target.area is FIELD and (
        target.spent or attack.may_target_ready or may_attack_ready(unit, target)
    )


def _fight(you: Seat, attack: Attack, defender: Piece) -> list[Piece]:
    """Settle a fight, and return the Units that it defeats."""
    game, attacker = you.game, attack.attacker
    attack.fighting = True
    attackers_power, defenders_power, lead = forecast_fight(attack, defender)
    you.note_piece(log.FOUGHT, attacker, defender, (attackers_power, defenders_power))
    margin = attackers_power - defenders_power
    if lead > 0:
        fight = Fight(attacker, defender, attacker, margin)
    else:
        fight = Fight(attacker, defender, defender if lead < 0 else None, -margin)
    game.this_turn.fights.append(fight)
    for sees in game.hooks.sees_fight:
        sees(fight)
    losers = []
    if is_defeated_in_fight(attacker, lead, defenders_power):
        losers.append(attacker)
    if is_defeated_in_fight(defender, -lead, attackers_power):
        losers.append(defender)
    for spares_loser in game.hooks.spares_loser:
        losers = [unit for unit in losers if not spares_loser(unit)]
    return losers


def steal(thief: Piece, count: int, wanted: Callable[[Gig], bool] | None = None) -> Steps:
    """Steal Gigs. All are picked before any is saved, and a saved one is not replaced (CR 11.5)."""
    you = seat_of(thief)
    offered = stealable_gigs(thief)
    if wanted is not None:
        offered = list(filter(wanted, offered))
    count = steal_count(thief, count, len(offered))
    gigs = offered if count == len(offered) else []
    while len(gigs) < count:
        alike = {(gig.sides, gig.value): gig for gig in offered if gig not in gigs}
        choices = [Choice(PICK, "", None, None, gig) for gig in alike.values()]
        picked = yield from decide(Decision(you.number, Ask.STEAL, "Steal which Gig?", choices, thief.card))
        assert picked.gig
        gigs.append(picked.gig)
    for saves_gig in you.game.hooks.saves_gig:
        for gig in gigs[:]:
            outer_cause = you.game.cause
            you.game.cause = card_listening(you.game, saves_gig)
            saved = yield from saves_gig(thief, gig)
            if saved:
                gigs.remove(gig)
                you.rival.note(log.KEPT_GIG, (), (gig.sides, gig.value))
            you.game.cause = outer_cause
    if gigs:
        _move_stolen_gigs(you, thief, gigs)
    else:
        you.note_piece(log.STOLE_NOTHING, thief)


def _move_stolen_gigs(you: Seat, thief: Piece, gigs: list[Gig]) -> None:
    game = you.game
    for gig in gigs:
        you.rival.gigs.remove(gig)
        you.gigs.append(gig)
        you.note_piece(log.STOLE, thief, None, (gig.sides, gig.value))
    if game.overtime and len(you.gigs) >= GIGS_TO_WIN:
        raise GameOver(you.number, Ending.OVERTIME)
    theft = Steal(thief, gigs, min([gig.value for gig in gigs]), thief.power)
    game.this_turn.steals.append(theft)
    if thief.in_play:
        for gig in gigs:
            fire(thief, ON_STEAL, (gig,))
    for sees in game.hooks.sees_steal:
        sees(theft)

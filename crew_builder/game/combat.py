"""An attack: its declaration, the React Step, then a fight or a steal (CR 9)."""

from collections.abc import Callable

from crew_builder.game import log
from crew_builder.game.actions import act, attack_targets, reactions
from crew_builder.game.choices import PASS, PICK, Ask, Choice, Decision, Steps, decide
from crew_builder.game.costs import spend
from crew_builder.game.dice import GIGS_TO_WIN, Gig
from crew_builder.game.events import Attack, Fight, Steal
from crew_builder.game.piece import FIELD, HUNTS, SAFE, STEALS_LESS, Piece
from crew_builder.game.play import resolve
from crew_builder.game.result import Ending, GameOver
from crew_builder.game.zones import defeat

_GIG_AREA = Choice(PICK, "The Gig area")
_REACT = Ask.REACT


def gigs_for(power: int) -> int:
    return power // 10 + 1 if power else 0


def attack_with(unit: Piece) -> Steps:
    game, you, rival = unit.game, unit.you, unit.you.rival
    targets = attack_targets(unit)
    target = targets[0]
    if len(targets) > 1:
        choices = [Choice(PICK, "", each) if each else _GIG_AREA for each in targets]
        target = (
            yield Decision(you.number, Ask.TARGET, "Attack what?", choices, unit.card, piece=unit)
        ).piece
    attack = _declare(unit, target)
    if you.pending or rival.pending:
        yield from resolve(game)
    while _goes_on(attack) and len(choices := reactions(rival, attack)) > 1:
        choice = yield Decision(rival.number, _REACT, "React to the attack", choices, unit.card)
        if choice.verb is PASS:
            break
        yield from act(rival, choice)
        yield from resolve(game)
    if not _goes_on(attack):
        you.note(log.ATTACK_ENDED)
    elif attack.target:
        yield from _fight(attack, attack.target)
    else:
        yield from steal(unit, gigs_for(unit.power))
    if you.pending or rival.pending:
        yield from resolve(game)
    game.attack = None


def _declare(unit: Piece, target: Piece | None) -> Attack:
    """The target is fixed before anything triggers (CR 9.3, 9.5)."""
    game = unit.game
    attack = game.attack = Attack(unit, target, HUNTS in unit.marks)
    while HUNTS in unit.marks:
        unit.marks.remove(HUNTS)
    if target:
        unit.you.note(log.ATTACKED_UNIT, unit.card, target.card)
    else:
        unit.you.note(log.ATTACKED_GIGS, unit.card)
    game.this_turn.attackers.append(unit)
    spend(unit)
    unit.fire("on_attack")
    for sees in game.hooks.sees_attack:
        sees(unit)
    return attack


def _goes_on(attack: Attack) -> bool:
    """An emptied Gig area does not stop it (CR 9.21, 9.22)."""
    unit, target = attack.attacker, attack.target
    if unit.area is not FIELD or target is None:
        return unit.area is FIELD
    return target.area is FIELD and (target.spent or attack.hunting or unit.may_attack_ready(target))


def compare(attack: Attack, defender: Piece) -> tuple[dict[Piece, int], Piece | None]:
    """Each Unit's power with its "while fighting" effects, and the winner. Nothing is changed."""
    attacker, was_fighting = attack.attacker, attack.fighting
    attack.fighting = True
    power = {attacker: attacker.power, defender: defender.power}
    attack.fighting = was_fighting
    outcome = (attacker.beats(defender) - defender.beats(attacker)) or power[attacker] - power[defender]
    return power, attacker if outcome > 0 else defender if outcome < 0 else None


def _fight(attack: Attack, defender: Piece) -> Steps:
    game, attacker = defender.game, attack.attacker
    attack.fighting = True
    power, winner = compare(attack, defender)
    attacker.you.note(log.FOUGHT, attacker.card, power[attacker], defender.card, power[defender])
    lead = power[attacker] - power[defender]
    fight = Fight(attacker, defender, winner, lead if winner is attacker else -lead)
    game.this_turn.fights.append(fight)
    for sees in game.hooks.sees_fight:
        sees(fight)
    yield from defeat(
        unit
        for unit in power
        if unit is not winner
        and power[fight.foe_of(unit)]  # power 0 defeats nothing
        and SAFE not in unit.marks
        and not any(spares(unit) for spares in game.hooks.spares_loser)
    )
    attack.fighting = False


def _lessened(thief: Piece, count: int) -> int:
    """A Unit that steals fewer does so in every steal, whether by an attack or by an effect."""
    return max(count - thief.marks.count(STEALS_LESS), 0)


def _stealable(thief: Piece) -> list[Gig]:
    gigs = thief.you.rival.gigs
    for bars in thief.game.hooks.bars_steal:
        gigs = [gig for gig in gigs if not bars(thief, gig)]
    return gigs


def forecast_steal(thief: Piece) -> tuple[int, bool]:
    """How many Gigs its attack would steal as things stand, and whether an effect may then steal more."""
    within_reach = len(_stealable(thief))
    count = min(_lessened(thief, gigs_for(thief.power)), within_reach)
    room_for_more = 0 < count < within_reach and _lessened(thief, 1) > 0
    return count, room_for_more and any(adds(thief) for adds in thief.game.hooks.adds_steal)


def steal(thief: Piece, count: int, wanted: Callable[[Gig], bool] | None = None) -> Steps:
    """All the dice are picked before any is saved, and a saved one is not replaced (CR 11.5)."""
    game, you, rival = thief.game, thief.you, thief.you.rival
    count = _lessened(thief, count)
    offered = list(filter(wanted, _stealable(thief)))
    gigs = offered if count >= len(offered) else []
    while len(gigs) < min(count, len(offered)):
        alike = {(gig.sides, gig.value): gig for gig in offered if gig not in gigs}
        choices = [Choice(PICK, "", None, None, gig) for gig in alike.values()]
        picked = yield from decide(Decision(you.number, Ask.STEAL, "Steal which Gig?", choices, thief.card))
        assert picked.gig
        gigs.append(picked.gig)
    for saves in game.hooks.saves_gig:
        for gig in list(gigs):
            if (yield from saves(thief, gig)):
                gigs.remove(gig)
                rival.note(log.KEPT_GIG, gig.sides, gig.value)
    if not gigs:
        you.note(log.STOLE_NOTHING, thief.card)
        return
    for gig in gigs:
        rival.gigs.remove(gig)
        you.gigs.append(gig)
        you.note(log.STOLE, thief.card, gig.sides, gig.value)
    if game.overtime and len(you.gigs) >= GIGS_TO_WIN:
        raise GameOver(you.number, Ending.OVERTIME)
    theft = Steal(thief, gigs, min(gig.value for gig in gigs), thief.power)
    game.this_turn.steals.append(theft)
    if thief.in_play:
        for gig in gigs:
            thief.fire("on_steal", gig)
    for sees in game.hooks.sees_steal:
        sees(theft)

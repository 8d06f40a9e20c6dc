"""What a card's effect is worth to the greedy pilot right now, by the card's script.

A Program or Spend icon with no advice is left unused, and a Unit with none is played for its stats.
"""

from collections.abc import Callable

from crew_builder.cards.card import Card
from crew_builder.game.behaviour import Behaviour
from crew_builder.game.card_rules import CARD_RULES
from crew_builder.game.cards import blue, green, red, yellow
from crew_builder.game.combat_rules import (
    attack_targets,
    is_beaten,
)
from crew_builder.game.dice import GIGS_TO_WIN
from crew_builder.game.effects import Ability
from crew_builder.game.marks import BLOCKER
from crew_builder.game.piece import GEAR, PROGRAM, UNIT, Piece
from crew_builder.game.script import costing
from crew_builder.game.this_turn import Attack
from crew_builder.game.view import View
from crew_builder.pilots.greedy.combat import (
    GIG,
    attackers,
    blockers,
    fight,
    haul,
    loss_of_gigs,
    outcome,
    threats,
)
from crew_builder.pilots.greedy.gigs import best_change, best_match, best_swap
from crew_builder.pilots.greedy.values import DRAW, best, can_spare, card_worth, draws, least, worth


def _kill(view: View, test: Callable[[Piece], object]) -> float:
    return best(filter(test, view.rival.field))


def _digs(view: View, cards: int, gain: float) -> float:
    return gain if can_spare(view, cards) else 0


def _best_card(cards: list[Card], test: Callable[[Card], bool]) -> float:
    return max(map(card_worth, filter(test, cards)), default=0)


def _stall(view: View) -> float:
    """Of keeping one rival Unit from attacking."""
    return 0.6 * GIG * max((haul(unit, view.you) for unit in threats(view)), default=0)


def opening(view: View, foe: Piece) -> float:
    """Of spending a rival Unit: it can be attacked, and cannot block."""
    if foe.spent or not (ready := attackers(view)):
        return 0
    return max(0.6 * max(fight(unit, foe) for unit in ready), 0.6 * GIG * foe.has(BLOCKER))


def _best_opening(view: View, most_cost: int = 99) -> float:
    return max((opening(view, foe) for foe in view.rival.field if foe.cost <= most_cost), default=0)


def weakening(view: View, foe: Piece, by: int) -> float:
    """Of lowering a rival Unit's power in one's own turn."""
    if not (foe.spent or foe.has(BLOCKER)):
        return 0
    return max((fight(unit, foe, 0, -by) - max(fight(unit, foe), 0) for unit in attackers(view)), default=0)


def _best_weakening(view: View, by: int) -> float:
    return max([0, *(weakening(view, foe, by) for foe in view.rival.field)])


def _boosting(view: View, by: int) -> float:
    rival = view.rival
    steals = (GIG * (haul(unit, rival, by) - haul(unit, rival)) for unit in attackers(view))
    return max([_best_weakening(view, by), *steals])


def _beats_by_three(view: View) -> bool:
    spent = [foe.power for foe in view.rival.field if foe.spent]
    return bool(spent and view.rival.gigs) and any(unit.power >= min(spent) + 3 for unit in attackers(view))


def _towerfall(view: View) -> float:
    if view.you.trails:
        return sum(worth(unit) for unit in view.rival.field if unit.power <= 5)
    return max(_powerless(view), _best_weakening(view, 5))


def _powerless(view: View) -> float:
    return sum(worth(unit) for unit in view.rival.field if not unit.power)


def _pyramid_song(view: View) -> float:
    both = any(gig.sides == 4 and gig.is_min for gig in view.you.gigs)
    return max(_kill(view, lambda unit: unit.power <= 4 * both), _best_weakening(view, 4))


def _over_the_edge(view: View) -> float:
    most = max((gig.value for gig in view.you.gigs if gig.sides == 20), default=-1)
    return _kill(view, lambda unit: unit.power <= most)


def _weakest(view: View) -> float:
    lowest = min((unit.power for unit in view.rival.field), default=0)
    return _kill(view, lambda unit: unit.power == lowest)


def _carnage(view: View) -> float:
    strongest = max((unit.power for unit in view.you.field), default=0)
    return _kill(view, lambda unit: unit.power < strongest)


def _unlikely_bond(view: View) -> float:
    price = least(unit for unit in view.you.field if not unit.spent)
    return price and _kill(view, lambda unit: unit.spent) - price


def _cyberpsychosis(view: View) -> float:
    """The Unit burns out, so only for steals that decide the game."""
    rival = view.rival
    if len(rival.gigs) < GIGS_TO_WIN and len(view.you.gigs) < GIGS_TO_WIN - 2:
        return 0
    gains = (
        2 * GIG * (haul(unit, rival, 3 * len(unit.gear)) - haul(unit, rival)) - worth(unit) / 2
        for unit in attackers(view)
    )
    return max(gains, default=0)


# A Program's whole worth, or what a Unit's PLAY effect adds to it.
PLAYS: dict[type[Behaviour], Callable[[View], float]] = {
    red.AdamSmasherEnderOfLegends: lambda v: best(v.rival.field),
    yellow.AdamSmasherMetalOverMeat: lambda v: sum(map(worth, v.rival.field)) - sum(map(worth, v.you.field)),
    yellow.AfterpartyAtLizzies: lambda v: draws(v) if len(v.you.gigs) >= 2 else 0,
    red.AllIsLost: lambda v: _digs(v, 3, DRAW),
    red.AppetiteForDestruction: lambda v: GIG * _beats_by_three(v),
    red.BonnieAndClyde: lambda v: _kill(v, lambda unit: unit.power <= 4),
    yellow.BootlegBlackSapphireShow: lambda v: _digs(v, 3, 0.4 * len(v.you.fixer) + 2 * DRAW),
    yellow.Caliber: lambda v: _kill(v, lambda unit: unit.cost <= 2),
    red.CarnageAtTheColosseum: _carnage,
    blue.ChromeReverie: _stall,
    green.CorporateSurveillance: lambda v: _best_opening(v, 4),
    yellow.Cyberpsychosis: _cyberpsychosis,
    blue.DelamainRideshareAI: lambda v: draws(v, 2) - 1,
    red.Detonate: lambda v: best(gear for gear in v.rival.gear if gear.power <= 2),
    green.DontFearTheReaper: lambda v: best(v.rival.field) + _best_opening(v),
    blue.FloorIt: lambda v: draws(v) + _best_weakening(v, 1),
    green.FoolOnTheHill: lambda v: _digs(v, 4, 2 * DRAW),
    red.GunpointDiplomacy: lambda v: _boosting(v, 3) if v.you.trails else _boosting(v, 3) + _best_opening(v),
    red.IndustrialAssembly: lambda v: draws(v) * any(g.sides >= 8 and g.value >= 4 for g in v.you.gigs),
    blue.LesElemens: _weakest,
    yellow.LiveWithTheAftermath: lambda v: least(v.rival.field) - least(v.you.field),
    green.MemoryRelapse: lambda v: _stall(v) + _best_opening(v),
    red.Minotaur: lambda v: v.you.leads * _kill(v, lambda unit: unit.power <= 5),
    blue.ModdedKusanagi: lambda v: -2 if v.rival.gigs else -9,
    blue.NocturneOP55N1: lambda v: max(draws(v, 2), _stall(v)),
    red.OverTheEdge: _over_the_edge,
    green.PeaceOffering: lambda v: draws(v) if len(v.you.gigs) >= 2 else 0,
    blue.PyramidSong: _pyramid_song,
    red.RoyceDontCallMeSimon: lambda v: _kill(v, lambda unit: unit.power <= 2 + v.you.leads),
    red.ShatteredMemories: lambda v: _digs(v, 7, DRAW * (v.rival.hand_size - len(v.hand))),
    yellow.TheHeist: lambda v: _digs(v, 4, 1.5),
    blue.ThreeMouthsOneDesire: lambda v: _digs(v, 3, 0.5 + DRAW * min(1 + v.you.min_gigs, 3)),
    blue.Towerfall: _towerfall,
    blue.TrustNoOne: lambda v: draws(v) * any(value <= 4 for value in v.you.values),
    blue.UnlikelyBond: _unlikely_bond,
    green.WeGottaLiveTogether: lambda v: sum(
        sorted(map(card_worth, filter(costing(3, UNIT), v.you.trash)))[-2:]
    ),
    green.WildInTheStreets: lambda v: _kill(v, lambda unit: unit.spent),
}

# Played once the attacks are over.
AFTER_ATTACKS = frozenset({yellow.AdamSmasherMetalOverMeat, yellow.LiveWithTheAftermath})


def program_worth(view: View, card: Card) -> float:
    hint = PLAYS.get(CARD_RULES[card].behaviour)
    return hint(view) if hint else 0


def _snipe(view: View) -> float:
    most = max((card.cost or 0 for card in view.hand), default=-1)
    return _kill(view, lambda unit: unit.spent and unit.cost <= most) - 2 * DRAW


def _replay(view: View) -> float:
    affordable = (
        card for card in view.you.trash if card.type is PROGRAM and view.price(card) <= view.you.money - 2
    )
    return max((program_worth(view, card) - 0.7 * view.price(card) for card in affordable), default=0)


def _rally(view: View) -> float:
    new = (unit for unit in view.you.field if unit.lag and not unit.spent and not attack_targets(unit))
    return max((fight(unit, foe) for unit in new for foe in view.rival.field if foe.spent), default=0)


def _discount(view: View) -> float:
    wanted = (card for card in view.hand if card.type is PROGRAM and program_worth(view, card) > 0)
    prices = (price for price in map(view.price, wanted) if price < view.you.money + view.you.min_gigs)
    return min(view.you.min_gigs, max(prices, default=0) - 1) - 1


# Spend icons in the Main Phase.
ICONS: dict[Ability, Callable[[View], float]] = {
    yellow.RiverWard.arm: lambda v: _best_card(list(v.hand), costing(2, GEAR)),
    blue.JudyAlvarezBraindanceMaestro.dig: lambda v: _digs(v, 4, 0.5),
    blue.AltCunninghamSoulkillerArchitect.discount: _discount,
    red.KerryEurodyneTheLastRockerboy.encore: lambda v: draws(v, 2) if v.you.high_gigs else 0,
    blue.JudyAlvarezNothingToDoubt.gamble: lambda v: _digs(v, 1, 4),
    blue.WakakoOkada.lower_gig: lambda v: best_change(v, (-1, -2)),
    green.Padre.match_gig: best_match,
    yellow.MuamarReyes.nudge_gig: lambda v: best_change(v, (1, -1)),
    red.DexterDeShawnOffTheGrid.raise_gig: lambda v: best_change(v, (1, 2)),
    red.JohnnySilverhandRockingRenegade.rally: _rally,
    blue.AltCunninghamSoulkillerArchitect.replay: _replay,
    green.Overwatch.snipe: _snipe,
    green.HanakoArasakaDaughterOfTheEmperor.trade: best_swap,
}


def _swing(view: View, attack: Attack, bonus: int = 0, foes_bonus: int = 0) -> float:
    return outcome(view, attack, bonus, foes_bonus) - outcome(view, attack)


def _doomed(view: View, attack: Attack) -> float:
    """The worth of the friendly Unit that is about to be defeated."""
    mine, power = attack.target, attack.attacker.power
    return worth(mine) if mine and is_beaten(mine.power - power, power) else 0


def _gear_count(attack: Attack) -> int:
    return len(attack.target.gear) if attack.target else 0


def _take_control(view: View, attack: Attack) -> float:
    count = 0 if attack.target else haul(attack.attacker, view.you)
    return count and loss_of_gigs(view, count) - loss_of_gigs(view, count - 1)


def _guard(view: View, attack: Attack) -> float:
    if attack.unblockable or blockers(view.you):
        return 0
    able = (unit for unit in view.you.field if unit.cost <= 4 and not unit.spent)
    return max((fight(unit, attack.attacker) - outcome(view, attack) for unit in able), default=0)


def _once(card: type[Behaviour], gain: Callable[[View, Attack], float]) -> Callable[[View, Attack], float]:
    """A second copy would add nothing."""
    return lambda v, a: (
        0 if any(piece.rules.behaviour is card for piece in v.this_turn.played) else gain(v, a)
    )


# Quick Programs and Quick Spend icons.
REACTIONS: dict[type[Behaviour] | Ability | None, Callable[[View, Attack], float]] = {
    yellow.RiverWard.arm: lambda v, a: ICONS[yellow.RiverWard.arm](v),
    yellow.Cyberpsychosis: lambda v, a: _swing(v, a, 3 * _gear_count(a)) - _doomed(v, a) - DRAW,
    red.Detonate: lambda v, a: PLAYS[red.Detonate](v),
    blue.FloorIt: lambda v, a: draws(v) + _swing(v, a, 0, -1),
    green.GoroTakemuraVengefulBodyguard.guard: _guard,
    yellow.DumDum.overclock: lambda v, a: _swing(v, a, _gear_count(a)),
    blue.RebootOptics: _once(blue.RebootOptics, _doomed),
    yellow.SafetyOverride: _once(
        yellow.SafetyOverride,
        lambda v, a: worth(a.attacker) if a.target and a.target.power < a.attacker.power else 0,
    ),
    green.Overwatch.snipe: lambda v, a: _snipe(v),
    green.SynapseBurnout: lambda v, a: _swing(v, a, len(v.you.face_up)),
    green.TakeControl: _take_control,
    blue.RogueAmendiaresQueenOfTheAfterlife.weaken: lambda v, a: _swing(v, a, 0, -4),
}


def _or_draw(view: View, gain: float) -> int:
    return 0 if gain > draws(view) else 1


def _commonest_type(view: View) -> int:
    """Of Unit, Gear and Program, among the cards seen so far."""
    seen = [*view.hand, *view.you.trash, *(piece.card for piece in view.you.field + view.you.gear)]
    counts = [sum(card.type is kind for card in seen) for kind in (UNIT, GEAR, PROGRAM)]
    return counts.index(max(counts))


# The mode to choose. Otherwise it is the first.
MODES: dict[type[Behaviour], Callable[[View], int]] = {
    red.DexterDeShawnOffTheGrid: lambda v: _or_draw(
        v, _swing(v, v.attack, 2) if v.attack and not v.my_turn else _boosting(v, 2)
    ),
    blue.MistyOlszewski: _commonest_type,
    yellow.MuamarReyes: lambda v: _or_draw(v, _doomed(v, v.attack) if v.attack and not v.my_turn else 0),
    blue.NocturneOP55N1: lambda v: int(_stall(v) > draws(v, 2)),
    green.Padre: lambda v: _or_draw(v, _best_opening(v) if v.my_turn else 0),
    blue.PyramidSong: lambda v: int(_kill(v, lambda unit: not unit.power) >= _best_weakening(v, 4)),
    blue.Towerfall: lambda v: int(_powerless(v) >= _best_weakening(v, 5)),
    blue.WakakoOkada: lambda v: _or_draw(
        v, _swing(v, v.attack, 0, -2) if v.attack and not v.my_turn else _best_weakening(v, 2)
    ),
}

# Whether to take an optional effect, or to pay for one with a card. Otherwise an effect is taken, and no
# card is given up.
OPTIONS: dict[type[Behaviour], Callable[[View], object]] = {
    yellow.AltCunninghamMotherOfDaemons: lambda v: True,
    red.ElSombreron: lambda v: any(gig.is_max and gig.value >= 6 for gig in v.you.gigs),
    yellow.GildedMaton: lambda v: _kill(v, lambda unit: unit.cost <= 3) > least(v.you.gear),
    blue.MamanBrigitte: lambda v: _kill(v, lambda unit: not unit.gear) > 3 * DRAW,
    blue.Placide: lambda v: v.rival.field,
    red.ShatteredMemories: lambda v: can_spare(v, 5),
    blue.TetratronicRippler: lambda v: False,
}

# How good each piece is to pick, where that is not simply its worth.
TARGETS: dict[type[Behaviour], Callable[[View, Piece], float]] = {
    blue.ChromeReverie: lambda v, unit: unit.power * (unit in threats(v)),
    green.CorporateSurveillance: opening,
    blue.FloorIt: lambda v, unit: weakening(v, unit, 1),
    green.MemoryRelapse: lambda v, unit: opening(v, unit) + unit.power * (unit in threats(v)),
    blue.NocturneOP55N1: lambda v, unit: unit.power * (unit in threats(v)),
    yellow.OffdutyMalfini: opening,
    green.Padre: opening,
    blue.PyramidSong: lambda v, unit: weakening(v, unit, 4) + worth(unit) * (unit.power <= 4),
    green.SandayuOda: opening,
    blue.WakakoOkada: lambda v, unit: weakening(v, unit, 2),
    green.GoroTakemuraVengefulBodyguard: lambda v, unit: (
        -99 if unit.spent else fight(unit, v.attack.attacker) if v.attack else 0
    ),
    red.JohnnySilverhandRockingRenegade: lambda v, unit: unit.power * (unit.lag and not attack_targets(unit)),
    green.ValentinoStreetRacer: lambda v, unit: unit.power * unit.lag,
}

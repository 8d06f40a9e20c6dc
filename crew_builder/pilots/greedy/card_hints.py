"""What each card's effect is worth to the greedy pilot right now, looked up by the card's script.

A Program or Spend icon with no hint is left unused, and a Unit with none is played for its stats.
"""

from collections.abc import Callable

from crew_builder.cards.card import Card
from crew_builder.game.behaviour import Behaviour
from crew_builder.game.card_rules import CARD_RULES
from crew_builder.game.cards import blue, green, red, yellow
from crew_builder.game.combat_rules import attack_targets
from crew_builder.game.dice import GIGS_TO_WIN
from crew_builder.game.effects import Ability
from crew_builder.game.piece import GEAR, PROGRAM, UNIT
from crew_builder.game.script import costing_at_most
from crew_builder.game.this_turn import Attack
from crew_builder.game.view import View
from crew_builder.pilots.greedy.combat import (
    GIG_VALUE,
    cost_of_losing_gigs,
    gigs_stolen,
    ready_attackers,
    ready_blockers,
    value_of_blocking,
    value_of_fight,
)
from crew_builder.pilots.greedy.effect_values import (
    best_value_of_boosting,
    best_value_of_spending,
    best_value_of_weakening,
    value_of_defeating,
    value_of_power_change,
    value_of_saving_target,
    value_of_searching,
    value_of_stopping_an_attacker,
)
from crew_builder.pilots.greedy.gigs import (
    best_value_of_adjusting,
    best_value_of_matching,
    best_value_of_swapping,
)
from crew_builder.pilots.greedy.values import (
    DRAW_VALUE,
    card_value,
    highest_value,
    lowest_value,
    piece_value,
    total_value,
    value_of_drawing,
)

ReactionHint = Callable[[View, Attack], float]


def value_of_powerless_foes(view: View) -> float:
    """Return the total value of the rival Units with no power."""
    return total_value(unit for unit in view.rival.field if unit.power == 0)


# Playing a card. Each function estimates the gain from the card that it is named after.


def _appetite_for_destruction(view: View) -> float:
    spent_powers = [foe.power for foe in view.rival.field if foe.spent]
    if not (spent_powers and view.rival.gigs):
        return 0
    wins_by_three = any(unit.power >= min(spent_powers) + 3 for unit in ready_attackers(view))
    return GIG_VALUE if wins_by_three else 0


def _bonnie_and_clyde(view: View) -> float:
    return value_of_defeating(view, lambda unit: unit.power <= 4)


def _caliber(view: View) -> float:
    return value_of_defeating(view, lambda unit: unit.cost <= 2)


def _carnage_at_the_colosseum(view: View) -> float:
    strongest = max((unit.power for unit in view.you.field), default=0)
    return value_of_defeating(view, lambda unit: unit.power < strongest)


def _cyberpsychosis(view: View) -> float:
    # The boosted Unit is lost afterwards, so this is only for steals that decide the game.
    rival = view.rival
    if len(rival.gigs) < GIGS_TO_WIN and len(view.you.gigs) < GIGS_TO_WIN - 2:
        return 0
    gains = []
    for unit in ready_attackers(view):
        extra_gigs = gigs_stolen(unit, rival, 3 * len(unit.gear)) - gigs_stolen(unit, rival)
        gains.append(2 * GIG_VALUE * extra_gigs - piece_value(unit) / 2)
    return max(gains, default=0)


def _detonate(view: View) -> float:
    return highest_value(gear for gear in view.rival.gear if gear.power <= 2)


def _gunpoint_diplomacy(view: View) -> float:
    gain = best_value_of_boosting(view, 3)
    return gain if view.you.has_less_cred else gain + best_value_of_spending(view)


def _industrial_assembly(view: View) -> float:
    will_draw = any(gig.sides >= 8 and gig.value >= 4 for gig in view.you.gigs)
    return value_of_drawing(view) if will_draw else 0


def _les_elemens(view: View) -> float:
    weakest = min((unit.power for unit in view.rival.field), default=0)
    return value_of_defeating(view, lambda unit: unit.power == weakest)


def _minotaur(view: View) -> float:
    return value_of_defeating(view, lambda unit: unit.power <= 5) if view.you.has_more_cred else 0


def _over_the_edge(view: View) -> float:
    max_power = max((gig.value for gig in view.you.gigs if gig.sides == 20), default=-1)
    return value_of_defeating(view, lambda unit: unit.power <= max_power)


def _pyramid_song(view: View) -> float:
    gets_both_modes = any(gig.sides == 4 and gig.is_min for gig in view.you.gigs)
    max_power = 4 if gets_both_modes else 0
    return max(
        value_of_defeating(view, lambda unit: unit.power <= max_power), best_value_of_weakening(view, 4)
    )


def _royce(view: View) -> float:
    max_power = 3 if view.you.has_more_cred else 2
    return value_of_defeating(view, lambda unit: unit.power <= max_power)


def _towerfall(view: View) -> float:
    if view.you.has_less_cred:
        return total_value(unit for unit in view.rival.field if unit.power <= 5)
    return max(value_of_powerless_foes(view), best_value_of_weakening(view, 5))


def _trust_no_one(view: View) -> float:
    will_draw = any(value <= 4 for value in view.you.values)
    return value_of_drawing(view) if will_draw else 0


def _unlikely_bond(view: View) -> float:
    loss = lowest_value(unit for unit in view.you.field if not unit.spent)
    if loss == 0:  # there is no Unit to give up
        return 0
    return value_of_defeating(view, lambda unit: unit.spent) - loss


def _we_gotta_live_together(view: View) -> float:
    values = sorted(map(card_value, filter(costing_at_most(3, UNIT), view.you.trash)))
    return sum(values[-2:])


def _wild_in_the_streets(view: View) -> float:
    return value_of_defeating(view, lambda unit: unit.spent)


# A Program's whole value, or what a Unit's PLAY effect adds to the Unit's own.
PLAY_HINTS: dict[type[Behaviour], Callable[[View], float]] = {
    red.AdamSmasherEnderOfLegends: lambda view: highest_value(view.rival.field),
    yellow.AdamSmasherMetalOverMeat: lambda view: total_value(view.rival.field) - total_value(view.you.field),
    yellow.AfterpartyAtLizzies: lambda view: value_of_drawing(view) if len(view.you.gigs) >= 2 else 0,
    red.AllIsLost: lambda view: value_of_searching(view, 3, DRAW_VALUE),
    red.AppetiteForDestruction: _appetite_for_destruction,
    red.BonnieAndClyde: _bonnie_and_clyde,
    yellow.BootlegBlackSapphireShow: lambda view: value_of_searching(
        view, 3, 0.4 * len(view.you.fixer) + 2 * DRAW_VALUE
    ),
    yellow.Caliber: _caliber,
    red.CarnageAtTheColosseum: _carnage_at_the_colosseum,
    blue.ChromeReverie: value_of_stopping_an_attacker,
    green.CorporateSurveillance: lambda view: best_value_of_spending(view, max_cost=4),
    yellow.Cyberpsychosis: _cyberpsychosis,
    blue.DelamainRideshareAI: lambda view: value_of_drawing(view, 2) - 1,
    red.Detonate: _detonate,
    green.DontFearTheReaper: lambda view: highest_value(view.rival.field) + best_value_of_spending(view),
    blue.FloorIt: lambda view: value_of_drawing(view) + best_value_of_weakening(view, 1),
    green.FoolOnTheHill: lambda view: value_of_searching(view, 4, 2 * DRAW_VALUE),
    red.GunpointDiplomacy: _gunpoint_diplomacy,
    red.IndustrialAssembly: _industrial_assembly,
    blue.LesElemens: _les_elemens,
    yellow.LiveWithTheAftermath: lambda view: lowest_value(view.rival.field) - lowest_value(view.you.field),
    green.MemoryRelapse: lambda view: value_of_stopping_an_attacker(view) + best_value_of_spending(view),
    red.Minotaur: _minotaur,
    blue.ModdedKusanagi: lambda view: -2 if view.rival.gigs else -9,
    blue.NocturneOP55N1: lambda view: max(value_of_drawing(view, 2), value_of_stopping_an_attacker(view)),
    red.OverTheEdge: _over_the_edge,
    green.PeaceOffering: lambda view: value_of_drawing(view) if len(view.you.gigs) >= 2 else 0,
    blue.PyramidSong: _pyramid_song,
    red.RoyceDontCallMeSimon: _royce,
    red.ShatteredMemories: lambda view: value_of_searching(
        view, 7, DRAW_VALUE * (view.rival.hand_size - len(view.hand))
    ),
    yellow.TheHeist: lambda view: value_of_searching(view, 4, 1.5),
    blue.ThreeMouthsOneDesire: lambda view: value_of_searching(
        view, 3, 0.5 + DRAW_VALUE * min(1 + view.you.min_gigs, 3)
    ),
    blue.Towerfall: _towerfall,
    blue.TrustNoOne: _trust_no_one,
    blue.UnlikelyBond: _unlikely_bond,
    green.WeGottaLiveTogether: _we_gotta_live_together,
    green.WildInTheStreets: _wild_in_the_streets,
}

# These cost the pilot its own Units, so the Units attack first.
PLAYED_AFTER_ATTACKS = frozenset({yellow.AdamSmasherMetalOverMeat, yellow.LiveWithTheAftermath})


def value_of_play_effect(view: View, card: Card) -> float:
    """Estimate the gain from a Program, or from another card's PLAY effect. It is 0 with no hint."""
    hint = PLAY_HINTS.get(CARD_RULES[card].behaviour)
    return hint(view) if hint else 0


# Using a Spend icon


def _value_of_free_gear(view: View) -> float:
    return max(map(card_value, filter(costing_at_most(2, GEAR), view.hand)), default=0)


def _value_of_sniping(view: View) -> float:
    """Estimate the gain from discarding a card to defeat a spent Unit that costs no more than it."""
    max_cost = max((card.cost or 0 for card in view.hand), default=-1)
    return value_of_defeating(view, lambda unit: unit.spent and unit.cost <= max_cost) - 2 * DRAW_VALUE


def _value_of_replaying_a_program(view: View) -> float:
    affordable = (
        card for card in view.you.trash if card.type is PROGRAM and view.price(card) <= view.you.money - 2
    )
    return max((value_of_play_effect(view, card) - 0.7 * view.price(card) for card in affordable), default=0)


def _value_of_attacking_despite_lag(view: View) -> float:
    lagging = (unit for unit in view.you.field if unit.lag and not unit.spent and not attack_targets(unit))
    return max(
        (value_of_fight(unit, foe) for unit in lagging for foe in view.rival.field if foe.spent), default=0
    )


def _value_of_program_discount(view: View) -> float:
    wanted = (card for card in view.hand if card.type is PROGRAM and value_of_play_effect(view, card) > 0)
    prices = (price for price in map(view.price, wanted) if price < view.you.money + view.you.min_gigs)
    saving = min(view.you.min_gigs, max(prices, default=0) - 1)
    return saving - 1


# The gain from each Spend icon in the Main Phase: those that change a Gig, and then all of them.
GIG_ICON_HINTS: dict[Ability, Callable[[View], float]] = {
    blue.WakakoOkada.lower_gig: lambda view: best_value_of_adjusting(view, (-1, -2)),
    green.Padre.match_gig: best_value_of_matching,
    yellow.MuamarReyes.nudge_gig: lambda view: best_value_of_adjusting(view, (1, -1)),
    red.DexterDeShawnOffTheGrid.raise_gig: lambda view: best_value_of_adjusting(view, (1, 2)),
    green.HanakoArasakaDaughterOfTheEmperor.trade: best_value_of_swapping,
}
SPEND_ICON_HINTS: dict[Ability, Callable[[View], float]] = {
    **GIG_ICON_HINTS,
    yellow.RiverWard.arm: _value_of_free_gear,
    blue.JudyAlvarezBraindanceMaestro.dig: lambda view: value_of_searching(view, 4, 0.5),
    blue.AltCunninghamSoulkillerArchitect.discount: _value_of_program_discount,
    red.KerryEurodyneTheLastRockerboy.encore: lambda view: (
        value_of_drawing(view, 2) if view.you.high_gigs else 0
    ),
    blue.JudyAlvarezNothingToDoubt.gamble: lambda view: value_of_searching(view, 1, 4),
    red.JohnnySilverhandRockingRenegade.rally: _value_of_attacking_despite_lag,
    blue.AltCunninghamSoulkillerArchitect.replay: _value_of_replaying_a_program,
    green.Overwatch.snipe: _value_of_sniping,
}


# Reacting to the rival's attack


def _gear_on_target(attack: Attack) -> int:
    return len(attack.target.gear) if attack.target else 0


def _cyberpsychosis_as_reaction(view: View, attack: Attack) -> float:
    gain = value_of_power_change(view, attack, 3 * _gear_on_target(attack))
    return gain - value_of_saving_target(view, attack) - DRAW_VALUE


def _safety_override(view: View, attack: Attack) -> float:
    target_loses = attack.target and attack.target.power < attack.attacker.power
    return piece_value(attack.attacker) if target_loses else 0


def _take_control(view: View, attack: Attack) -> float:
    count = 0 if attack.target else gigs_stolen(attack.attacker, view.you)
    if count == 0:
        return 0
    return cost_of_losing_gigs(view, count) - cost_of_losing_gigs(view, count - 1)


def _value_of_granting_blocker(view: View, attack: Attack) -> float:
    if attack.unblockable or ready_blockers(view.you):
        return 0
    eligible = (unit for unit in view.you.field if unit.cost <= 4 and not unit.spent)
    return max((value_of_blocking(view, attack, unit) for unit in eligible), default=0)


def _once_a_turn(script: type[Behaviour], hint: ReactionHint) -> ReactionHint:
    """Wrap the hint of a card whose second copy in a turn would add nothing."""

    def hint_for_first_copy(view: View, attack: Attack) -> float:
        if any(piece.rules.behaviour is script for piece in view.this_turn.played):
            return 0
        return hint(view, attack)

    return hint_for_first_copy


# The gain from each Quick Program and Quick Spend icon.
REACTION_HINTS: dict[type[Behaviour] | Ability | None, ReactionHint] = {
    yellow.RiverWard.arm: lambda view, attack: _value_of_free_gear(view),
    yellow.Cyberpsychosis: _cyberpsychosis_as_reaction,
    red.Detonate: lambda view, attack: PLAY_HINTS[red.Detonate](view),
    blue.FloorIt: lambda view, attack: (
        value_of_drawing(view) + value_of_power_change(view, attack, foes_bonus=-1)
    ),
    green.GoroTakemuraVengefulBodyguard.guard: _value_of_granting_blocker,
    yellow.DumDum.overclock: lambda view, attack: value_of_power_change(
        view, attack, _gear_on_target(attack)
    ),
    blue.RebootOptics: _once_a_turn(blue.RebootOptics, value_of_saving_target),
    yellow.SafetyOverride: _once_a_turn(yellow.SafetyOverride, _safety_override),
    green.Overwatch.snipe: lambda view, attack: _value_of_sniping(view),
    green.SynapseBurnout: lambda view, attack: value_of_power_change(view, attack, len(view.you.face_up)),
    green.TakeControl: _take_control,
    blue.RogueAmendiaresQueenOfTheAfterlife.weaken: lambda view, attack: value_of_power_change(
        view, attack, foes_bonus=-4
    ),
}

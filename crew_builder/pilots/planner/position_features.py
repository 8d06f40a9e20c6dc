"""What the value network is told about a position at the start of a turn, as one seat sees it."""

from typing import Final

from crew_builder.game.combat_rules import attack_ban, gigs_for_power, stealable_gigs
from crew_builder.game.costs import solo_price
from crew_builder.game.crew import Crew
from crew_builder.game.dice import GIGS_TO_WIN, SIDES
from crew_builder.game.marks import BLOCKER, MUST_ATTACK
from crew_builder.game.piece import Piece
from crew_builder.game.side import Side
from crew_builder.game.view import View
from crew_builder.pilots.planner.features import (
    GEAR_TYPE,
    PROGRAM_TYPE,
    UNIT_TYPE,
    FeatureTable,
    flag,
    list_features,
    traits_of,
)
from crew_builder.pilots.planner.side_summary import (
    NO_UNIT,
    SideSummary,
    compare,
    lateness,
    lead_band,
    power_band,
    total_cost,
)
from crew_builder.pilots.planner.written_hints import HINT_BANDS, NO_HINT, play_hint

POSITION: Final = FeatureTable("position", 64)

# A `role` tells the four cases apart: the seat's own side or the rival's, whose turn it is or is not.
_ROLES: Final = 4

_IN_LIST: Final = POSITION.add_by_card("in list")
_RIVAL_LEGEND: Final = POSITION.add_by_card("rival's Legend")
_TURN: Final = POSITION.add("turn", 2, 16)
_GIGS: Final = POSITION.add("Gigs by turn", _ROLES, 9, 7)
_RACE: Final = POSITION.add("Gigs after its attacks", _ROLES, 11, 4)
_MUST_STEAL: Final = POSITION.add("Gigs that it must steal", 2, 3, 4)
_THREATS: Final = POSITION.add("threats against Blockers", _ROLES, 5, 4)
_STRONGEST: Final = POSITION.add("strongest threat against Blocker", _ROLES, 8)
_UNITS: Final = POSITION.add("Units", _ROLES, 6)
_INCOME: Final = POSITION.add("income", _ROLES, 12)
_KEPT_MONEY: Final = POSITION.add("€$ kept", 2, 5, 2)
_HAND_SIZE: Final = POSITION.add("hand size", _ROLES, 9)
_DECK_SIZE: Final = POSITION.add("deck size", 2, 12)
_FACE_DOWN: Final = POSITION.add("face-down Legends", 2, 4)
_TRASH: Final = POSITION.add("trash", 2, 2, 6)
_MIN_GIGS: Final = POSITION.add("min Gigs", 2, 4, 2)
_HIGH_GIGS: Final = POSITION.add("high Gigs", 2, 4)
_PAIRS: Final = POSITION.add("pairs", 2, 4)
_VARIETY: Final = POSITION.add("different values", 2, 4, 2)
_NEAR_MIN: Final = POSITION.add("low Gigs", 2, 4)
_D20: Final = POSITION.add("d20", 2, 4)
_CRED: Final = POSITION.add("Street Cred lead", 7)
_FIXER: Final = POSITION.add("fixer die", 5)

_UNIT: Final = POSITION.add_by_card("Unit", 2)
_UNIT_POWER: Final = POSITION.add("Unit's power", _ROLES, 14)
_UNIT_COST: Final = POSITION.add("Unit's cost", 2, 10, 2)
_BLOCKER: Final = POSITION.add("Blocker", _ROLES, 2, 8)
_EXPOSED: Final = POSITION.add("spent Unit", 2, 3, 6)
_STOPPED: Final = POSITION.add("Unit that cannot steal", _ROLES, 8)
_FORCED: Final = POSITION.add("Unit that must attack", 2, 2)
_GEAR: Final = POSITION.add_by_card("Gear", 2, 2)
_GEAR_COST: Final = POSITION.add("Gear's cost", 2, 2, 6)
_LEGEND: Final = POSITION.add_by_card("Legend", 2, 2)
_SOLO: Final = POSITION.add("Go Solo", _ROLES, 5, 3)

_HELD: Final = POSITION.add_by_card("in hand")
_HELD_COST: Final = POSITION.add("cost in hand", 3, 9)
_HELD_REACH: Final = POSITION.add("cost in hand against income", 3, 5)
_HELD_HINT: Final = POSITION.add("written hint in hand", 2, 2, HINT_BANDS)
_HELD_TYPES: Final = POSITION.add("type in hand", 3, 5)
_SELL_TAGS: Final = POSITION.add("Sell Tags in hand", 4, 4)
_REACTION: Final = POSITION.add_by_card("reaction in hand")
_REACTIONS: Final = POSITION.add("reactions against threats", 3, 3, 2)


def lasting_position_features(own: Crew, rivals: Crew) -> list[int]:
    """Return the features that hold for a whole game. `rivals` may be a guess."""
    return list_features(_IN_LIST, own) + [_RIVAL_LEGEND.at(traits_of(card).slot) for card in rivals.legends]


def position_features(view: View) -> list[int]:
    """Return the features of a position in which the turn player has drawn, and has not yet acted."""
    you, rival = SideSummary(view.you), SideSummary(view.rival)
    rows = [
        _TURN.at(flag(view.my_turn), view.turn),
        _CRED.at(
            lead_band(
                (you.gigs.cred - rival.gigs.cred + 2 * compare(you.gigs.cred, rival.gigs.cred) - 2) // 3
            )
        ),
    ]
    for sides in view.you.fixer:
        if sides <= 12:
            rows.append(_FIXER.at(sides // 2 - 2))
    _add_side(rows, view, view.you, you, rival)
    _add_side(rows, view, view.rival, rival, you)
    _add_hand(rows, view, rival)
    return rows


def _add_side(rows: list[int], view: View, side: Side, summary: SideSummary, foe: SideSummary) -> None:
    is_rivals = side is view.rival
    is_active = view.my_turn != is_rivals
    whose = flag(is_rivals)
    role = 2 * whose + flag(is_active)
    income = side.eddie_count + len(side.legends)
    # The turn's die may or may not have been rolled yet.
    dice_to_come = max(len(SIDES) - side.turns, 0)
    gigs = len(side.gigs) + max(len(side.fixer) - dice_to_come, 0)
    steals = summary.steals + _add_legends(rows, side, whose, role, income)
    for place, unit in enumerate(side.field):
        steals -= _add_unit(rows, unit, summary.powers[place], whose, is_active, foe)
    if is_active:
        reach = gigs + max(steals - foe.blockers, 0)
        if len(side.rival.gigs) >= GIGS_TO_WIN:
            rows.append(_MUST_STEAL.at(whose, len(side.rival.gigs) - GIGS_TO_WIN, reach - gigs))
    else:
        reach = gigs + min(dice_to_come, 1) + steals
        rows.append(_KEPT_MONEY.at(whose, side.money, flag(foe.threats > 0)))
    blocked = foe.strongest_blocker != NO_UNIT and summary.strongest_threat != NO_UNIT
    rows.append(_GIGS.at(role, gigs, side.turns - 1))
    rows.append(_RACE.at(role, reach, lateness(view.turn)))
    rows.append(_THREATS.at(role, summary.threats, foe.blockers))
    rows.append(
        _STRONGEST.at(role, lead_band(summary.strongest_threat - foe.strongest_blocker) if blocked else 7)
    )
    rows.append(_UNITS.at(role, len(side.field)))
    rows.append(_INCOME.at(role, income))
    rows.append(_HAND_SIZE.at(role, side.hand_size))
    if side.deck_size < 18:
        size = side.deck_size
        rows.append(_DECK_SIZE.at(whose, size if size < 6 else 3 + size // 2))
    _add_gigs(rows, side, whose, summary)
    _add_trash(rows, side, whose)


def _add_gigs(rows: list[int], side: Side, whose: int, summary: SideSummary) -> None:
    gigs = summary.gigs
    low = 0
    for gig in side.gigs:
        if 1 < gig.value <= 3:
            low += 1
    rows.append(_MIN_GIGS.at(whose, gigs.mins, flag(summary.has_min_d4)))
    rows.append(_HIGH_GIGS.at(whose, gigs.highs))
    rows.append(_PAIRS.at(whose, gigs.pairs))
    rows.append(_VARIETY.at(whose, gigs.different, flag(gigs.evens > 0 and gigs.odds > 0)))
    rows.append(_NEAR_MIN.at(whose, low))
    if summary.d20_value:
        rows.append(_D20.at(whose, summary.d20_value // 4))


def _add_trash(rows: list[int], side: Side, whose: int) -> None:
    units = programs = 0
    for card in side.trash:
        card_type = traits_of(card).type
        if card_type == UNIT_TYPE:
            units += 1
        elif card_type == PROGRAM_TYPE:
            programs += 1
    rows.append(_TRASH.at(whose, 0, units))
    rows.append(_TRASH.at(whose, 1, programs))


def _add_legends(rows: list[int], side: Side, whose: int, role: int, income: int) -> int:
    """Add the Legends area, and return the most Gigs that going Solo could steal in the side's next turn."""
    face_down = steals = 0
    for legend in side.legends:
        if not legend.face_up:
            face_down += 1
            continue
        traits = traits_of(legend.card)
        rows.append(_LEGEND.at(traits.slot, whose, flag(legend.spent)))
        _add_gear(rows, legend, whose, 1)
        if traits.is_solo:
            power, price = legend.power, solo_price(legend)
            rows.append(_SOLO.at(role, price - income + 1, gigs_for_power(power) - 1))
            if price <= income + min(side.hand_size, 1):
                steals = max(steals, gigs_for_power(power))
    rows.append(_FACE_DOWN.at(whose, face_down))
    return steals


def _add_unit(rows: list[int], unit: Piece, power: int, whose: int, is_active: bool, foe: SideSummary) -> int:
    """Add a Unit, and return the Gigs that its power promises but that it cannot steal this turn."""
    traits = traits_of(unit.card)
    role = 2 * whose + flag(is_active)
    rows.append(_UNIT.at(traits.slot, whose))
    rows.append(_UNIT_POWER.at(role, power if power <= 10 else 9 + power // 5))
    rows.append(_UNIT_COST.at(whose, traits.cost, flag(traits.has_effect)))
    _add_gear(rows, unit, whose, 0)
    if unit.has(BLOCKER):
        rows.append(_BLOCKER.at(role, flag(unit.spent), power_band(power)))
    if unit.spent:
        rows.append(_EXPOSED.at(whose, compare(power, foe.strongest_threat), total_cost(unit) // 2))
    if MUST_ATTACK in unit.marks:
        rows.append(_FORCED.at(whose, flag(power < foe.strongest)))
    is_banned = attack_ban(unit, ask_other_cards=False) is not None
    if is_banned or (
        is_active and (unit.spent or (len(unit.side.rival.gigs) > 0 and not stealable_gigs(unit)))
    ):
        rows.append(_STOPPED.at(role, power_band(power)))
        return 0 if is_banned else gigs_for_power(power)
    return 0


def _add_gear(rows: list[int], host: Piece, whose: int, on_legend: int) -> None:
    for gear in host.gear:
        traits = traits_of(gear.card)
        rows.append(_GEAR.at(traits.slot, whose, on_legend))
        rows.append(_GEAR_COST.at(whose, on_legend, traits.cost))


def _add_hand(rows: list[int], view: View, rival: SideSummary) -> None:
    you = view.you
    income, money = you.eddie_count + len(you.legends), you.money
    by_type = [0, 0, 0]
    sell_tags = reactions = 0
    for card in view.hand:
        traits = traits_of(card)
        rows.append(_HELD.at(traits.slot))
        rows.append(_HELD_COST.at(traits.type, traits.cost - 1))
        rows.append(_HELD_REACH.at(traits.type, traits.cost - income))
        band = play_hint(view, card)
        if band != NO_HINT:
            rows.append(_HELD_HINT.at(flag(view.my_turn), flag(view.price(card) <= income + 1), band))
        by_type[min(traits.type, PROGRAM_TYPE)] += 1
        if traits.sell_tag:
            sell_tags += 1
        if traits.rules.is_quick_program and not view.my_turn and view.price(card) <= money:
            rows.append(_REACTION.at(traits.slot))
            reactions += 1
    for card_type in (UNIT_TYPE, GEAR_TYPE, PROGRAM_TYPE):
        rows.append(_HELD_TYPES.at(card_type, by_type[card_type]))
    rows.append(_SELL_TAGS.at(sell_tags, (income - 2) // 2))
    if reactions:
        rows.append(_REACTIONS.at(reactions, rival.threats, flag(len(you.field) > 0)))

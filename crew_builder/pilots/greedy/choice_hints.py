"""How the greedy pilot answers particular cards' questions: which mode, whether to, and which target."""

from collections.abc import Callable

from crew_builder.game.behaviour import Behaviour
from crew_builder.game.cards import blue, green, red, yellow
from crew_builder.game.combat_rules import attack_targets
from crew_builder.game.piece import GEAR, PROGRAM, UNIT, Piece
from crew_builder.game.view import View
from crew_builder.pilots.greedy.card_hints import value_of_powerless_foes
from crew_builder.pilots.greedy.combat import rival_threats, value_of_fight
from crew_builder.pilots.greedy.effect_values import (
    best_value_of_boosting,
    best_value_of_spending,
    best_value_of_weakening,
    value_of_defeating,
    value_of_power_change,
    value_of_saving_target,
    value_of_spending,
    value_of_stopping_an_attacker,
    value_of_weakening,
)
from crew_builder.pilots.greedy.values import (
    DRAW_VALUE,
    deck_can_spare,
    lowest_value,
    piece_value,
    value_of_drawing,
)

_FIRST_MODE, _SECOND_MODE = 0, 1


def _effect_or_draw(view: View, gain: float) -> int:
    """Choose between a first mode with this gain and a second mode that draws a card."""
    return _FIRST_MODE if gain > value_of_drawing(view) else _SECOND_MODE


def _dexter_mode(view: View) -> int:
    if view.attack and not view.my_turn:
        return _effect_or_draw(view, value_of_power_change(view, view.attack, 2))
    return _effect_or_draw(view, best_value_of_boosting(view, 2))


def _misty_mode(view: View) -> int:
    """Choose the commonest of Unit, Gear and Program among the pilot's cards seen so far."""
    seen = [*view.hand, *view.you.trash, *(piece.card for piece in view.you.field + view.you.gear)]
    types = [card.type for card in seen]
    counts = [types.count(card_type) for card_type in (UNIT, GEAR, PROGRAM)]
    return counts.index(max(counts))


def _muamar_mode(view: View) -> int:
    gain = value_of_saving_target(view, view.attack) if view.attack and not view.my_turn else 0
    return _effect_or_draw(view, gain)


def _nocturne_mode(view: View) -> int:
    return _SECOND_MODE if value_of_stopping_an_attacker(view) > value_of_drawing(view, 2) else _FIRST_MODE


def _pyramid_song_mode(view: View) -> int:
    gain_by_removing = value_of_defeating(view, lambda unit: unit.power == 0)
    return _SECOND_MODE if gain_by_removing >= best_value_of_weakening(view, 4) else _FIRST_MODE


def _towerfall_mode(view: View) -> int:
    return _SECOND_MODE if value_of_powerless_foes(view) >= best_value_of_weakening(view, 5) else _FIRST_MODE


def _wakako_mode(view: View) -> int:
    if view.attack and not view.my_turn:
        return _effect_or_draw(view, value_of_power_change(view, view.attack, foes_bonus=-2))
    return _effect_or_draw(view, best_value_of_weakening(view, 2))


# Which of a card's modes to choose, counted from 0. With no hint it is the first.
MODE_HINTS: dict[type[Behaviour], Callable[[View], int]] = {
    red.DexterDeShawnOffTheGrid: _dexter_mode,
    blue.MistyOlszewski: _misty_mode,
    yellow.MuamarReyes: _muamar_mode,
    blue.NocturneOP55N1: _nocturne_mode,
    green.Padre: lambda view: _effect_or_draw(view, best_value_of_spending(view) if view.my_turn else 0),
    blue.PyramidSong: _pyramid_song_mode,
    blue.Towerfall: _towerfall_mode,
    blue.WakakoOkada: _wakako_mode,
}


def _takes_el_sombreron_effect(view: View) -> bool:
    return any(gig.is_max and gig.value >= 6 for gig in view.you.gigs)


def _takes_gilded_maton_effect(view: View) -> bool:
    return value_of_defeating(view, lambda unit: unit.cost <= 3) > lowest_value(view.you.gear)


def _takes_maman_brigitte_effect(view: View) -> bool:
    return value_of_defeating(view, lambda unit: not unit.gear) > 3 * DRAW_VALUE


# Whether to take an optional effect, or to pay for one with a card. With no hint an effect is taken, and
# no card is given up.
OPTIONAL_EFFECT_HINTS: dict[type[Behaviour], Callable[[View], bool]] = {
    yellow.AltCunninghamMotherOfDaemons: lambda view: True,
    red.ElSombreron: _takes_el_sombreron_effect,
    yellow.GildedMaton: _takes_gilded_maton_effect,
    blue.MamanBrigitte: _takes_maman_brigitte_effect,
    blue.Placide: lambda view: bool(view.rival.field),
    red.ShatteredMemories: lambda view: deck_can_spare(view, 5),
    blue.TetratronicRippler: lambda view: False,
}


def _power_if_threat(view: View, unit: Piece) -> float:
    return unit.power if unit in rival_threats(view) else 0


def _power_if_lagging(view: View, unit: Piece) -> float:
    return unit.power if unit.lag else 0


def _power_if_lag_stops_attack(view: View, unit: Piece) -> float:
    return unit.power if unit.lag and not attack_targets(unit) else 0


def _pyramid_song_target(view: View, unit: Piece) -> float:
    gain = value_of_weakening(view, unit, 4)
    return gain + piece_value(unit) if unit.power <= 4 else gain


def _new_blocker_score(view: View, unit: Piece) -> float:
    if unit.spent:
        return -99
    return value_of_fight(unit, view.attack.attacker) if view.attack else 0


# How good each piece is to pick, where that is not simply its value.
TARGET_HINTS: dict[type[Behaviour], Callable[[View, Piece], float]] = {
    blue.ChromeReverie: _power_if_threat,
    green.CorporateSurveillance: value_of_spending,
    blue.FloorIt: lambda view, unit: value_of_weakening(view, unit, 1),
    green.MemoryRelapse: lambda view, unit: value_of_spending(view, unit) + _power_if_threat(view, unit),
    blue.NocturneOP55N1: _power_if_threat,
    yellow.OffdutyMalfini: value_of_spending,
    green.Padre: value_of_spending,
    blue.PyramidSong: _pyramid_song_target,
    green.SandayuOda: value_of_spending,
    blue.WakakoOkada: lambda view, unit: value_of_weakening(view, unit, 2),
    green.GoroTakemuraVengefulBodyguard: _new_blocker_score,
    red.JohnnySilverhandRockingRenegade: _power_if_lag_stops_attack,
    green.ValentinoStreetRacer: _power_if_lagging,
}

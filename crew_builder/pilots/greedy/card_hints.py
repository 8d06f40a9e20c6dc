"""What a card's effect is worth to the greedy pilot right now, by card id.

A Program or Spend icon with no advice is left unused, and a Unit with none is played for its stats.
"""

from collections.abc import Callable

from crew_builder.cards.card import Card
from crew_builder.game.dice import GIGS_TO_WIN
from crew_builder.game.events import Attack
from crew_builder.game.piece import BLOCKER, GEAR, PROGRAM, UNIT, Piece
from crew_builder.game.script import costing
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
PLAYS: dict[str, Callable[[View], float]] = {
    "adam-smasher-ender-of-legends": lambda v: best(v.rival.field),
    "adam-smasher-metal-over-meat": lambda v: sum(map(worth, v.rival.field)) - sum(map(worth, v.you.field)),
    "afterparty-at-lizzie-s": lambda v: draws(v) if len(v.you.gigs) >= 2 else 0,
    "all-is-lost": lambda v: _digs(v, 3, DRAW),
    "appetite-for-destruction": lambda v: GIG * _beats_by_three(v),
    "bonnie-and-clyde": lambda v: _kill(v, lambda unit: unit.power <= 4),
    "bootleg-black-sapphire-show": lambda v: _digs(v, 3, 0.4 * len(v.you.fixer) + 2 * DRAW),
    "caliber-totentanz-s-top-dog": lambda v: _kill(v, lambda unit: unit.cost <= 2),
    "carnage-at-the-colosseum": _carnage,
    "chrome-reverie": _stall,
    "corporate-surveillance": lambda v: _best_opening(v, 4),
    "cyberpsychosis": _cyberpsychosis,
    "delamain-rideshare-ai": lambda v: draws(v, 2) - 1,
    "detonate": lambda v: best(gear for gear in v.rival.gear if gear.power <= 2),
    "don-t-fear-the-reaper": lambda v: best(v.rival.field) + _best_opening(v),
    "floor-it": lambda v: draws(v) + _best_weakening(v, 1),
    "fool-on-the-hill": lambda v: _digs(v, 4, 2 * DRAW),
    "gunpoint-diplomacy": lambda v: _boosting(v, 3) if v.you.trails else _boosting(v, 3) + _best_opening(v),
    "industrial-assembly": lambda v: draws(v) * any(g.sides >= 8 and g.value >= 4 for g in v.you.gigs),
    "les-e-le-mens": _weakest,
    "live-with-the-aftermath": lambda v: least(v.rival.field) - least(v.you.field),
    "memory-relapse": lambda v: _stall(v) + _best_opening(v),
    "minotaur": lambda v: v.you.leads * _kill(v, lambda unit: unit.power <= 5),
    "modded-kusanagi": lambda v: -2 if v.rival.gigs else -9,
    "nocturne-op55-n1": lambda v: max(draws(v, 2), _stall(v)),
    "over-the-edge": _over_the_edge,
    "peace-offering": lambda v: draws(v) if len(v.you.gigs) >= 2 else 0,
    "pyramid-song": _pyramid_song,
    "royce-don-t-call-me-simon": lambda v: _kill(v, lambda unit: unit.power <= 2 + v.you.leads),
    "shattered-memories": lambda v: _digs(v, 7, DRAW * (v.rival.hand_size - len(v.hand))),
    "the-heist": lambda v: _digs(v, 4, 1.5),
    "three-mouths-one-desire": lambda v: _digs(v, 3, 0.5 + DRAW * min(1 + v.you.min_gigs, 3)),
    "towerfall": _towerfall,
    "trust-no-one": lambda v: draws(v) * any(value <= 4 for value in v.you.values),
    "unlikely-bond": _unlikely_bond,
    "we-gotta-live-together": lambda v: sum(
        sorted(map(card_worth, filter(costing(3, UNIT), v.you.trash)))[-2:]
    ),
    "wild-in-the-streets": lambda v: _kill(v, lambda unit: unit.spent),
}

# Played once the attacks are over.
AFTER_ATTACKS = frozenset({"adam-smasher-metal-over-meat", "live-with-the-aftermath"})


def program_worth(view: View, card: Card) -> float:
    return PLAYS[card.id](view) if card.id in PLAYS else 0


def _snipe(view: View) -> float:
    most = max((card.cost or 0 for card in view.hand), default=-1)
    return _kill(view, lambda unit: unit.spent and unit.cost <= most) - 2 * DRAW


def _replay(view: View) -> float:
    affordable = (
        card for card in view.you.trash if card.type is PROGRAM and view.price(card) <= view.you.money - 2
    )
    return max((program_worth(view, card) - 0.7 * view.price(card) for card in affordable), default=0)


def _rally(view: View) -> float:
    new = (unit for unit in view.you.field if unit.lag and not unit.spent and not view.targets(unit))
    return max((fight(unit, foe) for unit in new for foe in view.rival.field if foe.spent), default=0)


def _discount(view: View) -> float:
    wanted = (card for card in view.hand if card.type is PROGRAM and program_worth(view, card) > 0)
    prices = (price for price in map(view.price, wanted) if price < view.you.money + view.you.min_gigs)
    return min(view.you.min_gigs, max(prices, default=0) - 1) - 1


# Spend icons in the Main Phase, by the name of the card's method.
ICONS: dict[str, Callable[[View], float]] = {
    "arm": lambda v: _best_card(list(v.hand), costing(2, GEAR)),
    "dig": lambda v: _digs(v, 4, 0.5),
    "discount": _discount,
    "encore": lambda v: draws(v, 2) if v.you.high_gigs else 0,
    "gamble": lambda v: _digs(v, 1, 4),
    "lower_gig": lambda v: best_change(v, (-1, -2)),
    "match_gig": best_match,
    "nudge_gig": lambda v: best_change(v, (1, -1)),
    "raise_gig": lambda v: best_change(v, (1, 2)),
    "rally": _rally,
    "replay": _replay,
    "snipe": _snipe,
    "trade": best_swap,
}


def _swing(view: View, attack: Attack, bonus: int = 0, foes_bonus: int = 0) -> float:
    return outcome(view, attack, bonus, foes_bonus) - outcome(view, attack)


def _doomed(view: View, attack: Attack) -> float:
    """The worth of the friendly Unit that is about to be defeated."""
    mine, power = attack.target, attack.attacker.power
    return worth(mine) if mine and power and mine.power <= power else 0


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


def _once(card: str, gain: Callable[[View, Attack], float]) -> Callable[[View, Attack], float]:
    """A second copy would add nothing."""
    return lambda v, a: 0 if any(piece.card.id == card for piece in v.this_turn.played) else gain(v, a)


# Quick Programs by card id, and Quick icons by the name of the method.
REACTIONS: dict[str, Callable[[View, Attack], float]] = {
    "arm": lambda v, a: ICONS["arm"](v),
    "cyberpsychosis": lambda v, a: _swing(v, a, 3 * _gear_count(a)) - _doomed(v, a) - DRAW,
    "detonate": lambda v, a: PLAYS["detonate"](v),
    "floor-it": lambda v, a: draws(v) + _swing(v, a, 0, -1),
    "guard": _guard,
    "overclock": lambda v, a: _swing(v, a, _gear_count(a)),
    "reboot-optics": _once("reboot-optics", _doomed),
    "safety-override": _once(
        "safety-override",
        lambda v, a: worth(a.attacker) if a.target and a.target.power < a.attacker.power else 0,
    ),
    "snipe": lambda v, a: _snipe(v),
    "synapse-burnout": lambda v, a: _swing(v, a, len(v.you.face_up)),
    "take-control": _take_control,
    "weaken": lambda v, a: _swing(v, a, 0, -4),
}


def _or_draw(view: View, gain: float) -> int:
    return 0 if gain > draws(view) else 1


def _commonest_type(view: View) -> int:
    """Of Unit, Gear and Program, among the cards seen so far."""
    seen = [*view.hand, *view.you.trash, *(piece.card for piece in view.you.field + view.you.gear)]
    counts = [sum(card.type is kind for card in seen) for kind in (UNIT, GEAR, PROGRAM)]
    return counts.index(max(counts))


# The mode to choose. Otherwise it is the first.
MODES: dict[str, Callable[[View], int]] = {
    "dexter-deshawn-off-the-grid": lambda v: _or_draw(
        v, _swing(v, v.attack, 2) if v.attack and not v.my_turn else _boosting(v, 2)
    ),
    "misty-olszewski-mender-of-broken-spirits": _commonest_type,
    "muamar-reyes-el-capita-n": lambda v: _or_draw(
        v, _doomed(v, v.attack) if v.attack and not v.my_turn else 0
    ),
    "nocturne-op55-n1": lambda v: int(_stall(v) > draws(v, 2)),
    "padre-man-of-the-cross": lambda v: _or_draw(v, _best_opening(v) if v.my_turn else 0),
    "pyramid-song": lambda v: int(_kill(v, lambda unit: not unit.power) >= _best_weakening(v, 4)),
    "towerfall": lambda v: int(_powerless(v) >= _best_weakening(v, 5)),
    "wakako-okada-peace-and-harmony": lambda v: _or_draw(
        v, _swing(v, v.attack, 0, -2) if v.attack and not v.my_turn else _best_weakening(v, 2)
    ),
}

# Whether to take an optional effect, or to pay for one with a card. Otherwise an effect is taken, and no
# card is given up.
OPTIONS: dict[str, Callable[[View], object]] = {
    "alt-cunningham-mother-of-daemons": lambda v: True,
    "el-sombrero-n-la-venganza-lenta": lambda v: any(gig.is_max and gig.value >= 6 for gig in v.you.gigs),
    "gilded-mato-n": lambda v: _kill(v, lambda unit: unit.cost <= 3) > least(v.you.gear),
    "maman-brigitte-spirit-of-death": lambda v: _kill(v, lambda unit: not unit.gear) > 3 * DRAW,
    "placide-voodoo-sentinel": lambda v: v.rival.field,
    "shattered-memories": lambda v: can_spare(v, 5),
    "tetratronic-rippler": lambda v: False,
}

# How good each piece is to pick, where that is not simply its worth.
TARGETS: dict[str, Callable[[View, Piece], float]] = {
    "chrome-reverie": lambda v, unit: unit.power * (unit in threats(v)),
    "corporate-surveillance": opening,
    "floor-it": lambda v, unit: weakening(v, unit, 1),
    "memory-relapse": lambda v, unit: opening(v, unit) + unit.power * (unit in threats(v)),
    "nocturne-op55-n1": lambda v, unit: unit.power * (unit in threats(v)),
    "offduty-malfini": opening,
    "padre-man-of-the-cross": opening,
    "pyramid-song": lambda v, unit: weakening(v, unit, 4) + worth(unit) * (unit.power <= 4),
    "sandayu-oda-hanako-s-guardian": opening,
    "wakako-okada-peace-and-harmony": lambda v, unit: weakening(v, unit, 2),
    "goro-takemura-vengeful-bodyguard": lambda v, unit: (
        -99 if unit.spent else fight(unit, v.attack.attacker) if v.attack else 0
    ),
    "johnny-silverhand-rocking-renegade": lambda v, unit: unit.power * (unit.lag and not v.targets(unit)),
    "valentino-street-racer": lambda v, unit: unit.power * unit.lag,
}

"""How the greedy pilot sells, and spends its €$."""

from collections.abc import Sequence
from typing import NamedTuple

from crew_builder.cards.card import Card
from crew_builder.game.cards import red, yellow
from crew_builder.game.choices import ACTIVATE, CALL, GO_SOLO, PLAY, Choice
from crew_builder.game.combat_rules import (
    gigs_for_power,
)
from crew_builder.game.dice import GIGS_TO_WIN
from crew_builder.game.effects import ON_ATTACK
from crew_builder.game.marks import ADRENALINE
from crew_builder.game.piece import GEAR, LEGENDS, PROGRAM, UNIT, Piece
from crew_builder.game.view import View
from crew_builder.pilots.greedy.card_hints import ICONS, program_worth
from crew_builder.pilots.greedy.combat import DECIDING_GIG, GIG, blockers, haul
from crew_builder.pilots.greedy.values import card_worth, income, use_in_hand

ENOUGH_INCOME = 8
_WORTH_A_CARD = 0.9  # a Program that does less is better kept, or sold


class Buy(NamedTuple):
    choice: Choice
    price: int
    gain: float


def sale(view: View, choices: Sequence[Choice]) -> Choice | None:
    """The least useful card, while more €$ would be of use."""
    sold = min(choices, key=lambda each: _use(view, each.card) if each.card else 0)
    if income(view) < ENOUGH_INCOME - 2:
        return sold
    if sold.card and sold.card.type is not PROGRAM and len(view.hand) <= 2 and income(view) >= ENOUGH_INCOME:
        return None
    wanted = sum(card.cost or 0 for card in view.hand) - ((sold.card and sold.card.cost) or 0)
    wanted += sum(1 if not legend.face_up else legend.cost for legend in view.you.legends)
    return sold if wanted > view.you.money else None


def _use(view: View, card: Card) -> float:
    use = use_in_hand(view, card)
    return use if card.type is not PROGRAM else use / 2 + max(program_worth(view, card), 0) / 2


def play_gain(view: View, card: Card) -> float:
    if card.type is PROGRAM:
        return program_worth(view, card)
    gain = card_worth(card) + program_worth(view, card)
    if card.type is GEAR:
        if not card.power and all(host.has(word) for host in view.you.field for word in card.keywords):
            return 0  # it would give no Unit anything new
        return 0.8 * gain if view.you.field else 0.3 * gain
    if ADRENALINE in card.keywords:
        gain += _raid(view, card.power or 0)
    return gain + (card.type is UNIT)


def _raid(view: View, power: int) -> float:
    """Of an attack in the turn that a Unit arrives."""
    rival = view.rival
    gig = DECIDING_GIG if len(rival.gigs) >= GIGS_TO_WIN else GIG
    return gig * min(gigs_for_power(power), len(rival.gigs)) * (0.3 if blockers(rival) else 0.8)


def _solo_gain(view: View, legend: Piece) -> float:
    """A Legend on the field pays no more, which matters most while €$ are scarce."""
    power = legend.power or 3 * (ON_ATTACK in legend.rules.triggers)
    return play_gain(view, legend.card) + _raid(view, power) - 0.7 * max(ENOUGH_INCOME - income(view), 1)


def _icon(view: View, choice: Choice) -> Buy:
    piece, ability = choice.piece, choice.ability
    assert piece
    assert ability
    advice, unit = ICONS.get(ability), piece.unit
    gain = advice(view) if advice else 0
    if unit.area is LEGENDS:
        return Buy(choice, ability.price(piece) + unit.card.sell_tag, gain)
    return Buy(choice, ability.price(piece), gain - 0.7 * GIG * haul(unit, view.rival) - 0.5)


def _buys(view: View, choices: Sequence[Choice]) -> list[Buy]:
    buys = []
    for choice in choices:
        verb, card = choice.verb, choice.card
        if verb is PLAY and card:
            if (gain := play_gain(view, card)) > _WORTH_A_CARD * (card.type is PROGRAM):
                copies = 1 if card.type is PROGRAM else view.hand.count(card)
                buys += [Buy(choice, view.price(card), gain)] * copies
        elif verb is CALL:
            buys.append(Buy(choice, 1, 1.6))
        elif verb is GO_SOLO and (legend := choice.piece):
            buys.append(Buy(choice, view.price(legend.card, legend), _solo_gain(view, legend)))
        elif verb is ACTIVATE:
            buys.append(_icon(view, choice))
    return [buy for buy in buys if buy.gain > 0.1]


def basket(view: View, choices: Sequence[Choice]) -> list[Choice]:
    """The best set of things that the €$ in hand can buy, in the order to buy them."""
    money, buys = view.you.money, _buys(view, choices)
    if sum(buy.price for buy in buys) > money:
        by_price: dict[int, tuple[float, list[Buy]]] = {0: (0, [])}
        for buy in buys:
            for price, (gain, bought) in list(by_price.items()):
                total = price + buy.price
                if total <= money and (total not in by_price or by_price[total][0] < gain + buy.gain):
                    by_price[total] = gain + buy.gain, [*bought, buy]
        buys = max(by_price.values(), key=lambda each: each[0])[1]
    return [buy.choice for buy in sorted(buys, key=_order)]


def _order(buy: Buy) -> int:
    """What brings news comes first, and Gear last, when its hosts are all there."""
    card = buy.choice.card
    if card:
        return 1 if card.type is PROGRAM else 4 if card.type is GEAR else 2
    if buy.choice.ability:
        return (
            3
            if buy.choice.ability in (yellow.RiverWard.arm, red.JohnnySilverhandRockingRenegade.rally)
            else 0
        )
    return 0 if buy.choice.verb is CALL else 2

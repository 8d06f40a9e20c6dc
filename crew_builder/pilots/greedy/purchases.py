"""Which card the greedy pilot sells, and what it spends its €$ on."""

from collections.abc import Sequence
from typing import NamedTuple

from crew_builder.cards.card import Card
from crew_builder.game.cards import red, yellow
from crew_builder.game.choices import ACTIVATE, CALL, GO_SOLO, PLAY, Choice
from crew_builder.game.combat_rules import gigs_for_power
from crew_builder.game.costs import money_to_activate
from crew_builder.game.dice import GIGS_TO_WIN
from crew_builder.game.effects import ON_ATTACK
from crew_builder.game.marks import ADRENALINE
from crew_builder.game.piece import GEAR, LEGENDS, PROGRAM, UNIT, Piece
from crew_builder.game.view import View
from crew_builder.pilots.greedy.card_hints import SPEND_ICON_HINTS, value_of_play_effect
from crew_builder.pilots.greedy.combat import DECIDING_GIG_VALUE, GIG_VALUE, gigs_stolen, ready_blockers
from crew_builder.pilots.greedy.values import card_value, income, value_in_hand

_ENOUGH_INCOME = 8
_MIN_PROGRAM_GAIN = 0.9  # a Program that does less is better kept, or sold
_CALL_GAIN = 1.6
_CALL_BUDGET = 1  # the €$ that it sets aside for a Call, whatever the Call turns out to cost

# The order of buying. What may show new cards comes first, and Gear last, when all its hosts are there.
_CALLS_AND_ICONS, _PROGRAMS, _UNITS, _ICONS_THAT_NEED_UNITS, _GEAR = range(5)
_ABILITIES_THAT_NEED_UNITS = (yellow.RiverWard.arm, red.JohnnySilverhandRockingRenegade.rally)


class Purchase(NamedTuple):
    """One way to spend €$: playing a card, Calling, going Solo or using a Spend icon."""

    choice: Choice
    price: int
    gain: float


def choose_sale(view: View, sales: Sequence[Choice]) -> Choice | None:
    """Return the sale of the least useful card, or None if more €$ would be of no use."""
    sale = min(sales, key=lambda choice: _value_of_keeping(view, choice.card) if choice.card else 0)
    if income(view) < _ENOUGH_INCOME - 2:
        return sale
    card = sale.card
    assert card
    if card.type is not PROGRAM and len(view.hand) <= 2 and income(view) >= _ENOUGH_INCOME:
        return None
    money_wanted = sum(held.cost or 0 for held in view.hand) - (card.cost or 0)
    money_wanted += sum(legend.cost if legend.face_up else 1 for legend in view.you.legends)
    return sale if money_wanted > view.you.money else None


def _value_of_keeping(view: View, card: Card) -> float:
    value = value_in_hand(view, card)
    if card.type is PROGRAM:
        return value / 2 + max(value_of_play_effect(view, card), 0) / 2
    return value


def _value_of_playing(view: View, card: Card) -> float:
    if card.type is PROGRAM:
        return value_of_play_effect(view, card)
    gain = card_value(card) + value_of_play_effect(view, card)
    if card.type is GEAR:
        if not card.power and all(host.has(word) for host in view.you.field for word in card.keywords):
            return 0  # it would give no Unit anything new
        return 0.8 * gain if view.you.field else 0.3 * gain
    if ADRENALINE in card.keywords:
        gain += _value_of_attacking_at_once(view, card.power or 0)
    return gain + 1 if card.type is UNIT else gain


def _value_of_attacking_at_once(view: View, power: int) -> float:
    """Estimate the gain from a Unit's attack on the Gig area in the turn that it arrives."""
    rival = view.rival
    gig_value = DECIDING_GIG_VALUE if len(rival.gigs) >= GIGS_TO_WIN else GIG_VALUE
    chance_of_stealing = 0.3 if ready_blockers(rival) else 0.8
    return gig_value * min(gigs_for_power(power), len(rival.gigs)) * chance_of_stealing


def _value_of_going_solo(view: View, legend: Piece) -> float:
    """Estimate the gain from going Solo. The Legend then pays no more, which hurts while €$ are scarce."""
    power = legend.power
    if power == 0 and ON_ATTACK in legend.rules.triggers:
        power = 3  # its attack does something all the same
    lost_income = 0.7 * max(_ENOUGH_INCOME - income(view), 1)
    return _value_of_playing(view, legend.card) + _value_of_attacking_at_once(view, power) - lost_income


def _spend_icon_purchase(view: View, choice: Choice) -> Purchase:
    """Price a Spend icon, counting what its card gives up: a Legend's €$, or a Unit's attack."""
    piece, ability = choice.piece, choice.ability
    assert piece
    assert ability
    hint, unit, price = SPEND_ICON_HINTS.get(ability), piece.unit, money_to_activate(piece, ability)
    gain = hint(view) if hint else 0
    if unit.area is LEGENDS:
        return Purchase(choice, price, gain)
    return Purchase(choice, price, gain - 0.7 * GIG_VALUE * gigs_stolen(unit, view.rival) - 0.5)


def _useful_purchases(view: View, choices: Sequence[Choice]) -> list[Purchase]:
    purchases = []
    for choice in choices:
        verb, card = choice.verb, choice.card
        if verb is PLAY and card:
            gain, is_program = _value_of_playing(view, card), card.type is PROGRAM
            if gain > (_MIN_PROGRAM_GAIN if is_program else 0):
                copies = 1 if is_program else view.hand.count(card)
                purchases += [Purchase(choice, view.price(card), gain)] * copies
        elif verb is CALL:
            purchases.append(Purchase(choice, _CALL_BUDGET, _CALL_GAIN))
        elif verb is GO_SOLO and (legend := choice.piece):
            purchases.append(
                Purchase(choice, view.price(legend.card, legend), _value_of_going_solo(view, legend))
            )
        elif verb is ACTIVATE:
            purchases.append(_spend_icon_purchase(view, choice))
    return [purchase for purchase in purchases if purchase.gain > 0.1]


def best_purchases(view: View, choices: Sequence[Choice]) -> list[Choice]:
    """Return the best set of choices that the pilot can pay for now, in the order to take them."""
    money, purchases = view.you.money, _useful_purchases(view, choices)
    if sum(purchase.price for purchase in purchases) > money:
        # The knapsack problem: for each total price, keep the set with the highest gain.
        best_by_price: dict[int, tuple[float, list[Purchase]]] = {0: (0, [])}
        for purchase in purchases:
            for price, (gain, bought) in list(best_by_price.items()):
                total = price + purchase.price
                if total > money:
                    continue
                if total not in best_by_price or best_by_price[total][0] < gain + purchase.gain:
                    best_by_price[total] = gain + purchase.gain, [*bought, purchase]
        _, purchases = max(best_by_price.values(), key=lambda entry: entry[0])
    return [purchase.choice for purchase in sorted(purchases, key=_buying_order)]


def _buying_order(purchase: Purchase) -> int:
    choice = purchase.choice
    if card := choice.card:
        if card.type is PROGRAM:
            return _PROGRAMS
        return _GEAR if card.type is GEAR else _UNITS
    if choice.ability:
        return _ICONS_THAT_NEED_UNITS if choice.ability in _ABILITIES_THAT_NEED_UNITS else _CALLS_AND_ICONS
    return _CALLS_AND_ICONS if choice.verb is CALL else _UNITS

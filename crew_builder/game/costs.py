"""Prices, and paying them with Eddies and Legends (CR 11.11)."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import combinations
from typing import Final

from crew_builder.cards.card import Card
from crew_builder.game.card_rules import CARD_RULES
from crew_builder.game.choices import PICK, Ask, Choice, Decision, Steps, decide
from crew_builder.game.effects import ON_SPENT, Ability
from crew_builder.game.piece import FACE_DOWN, Piece, seat_of
from crew_builder.game.seat import Seat
from crew_builder.game.triggers import fire
from crew_builder.words import counted, listed

# Automatic payment avoids a forced draw that would leave fewer spare cards than this in the deck, after one
# for each turn until overtime.
# That covers what the card being paid for may draw or trash, and some turns of overtime.
DECK_RESERVE: Final = 10

# The order in which automatic payment spends Legends. Those below 0 are spent before Eddies.
_SPEND_FIRST: Final = -2
_TRIGGERS_WHEN_SPENT: Final = -1
_FACE_UP: Final = 1
_FACE_DOWN: Final = 2
_HAS_SPEND_ICON: Final = 3
_SPEND_LAST: Final = 4


def price_of(you: Seat, card: Card, solo: Piece | None = None) -> int:
    """Return the €$ to play a card, or to go Solo with it if `solo` is its piece.

    Reductions stop at 1 €$, and never change the card's cost.
    """
    cost, hooks, rules = card.cost or 0, you.game.hooks, CARD_RULES[card]
    price = rules.behaviour.price(you, cost) if rules.has_own_price else cost
    for change in hooks.price_change:
        price += change(you, card)
    if solo is not None:
        for solo_change in hooks.solo_price_change:
            price += solo_change(solo)
    return price if price > 0 else min(cost, 1)


def solo_price(legend: Piece) -> int:
    """Return the €$ for a face-up Legend's owner to go Solo with it. It depends on nothing hidden."""
    return price_of(seat_of(legend), legend.card, legend)


def call_price(you: Seat) -> int:
    for frees_call in you.game.hooks.frees_call:
        if frees_call(you):
            return 0
    return 1


class AbilityObstacle(Enum):
    """Why a Spend icon cannot be used."""

    NOT_QUICK = auto()
    SPENT_OR_LAG = auto()  # of the piece, or for Gear of its host
    PRICE = auto()


def money_to_activate(piece: Piece, ability: Ability) -> int:
    """Return the €$ that an ability uses up. A Legend spent for its icon cannot also pay (CR 11.20)."""
    price = ability.price(piece)
    return price + 1 if piece.unit in seat_of(piece).paying_legends else price


def ability_obstacle(piece: Piece, ability: Ability, money: int, *, reacting: bool) -> AbilityObstacle | None:
    """Return why an ability cannot be used with this many €$, or None if it can."""
    if reacting and not ability.quick:
        return AbilityObstacle.NOT_QUICK
    unit = piece.host or piece
    if unit.spent or unit.lag:
        return AbilityObstacle.SPENT_OR_LAG
    return AbilityObstacle.PRICE if money_to_activate(piece, ability) > money else None


def spend(piece: Piece) -> None:
    """Spend a ready piece, and trigger whatever watches for that."""
    if piece.spent:
        return
    piece.spent = True
    if piece.face_up:
        game = seat_of(piece).game
        game.this_turn.spent.append(piece)
        fire(piece, ON_SPENT)
        for sees in game.hooks.sees_spend:
            sees(piece)


def pay(you: Seat, price: int, first: Piece | None = None, last: Piece | None = None) -> Steps:
    """Pay a price, asking how only in a seat that wants to be asked.

    The usual payment spends the Legend `first` before anything else, and `last` only if it must.
    """
    if price <= 0:
        return
    legends = you.paying_legends
    chosen: Sequence[Piece] = _automatic_payment(you, legends, price, first, last) if legends else ()
    if you.asks_payment:
        ways = _ways_to_pay(you, legends, chosen, price)
        choice = yield from decide(Decision(you.number, Ask.PAY, f"Pay {price} €$ with", ways))
        chosen = choice.legends
    you.ready_eddies -= price - len(chosen)
    you.note_payment(price, chosen)
    for legend in chosen:
        spend(legend)


def _automatic_payment(
    you: Seat, legends: list[Piece], price: int, first: Piece | None, last: Piece | None
) -> list[Piece]:
    """Sort the Legends into the order in which to spend them, and return those that this payment spends."""
    ranks: dict[Piece, int] = {}
    for legend in legends:
        if legend is first:
            ranks[legend] = _SPEND_FIRST
        elif legend is last:
            ranks[legend] = _SPEND_LAST
        else:
            ranks[legend] = _face_up_rank(legend) if legend.face_up else _FACE_DOWN
    legends.sort(key=ranks.__getitem__)
    harmful = _harmful_draws(you, legends) if you.game.hooks.draws_if_spent else {}
    if harmful:
        draws = {legend: harmful.get(legend, 0) for legend in legends}
        legends.sort(key=draws.__getitem__)
    count = 0  # of the Legends to spend before Eddies
    for legend in legends:
        if ranks[legend] >= 0 or count == price or legend in harmful:
            break  # the rest are sorted after it
        count += 1
    shortfall = price - you.ready_eddies
    return legends[: count if count > shortfall else shortfall]


def _face_up_rank(legend: Piece) -> int:
    if legend.rules.abilities:
        return _HAS_SPEND_ICON
    rank = _FACE_UP
    for gear in legend.gear:
        if gear.rules.abilities:
            return _HAS_SPEND_ICON
        if ON_SPENT in gear.rules.triggers:
            rank = _TRIGGERS_WHEN_SPENT
    return rank


def _harmful_draws(you: Seat, legends: list[Piece]) -> dict[Piece, int]:
    """Return the draws that spending each Legend forces, if the deck is too short to afford them."""
    hooks = you.game.hooks.draws_if_spent
    draws: dict[Piece, int] = {}
    for legend in legends:
        count = sum(draws_if_spent(legend) for draws_if_spent in hooks)
        if count:
            draws[legend] = count
    return draws if len(you.deck) - sum(draws.values()) < len(you.fixer) + DECK_RESERVE else {}


def _ways_to_pay(you: Seat, legends: list[Piece], usual: Sequence[Piece], price: int) -> list[Choice]:
    """Return each different way to pay, with the usual one first."""
    groups = [usual]
    for size in range(max(price - you.ready_eddies, 0), min(price, len(legends)) + 1):
        groups.extend(combinations(legends, size))
    ways: dict[tuple[str, ...], Choice] = {}
    for group in groups:
        # Face-down Legends that nobody has seen differ in nothing.
        names = tuple(sorted([you.label(legend) for legend in group]))
        if names in ways:
            continue
        parts = [name for name in names if name != FACE_DOWN.name]
        unseen, eddies = len(names) - len(parts), price - len(group)
        if unseen:
            parts.append(counted(unseen, "face-down Legend"))
        if eddies:
            parts.append(counted(eddies, "Eddie"))
        ways[names] = Choice(PICK, listed(parts), value=eddies, legends=group)
    return list(ways.values())

"""Prices, and paying them with Eddies and Legends (CR 11.11)."""

from collections.abc import Sequence
from itertools import combinations
from typing import TYPE_CHECKING

from crew_builder.cards.card import Card
from crew_builder.game import log
from crew_builder.game.card_rules import PLAYBOOKS
from crew_builder.game.choices import PICK, Ask, Choice, Decision, Steps, decide
from crew_builder.game.piece import FACE_DOWN, LEGENDS, Ability, Piece
from crew_builder.words import counted, listed

if TYPE_CHECKING:
    from crew_builder.game.seat import Seat

# A forced draw is welcome while the deck keeps this many cards beyond one for each turn until overtime.
# That covers what the card being paid for may draw or trash, and some turns of overtime.
DECK_RESERVE = 10


def price_of(you: "Seat", card: Card, solo: Piece | None = None) -> int:
    """Reductions stop at 1 €$, and never change the card's cost."""
    cost, hooks = card.cost or 0, you.game.hooks
    price = PLAYBOOKS[card].behaviour.price(you, cost)
    for change in hooks.price_change:
        price += change(you, card)
    if solo:
        price += sum(change(solo) for change in hooks.solo_price_change)
    return max(price, min(cost, 1))


def call_price(you: "Seat") -> int:
    frees = you.game.hooks.frees_call
    return 0 if frees and any(free(you) for free in frees) else 1


def can_activate(piece: Piece, ability: Ability, money: int) -> bool:
    """A Legend spent for its own icon cannot also pay (CR 11.20)."""
    unit = piece.unit
    if unit.spent or unit.lag:
        return False
    return ability.price(piece) <= money - (unit.area is LEGENDS and unit.card.sell_tag)


def spend(piece: Piece) -> None:
    if not piece.spent:
        piece.spent = True
        if piece.face_up:
            piece.game.this_turn.spent.append(piece)
            piece.fire("on_spent")
            for sees in piece.game.hooks.sees_spend:
                sees(piece)


def pay(you: "Seat", price: int, first: Piece | None = None, last: Piece | None = None) -> Steps:
    """Asks how only in a seat that wants to be asked. `first` and `last` steer the sensible way."""
    if price <= 0:
        return
    legends = [legend for legend in you.legends if not legend.spent and legend.card.sell_tag]
    legends.sort(key=lambda legend: -2 if legend is first else 9 if legend is last else _reluctance(legend))
    harmful = _harmful_draws(you, legends)
    if harmful:
        legends.sort(key=lambda legend: harmful.get(legend, 0))
    eager = sum(
        legend is first or (legend is not last and _reluctance(legend) < 0)
        for legend in legends
        if legend not in harmful
    )
    chosen: Sequence[Piece] = legends[: max(min(eager, price), price - you.ready_eddies)]
    if you.asks_payment:
        ways = _ways(legends, chosen, price, you.ready_eddies)
        chosen = (yield from decide(Decision(you.number, Ask.PAY, f"Pay {price} €$ with", ways))).legends
    you.ready_eddies -= price - len(chosen)
    you.note(log.PAID, price)
    for legend in chosen:
        spend(legend)


def _harmful_draws(you: "Seat", legends: list[Piece]) -> dict[Piece, int]:
    """With a short deck: the Legends whose spending forces draws, and how many. They pay last of all."""
    hooks = you.game.hooks.draws_if_spent
    if not hooks:
        return {}
    draws = {legend: count for legend in legends if (count := sum(forced(legend) for forced in hooks))}
    return draws if len(you.deck) - sum(draws.values()) < len(you.fixer) + DECK_RESERVE else {}


def _reluctance(legend: Piece) -> int:
    """Below 0, before Eddies: spending it triggers something. Last: one whose Spend icon could be used."""
    if not legend.face_up:
        return 2
    if legend.abilities or any(gear.abilities for gear in legend.gear):
        return 3
    return -1 if any("on_spent" in gear.triggers for gear in legend.gear) else 1


def _ways(legends: list[Piece], sensible: Sequence[Piece], price: int, eddies: int) -> list[Choice]:
    sizes = range(max(price - eddies, 0), min(price, len(legends)) + 1)
    ways: dict[tuple[str, ...], Choice] = {}
    for chosen in (sensible, *(each for size in sizes for each in combinations(legends, size))):
        # Face-down Legends that nobody has seen differ in nothing.
        names = tuple(sorted(legend.label for legend in chosen))
        if names not in ways:
            rest = price - len(chosen)
            parts = [name for name in names if name != FACE_DOWN.name]
            unseen = len(names) - len(parts)
            parts += [counted(n, what) for n, what in ((unseen, "face-down Legend"), (rest, "Eddie")) if n]
            ways[names] = Choice(PICK, listed(parts), value=rest, legends=chosen)
    return list(ways.values())

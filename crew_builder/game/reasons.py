"""Why a card offers less than a player might expect."""

from crew_builder.cards.card import Card
from crew_builder.game.card_rules import PLAYBOOKS
from crew_builder.game.choices import Ask
from crew_builder.game.costs import can_activate
from crew_builder.game.piece import (
    ADRENALINE,
    BLOCKER,
    CANT_ATTACK,
    FIELD,
    GEAR,
    LEGENDS,
    SOLO,
    WENT_SOLO,
    Piece,
)
from crew_builder.game.view import View


def _ask(view: View) -> Ask | None:
    return view.decision.ask if view.decision else None


def _short(view: View, what: str, price: int) -> list[str]:
    return [f"{what} costs {price} €$ and you have {view.you.money}."] if price > view.you.money else []


def about_card(view: View, card: Card) -> str:
    """For a card in hand."""
    ask = _ask(view)
    if ask not in (Ask.MAIN, Ask.REACT):
        return "It is not one of the answers to this question." if ask else ""
    if ask is Ask.REACT and not PLAYBOOKS[card].quick:
        return "Only a Quick Program can be played as a reaction."
    reasons = _short(view, "It", view.price(card))
    if card.type is GEAR and not view.you.hosts:
        reasons.append("Gear needs a Unit or a face-up Legend to equip.")
    if ask is Ask.MAIN and not card.sell_tag:
        reasons.append("It has no Sell Tag.")
    elif ask is Ask.MAIN and view.you.sold:
        reasons.append("You have sold a card this turn.")
    return " ".join(reasons)


def about_piece(view: View, piece: Piece) -> str:
    ask = _ask(view)
    if piece.you is not view.you or ask not in (Ask.MAIN, Ask.REACT):
        return ""
    if not piece.face_up:
        if view.you.called:
            return "You have Called a Legend this turn."
        return " ".join(_short(view, "A Call", view.call_price))
    reasons = []
    if piece.area is FIELD:
        reasons += _no_attack(view, piece) if ask is Ask.MAIN else _no_block(view, piece)
    if piece.area is LEGENDS and ask is Ask.MAIN and SOLO in piece.card.keywords:
        reasons += _short(view, "Go Solo", view.price(piece.card, piece))
    for ability in piece.abilities:
        if ask is Ask.REACT and not ability.quick:
            reasons.append("Its Spend effect is not Quick.")
        elif piece.unit.spent or piece.unit.lag:
            reasons.append("A Spend effect needs it ready and without Lag.")
        elif not can_activate(piece, ability, view.you.money):
            reasons.append(f"Its Spend effect needs {ability.price(piece)} €$ from other cards.")
    return " ".join(dict.fromkeys(reasons))


def _no_attack(view: View, unit: Piece) -> list[str]:
    if view.targets(unit):
        return []
    if unit.spent:
        return ["It is spent, and readies in your next Start Phase."]
    if CANT_ATTACK in unit.marks or any(bars(unit) for bars in unit.game.hooks.bars_attack):
        return ["An effect stops it from attacking."]
    if not unit.may_attack():
        return ["Its own text stops it from attacking."]
    if unit.lag and not (unit.has(ADRENALINE) or WENT_SOLO in unit.marks):
        return ["It has Lag: it was played this turn."]
    return ["It has nothing to attack."]


def _no_block(view: View, unit: Piece) -> list[str]:
    if not unit.has(BLOCKER):
        return ["It has no Blocker."]
    if unit.spent:
        return ["It is spent, so it cannot block."]
    if view.attack and view.attack.target is unit:
        return ["It is the target already."]
    return ["This attack cannot be blocked."] if view.attack and view.attack.unblockable else []

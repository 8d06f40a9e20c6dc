"""Why a card offers less than a player might expect."""

from crew_builder.cards.card import Card
from crew_builder.game.card_rules import CARD_RULES
from crew_builder.game.choices import Ask
from crew_builder.game.combat_rules import Obstacle, attack_obstacle, block_obstacle
from crew_builder.game.costs import AbilityObstacle, ability_obstacle
from crew_builder.game.marks import SOLO
from crew_builder.game.piece import FIELD, LEGENDS, Piece
from crew_builder.game.view import View

_WHY_NO_ATTACK = {
    Obstacle.SPENT: "It is spent, and readies in your next Start Phase.",
    Obstacle.EFFECT: "An effect stops it from attacking.",
    Obstacle.OWN_TEXT: "Its own text stops it from attacking.",
    Obstacle.LAG: "It has Lag: it was played this turn.",
    Obstacle.NO_TARGET: "It has nothing to attack.",
}
_WHY_NO_BLOCK = {
    Obstacle.NO_BLOCKER: "It has no Blocker.",
    Obstacle.SPENT: "It is spent, so it cannot block.",
    Obstacle.IS_TARGET: "It is the target already.",
    Obstacle.UNBLOCKABLE: "This attack cannot be blocked.",
}
_WHY_NO_USE = {
    AbilityObstacle.NOT_QUICK: "Its Spend effect is not Quick.",
    AbilityObstacle.SPENT_OR_LAG: "A Spend effect needs it ready and without Lag.",
    AbilityObstacle.PRICE: "Its Spend effect needs {price} €$ from other cards.",
}


def _ask_at_hand(view: View) -> Ask | None:
    return view.decision.ask if view.decision else None


def _if_too_dear(view: View, what: str, price: int) -> list[str]:
    return [f"{what} costs {price} €$ and you have {view.you.money}."] if price > view.you.money else []


def explain_card(view: View, card: Card) -> str:
    """Say why a card in hand cannot be played or sold now."""
    ask = _ask_at_hand(view)
    if ask not in (Ask.MAIN, Ask.REACT):
        return "It is not one of the answers to this question." if ask else ""
    if ask is Ask.REACT and not CARD_RULES[card].is_quick_program:
        return "Only a Quick Program can be played as a reaction."
    reasons = _if_too_dear(view, "It", view.price(card))
    if not view.has_place_for(card):
        reasons.append("Gear needs a Unit or a face-up Legend to equip.")
    if view.decision and ask is Ask.MAIN and CARD_RULES[card].sell_choice not in view.decision.choices:
        reasons.append("You have sold a card this turn." if card.sell_tag else "It has no Sell Tag.")
    return " ".join(reasons)


def explain_piece(view: View, piece: Piece) -> str:
    """Say why one of the player's pieces cannot be Called, attack, block, go Solo or be used now."""
    ask = _ask_at_hand(view)
    if piece.side is not view.you or ask not in (Ask.MAIN, Ask.REACT):
        return ""
    if not piece.face_up:
        if view.you.called:
            return "You have Called a Legend this turn."
        return " ".join(_if_too_dear(view, "A Call", view.call_price))
    reasons = []
    if piece.area is FIELD and ask is Ask.MAIN and (obstacle := attack_obstacle(piece)):
        reasons.append(_WHY_NO_ATTACK[obstacle])
    if piece.area is FIELD and ask is Ask.REACT and (obstacle := block_obstacle(piece, view.attack)):
        reasons.append(_WHY_NO_BLOCK[obstacle])
    if piece.area is LEGENDS and ask is Ask.MAIN and SOLO in piece.card.keywords:
        reasons += _if_too_dear(view, "Go Solo", view.price(piece.card, piece))
    for ability in piece.rules.abilities:
        if obstacle_to_use := ability_obstacle(piece, ability, view.you.money, reacting=ask is Ask.REACT):
            reasons.append(_WHY_NO_USE[obstacle_to_use].format(price=ability.price(piece)))
    return " ".join(dict.fromkeys(reasons))

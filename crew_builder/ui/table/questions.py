"""What the prompt says about the decision at hand, and about a selected spot."""

from crew_builder.game.choices import CALL, GO_SOLO, PICK, PLAY, Ask, Choice, Decision
from crew_builder.game.combat_rules import forecast_fight, forecast_steal
from crew_builder.game.piece import Piece
from crew_builder.game.reasons import explain_card, explain_piece
from crew_builder.game.result import Result
from crew_builder.game.this_turn import Attack
from crew_builder.game.view import View
from crew_builder.ui.table.spots import Spot, SpotKind
from crew_builder.words import counted

_HINTS = {
    Ask.MULLIGAN: "A mulligan shuffles all six back and draws six. You get one.",
    Ask.DIE: "It joins your Gigs with the value that it rolls.",
    Ask.MAIN: "Click a card with a white ring, or press Space.",
    Ask.PAY: "The first is the usual way.",
}


def describe_decision(view: View, decision: Decision) -> tuple[str, str]:
    """Return the prompt's question and hint for a decision."""
    if decision.ask is Ask.MAIN:
        overtime = ", overtime" if view.overtime else ""
        return f"Your turn {view.you.turns}{overtime}", _HINTS[Ask.MAIN]
    if decision.ask is Ask.REACT and (attack := view.attack):
        heading, forecast = (
            _describe_fight(attack, attack.target) if attack.target else _describe_steal(attack.attacker)
        )
        return heading, f"{forecast} React with a ringed card."
    source = f"{decision.card.name}: " if decision.card else ""
    on_table = any(each.piece or each.card or each.gig for each in decision.choices)
    has_rings = on_table and decision.ask not in (Ask.ORDER, Ask.CONFIRM)
    usual_hint = "Click a white ring, or press Space." if has_rings else ""
    return source + decision.prompt, _HINTS.get(decision.ask, usual_hint)


def _describe_fight(attack: Attack, target: Piece) -> tuple[str, str]:
    unit = attack.attacker
    power, targets_power, attackers_lead = forecast_fight(attack, target)
    heading = f"{unit.card.name} (power {power}) attacks {target.card.name} (power {targets_power})"
    if attackers_lead == 0:
        return heading, "Both would lose the fight."
    return heading, f"Your Unit would {'win' if attackers_lead < 0 else 'lose'} the fight."


def _describe_steal(thief: Piece) -> tuple[str, str]:
    count, may_steal_more = forecast_steal(thief)
    more = ", and an effect may steal more" if may_steal_more else ""
    heading = f"{thief.card.name} (power {thief.power}) attacks your Gig area"
    return heading, f"It would steal {counted(count, 'Gig')}{more}."


def describe_result(result: Result, view: View) -> str:
    """Return a sentence that says who won, how and when."""
    who, whose = ("You", "your") if result.winner == view.you.number else ("The rival", "their")
    return f"{who} won {result.ending}, on {whose} turn {result.turn}."


def describe_selection(view: View, spot: Spot) -> tuple[str, str]:
    """Return the spot's name, and a hint that says why it has no other actions."""
    if spot.piece:
        name = spot.card.full_name if spot.card else "Face-down Legend"
        return name, explain_piece(view, spot.piece)
    if spot.card:
        offered_by_effect = spot.choices and view.decision and view.decision.ask is Ask.CARD
        if spot.kind is SpotKind.HAND and not offered_by_effect:
            return spot.card.full_name, explain_card(view, spot.card)
        return spot.card.full_name, ""
    if spot.gig:
        return str(spot.gig), ""
    if spot.kind is SpotKind.FIXER:
        return f"d{spot.number}", ""
    return spot.text or "Gig area", ""


def button_text(view: View, choice: Choice) -> str:
    """Return a choice's label, with its price or its owner."""
    card = choice.card or (choice.piece and choice.piece.card)
    by_effect = view.decision and view.decision.ask is Ask.CARD  # the effect sets its own price
    if card and choice.verb in (PLAY, GO_SOLO) and not by_effect:
        return f"{choice.label} for {view.price(card, choice.piece if choice.verb is GO_SOLO else None)} €$"
    if choice.verb is CALL:
        return f"{choice.label} for {view.call_price} €$"
    if choice.ability and choice.piece and (price := choice.ability.price(choice.piece)):
        return f"{choice.label}, for {price} €$"
    ordering = view.decision and view.decision.ask is Ask.ORDER  # only one's own effects are offered
    if choice.verb is PICK and choice.piece and not ordering:  # both sides may hold a card of this name
        return choice.label + (" (yours)" if choice.piece.side is view.you else " (rival's)")
    return choice.label

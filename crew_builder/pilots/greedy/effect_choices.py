"""How the greedy pilot answers what an effect asks. Each function scores a choice; the highest is taken."""

from crew_builder.game.behaviour import Behaviour
from crew_builder.game.card_rules import CARD_RULES
from crew_builder.game.cards import green
from crew_builder.game.choices import HARM, HELP, TO_PLAY, YES, Choice, Decision
from crew_builder.game.combat_rules import attack_targets
from crew_builder.game.marks import BLOCKER, SOLO
from crew_builder.game.piece import FIELD, PROGRAM, Piece
from crew_builder.game.view import View
from crew_builder.pilots.greedy.card_hints import OPTIONS, TARGETS, program_worth
from crew_builder.pilots.greedy.combat import haul
from crew_builder.pilots.greedy.values import can_spare, card_worth, use_in_hand, worth

_CLEARLY = 1000  # more than any worth: being on the right side outranks everything else


def source(decision: Decision) -> type[Behaviour]:
    """Return the script of the card whose effect is asking, by which its hints are found."""
    return CARD_RULES[decision.card].behaviour if decision.card else Behaviour


def _pays(view: View, decision: Decision) -> bool:
    """Whether an optional effect is worth giving up a card of one's own."""
    advice = OPTIONS.get(source(decision))
    return bool(advice and advice(view))


def piece_score(view: View, decision: Decision, choice: Choice) -> float:
    piece = choice.piece
    if piece is None:
        return 0
    if choice.value and decision.card:  # paying to lose this piece in that card's place
        return card_worth(decision.card) - worth(piece) - choice.value
    if (piece.side is view.you) != (decision.aim is HELP):
        return (_CLEARLY if _pays(view, decision) else 0) - worth(piece)
    attack, advice = view.attack, TARGETS.get(source(decision))
    score = _CLEARLY + worth(piece)
    if attack and not view.my_turn and piece.unit in (attack.attacker, attack.target):
        score += 50
    if advice:
        return score + 10 * advice(view, piece)
    if decision.aim is HELP and view.my_turn and piece.area is FIELD and attack_targets(piece):
        score += 50
    return score


def card_score(view: View, decision: Decision, choice: Choice) -> float:
    card = choice.card
    if card is None:
        return 0
    if decision.aim is HARM:
        return (_CLEARLY if _pays(view, decision) else -_CLEARLY) - _discard_loss(view, decision, choice)
    if decision.aim is TO_PLAY:
        return program_worth(view, card) - 0.1 if card.type is PROGRAM else card_worth(card)
    return _CLEARLY + use_in_hand(view, card)


def _discard_loss(view: View, decision: Decision, choice: Choice) -> float:
    assert choice.card
    loss = use_in_hand(view, choice.card)
    if source(decision) is green.Overwatch:  # the card's cost sets what it can defeat
        cost = choice.card.cost or 0
        loss -= 3 * max((worth(u) for u in view.rival.field if u.spent and u.cost <= cost), default=0)
    return loss


def confirm_score(view: View, decision: Decision, choice: Choice) -> float:
    if choice.verb is not YES:
        return 0.5
    if gig := choice.gig:  # a reroll
        return 1 < gig.value <= gig.sides // 2 and can_spare(view, 3)
    advice = OPTIONS.get(source(decision))
    return bool(advice(view)) if advice else 1


def host_score(view: View, decision: Decision, choice: Choice) -> float:
    """Gear goes where it will fight, and best where it steals one more Gig."""
    host, gear = choice.piece, decision.card
    assert host
    assert gear
    if host.area is not FIELD:
        return -10 + (SOLO in host.card.keywords)
    if BLOCKER in gear.keywords:
        return 0.3 * host.power - 5 * host.has(BLOCKER) + 2 * (not host.spent and not attack_targets(host))
    score = 0.2 * host.power + 2 * host.may_attack() - 0.5 * len(host.gear)
    if view.attack and view.attack.target is host:
        score += 5
    if view.my_turn and attack_targets(host):
        score += 3
    return score + 3 * _steals_more(view, host, gear.power or 0)


def _steals_more(view: View, host: Piece, power: int) -> bool:
    return host.may_attack() and haul(host, view.rival, power) > haul(host, view.rival)


def call_score(view: View, decision: Decision, choice: Choice) -> float:
    """A ready Legend can use its Spend icon at once."""
    return bool(choice.piece and not choice.piece.spent)

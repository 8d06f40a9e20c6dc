"""How the greedy pilot answers what an effect asks. Each function scores a choice; the highest is taken."""

from crew_builder.game.behaviour import Behaviour
from crew_builder.game.card_rules import CARD_RULES
from crew_builder.game.cards import green
from crew_builder.game.choices import HARM, HELP, TO_PLAY, YES, Choice, Decision
from crew_builder.game.combat_rules import attack_targets
from crew_builder.game.marks import BLOCKER, SOLO
from crew_builder.game.piece import FIELD, PROGRAM, Piece
from crew_builder.game.view import View
from crew_builder.pilots.greedy.card_hints import value_of_play_effect
from crew_builder.pilots.greedy.choice_hints import OPTIONAL_EFFECT_HINTS, TARGET_HINTS
from crew_builder.pilots.greedy.combat import gigs_stolen
from crew_builder.pilots.greedy.values import card_value, deck_can_spare, piece_value, value_in_hand

# More than any card's value, so that every wanted choice outranks every unwanted one.
_WANTED = 1000


def asking_script(decision: Decision) -> type[Behaviour]:
    """Return the script of the card whose effect is asking, by which its hints are found."""
    return CARD_RULES[decision.card].behaviour if decision.card else Behaviour


def _is_worth_a_card(view: View, decision: Decision) -> bool:
    """Return whether an optional effect is worth giving up one of the pilot's own cards."""
    hint = OPTIONAL_EFFECT_HINTS.get(asking_script(decision))
    return hint(view) if hint else False


def piece_score(view: View, decision: Decision, choice: Choice) -> float:
    """Score a card on the table: help the best friendly one, or harm the best rival one."""
    piece = choice.piece
    if piece is None:
        return 0
    if choice.value and decision.card:  # paying to lose this piece in that card's place
        return card_value(decision.card) - piece_value(piece) - choice.value
    is_friendly, helps = piece.side is view.you, decision.aim is HELP
    if is_friendly != helps:  # the pick goes against the pilot, so the cheapest piece is best
        return (_WANTED if _is_worth_a_card(view, decision) else 0) - piece_value(piece)
    score = _WANTED + piece_value(piece)
    attack = view.attack
    if attack and not view.my_turn and piece.unit in (attack.attacker, attack.target):
        score += 50
    if hint := TARGET_HINTS.get(asking_script(decision)):
        return score + 10 * hint(view, piece)
    if helps and view.my_turn and piece.area is FIELD and attack_targets(piece):
        score += 50
    return score


def card_score(view: View, decision: Decision, choice: Choice) -> float:
    """Score a card that is not on the table, to be discarded, played or taken into the hand."""
    card = choice.card
    if card is None:
        return 0
    if decision.aim is HARM:
        score = _WANTED if _is_worth_a_card(view, decision) else -_WANTED
        return score - _cost_of_discarding(view, decision, choice)
    if decision.aim is TO_PLAY:
        return value_of_play_effect(view, card) - 0.1 if card.type is PROGRAM else card_value(card)
    return _WANTED + value_in_hand(view, card)


def _cost_of_discarding(view: View, decision: Decision, choice: Choice) -> float:
    assert choice.card
    loss = value_in_hand(view, choice.card)
    if asking_script(decision) is green.Overwatch:  # the card's cost sets what it can defeat
        cost = choice.card.cost or 0
        targets = (unit for unit in view.rival.field if unit.spent and unit.cost <= cost)
        loss -= 3 * max(map(piece_value, targets), default=0)
    return loss


def confirm_score(view: View, decision: Decision, choice: Choice) -> float:
    """Score Yes or No to an optional effect. No scores between a wanted and an unwanted Yes."""
    if choice.verb is not YES:
        return 0.5
    if gig := choice.gig:  # a reroll
        wanted = 1 < gig.value <= gig.sides // 2 and deck_can_spare(view, 3)
    else:
        hint = OPTIONAL_EFFECT_HINTS.get(asking_script(decision))
        wanted = hint(view) if hint else True
    return 1 if wanted else 0


def host_score(view: View, decision: Decision, choice: Choice) -> float:
    """Score a host for Gear: best is a Unit that will fight, and above all one that then steals more."""
    host, gear = choice.piece, decision.card
    assert host
    assert gear
    if host.area is not FIELD:
        return -9 if SOLO in host.card.keywords else -10
    if BLOCKER in gear.keywords:
        return _blocker_gear_score(host)
    may_attack = host.may_attack()
    score = 0.2 * host.power
    if may_attack:
        score += 2
    score -= 0.5 * len(host.gear)
    if view.attack and view.attack.target is host:
        score += 5
    if view.my_turn and attack_targets(host):
        score += 3
    if may_attack and gigs_stolen(host, view.rival, gear.power or 0) > gigs_stolen(host, view.rival):
        score += 3
    return score


def _blocker_gear_score(host: Piece) -> float:
    """Score a host for Gear that gives Blocker: best is a strong Unit that lacks it and will stay ready."""
    score = 0.3 * host.power
    if host.has(BLOCKER):
        score -= 5
    if not host.spent and not attack_targets(host):
        score += 2
    return score


def call_score(view: View, decision: Decision, choice: Choice) -> float:
    """Score a Legend to Call. A ready one is better, since it can use its Spend icon at once."""
    return 1 if choice.piece and not choice.piece.spent else 0

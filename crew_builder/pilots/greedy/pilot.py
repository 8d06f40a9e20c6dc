"""A pilot that plays as a sensible beginner would.

It keeps no state and looks no moves ahead: each answer follows from its view and the decision alone.
"""

from collections.abc import Callable

from crew_builder.game.card_rules import CARD_RULES
from crew_builder.game.choices import ATTACK, BLOCK, CALL, HARM, NO, PASS, SELL, YES, Ask, Choice, Decision
from crew_builder.game.piece import UNIT
from crew_builder.game.view import View
from crew_builder.pilots.greedy import effect_choices
from crew_builder.pilots.greedy.card_hints import PLAYED_AFTER_ATTACKS, REACTION_HINTS
from crew_builder.pilots.greedy.choice_hints import MODE_HINTS
from crew_builder.pilots.greedy.combat import best_attack, ready_attackers, value_of_blocking
from crew_builder.pilots.greedy.gigs import GigScorer, choose_die
from crew_builder.pilots.greedy.purchases import best_purchases, choose_sale
from crew_builder.pilots.simple import Pilot

_DecisionHandler = Callable[[View, Decision], Choice]


def greedy_pilot(view: View, seed: int) -> Pilot:
    """Make a greedy pilot for the view's seat. It needs no random numbers, so the seed is unused."""

    def choose(decision: Decision) -> Choice:
        if len(decision.choices) == 1:
            return decision.choices[0]
        return _HANDLERS.get(decision.ask, _choose_first)(view, decision)

    return choose


def _choose_first(view: View, decision: Decision) -> Choice:
    return decision.choices[0]


def _by_highest(score: Callable[[View, Decision, Choice], float]) -> _DecisionHandler:
    """Make a handler that takes the choice with the highest score."""
    return lambda view, decision: max(decision.choices, key=lambda choice: score(view, decision, choice))


def _choose_mulligan(view: View, decision: Decision) -> Choice:
    """Keep a hand that has something to sell and a Unit for the first turns."""
    can_sell = any(card.sell_tag for card in view.hand)
    has_early_unit = any(card.type is UNIT and (card.cost or 0) <= 5 for card in view.hand)
    verb = NO if can_sell and has_early_unit else YES
    return next(choice for choice in decision.choices if choice.verb is verb)


def _choose_main_action(view: View, decision: Decision) -> Choice:
    """Sell first, then buy, then attack, and then end the turn."""
    choices = decision.choices
    sales = [choice for choice in choices if choice.verb is SELL]
    if sales and (sale := choose_sale(view, sales)):
        return sale
    purchases = best_purchases(view, choices)
    # What to do once no attack is worth making.
    after_attacks = next(
        (
            choice
            for choice in purchases
            if choice.card and CARD_RULES[choice.card].behaviour in PLAYED_AFTER_ATTACKS
        ),
        None,
    )
    if after_attacks is None:
        if purchases:
            return purchases[0]
        after_attacks = next((choice for choice in choices if choice.verb is PASS), None)
    if attacks := {choice.piece: choice for choice in choices if choice.verb is ATTACK and choice.piece}:
        attackers = list(attacks)
        gain, unit, _ = best_attack(view, attackers, attackers)
        if gain > 0 or after_attacks is None:  # the turn cannot end while a Unit must attack
            return attacks[unit]
    assert after_attacks
    return after_attacks


def _choose_attack_target(view: View, decision: Decision) -> Choice:
    assert decision.piece
    _, _, target = best_attack(view, ready_attackers(view), [decision.piece])
    return next(choice for choice in decision.choices if choice.piece is target)


def _reaction_score(view: View, decision: Decision, choice: Choice) -> float:
    attack = view.attack
    assert attack
    if choice.verb is PASS:
        return 0.5
    if choice.verb is CALL:
        return 1  # the €$ would otherwise go unused
    if choice.verb is BLOCK and choice.piece:
        return value_of_blocking(view, attack, choice.piece) + 0.4
    hint = REACTION_HINTS.get(CARD_RULES[choice.card].behaviour if choice.card else choice.ability)
    return hint(view, attack) if hint else 0


def _choose_mode(view: View, decision: Decision) -> Choice:
    hint = MODE_HINTS.get(effect_choices.asking_script(decision))
    return decision.choices[hint(view) if hint else 0]


def _choose_gig_to_steal(view: View, decision: Decision) -> Choice:
    scorer = GigScorer(view)
    return max(
        decision.choices, key=lambda choice: scorer.value_of_gaining(choice.gig.value) if choice.gig else 0
    )


def _choose_gig_adjustment(view: View, decision: Decision) -> Choice:
    scorer = GigScorer(view, effect_choices.asking_script(decision))
    return max(
        decision.choices,
        key=lambda choice: scorer.value_of_setting(choice.gig, choice.value) if choice.gig else 0,
    )


def _choose_gig_to_swap(view: View, decision: Decision) -> Choice:
    """Choose the Gig to give or the Gig to take. Both questions look for the same best pair."""
    scorer = GigScorer(view, effect_choices.asking_script(decision))

    def score(choice: Choice) -> float:
        if not (gig := choice.gig):
            return 0
        if decision.aim is HARM:
            return max(scorer.value_of_swapping(gig.value, taken) for taken in scorer.rival_values)
        return max(scorer.value_of_swapping(given, gig.value) for given in scorer.own_values)

    return max(decision.choices, key=score)


# Any other decision gets its first choice: going first, the usual payment, and effects in order.
_HANDLERS: dict[Ask, _DecisionHandler] = {
    Ask.MULLIGAN: _choose_mulligan,
    Ask.DIE: lambda view, decision: choose_die(view, decision.choices),
    Ask.MAIN: _choose_main_action,
    Ask.REACT: _by_highest(_reaction_score),
    Ask.TARGET: _choose_attack_target,
    Ask.STEAL: _choose_gig_to_steal,
    Ask.CALL: _by_highest(effect_choices.call_score),
    Ask.HOST: _by_highest(effect_choices.host_score),
    Ask.PIECE: _by_highest(effect_choices.piece_score),
    Ask.CARD: _by_highest(effect_choices.card_score),
    Ask.GIG: _choose_gig_to_swap,
    Ask.ADJUST: _choose_gig_adjustment,
    Ask.MODE: _choose_mode,
    Ask.CONFIRM: _by_highest(effect_choices.confirm_score),
}

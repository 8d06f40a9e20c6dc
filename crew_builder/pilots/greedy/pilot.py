"""A pilot that plays as a sensible beginner would.

It keeps no state and looks no moves ahead: each answer follows from its view and the decision alone.
"""

from collections.abc import Callable

from crew_builder.game.card_rules import CARD_RULES
from crew_builder.game.choices import ATTACK, BLOCK, CALL, HARM, NO, PASS, SELL, YES, Ask, Choice, Decision
from crew_builder.game.piece import UNIT
from crew_builder.game.view import View
from crew_builder.pilots.greedy import effect_choices
from crew_builder.pilots.greedy.card_hints import AFTER_ATTACKS, MODES, REACTIONS
from crew_builder.pilots.greedy.combat import attackers, best_attack, block_gain
from crew_builder.pilots.greedy.gigs import Taste, pick_die
from crew_builder.pilots.greedy.purchases import basket, sale
from crew_builder.pilots.simple import Pilot

Answer = Callable[[View, Decision], Choice]


def greedy_pilot(view: View, seed: int) -> Pilot:
    def choose(decision: Decision) -> Choice:
        if len(decision.choices) == 1:
            return decision.choices[0]
        return _ANSWERS.get(decision.ask, _first)(view, decision)

    return choose


def _first(view: View, decision: Decision) -> Choice:
    return decision.choices[0]


def _highest(score: Callable[[View, Decision, Choice], float]) -> Answer:
    return lambda view, decision: max(decision.choices, key=lambda choice: score(view, decision, choice))


def _mulligan(view: View, decision: Decision) -> Choice:
    """A hand needs something to sell, and a Unit for the first turns."""
    sells = sum(card.sell_tag for card in view.hand)
    early = any(card.type is UNIT and (card.cost or 0) <= 5 for card in view.hand)
    verb = NO if sells and early else YES
    return next(choice for choice in decision.choices if choice.verb is verb)


def _main(view: View, decision: Decision) -> Choice:
    """Sells, buys, attacks, and ends the turn."""
    choices = decision.choices
    sales = [choice for choice in choices if choice.verb is SELL]
    if sales and (sold := sale(view, sales)):
        return sold
    buys = basket(view, choices)
    late = next((buy for buy in buys if buy.card and CARD_RULES[buy.card].behaviour in AFTER_ATTACKS), None)
    if buys and not late:
        return buys[0]
    end = next((choice for choice in choices if choice.verb is PASS), None)
    if attacks := {choice.piece: choice for choice in choices if choice.verb is ATTACK and choice.piece}:
        gain, unit, _ = best_attack(view, list(attacks), list(attacks))
        if gain > 0 or not (end or late):
            return attacks[unit]
    last = late or end
    assert last
    return last


def _target(view: View, decision: Decision) -> Choice:
    assert decision.piece
    _, _, target = best_attack(view, attackers(view), [decision.piece])
    return next(choice for choice in decision.choices if choice.piece is target)


def _reaction_score(view: View, decision: Decision, choice: Choice) -> float:
    attack = view.attack
    assert attack
    if choice.verb is PASS:
        return 0.5
    if choice.verb is CALL:
        return 1  # the €$ would otherwise go unused
    if choice.verb is BLOCK and choice.piece:
        return block_gain(view, attack, choice.piece) + 0.4
    hint = REACTIONS.get(CARD_RULES[choice.card].behaviour if choice.card else choice.ability)
    return hint(view, attack) if hint else 0


def _mode(view: View, decision: Decision) -> Choice:
    advice = MODES.get(effect_choices.source(decision))
    return decision.choices[advice(view) if advice else 0]


def _steal(view: View, decision: Decision) -> Choice:
    taste = Taste(view)
    return max(decision.choices, key=lambda each: taste.gain(each.gig.value) if each.gig else 0)


def _adjust(view: View, decision: Decision) -> Choice:
    taste = Taste(view, effect_choices.source(decision))
    return max(decision.choices, key=lambda each: taste.change(each.gig, each.value) if each.gig else 0)


def _swap(view: View, decision: Decision) -> Choice:
    """Both halves of a swap look for the same best pair."""
    taste = Taste(view, effect_choices.source(decision))

    def score(choice: Choice) -> float:
        if not (gig := choice.gig):
            return 0
        if decision.aim is HARM:
            return max(taste.swap(gig.value, taken) for taken in taste.theirs)
        return max(taste.swap(given, gig.value) for given in taste.mine)

    return max(decision.choices, key=score)


# The rest take the first choice: going first, the sensible payment, and pending effects as they came.
_ANSWERS: dict[Ask, Answer] = {
    Ask.MULLIGAN: _mulligan,
    Ask.DIE: lambda view, decision: pick_die(view, decision.choices),
    Ask.MAIN: _main,
    Ask.REACT: _highest(_reaction_score),
    Ask.TARGET: _target,
    Ask.STEAL: _steal,
    Ask.CALL: _highest(effect_choices.call_score),
    Ask.HOST: _highest(effect_choices.host_score),
    Ask.PIECE: _highest(effect_choices.piece_score),
    Ask.CARD: _highest(effect_choices.card_score),
    Ask.GIG: _swap,
    Ask.ADJUST: _adjust,
    Ask.MODE: _mode,
    Ask.CONFIRM: _highest(effect_choices.confirm_score),
}

"""An exhaustive search of a position, which sees every hidden card."""

import re
from statistics import fmean

from crew_builder.game.choices import Ask


def describe(decision, choice):
    return f"{decision.ask.name}: {choice.label}"


class Search:
    """Looks through every line to the end of `last_turn`. Seat 0 may not make a choice that is `banned`."""

    def __init__(self, goal, last_turn, banned=None):
        self.goal, self.last_turn, self.banned = goal, last_turn, banned
        self._known = {}

    def is_over(self, game):
        return game.decision is None or game.turn > self.last_turn

    def can_force(self, game):
        """Return whether seat 0 can reach the goal, whatever the rival does."""
        return self._value(game, any, all)

    def best_answer(self, game):
        """Return a choice of the rival's that denies the goal, or else leaves the most ways to go wrong."""
        outcomes = list(self._outcomes(game))
        for choice, after in outcomes:
            if not self.can_force(after):
                return choice
        return min(outcomes, key=lambda outcome: self._value(outcome[1], _chance_at_random, min))[0]

    def _value(self, game, yours, rivals):
        """Return the game's value, given how each seat's decision is valued from those of its choices."""
        if self.is_over(game):
            return self.goal(game)
        # Only in the Main Phase is no effect halfway through, so only there does the state tell all.
        key = (yours, _state(game)) if game.decision.ask is Ask.MAIN else None
        if key in self._known:
            return self._known[key]
        combine = yours if game.decision.seat == 0 else rivals
        value = combine(self._value(after, yours, rivals) for _, after in self._outcomes(game))
        if key:
            self._known[key] = value
        return value

    def _outcomes(self, game):
        decision = game.decision
        choices = list(enumerate(decision.choices))
        if decision.ask is Ask.MAIN:
            choices.reverse()  # attacking and passing are offered last, and settle a line soonest
        for place, choice in choices:
            if decision.seat == 0 and self.banned and re.search(self.banned, describe(decision, choice)):
                continue
            after = game.copy()
            after.repeat(place)
            yield choice, after


def _chance_at_random(values):
    return fmean(map(float, values))


def _state(game):
    """Return a value that is equal for two games of one position only if they can go on in the same ways."""
    turn = game.this_turn
    thieves, winners = [theft.thief for theft in turn.steals], [fight.winner for fight in turn.fights]
    so_far = turn.played, turn.spent, turn.attackers, turn.defeated_units, thieves, filter(None, winners)
    return (
        game.turn,
        tuple(map(_seat_state, game.seats)),
        tuple(_ids(piece.card for piece in pieces) for pieces in so_far),
        len(turn.fights),
        frozenset((each.piece.number, each.mark, each.until) for each in game.lasting_marks),
        frozenset(map(_listener_state, game.listeners)),
    )


def _seat_state(seat):
    pieces = [
        (each.number, each.card.id, each.spent, each.lag, each.seen, each.boost, _gear_ids(each))
        for each in seat.field + seat.legends
    ]
    return (
        (len(seat.field), *pieces),
        tuple(sorted((gig.sides, gig.value) for gig in seat.gigs)),
        (_ids(seat.hand), _ids(seat.trash), tuple(card.id for card in seat.deck)),
        (len(seat.eddies), seat.ready_eddies, seat.sold, seat.called),
    )


def _listener_state(listener):
    details = tuple(getattr(each, "number", each) for each in listener.details)
    return listener.hook, listener.piece.number, listener.until, details


def _gear_ids(host):
    return _ids(gear.card for gear in host.gear)


def _ids(cards):
    return tuple(sorted(card.id for card in cards))

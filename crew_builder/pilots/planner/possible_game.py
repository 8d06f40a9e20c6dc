"""Trying lines out in one possible game."""

from typing import Final

from crew_builder.game.choices import CALL, PASS, Ask, Decision
from crew_builder.game.dice import GIGS_TO_WIN
from crew_builder.game.game import Game
from crew_builder.pilots.planner.judge import Policy, PositionJudge, has_reached, place_of_best
from crew_builder.pilots.planner.lines import Line, place_among, step_at
from crew_builder.pilots.planner.position_key import position_key
from crew_builder.pilots.planner.side_summary import lateness
from crew_builder.pilots.planner.situation import PLAIN_STEAL, at_stake
from crew_builder.pilots.planner.weights import Weights

_MAIN: Final = Ask.MAIN
_REACT: Final = Ask.REACT
_RULED_OUT: Final = -(10**9)  # a score
_LINE_SPARE: Final = 0
_REACTION_SPARE: Final = 1  # a reaction is tried while a line is being played
_WEIGHT_OF_REPLY: Final = 0.6
_WEIGHT_OF_RESULT: Final = 0.9


class PossibleGame:
    """A game in which a seat is about to decide. Lines are tried on copies, so all meet the same luck.

    The policy makes every choice that a line does not, the rival's included. With `tries_every_reaction`,
    each reaction to an attack is tried instead. Otherwise that is done only before a deciding steal.
    `spares` holds used copies, which it overwrites and adds to.
    """

    def __init__(
        self,
        game: Game,
        weights: Weights,
        own_policy: Policy,
        seat: int,
        spares: list[Game],
        tries_every_reaction: bool = False,
    ) -> None:
        self._game = game
        self._seat = seat
        self._weights = weights
        self._own_policy = own_policy
        self._rival_policy: Policy | None = None  # made when it is first needed
        self._judge = PositionJudge(weights, game.setup.crews[seat], game.setup.crews[1 - seat])
        self._tries_every_reaction = tries_every_reaction
        self._is_trying_a_reaction = False
        self._positions_met: set[int] = set()
        self.turns_played = 0  # in all its copies, which measures the work done
        self._spares = spares

    def worth_of(self, line: Line, plays_reply: bool) -> float:
        """Play a line to the end of the turn, and perhaps through the next one too. Return its worth."""
        game, turn = self._follow(line), self._game.turn
        while line.avoided and (decision := self._next_own_decision(game, turn)) is not None:
            scores = self._own_policy.scores(game.view(self._seat), decision)
            game.repeat(_best_allowed(decision, scores, line))
        self._finish_turn(game, turn)
        return self._worth_after(game, turn, plays_reply)

    def explore(self, line: Line, plays_reply: bool) -> bool:
        """Set a new line's `worth` and `rest`. Return False, early, if it only rejoins an earlier line."""
        start, turn = self._game, self._game.turn
        game = self._follow(line)
        self.turns_played += 1
        is_new = True
        while (decision := self._next_own_decision(game, turn)) is not None:
            if decision.ask is _MAIN:
                is_new = self._is_new_position(game)
                if not (is_new or line.rest or line.avoided):
                    return False
            scores = self._own_policy.scores(game.view(self._seat), decision)
            step = step_at(decision, scores, _best_allowed(decision, scores, line))
            step.is_new = is_new
            step.follows_luck = _cards_seen(game, self._seat) != _cards_seen(start, self._seat)
            line.rest.append(step)
            game.repeat(step.taken)
        self._finish_turn(game, turn)
        wins_now = game.result is not None and game.result.winner == self._seat
        line.worth = self._worth_after(game, turn, plays_reply)
        if wins_now and not self._tries_every_reaction:
            # A win ends the search, so it must not rest on a poor reaction by the policy.
            self._tries_every_reaction = True
            line.worth = self.worth_of(line, plays_reply)
            self._tries_every_reaction = False
        return True

    def _follow(self, line: Line) -> Game:
        """Return a copy in which the line's steps have been taken, as far as they can be."""
        game, turn = self._copy(self._game, _LINE_SPARE), self._game.turn
        game.repeat(line.steps[0].taken)
        for number in range(1, len(line.steps)):
            decision = self._next_own_decision(game, turn)
            place = -1 if decision is None else place_among(line.steps[number].choice, list(decision.choices))
            if place < 0:
                break  # other hidden cards have taken the game another way
            game.repeat(place)
        return game

    def _copy(self, game: Game, spare: int) -> Game:
        """Return a copy of a game, which lasts until the next one that is made with the same spare."""
        spares = self._spares
        if spare < len(spares):
            spares[spare] = game.copy(spares[spare])
        else:
            spares.append(game.copy())
        return spares[spare]

    def _next_own_decision(self, game: Game, turn: int) -> Decision | None:
        """Play on to the seat's next real decision in this turn, and return it if there is one."""
        while (decision := game.decision) is not None and game.turn == turn:
            if decision.seat == self._seat and len(decision.choices) > 1:
                return decision
            game.repeat(self._answer(game, decision))
        return None

    def _finish_turn(self, game: Game, turn: int) -> None:
        while (decision := game.decision) is not None and not has_reached(game, decision, turn + 1):
            game.repeat(self._answer(game, decision))

    def _worth_after(self, game: Game, turn: int, plays_reply: bool) -> float:
        """Return the worth of a game in which `turn` has just ended."""
        worth = self._judge.worth(game, self._seat)
        if game.decision is not None and (plays_reply or _hangs_on_this_turn(game)):
            self.turns_played += 1
            self._finish_turn(game, turn + 1)
            # The later worth is truer, above all if it is a result. The earlier one holds less luck.
            weight = _WEIGHT_OF_REPLY if game.result is None else _WEIGHT_OF_RESULT
            worth += weight * (self._judge.worth(game, self._seat) - worth)
        return worth

    def _answer(self, game: Game, decision: Decision) -> int:
        """Return the place of the choice for a decision that no line covers."""
        if len(decision.choices) == 1:
            return 0
        may_try = decision.ask is _REACT and not self._is_trying_a_reaction
        if may_try and self._tries_every_reaction:
            return self._best_reaction(game, decision)
        place = place_of_best(self._policy_of(game, decision.seat).scores(game.view(decision.seat), decision))
        if may_try and _lets_a_deciding_steal_through(game, decision, place):
            return self._best_reaction(game, decision)
        return place

    def _policy_of(self, game: Game, seat: int) -> Policy:
        if seat == self._seat:
            return self._own_policy
        policy = self._rival_policy
        if policy is None:
            policy = Policy(self._weights, game.setup.crews[seat])
            self._rival_policy = policy
        return policy

    def _best_reaction(self, game: Game, decision: Decision) -> int:
        """Return the place of the reaction that turns out best for the seat that makes it."""
        self._is_trying_a_reaction = True
        sign = 1.0 if decision.seat == self._seat else -1.0
        best_place, best_worth = 0, -9.0
        for place in range(len(decision.choices)):
            trial = self._copy(game, _REACTION_SPARE)
            trial.repeat(place)
            self._finish_turn(trial, game.turn)
            worth = sign * self._worth_after(trial, game.turn, False)
            if worth > best_worth:
                best_place, best_worth = place, worth
        self._is_trying_a_reaction = False
        return best_place

    def _is_new_position(self, game: Game) -> bool:
        count = len(self._positions_met)
        self._positions_met.add(position_key(game, self._seat))
        return len(self._positions_met) > count


def _best_allowed(decision: Decision, scores: list[int], line: Line) -> int:
    for avoided in line.avoided:
        place = place_among(avoided, list(decision.choices))
        if place >= 0:
            scores = scores[:]
            scores[place] = _RULED_OUT
    return place_of_best(scores)


def _hangs_on_this_turn(game: Game) -> bool:
    """Return whether the turn that is starting could decide the game, which is better played than judged."""
    return lateness(game.turn) >= 2 or len(game.active.rival.gigs) >= GIGS_TO_WIN


def _lets_a_deciding_steal_through(game: Game, decision: Decision, place: int) -> bool:
    """Return whether this choice passes when more than a Call could be done, and seven Gigs are at stake."""
    if decision.choices[place].verb is not PASS:
        return False
    if len(decision.choices) == 2 and decision.choices[0].verb is CALL:
        return False
    return at_stake(game.view(decision.seat)) > PLAIN_STEAL


def _cards_seen(game: Game, seat: int) -> int:
    """Return a number that grows when the seat draws, searches or Calls."""
    return len(game.seats[seat].secret_cards) - len(game.seats[seat].hidden_legends)

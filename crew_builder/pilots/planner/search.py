"""Choosing by looking ahead.

The search first tries lines in one possible game: the policy's own, and then those that differ from it in
ever less likely ways. The best few then play more possible games, until all but one fall behind.
"""

from math import sqrt
from typing import Final

from crew_builder.game.choices import Choice
from crew_builder.game.game import Game
from crew_builder.game.random_stream import mixed_seed
from crew_builder.game.view import View
from crew_builder.pilots.planner.budget import SearchLimits
from crew_builder.pilots.planner.features import traits_of
from crew_builder.pilots.planner.judge import Policy
from crew_builder.pilots.planner.line_finder import LineFinder, doubt_of
from crew_builder.pilots.planner.lines import Line, Step
from crew_builder.pilots.planner.possible_game import PossibleGame
from crew_builder.pilots.planner.weights import Weights
from crew_builder.pilots.rival_list import guess_rival_list

_WEIGHT_OF_POLICY: Final = 0.5  # its opinion of a line counts as this many possible games
_WEIGHT_OF_POLICY_ON_DICE: Final = 12.0  # more, since a few rolls say little about a die


class Search:
    """The search at one decision."""

    def __init__(
        self,
        view: View,
        weights: Weights,
        policy: Policy,
        limits: SearchLimits,
        seed: int,
        spares: list[Game],
    ) -> None:
        self._view = view
        self._weights = weights
        self._policy = policy
        self._limits = limits
        self._seed = mixed_seed(seed, view.event_count)
        self._spares = spares

    def best_line(self, first: Step) -> Line:
        """Return the best line that it finds. `first` is the decision at hand, with the policy's choice."""
        return self._race(self._finalists(self._explore(self._deal(0), first)), 1)

    def best_of(self, lines: list[Line]) -> Line:
        """Return the best of these lines, and try no others."""
        return self._race(lines, 0)

    def best_die(self, step: Step) -> int:
        """Return the place of the die whose rolls allow the best plans, over many possible games."""
        totals = []
        for place in range(len(step.choices)):
            totals.append(-_WEIGHT_OF_POLICY_ON_DICE * doubt_of(self._weights, step, place))
            only_this_die = step.taking(place)
            only_this_die.is_new = False  # so that no line leaves it for another die
            for number in range(self._limits.deals):
                totals[place] += max(map(_estimate, self._explore(self._deal(number), only_this_die)))
        return totals.index(max(totals))

    def _deal(self, number: int) -> PossibleGame:
        view, tries_reactions = self._view, self._limits.tries_every_reaction
        seed = self._seed + number  # neighbouring seeds get different guesses at the rival's list
        game = view.deal(seed, guess_rival_list(view, seed), usual_payment=True)
        return PossibleGame(game, self._weights, self._policy, view.you.number, self._spares, tries_reactions)

    def _explore(self, possible: PossibleGame, first: Step) -> list[Line]:
        """Try lines in one possible game, and return those that did not just rejoin another."""
        limits = self._limits
        finder = LineFinder(self._weights, limits.longest_wait)
        tried: list[Line] = []
        line: Line | None = Line([first])
        best_worth = -1.0
        while line is not None and possible.turns_played < limits.turns and best_worth < limits.enough:
            if possible.explore(line, limits.lines_play_reply):
                best_worth = max(best_worth, line.worth)
                finder.branch_from(line, best_worth - line.worth, is_first=not tried)
                tried.append(line)
            line = finder.next_line()
        return tried

    def _finalists(self, tried: list[Line]) -> list[Line]:
        """Return the best lines, leaving out any that does the same with its cards as a better one."""
        best_by_outline: dict[int, Line] = {}
        for line in tried:
            outline = _outline(line)
            other = best_by_outline.get(outline)
            if other is None or _estimate(line) > _estimate(other):
                best_by_outline[outline] = line
        lines = sorted(best_by_outline.values(), key=_estimate, reverse=True)
        return lines[: self._limits.finalists]

    def _race(self, lines: list[Line], deals_done: int) -> Line:
        for number in range(deals_done, self._limits.deals):
            if number > 0:
                least = _estimate(max(lines, key=_estimate)) - self._limits.margin * sqrt(number)
                lines = [line for line in lines if _estimate(line) >= least]
            if len(lines) == 1:
                break
            possible = self._deal(number)
            for line in lines:
                line.worth += possible.worth_of(line, self._limits.finalists_play_reply)
        return max(lines, key=_estimate)


def _estimate(line: Line) -> float:
    return line.worth - _WEIGHT_OF_POLICY * line.doubt


def _outline(line: Line) -> int:
    """Return a number for what a line does with which cards, whatever its order and its dice."""
    total = 0
    for step in line.steps + line.rest:
        number = _choice_number(step.choice)
        total += number * number * number  # cubed, so that different sets of choices seldom have one total
    return total


def _choice_number(choice: Choice) -> int:
    if choice.gig is not None:
        return 0
    card = choice.card if choice.piece is None else choice.piece.card
    verb: int = choice.verb.value
    return verb + 16 * choice.value if card is None else verb + 16 * (traits_of(card).slot + 8)

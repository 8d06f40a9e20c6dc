"""Choosing by looking ahead.

The search first tries lines in one possible game: the policy's own, and then those that differ from it in
ever less likely ways. The best line for each first choice then plays more possible games, and the lines that
fall clearly behind drop out.
"""

from math import sqrt
from typing import Final

from crew_builder.game.choices import PASS, Ask, Choice, Decision
from crew_builder.game.random_stream import mixed_seed
from crew_builder.game.view import View
from crew_builder.pilots.planner.judge import WORTH_OF_SCORE, Policy, place_of_best
from crew_builder.pilots.planner.lines import Fork, Line, PossibleGame, place_among
from crew_builder.pilots.planner.network import SCALE
from crew_builder.pilots.planner.weights import Weights
from crew_builder.pilots.rival_list import guess_rival_list

_DOUBT_PER_SCORE: Final = WORTH_OF_SCORE / SCALE
_DIE: Final = Ask.DIE
_MAIN: Final = Ask.MAIN


class Budget:
    """How much looking ahead one decision gets. It is all counts, so a seed repeats on any machine."""

    def __init__(self, *, lines: int, most_doubt: float, finalists: int, deals: int, turns: int) -> None:
        self.lines = lines  # tried in the first possible game
        self.most_doubt = most_doubt  # a line that the policy doubts more is not tried
        self.finalists = finalists  # lines that go on to more possible games
        self.deals = deals  # possible games in all
        self.turns = turns  # that the finalists play: 1 is the rest of this turn, and 2 adds the reply
        self.trust = 1.0
        self.later = 0.015
        self.reorder = 0.04
        self.avoid = 0.005
        self.margin = 0.05
        self.die_trust = 6.0


class Search:
    """The search for one decision."""

    def __init__(
        self, view: View, decision: Decision, weights: Weights, policy: Policy, budget: Budget, seed: int
    ) -> None:
        self._view = view
        self._decision = decision
        self._weights = weights
        self._policy = policy
        self._budget = budget
        self._seed = mixed_seed(seed, view.event_count)
        self._possible: PossibleGame | None = None  # the latest
        self._untried: list[Line] = []
        self._priorities: list[float] = []  # of the untried lines; the lowest goes first

    def best_choice(self) -> Choice:
        choices, budget = list(self._decision.choices), self._budget
        scores = self._policy.scores(self._view, self._decision)
        root = Fork(choices, scores, place_of_best(scores))
        close = [
            score for score in scores if (scores[root.taken] - score) * _DOUBT_PER_SCORE <= budget.most_doubt
        ]
        if len(close) == 1:
            return choices[root.taken]
        finalists = self._finalists(self._explore(root))
        for number in range(1, budget.deals):
            if len(finalists) == 1:
                break
            possible = self._deal(number)
            for line in finalists:
                line.worth += possible.try_line(line, budget.turns)
            finalists = self._still_in_the_running(finalists, number + 1)
        return choices[self._best(finalists).first]

    def _deal(self, number: int) -> PossibleGame:
        view = self._view
        seed = self._seed + number  # neighbouring seeds get different guesses at the rival's list
        game = view.deal(seed, guess_rival_list(view, seed))
        possible = PossibleGame(game, self._weights, self._policy, view.you.number)
        if self._possible is not None:
            possible.spare = self._possible.spare
        self._possible = possible
        return possible

    # Finding lines

    def _explore(self, root: Fork) -> list[Line]:
        """Try lines in the first possible game, and return one for each different outcome."""
        possible = self._deal(0)
        tried: list[Line] = []
        line, best_worth = Line(root.taken, [], [], 0.0), -1.0
        for count in range(1, self._budget.lines + 1):
            forks: list[Fork] = []
            line.worth = possible.try_line(line, 1, forks)
            best_worth = max(best_worth, line.worth)
            if not self._repeats(line, tried):
                tried.append(line)
                if count == 1:
                    self._branch(line, [root, *forks], True, 0.0)
                elif count < self._budget.lines:
                    self._branch(line, forks, False, (best_worth - line.worth) / 2)
            if not self._untried:
                break
            line = self._take_most_promising()
        return tried

    def _repeats(self, line: Line, tried: list[Line]) -> bool:
        return any(other.worth == line.worth for other in tried)

    def _branch(self, parent: Line, forks: list[Fork], from_root: bool, shortfall: float) -> None:
        """Add the lines that leave a tried one at each of its forks."""
        budget = self._budget
        taken = [fork.choices[fork.taken] for fork in forks]
        for depth, fork in enumerate(forks):
            at_root = from_root and depth == 0
            delay = shortfall if at_root else shortfall + budget.later
            if delay > budget.most_doubt:
                return
            before = parent.steps + taken[1 if from_root else 0 : depth]
            later = taken[depth + 1 :]
            has_avoided = False
            for place in _best_first(fork.scores):
                choice = fork.choices[place]
                doubt = parent.doubt + (fork.scores[fork.taken] - fork.scores[place]) * _DOUBT_PER_SCORE
                if doubt + delay > budget.most_doubt:
                    break
                if place == fork.taken:
                    continue
                first = place if at_root else parent.first
                steps = before if at_root else [*before, choice]
                if choice.verb is PASS or place_among(choice, later) < 0:
                    self._add(Line(first, steps, parent.avoided, doubt), delay)
                    continue
                # The line does this later anyway, so doing it now seldom changes much, unless the choice
                # that it displaces is given up.
                self._add(Line(first, steps, parent.avoided, doubt), delay + budget.reorder)
                if not has_avoided:
                    has_avoided = True
                    self._add(
                        Line(first, steps, [*parent.avoided, taken[depth]], doubt), delay + budget.avoid
                    )

    def _add(self, line: Line, delay: float) -> None:
        if line.doubt + delay <= self._budget.most_doubt:
            self._untried.append(line)
            self._priorities.append(line.doubt + delay)

    def _take_most_promising(self) -> Line:
        place = self._priorities.index(min(self._priorities))
        self._priorities.pop(place)
        return self._untried.pop(place)

    # Choosing among them

    def _estimate(self, line: Line) -> float:
        """Return a line's total worth, with the policy's opinion counted as if it were more deals."""
        trust = self._budget.die_trust if self._decision.ask is _DIE else self._budget.trust
        return line.worth - trust * line.doubt

    def _best(self, lines: list[Line]) -> Line:
        best = lines[0]
        for line in lines:
            if self._estimate(line) > self._estimate(best):
                best = line
        return best

    def _finalists(self, tried: list[Line]) -> list[Line]:
        finalists: list[Line] = []
        while tried and len(finalists) < self._budget.finalists:
            best = self._best(tried)
            finalists.append(best)
            tried = [line for line in tried if line.first != best.first]
        return self._still_in_the_running(finalists, 1)

    def _still_in_the_running(self, lines: list[Line], deals: int) -> list[Line]:
        least = self._estimate(self._best(lines)) - self._budget.margin * sqrt(deals)
        return [line for line in lines if self._estimate(line) >= least]


def _best_first(scores: list[int]) -> list[int]:
    """Return the places of the scores, from the highest score down."""
    places: list[int] = []
    for place, score in enumerate(scores):
        rank = 0
        while rank < len(places) and scores[places[rank]] >= score:
            rank += 1
        places.insert(rank, place)
    return places

"""The planner and the expert: one search with two budgets."""

from typing import Final

from crew_builder.game.choices import NO, YES, Ask, Choice, Decision
from crew_builder.game.view import View
from crew_builder.pilots.planner.judge import Policy
from crew_builder.pilots.planner.opening_hand import HandJudge
from crew_builder.pilots.planner.search import Budget, Search
from crew_builder.pilots.planner.weights import Weights, shipped_weights
from crew_builder.pilots.simple import Pilot

PLANNER: Final = Budget(lines=4, most_doubt=0.04, finalists=3, deals=2, turns=1)
EXPERT: Final = Budget(lines=60, most_doubt=0.4, finalists=5, deals=24, turns=2)
_FRESH_HANDS: Final = 60


def planner_pilot(view: View, seed: int) -> Pilot:
    """Make the pilot that is quick enough to play thousands of games."""
    return SearchPilot(view, seed, shipped_weights(), PLANNER).choose


def expert_pilot(view: View, seed: int) -> Pilot:
    """Make the strongest pilot."""
    return SearchPilot(view, seed, shipped_weights(), EXPERT).choose


class SearchPilot:
    """A pilot for one seat. It remembers nothing: each answer follows from the view and the seed."""

    def __init__(self, view: View, seed: int, weights: Weights, budget: Budget) -> None:
        self._view = view
        self._seed = seed
        self._weights = weights
        self._budget = budget
        self._policy = Policy(weights, view.crew)

    def choose(self, decision: Decision) -> Choice:
        if len(decision.choices) == 1:
            return decision.choices[0]
        if decision.ask is Ask.MULLIGAN:
            return answer(decision, wants_mulligan(self._view, self._weights, _FRESH_HANDS))
        if decision.ask is Ask.FIRST:
            return answer(decision, self._chance_in_seat(second=False) >= self._chance_in_seat(second=True))
        return Search(
            self._view, decision, self._weights, self._policy, self._budget, self._seed
        ).best_choice()

    def _chance_in_seat(self, *, second: bool) -> float:
        return HandJudge(self._view.crew, [], second, self._weights).mean_chance(_FRESH_HANDS)


def wants_mulligan(view: View, weights: Weights, fresh_hands: int) -> bool:
    """Return whether the seat's hand is worse than the mean of this many fresh ones."""
    judge = HandJudge(view.crew, [], not view.went_first, weights)
    return judge.chance_if_kept(view.hand) < judge.mean_chance(fresh_hands)


def answer(decision: Decision, yes: bool) -> Choice:
    """Return the choice that says yes, or the one that says no."""
    verb = YES if yes else NO
    return next(choice for choice in decision.choices if choice.verb is verb)

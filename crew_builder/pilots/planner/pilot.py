"""The planner and the expert: one search with two budgets."""

from typing import Final

from crew_builder.game.choices import NO, YES, Ask, Choice, Decision
from crew_builder.game.dice import GIGS_TO_WIN
from crew_builder.game.game import Game
from crew_builder.game.view import View
from crew_builder.pilots.planner.budget import EXPERT, PLANNER, Budget, SearchLimits
from crew_builder.pilots.planner.judge import Policy, place_of_best
from crew_builder.pilots.planner.line_finder import doubt_of
from crew_builder.pilots.planner.lines import Line, Step, step_at
from crew_builder.pilots.planner.opening_hand import HandJudge
from crew_builder.pilots.planner.search import Search
from crew_builder.pilots.planner.side_summary import lateness
from crew_builder.pilots.planner.weights import Weights, shipped_weights
from crew_builder.pilots.simple import Pilot

_FRESH_HANDS: Final = 60  # whose mean chance stands for a mulligan's
# The plan expects the usual payment, so another way must be clearly better.
_DOUBT_OF_UNUSUAL_PAYMENT: Final = 0.03
_TEMPTING_PAYMENT: Final = 0.005  # what the policy must expect it to gain, unless every way is tried


def planner_pilot(view: View, seed: int) -> Pilot:
    """Make the pilot that is quick enough to play thousands of games."""
    return SearchPilot(view, seed, shipped_weights(), PLANNER).choose


def expert_pilot(view: View, seed: int) -> Pilot:
    """Make the strongest pilot."""
    return SearchPilot(view, seed, shipped_weights(), EXPERT).choose


class SearchPilot:
    """A pilot for one seat. It plans its turn, and plans again whenever something unforeseen happens."""

    def __init__(self, view: View, seed: int, weights: Weights, budget: Budget) -> None:
        self._view = view
        self._seed = seed
        self._weights = weights
        self._budget = budget
        self._policy = Policy(weights, view.crew)
        self._plan: list[Step] = []  # the steps to come
        self._turn_planned = 0
        self._spares: list[Game] = []

    def choose(self, decision: Decision) -> Choice:
        ask = decision.ask
        if len(decision.choices) == 1:
            return decision.choices[0]
        if ask is Ask.MULLIGAN:
            return answer(decision, wants_mulligan(self._view, self._weights, _FRESH_HANDS))
        if ask is Ask.FIRST:
            return answer(decision, self._chance_in_seat(second=False) >= self._chance_in_seat(second=True))
        scores = self._policy.scores(self._view, decision)
        # The scores depend on nearly all that the seat can see, so equal ones mean that all goes to plan.
        if self._plan and self._plan[0].scores == scores:
            return decision.choices[self._plan.pop(0).taken]
        step = step_at(decision, scores, place_of_best(scores))
        if ask is Ask.PAY:
            return decision.choices[self._choose_payment(step)]
        if ask is Ask.DIE:
            return decision.choices[self._choose_die(step)]
        line = self._search(self._limits_for_planning()).best_line(step)
        self._plan = line.steps[1:] + line.rest
        return decision.choices[line.steps[0].taken]

    def _search(self, limits: SearchLimits) -> Search:
        return Search(self._view, self._weights, self._policy, limits, self._seed, self._spares)

    def _limits_for_planning(self) -> SearchLimits:
        view, budget = self._view, self._budget
        is_first_plan = view.my_turn and view.turn != self._turn_planned
        self._turn_planned = view.turn
        if not _is_endgame(view):
            return budget.usual
        return budget.endgame if is_first_plan else budget.later_in_endgame

    def _choose_die(self, step: Step) -> int:
        """Return the place of the die to roll in. The turn is planned once its value is known."""
        limits = self._budget.die
        return step.taken if limits is None else self._search(limits).best_die(step)

    def _choose_payment(self, step: Step) -> int:
        """Return the place of the best way to pay, for the plan that follows. The usual way comes first."""
        if self._budget.tries_every_payment:
            others = list(range(1, len(step.choices)))
        elif doubt_of(self._weights, step, 0) > _TEMPTING_PAYMENT:
            others = [step.taken]
        else:
            return 0
        lines = [Line([step.taking(0), *self._plan])]
        lines += [Line([step.taking(place), *self._plan], (), _DOUBT_OF_UNUSUAL_PAYMENT) for place in others]
        return self._search(self._budget.payment).best_of(lines).steps[0].taken

    def _chance_in_seat(self, *, second: bool) -> float:
        return HandJudge(self._view.crew, [], second, self._weights.opening).mean_chance(_FRESH_HANDS)


def _is_endgame(view: View) -> bool:
    """Return whether this turn or the next may well decide the game."""
    is_close = len(view.you.gigs) >= GIGS_TO_WIN - 1 or len(view.rival.gigs) >= GIGS_TO_WIN
    return is_close or lateness(view.turn) > 0


def wants_mulligan(view: View, weights: Weights, fresh_hands: int) -> bool:
    """Return whether the seat's hand is worse than the mean of this many fresh ones."""
    judge = HandJudge(view.crew, [], not view.went_first, weights.opening)
    return judge.chance_if_kept(view.hand) < judge.mean_chance(fresh_hands)


def answer(decision: Decision, yes: bool) -> Choice:
    """Return the choice that says yes, or the one that says no."""
    verb = YES if yes else NO
    return next(choice for choice in decision.choices if choice.verb is verb)

"""Finding the lines that are worth trying, the most promising first.

Each new line leaves one that has been tried at one of its steps, and then lets the policy go on. A line waits
for its turn longer the more the policy doubts it.
"""

from heapq import heappop, heappush
from typing import Final

from crew_builder.game.choices import PASS, Choice
from crew_builder.pilots.planner.judge import WORTH_OF_SCORE
from crew_builder.pilots.planner.lines import Line, Step, place_among
from crew_builder.pilots.planner.network import SCALE
from crew_builder.pilots.planner.weights import Weights

_DOUBT_PER_SCORE: Final = WORTH_OF_SCORE / SCALE
_TRUST_ABOUT_NEW_CARDS: Final = 0.15  # the policy can only guess at these, so its doubts count for little
_MOST_DOUBT: Final = (
    0.15  # doubts level off here, since the policy never learns how bad the worst choices are
)
_MOST_SHORTFALL: Final = 0.1  # a line that fails badly may be one step from winning

# What else makes a line wait, on the same scale as a doubt.
_WAIT_TO_DIFFER_AGAIN: Final = 0.01
_WAIT_AFTER_LUCK: Final = 0.02  # the real card will be another, and the pilot will then plan again
_WAIT_FOR_ANOTHER_DIE: Final = 0.05  # there are many, and most come to the same
_WAIT_FOR_ANOTHER_STEAL: Final = 0.12  # in a line that differs from the policy's already
_WAIT_TO_REORDER: Final = 0.04
_WAIT_TO_GIVE_UP: Final = 0.004
_WAIT_TO_DO_LESS_WHEN_LOST: Final = 0.1  # once the first line has shown that doing less is no way out


def doubt_of(weights: Weights, step: Step, place: int) -> float:
    """Return how much less the policy expects from another choice than from the one that the step takes."""
    doubt = max(step.scores[step.taken] - step.scores[place], 0) * _DOUBT_PER_SCORE
    if weights.is_new(step.asking) or _is_new(weights, step.choices[place]) or _is_new(weights, step.choice):
        doubt *= _TRUST_ABOUT_NEW_CARDS
    return doubt / (1 + doubt / _MOST_DOUBT)


def _is_new(weights: Weights, choice: Choice) -> bool:
    return weights.is_new(choice.card if choice.piece is None else choice.piece.card)


class _Branch:
    """An untried line: the first `depth` of a tried line's steps, and then the choice at `place`."""

    def __init__(self, parent: Line, depth: int, place: int, doubt: float, gives_up: bool) -> None:
        self._parent = parent
        self._depth = depth
        self._place = place
        self._doubt = doubt
        self._gives_up = gives_up  # the choice that it displaces, for the rest of the turn

    def line(self) -> Line:
        parent = self._parent
        steps = parent.steps + parent.rest
        step = steps[self._depth]
        avoided = [*parent.avoided, step.choice] if self._gives_up else parent.avoided
        return Line([*steps[: self._depth], step.taking(self._place)], avoided, parent.doubt + self._doubt)


class LineFinder:
    """A queue of untried lines."""

    def __init__(self, weights: Weights, longest_wait: float) -> None:
        self._weights = weights
        self._longest_wait = longest_wait
        self._branches: list[_Branch] = []
        self._queue: list[tuple[float, int]] = []  # each branch's wait and place

    def next_line(self) -> Line | None:
        return self._branches[heappop(self._queue)[1]].line() if self._queue else None

    def branch_from(self, parent: Line, shortfall: float, *, is_first: bool) -> None:
        """Add the lines that leave a tried one, which was worth `shortfall` less than the best so far."""
        wait = (
            0.0 if is_first else _WAIT_TO_DIFFER_AGAIN + (parent.doubt + min(shortfall, _MOST_SHORTFALL)) / 2
        )
        steps = parent.steps + parent.rest
        choices = [step.choice for step in steps]
        for depth in range(0 if is_first else len(parent.steps), len(steps)):
            step = steps[depth]
            step_wait = wait + _WAIT_AFTER_LUCK if step.follows_luck else wait
            if step.is_new and step_wait <= self._longest_wait:
                self._branch_at(parent, depth, step, choices[depth + 1 :], step_wait)

    def _branch_at(self, parent: Line, depth: int, step: Step, later: list[Choice], wait: float) -> None:
        """Add a line for each other choice at a step, after which the tried line made the `later` choices."""
        wait_to_do_less = _WAIT_TO_DO_LESS_WHEN_LOST if parent.worth < 0 and parent.doubt > 0 else 0.0
        best_of_later, least_doubt = -1, 0.0
        for place, choice in enumerate(step.choices):
            doubt = doubt_of(self._weights, step, place)
            if place == step.taken or wait + doubt > self._longest_wait:
                continue
            extra_wait = 0.0
            if choice.gig is not None:
                is_later_steal = choice.value == 0 and parent.doubt > 0
                extra_wait = _WAIT_FOR_ANOTHER_STEAL if is_later_steal else _WAIT_FOR_ANOTHER_DIE
            elif place_among(choice, parent.avoided) >= 0:
                extra_wait = _WAIT_TO_REORDER
            elif choice.verb is PASS:
                extra_wait = wait_to_do_less
            elif place_among(choice, later) >= 0:
                extra_wait = _WAIT_TO_REORDER
                if best_of_later < 0 or doubt < least_doubt:
                    best_of_later, least_doubt = place, doubt
            self._add(_Branch(parent, depth, place, doubt, False), wait + doubt + extra_wait)
        # Making a later choice now changes little, unless the choice that it displaces is given up.
        if best_of_later >= 0:
            branch = _Branch(parent, depth, best_of_later, least_doubt, True)
            self._add(branch, wait + least_doubt + _WAIT_TO_GIVE_UP + wait_to_do_less)

    def _add(self, branch: _Branch, wait: float) -> None:
        if wait <= self._longest_wait:
            heappush(self._queue, (wait, len(self._branches)))
            self._branches.append(branch)

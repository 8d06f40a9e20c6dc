"""What the weights say about one seat's choices and position, without looking ahead."""

from typing import Final

from crew_builder.game.choices import Ask, Decision
from crew_builder.game.crew import Crew
from crew_builder.game.game import Game
from crew_builder.game.view import View
from crew_builder.pilots.planner.choice_features import ChoiceFeatures
from crew_builder.pilots.planner.network import SCALE
from crew_builder.pilots.planner.position_features import lasting_position_features, position_features
from crew_builder.pilots.planner.situation import Situation, lasting_policy_features
from crew_builder.pilots.planner.weights import Weights, chance_of

# A position's worth is its chance to win, plus a little for how clear that is. Without that part a pilot
# would stop trying in a game that is nearly won or nearly lost.
_WORTH_OF_ODDS: Final = 0.02 / SCALE
_WORTH_OF_WIN: Final = 1.2
_WORTH_OF_LOSS: Final = -0.2
# A choice that scores 1.0 more than another is expected to be worth this much more.
WORTH_OF_SCORE: Final = 0.01

_MAIN: Final = Ask.MAIN
_DIE: Final = Ask.DIE


class Policy:
    """Scores the choices of a seat that plays this list."""

    def __init__(self, weights: Weights, crew: Crew) -> None:
        self._network = weights.policy
        self._hints = weights.hints
        self._list_sums = weights.policy.add(weights.policy.empty, lasting_policy_features(crew))

    def scores(self, view: View, decision: Decision) -> list[int]:
        """Return each choice's score, times `SCALE`. Only the differences between them mean anything."""
        network, situation = self._network, Situation(view, decision)
        sums = network.add(self._list_sums, situation.features)
        scores = []
        for choice in decision.choices:
            described = ChoiceFeatures(situation, choice)
            score = network.output(network.add(sums, described.features))
            hints = self._hints[described.hint_row]
            for column in described.columns:
                score += hints[column]
            scores.append(score)
        return scores


class PositionJudge:
    """Estimates the chances of a seat that plays `own` against `rivals`, at the start of a turn."""

    def __init__(self, weights: Weights, own: Crew, rivals: Crew) -> None:
        self._network = weights.position
        self._list_sums = weights.position.add(weights.position.empty, lasting_position_features(own, rivals))

    def worth(self, game: Game, seat: int) -> float:
        """Return the worth to a seat of a game that is over, or at a turn's start."""
        if game.result is not None:
            return _WORTH_OF_WIN if game.result.winner == seat else _WORTH_OF_LOSS
        output = self._network.output(self._network.add(self._list_sums, position_features(game.view(seat))))
        return chance_of(output) + _WORTH_OF_ODDS * max(min(output, 8 * SCALE), -8 * SCALE)


def has_reached(game: Game, decision: Decision, turn: int) -> bool:
    """Return whether this turn has begun, and its player is ready and has drawn."""
    return game.turn >= turn and (decision.ask is _MAIN or decision.ask is _DIE)


def place_of_best(scores: list[int]) -> int:
    best = 0
    for place in range(1, len(scores)):
        if scores[place] > scores[best]:
            best = place
    return best

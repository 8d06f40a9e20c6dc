"""Practice games, and the examples that they give the networks to learn from.

The policy plays both seats without looking ahead, which is many times quicker than the planner. At some of
its decisions every choice is tried to the end of the turn, to show which would have been best.
"""

import random
from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from math import exp

from crew_builder.decks.hands import HAND_SIZE
from crew_builder.game.choices import Ask, Decision
from crew_builder.game.game import Game, Setup
from crew_builder.pilots.planner.choice_features import ChoiceFeatures
from crew_builder.pilots.planner.hand_features import hand_features, rival_features, seat_features
from crew_builder.pilots.planner.judge import WORTH_OF_SCORE, Policy, has_reached
from crew_builder.pilots.planner.lines import Line, step_at
from crew_builder.pilots.planner.network import SCALE
from crew_builder.pilots.planner.pilot import answer, wants_mulligan
from crew_builder.pilots.planner.position_features import lasting_position_features, position_features
from crew_builder.pilots.planner.possible_game import PossibleGame
from crew_builder.pilots.planner.situation import Situation, lasting_policy_features
from crew_builder.pilots.planner.weights import WeightRows, Weights
from crew_builder.training.decks import RealList, random_training_crew
from crew_builder.training.examples import ExampleBatch, ExampleLists

_SHARE_TRIED = 0.075  # of the decisions, but for those below: some are rare, and some matter little
_SHARES_TRIED = {
    Ask.REACT: 0.25,
    Ask.PIECE: 0.12,
    Ask.HOST: 0.12,
    Ask.STEAL: 0.02,
    Ask.DIE: 0.03,
    Ask.PAY: 0.05,
}
_MOST_TRIED = 7  # of a decision's choices
_TEMPERATURE = 0.4  # below 1, the policy keeps closer to its best choice than its scores suggest
_SHARE_AT_RANDOM = 0.004  # of the decisions, so that choices which it never makes can prove good
_SHARE_ASKING_PAYMENT = 0.1  # of the games
_SHARE_KEPT_ANYWAY = 0.3  # of the hands, so that it learns what bad hands are worth
_SHARE_WITHOUT_RIVAL = 0.2  # of the opening hands, which stand for games against an unknown rival
_FRESH_HANDS = 12


class PracticeRound:
    """What decides the games of one round of training."""

    def __init__(self, tables: Sequence[WeightRows], lists: Sequence[RealList], seed: str) -> None:
        self.tables = tables
        self.lists = lists
        self.seed = seed

    @cached_property
    def weights(self) -> Weights:
        return Weights(self.tables)


def play_practice_games(practice: PracticeRound, numbers: range) -> ExampleBatch:
    """Play the round's games with these numbers, and return their examples."""
    examples = ExampleLists()
    for number in numbers:
        rng = random.Random(f"{practice.seed} {number}")
        crews = random_training_crew(practice.lists, rng), random_training_crew(practice.lists, rng)
        asks = rng.random() < _SHARE_ASKING_PAYMENT
        game = Game(Setup(crews, rng.getrandbits(62), 0, (asks, asks)))
        _PracticeGame(game, practice.weights, rng, examples).play()
    return examples.as_batch()


class _PracticeGame:
    def __init__(self, game: Game, weights: Weights, rng: random.Random, examples: ExampleLists) -> None:
        self._game, self._weights, self._rng, self._examples = game, weights, rng, examples
        self._spares: list[Game] = []
        self._views = game.view(0), game.view(1)
        self._policies = [Policy(weights, crew) for crew in game.setup.crews]

    def play(self) -> None:
        game, crews = self._game, self._game.setup.crews
        openings = [self._take_opening_hand(), self._take_opening_hand()]
        lasting = [lasting_position_features(crews[seat], crews[1 - seat]) for seat in range(2)]
        positions: list[list[list[int]]] = [[], []]
        next_turn = 1
        while decision := game.decision:
            if has_reached(game, decision, next_turn):
                next_turn = game.turn + 1
                for seat, view in enumerate(self._views):
                    positions[seat].append(lasting[seat] + position_features(view))
            game.choose(decision.choices[self._choose(decision) if len(decision.choices) > 1 else 0])
        assert game.result
        for seat in range(2):
            self._examples.add_game(openings[seat], positions[seat], has_won=game.result.winner == seat)

    def _take_opening_hand(self) -> list[int]:
        """Answer the mulligan at hand, and return the features of the hand that its seat starts with."""
        decision, rng = self._game.decision, self._rng
        assert decision and decision.ask is Ask.MULLIGAN
        view = self._views[decision.seat]
        takes = rng.random() > _SHARE_KEPT_ANYWAY and wants_mulligan(view, self._weights, _FRESH_HANDS)
        self._game.choose(answer(decision, takes))
        rival = None if rng.random() < _SHARE_WITHOUT_RIVAL else self._game.setup.crews[1 - decision.seat]
        second = not view.went_first
        hand = hand_features(view.hand[:HAND_SIZE], second=second)
        return seat_features(view.crew, second=second) + rival_features(rival) + hand

    def _choose(self, decision: Decision) -> int:
        rng = self._rng
        scores = self._policies[decision.seat].scores(self._views[decision.seat], decision)
        if rng.random() < _SHARES_TRIED.get(decision.ask, _SHARE_TRIED):
            self._try_choices(decision, scores)
        if rng.random() < _SHARE_AT_RANDOM:
            return rng.randrange(len(scores))
        return _draw_by_score(scores, rng)

    def _try_choices(self, decision: Decision, scores: list[int]) -> None:
        """Add an example of what each choice is worth. With many, the best few and some others are tried."""
        seat, view = decision.seat, self._views[decision.seat]
        places = sorted(range(len(scores)), key=scores.__getitem__, reverse=True)
        if len(places) > _MOST_TRIED:
            kept = _MOST_TRIED // 2 + 1
            places[kept:] = self._rng.sample(places[kept:], _MOST_TRIED - kept)
        # The real game serves as a possible one. Over many games its hidden cards average out.
        possible = PossibleGame(self._game, self._weights, self._policies[seat], seat, self._spares)
        step = step_at(decision, scores, 0)
        worths = [possible.worth_of(Line([step.taking(place)]), False) / WORTH_OF_SCORE for place in places]
        situation = Situation(view, decision)
        choices = [ChoiceFeatures(situation, decision.choices[place]) for place in places]
        self._examples.add_decision(lasting_policy_features(view.crew) + situation.features, choices, worths)


def _draw_by_score(scores: list[int], rng: random.Random) -> int:
    """Return the place of a random choice, which is likelier the higher its score."""
    best = max(scores)
    totals = list(accumulate([exp((score - best) / (SCALE * _TEMPERATURE)) for score in scores]))
    return bisect_left(totals, rng.random() * totals[-1])

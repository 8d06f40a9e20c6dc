"""The examples from some practice games, as the arrays that training works on."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from crew_builder.pilots.planner.choice_features import HINTS, ChoiceFeatures

Floats = NDArray[np.float32]
Integers = NDArray[np.int32]


class FeatureLists(NamedTuple):
    """Many lists of features, end to end."""

    features: Integers
    starts: Integers  # of each list, and then the end of the last


class ExampleBatch(NamedTuple):
    """The examples that one step of training learns from. Each game counts twice, once for each seat."""

    openings: FeatureLists  # one for each game
    wins: Floats  # 1 or 0, for each game
    positions: FeatureLists  # each turn's start, game after game
    position_counts: Integers  # for each game
    situations: FeatureLists  # one for each decision
    choices: FeatureLists  # decision after decision
    hints: FeatureLists  # for each choice, places in the table of hints read row by row
    worths: Floats  # for each choice, on the scale of the policy's scores
    choice_counts: Integers  # for each decision


class _FeatureCollector:
    def __init__(self) -> None:
        self._features: list[int] = []
        self._starts = [0]

    def add(self, features: list[int]) -> None:
        self._features += features
        self._starts.append(len(self._features))

    def lists(self) -> FeatureLists:
        return FeatureLists(np.array(self._features, np.int32), np.array(self._starts, np.int32))


class ExampleLists:
    """Collects examples while games are played."""

    def __init__(self) -> None:
        self._openings, self._positions = _FeatureCollector(), _FeatureCollector()
        self._situations, self._choices = _FeatureCollector(), _FeatureCollector()
        self._hints = _FeatureCollector()
        self._wins: list[float] = []
        self._position_counts: list[int] = []
        self._worths: list[float] = []
        self._choice_counts: list[int] = []

    def add_game(self, opening: list[int], positions: Sequence[list[int]], *, has_won: bool) -> None:
        self._openings.add(opening)
        self._wins.append(1.0 if has_won else 0.0)
        self._position_counts.append(len(positions))
        for position in positions:
            self._positions.add(position)

    def add_decision(
        self, situation: list[int], choices: Sequence[ChoiceFeatures], worths: list[float]
    ) -> None:
        self._situations.add(situation)
        self._choice_counts.append(len(choices))
        self._worths += worths
        for choice in choices:
            start = choice.hint_row * HINTS.width
            self._choices.add(choice.features)
            self._hints.add([start + column for column in choice.columns])

    def as_batch(self) -> ExampleBatch:
        return ExampleBatch(
            self._openings.lists(),
            np.array(self._wins, np.float32),
            self._positions.lists(),
            np.array(self._position_counts, np.int32),
            self._situations.lists(),
            self._choices.lists(),
            self._hints.lists(),
            np.array(self._worths, np.float32),
            np.array(self._choice_counts, np.int32),
        )

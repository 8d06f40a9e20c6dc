"""One table of weights while it is being trained."""

import numpy as np
from scipy.sparse import csr_array

from crew_builder.pilots.planner.features import FeatureTable, card_ids
from crew_builder.pilots.planner.network import SCALE
from crew_builder.pilots.planner.weights import WeightRows
from crew_builder.training.examples import FeatureLists, Floats

_SHARE_AS_NEW = 0.02  # of the cards in each step, whose rows are swapped for those of a new card
_AVERAGED_STEPS = 300


class LearntTable:
    """The weights of a `FeatureTable`, which follow gradients by the Adam method.

    A hint's weight is a row of its own here, one weight wide.
    """

    def __init__(
        self, table: FeatureTable, rate: float, spread: float, decay: float, *, is_hints: bool = False
    ) -> None:
        """`spread` is the size of the first random weights, and `decay` how fast a card's weights fade."""
        self._table, self._rate = table, rate
        self._rng = np.random.default_rng(table.size)
        repeats = table.width if is_hints else 1
        slots, as_new = np.full(table.size, -1), np.arange(table.size)
        for feature in table.features:
            if feature.is_by_card:
                rows, per_card = np.arange(feature.size), feature.size // len(card_ids())
                slots[feature.start + rows] = rows // per_card
                as_new[feature.start + rows] = feature.start + rows % per_card
        self._slots = np.repeat(slots, repeats)  # each row's card, or -1
        self._as_new = (as_new[:, None] * repeats + np.arange(repeats)).ravel().astype(np.int32)
        is_general = (self._slots < 0)[:, None]
        shape = table.size * repeats, table.width // repeats
        self.weights: Floats = (self._rng.normal(0, spread, shape) * is_general).astype(np.float32)
        self._decay = np.where(is_general, decay / 10, decay).astype(np.float32)
        self._mean_gradient = np.zeros_like(self.weights)
        self._mean_square = np.zeros_like(self.weights)
        self._average = self.weights.copy()
        self._steps = 0

    def matrix(self, lists: FeatureLists, as_new: "np.ndarray | None" = None) -> csr_array:
        """Return a matrix with a 1 for each feature of each list. Cards marked in `as_new` count as new."""
        features = lists.features
        if as_new is not None:
            features = np.where(as_new[self._slots[features]], self._as_new[features], features)
        shape = len(lists.starts) - 1, len(self.weights)
        return csr_array((np.ones(len(features), np.float32), features, lists.starts), shape)

    def pick_new_cards(self) -> "np.ndarray":
        """Return which slots to treat as new cards in one step, which teaches what a new card is like."""
        picked = self._rng.random(len(card_ids()) + 1) < _SHARE_AS_NEW
        picked[-1] = False  # the slot of the rows that belong to no card
        return picked

    def step(self, gradient: Floats, pace: float) -> None:
        """Move against the gradient, at `pace` times the usual rate."""
        self._steps += 1
        self._mean_gradient += 0.1 * (gradient - self._mean_gradient)
        self._mean_square += max(0.001, 1 / self._steps) * (gradient * gradient - self._mean_square)
        # The floor keeps a feature that is seldom seen from leaping at each sighting.
        floor = 0.1 * float(np.sqrt(self._mean_square.mean())) + 1e-12
        change = self._mean_gradient / (np.sqrt(self._mean_square) + floor)
        self.weights -= pace * (self._rate * change + self._decay * self.weights)
        self._average += max(1 / _AVERAGED_STEPS, 5 / (self._steps + 4)) * (self.weights - self._average)

    def rows(self) -> WeightRows:
        """Return the weights for a pilot. They are an average over recent steps, which is steadier."""
        rows: WeightRows = np.rint(self._average * SCALE).astype(int).reshape(-1, self._table.width).tolist()
        return rows


def output(sums: Floats) -> Floats:
    """Return what `Network.output` does for each row of hidden units' sums."""
    return np.maximum(sums, 0) @ _signs(sums)


def gradient_of_sums(sums: Floats, gradient_of_output: Floats) -> Floats:
    return np.where(sums > 0, gradient_of_output[:, None] * _signs(sums), np.float32(0))


def _signs(sums: Floats) -> Floats:
    return np.repeat(np.array([1, -1], np.float32), sums.shape[1] // 2)

"""Fitting the networks to examples from practice games."""

import numpy as np
from scipy.special import expit

from crew_builder.pilots.planner.choice_features import HINTS
from crew_builder.pilots.planner.hand_features import OPENING
from crew_builder.pilots.planner.position_features import POSITION
from crew_builder.pilots.planner.situation import POLICY
from crew_builder.pilots.planner.weights import WeightRows
from crew_builder.training.examples import ExampleBatch, Floats
from crew_builder.training.learnt_table import LearntTable, gradient_of_sums, output

# The λ of TD(λ): how much of a target comes from later turns' targets, and not the next turn's estimate.
_POSITION_LAMBDA = 0.7
_OPENING_LAMBDA = 0.85
_SHARE_EVEN = 0.3  # of a decision's weight, which is shared evenly among its choices, and not by their odds
_LARGEST_ERROR = 20.0  # in a score; a larger one counts as this, since it is mostly luck
_HOPELESS = 12.0  # a choice that scores this far below the best need not learn how much worse it is


class Learner:
    """The weights that are being trained."""

    def __init__(self) -> None:
        self.position = LearntTable(POSITION, rate=7e-4, spread=0.01, decay=1e-4)
        self.policy = LearntTable(POLICY, rate=3e-3, spread=0.05, decay=3e-4)
        self.hints = LearntTable(HINTS, rate=6e-3, spread=0, decay=3e-4, is_hints=True)
        self.opening = LearntTable(OPENING, rate=3e-4, spread=0.01, decay=1e-4)

    def tables(self) -> list[WeightRows]:
        return [table.rows() for table in (self.position, self.policy, self.hints, self.opening)]

    def learn_chances(self, batch: ExampleBatch, pace: float) -> float:
        """Take a step for the position and opening networks. Return the positions' mean squared error."""
        positions = self.position.matrix(batch.positions, self.position.pick_new_cards())
        sums = positions @ self.position.weights
        chances = expit(output(sums))
        errors = chances - later_chances(batch, chances, _POSITION_LAMBDA)
        self.position.step(positions.T @ gradient_of_sums(sums, errors), pace)

        firsts = np.cumsum(batch.position_counts) - batch.position_counts
        targets = later_chances(batch, chances, _OPENING_LAMBDA)[firsts]
        openings = self.opening.matrix(batch.openings, self.opening.pick_new_cards())
        sums = openings @ self.opening.weights
        self.opening.step(openings.T @ gradient_of_sums(sums, expit(output(sums)) - targets), pace)
        return float(np.mean((chances - np.repeat(batch.wins, batch.position_counts)) ** 2))

    def learn_choices(self, batch: ExampleBatch, pace: float) -> float:
        """Take a step for the policy. Return the mean worth by which its best choices fell short."""
        counts, as_new = batch.choice_counts, self.policy.pick_new_cards()
        firsts = np.cumsum(counts) - counts

        def per_decision(reduce: np.ufunc, values: Floats) -> Floats:
            return np.repeat(reduce.reduceat(values, firsts), counts)

        situations = self.policy.matrix(batch.situations, as_new)
        choices, hints = self.policy.matrix(batch.choices, as_new), self.hints.matrix(batch.hints, as_new)
        sums = np.repeat(situations @ self.policy.weights, counts, axis=0) + choices @ self.policy.weights
        scores = output(sums) + (hints @ self.hints.weights)[:, 0]
        gaps = scores - per_decision(np.maximum, scores)
        odds = np.exp(gaps)
        shares = (1 - _SHARE_EVEN) * odds / per_decision(np.add, odds) + _SHARE_EVEN / np.repeat(
            counts, counts
        )
        shares = shares.astype(np.float32)
        # Only the differences within a decision matter, so errors are measured from their weighted mean.
        errors = scores - batch.worths
        errors -= per_decision(np.add, shares * errors)
        errors = np.where(
            (gaps < -_HOPELESS) & (errors > 0), 0, np.clip(errors, -_LARGEST_ERROR, _LARGEST_ERROR)
        )
        gradient = shares * (errors - per_decision(np.add, shares * errors))
        by_choice = gradient_of_sums(sums, gradient)
        self.policy.step(choices.T @ by_choice + situations.T @ np.add.reduceat(by_choice, firsts), pace)
        self.hints.step(hints.T @ gradient[:, None], pace)
        return float(np.mean((per_decision(np.maximum, batch.worths) - batch.worths)[gaps == 0]))


def later_chances(batch: ExampleBatch, chances: Floats, later_share: float) -> Floats:
    """Return what each position's chance should have been, by how its game went on."""
    lasts = np.cumsum(batch.position_counts) - 1
    targets = np.empty_like(chances)
    targets[lasts] = batch.wins
    for back in range(1, batch.position_counts.max()):
        rows = lasts[batch.position_counts > back] - back
        targets[rows] = (1 - later_share) * chances[rows + 1] + later_share * targets[rows + 1]
    return targets

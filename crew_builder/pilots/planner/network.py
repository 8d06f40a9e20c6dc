"""A small neural network that runs on Python's whole numbers.

Each feature has a row of weights, one for each hidden unit. The network adds up the rows of the features that
apply, and counts each sum that is below 0 as 0. Its output is the first half of the sums less the second.

A row is packed into one long `int`, with a fixed number of bits for each weight, so that one addition adds a
whole row. That is quick with or without compiling, and gives exactly the same result on every machine.
"""

from collections.abc import Sequence
from typing import Any, Final

SCALE: Final = 1024  # a weight or an output of 1.0 is this whole number

_BITS: Final = 20  # for each hidden unit, whose sum must stay within ±512.0
_SIGN_BIT: Final = 1 << (_BITS - 1)
_ALL_BITS: Final = (1 << _BITS) - 1


def _packed(weights: Sequence[int]) -> int:
    row = 0
    for weight in weights:
        row = (row << _BITS) + weight
    return row


class Network:
    """One network's weights."""

    def __init__(self, rows: Sequence[Sequence[int]]) -> None:
        width = len(rows[0])
        # Typed as Any, because compiled code would spend time trying each long `int` as a short one.
        self._rows: list[Any] = [_packed(row) for row in rows]
        # The sum of no rows. Each unit starts with its top bit set, and loses it only by going below 0.
        self.empty = _packed([_SIGN_BIT] * width)
        self._half_bits = _BITS * width // 2
        self._second_half = (1 << self._half_bits) - 1

    def add(self, sums: int, features: list[int]) -> int:
        """Return the hidden units' sums with the rows of these features added. Start from `empty`."""
        rows = self._rows
        total: Any = sums
        for feature in features:
            total += rows[feature]
        result: int = total
        return result

    def output(self, sums: int) -> int:
        """Return the network's output for these sums, times `SCALE`."""
        top_bits = sums & self.empty
        above_zero = sums & (top_bits - (top_bits >> (_BITS - 1)))
        differences = (above_zero >> self._half_bits) - (above_zero & self._second_half)
        # This remainder is the total of the units, as a number's remainder by 9 is the total of its digits.
        total = differences % _ALL_BITS
        return total - _ALL_BITS if total >= _SIGN_BIT else total

import random

import pytest

from crew_builder.pilots.planner.features import FeatureTable
from crew_builder.pilots.planner.network import Network


def plain_output(rows, features):
    sums = [max(sum(rows[feature][unit] for feature in features), 0) for unit in range(len(rows[0]))]
    half = len(sums) // 2
    return sum(sums[:half]) - sum(sums[half:])


@pytest.mark.parametrize(("width", "largest"), [(2, 5), (16, 300), (48, 3000)])
def test_packed_rows_give_what_plain_arithmetic_does(width, largest):
    rng = random.Random(width)
    rows = [[rng.randint(-largest, largest) for _ in range(width)] for _ in range(40)]
    network = Network(rows)
    for _ in range(200):
        features = rng.choices(range(len(rows)), k=rng.randint(0, 30))
        assert network.output(network.add(network.empty, features)) == plain_output(rows, features)


def test_sums_made_apart_can_be_added_together():
    network = Network([[5, -7], [-2, 9], [4, 1]])
    assert network.output(network.add(network.empty, [0]) + network.add(0, [1, 2])) == 7 - 3


def test_each_combination_has_its_own_row_and_a_number_out_of_range_takes_the_nearest():
    table = FeatureTable("test", 2)
    first, second = table.add("first", 3), table.add("second", 2, 4)
    rows = [first.at(a) for a in range(3)] + [second.at(a, b) for a in range(2) for b in range(4)]
    assert rows == list(range(table.size))
    assert (first.at(-5), first.at(99), second.at(0, 99)) == (first.at(0), first.at(2), second.at(0, 3))

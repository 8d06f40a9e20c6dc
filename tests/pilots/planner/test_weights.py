import json
import random

import pytest

from crew_builder.pilots.planner.choice_features import HINTS, PIECE_TRAITS
from crew_builder.pilots.planner.features import NEW_CARD, card_ids
from crew_builder.pilots.planner.weights import TABLES, Weights, read_table, shipped_folder, write_table
from tests.scenario import card

each_table = pytest.mark.parametrize("table", TABLES, ids=lambda table: table.name)


def random_rows(table):
    rng = random.Random(0)
    return [[rng.choice((0, number + 1, number + 1))] * table.width for number in range(table.size)]


@each_table
def test_weights_come_back_as_they_were_written(tmp_path, table):
    write_table(tmp_path, table, random_rows(table))
    assert read_table(tmp_path, table) == random_rows(table)


def test_a_card_added_since_the_training_has_the_weights_of_a_new_card(tmp_path):
    for path in shipped_folder().glob("*.json"):
        stored = json.loads(path.read_text(encoding="utf-8"))
        stored["cards"].remove("floor-it")
        (tmp_path / path.name).write_text(json.dumps(stored), encoding="utf-8")
    added, other = card_ids().index("floor-it"), card_ids().index("detonate")
    tables = [read_table(tmp_path, table) for table in TABLES]
    for table, rows in zip(TABLES, tables, strict=True):
        shipped = read_table(shipped_folder(), table)
        for feature in filter(lambda feature: feature.is_by_card, table.features):
            assert rows[feature.at(added)] == shipped[feature.at(NEW_CARD)]
            assert rows[feature.at(other)] == shipped[feature.at(other)]
    assert Weights(tables).is_new(card("Floor It"))
    assert not Weights(tables).is_new(card("Detonate"))


@each_table
def test_the_shipped_weights_fit_the_features(table):
    rows = read_table(shipped_folder(), table)
    assert len(rows) == table.size
    assert {len(row) for row in rows} == {table.width}
    assert len({"cards", *(feature.name for feature in table.features)}) == len(table.features) + 1


def test_a_row_of_hints_has_room_for_every_trait_of_a_piece():
    assert PIECE_TRAITS.size <= HINTS.width

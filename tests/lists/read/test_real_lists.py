"""Lists that other sites really wrote. They live beside the project."""

import json

import pytest

from crew_builder.decks.deck import Zone
from crew_builder.lists.read.reader import read_file
from crew_builder.lists.write.text_lists import write_melee, write_simulator
from tests.decks_for_tests import pile


@pytest.fixture
def path(shared):
    return lambda number: next((shared / "lists").glob(f"{number}-*"))


def test_every_list_gives_exactly_its_cards_and_errors(pool, shared):
    for name, expected in json.loads((shared / "lists" / "expected.json").read_bytes()).items():
        (reading,) = read_file(shared / "lists" / name, pool)
        zones = (Zone.LEGENDS, Zone.MAIN, Zone.SIDEBOARD)
        assert [reading.deck.known(zone) for zone in zones] == [pile(expected[zone]) for zone in zones], name
        verdict = reading.verdict()
        assert sorted({problem.code for problem in verdict.errors}) == expected["problems"], name
        assert verdict.legal == expected["legal"], name
        warnings = ["old-printing"] if name.startswith("34") else []
        assert [problem.code for problem in reading.problems] == warnings, name


def test_a_sideboard_in_comments_is_read_and_announced(pool, path):
    (reading,) = read_file(path("38"), pool)
    assert [reading.deck.size(zone) for zone in Zone] == [3, 40, 7, 0]
    assert ["comments" in problem.message for problem in reading.problems] == [True]


def test_costs_in_brackets_are_not_counts_and_remarks_are_not_cards(pool, path):
    (reading,) = read_file(path("40"), pool)
    assert [reading.deck.size(zone) for zone in Zone] == [0, 40, 0, 0]
    assert len(reading.deck.known(Zone.MAIN)) == 15
    assert ["Also widely played" in problem.message for problem in reading.problems] == [True]


@pytest.mark.parametrize("number", ["06", "07", "08", "10"])
def test_simulator_lists_come_back_line_for_line(pool, path, number):
    written = write_simulator(read_file(path(number), pool)[0].deck)
    assert written.splitlines() == path(number).read_text("utf-8").splitlines()


def test_a_melee_list_comes_back_with_its_headings_and_lines(pool, path):
    def blocks(text):
        """Melee does not sort its lines."""
        return [
            (heading, sorted(cards)) for heading, *cards in map(str.splitlines, text.strip().split("\n\n"))
        ]

    assert blocks(write_melee(read_file(path("14"), pool)[0].deck)) == blocks(path("14").read_text("utf-8"))

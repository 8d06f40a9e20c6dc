"""What an imported deck may hold, and that stored decks are not held to it."""

import json

import pytest

from crew_builder.decks.formats import CONSTRUCTED, SEALED
from crew_builder.decks.records import DeckRecord
from crew_builder.lists.read.reader import ListError, read_text

NEED = "1+ t:unit"


def own_json(**fields):
    return json.dumps({"app": "crew-builder", "version": 1, "name": "Mine", **fields})


def unknown_cards(count):
    return [["", f"Stranger {number} Zq", 1] for number in range(count)]


@pytest.mark.parametrize(
    ("fields", "limit"),
    [
        ({"goals": [[[NEED] * 9, 0, ""]]}, "8 needs"),
        ({"keep_rule": [NEED] * 9}, "8 needs"),
        ({"goals": [[[NEED], 0, ""]] * 13}, "12 goals"),
        ({"main": unknown_cards(301)}, "300 unknown names"),
    ],
)
def test_a_file_past_a_limit_is_refused_and_a_stored_deck_opens_whole(pool, fields, limit):
    with pytest.raises(ListError, match=limit):
        read_text(own_json(**fields), pool)
    reopened = json.loads(DeckRecord.of(DeckRecord.from_text(own_json(**fields)).deck(pool)).as_text())
    assert {key: reopened[key] for key in fields} == fields


def test_a_file_at_every_limit_is_read(pool):
    (reading,) = read_text(
        own_json(goals=[[[NEED] * 8, 0, ""]] * 12, keep_rule=[NEED] * 8, main=unknown_cards(300)), pool
    )
    assert (len(reading.deck.goals), len(reading.deck.keep_rule), len(reading.deck.main)) == (12, 8, 300)


@pytest.mark.parametrize(("top", "line"), [("", "1 {}"), ("Qty,Name\n", "1,{}")])
def test_too_many_unknown_names_in_a_list(pool, top, line):
    with pytest.raises(ListError, match="300 unknown names"):
        read_text(top + "\n".join(line.format(name) for _, name, _ in unknown_cards(301)), pool)


@pytest.mark.parametrize(("typed", "rules"), [("Constructed", CONSTRUCTED), (" SEALED", SEALED)])
def test_a_format_is_read_in_any_case(pool, typed, rules):
    assert read_text(own_json(format=typed), pool)[0].deck.format == rules


def test_a_mistyped_format_is_named(pool):
    with pytest.raises(ListError, match=r"“Construted” is not a format.*Constructed or Sealed"):
        read_text(own_json(format="Construted"), pool)


@pytest.mark.parametrize("name", ["", None])
def test_a_deck_with_no_name_takes_the_files(pool, name):
    assert read_text(own_json(name=name), pool, "From the file")[0].deck.name == "From the file"

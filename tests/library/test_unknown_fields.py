"""A deck keeps the fields that a later release gave it."""

import json
from contextlib import closing
from dataclasses import replace

import pytest

from crew_builder.decks.records import DeckRecord
from crew_builder.library import connection, revision_log
from crew_builder.library.rows import Revision
from crew_builder.lists.read.reader import read_text
from crew_builder.lists.read.result import ListError
from crew_builder.lists.write.formats import WRITERS
from tests.library.helpers import save_notes, sql

UNKNOWN = {"tags": ["aggro", "é\ud800"], "plans": [{"out": {"floor-it": 1}, "seat": None}], "deck": 1.5}
GOAL = [["2+ sell:yes"], 1, "Money", {"pinned": True}, 7]
LATER_DECK = {"version": 1, "name": "Later", "goals": [GOAL], **UNKNOWN}


def assert_kept(text):
    fields = json.loads(text)
    assert {key: fields[key] for key in UNKNOWN} == UNKNOWN
    assert fields["goals"][0][3:] == GOAL[3:]


def stored_json(home, id):
    return sql(home, "SELECT body FROM revisions WHERE document = ? ORDER BY number DESC", id)[0][0]


def imported(pool, **fields):
    (reading,) = read_text(json.dumps({"app": "crew-builder", "name": "Mine"} | fields), pool)
    return reading.deck


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


@pytest.fixture
def later(library, home):
    with closing(connection.connect(home / "library.sqlite")) as db:
        revision_log.add(db, [Revision.new("later", 1, 9, "New deck", json.dumps(LATER_DECK))])
    return library.load("later")


def test_through_an_edit_a_duplicate_and_a_conflict(library, later, home, pool):
    goal = later.deck.goals[0]._replace(turn=3)
    edited = library.save(later, replace(later.deck.add(pool["Floor It"]), goals=(goal,)), "Edit")
    duplicate = library.create(replace(edited.deck, name="Copy"))
    conflicting = save_notes(library, later, "stale")
    assert len({edited.id, duplicate.id, conflicting.id}) == 3
    for each in (edited, duplicate, conflicting):
        assert_kept(stored_json(home, each.id))


def test_through_a_restore(library, later, home):
    library.back_up()
    library.save(later, replace(later.deck, unknown_fields=""), "Edit")
    assert [deck.summary for deck in library.restore(1)] == ["different details from a newer Crew Builder"]
    assert_kept(stored_json(home, later.id))


def test_through_an_export_and_an_import(library, later, home, pool):
    exported = WRITERS["json"].encode(later.deck).decode()
    assert_kept(exported)
    (reading,) = read_text(exported, pool)
    assert reading.deck == later.deck
    text = stored_json(home, library.create(reading.deck).id)
    assert_kept(text)
    assert "app" not in json.loads(text)


def test_a_quote_in_a_fields_name_stays_part_of_the_name(pool):
    exported = json.loads(WRITERS["json"].encode(imported(pool, **{'a": 1, "name': 2})))
    assert (exported["name"], exported['a": 1, "name']) == ("Mine", 2)


def test_a_goal_written_as_an_object_keeps_its_unknown_keys(pool):
    deck = imported(pool, goals=[{"needs": ["1+ t:unit"], "unknown_items": "{"}])
    assert json.loads(DeckRecord.of(deck).as_text())["goals"] == [
        [["1+ t:unit"], 0, "", {"unknown_items": "{"}]
    ]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"extra": "x" * 100_000}, "100,000 characters"),
        ({"goals": [[[], 0, "", "x" * 100_000]]}, "100,000 characters"),
        ({"goals": [[[], 0, "", nested(400)]]}, "32 levels"),
        ({"\ud800": 1}, "name of a field"),
    ],
)
def test_an_import_past_a_limit_is_refused(pool, fields, cause):
    with pytest.raises(ListError, match=cause):
        imported(pool, **fields)


def test_the_limits_spare_an_import_within_them_and_any_stored_deck(pool):
    within = {"long": "x" * 99_000, "deep": nested(31)}
    assert json.loads(imported(pool, **within).unknown_fields) == within
    stored = DeckRecord.from_text(json.dumps({"name": "Mine", "long": "x" * 200_000})).deck(pool)
    assert len(json.loads(DeckRecord.of(stored).as_text())["long"]) == 200_000

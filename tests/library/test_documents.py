"""A second kind of document gets all that decks get. `Library` knows nothing of this kind."""

import json
from contextlib import closing

import pytest

from crew_builder.decks.deck import Deck
from crew_builder.errors import CrewError
from crew_builder.library import backups, connection, revision_log
from crew_builder.library.library import Library, LibraryError
from crew_builder.library.rows import Revision
from tests.library.helpers import MatchRecord, names, save_notes, sql


@pytest.fixture
def matches(library):
    return library.documents(MatchRecord)


def with_wins(matches, stored, wins):
    return matches.save(stored.id, stored.revision, stored.record.model_copy(update={"wins": wins}), "Edit")


def wins(matches):
    return {match.record.name: match.record.wins for match in matches.load_all()[0]}


@pytest.fixture
def logged(library, matches):
    """Edits and deletions on both sides of a backup."""
    one, two = matches.create_all([MatchRecord(name="One"), MatchRecord(name="Two")], "Log")
    library.back_up()
    with_wins(matches, one, 2)
    matches.delete(two.id)
    matches.create(MatchRecord(name="Three", wins=1), "Log")
    return one


def test_each_kind_is_listed_and_found_apart(library, matches, logged):
    assert [name for _, name, *_ in matches.listing()] == ["Three", "One"]
    assert [name for _, name, *_ in matches.listing("TWO", deleted=True)] == ["Two"]
    assert (names(library), library.find(logged.id)) == (["The Heist", "Embracing Power"], None)
    deck = library.find("The Heist")
    for action in (library.load, library.delete, library.history):
        with pytest.raises(LibraryError, match="no deck with the id"):
            action(logged.id)
    with pytest.raises(LibraryError, match="no match with the id"):
        matches.save(deck.id, deck.revision, MatchRecord(), "Edit")


def test_versions_can_be_listed_named_and_loaded(matches, logged):
    matches.name_version(logged.id, 1, "As logged")
    versions = [(each.number, each.label, each.name) for each in matches.versions(logged.id)]
    assert versions == [(2, "Edit", ""), (1, "Log", "As logged")]
    assert matches.load_version(logged.id, 1) == logged


def test_a_stale_edit_becomes_a_copy(matches, logged):
    assert "changed elsewhere" in with_wins(matches, logged, 5).notice
    assert wins(matches) == {"One (conflicting copy)": 5, "One": 2, "Three": 1}


@pytest.mark.parametrize(
    "harm",
    [
        "DROP TABLE revisions",
        "DROP TABLE documents",
        """UPDATE revisions SET body = replace(body, '"wins":2', '"wins":0')""",
        "UPDATE revisions SET kind = 'deck'",
        "UPDATE documents SET kind = 'deck'",
        "UPDATE documents SET kind = 'match'",
    ],
)
def test_a_repair_keeps_every_kind(logged, pool, home, monkeypatch, harm):
    before = sorted(sql(home, "SELECT * FROM revisions")), sorted(sql(home, "SELECT * FROM documents"))
    sql(home, harm)
    monkeypatch.setattr(backups, "SECONDS_APART", 0)
    library = Library.open(pool)
    library.back_up()
    assert "Recovered 2 decks and 3 other items." in library.notices[0]
    assert (
        sorted(sql(home, "SELECT * FROM revisions")),
        sorted(sql(home, "SELECT * FROM documents")),
    ) == before
    assert wins(library.documents(MatchRecord)) == {"One": 2, "Three": 1}


def test_a_restore_changes_only_the_kinds_that_it_is_given(library, matches, logged):
    save_notes(library, library.find("The Heist"), "later")
    assert len(library.backups()[0].decks) == 2
    assert len(library.restore(1)) == 1
    assert wins(matches) == {"One": 2, "Three": 1}
    assert [json.loads(each.saved.body)["name"] for each in matches.preview_restore(1)] == ["One", "Two"]
    assert library.restore(1, [MatchRecord]) == []
    assert wins(matches) == {"One": 0, "Two": 0, "Three": 1}
    assert matches.load_version(logged.id, 2).record.wins == 2


def test_unknown_fields_are_kept_through_an_edit(matches, home):
    stored = matches.create(MatchRecord(event={"rounds": [1, 2]}), "Log")
    with_wins(matches, matches.load(stored.id), 2)
    ((body,),) = sql(home, "SELECT body FROM revisions WHERE kind = 'match' AND number = 2")
    assert json.loads(body) == {"version": 1, "name": "", "wins": 2, "event": {"rounds": [1, 2]}}


def test_a_later_version_of_a_record_is_refused_and_survives_a_repair(library, home):
    body = '{"version":2,"name":"Later","main":{"another":"shape"}}'
    with closing(connection.connect(home / "library.sqlite")) as db:
        revision_log.add(db, [Revision.new("later", 1, 9, "New deck", body)])
    sql(home, "DROP TABLE documents")
    with pytest.raises(CrewError, match="“Later” was saved by a newer Crew Builder"):
        library.load("later")
    decks, failures = library.load_all()
    assert (len(decks), len(failures)) == (2, 1)


def test_listing_decks_does_no_more_work_when_other_kinds_are_stored(pool):
    def sqlite_steps():
        steps = []
        library._storage.read(lambda db: db.set_progress_handler(lambda: steps.append(1), 1))
        assert len(library.listing()) == len(library.listing("deck")) + 2 == 1002
        return len(steps)

    with Library.in_memory(pool) as library:
        library.create_all([Deck()] * 1000, "Import")
        alone = sqlite_steps()
        library.documents(MatchRecord).create_all([MatchRecord(name="deck")] * 5000, "Log")
        assert 1000 < sqlite_steps() <= alone + 10

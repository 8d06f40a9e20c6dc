import time

import pytest

from crew_builder.decks.deck import Deck
from crew_builder.library.library import Library, LibraryError
from tests.library.helpers import names, save_notes, sql


@pytest.fixture
def stored(library):
    """Versions 1 to 3, with the notes "", "two" and "three"."""
    return save_notes(library, save_notes(library, library.create(Deck("Mine")), "two"), "three")


def named(library, stored):
    return {version.number: version.name for version in library.history(stored.id).named}


def test_a_pause_of_over_half_an_hour_ends_a_sitting(library, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1e9)
    stored = library.create(Deck())
    for seconds in (1800, 3600, 5401, 5402, -9000):  # at last the clock is set back
        monkeypatch.setattr(time, "time", lambda seconds=seconds: 1e9 + seconds)
        stored = save_notes(library, stored, str(seconds))
    sittings = library.history(stored.id).sittings
    assert [[version.number for version in each.versions] for each in sittings] == [[6], [5, 4], [3, 2, 1]]


def test_naming_only_appends_and_leaves_open_copies_current(library, stored, home):
    before, listing = sql(home, "SELECT * FROM revisions"), library.listing()
    for text, expected in (("Cup", {2: "Cup"}), (" Big\n cup ", {2: "Big cup"}), ("", {})):
        library.name_version(stored.id, 2, text)
        assert named(library, stored) == expected
    assert sql(home, "SELECT * FROM revisions")[:-3] == before
    assert (library.listing(), library.load(stored.id)) == (listing, stored)
    saved = save_notes(library, stored, "four")
    assert (saved.id, saved.notice) == (stored.id, "")


def test_naming_does_not_undelete(library, stored):
    library.delete(stored.id)
    library.name_version(stored.id, 1, "First")
    assert names(library, deleted=True) == ["Mine"]


@pytest.mark.parametrize(
    ("number", "text", "cause"),
    [(2, "CUP", "already named"), (2, "12", "number"), (2, "x" * 81, "at most 80"), (4, "x", "version 4")],
)
def test_a_name_must_lead_to_one_version(library, stored, number, text, cause):
    library.name_version(stored.id, 1, "Cup")
    with pytest.raises(LibraryError, match=cause):
        library.name_version(stored.id, number, text)
    assert named(library, stored) == {1: "Cup"}


@pytest.mark.parametrize(
    "harm",
    [
        "DROP TABLE revisions",
        "UPDATE revisions SET name = 'x' WHERE name NOTNULL",
        "UPDATE revisions SET time = 'x' WHERE number = 2",
        "UPDATE revisions SET body = '{}' WHERE number = 2",
    ],
)
def test_names_and_versions_survive_damage(library, stored, pool, home, harm):
    library.name_version(stored.id, 1, "Gone")
    library.name_version(stored.id, 2, "Before")
    library.back_up()
    library.name_version(stored.id, 1, "")
    library.name_version(stored.id, 3, "After")
    sql(home, harm)
    with Library.open(pool) as again:
        assert again.find("Mine@before").deck.notes == "two"
        assert named(again, stored) == {2: "Before", 3: "After"}
        assert again.load(stored.id) == stored


def test_a_version_is_found_by_name_or_number_but_a_real_name_wins(library, stored):
    library.name_version(stored.id, 2, "Cup @ Café")
    for text in ("mine@2", f"{stored.id}@2", "Mine@cup @ cafe"):
        assert library.find(text).deck.notes == "two"
    library.create(Deck("Mine@2", notes="real"))
    assert [library.find(text).deck.notes for text in ("Mine@2", "Mine@2@1")] == ["real", "real"]
    assert library.find("Nobody@1") is None
    for text in ("Mine@", "Mine@4", "Mine@" + "9" * 5000):
        with pytest.raises(LibraryError, match="has no version"):
            library.find(text)


def test_a_history_that_was_read_before_shows_what_another_copy_did_since(library, stored, pool):
    assert library.history(stored.id) is library.history(stored.id)
    with Library.open(pool, library.folder) as other:
        save_notes(other, stored, "four")
        assert [version.number for version in library.history(stored.id).versions] == [4, 3, 2, 1]
        other.name_version(stored.id, 2, "Locals")
    assert named(library, stored) == {2: "Locals"}

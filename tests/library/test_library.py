import sqlite3
import time
from contextlib import closing
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crew_builder.cards.card import UnknownCard
from crew_builder.cards.pool import Pool, bundled_pool
from crew_builder.decks.deck import Deck
from crew_builder.decks.formats import SEALED
from crew_builder.decks.records import DeckRecord
from crew_builder.errors import CrewError
from crew_builder.library.library import Library, LibraryError
from tests.decks_for_tests import card, deck, heist
from tests.library.helpers import SAMPLES, make_newer, names, save_notes, sql

ANY_TEXT = st.text() | st.sampled_from(["\0", "a\0😀", "\ud800", "x\udfff", "'; DROP TABLE decks; --", "%"])


def test_starters_are_added_once_only(library, pool):
    assert names(library) == ["The Heist", "Embracing Power"]
    assert library.find("the heist").deck == heist()
    for listed in library.listing():
        library.delete(listed.id)
    again = Library.open(pool)
    assert (names(again), again.notices, library.notices) == ([], [], [])


def test_every_part_of_a_deck_survives_a_restart(library, pool):
    legends = [pool.legends[place].full_name for place in (5, 0, 3)]
    mine = deck(
        legends, {"Floor It": 4}, ["Armored Minotaur", "V"], ["Mantis Blades"], format=SEALED, notes="n"
    )
    stored = library.create(mine)
    loaded = Library.open(pool).load(stored.id)
    assert loaded == stored
    assert [legend.full_name for legend in loaded.deck.legends] == legends
    assert UnknownCard("Armored Minotaur") in loaded.deck.sideboard


@given(ANY_TEXT)
def test_any_text_survives(text):
    with Library.in_memory(bundled_pool()) as library:
        mine = Deck(text, notes=text, main={UnknownCard(f"zz{text}"): 1})
        stored = library.create(mine, text)
        assert library.load(stored.id).deck == mine
        assert stored.id in [listed.id for listed in library.listing(text)]
        assert library.folder is None


def test_decks_outlive_card_data(library, pool):
    renamed, renumbered, removed = map(card, ["Floor It", "Mantis Blades", "Corpo Security"])
    stored = library.create(Deck(main={renamed: 1, renumbered: 2, removed: 3}))
    later = (replace(renamed, name="Gun It"), replace(renumbered, id="other"))
    changed = Library.open(Pool(pool.date, pool.sets, later))
    loaded = changed.load(stored.id)
    assert loaded.deck.main == {later[0]: 1, later[1]: 2, UnknownCard("Corpo Security", removed.id): 3}
    save_notes(changed, loaded, "saved meanwhile")
    assert library.load(stored.id).deck.main == stored.deck.main


def test_listing_follows_edits_even_when_the_clock_goes_back(library, monkeypatch):
    first, second = library.create_all([Deck("A"), Deck("B")], "Import")
    assert names(library)[:2] == ["A", "B"]
    monkeypatch.setattr(time, "time", lambda: 5.0)
    save_notes(library, second, "x")
    assert library.listing()[0] == (second.id, "B", 2, 5.0)
    assert library.listing()[1].id == first.id


def test_search_needs_every_word_in_the_name_or_the_cards(library):
    library.create(deck(main=["Les Elemens"], name="Café Zed"))
    assert names(library, "CAFE  élémens") == ["Café Zed"]
    assert names(library, "cafe heist") == names(library, "%") == []


def test_revisions_are_appended_with_their_labels(library, home):
    stored = save_notes(library, library.create(Deck()), "x")
    rows = sql(
        home, "SELECT number, label, name FROM revisions WHERE document = ? ORDER BY number", stored.id
    )
    assert rows == [(1, "New deck", None), (2, "Edit notes", None)]


def test_a_stale_edit_becomes_a_copy(library, pool):
    stale = library.find("The Heist")
    save_notes(Library.open(pool), stale, "theirs")
    copy = save_notes(library, stale, "mine")
    assert copy.id != stale.id and "changed elsewhere" in copy.notice
    assert library.find("The Heist").deck.notes == "theirs"
    assert library.find("The Heist (conflicting copy)").deck.notes == "mine"
    assert save_notes(library, copy, "more").id == copy.id


def test_delete_undelete_and_saving_a_deleted_deck(library, pool):
    stored = library.find("The Heist")
    library.delete(stored.id)
    assert (names(library, deleted=True), library.find("The Heist")) == (["The Heist"], None)
    library.undelete(stored.id)
    assert library.find(stored.id.upper()) == stored
    Library.open(pool).delete(stored.id)
    assert save_notes(library, stored, "back").id == stored.id
    assert (names(library, deleted=True), library.find("The Heist").deck.notes) == ([], "back")


def test_a_shared_name_and_an_unknown_id_are_errors(library):
    same_name = library.create_all([Deck("New Deck"), Deck("New Deck")], "Import")
    with pytest.raises(LibraryError, match=f"{same_name[0].id} or {same_name[1].id}"):
        library.find("new deck")
    for action in (library.load, library.delete, library.undelete):
        with pytest.raises(LibraryError, match="no deck with the id"):
            action("nope\ud800")
    assert library.notices == []


def test_only_changes_from_elsewhere_are_reported(library, pool):
    library.create(Deck())
    library.back_up()
    other = Library.open(pool)
    other.listing()
    assert not library.changed_elsewhere()
    other.create(Deck())
    library.create(Deck())
    assert [library.changed_elsewhere(), library.changed_elsewhere()] == [True, False]


def test_a_newer_schema_is_refused_untouched(library, pool, home):
    make_newer(home / "library.sqlite")
    before = {path: path.read_bytes() for path in home.iterdir()}
    for action in (lambda: Library.open(pool), lambda: library.create(Deck())):
        with pytest.raises(CrewError, match="newer Crew Builder"):
            action()
    library.back_up()
    assert "newer Crew Builder" in library.notices[0]
    assert {path: path.read_bytes() for path in home.iterdir()} == before


@pytest.mark.parametrize("newer", [{"version": 2}, {"format": "draft"}])
def test_a_newer_record_is_refused(pool, newer):
    with pytest.raises(CrewError, match="newer Crew Builder"):
        DeckRecord(name="x", **newer).deck(pool)


def test_schema_1_records_that_leave_out_fields_open_whole(pool, home):
    home.mkdir()
    with closing(sqlite3.connect(home / "library.sqlite")) as db:
        db.executescript((SAMPLES / "schema-1-minimal.sql").read_text(encoding="utf-8"))
    library = Library.open(pool)
    library.back_up()
    stored = library.load("bcd234")
    legends = ["V: Streetkid", "Goro Takemura: Hands Unclean"]
    piles = (legends, {"Floor It": 3}, ["Armored Minotaur"], {"Mantis Blades": 2})
    assert stored.deck == deck(*piles, name="Café crew", format=SEALED, notes="Keep it")
    assert (names(library), names(library, deleted=True)) == (["Café crew"], ["Binned"])
    assert library.load("fgh567").deck == Deck("Binned")
    assert (save_notes(library, stored, "x").revision, library.notices) == (3, [])

import random
import shutil

import pytest

from crew_builder.decks.deck import Deck
from crew_builder.library import backups
from crew_builder.library.library import Library, LibraryError
from tests.decks_for_tests import heist
from tests.library.helpers import contents, names, save_notes, sql

HARMS = {
    "deleted": lambda path: path.unlink(),
    "emptied": lambda path: path.write_bytes(b""),
    "garbage": lambda path: path.write_bytes(b"not a database" * 999),
    "halved": lambda path: path.write_bytes(path.read_bytes()[: path.stat().st_size // 2]),
    "first page only": lambda path: path.write_bytes(path.read_bytes()[:4096].ljust(path.stat().st_size)),
    "table dropped": lambda path: sql(path.parent, "DROP TABLE documents"),
    "wild version": lambda path: sql(path.parent, "PRAGMA user_version = 1852797984"),
}


@pytest.fixture
def saved(library):
    """Edits and deletions on both sides of a backup."""
    one, two, three = library.create_all([heist()] * 3, "Import")
    library.delete(two.id)
    library.back_up()
    save_notes(library, one, "after the backup")
    library.delete(three.id)
    library.create(Deck("Late"))
    return contents(library)


@pytest.fixture
def always_due(monkeypatch):
    monkeypatch.setattr(backups, "SECONDS_APART", 0)


@pytest.mark.parametrize("harm", HARMS)
@pytest.mark.parametrize("restart", [True, False])
def test_a_damaged_database_loses_nothing(library, saved, pool, home, harm, restart):
    HARMS[harm](home / "library.sqlite")
    damaged = [path.read_bytes() for path in home.glob("library.sqlite")]
    if restart:
        library = Library.open(pool)
    assert contents(library) == saved
    (notice,) = library.notices
    assert "Recovered 6 decks." in notice
    assert [path.read_bytes() for path in home.glob("damaged/*.sqlite")] == damaged
    assert Library.open(pool).notices == []


@pytest.mark.parametrize("harm", HARMS)
def test_damage_met_by_a_save(library, home, harm):
    stored = library.find("The Heist")
    HARMS[harm](home / "library.sqlite")
    after = save_notes(library, stored, "kept")
    assert after.id == stored.id and "Recovered 2 decks" in after.notice
    assert library.load(stored.id).deck.notes == "kept"


def test_a_header_that_forbids_writing_is_damage(library, home):
    data = bytearray((home / "library.sqlite").read_bytes())
    data[18] = 9  # the file format's write version
    (home / "library.sqlite").write_bytes(data)
    assert "Recovered 2 decks" in library.create(Deck()).notice


@pytest.mark.parametrize("seed", range(25))
def test_noise_anywhere_in_the_database_loses_nothing(saved, pool, home, always_due, seed):
    chance, data = random.Random(seed), bytearray((home / "library.sqlite").read_bytes())
    used = [place for place, byte in enumerate(data) if byte]
    for place in chance.sample(used, chance.choice([1, 3, 30])):
        data[place] ^= chance.randrange(1, 256)
    (home / "library.sqlite").write_bytes(data)
    library = Library.open(pool)
    library.back_up()
    assert contents(library) == saved


def test_a_silently_changed_record_is_repaired_from_the_journal(library, home):
    stored = save_notes(library, library.find("The Heist"), "right")
    sql(home, "UPDATE revisions SET body = replace(body, 'right', 'wrong')")
    loaded = library.load(stored.id)
    assert loaded.deck.notes == "right" and "damaged" in loaded.notice


@pytest.mark.parametrize("column", ["name = 'Tho Heist'", "deleted = 1", "step = 99", "revision = 7"])
def test_a_silently_changed_index_is_repaired_before_a_backup(library, home, column):
    before = library.listing()
    sql(home, f"UPDATE documents SET {column} WHERE name = 'The Heist'")
    library.back_up()
    assert library.listing() == before and "Recovered 2 decks." in library.notices[0]


def test_with_no_other_copy_the_last_good_revision_opens(library, pool, home):
    stored = save_notes(library, save_notes(library, library.find("The Heist"), "older"), "newest")
    sql(home, "UPDATE revisions SET body = replace(body, 'newest', 'nowest')")
    (home / "recent.jsonl").unlink()
    loaded = library.load(stored.id)
    assert loaded.deck.notes == "older" and "last good one" in loaded.notice
    assert "not the latest changes to “The Heist”" in library.notices[0]
    assert "last good one" in Library.open(pool).load(stored.id).notice
    assert save_notes(library, loaded, "on").id == stored.id
    assert library.load(stored.id).notice == ""
    (aside,) = home.glob("damaged/*.sqlite")
    assert b"nowest" in aside.read_bytes()


def test_a_deck_with_no_good_revision_hides_no_other(library, pool, home):
    one, two, three = library.create_all([Deck("One"), Deck("Two"), Deck("Three")], "Import")
    sql(home, "UPDATE revisions SET body = CAST(x'ff7b' AS TEXT) WHERE document = ?", two.id)
    (home / "recent.jsonl").unlink()
    library = Library.open(pool)
    library.create(Deck("Four"))
    for _ in range(2):
        with pytest.raises(LibraryError, match="“Two” is damaged"):
            library.load(two.id)
    assert names(library)[:4] == ["Four", "One", "Two", "Three"]
    assert (library.load(one.id), library.load(three.id)) == (one, three)
    library.delete(two.id)
    library.back_up()
    assert (names(library, deleted=True), len(library.notices)) == (["Two"], 1)


def test_rows_beyond_a_bad_page_are_salvaged(library, home):
    decks = library.create_all([Deck(f"Deck {n}", notes=f"<{n}>" + "x" * 3000) for n in range(20)], "Import")
    data = bytearray((home / "library.sqlite").read_bytes())
    page = data.index(b"<10>xxx") // 4096 * 4096
    data[page : page + 4096] = bytes(4096)
    (home / "library.sqlite").write_bytes(data)
    (home / "recent.jsonl").unlink()
    library.back_up()
    assert all(library.load(stored.id) == stored for stored in decks[:10] + decks[11:])
    assert "“Deck 10”" in library.notices[0]


def test_a_journal_line_cut_short_spoils_no_other(library, pool, home):
    with (home / "recent.jsonl").open("ab") as journal:
        journal.write(b'\n[["abc",1,')
    library.create(Deck("After"))
    (home / "library.sqlite").unlink()
    assert names(Library.open(pool)) == ["After", "The Heist", "Embracing Power"]


def test_a_save_that_reached_only_the_journal_is_finished(library, pool, home, tmp_path):
    shutil.copy(home / "library.sqlite", tmp_path / "before")
    save_notes(library, library.find("The Heist"), "last")
    shutil.copy(tmp_path / "before", home / "library.sqlite")
    assert Library.open(pool).find("The Heist").deck.notes == "last"


def test_backups_wait_for_a_change_and_for_time(library, home, monkeypatch):
    library.back_up()
    library.create(Deck())
    library.back_up()
    assert len(list(home.glob("backups/*.sqlite"))) == 1
    monkeypatch.setattr(backups, "SECONDS_APART", 0)
    library.back_up()
    library.back_up()
    assert len(list(home.glob("backups/*.sqlite"))) == 2


def test_backups_rotate_and_an_older_one_stands_in_for_the_newest(library, pool, home, always_due):
    for number in range(8):
        library.create(Deck(str(number)))
        library.back_up()
    saved, kept = contents(library), sorted(home.glob("backups/*.sqlite"))
    assert [int(path.name[:6]) for path in kept] == [4, 5, 6, 7, 8]
    for path in (kept[-1], home / "library.sqlite"):
        HARMS["garbage"](path)
    assert contents(Library.open(pool)) == saved


def test_damage_never_reaches_a_backup(library, home, always_due):
    save_notes(library, save_notes(library, library.find("The Heist"), "right"), "later")
    sql(home, "UPDATE revisions SET body = replace(body, 'right', 'wrong')")
    library.back_up()
    (backup,) = home.glob("backups/*.sqlite")
    assert b'"right"' in backup.read_bytes() and b'"wrong"' not in backup.read_bytes()


def test_a_misspelt_listing_is_repaired_when_no_backup_is_due(library, home):
    library.back_up()
    listed = library.listing()[0]
    entry = f"{listed.id}The Heist".encode()
    before, _, after = (home / "library.sqlite").read_bytes().rpartition(entry)
    (home / "library.sqlite").write_bytes(before + entry.replace(b"Heist", b"Hoist") + after)
    library.back_up()
    assert library.listing()[0] == listed and library.notices


@pytest.mark.parametrize("journal_survives", [True, False])
def test_a_repair_keeps_an_edit_made_after_going_back_in_release_0_1_0(
    library, pool, home, tmp_path, journal_survives
):
    """That release took a backup copied over its database as it was, and so used numbers again."""
    stored = first = library.find("The Heist")
    shutil.copytree(home, tmp_path / "earlier")
    for notes in ("given up", "also given up"):
        stored = save_notes(library, stored, notes)
    library.back_up()
    save_notes(Library.open(pool, tmp_path / "earlier"), first, "wanted")
    shutil.copytree(tmp_path / "earlier", home, dirs_exist_ok=True)
    if not journal_survives:
        (home / "recent.jsonl").unlink()

    sql(home, "DROP TABLE documents")
    repaired = library.load(first.id)
    assert repaired.deck.notes == "wanted"
    save_notes(library, repaired, "later")
    sql(home, "DROP TABLE documents")
    assert library.load(first.id).deck.notes == "later"

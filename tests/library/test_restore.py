import random
import shutil
from dataclasses import replace

import pytest

from crew_builder.decks.deck import Deck, Goal
from crew_builder.library import backups
from crew_builder.library.library import Library, LibraryError
from tests.decks_for_tests import card, heist
from tests.library.helpers import contents, make_newer, names, save_notes, sql


@pytest.fixture(autouse=True)
def always_due(monkeypatch):
    monkeypatch.setattr(backups, "SECONDS_APART", 0)


def backup_file(home, number):
    return next(home.glob(f"backups/{number:06}-*.sqlite"))


def notes_in_history(library, name):
    history = library.history(library.find(name).id)
    return [history.deck(version.number).notes for version in history.versions]


@pytest.fixture
def changed(library):
    """Backup 1 holds five decks and a deleted one. Something of each kind has happened since."""
    decks = [Deck(name, notes="old") for name in ("Edited", "Deleted", "Same", "Revived")]
    edited, deleted, _, revived = library.create_all(decks, "Import")
    library.delete(revived.id)
    library.back_up()
    save_notes(library, edited, "new")
    library.delete(save_notes(library, deleted, "new").id)
    library.undelete(revived.id)
    library.create(Deck("Late"))
    return library


def test_a_restore_brings_the_backup_back_and_loses_nothing_newer(changed):
    restored = changed.restore(1)
    assert [(it.after.name, it.summary) for it in restored] == [
        ("Edited", "different notes"),
        ("Deleted", "comes back"),
    ]
    assert names(changed) == ["Edited", "Deleted", "Late", "Same", "Revived", "The Heist", "Embracing Power"]
    assert (
        notes_in_history(changed, "Edited") == notes_in_history(changed, "Deleted") == ["old", "new", "old"]
    )
    assert notes_in_history(changed, "Same") == ["old"]
    assert changed.restore(1) == []


def test_a_preview_changes_nothing_and_is_what_happens(changed):
    before = contents(changed)
    preview = changed.preview_restore(1)
    assert contents(changed) == before
    assert changed.restore(1) == preview


@pytest.mark.parametrize("back_up_first", [True, False])
@pytest.mark.parametrize("event", ["repair", "replay", "copy"])
def test_nothing_later_undoes_a_restore(changed, pool, home, event, back_up_first):
    changed.back_up()
    changed.restore(1)
    restored = contents(changed)
    if back_up_first:
        changed.back_up()
    if event == "repair":
        (home / "library.sqlite").write_bytes(b"garbage")
    elif event == "replay":
        sql(home, "UPDATE state SET journal_size = 1")
    else:
        shutil.copy(backup_file(home, 2), home / "library.sqlite")
    assert contents(Library.open(pool)) == restored


def test_goals_and_legend_order_count_as_changes_but_card_order_does_not(library):
    stored = library.create(replace(heist(), name="Mine"))
    deck = stored.deck
    library.back_up()
    for change, count in (
        ({"main": dict(reversed(deck.main.items()))}, 0),
        ({"legends": dict(reversed(deck.legends.items()))}, 1),
        ({"goals": (Goal(("1+ t:unit",)),)}, 1),
    ):
        stored = library.save(stored, replace(deck, **change), "Edit")
        assert len(library.preview_restore(1)) == count
    library.save(stored, deck.add(card("Floor It"), copies=2), "Add")
    assert library.preview_restore(1)[0].summary == "0 in, 2 out"


def test_a_backup_from_another_library_is_restored_for_good(library, pool, home, tmp_path):
    other = Library.open(pool, tmp_path / "other")
    save_notes(other, save_notes(other, other.create(Deck("Theirs")), "first"), "second")
    other.back_up()
    shutil.copytree(tmp_path / "other" / "backups", home / "backups")
    library.restore(1)
    save_notes(library, library.find("Theirs"), "mine")
    (home / "library.sqlite").unlink()
    assert library.find("Theirs").deck.notes == "mine"


def test_backups_keep_their_numbers_and_are_dated_by_their_last_change(library, monkeypatch):
    for number in range(1, 8):
        with monkeypatch.context() as patch:
            patch.setattr("time.time", lambda number=number: 1000.0 * number)
            stored = library.create(Deck())
        library.back_up()
    with monkeypatch.context() as patch:
        patch.setattr("time.time", lambda: 8000.0)
        library.delete(stored.id)
    library.back_up()
    listed = [(each.number, each.time, len(each.decks)) for each in library.backups()]
    assert listed == [(8, 8000, 8), (7, 7000, 9), (6, 6000, 8), (5, 5000, 7), (4, 4000, 6)]
    with pytest.raises(LibraryError, match=r"no backup 3\. Choose 4, 5, 6, 7 or 8\."):
        library.restore(3)


@pytest.mark.parametrize(
    "harm",
    [
        lambda data: b"",
        lambda data: b"not a database",
        lambda data: data[: len(data) // 2],
        lambda data: data.replace(b'"notes":"old"', b'"notes":"odd"'),
    ],
)
def test_a_damaged_backup_says_so_and_changes_nothing(changed, home, harm):
    path, before = backup_file(home, 1), contents(changed)
    path.write_bytes(harm(path.read_bytes()))
    assert "Backup 1 is damaged" in changed.backups()[0].problem
    with pytest.raises(LibraryError, match="Backup 1 is damaged"):
        changed.restore(1)
    assert (contents(changed), changed.notices) == (before, [])


def test_noise_in_a_backup_never_gives_a_wrong_restore(changed, home):
    path, right, chance = backup_file(home, 1), changed.preview_restore(1), random.Random(1)
    whole = path.read_bytes()
    for place in chance.sample([place for place, byte in enumerate(whole) if byte], 300):
        data = bytearray(whole)
        data[place] ^= chance.randrange(1, 256)
        path.write_bytes(data)
        (backup,) = changed.backups()
        assert "is damaged" in backup.problem or changed.preview_restore(1) == right


def test_a_newer_releases_backup_is_refused(changed, home):
    make_newer(backup_file(home, 1))
    with pytest.raises(LibraryError, match="newer Crew Builder"):
        changed.restore(1)


def test_a_library_in_memory_has_no_backups(pool):
    assert Library.in_memory(pool).backups() == []


@pytest.mark.parametrize(("number", "marked"), [(1, True), (2, True), (1, False)])
def test_a_backup_copied_over_the_database_loses_nothing_and_says_so(changed, pool, home, number, marked):
    changed.back_up()
    save_notes(changed, changed.find("Edited"), "newest")
    before = contents(changed)
    shutil.copy(backup_file(home, number), home / "library.sqlite")
    if not marked:  # as release 0.1.0 made them
        sql(home, "UPDATE state SET journal_size = 5000")
    library = Library.open(pool)
    assert contents(library) == before
    assert "File > Restore" in library.notices[0]
    save_notes(library, library.find("Edited"), "after the copy")
    (home / "library.sqlite").unlink()
    assert notes_in_history(library, "Edited") == ["after the copy", "newest", "new", "old"]


def test_a_backup_opens_by_itself_in_an_empty_folder(changed, pool, home, tmp_path):
    (tmp_path / "look").mkdir()
    shutil.copy(backup_file(home, 1), tmp_path / "look" / "library.sqlite")
    library = Library.open(pool, tmp_path / "look")
    assert (library.find("Edited").deck.notes, library.notices) == ("old", [])


def test_a_backup_that_another_copy_removes_meanwhile_is_not_made_again_empty(library, home, monkeypatch):
    library.back_up()
    found = list(home.glob("backups/*.sqlite"))
    found[0].unlink()
    monkeypatch.setattr(backups, "backup_files", lambda files: found)
    assert library.backups() == []
    with pytest.raises(LibraryError, match="Could not read backup 1"):
        library.restore(1)
    assert not found[0].exists()

import contextlib
import errno
import os
import sqlite3
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from crew_builder.decks.deck import Deck
from crew_builder.library import connection
from crew_builder.library.library import Library, LibraryError
from crew_builder.library.lock import folder_lock
from tests.library import kill_run
from tests.library.helpers import (
    contents,
    file_size_limit,
    names,
    needs_posix,
    no_space,
    read_only,
    save_notes,
)


@needs_posix
@pytest.mark.parametrize("files_too", [True, False])
@pytest.mark.parametrize("damaged", [True, False])
def test_a_read_only_folder_can_be_read_and_refuses_saves(pool, files_too, damaged):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        library = Library.open(pool, folder)
        stored, saved = save_notes(library, library.find("The Heist"), "kept"), contents(library)
        if damaged:
            (folder / "library.sqlite").write_bytes(b"")
        with read_only(folder, files_too), Library.open(pool, folder) as library:
            assert "read-only" in library.notices[0]
            with pytest.raises(LibraryError, match="read-only"):
                save_notes(library, stored, "refused")
            library.back_up()
            assert (contents(library), len(library.notices)) == (saved, 1)


@needs_posix
def test_a_write_that_the_system_cuts_short_loses_nothing(library, pool, home):
    stored, refused = library.find("The Heist"), 0
    for room in range(0, 120_000, 4000):
        try:
            with file_size_limit(room):
                stored = save_notes(library, stored, str(room).ljust(9000))
        except LibraryError:
            refused += 1
        assert Library.open(pool).load(stored.id) == stored
    assert 0 < refused < 30
    (home / "library.sqlite").unlink()
    assert library.load(stored.id).deck == stored.deck


def test_a_full_disk_is_named_and_saving_resumes(library, home, monkeypatch):
    stored, saved = library.find("The Heist"), contents(library)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", no_space)
        for action in (
            lambda: save_notes(library, stored, "x"),
            lambda: library.create_all([Deck(), Deck()], "Import"),
            lambda: library.delete(stored.id),
        ):
            with pytest.raises(LibraryError, match="disk is full"):
                action()
        library.back_up()
        assert "Could not back up the deck library: the disk is full" in library.notices.pop()
        assert contents(library) == saved
        (home / "library.sqlite").write_bytes(b"")
        assert contents(library) == saved and "disk is full" in library.notices[0]
    assert save_notes(library, stored, "room again").id == stored.id
    assert library.load(stored.id).deck.notes == "room again"


def test_sqlite_running_out_of_room_is_not_damage(library, monkeypatch):
    def cramped(*arguments, connect=connection.connect):
        db = connect(*arguments)
        db.execute("PRAGMA max_page_count = 1")
        return db

    monkeypatch.setattr(connection, "connect", cramped)
    with pytest.raises(LibraryError, match="disk is full"):
        library.create(Deck(notes="x" * 50_000))
    assert (len(library.listing()), library.notices) == (2, [])


def test_a_locked_library_says_so(pool, home, monkeypatch):
    monkeypatch.setattr(connection, "WAIT_SECONDS", 0.02)
    library = Library.open(pool)
    with folder_lock(home / "library.lock"), pytest.raises(LibraryError, match="locked"):
        library.create(Deck())
    with contextlib.closing(sqlite3.connect(home / "library.sqlite")) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(LibraryError, match="locked"):
            library.create(Deck())
    assert (len(library.listing()), library.notices) == (2, [])


def test_a_file_in_place_of_the_folder(pool, home):
    home.write_text("mine")
    with pytest.raises(LibraryError, match="a file is where a folder should be"):
        Library.open(pool)


def test_an_awkward_folder_name(pool, tmp_path):
    folder = tmp_path / "dé #1 %20 [x]"
    Library.open(pool, folder).create(Deck("Here"))
    assert names(Library.open(pool, folder))[0] == "Here"


def test_first_starts_and_saves_at_the_same_moment(pool, home):
    with contextlib.ExitStack() as stack:
        copies = [stack.enter_context(kill_run.child(kill_run.edit_on_cue, home, name, 20)) for name in "ABC"]
        for copy in copies:
            copy.stdout.readline()
        for copy in copies:
            copy.stdin.close()
        assert [copy.stdout.read() for copy in copies] == ["[]\n"] * 3
    library = Library.open(pool)
    assert sorted(names(library)) == ["A", "B", "C", "Embracing Power", "The Heist"]
    assert [library.find(name).deck.notes for name in "ABC"] == ["20"] * 3


def test_kills_lose_nothing_that_was_shown_as_saved(tmp_path):
    assert kill_run.run(6, tmp_path) > 0


def test_reading_a_sound_library_does_not_load_filelock(library):
    code = (
        "import sys; from crew_builder.cards.pool import bundled_pool;"
        "from crew_builder.library.library import Library;"
        "library = Library.open(bundled_pool()); deck = library.find('The Heist').deck;"
        "print('filelock' in sys.modules); library.create(deck); print('filelock' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=kill_run.ROOT, text=True)
    assert printed.split() == ["False", "True"]


@needs_posix
def test_the_lock_and_that_of_release_0_1_0_exclude_each_other(home, monkeypatch):
    """That release calls flock on the same file."""
    import fcntl

    home.mkdir()
    monkeypatch.setattr(connection, "WAIT_SECONDS", 0.01)
    with (home / "library.lock").open("w") as file:
        for _ in range(2):  # the second time shows that releasing left the file in place
            with folder_lock(home / "library.lock"), pytest.raises(BlockingIOError):
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        fcntl.flock(file, fcntl.LOCK_EX)
        with pytest.raises(TimeoutError), folder_lock(home / "library.lock"):
            pass


def test_a_backup_that_is_not_due_takes_no_lock(library, home, monkeypatch):
    library.back_up()
    monkeypatch.setattr(connection, "WAIT_SECONDS", 0.01)
    with folder_lock(home / "library.lock"):
        library.back_up()
    assert (library.notices, len(library.backups())) == ([], 1)


def test_a_backup_that_is_not_due_still_repairs_damage(library, home):
    library.back_up()
    (home / "library.sqlite").write_bytes(b"damaged")
    library.back_up()
    assert "Recovered 2 decks" in library.notices[0]


def refuse_moves_as_windows_does(monkeypatch, times):
    """Make the next moves of the database fail as they do on Windows while another copy reads it."""
    refusals = iter(range(times))

    def move(source, target):
        if source.name == "library.sqlite" and next(refusals, None) is not None:
            error = PermissionError(errno.EACCES, "The file is being used by another process")
            error.winerror = 32
            raise error
        os.replace(source, target)  # noqa: PTH105 (this stands in for Path.replace)
        return target

    monkeypatch.setattr(Path, "rename", move)
    monkeypatch.setattr(Path, "replace", move)


def test_a_repair_waits_for_another_copy_to_finish_reading(library, home, monkeypatch):
    stored = library.find("The Heist")
    (home / "library.sqlite").write_bytes(b"damaged")
    refuse_moves_as_windows_does(monkeypatch, times=3)
    assert "Recovered 2 decks" in save_notes(library, stored, "kept").notice
    assert library.load(stored.id).deck.notes == "kept"


def test_a_damaged_database_that_stays_open_elsewhere_can_still_be_read(library, home, monkeypatch):
    stored = library.find("The Heist")
    (home / "library.sqlite").write_bytes(b"damaged")
    monkeypatch.setattr(connection, "WAIT_SECONDS", 0.01)
    refuse_moves_as_windows_does(monkeypatch, times=10_000)
    assert library.load(stored.id).deck == stored.deck
    with pytest.raises(LibraryError, match="another program has the file open"):
        save_notes(library, stored, "refused")


def test_the_window_loads_filelock_when_idle_and_not_at_start_up(library):
    code = """
import sys
from crew_builder.ui.launch import make_app, make_window
from crew_builder.ui.warm_up import WarmUp
app, window = make_app(), make_window()
print("filelock" in sys.modules)
window.findChild(WarmUp).timeout.emit()
print("filelock" in sys.modules)
"""
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    printed = subprocess.check_output(
        [sys.executable, "-c", code], cwd=kill_run.ROOT, env=environment, text=True
    )
    assert printed.split() == ["False", "True"]

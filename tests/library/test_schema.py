"""Telling damage from a newer release's library, and from a sound one that cannot be opened."""

import sqlite3
import sys
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath
from urllib.parse import unquote, urlsplit

import pytest

from crew_builder.decks.deck import Deck
from crew_builder.errors import CrewError
from crew_builder.library import connection, revision_log, schema
from crew_builder.library.library import Library, LibraryError
from tests.library.helpers import contents, files_in, make_newer, sql

# Where SQLite's header keeps `user_version` and `application_id`: four bytes each.
NUMBER, CHECK = 60, 68


def flip(path, field, bit):
    data = bytearray(path.read_bytes())
    data[field + 3 - bit // 8] ^= 1 << bit % 8
    path.write_bytes(data)


@pytest.mark.parametrize("field", [NUMBER, CHECK])
def test_any_flipped_bit_in_the_schema_number_is_repaired(library, pool, home, field):
    saved = contents(library)
    (home / "recent.jsonl").unlink()  # so that the damaged file itself has to be read
    for bit in range(32):
        flip(home / "library.sqlite", field, bit)
        repaired = Library.open(pool)
        assert contents(repaired) == saved
        assert "was damaged" in repaired.notices[0]


def test_a_flipped_bit_in_a_backup_does_not_stop_a_repair(library, pool, home):
    library.back_up()
    saved = contents(library)
    flip(next(home.glob("backups/*.sqlite")), NUMBER, 1)
    (home / "library.sqlite").unlink()
    assert contents(Library.open(pool)) == saved


@pytest.mark.parametrize("version", [schema.SCHEMA_VERSION + more for more in (1, 2, 3, 98)])
@pytest.mark.parametrize("field", [NUMBER, CHECK])
def test_a_newer_library_is_refused_even_with_a_flipped_bit(library, pool, home, version, field):
    make_newer(home / "library.sqlite", version)
    for bit in range(32):
        flip(home / "library.sqlite", field, bit)
        before = files_in(home)
        with pytest.raises(CrewError, match="newer Crew Builder"):
            Library.open(pool)
        assert files_in(home) == before
        flip(home / "library.sqlite", field, bit)


@pytest.mark.parametrize(("version", "check"), [(1, 0), (2, 0x10001), (3, 0x20002)])
def test_the_schema_number_is_written_as_documented(version, check):
    with closing(schema.empty_database()) as db:
        schema.set_schema_version(db, version)
        header = db.execute("SELECT * FROM pragma_user_version, pragma_application_id").fetchone()
    assert header == (version, check)


@pytest.mark.parametrize(
    "path",
    [
        PureWindowsPath(r"\\nas\share\decks\library.sqlite"),
        PureWindowsPath(r"\\?\UNC\nas\share\library.sqlite"),
        PureWindowsPath(r"\\?\C:\Users\V\library.sqlite"),
        PureWindowsPath(r"C:\Users\Zoë #1 100%\library.sqlite"),
        PurePosixPath("//home/what?/library.sqlite"),
    ],
    ids=str,
)
def test_sqlite_is_given_the_path_as_the_system_spells_it(path):
    uri = connection.file_uri(path)
    parts = urlsplit(uri)
    assert (parts.netloc, unquote(parts.path), parts.query, parts.fragment) == ("", str(path), "", "")
    # In memory, SQLite still checks the URI but opens no file.
    sqlite3.connect(f"{uri}?mode=memory", uri=True).close()


def refusal(code, words):
    error = sqlite3.OperationalError(words)
    error.sqlite_errorcode = code
    return error


def assert_left_alone(pool, home, undo_the_fault):
    before = (home / "library.sqlite").read_bytes()
    with Library.open(pool) as library:
        with pytest.raises(LibraryError) as refused:
            library.create(Deck())
        library.back_up()
        assert "damaged" not in " ".join([str(refused.value), *library.notices]).replace(str(home), "")
    assert not (home / "damaged").exists()
    assert (home / "library.sqlite").read_bytes() == before
    undo_the_fault()
    assert Library.open(pool).create(Deck()).notice == ""


def test_a_uri_that_sqlite_refuses_is_not_damage(library, pool, home, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(connection, "file_uri", lambda path: "file:library?vfs=missing&")
        assert_left_alone(pool, home, patch.undo)


@pytest.mark.parametrize(
    "name",
    ["PROTOCOL", "NOLFS", "AUTH", "INTERRUPT", "INTERNAL", "IOERR_LOCK", "CANTOPEN", "READONLY_DBMOVED"],
)
def test_a_failure_of_the_system_is_not_damage(library, pool, home, monkeypatch, name):
    def fail(*_):
        raise refusal(getattr(sqlite3, f"SQLITE_{name}"), "the system refused")

    with monkeypatch.context() as patch:
        patch.setattr(revision_log, "state", fail)
        before = files_in(home)
        with pytest.raises(LibraryError) as refused:
            library.create(Deck())
    assert "is damaged" not in str(refused.value)
    assert files_in(home) == before


def test_a_file_that_only_sqlite_finds_read_only_is_not_damage(library, pool, home, monkeypatch):
    """Windows calls a file writable even where a share or an access list forbids it."""
    connect = connection.connect
    with monkeypatch.context() as patch:
        patch.setattr(connection, "connect", lambda path, options="mode=ro": connect(path, options))
        assert_left_alone(pool, home, patch.undo)


@pytest.mark.skipif(sys.platform == "win32", reason="needs the right to make links")
def test_a_link_to_a_drive_that_is_away_is_kept(library, pool, home, tmp_path):
    (home / "library.sqlite").rename(tmp_path / "away")
    (home / "library.sqlite").symlink_to(tmp_path / "drive")
    with pytest.raises(LibraryError, match="cannot be opened"):
        library.create(Deck())
    (tmp_path / "away").rename(tmp_path / "drive")
    assert (home / "library.sqlite").is_symlink()
    assert sql(home, "SELECT count(*) FROM documents") == [(2,)]

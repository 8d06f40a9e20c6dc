import itertools
import os
import shutil
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from crew_builder.cards.pool import current_pool, download_file, read_pool
from crew_builder.decks.deck import Deck
from crew_builder.library import backups, connection, migrations, schema
from crew_builder.library.folder import LibraryFiles
from crew_builder.library.library import Library, LibraryError
from crew_builder.library.settings import Settings, load_settings
from tests.library import kill_run
from tests.library.helpers import (
    SAMPLES,
    MatchRecord,
    copy_sample,
    file_size_limit,
    files_in,
    names,
    needs_posix,
    no_space,
    read_only,
    save_notes,
    sql,
)
from tests.library.sample_contents import (
    BINNED_ID,
    CAFE_ID,
    assert_decks_whole,
    assert_migrated_whole,
    cafe_versions,
)

SCHEMAS = range(1, schema.SCHEMA_VERSION + 1)
WINS_IN_SAMPLE = {1: [], 2: [2]}


@pytest.fixture
def old_home(home):
    """A data folder as release 0.1.0 left it."""
    return copy_sample(1, home)


def header(path):
    with closing(connection.connect_as_found(path)) as db:
        return db.execute("SELECT * FROM pragma_user_version, pragma_application_id").fetchone()


def columns_and_indexes(db):
    objects = db.execute("SELECT type, name FROM sqlite_master").fetchall()
    return {name: db.execute(f"PRAGMA {type}_xinfo({name})").fetchall() for type, name in objects}


def test_every_schema_has_a_migration_a_test_of_it_and_a_frozen_sample():
    assert list(migrations.MIGRATIONS) == list(SCHEMAS[1:])
    for migration in migrations.MIGRATIONS.values():
        assert f"test_{migration.__name__}" in globals(), f"{migration.__name__} needs a test in this file"
    for version in SCHEMAS:
        sample = SAMPLES / f"schema-{version}" / "library.sqlite"
        assert sample.is_file(), f"freeze a sample of schema {version}, as sample_contents.py says"
        assert header(sample) == (version, (version - 1) * 65537)


def test_add_document_kinds(old_home):
    revisions, decks = (sql(old_home, f"SELECT * FROM {table}") for table in ("revisions", "decks"))
    assert (len(revisions), len(decks)) == (11, 5)
    with closing(connection.connect(old_home / "library.sqlite")) as db:
        migrations.add_document_kinds(db)
    assert sql(old_home, "SELECT * FROM revisions") == [(*row, "deck") for row in revisions]
    assert sql(old_home, "SELECT * FROM documents") == [(*row, "deck") for row in decks]


@pytest.mark.parametrize("version", SCHEMAS)
def test_each_frozen_folder_opens_whole_with_the_tables_of_a_new_library(home, version):
    copy_sample(version, home)
    settings_and_cards = [path.read_bytes() for path in (home / "settings.json", download_file())]
    pool = current_pool()
    library = Library.open(pool)
    assert_decks_whole(library)
    assert [match.record.wins for match in library.documents(MatchRecord).load_all()[0]] == WINS_IN_SAMPLE[
        version
    ]
    assert (library.notices, pool.notice) == ([], "")
    assert (pool["Sample Card"].cost, pool["Sample Card"].text) == (4, "Made up for a test.")
    assert read_pool(download_file())["Floor It"].cost == 7
    chosen = {"splitter": [250, 400], "table_view": True, "going_second": True, "player_name": "Zoë"}
    assert load_settings() == (Settings(open_deck=CAFE_ID, paper="letter", **chosen), "")
    assert [path.read_bytes() for path in (home / "settings.json", download_file())] == settings_and_cards
    with (
        closing(connection.connect(home / "library.sqlite")) as migrated,
        closing(schema.empty_database()) as new,
    ):
        assert columns_and_indexes(migrated) == columns_and_indexes(new)
    assert header(home / "library.sqlite") == (SCHEMAS[-1], (SCHEMAS[-1] - 1) * 65537)


def test_migrations_run_in_order_and_a_failed_one_undoes_them_all(old_home, pool, monkeypatch):
    ran, later = [], schema.SCHEMA_VERSION + 1

    def later_migration(db):
        ran.append(db.execute("PRAGMA user_version").fetchone()[0])
        if len(ran) == 2:  # the first was the trial in memory
            no_space()

    monkeypatch.setattr(schema, "SCHEMA_VERSION", later)
    monkeypatch.setitem(migrations.MIGRATIONS, later, later_migration)
    assert "disk is full" in Library.open(pool).notices[0]
    assert header(old_home / "library.sqlite") == (1, 0)
    assert_migrated_whole(old_home)
    assert ran[:4] == [later - 1] * 4
    assert header(old_home / "library.sqlite")[0] == later


def test_a_kill_at_any_step_loses_nothing(tmp_path):
    seen = set()
    for step in itertools.count(1):
        folder = copy_sample(1, tmp_path / str(step))
        with kill_run.child(kill_run.migrate_until_step, folder, step) as process:
            status = process.wait()
        seen.add((len(list(folder.glob("backups/*.sqlite"))), header(folder / "library.sqlite")[0]))
        assert_migrated_whole(folder)
        if status != kill_run.KILLED:
            break
    assert status == 0
    # Kills came before the backup, between it and the migration, and after both.
    assert seen == {(2, 1), (3, 1), (3, schema.SCHEMA_VERSION)}


def test_the_backup_before_a_migration_stands_apart_from_the_hourly_ones(old_home, pool, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(backups, "HOURLY_BACKUPS_KEPT", 2)
        for path in old_home.glob("backups/*"):
            os.utime(path)  # made just now, so no hourly backup is due
        earlier, rows = files_in(old_home / "backups"), sql(old_home, "SELECT * FROM revisions")
        library = Library.open(pool)
    (kept,) = old_home.glob("backups/000003-*-schema-1.sqlite")
    assert earlier.items() <= files_in(old_home / "backups").items()
    assert header(kept) == (1, 0)
    with closing(connection.connect_as_found(kept)) as db:
        assert db.execute("SELECT * FROM revisions").fetchall() == rows

    for path in earlier:
        os.utime(path, (1e9, 1e9))
    library.back_up()
    assert library.backups()[0].number == 4  # it does not put off the next hourly one
    monkeypatch.setattr(backups, "SECONDS_APART", 0)
    for _ in range(6):
        library.create(Deck())
        library.back_up()
    assert [backup.number for backup in library.backups()] == [10, 9, 8, 7, 6, 3]


def test_with_a_full_disk_old_decks_are_read_and_the_migration_waits(old_home, pool, monkeypatch):
    before = files_in(old_home)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", no_space)
        library = Library.open(pool)
        assert_decks_whole(library)
        assert "changes cannot be saved: the disk is full" in library.notices[0]
        with pytest.raises(LibraryError, match="disk is full"):
            library.create(Deck())
    assert files_in(old_home) == before
    save_notes(library, library.find("Late"), "room again")
    assert library.find("Late").deck.notes == "room again"
    library.close()


@needs_posix
@pytest.mark.parametrize("backed_up", [False, True])
@pytest.mark.parametrize("room", range(0, 48_000, 6000))
def test_a_migration_whose_writes_are_cut_short_loses_nothing(old_home, pool, room, backed_up):
    if backed_up:  # so that the migration's own writes are the ones to fail
        with closing(connection.connect(old_home / "library.sqlite")) as db:
            backups.make_before_migration(db, LibraryFiles(old_home), 1)
    with file_size_limit(room), Library.open(pool) as library:
        assert_decks_whole(library)
    assert_migrated_whole(old_home)


@needs_posix
@pytest.mark.parametrize("files_too", [True, False])
def test_an_old_folder_that_is_read_only_is_read_as_it_is(pool, files_too):
    with tempfile.TemporaryDirectory() as scratch:
        folder = copy_sample(1, Path(scratch))
        before = files_in(folder)
        with read_only(folder, files_too), Library.open(pool, folder) as library:
            assert_decks_whole(library)
            assert "read-only" in library.notices[0]
            with pytest.raises(LibraryError, match="read-only"):
                library.create(Deck())
        assert files_in(folder) == before


def test_an_old_database_that_is_damaged_is_repaired_and_not_backed_up(old_home, pool):
    sql(old_home, "UPDATE revisions SET body = replace(body, 'Floor', 'Flour') WHERE number = 2")
    damaged = (old_home / "library.sqlite").read_bytes()
    library = Library.open(pool)
    assert_decks_whole(library)
    assert "Recovered 5 decks." in library.notices[0]
    assert [path.read_bytes() for path in old_home.glob("damaged/*.sqlite")] == [damaged]
    assert len(library.backups()) == 2


def test_an_old_save_that_reached_only_the_journal_is_finished(old_home, pool):
    sql(old_home, "DELETE FROM revisions WHERE step = 11")
    sql(old_home, "DELETE FROM decks WHERE name = 'Late'")
    sql(old_home, "UPDATE state SET step = 10, journal_size = 1")
    assert_decks_whole(Library.open(pool))


@pytest.mark.parametrize(
    "lost",
    [["backups/*.sqlite"], ["backups/*.jsonl", "backups/000003*"], ["backups/*.jsonl", "backups/00000[12]*"]],
    ids=["from old journals", "from old backups", "from the backup before the migration"],
)
def test_old_files_serve_a_repair_after_the_migration(old_home, pool, lost):
    match = Library.open(pool).documents(MatchRecord).create(MatchRecord(wins=2), "Log")
    for pattern in ("library.sqlite", *lost):
        for path in old_home.glob(pattern):
            path.unlink()
    library = Library.open(pool)
    assert_decks_whole(library)
    assert library.documents(MatchRecord).load(match.id) == match


def test_an_old_backup_is_restored_after_the_migration(old_home, pool):
    library = Library.open(pool)
    before = files_in(old_home / "backups")
    assert [deck.saved.id for deck in library.restore(1)] == [BINNED_ID, CAFE_ID]
    assert library.load(CAFE_ID).deck == cafe_versions(pool)[2]
    assert names(library) == ["Binned", "Café crew", "Late", "The Heist", "Embracing Power"]
    library.restore(3)
    assert library.load(CAFE_ID).deck == cafe_versions(pool)[5]
    assert files_in(old_home / "backups") == before


@pytest.mark.parametrize("number", [1, 2, 3])
def test_an_old_backup_copied_over_the_migrated_database_loses_nothing(old_home, pool, number):
    match = Library.open(pool).documents(MatchRecord).create(MatchRecord(wins=2), "Log")
    shutil.copy(next(old_home.glob(f"backups/00000{number}-*.sqlite")), old_home / "library.sqlite")
    library = Library.open(pool)
    assert_decks_whole(library)
    assert library.documents(MatchRecord).load(match.id) == match


@needs_posix  # Windows needs a special right to make links, and Wine only pretends to
def test_a_database_that_is_a_link_stays_one(old_home, tmp_path):
    (old_home / "library.sqlite").rename(tmp_path / "elsewhere")
    (old_home / "library.sqlite").symlink_to(tmp_path / "elsewhere")
    assert_migrated_whole(old_home)
    assert header(tmp_path / "elsewhere")[0] == schema.SCHEMA_VERSION

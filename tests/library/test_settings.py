import json

import pytest

from crew_builder.library.failures import LibraryError
from crew_builder.library.settings import Settings, load_settings, save_settings
from tests.library.helpers import files_in


def test_settings_start_as_defaults_and_come_back(home):
    assert load_settings() == (Settings(), "")
    chosen = Settings(open_deck="bcd234", splitter=[3, 4], show_card=False, export_folder="/dé\udcff")
    save_settings(chosen)
    assert load_settings() == (chosen, "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_bad_fields_are_reset_and_good_ones_kept(home, encoding):
    home.mkdir()
    data = '{"table_view": true, "splitter": [1e30], "geometry": 5, "later": 1}'.encode(encoding)
    (home / "settings.json").write_bytes(data)
    settings, notice = load_settings()
    assert settings == Settings(table_view=True, later=1) and "geometry and splitter" in notice
    assert [path.read_bytes() for path in home.glob("damaged/*")] == [data]
    assert load_settings() == (settings, "")


@pytest.mark.parametrize("data", [b"", b"{", b"[]", b"\xff\xfe\xfd", pytest.param(b"[" * 99_999, id="deep")])
def test_a_damaged_file_is_set_aside(home, data):
    home.mkdir()
    (home / "settings.json").write_bytes(data)
    settings, notice = load_settings()
    assert settings == Settings() and "damaged" in notice
    assert [path.read_bytes() for path in home.glob("damaged/*")] == [data]


def test_settings_that_cannot_be_read_or_written_say_so(home):
    (home / "settings.json").mkdir(parents=True)
    assert "could not be read" in load_settings()[1]
    with pytest.raises(LibraryError, match=r"settings\.json"):
        save_settings(Settings())


@pytest.mark.parametrize(
    ("language", "for_paper", "paper"),
    [("en_US.UTF-8", "", "letter"), ("ca_ES", "", "a4"), ("C", "", "a4"), ("en_US", "de_DE.UTF-8", "a4")],
)
def test_paper_follows_the_locale(monkeypatch, language, for_paper, paper):
    for name, value in {"LC_ALL": "", "LC_PAPER": for_paper, "LANG": language}.items():
        monkeypatch.setenv(name, value)
    assert Settings().paper == paper


def test_an_unversioned_file_gains_a_version_and_keeps_unknown_fields(home):
    home.mkdir()
    (home / "settings.json").write_text('{"player_name": "V", "later": {"a": [1]}}')
    settings, notice = load_settings()
    assert (settings.player_name, notice) == ("V", "")
    save_settings(settings.model_copy(update={"paper": "letter"}))
    saved = json.loads((home / "settings.json").read_text())
    assert (saved["version"], saved["later"], saved["paper"]) == (1, {"a": [1]}, "letter")


def test_a_newer_releases_file_is_used_where_it_can_be_and_left_as_it_is(home):
    home.mkdir()
    (home / "settings.json").write_text('{"version": 2, "player_name": "V", "splitter": "another form"}')
    before = files_in(home)
    settings, notice = load_settings()
    assert (settings.player_name, settings.splitter) == ("V", [])
    assert "newer Crew Builder" in notice
    for each in (settings, Settings()):
        with pytest.raises(LibraryError, match="newer Crew Builder"):
            save_settings(each)
    assert files_in(home) == before

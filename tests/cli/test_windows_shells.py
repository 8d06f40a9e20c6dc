"""What Windows' shells and console leave for the program to do."""

import gc
import json
import sys
import types
from dataclasses import replace

import pytest

from crew_builder.cli import commands, runner
from crew_builder.cli.wildcards import expand_wildcards
from crew_builder.lists.write.text_lists import write_official
from tests.decks_for_tests import heist


@pytest.fixture(autouse=True)
def lists(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(gc, "freeze", lambda: None)
    monkeypatch.setattr(commands, "sys", types.SimpleNamespace(platform="win32"))
    for name in ("b", "a", "[EU] c"):
        (tmp_path / f"{name}.txt").write_text(write_official(replace(heist(), name=name)), "utf-8")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("*.txt", ["[EU] c.txt", "a.txt", "b.txt"]),
        ("?.txt", ["a.txt", "b.txt"]),
        ("[EU]*", ["[EU] c.txt"]),
        ("[ab].txt", ["[ab].txt"]),
        ("Why not?", ["Why not?"]),
    ],
)
def test_a_pattern_stands_for_the_files_that_it_matches(typed, meant):
    assert expand_wildcards([typed]) == meant


def test_a_pattern_may_be_a_whole_path(tmp_path):
    assert expand_wildcards([str(tmp_path / "a.*")]) == [str(tmp_path / "a.txt")]


def test_check_and_import_take_patterns(capsys):
    assert runner.run(["check", "--json", "?.txt"]) == 0
    assert [json.loads(line)["name"] for line in capsys.readouterr().out.splitlines()] == ["a", "b"]
    assert runner.run(["import", "--json", "?.txt"]) == 0
    assert [deck["name"] for deck in json.loads(capsys.readouterr().out)] == ["a", "b"]


def test_a_deck_named_to_another_command_is_no_pattern(capsys):
    assert runner.run(["hand", "a.*"]) == 2
    assert "“a.*” is not a file" in capsys.readouterr().err


def test_the_console_is_told_to_obey_colour_codes_before_any_output(monkeypatch, capsys):
    colorama = types.SimpleNamespace(just_fix_windows_console=lambda: print("fixed"))
    monkeypatch.setitem(sys.modules, "colorama", colorama)
    windows = types.SimpleNamespace(platform="win32", stdout=sys.stdout, stderr=sys.stderr)
    monkeypatch.setattr(runner, "sys", windows)
    runner.run(["--version"])
    assert capsys.readouterr().out.startswith("fixed\nCrew Builder")

import json
import os
import subprocess
import sys
from dataclasses import replace
from importlib.util import find_spec

import pytest

from crew_builder.decks.deck import Deck
from crew_builder.errors import CrewError
from crew_builder.lists.read.folder import read_paths
from crew_builder.lists.write.folder import write_folder
from crew_builder.lists.write.formats import WRITERS
from tests.decks_for_tests import deck, heist


def test_decks_go_out_and_come_back_beside_older_files(pool, tmp_path):
    (tmp_path / "CREW.JSON").write_text("mine")
    decks = [
        Deck("crew", notes="Empty"),
        deck(maybe=["Floor It"], name="Crew"),
        replace(heist(), name="crew (2)"),
    ]
    paths = write_folder(decks, tmp_path)
    assert [path.name for path in paths] == ["crew (2).json", "Crew (3).json", "crew (2) (2).json"]
    assert (tmp_path / "CREW.JSON").read_text() == "mine"
    readings, refusals = read_paths([tmp_path, tmp_path / "gone.txt"], pool)
    assert sorted((it.deck for it in readings), key=decks.index) == decks
    assert ["CREW.JSON" in refusals[0], "gone.txt" in refusals[1]] == [True, True]


def test_a_full_disk_leaves_no_broken_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(CrewError, match="No space"):
        write_folder([heist()], tmp_path / "out")
    assert not list((tmp_path / "out").iterdir())


def test_a_folder_with_no_lists_says_so(pool, tmp_path):
    (tmp_path / "._deck.json").write_bytes(b"\0")
    assert "has no .txt" in read_paths([tmp_path], pool)[1][0]


def run(*arguments, flags=(), text=None):
    command = [sys.executable, *flags, "-m", "crew_builder", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", input=text)


def test_the_library_goes_out_and_in_from_the_command_line(tmp_path):
    assert run("decks", "--export", tmp_path / "out").stdout.startswith("Exported 2 decks")
    assert "Added 2 decks" in run("import", tmp_path / "out").stdout
    (tmp_path / "out/bad.json").write_text('{"main"')
    refused = run("import", tmp_path / "out")
    assert (refused.returncode, "bad.json" in refused.stderr) == (2, True)
    assert len(json.loads(run("decks", "--json").stdout)) == 4


def test_a_link_is_a_deck_argument_and_the_verdict_reads_back():
    checked = run("check", "--json", WRITERS["simulator-link"].write(heist()))
    assert checked.returncode == 0
    assert run("export", "-", text=checked.stdout).stdout == WRITERS["official"].write(heist())


def test_a_plain_list_imports_no_other_reader():
    text = WRITERS["official"].write(deck(main=["Three Mouths, One Desire"]))
    imported = run("check", "-", flags=["-X", "importtime"], text=text).stderr
    assert "lists.read.text_lists" in imported
    for name in ("read.links", "read.json_lists", "read.tables", "read.rows", "read.folder", "write.formats"):
        assert find_spec(f"crew_builder.lists.{name}")
        assert f"lists.{name}" not in imported

import gc
import io
import json
import os
import subprocess
import sys
import types
from collections import Counter
from dataclasses import replace
from importlib.util import find_spec

import pytest

from crew_builder import __version__
from crew_builder.cli.runner import run
from crew_builder.library.library import Library, LibraryError
from crew_builder.lists.write.text_lists import write_official
from tests.decks_for_tests import heist

LEGAL = write_official(replace(heist(), name="Mine"))
BROKEN = "# Heist\n// Legends\n1 V: Corporate Exile\n// Gears\n1 Gorilla Arms\n1 Armored Minotaur\n"


@pytest.fixture(autouse=True)
def lists(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"legal.txt": LEGAL, "broken.txt": BROKEN, "empty.txt": ""}.items():
        (tmp_path / name).write_bytes(text.encode())


@pytest.fixture
def command(capsys, monkeypatch):
    def call(*arguments, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        status = run(list(arguments))
        return status, *capsys.readouterr()

    monkeypatch.setattr(gc, "freeze", lambda: None)
    return call


@pytest.fixture
def opened_windows(monkeypatch):
    """The files of each window that was asked for."""
    opened = []
    app = types.SimpleNamespace(run=lambda files: opened.append([file.name for file in files]) or 0)
    monkeypatch.setitem(sys.modules, "crew_builder.ui.app", app)
    return opened


def run_in_subprocess(code, *arguments, **options):
    options.setdefault("stdout", subprocess.PIPE)
    command = [sys.executable, "-c", f"import sys\n{code}\nfrom crew_builder.cli import main\nmain()"]
    return subprocess.run([*command, *arguments], stderr=subprocess.PIPE, check=False, **options)


def test_check_as_json(command):
    status, out, _ = command("check", "broken.txt", "legal.txt", "--json")
    broken, legal = map(json.loads, out.splitlines())
    problems = {problem["code"]: problem for problem in broken.pop("problems")}
    assert broken == {
        "name": "Heist",
        "format": "constructed",
        "legal": False,
        "legends": ["V: Corporate Exile"],
        "main": {"Gorilla Arms": 1},
        "sideboard": {},
        "unknown": {"Armored Minotaur": 1},
        "ram": {"Red": 0, "Yellow": 0, "Green": 0, "Blue": 2},
    }
    assert problems.keys() == {"ram", "unknown-card", "deck-size", "legend-count"}
    assert (problems["ram"]["severity"], problems["ram"]["cards"]) == ("error", ["Gorilla Arms"])
    assert (status, legal["legal"], legal["problems"]) == (1, True, [])


def test_check_says_how_to_fix(command):
    _, out, _ = command("check", "broken.txt")
    assert "Did you mean Minotaur?" in out
    assert "find Legends" in out


def test_check_goes_on_past_an_unreadable_deck(command):
    status, out, err = command("check", "empty.txt", "missing.txt", "broken.txt", "-", stdin=LEGAL)
    assert status == 2
    assert "empty.txt" in err and "missing.txt" in err
    assert "Heist — Not legal" in out and "Mine — Legal" in out


def test_the_format_is_the_decks_own_unless_given(command):
    sealed = "// Format: Sealed\n30 Floor It"
    assert command("check", "-", stdin=sealed)[0] == 0
    assert command("check", "-", "--format", "constructed", stdin=sealed)[0] == 1
    assert command("check", "-", "--format", "sealed", stdin="30 Floor It")[0] == 0


def test_import_then_use_by_name_or_id(command):
    assert command("import", "legal.txt", "broken.txt")[0] == 0
    decks = {deck["name"]: deck for deck in json.loads(command("decks", "--json")[1])}
    assert (decks["Mine"]["legal"], decks["Heist"]["legal"]) == (True, False)
    assert command("export", "Mine") == command("export", str(decks["Mine"]["id"])) == (0, LEGAL, "")


def test_a_name_that_two_decks_share_is_refused_with_their_ids(command):
    added = json.loads(command("import", "legal.txt", "legal.txt", "--json")[1])
    status, _, err = command("check", "Mine")
    assert (status, len(added)) == (2, 2)
    assert all(str(deck["id"]) in err for deck in added)


def test_an_import_with_an_unreadable_list_adds_nothing(command):
    before = command("decks")
    assert command("import", "legal.txt", "empty.txt")[0] == 2
    assert command("decks") == before


def test_a_deck_that_cannot_be_loaded_does_not_hide_the_others(command, monkeypatch):
    broken = json.loads(command("import", "broken.txt", "--json")[1])[0]["id"]
    load = Library.load

    def load_or_fail(library, deck_id):
        if deck_id == broken:
            raise LibraryError("It is damaged.")
        return load(library, deck_id)

    monkeypatch.setattr(Library, "load", load_or_fail)
    status, out, err = command("decks", "--json")
    assert (status, err) == (2, "It is damaged.\n")
    assert {deck["name"] for deck in json.loads(out)} == {"The Heist", "Embracing Power"}


def test_export_to_a_file_tells_of_unread_lines(command, tmp_path):
    status, out, err = command("export", "-", "-o", "out.txt", stdin=LEGAL + "two Towerfall")
    assert (status, out, (tmp_path / "out.txt").read_bytes()) == (0, "", LEGAL.encode())
    assert "two Towerfall" in err


def test_a_hand_repeats_from_its_seed_and_holds_only_the_main_deck(command):
    arguments = ("hand", "legal.txt", "--draws", "34", "--json")
    dealt = json.loads(command(*arguments)[1])
    assert len(dealt["hand"]) == 6
    assert Counter(dealt["hand"] + dealt["draws"]) == {card.full_name: n for card, n in heist().main.items()}
    assert json.loads(command(*arguments, "--seed", str(dealt["seed"]))[1]) == dealt
    assert json.loads(command(*arguments, "--seed", str(dealt["seed"]), "--mulligan")[1]) != dealt


def test_a_hand_for_people_shows_its_seed_and_cards(command):
    arguments = ("hand", "legal.txt", "--seed", "0", "--draws", "2")
    dealt, shown = json.loads(command(*arguments, "--json")[1]), command(*arguments)[1]
    assert all(text in shown for text in ["seed 0", *dealt["hand"], *dealt["draws"]])


def test_cards(command, pool):
    def names(*arguments):
        return {card["name"] for card in json.loads(command("cards", "--json", *arguments)[1])}

    assert len(names()) == len(pool)
    assert names("-t:unit", "c:red") == {c.full_name for c in pool if c.color == "Red" and c.type != "Unit"}
    assert names("-t:legend indeck>=1", "--deck", "legal.txt") == {card.full_name for card in heist().main}
    (floor_it,) = json.loads(command("cards", 'name:"floor it"', "--json")[1])
    assert " ".join(floor_it) == "name type color ram cost power sell_tag tags keywords text legal"
    assert floor_it["text"].splitlines()[0] in command("cards", 'name:"floor it"')[1]
    assert len(command("cards")[1].splitlines()) == len(pool) + 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chekc", "legal.txt"], "Did you mean “check”"),
        (["legal.txt", "missing.txt"], "missing.txt"),
        (["check"], "DECK"),
        (["check", "x" * 5000], "not a file"),
        (["check", "."], "not a file"),
        (["cards", "cost<=banana"], "banana"),
        (["cards", "fits:yes"], "--deck"),
        (["cards", "--jsno"], "--jsno"),
        (["export", "legal.txt", "--to", "vinyl"], "vinyl"),
        (["export", "legal.txt", "-o", "nowhere/out.txt"], "Could not write"),
        (["export", "-"], "2 decks"),
        (["hand", "broken.txt"], "main deck has 2"),
        (["hand", "legal.txt", "--draws", "35"], "34 cards left"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_call_exits_2_with_one_line(command, opened_windows, arguments, cause):
    status, out, err = command(*arguments, stdin=LEGAL * 2)
    assert (status, out, opened_windows, err.count("\n")) == (2, "", [], 1)
    assert cause in err


def test_files_open_the_window(command, opened_windows):
    assert (command("legal.txt", "broken.txt")[0], opened_windows) == (0, [["legal.txt", "broken.txt"]])


def test_version_and_help(command):
    assert command("--version") == (0, f"Crew Builder {__version__}\n", "")
    assert all(name in command("-h")[1] for name in ("check", "cards", "import", "decks", "export", "hand"))


def test_a_deck_name_is_never_markup_or_an_escape(command):
    name = "[/bold] :smile: \x1b]0;title\x07\x9b2J"
    text = LEGAL.replace("Mine", name, 1)
    for arguments in (["import", "-"], ["decks"], ["check", "-"], ["hand", "-"], ["export", "-"]):
        out = command(*arguments, stdin=text)[1]
        assert "[/bold] :smile:" in out
        assert not set(out) & set("\x1b\x07\x9b")
    out = command("check", "-", "--json", stdin=text)[1]
    assert (json.loads(out)["name"], "\x9b" in out) == (name, False)


def test_ctrl_c(command, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("crew_builder.cli.check.find_decks", interrupt)
    assert command("check", "legal.txt") == (2, "", "Interrupted.\n")


def test_checking_a_file_needs_nothing_heavy_and_writes_utf_8(home):
    block_imports = (
        "sys.modules.update(dict.fromkeys(['PySide6', 'rich', 'sqlite3', 'crew_builder.library']))"
    )
    done = run_in_subprocess(
        block_imports, "check", "legal.txt", env={**os.environ, "PYTHONIOENCODING": "ascii", "LC_ALL": "C"}
    )
    assert (done.returncode, done.stderr, home.exists()) == (0, b"", False)
    assert done.stdout.decode().startswith("Mine — Legal")


def test_a_call_imports_only_its_own_command():
    others = [f"crew_builder.cli.{name}" for name in ("cards", "decks", "diff", "history", "import_", "odds")]
    assert all(find_spec(module) for module in others)
    done = run_in_subprocess(f"sys.modules.update(dict.fromkeys({others}))", "check", "legal.txt")
    assert (done.returncode, done.stderr) == (0, b"")


def test_no_arguments_open_the_window_without_click():
    app = "import types; sys.modules['crew_builder.ui.app'] = types.SimpleNamespace(run=lambda f: 7 + len(f))"
    assert run_in_subprocess(f"sys.modules['click'] = None; {app}").returncode == 7


def test_a_closed_pipe_is_one_sentence():
    reader, writer = os.pipe()
    os.close(reader)
    done = run_in_subprocess(
        "", "check", "legal.txt", stdout=writer, env={**os.environ, "PYTHONUNBUFFERED": ""}
    )
    os.close(writer)
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)


@pytest.mark.parametrize("call", [("check", "-", "-"), ("import", "-", "-"), ("diff", "-", "-")])
def test_standard_input_serves_one_deck_argument(command, call):
    status, _, err = command(*call, stdin=LEGAL)
    assert (status, err) == (2, "Only one DECK can come from standard input.\n")

import json

import pytest

from crew_builder.cli.runner import run
from crew_builder.library.library import Library
from tests.decks_for_tests import card


@pytest.fixture
def command(capsys, monkeypatch, pool):
    """Runs a command, after one edit to The Heist."""
    monkeypatch.setattr("gc.freeze", lambda: None)
    with Library.open(pool) as library:
        stored = library.find("The Heist")
        library.save(stored, stored.deck.add(card("Trust No One"), copies=2), "Add \x1b[31mtwo")
    return lambda *arguments: (run(list(arguments)), *capsys.readouterr())


def test_diff_against_a_named_version(command):
    assert (
        command("history", "The Heist@1", "--name", "Cup")[1] == "Version 1 of “The Heist” is named “Cup”.\n"
    )
    assert command("diff", "The Heist@cup", "The Heist") == (
        0,
        "Main deck\n+2 Trust No One\n\n2 in, 0 out.\n",
        "",
    )
    change = json.loads(command("diff", "The Heist", "The Heist@1", "--json")[1])
    assert (change["main"], change["details"]) == ({"in": {}, "out": {"Trust No One": 2}}, {})
    assert command("diff", "The Heist@2", "The Heist") == (0, "No difference.\n", "")


def test_history_lists_edits_as_plain_text(command):
    command("history", "The Heist", "--name", "Now")
    heading, newest, oldest = command("history", "The Heist")[1].splitlines()
    assert heading.endswith("2 edits, 45 in, 0 out")
    assert newest.endswith("Add  [31mtwo  @Now")
    assert oldest.endswith("Starter deck")
    (sitting,) = json.loads(command("history", "The Heist", "--json")[1])
    assert [(each["number"], each["name"]) for each in sitting["versions"]] == [(2, "Now"), (1, None)]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("check", "The Heist@9"), "no version “9”"),
        (("history", "Nobody"), "not the name or id"),
        (("history", "The Heist", "--name", "7"), "number"),
    ],
)
def test_a_bad_call_names_its_cause(command, arguments, cause):
    status, out, error = command(*arguments)
    assert (status, out) == (2, "")
    assert cause in error

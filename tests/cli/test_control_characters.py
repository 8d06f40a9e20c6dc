"""Nothing that a deck holds reaches the terminal as a control character."""

import json
import unicodedata

import pytest

from crew_builder.cli.runner import run
from crew_builder.decks.records import DeckRecord
from crew_builder.lists.write.formats import WRITERS
from tests.decks_for_tests import heist

TEXT = "a\x9b2J\x1b[2J\x07\x7f\x85\u202e\u2066\u2028z"
COMMANDS = [
    *(f"export DECK --to {target}" for target in WRITERS),
    *("check DECK", "check --json DECK", "import DECK", "import --json DECK", "decks", "decks --json"),
    *(
        "hand DECK",
        "economy DECK",
        "legends DECK",
        "odds DECK --need 1+t:unit",
        "diff DECK DECK",
        "goldfish DECK --games 2",
        "cards indeck --deck DECK",
    ),
]


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("unknown", [[], [["", TEXT, 1]]], ids=["legal", "unknown card"])
def test_output_holds_no_control_character(command, unknown, tmp_path, capsys):
    record = DeckRecord.of(heist()).model_dump()
    record |= {"app": "crew-builder", "name": TEXT, "notes": TEXT, "main": record["main"] + unknown}
    record["goals"] = [[["1+ t:unit"], 1, TEXT]]
    path = tmp_path / "deck.json"
    path.write_text(json.dumps(record), encoding="utf-8")
    assert run(["import", str(path)]) == 0
    capsys.readouterr()
    run([str(path) if word == "DECK" else word for word in command.split()])
    shown = "".join(capsys.readouterr())
    assert shown and "--help" not in shown
    assert {char for char in shown if unicodedata.category(char) in ("Cc", "Cf", "Zl")} <= set("\r\n\ufeff")

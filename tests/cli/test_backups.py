import json
from datetime import UTC, datetime

import pytest

from crew_builder.cli.runner import run
from crew_builder.library.library import Library
from crew_builder.trials.mulligans.record import TrainerRound
from tests.decks_for_tests import card
from tests.library.helpers import names


@pytest.fixture
def command(capsys, monkeypatch):
    monkeypatch.setattr("gc.freeze", lambda: None)
    return lambda *arguments: (run(list(arguments)), *capsys.readouterr())


@pytest.fixture
def library(pool):
    """Backup 1 holds the starter decks. The Heist has gained two cards since."""
    with Library.open(pool) as library:
        library.back_up()
        stored = library.find("The Heist")
        library.save(stored, stored.deck.add(card("Floor It"), copies=2), "Add Floor It")
        yield library


def test_before_any_backup(command):
    assert command("backups") == (0, "No backup has been made yet.\n", "")
    assert command("backups", "--json") == (0, "[]\n", "")
    assert command("backups", "--restore", "1") == (2, "", "There is no backup 1. None has been made yet.\n")


def test_listing(command, library):
    (backup,) = json.loads(command("backups", "--json")[1])
    assert datetime.fromisoformat(backup.pop("time")).tzinfo == UTC
    assert backup == {"number": 1, "decks": 2}
    number, *_, decks = command("backups")[1].splitlines()[1].split()
    assert (number, decks) == ("1", "2")


def test_restoring(command, library):
    status, printed, _ = command("backups", "--restore", "1")
    assert status == 0 and "The Heist: 0 in, 2 out\nRestored 1 deck from backup 1." in printed
    assert library.find("The Heist").deck == library.find("The Heist@1").deck
    assert "Nothing to restore" in command("backups", "--restore", "1")[1]


def test_restoring_as_json(command, library):
    printed = json.loads(command("backups", "--restore", "1", "--json")[1])
    assert printed == [{"id": library.find("The Heist").id, "name": "The Heist", "change": "0 in, 2 out"}]


def test_restoring_brings_back_the_trainers_rounds_and_keeps_later_ones(command, pool):
    with Library.open(pool) as library:
        rounds = library.documents(TrainerRound)
        lost = rounds.create(TrainerRound(name="Lost"), "Train")
        library.back_up()
        rounds.delete(lost.id)
        rounds.create(TrainerRound(name="Later"), "Train")
        printed = command("backups", "--restore", "1")[1]
        assert printed == "Restored 1 trainer round from backup 1. No deck has changed.\n"
        assert [name for _, name, *_ in rounds.listing()] == ["Lost", "Later"]


def test_a_damaged_backup(command, library, home):
    next(home.glob("backups/*.sqlite")).write_bytes(b"garbage")
    status, printed, complaint = command("backups", "--json")
    assert (status, json.loads(printed)[0]["decks"]) == (0, None)
    assert complaint.startswith("Backup 1 is damaged")
    assert command("backups", "--restore", "1") == (2, "", complaint)


@pytest.mark.parametrize(
    ("arguments", "is_done"),
    [
        (("import", "The Heist"), lambda library: names(library).count("The Heist") == 2),
        (
            ("history", "The Heist", "--name", "Cup"),
            lambda library: library.find("The Heist@Cup").revision == 2,
        ),
        (("backups", "--restore", "1"), lambda library: library.find("The Heist").revision == 3),
    ],
)
def test_a_failed_backup_does_not_fail_the_command(command, library, home, monkeypatch, arguments, is_done):
    monkeypatch.setattr("crew_builder.library.backups.SECONDS_APART", 0)
    (home / "library.draft").mkdir()  # where the backup is written first
    status, printed, complaint = command(*arguments)
    assert status == 0 and printed and is_done(library)
    assert complaint.startswith("Could not back up the deck library")

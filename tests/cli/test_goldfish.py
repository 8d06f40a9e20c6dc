import json
import multiprocessing

import pytest

from crew_builder.cli.runner import run
from crew_builder.pilots.roster import PILOTS
from crew_builder.trials.workers import Trial, stop_workers

RIVAL = ("--rival", "Embracing Power", "--rival-pilot", "greedy")


@pytest.fixture
def goldfish(capsys, monkeypatch):
    monkeypatch.setattr("gc.freeze", lambda: None)

    def goldfish(*arguments, deck="The Heist"):
        return run(["goldfish", deck, "--games", "6", "--pilot", "greedy", *arguments]), *capsys.readouterr()

    return goldfish


def test_json(goldfish):
    status, out, err = goldfish("--json", "--seed", "3")
    record = json.loads(out)
    assert (status, err) == (0, "")
    assert record["games"] == record["wins"] + record["losses"] + record["ties"] == 6
    assert (record["seed"], record["pilot"], record["rival_pilot"]) == (3, "greedy", "passive")
    opening = record["turns"][0]
    assert (opening["turn"], opening["games"], opening["gigs"]) == (1, 6, 1)
    assert opening["available"] == pytest.approx(2 - opening["missed_sales"])
    low, high = opening["intervals"]["gigs"]
    assert low < 1 < high  # six games that agree prove nothing
    assert "Floor It" in [card["name"] for card in record["cards"]]


@pytest.mark.parametrize(
    ("arguments", "games"),
    [
        ((), [6, 0]),
        (("--second",), [0, 6]),
        (("--alternate",), [3, 3]),
        (RIVAL, [3, 3]),
        ((*RIVAL, "--first"), [6, 0]),
    ],
)
def test_seats(goldfish, arguments, games):
    record = json.loads(goldfish("--json", *arguments)[1])
    assert [record[seat]["games"] if record[seat] else 0 for seat in ("first", "second")] == games


def test_the_reported_seed_repeats_the_games(goldfish):
    out = goldfish("--json")[1]
    assert goldfish("--json", "--seed", str(json.loads(out)["seed"]))[1] == out


def test_one_game_is_still_valid_json(goldfish):
    record = json.loads(goldfish("--json", "--games", "1", *RIVAL)[1], parse_constant=pytest.fail)
    assert record["turns"][0]["intervals"]["hand"] is None
    assert record["second"] is None


def test_text_names_its_method_and_every_figure(goldfish):
    out = goldfish("--seed", "3", *RIVAL, "--rival-pilot", "random")[1]
    for words in ("seed 3", "greedy pilot", "random pilot", "no forecast", "95%", "Going second"):
        assert words in out
    for figure in ("Overtime rate", "Turns of both players", "€$ available", "Left in hand"):
        assert figure in out


def test_the_planner_plays_both_decks_unless_told_otherwise(goldfish, capsys):
    assert run(["goldfish", "The Heist", "--rival", "Embracing Power", "--games", "1", "--json"]) == 0
    record = json.loads(capsys.readouterr().out)
    assert (record["pilot"], record["rival_pilot"], record["games"]) == ("planner", "planner", 1)


def test_the_number_of_games_suits_the_pilot(goldfish, capsys, monkeypatch):
    monkeypatch.setitem(PILOTS, "random", PILOTS["random"]._replace(default_games=3))
    assert run(["goldfish", "The Heist", "--pilot", "random", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["games"] == 3


def test_json_tells_how_long_the_games_were(goldfish):
    record = json.loads(goldfish("--json", "--seed", "3")[1])
    # Going first, the player's turn N is turn 2N - 1 of the game, and overtime begins after turn 14.
    assert record["wins"] == 6 and record["game_turns"] == pytest.approx(2 * record["win_turn"] - 1)
    assert record["win_turns"][-1]["turn"] <= 7 and record["overtime_rate"] == 0
    assert {"overtime_rate", "game_turns"} <= set(record["intervals"])


def test_comparing(goldfish):
    assert "too few games to tell" in goldfish("--compare", "Embracing Power")[1]
    record = json.loads(goldfish("--compare", "Embracing Power", "--json")[1])
    gap = record["other"]["turns"][0]["hand"] - record["turns"][0]["hand"]
    assert record["difference"]["turns"][0]["hand"] == pytest.approx(gap)


def test_an_illegal_deck_plays_with_a_notice(goldfish, tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text("20 Floor It")
    status, out, err = goldfish("--json", deck=str(path))
    assert (status, json.loads(out)["games"]) == (0, 6)
    assert "not legal" in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--first", "--second"), "only one of"),
        (("--rival-pilot", "random"), "--rival"),
        (("--games", "0"), "1 to 1,000,000"),
        (("--jobs", "0"), "--jobs"),
        (("--pilot", "ace"), "greedy"),
        (("--rival", "Nobody"), "Nobody"),
    ],
)
def test_a_bad_call_gets_a_sentence(goldfish, arguments, cause):
    status, out, err = goldfish(*arguments)
    assert (status, out) == (2, "")
    assert cause in err


def test_a_worker_that_dies_ends_the_command_with_a_sentence(goldfish, monkeypatch):
    stop_workers()
    poll = Trial.poll

    def lose_the_workers_and_poll(trial):
        for worker in multiprocessing.active_children():
            worker.kill()
        return poll(trial)

    monkeypatch.setattr(Trial, "poll", lose_the_workers_and_poll)
    status, out, err = goldfish("--games", "100000", "--jobs", "2", "--seed", "9")
    assert (status, out) == (2, "")
    assert "seed 9 stopped: a process that was playing them ended early" in err

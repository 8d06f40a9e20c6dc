import json

import pytest

from crew_builder.cli.runner import run

GOAL = ("--need", "2+ sell:yes", "--need", "1+ t:unit cost<=2", "--turn", "1")


@pytest.fixture
def odds(capsys, monkeypatch):
    monkeypatch.setattr("gc.freeze", lambda: None)
    return lambda *arguments: (run(["odds", "The Heist", *arguments]), *capsys.readouterr())


def holding(*names):
    return [part for name in names for part in ("--hold", name)]


def test_json(odds):
    status, out, err = odds(*GOAL, "--json")
    record = json.loads(out)
    assert (status, err, list(record)) == (0, "", ["no_mulligan", "best_mulligan", "keep_rate"])
    assert [*record.values()][:2] == pytest.approx([0.617815, 0.820756], abs=1e-6)


def test_advice_on_a_hand(odds):
    hand = holding(*["floor it"] * 3, "Kiroshi Optics", "Delamain Cab", "Dexter DeShawn")
    record = json.loads(odds(*GOAL, *hand, "--json")[1])
    # Five cheap Units are among the 34 cards left.
    assert (record["keep"], record["mulligan"]) == (5 / 34, record["no_mulligan"])
    assert odds(*GOAL, *hand)[1].endswith("This goal is likelier after a mulligan.\n")


def test_a_need_that_matches_nothing_is_answered_with_a_remark(odds):
    status, out, err = odds("--need", "1+ c:red", "--json")
    assert (status, json.loads(out)["no_mulligan"]) == (0, 0)
    assert "matches “c:red”" in err


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((), "--need"),
        (("--need", "t:unit"), "start with a count"),
        (("--need", "1+ t:unit", "--turn", "35"), "you see 41 cards"),
        ((*GOAL, *holding("Floor It")), "this one has 1"),
        ((*GOAL, *holding(*["Floor It"] * 6)), "main deck has 3"),
        ((*GOAL, *holding("Nobody")), "no card named “Nobody”"),
    ],
)
def test_refusals(odds, arguments, words):
    status, out, err = odds(*arguments)
    assert (status, out) == (2, "")
    assert words in err

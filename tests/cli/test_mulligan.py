import json

import pytest

from crew_builder.cli.runner import run
from crew_builder.lists.write.text_lists import write_official
from tests.decks_for_tests import heist
from tests.trials.mulligans.helpers import GEAR, simple_adviser

NOTHING_TO_SELL = [
    "Delamain Cab",
    "delamain cab",
    "Evelyn Parker",
    "T-Bug",
    "Psycho Squad",
    "Offduty Malfini",
]


@pytest.fixture
def pairings(monkeypatch):
    """Puts a simple judge in place of the learnt one, and lists what it was asked to judge."""
    asked = []

    def make_adviser(pairing):
        asked.append(pairing)
        return simple_adviser(pairing)

    monkeypatch.setattr("crew_builder.cli.mulligan.planner_adviser", make_adviser)
    return asked


@pytest.fixture
def mulligan(capsys, monkeypatch):
    monkeypatch.setattr("gc.freeze", lambda: None)

    def mulligan(*arguments, deck="The Heist", hold=NOTHING_TO_SELL):
        held = [word for name in hold for word in ("--hold", name)]
        return run(["mulligan", deck, *held, *arguments]), *capsys.readouterr()

    return mulligan


def test_advice_in_words_and_as_json(mulligan, pairings):
    status, out, err = mulligan()
    assert (status, err) == (0, "")
    assert "going first against the field\n\nMulligan. Nothing to sell.\nA fresh six is better by 20.0" in out
    assert "The chances are the planner pilot's" in out
    assert json.loads(mulligan("--json")[1]) == {
        "keep": 0.3,
        "mulligan": 0.5,
        "advice": "mulligan",
        "error": 0.03,
        "reason": "Nothing to sell.",
        "played": None,
        "notices": [],
    }


def test_the_seat_and_the_rival_reach_the_judge(mulligan, pairings):
    mulligan()
    assert "going second against Embracing Power" in mulligan("--second", "--rival", "Embracing Power")[1]
    assert [(each.second, len(each.rivals) > 1) for each in pairings] == [(False, True), (True, False)]
    assert pairings[1].rivals[0][0].name == "Embracing Power"


def test_a_seed_repeats_the_games_and_so_few_change_no_verdict(mulligan, pairings):
    arguments = ("--games", "2", "--seed", "4")
    printed = json.loads(mulligan(*arguments, "--json")[1])
    played = printed["played"]
    assert (printed["advice"], played["games"], played["seed"]) == ("mulligan", 2, 4)
    assert played["gain"] == played["keep"] - played["mulligan"]
    low, high = played["intervals"]["gain"]
    assert low <= played["gain"] <= high and high - low > 0.5
    words = mulligan(*arguments, hold=NOTHING_TO_SELL[::-1])[1]
    assert f"In 2 pairs of games on seed 4, keeping added {played['gain'] * 100:+.1f} points (" in words


@pytest.mark.parametrize(
    ("hold", "message"),
    [
        ([], "A hand is 6 cards, not 0. Give --hold once for each card."),
        ([*NOTHING_TO_SELL, "Floor It"], "A hand is 6 cards, not 7. Give --hold once for each card."),
        (["Chrome Fang", *NOTHING_TO_SELL[1:]], "The main deck has no card named “Chrome Fang”."),
        (["Psycho Squad"] * 6, "The hand has 6 of Psycho Squad, and the main deck has 2 copies."),
    ],
)
def test_a_wrong_hand_is_named(mulligan, hold, message):
    assert mulligan(hold=hold) == (2, "", message + "\n")


def test_an_unfinished_deck_gets_no_figure_and_an_illegal_one_a_notice(mulligan, tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text(write_official(heist().remove(GEAR)), encoding="utf-8")
    status, out, err = mulligan(deck=str(path))
    assert (status, out) == (2, "") and "unfinished. A chance to win needs 1 more card." in err
    path.write_text(write_official(heist().add(GEAR)), encoding="utf-8")
    status, out, err = mulligan("--json", deck=str(path))
    assert status == 0 and "is not legal" in err and "is not legal" in json.loads(out)["notices"][0]

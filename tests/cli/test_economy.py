import json
from math import comb

import pytest

from crew_builder.cli.runner import run


@pytest.fixture
def economy(capsys, monkeypatch):
    monkeypatch.setattr("gc.freeze", lambda: None)
    return lambda *arguments: (run(["economy", *arguments]), *capsys.readouterr())


def test_json(economy):
    status, out, err = economy("The Heist", "--json")
    record = json.loads(out)
    assert (status, err) == (0, "")
    assert [each["turn"] for each in record["turns"]] == [1, 2, 3, 4, 5, 6, 7]
    assert record["turns"][3]["expected"] == pytest.approx(6.914342, abs=1e-6)
    floor_it = next(each for each in record["cards"] if each["name"] == "Floor It")
    assert (floor_it["turn"], floor_it["on_curve"]) == (1, pytest.approx(1 - comb(37, 7) / comb(40, 7)))


def test_the_seat_and_plays_change_what_is_expected(economy):
    turns = json.loads(economy("The Heist", "--second", "--play-on", "1", "--json")[1])["turns"]
    assert turns[0]["expected"] == pytest.approx(3.998293, abs=1e-6)
    assert turns[3]["expected"] < turns[3]["ceiling"] == pytest.approx(6.914342, abs=1e-6)


def test_text_labels_the_ceiling(economy):
    out = economy("The Heist")[1]
    assert out.index("Ceiling") < out.index("6.91") < out.index("Playing one on turns 1, 3 and 5")


def test_small_decks_and_bad_turns_get_a_sentence(economy, tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text("3 Floor It")
    status, out, err = economy(str(path))
    assert (status, out) == (2, "")
    assert "Add 10 more cards" in err
    path.write_text("13 Floor It")
    status, _, err = economy(str(path))
    assert status == 0
    assert "unfinished" in err
    status, _, err = economy("The Heist", "--play-on", "8")
    assert status == 2
    assert "--play-on" in err

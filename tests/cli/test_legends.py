import json

import pytest

from crew_builder.cli.runner import run


@pytest.fixture
def legends(capsys, monkeypatch):
    monkeypatch.setattr("gc.freeze", lambda: None)
    return lambda *arguments: (run(["legends", *map(str, arguments)]), *capsys.readouterr())


def test_every_trio_of_the_heist(legends):
    answer = json.loads(legends("The Heist", "--json")[1])
    assert (len({frozenset(trio) for trio in answer["trios"]}), answer["nearest"]) == (168, [])
    assert "and 163 more trios" in legends("The Heist")[1]
    assert legends("The Heist", "--all")[1].count(" / ") == 2 * 168


def test_nearest_trios_name_their_cuts(legends, tmp_path):
    path = tmp_path / "pile.txt"
    path.write_text("3 Gorilla Arms\n2 Floor It\n1 Corpo Security\n1 Nonsense Card")
    status, out, err = legends(path, "--json")
    answer = json.loads(out)
    assert (status, answer["trios"], answer["left_out"]) == (0, [], ["Nonsense Card"])
    assert [each["cut"] for each in answer["nearest"][:2]] == [{"Corpo Security": 1}, {"Floor It": 2}]
    assert "Nonsense Card (unknown)" in err
    assert "Cut 1× Corpo Security" in legends(path)[1]

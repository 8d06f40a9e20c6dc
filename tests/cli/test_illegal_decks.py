"""Every command that deals, counts or plays treats an illegal deck alike."""

import json

import pytest

from crew_builder.cli.runner import run
from crew_builder.decks.deck import Zone
from tests.decks_for_tests import card, heist


@pytest.mark.parametrize(
    "command",
    [
        ["hand", "--seed", "1", "--draws", "34"],
        ["odds", "--need", "2+ sell:yes"],
        ["economy"],
        ["goldfish", "--seed", "1", "--games", "2"],
    ],
    ids=lambda command: command[0],
)
def test_a_legend_in_the_main_deck_is_left_out_with_a_notice(command, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("gc.freeze", lambda: None)

    def answer(deck):
        lines = ["// Legends", *(f"1 {each.full_name}" for each in deck.legends), "// Main Deck"]
        lines += [f"{copies} {each.full_name}" for each, copies in deck.main.items()]
        path = tmp_path / "deck.txt"
        path.write_text("\n".join(lines), encoding="utf-8")
        assert run([*command, str(path), "--json"]) == 0
        out, err = capsys.readouterr()
        return json.loads(out) | {"notices": None}, err

    figures, err = answer(heist().add(card("Saburo Arasaka: Stubborn Patriarch"), Zone.MAIN, 3))
    assert (figures, "") == answer(heist())
    assert "is not legal" in err
    assert "Left out, being in the wrong place: 3 cards." in err

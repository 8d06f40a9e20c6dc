"""What the table says of an attack is what then happens."""

import pytest

from crew_builder.ui.table.questions import describe_decision
from tests.scenario import FILLER, names, side, table

ATLUS = "Emergency Atlus"  # power 4
SQUAD = "Psycho Squad"  # power 6
V = "V: Corporate Exile"  # power 8
SPARE = "Detonate"  # a Quick card in hand, so that the React Step is asked


def prompt(t):
    assert t.ask == "REACT"
    return describe_decision(t.game.view(0), t.game.decision)


@pytest.mark.parametrize(
    ("thief", "before", "reaction", "forecast", "stolen"),
    [
        (FILLER, [], [], "2 Gigs", 2),
        (FILLER, [], ["Play Take"], "1 Gig", 1),
        (SQUAD, [], ["Play Take"], "0 Gigs", 0),
        (SQUAD, ["Play Chrome"], [], "0 Gigs", 0),
        (FILLER, ["Play Chrome"], [], "1 Gig", 1),
        (f"{V} +Gorilla Arms +Mantis Blades", ["Play Westbrook"], [], "0 Gigs", 0),
        (f"{SQUAD} +Gorilla Arms", [], [], "1 Gig, and an effect may steal more", 2),
        (f"{FILLER} +Gorilla Arms", [], ["Play Take"], "1 Gig", 1),
    ],
)
def test_the_forecast_of_a_steal(thief, before, reaction, forecast, stolen):
    hand = ["Take Control", "Chrome Fang", "Westbrook Netrunner", SPARE]
    t = table(side(hand=hand, gigs="d8:7 d12:11 d20:12"), side(field=[thief]))
    t.do(*before).end_turn("Attack with", *reaction)
    assert prompt(t)[1].startswith(f"It would steal {forecast}.")
    t.do("Let the attack")
    while t.ask == "STEAL":
        t.do(t.labels[0])
    assert len(t.rival.gigs) == stolen


@pytest.mark.parametrize(
    ("attacker", "target", "reaction", "powers", "forecast", "survivors"),
    [
        (SQUAD, ATLUS, [], (6, 4), "Your Unit would lose", (0, 1)),
        (SQUAD, ATLUS, ["Play Synapse"], (6, 6), "Both would lose", (0, 0)),
        ("V: Streetkid", "Meredith Stout", [], (6, 7), "Your Unit would win", (1, 0)),
        (
            "Yorinobu Arasaka: Steel Dragon",
            "Johnny Silverhand: Never Stop Fighting",
            [],
            (9, 8),
            "Your Unit would win",
            (1, 0),
        ),
    ],
)
def test_the_forecast_of_a_fight(attacker, target, reaction, powers, forecast, survivors):
    you = side(hand=["Synapse Burnout", SPARE], field=[f"{target} @spent"], legends=[V, "Saburo Arasaka"])
    t = table(you, side(field=[attacker]), turn=1).do("Attack with", *reaction)
    theirs, mine = names(t.rival.field + t.you.field)
    heading, hint = prompt(t)
    assert heading == f"{theirs} (power {powers[0]}) attacks {mine} (power {powers[1]})"
    assert hint.startswith(forecast)
    assert not t.game.attack.fighting
    t.do("Let the attack")
    assert (len(t.you.field), len(t.rival.field)) == survivors

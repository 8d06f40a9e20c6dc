"""Like choices are offered as one only when they would do the same thing."""

import pytest

from tests.scenario import names, side, table

ATLUS = "Emergency Atlus"
SQUAD = "Psycho Squad"
SQUADRON = "MaxTac Squadron"
V = "V: Corporate Exile"


def swept(field, trash=()):
    """All the rival's Units are defeated together."""
    return table(side(hand=["Adam Smasher: Metal Over Meat"]), side(field=field, trash=trash)).do("Play Adam")


@pytest.mark.parametrize(("first", "second"), [(SQUAD, ATLUS), (ATLUS, SQUAD)])
def test_either_of_two_relics_may_go_first_and_bring_back_the_other_host(first, second):
    t = swept([f"{SQUAD} +The Relic", f"{ATLUS} +The Relic"]).do(f"defeated ({first})")
    assert (names(t.rival.field), t.rival.deck[0].name) == ([second], first)


def test_two_copies_wearing_relics_are_both_bottom_decked():
    t = swept([f"{SQUAD} +The Relic"] * 2, trash=[ATLUS, "Octant"]).do("#2", ATLUS)
    assert (t.ask, names(t.rival.field), names(t.rival.deck[:2])) == ("MAIN", [ATLUS, "Octant"], [SQUAD] * 2)


def test_one_sandevistan_may_resolve_before_the_squadron_and_the_other_after():
    you = side(
        field=[f"{SQUADRON} +Sandevistan @spent"], legends=[f"{V} +Sandevistan @spent", "Padre @spent"]
    )
    t = table(you).end_turn(f"({V}", f"{SQUADRON}: turn end")
    assert [host.spent for host in t.you.hosts] == [False, False, False]


def test_two_copies_of_a_unit_are_told_apart():
    t = table(side(field=[f"{SQUADRON} @spent", f"{SQUADRON} +Mantis Blades"])).end_turn()
    assert t.labels == [f"{SQUADRON}: turn end (power 4, spent)", f"{SQUADRON}: turn end (power 6, ready)"]


def test_delayed_effects_name_their_units():
    you = side(field=[f"{SQUAD} +Mantis Blades", f"{ATLUS} +Mantis Blades"], hand=["Cyberpsychosis"] * 2)
    t = table(you).do("Play Cyber", SQUAD, "Play Cyber", ATLUS).end_turn()
    assert (len(t.labels), SQUAD in t.labels[0], ATLUS in t.labels[1]) == (2, True, True)


@pytest.mark.parametrize(
    "field",
    [
        [f"{SQUAD} +NetWatch Netdriver +NetWatch Netdriver"],
        [f"{SQUAD} +Mantis Blades", *["Alt Cunningham: Mother of Daemons"] * 2],
    ],
)
def test_effects_that_do_the_same_ask_for_no_order(field):
    t = table(side(field=field), side(gigs="d6:1")).do(f"Attack with {SQUAD}")
    assert (t.ask, len(t.you.hand)) == ("MAIN", 2)


def test_the_face_down_legend_that_nocturne_picked_can_be_the_one_called():
    t = table(side(hand=["Nocturne OP55 N1"], legends=[f"{V} @down", "Padre @down"]))
    t.do("Play Nocturne", "Goes Solo", t.you.legends[0], "Call a Legend", "Cheaper Go Solo")
    assert t.game.view(0).price(t.unit(V).card, t.unit(V)) == 5 - 2

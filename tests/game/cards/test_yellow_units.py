import pytest

from crew_builder.game.costs import price_of
from tests.scenario import FILLER, card, names, proves, ruling, side, table

ADAM = "Adam Smasher: Metal Over Meat"
ALT = "Alt Cunningham: Mother of Daemons"
DEXTER = "Dexter DeShawn: One Last Chance"
HANAKO = "Hanako Arasaka: In a Gilded Cage"
JACKIE = "Jackie Welles: Ride or Die Choom"
ILLUSIONS = "Viktor Vektor: Drop Your Illusions"
PINCH = "Viktor Vektor: You Might Feel a Little Pinch"


def defeated(unit, rival_hand=(), rival_gigs="", **yours):
    """The rival's Unit has just beaten this one."""
    rival = side(field=[FILLER], hand=rival_hand, gigs=rival_gigs, eddies=0)
    t = table(side(field=[f"{unit} @spent"], eddies=0, **yours), rival, turn=1).do("Attack with")
    return t.do(unit) if t.ask == "TARGET" else t


@proves(ADAM)
def test_adam_clears_both_fields():
    t = table(side(hand=[ADAM], field=["Psycho Squad"]), side(field=[FILLER], legends=["Dum Dum"]))
    t.do("Play Adam")
    assert (names(t.you.field), t.rival.field, len(t.rival.legends)) == (["Adam Smasher"], [], 1)


@ruling(ADAM, 1)
def test_adam_clears_the_field_in_the_rivals_turn():
    t = defeated("Emergency Atlus +The Relic", trash=[ADAM])
    assert (names(t.you.field), t.rival.field) == (["Adam Smasher"], [])


@proves(ALT)
def test_alt_draws_for_equipped_friends_only():
    t = table(
        side(field=[ALT, "Psycho Squad +Mantis Blades"], legends=["River Ward +Mantis Blades"]),
        side(gigs="d6:3 d6:3", field=["Emergency Atlus +Mantis Blades"]),
    )
    assert len(t.do("Attack with Alt").you.hand) == 0
    assert len(t.do("Attack with Psycho").you.hand) == 1
    assert len(t.do("Use River").you.hand) == 2
    assert len(t.end_turn("Attack with", "Gig area").you.hand) == 2


@proves(ALT)
@ruling(ALT, 1)
def test_alt_draws_for_a_block():
    t = table(side(field=[ALT, f"{FILLER} +Mandibular Upgrade"], gigs="d6:3"), side(field=[FILLER]), turn=1)
    assert len(t.do("Attack with", "Block with").you.hand) == 1


@proves(ALT)
@ruling(ALT, 1)
@pytest.mark.parametrize(("answer", "kept", "lost"), [("Psycho", [4], ["Psycho Squad"]), ("None", [], [])])
def test_alt_buys_a_gig_back_with_a_matching_cost(answer, kept, lost):
    t = table(side(field=[ALT], hand=["Psycho Squad", FILLER], gigs="d6:4"), side(field=[FILLER]), turn=1)
    t.do("Attack with")
    assert t.labels == ["Psycho Squad", "None"]
    t.do(answer)
    assert (t.you.values, names(t.you.trash)) == (kept, lost)


@proves("Augmented Negotiators")
@ruling("Augmented Negotiators", 1)
def test_negotiators_take_a_card_if_there_is_one():
    for hand in ([FILLER], []):
        t = table(side(field=["Psycho Squad"], hand=hand), side(field=["Augmented Negotiators"], gigs="d6:3"))
        t.do("Attack with", "Block with")
        assert (t.you.hand, names(t.you.trash), t.rival.values) == ([], hand, [3])


@proves("Caliber")
def test_caliber_defeats_a_cheap_rival():
    t = table(side(hand=["Caliber"]), side(field=["Corpo Security", "Emergency Atlus"]))
    assert names(t.do("Play Caliber").rival.field) == ["Emergency Atlus"]


@proves("Caliber")
@ruling("Caliber", 1)
@pytest.mark.parametrize(("mine", "theirs", "left"), [("d6:6", "d6:5", 2), ("d6:5", "d6:6", 3)])
def test_caliber_takes_one_card_or_two(mine, theirs, left):
    assert len(defeated("Caliber", [FILLER] * 4, theirs, gigs=mine).rival.hand) == left


@proves(DEXTER)
def test_dexter_adjusts_when_played_and_when_attacking():
    t = table(side(hand=[DEXTER], field=[DEXTER]), side(gigs="d6:3"))
    t.do("Play Dexter")
    assert t.offers("Change nothing")
    t.do("to 4", "Attack with", "to 5")
    assert t.you.values == [5]


@proves(DEXTER)
def test_dexter_draws_on_a_gap_of_ten_either_way():
    for mine, theirs, drawn in (
        ("d12:12", "d4:2", 2),
        ("d4:2", "d12:12", 2),
        ("d12:12", "d4:3", 0),
        ("", "d12:12", 0),
    ):
        assert len(defeated(DEXTER, rival_gigs=theirs, gigs=mine).you.hand) == drawn


@proves("Gilded Matón")
@pytest.mark.parametrize(("answer", "lost"), [("Mantis", ["Emergency Atlus"]), ("None", [])])
def test_maton_trades_a_gear_for_a_small_unit(answer, lost):
    t = table(
        side(hand=["Gilded Matón"], field=[f"{FILLER} +Mantis Blades"]),
        side(field=["Emergency Atlus", "Psycho Squad +Satori"]),
    )
    assert t.do("Play Gilded").labels == ["Mantis Blades", "None"]
    assert names(t.do(answer).rival.trash) == lost


@ruling("Gilded Matón", 1)
def test_maton_may_waste_a_gear():
    t = table(side(hand=["Gilded Matón"], field=[f"{FILLER} +Mantis Blades"]))
    assert names(t.do("Play Gilded", "Mantis").you.trash) == ["Mantis Blades"]


@proves(HANAKO)
def test_hanako_takes_costs_that_match_her_gigs():
    top = ["Floor It", "Emergency Atlus", "Psycho Squad", "Mantis Blades", "Detonate"]
    t = table(side(hand=[HANAKO], top=top, gigs="d4:1 d6:4"), side(gigs="d6:3"))
    assert t.do("Play Hanako").labels == ["Floor It", "Psycho Squad", "Mantis Blades", "None"]
    t.do("Floor It", "Psycho", "Mantis")
    assert (len(t.you.hand), names([t.you.deck[0], t.you.deck[-1]])) == (3, ["Emergency Atlus", "Detonate"])


@proves("Heywood Ripperdoc")
@pytest.mark.parametrize(("answer", "gear", "drawn"), [("Satori", 1, 1), ("Mantis", 1, 0), ("None", 2, 0)])
def test_heywood_defeats_either_players_gear(answer, gear, drawn):
    t = table(
        side(hand=["Heywood Ripperdoc"], field=[f"{FILLER} +Mantis Blades"], gigs="d6:2"),
        side(field=[f"{FILLER} +Satori"], gigs="d6:1"),
    )
    t.do("Play Heywood", answer)
    assert (len(t.you.gear + t.rival.gear), len(t.you.hand)) == (gear, drawn)


@proves(JACKIE)
@ruling(JACKIE, 1, 2)
@pytest.mark.parametrize("change", ["to 1", "to 8"])
def test_jackie_counts_even_gigs_once(change):
    t = table(
        side(field=[f"{JACKIE} +Zetatech Faceplate"], gigs="d4:2 d6:4 d8:7"),
        side(field=["Psycho Squad @spent"]),
    )
    t.do("Attack with", "Jackie", change)
    assert t.unit(JACKIE).power == 8 + 2 + 4
    assert t.end_turn().unit(JACKIE).power == 8 + 2


@proves(JACKIE)
def test_jackie_draws_for_odd_gigs():
    assert len(defeated(JACKIE, rival_gigs="d6:1", gigs="d4:1 d6:4 d8:7").you.hand) == 2


@proves("Maelstrom Goons")
@ruling("Maelstrom Goons", 1)
def test_equipped_goons_take_a_card_for_each_die():
    for gear, stolen, left in (("", 1, 3), ("+Mantis Blades", 1, 2), ("+Mantis Blades" * 4, 2, 1)):
        t = table(side(field=[f"Maelstrom Goons {gear}"]), side(gigs="d6:3 d6:3", hand=[FILLER] * 3))
        t.do("Attack with")
        while t.ask == "ORDER":
            t.do(t.labels[0])
        assert (len(t.you.gigs), len(t.rival.hand)) == (stolen, left)


@proves("MaxTac Suppression Team")
@ruling("MaxTac Suppression Team", 1, 2)
def test_suppression_holds_newcomers_while_it_stands():
    t = table(
        side(hand=["Riding Nomad"], legends=["V: Corporate Exile"], field=[FILLER]),
        side(field=["MaxTac Suppression Team @spent"], gigs="d6:3"),
    )
    t.do("Play Riding Nomad", "Go Solo")
    assert [label for label in t.labels if "Attack" in label] == [f"Attack with {FILLER}"]
    t.do("Attack with", "MaxTac")
    assert t.offers("Attack with Riding Nomad")
    assert t.offers("Attack with V")


def test_suppression_spares_its_own_side():
    t = table(side(hand=["Riding Nomad"], field=["MaxTac Suppression Team"]), side(gigs="d6:3"))
    assert t.do("Play Riding Nomad").offers("Attack with Riding Nomad")


@proves("Offduty Malfini")
@ruling("Offduty Malfini", 1)
@pytest.mark.parametrize("rivals", [[], [FILLER]])
def test_malfini_spends_himself_and_any_rival(rivals):
    t = table(side(hand=["Offduty Malfini"]), side(field=rivals)).do("Play Offduty")
    assert [unit.spent for unit in t.you.field + t.rival.field] == [True] * (1 + len(rivals))


@proves("Sketchy Ripper")
@ruling("Sketchy Ripper", 1)
@pytest.mark.parametrize(("answer", "hand"), [("Sandevistan", ["Sandevistan"]), ("None", [])])
def test_ripper_may_take_one_gear_of_three_cards(answer, hand):
    top = ["Floor It", "Mantis Blades", "Sandevistan", "Kiroshi Optics"]
    t = table(side(field=["Sketchy Ripper"], top=top), side(gigs="d6:3"))
    assert t.do("Attack with").labels == ["Mantis Blades", "Sandevistan", "None"]
    t.do(answer)
    assert (t.ask, names(t.you.hand), names(t.you.top(1))) == ("MAIN", hand, ["Kiroshi Optics"])
    assert set(names(t.you.deck[: 3 - len(hand)])) == set(top[:3]) - set(hand)


@proves("T-Bug")
@ruling("T-Bug", 1, 2)
def test_t_bug_looks_in_private_then_may_call():
    t = defeated("T-Bug", legends=["River Ward @down @spent", "Rebecca: Having a Moment @down @spent"])
    assert [legend.seen for legend in t.you.legends] == [True, True]
    assert "River Ward" in str(t.game.view(0).log())
    assert "River Ward" not in str(t.game.view(1).log())
    assert t.labels == ["Yes", "No"]
    assert names(t.do("Yes", "River").you.face_up) == ["River Ward"]


def test_t_bug_gives_no_second_call():
    t = table(
        side(field=["T-Bug"], legends=["River Ward @down", "Dum Dum @down"]), side(field=[f"{FILLER} @spent"])
    )
    t.do("Call a Legend")
    t.do("Attack with")
    assert (t.ask, [legend.seen for legend in t.you.face_down]) == ("MAIN", [True])


@proves("Trauma Team Operatives")
@pytest.mark.parametrize(("units", "price"), [(2, 4), (7, 1)])
def test_trauma_team_is_cheaper_for_each_fallen_unit(units, price):
    t = table(
        side(hand=["Trauma Team Operatives"], trash=["Floor It", *[FILLER] * units]), side(trash=[FILLER])
    )
    assert t.do("Play Trauma").you.ready_eddies == 10 - price


@proves(ILLUSIONS)
@ruling(ILLUSIONS, 2)
def test_viktor_discounts_the_first_cyberware_unasked():
    t = table(side(field=[ILLUSIONS], hand=["Satori", "Gorilla Arms", "Sandevistan"]))
    assert [t.do(f"Play {gear}").you.ready_eddies for gear in ("Satori", "Gorilla", "Sandevistan")] == [
        8,
        7,
        4,
    ]


@proves(ILLUSIONS)
@ruling(ILLUSIONS, 1)
def test_viktors_discount_returns_in_the_rivals_turn_for_his_side_only():
    t = table(side(field=[ILLUSIONS], hand=["Sandevistan"])).do("Play Sandevistan")
    assert t.you.ready_eddies == 9
    t.end_turn()
    assert [price_of(seat, card("The Relic")) for seat in (t.you, t.rival)] == [2, 5]


@proves(PINCH)
@ruling(PINCH, 1)
def test_viktor_must_fit_cheap_cyberware_to_another_unit():
    trash = ["Satori", "Sandevistan", "Mantis Blades"]
    t = table(side(hand=[PINCH], field=[FILLER], legends=["Dum Dum"], trash=trash)).do("Play Viktor")
    assert (t.ask, names(t.unit(FILLER).gear), t.you.ready_eddies) == ("MAIN", ["Mantis Blades"], 7)


def test_viktor_alone_fits_nothing():
    t = table(side(hand=[PINCH], legends=["Dum Dum"], trash=["Mantis Blades"])).do("Play Viktor")
    assert (t.ask, names(t.you.trash)) == ("MAIN", ["Mantis Blades"])

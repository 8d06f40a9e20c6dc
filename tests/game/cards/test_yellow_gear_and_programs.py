import pytest

from tests.scenario import FILLER, names, proves, ruling, side, table

FACEPLATE = "Zetatech Faceplate"
BOOTLEG = "Bootleg Black Sapphire Show"
AFTERMATH = "Live with the Aftermath"
ARMED = "Psycho Squad +Mantis Blades"


@proves("Adrenaline Converter")
@ruling("Adrenaline Converter", 1)
def test_converter_works_only_while_two_gigs_behind():
    t = table(
        side(field=["Emergency Atlus +Adrenaline Converter @lag", "Psycho Squad"]), side(gigs="d6:3 d6:3")
    )
    assert t.offers("Attack with Emergency")
    assert not t.do("Attack with Psycho").offers("Attack with Emergency")


@proves("Gorilla Arms")
@ruling("Gorilla Arms", 1)
def test_arms_make_the_host_steal_a_new_value():
    t = table(side(field=["Maelstrom Goons +Gorilla Arms"]), side(gigs="d6:3 d6:3 d8:5", hand=[FILLER] * 3))
    t.do("Attack with", "d6", "Gorilla")
    while t.ask == "ORDER":
        t.do(t.labels[0])
    assert (t.you.values, len(t.rival.hand)) == ([3, 5], 1)  # the Goons count both dice


@proves("Gorilla Arms")
@ruling("Gorilla Arms", 2)
def test_arms_add_one_die_a_turn():
    t = table(side(field=[f"{FILLER} +Gorilla Arms"]), side(gigs="d4:1 d6:2 d8:3 d10:4 d12:5 d20:6"))
    t.do("Attack with", "d4", "d6", "d8")
    assert (t.ask, t.you.values) == ("MAIN", [1, 2, 3])
    t.end_turn()
    t.end_turn("Attack with", "d10", "d12")
    assert t.rival.gigs == []


def test_arms_ignore_other_thieves_and_a_second_steal():
    t = table(
        side(field=["Emergency Atlus +Gorilla Arms", "Psycho Squad"], hand=["Floor It"]),
        side(gigs="d4:1 d6:2 d8:3 d10:4 d12:5"),
    )
    t.do("Attack with Psycho", "d4", "Attack with Emergency", "d6", "d8")
    t.unit("Emergency Atlus").spent = False
    t.do("Sell", "Attack with Emergency", "d10")
    assert (t.ask, t.rival.values) == ("MAIN", [5])


@proves("Kiroshi Optics")
def test_optics_look_without_calling():
    t = table(side(field=["Psycho Squad +Kiroshi Optics"], legends=["Dum Dum @down"]), side(gigs="d6:3"))
    assert [legend.seen for legend in t.do("Attack with").you.face_down] == [True]


@proves("The Relic")
@ruling("The Relic", 1)
def test_relic_swaps_its_host_for_another_unit():
    t = table(
        side(field=["Emergency Atlus +The Relic +Mantis Blades"], trash=["Psycho Squad"], eddies=0),
        side(field=[f"{FILLER} @spent"]),
    )
    t.do("Attack with")
    assert (names(t.you.field), t.you.deck[0].name) == (["Psycho Squad"], "Emergency Atlus")
    assert sorted(names(t.you.trash)) == ["Mantis Blades", "The Relic"]


@proves("The Relic")
@pytest.mark.parametrize("copies", [[], ["Emergency Atlus"]])
def test_relic_plays_a_copy_of_its_host_but_never_the_host(copies):
    t = table(side(field=["Emergency Atlus +The Relic"], trash=copies), side(field=[f"{FILLER} @spent"]))
    t.do("Attack with")
    assert (names(t.you.field), names(t.you.trash), len(t.you.deck)) == (copies, ["The Relic"], 13)


def test_a_second_relic_does_not_mistake_a_copy_for_the_host():
    t = table(
        side(field=["Emergency Atlus +The Relic +The Relic"], trash=["Psycho Squad", "Emergency Atlus"]),
        side(field=[f"{FILLER} +Mantis Blades @spent"]),
    )
    t.do("Attack with", "Psycho Squad")
    assert (names(t.you.field), len(t.you.deck)) == (["Psycho Squad", "Emergency Atlus"], 13)


@proves(FACEPLATE)
@ruling(FACEPLATE, 1)
@pytest.mark.parametrize(("answer", "drawn"), [("to 3", 1), ("Change nothing", 0)])
def test_faceplate_adjusts_and_draws_before_reactions(answer, drawn):
    t = table(
        side(field=[f"Psycho Squad +{FACEPLATE}"], gigs="d4:1 d6:2 d6:2"),
        side(field=["Secondhand Bombus"], gigs="d8:8"),
    )
    t.do("Attack with", answer)
    assert (t.ask, len(t.you.hand)) == ("REACT", drawn)


@ruling(FACEPLATE, 2)
@pytest.mark.parametrize(("answers", "power"), [(["Faceplate", "to 4"], 12), (["Jackie", "to 4"], 10)])
def test_faceplate_goes_before_or_after_an_attack_effect(answers, power):
    jackie = "Jackie Welles: Ride or Die Choom"
    t = table(side(field=[f"{jackie} +{FACEPLATE}"], gigs="d6:3"), side(field=["Psycho Squad @spent"]))
    assert t.do("Attack with", *answers).unit(jackie).power == power


@ruling(FACEPLATE, 3)
def test_faceplate_waits_for_the_spend_icon():
    t = table(side(field=[f"Kerry Eurodyne: The Last Rockerboy +{FACEPLATE}"], gigs="d8:7"))
    t.do("Use Kerry", "to 8")
    assert (t.you.values, t.you.hand) == ([8], [])


@ruling(FACEPLATE, 4)
def test_faceplate_waits_for_the_card_that_its_host_paid_for():
    t = table(side(legends=[f"Dum Dum +{FACEPLATE}"], hand=["Psycho Squad"], gigs="d6:3", eddies=3))
    t.do("Play Psycho")
    assert (t.ask, names(t.you.field)) == ("ADJUST", ["Psycho Squad"])


@proves("Afterparty at Lizzie's")
@pytest.mark.parametrize(("answer", "drawn"), [("to 4", 1), ("to 7", 0), ("Change nothing", 0)])
def test_afterparty_draws_for_two_values(answer, drawn):
    t = table(side(hand=["Afterparty at Lizzie's"], gigs="d6:3 d6:3"), side(gigs="d8:8"))
    assert len(t.do("Play Afterparty", answer).you.hand) == drawn


@proves(BOOTLEG)
@ruling(BOOTLEG, 1)
@pytest.mark.parametrize(("gigs", "drawn"), [("d6:3 d6:4", 2), ("d6:3 d6:5", 0), ("d6:2", 0)])
def test_bootleg_sells_unseen_and_draws_for_odd_and_even(gigs, drawn):
    t = table(side(hand=[BOOTLEG], top=["Psycho Squad"], gigs=gigs)).do("Play Bootleg")
    assert (t.you.eddies[-1].name, t.you.ready_eddies, len(t.you.hand)) == ("Psycho Squad", 6, drawn)
    assert all("Psycho" not in str(t.game.view(seat).log()) for seat in (0, 1))


@ruling(BOOTLEG, 2, 3)
@pytest.mark.parametrize("order", [["Sell Floor It", "Play Bootleg"], ["Play Bootleg", "Sell Floor It"]])
def test_bootleg_is_apart_from_the_turns_sale(order):
    assert len(table(side(hand=[BOOTLEG, "Floor It"])).do(*order).you.eddies) == 12


@proves("Cyberpsychosis")
def test_cyberpsychosis_boosts_a_thief_until_it_burns_out():
    t = table(side(hand=["Cyberpsychosis"], field=[f"{ARMED} +Kiroshi Optics", FILLER]), side(gigs="d6:3"))
    t.do("Play Cyberpsychosis", "Attack with Psycho")
    assert t.unit("Psycho Squad").power == 6 + 3 + 6
    assert names(t.end_turn().you.field) == [FILLER]


@proves("Cyberpsychosis")
@ruling("Cyberpsychosis", 1, 2)
def test_cyberpsychosis_dooms_a_rival_attacker():
    t = table(
        side(hand=["Cyberpsychosis"], field=[f"{FILLER} +Mandibular Upgrade @spent"]),
        side(field=[ARMED]),
        turn=1,
    )
    t.do("Attack with", "Play Cyberpsychosis")
    assert t.labels == [FILLER, "Psycho Squad"]
    t.do("Psycho Squad")
    assert (t.you.field, names(t.rival.field)) == ([], ["Psycho Squad"])  # 11 beats 10
    assert t.end_turn().rival.field == []


@ruling("Cyberpsychosis", 3)
def test_cyberpsychosis_spares_a_unit_whose_attack_ends_early():
    t = table(
        side(hand=["Cyberpsychosis"], field=[ARMED]),
        side(field=["Emergency Atlus @spent"], hand=["Floor It"]),
    )
    t.do("Play Cyberpsychosis", "Attack with")
    t.unit("Emergency Atlus").spent = False  # no longer a target
    t.do("Let the attack through").end_turn()
    assert (names(t.you.field), names(t.rival.field)) == (["Psycho Squad"], ["Emergency Atlus"])


@ruling("Cyberpsychosis", 4)
def test_cyberpsychosis_forgets_earlier_steals():
    t = table(side(hand=["Cyberpsychosis"], field=[ARMED]), side(gigs="d6:3"))
    t.do("Attack with", "Play Cyberpsychosis").end_turn()
    assert t.unit("Psycho Squad").power == 8


@proves(AFTERMATH)
def test_aftermath_lets_each_player_pick_their_loss():
    units = [FILLER, "Psycho Squad"]
    t = table(side(hand=[AFTERMATH], field=units), side(field=units)).do("Play Live", FILLER)
    assert t.game.decision.seat == 1
    t.do("Psycho")
    assert (names(t.you.field), names(t.rival.field)) == (["Psycho Squad"], [FILLER])


@ruling(AFTERMATH, 1)
@pytest.mark.parametrize(("mine", "theirs"), [([], []), ([FILLER], []), ([], [FILLER])])
def test_aftermath_needs_no_units(mine, theirs):
    t = table(side(hand=[AFTERMATH], field=mine), side(field=theirs)).do("Play Live")
    assert (names(t.you.trash), names(t.rival.trash)) == ([*mine, AFTERMATH], theirs)


@proves("Safety Override")
@ruling("Safety Override", 1, 2)
@pytest.mark.parametrize(("picked", "left"), [("Psycho Squad", []), ("Emergency Atlus", [FILLER])])
def test_override_avenges_only_the_unit_picked(picked, left):
    t = table(
        side(hand=["Safety Override"], field=["Psycho Squad @spent", "Emergency Atlus"]),
        side(field=[FILLER]),
        turn=1,
    )
    t.do("Attack with", "Play Safety", picked)
    assert (names(t.you.field), names(t.rival.field)) == (["Emergency Atlus"], left)


@proves("The Heist")
@ruling("The Heist", 1)
def test_heist_must_take_a_gear_that_it_trashed():
    top = ["Floor It", FILLER, FILLER, "Sandevistan", "Satori"]
    t = table(side(hand=["The Heist"], top=top, trash=["Mantis Blades"], field=[FILLER], gigs="d6:2"))
    t.do("Play The Heist")
    assert (t.ask, names(t.you.hand), names(t.you.top(1))) == ("MAIN", ["Sandevistan"], ["Satori"])


@proves("The Heist")
@pytest.mark.parametrize(("answer", "worn", "held"), [("Yes", 1, 0), ("No", 0, 1)])
def test_heist_may_play_a_gear_that_matches_a_gig(answer, worn, held):
    t = table(side(hand=["The Heist"], top=["Sandevistan"], field=[FILLER], gigs="d6:3"))
    t.do("Play The Heist", answer)
    assert (len(t.you.gear), len(t.you.hand), t.you.ready_eddies) == (worn, held, 8)

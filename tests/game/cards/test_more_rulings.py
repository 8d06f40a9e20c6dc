"""Rulings on how cards meet each other, each shown in play."""

import pytest

from crew_builder.pilots.greedy.pilot import greedy_pilot
from tests.scenario import FILLER, names, ruling, side, table

ATLUS = "Emergency Atlus"  # cost 3, power 4
SQUAD = "Psycho Squad"  # cost 4, power 6
JACKIE = "Jackie Welles: Mama's Favorite"
JOHNNY = "Johnny Silverhand: Never Stop Fighting"
V = "V: Corporate Exile"


@ruling("Afterparty at Lizzie's", 1)
@pytest.mark.parametrize(("gigs", "drawn"), [("d6:2 d8:5", 1), ("d6:2 d8:2", 0)])
def test_afterparty_draws_without_a_change(gigs, drawn):
    t = table(side(hand=["Afterparty at Lizzie's"], gigs=gigs)).do("Play After", "Change nothing")
    assert len(t.you.hand) == drawn


@ruling("Bootleg Black Sapphire Show", 4)
def test_the_bootleg_show_sells_a_card_without_a_sell_tag():
    t = table(side(hand=["Bootleg Black Sapphire Show"], top=[SQUAD])).do("Play Bootleg")
    assert (len(t.you.eddies), t.you.eddies[-1].name, t.you.eddies[-1].sell_tag) == (11, SQUAD, False)


@ruling("Chrome Fang", 5)
@pytest.mark.parametrize(("value", "stolen"), [(7, [2, 7]), (8, [2])])
def test_chrome_fang_limits_the_steal_of_gorilla_arms(value, stolen):
    t = table(side(hand=["Chrome Fang"], gigs=f"d4:2 d8:{value}"), side(field=[f"{ATLUS} +Gorilla Arms"]))
    t.do("Play Chrome").end_turn("Attack with")
    if t.ask == "STEAL":
        t.do("d4")
    assert t.rival.values == stolen


@ruling("Dexter DeShawn: One Last Chance", 1)
@pytest.mark.parametrize(("answer", "ask"), [("Change nothing", "MAIN"), ("to 2", "CARD")])
def test_dexter_triggers_nothing_with_a_change_of_0(answer, ask):
    rival = side(field=["Meredith Stout"], trash=[SQUAD], gigs="d6:3")
    assert table(side(hand=["Dexter DeShawn: One Last Chance"]), rival).do("Play Dexter", answer).ask == ask


@ruling("El Sombrerón", 3)
def test_el_sombreron_keeps_his_bonus_when_the_die_changes():
    t = table(side(field=["El Sombrerón"], hand=["Trust No One"], gigs="d6:6"), side(gigs="d4:2"))
    t.do("Attack with", "Yes", "Play Trust", "d6 showing 6 to 3")
    assert (t.you.values, t.unit("El Sombrerón").power) == ([3, 2], 4 + 6)


@ruling("Fool on the Hill", 1)
def test_the_fools_cards_stay_in_the_deck_while_the_rival_chooses():
    t = table(side(hand=["Fool on the Hill"], deck=[SQUAD, ATLUS, FILLER])).do("Play Fool")
    assert (names(t.game.decision.shown), len(t.you.deck)) == ([SQUAD, ATLUS], 3)
    assert len(t.do("They take").you.deck) == 1


@ruling("Goro Takemura: Vengeful Bodyguard", 3)
def test_the_bodyguard_lets_a_unit_that_arrives_in_the_react_step_block():
    """Overwatch defeats a rival host of The Relic, which brings back Caliber, who defeats your host."""
    you = side(
        field=["Octant +Overwatch", "Ruthless Lowlife +The Relic"],
        legends=["Goro Takemura: Vengeful Bodyguard"],
        hand=["Sketchy Ripper"],
        trash=[SQUAD],
        gigs="d6:3",
    )
    rival = side(field=[ATLUS, "Corpo Security +The Relic @spent"], trash=["Caliber"])
    t = table(you, rival, turn=1).do("Attack with", "Use Overwatch", SQUAD)
    assert (t.ask, t.unit(SQUAD).lag, t.offers("Block with")) == ("REACT", True, False)
    t.do("Use Goro", f"Block with {SQUAD}")
    assert (t.you.values, ATLUS in names(t.rival.trash)) == ([3], True)


@ruling("Heywood Ripperdoc", 1)
def test_the_ripperdoc_defeats_a_gear_that_matches_no_gig():
    t = table(side(hand=["Heywood Ripperdoc"], gigs="d6:5"), side(field=[f"{SQUAD} +Mantis Blades"]))
    t.do("Play Heywood", "Mantis")
    assert (names(t.rival.trash), t.you.hand) == (["Mantis Blades"], [])


def jackie_beaten():
    return table(side(field=[f"{JACKIE} @spent"]), side(field=[FILLER]), turn=1).do("Attack with")


@ruling(JACKIE, 5)
@pytest.mark.parametrize(("answer", "eddies"), [("lose Jackie", 9), ("Let it be", 10)])
def test_jackie_may_replace_his_own_defeat_once(answer, eddies):
    t = jackie_beaten().do(answer)
    assert (t.ask, names(t.you.removed), t.you.ready_eddies) == ("MAIN", ["Jackie Welles"], eddies)


def test_the_pilot_does_not_pay_to_lose_jackie_in_his_own_place():
    game = jackie_beaten().game
    assert greedy_pilot(game.view(0), 0)(game.decision).label == "Let it be defeated"


@ruling(JOHNNY, 4)
@pytest.mark.parametrize("attacker", [0, 1])
def test_johnny_defeats_a_stronger_corpo_unit_attacking_or_defending(attacker):
    units = [JOHNNY, "Yorinobu Arasaka: Steel Dragon"]  # power 8 and 9
    units[1 - attacker] += " @spent"
    t = table(side(field=units[:1]), side(field=units[1:]), turn=attacker).do("Attack with")
    assert (names(t.you.field), t.rival.field) == (["Johnny Silverhand"], [])


@ruling("Judy Álvarez: Braindance Maestro", 4)
def test_judy_sees_a_braindance_played_from_the_trash():
    you = side(legends=["Judy Álvarez: Braindance Maestro"], hand=["Lizzy Wizzy"], trash=["Trust No One"])
    assert table(you).do("Play Lizzy", "Trust No One").unit("Lizzy Wizzy").power == 2 + 1


@ruling("Kiroshi Optics", 1)
def test_kiroshi_optics_must_look():
    you = side(field=[f"{SQUAD} +Kiroshi Optics"], legends=[f"{V} @down", "Padre @down @spent"])
    t = table(you, side(gigs="d6:1")).do("Attack with")
    assert t.labels == ["a face-down Legend", "a face-down Legend, spent"]


@ruling("Maelstrom Zealots", 2)
def test_the_zealots_trigger_when_they_lose_and_survive():
    t = table(side(field=["Maelstrom Zealots @spent"], hand=["Reboot Optics"]), side(field=[SQUAD]), turn=1)
    t.do("Attack with", "Play Reboot")
    assert (names(t.you.field), names(t.rival.trash)) == (["Maelstrom Zealots"], [SQUAD])


@ruling("Minotaur", 1)
def test_the_minotaur_must_defeat():
    t = table(side(hand=["Minotaur"], gigs="d6:3"), side(field=[ATLUS, "Corpo Security", SQUAD]))
    assert t.do("Play Minotaur").labels == [ATLUS, "Corpo Security"]


@ruling("Muamar Reyes", 4)
def test_muamar_may_protect_nobody():
    t = table(side(legends=["Muamar Reyes @down"]), side(field=[SQUAD])).do("Call", "can't be defeated")
    assert (t.ask, t.you.hand, t.unit(SQUAD).marks) == ("MAIN", [], [])


@ruling("NetWatch Netdriver", 4)
def test_the_card_paid_for_comes_before_the_netdrivers_draw():
    you = side(legends=[f"{V} +NetWatch Netdriver"], hand=["All is Lost"], top=["Floor It"] * 3 + [SQUAD])
    t = table(you).do("Play All")
    assert (names(t.you.trash), names(t.you.hand)) == (["Floor It"] * 3 + ["All is Lost"], [SQUAD])


@ruling("Peace Offering", 1)
def test_peace_offering_draws_for_a_pair_of_other_dice():
    t = table(side(hand=["Peace Offering"], gigs="d4:2 d6:2 d8:7"), side(gigs="d10:5"))
    t.do("Play Peace", "d8 showing 7 to 5")
    assert (t.you.values, len(t.you.hand)) == ([2, 2, 5], 1)


@ruling("River Ward", 4)
def test_river_ward_arms_another_host():
    t = table(side(legends=["River Ward"], field=[SQUAD], hand=["Mantis Blades"])).do("Use River", SQUAD)
    assert (names(t.unit(SQUAD).gear), t.you.ready_eddies) == (["Mantis Blades"], 10)


@ruling("Sandayu Oda", 1)
def test_oda_attacks_only_spent_units_as_he_arrives():
    rival = side(field=[f"{SQUAD} @spent", f"{ATLUS} @spent", "Octant"], gigs="d6:1")
    assert table(side(hand=["Sandayu Oda"]), rival).do("Play Sandayu", "Attack with").labels == [SQUAD, ATLUS]


@ruling("Screw", 2)
def test_screw_takes_back_another_screw():
    t = table(side(field=["Screw @spent"], trash=["Screw"]), side(field=[FILLER]), turn=1).do("Attack with")
    assert (names(t.you.hand), names(t.you.trash)) == (["Screw"], ["Screw"])


@ruling("Take Control", 2)
@pytest.mark.parametrize(("reaction", "stolen"), [("Play Take", 1), ("Let the attack", 3)])
def test_take_control_lessens_both_the_attack_and_gorilla_arms(reaction, stolen):
    you = side(hand=["Take Control"], gigs="d4:1 d6:2 d8:3")
    t = table(you, side(field=[f"{FILLER} +Gorilla Arms"]), turn=1).do("Attack with", reaction)
    while t.ask == "STEAL":
        t.do(t.labels[0])
    assert len(t.rival.gigs) == stolen


@pytest.mark.parametrize(("reaction", "stolen"), [("Play Take", 0), ("Let the attack", 1)])
def test_take_control_stops_the_steal_of_appetite_for_destruction(reaction, stolen):
    you = side(hand=["Take Control"], field=[f"{ATLUS} @spent"], gigs="d4:1")
    t = table(you, side(field=[FILLER], hand=["Appetite for Destruction"]), turn=1)
    t.do("Play Appetite", "Attack with", ATLUS, reaction)
    assert (t.you.field, len(t.rival.gigs)) == ([], stolen)


@ruling("The Heist", 2)
@pytest.mark.parametrize(("answers", "eddies"), [(["Yes"], 8), (["No", "Play Gorilla"], 4)])
def test_the_heists_gear_is_free_only_at_once(answers, eddies):
    t = table(side(hand=["The Heist"], field=[SQUAD], top=["Gorilla Arms"], gigs="d6:4"))
    t.do("Play The Heist", *answers)
    assert (names(t.you.gear), t.you.ready_eddies) == (["Gorilla Arms"], eddies)


@ruling("Tyger's Whisper", 3)
def test_the_whisper_calls_in_the_rivals_turn():
    you = side(field=[f"{ATLUS} +The Relic @spent"], trash=["Tyger's Whisper"], legends=[f"{V} @down"])
    t = table(you, side(field=[FILLER]), turn=1).do("Attack with", "Let the attack", "Yes")
    assert (t.game.active, t.you.face_down, t.you.money) == (t.rival, [], 11)


@ruling("Valentino Guerrera", 1)
def test_the_guerreras_target_cannot_block():
    rival = side(field=["Corpo Security", "Secondhand Bombus"])
    t = table(side(field=["Valentino Guerrera"], gigs="d6:3"), rival).do("Attack with", "Corpo Security")
    assert t.labels == ["Block with Secondhand Bombus", "Let the attack through"]


@ruling("We Gotta Live Together", 1)
def test_living_together_costs_exactly_3_when_behind():
    t = table(side(hand=["We Gotta Live Together"]), side(gigs="d4:1 d6:1"), ask_payment=True).do("Play We")
    assert (t.ask, t.you.ready_eddies) == ("MAIN", 7)


@ruling("Yorinobu Arasaka: Steel Dragon", 4)
@pytest.mark.parametrize(("gear", "stolen"), [("Adrenaline Converter", [1]), ("Mantis Blades", [])])
def test_yorinobus_unit_attacks_the_gig_area_with_adrenaline(gear, stolen):
    t = table(side(hand=["Yorinobu Arasaka: Steel Dragon", ATLUS, gear]), side(gigs="d4:1 d6:2"))
    t.do("Play Yorinobu", ATLUS, f"Play {gear}", ATLUS)
    if t.offers("Attack with"):
        t.do("Attack with", "d4")
    assert t.you.values == stolen

import pytest

from tests.scenario import FILLER, names, proves, ruling, side, table

SMASHER = "Adam Smasher: Ender of Legends"
DEXTER = "Dexter DeShawn: Off the Grid"
JOHNNY = "Johnny Silverhand: Rocking Renegade"
ROYCE = "Royce: Psycho on the Edge"
V = "V: Streetkid"
YORINOBU = "Yorinobu Arasaka: Embracing Destruction"


@proves(SMASHER)
@ruling(SMASHER, 1)
@pytest.mark.parametrize("way", ["Go Solo", "to the field"])
def test_smasher_defeats_when_played_and_not_when_called(way):
    t = table(side(legends=[f"{SMASHER} @down"]), side(field=[FILLER, "Psycho Squad"]))
    t.do("Call a Legend")
    assert (t.ask, len(t.rival.field)) == ("MAIN", 2)
    t.do(way)
    assert t.labels == [FILLER, "Psycho Squad"]
    t.do(FILLER)
    assert names(t.rival.field) == ["Psycho Squad"]


@proves(DEXTER)
def test_dexter_lends_power_for_the_turn():
    t = table(side(legends=[f"{DEXTER} @down"], field=["Psycho Squad"]), side(field=[FILLER]))
    t.do("Call a Legend", "+2 power")
    assert (t.unit("Psycho Squad").power, t.you.hand) == (8, [])
    assert t.end_turn().unit("Psycho Squad").power == 6


@ruling(DEXTER, 1)
def test_dexter_may_waste_his_power_mode():
    t = table(side(legends=[f"{DEXTER} @down"]), side(field=[FILLER])).do("Call a Legend", "+2 power")
    assert (t.ask, t.you.hand, t.unit(FILLER).power) == ("MAIN", [], 10)


@ruling(DEXTER, 2)
def test_dexter_called_in_defence_finds_a_reaction():
    you = side(legends=[f"{DEXTER} @down"], top=["Floor It"], gigs="d4:1 d6:2")
    t = table(you, side(field=[FILLER]), turn=1)
    t.do("Attack with", "Call a Legend", "Draw 1", "Play Floor It", "d4")
    assert (t.you.values, t.rival.values) == ([2], [1])


@proves(DEXTER)
@ruling(DEXTER, 3)
def test_dexter_raises_either_players_gig():
    t = table(side(legends=[DEXTER], gigs="d4:3"), side(gigs="d8:1")).do("Use Dexter")
    assert [choice.value for choice in t.game.decision.choices if choice.gig] == [4, 2, 3]
    t.do("to 3")
    assert (t.rival.values, t.unit(DEXTER).spent, t.you.ready_eddies) == ([3], True, 10)


@proves(JOHNNY)
@ruling(JOHNNY, 1)
@pytest.mark.parametrize(("gigs", "price"), [("d8:7", 2), ("d8:8", 1), ("d8:8 d10:9 d12:12", 0)])
def test_johnny_is_cheaper_with_high_gigs(gigs, price):
    t = table(side(legends=[JOHNNY], gigs=gigs)).do("Use Johnny")
    assert (t.you.ready_eddies, t.unit(JOHNNY).spent) == (10 - price, True)
    assert not t.offers("Use Johnny")


def test_johnny_cannot_pay_for_himself():
    assert not table(side(legends=[JOHNNY], eddies=1)).offers("Use Johnny")


@proves(JOHNNY)
@pytest.mark.parametrize(("unit", "power"), [("Psycho Squad", 6), ("Rockn' Rockerboy", 10)])
def test_johnny_sends_a_new_unit_at_spent_units_alone(unit, power):
    rival = side(field=["Emergency Atlus @spent", FILLER], gigs="d4:1")
    t = table(side(legends=[JOHNNY], field=[f"{unit} @lag"]), rival)
    assert not t.offers("Attack with")
    t.do("Use Johnny", "Attack with")
    assert (t.unit(unit).power, names(t.rival.trash), t.rival.values) == (power, ["Emergency Atlus"], [1])


@ruling(JOHNNY, 2, 3)
def test_johnny_leaves_an_older_unit_free_to_steal():
    t = table(side(legends=[JOHNNY], field=["Rockn' Rockerboy"]), side(gigs="d4:1 d6:2"))
    assert t.do("Use Johnny", "Attack with").you.values == [1, 2]


@ruling(JOHNNY, 4)
def test_johnny_and_gunpoint_send_a_new_unit_at_a_ready_one():
    you = side(legends=[JOHNNY], field=["Psycho Squad @lag"], hand=["Gunpoint Diplomacy"])
    t = table(you, side(field=["Emergency Atlus"])).do("Play Gunpoint")
    assert not t.offers("Attack with")
    assert names(t.do("Use Johnny", "Attack with").rival.trash) == ["Emergency Atlus"]


@proves(ROYCE)
@ruling(ROYCE, 1)
def test_royce_grows_with_gear_in_either_area_on_his_own_turn():
    t = table(side(legends=[f"{ROYCE} +Mantis Blades +Satori"], field=["Psycho Squad +Mantis Blades"]))
    assert (t.unit(ROYCE).power, t.unit("Psycho Squad").power) == (6 + 4 + 4, 8)
    assert t.do("Go Solo").unit(ROYCE).power == 14
    assert t.end_turn().unit(ROYCE).power == 10


@proves(V)
@ruling(V, 1, 3)
def test_v_takes_one_braindance_from_the_whole_trash():
    top = ["Bonnie and Clyde", "Floor It", "Psycho Squad"]
    t = table(side(legends=[f"{V} @down"], top=top, trash=["Industrial Assembly"])).do("Call a Legend")
    assert sorted(t.labels) == ["Bonnie and Clyde", "Industrial Assembly"]
    t.do("Industrial Assembly")
    assert (t.ask, names(t.you.hand), names(t.you.trash)) == ("MAIN", ["Industrial Assembly"], top)


@ruling(V, 2)
def test_v_trashes_what_is_left_of_a_short_deck():
    t = table(side(legends=[f"{V} @down"], deck=[FILLER] * 2)).do("Call a Legend")
    assert (t.ask, t.you.deck, len(t.you.trash)) == ("MAIN", [], 2)


@proves(YORINOBU)
@ruling(YORINOBU, 2)
@pytest.mark.parametrize(("gigs", "kept"), [("d20:20", 1), ("d20:19", 0), ("", 0)])
def test_yorinobu_draws_for_the_first_arasaka_attack(gigs, kept):
    you = side(legends=[YORINOBU], field=["Psycho Squad", "Minotaur", "Field Operator"], gigs=gigs)
    t = table(you, side(field=["Secondhand Bombus @spent"] * 3))
    t.do("Attack with Psycho", "Bombus")
    assert len(t.you.deck) == 12
    t.do("Attack with Minotaur", "Bombus")
    assert (len(t.you.hand), len(t.you.trash)) == (kept, 1 - kept)
    assert len(t.do("Attack with Field").you.deck) == 11


@ruling(YORINOBU, 1)
def test_yorinobu_called_late_has_missed_the_first_attack():
    t = table(side(legends=[f"{YORINOBU} @down"], field=["Minotaur"] * 2), side(gigs="d4:1 d4:1"))
    t.do("Attack with", "Call a Legend", "Attack with")
    assert (len(t.you.deck), t.you.values) == (12, [1, 1])


def test_yorinobu_ignores_rival_attackers():
    t = table(side(legends=[YORINOBU], gigs="d4:1"), side(field=["Minotaur"]), turn=1).do("Attack with")
    assert (len(t.you.deck), t.rival.values) == (12, [1])

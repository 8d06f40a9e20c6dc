import pytest

from tests.scenario import FILLER, names, proves, ruling, side, table

GORO = "Goro Takemura: Hands Unclean"
BODYGUARD = "Goro Takemura: Vengeful Bodyguard"
HANAKO = "Hanako Arasaka: Daughter of the Emperor"
JACKIE = "Jackie Welles: Mama's Favorite"
PANAM = "Panam Palmer: Nomad Cavalry"
SABURO = "Saburo Arasaka"
SQUAD = "Psycho Squad"  # cost 4, power 6
ATLUS = "Emergency Atlus"  # cost 3, power 4


@ruling(GORO, 1)
def test_goro_blocks_only_from_the_field():
    t = table(side(field=[SQUAD]), side(legends=[GORO], gigs="d6:3")).do("Attack with")
    assert (t.ask, t.you.values) == ("MAIN", [3])
    t = table(side(field=[SQUAD]), side(field=[GORO], gigs="d6:3")).do("Attack with", "Block with Goro")
    assert (names(t.you.trash), t.rival.values) == ([SQUAD], [3])


@proves(BODYGUARD)
@pytest.mark.parametrize(("gigs", "power"), [("d6:3 d8:3", 7), ("d6:3 d8:4", 6)])
def test_the_bodyguard_makes_a_cheap_blocker_for_a_turn(gigs, power):
    t = table(side(field=[SQUAD, ATLUS, "Riding Nomad"], legends=[BODYGUARD], gigs=gigs)).do("Use Goro")
    assert t.labels == [SQUAD, ATLUS]
    squad = t.do(SQUAD).unit(SQUAD)
    assert (squad.has("Blocker"), squad.power) == (True, power)
    assert (t.you.ready_eddies, t.unit(BODYGUARD).spent) == (9, True)
    t.end_turn()
    assert (squad.has("Blocker"), squad.power) == (False, 6)


@proves(BODYGUARD)
@ruling(BODYGUARD, 2)
def test_the_bodyguard_offers_a_new_card_on_each_block():
    you = side(field=[SQUAD, "Corpo Security"], legends=[BODYGUARD], hand=[ATLUS], gigs="d6:3")
    t = table(you, side(field=["Riding Nomad"]), turn=1)
    t.do("Attack with", "Use Goro", SQUAD, "Block with Corpo", "None")
    assert names(t.you.hand) == [ATLUS]
    t.do("Block with Psycho", ATLUS)
    assert (names(t.you.hand), names(t.you.trash)) == ([FILLER], [ATLUS])
    assert names(t.rival.trash) == ["Riding Nomad"]


def test_the_bodyguard_ignores_a_rival_block():
    you = side(field=[SQUAD], legends=[BODYGUARD], hand=[ATLUS])
    t = table(you, side(field=["Corpo Security"], gigs="d6:3")).do("Attack with", "Block with")
    assert (t.ask, names(t.you.hand)) == ("MAIN", [ATLUS])


@ruling(BODYGUARD, 1)
def test_the_bodyguards_draw_from_an_empty_deck_loses():
    you = side(field=["Corpo Security"], legends=[BODYGUARD], hand=[ATLUS], gigs="d6:3", deck=[])
    t = table(you, side(field=[SQUAD]), turn=1).do("Attack with", "Block with", ATLUS)
    assert (t.ask, t.game.result.winner) == (None, 1)


@proves(HANAKO)
@ruling(HANAKO, 2)
def test_hanakos_player_picks_both_dice():
    t = table(side(legends=[HANAKO], gigs="d4:1 d6:2"), side(gigs="d8:7 d10:9")).do("Use Hanako", "d4")
    assert t.game.decision.seat == 0
    t.do("d10")
    assert (sorted(t.you.values), sorted(t.rival.values)) == ([2, 9], [1, 7])
    assert (t.unit(HANAKO).spent, t.you.ready_eddies) == (True, 10)


@ruling(HANAKO, 1)
@pytest.mark.parametrize(("mine", "theirs"), [("d6:2", ""), ("", "d6:2")])
def test_hanako_needs_a_die_on_each_side(mine, theirs):
    t = table(side(legends=[HANAKO], gigs=mine), side(gigs=theirs)).do("Use Hanako")
    assert (t.ask, len(t.you.gigs), len(t.rival.gigs)) == ("MAIN", bool(mine), bool(theirs))


@proves(HANAKO)
def test_hanako_draws_for_each_pair_on_her_own_turn():
    for gigs, extra in (("d4:2 d6:3", 0), ("d4:2 d6:2 d8:2", 1), ("d4:2 d6:2 d8:5 d10:5", 2)):
        t = table(side(legends=[HANAKO], gigs=gigs), side(gigs="d4:2 d6:2")).end_turn()
        assert not t.you.hand
        assert len(t.end_turn().you.hand) == 1 + extra


def screw_attacked(field=(), **yours):
    """Screw's DEFEATED effect would take the Atlus from the trash."""
    you = side(field=["Screw @spent", *field], trash=[ATLUS], **yours)
    return table(you, side(field=[FILLER]), turn=1).do("Attack with")


@proves(JACKIE)
@ruling(JACKIE, 1, 2, 3)
@pytest.mark.parametrize("area", ["field", "legends"])
def test_jackie_dies_in_a_units_place(area):
    t = screw_attacked(**{area: [JACKIE]})
    money = t.you.money
    t.do("lose Jackie")
    assert (names(t.you.field), names(t.you.removed)) == (["Screw"], ["Jackie Welles"])
    assert (t.you.hand, names(t.you.trash), t.you.money) == ([], [ATLUS], money - 1)


def test_jackie_may_decline_and_must_be_paid():
    for t in (screw_attacked([JACKIE]).do("Let it be"), screw_attacked([JACKIE], eddies=0)):
        assert (names(t.you.field), names(t.you.hand)) == (["Jackie Welles"], [ATLUS])


def test_jackie_saves_no_rival():
    t = table(side(field=[FILLER], legends=[JACKIE]), side(field=[f"{SQUAD} @spent"])).do("Attack with")
    assert (t.ask, names(t.rival.trash)) == ("MAIN", [SQUAD])


@ruling(JACKIE, 4)
@pytest.mark.parametrize("field", [[JACKIE, SQUAD, ATLUS], [SQUAD, ATLUS, JACKIE]])
def test_jackie_saves_one_unit_from_a_sweep_that_takes_him_too(field):
    t = table(side(hand=["Adam Smasher: Metal Over Meat"]), side(field=field)).do("Play Adam", "lose Jackie")
    assert (t.ask, names(t.rival.field), names(t.rival.trash)) == ("MAIN", [SQUAD], [ATLUS])
    assert names(t.rival.removed) == ["Jackie Welles"]


@proves("Padre")
@pytest.mark.parametrize(("mode", "spent", "cards"), [("Spend", True, 0), ("Draw", False, 1)])
def test_calling_padre_spends_or_draws(mode, spent, cards):
    t = table(side(legends=["Padre @down"], field=[ATLUS]), side(field=[SQUAD])).do("Call", mode)
    assert (t.unit(SQUAD).spent, len(t.you.hand)) == (spent, cards)


@ruling("Padre", 1)
def test_padre_may_pick_a_mode_that_does_nothing():
    t = table(side(legends=["Padre @down"], field=[ATLUS])).do("Call", "Spend")
    assert (t.ask, t.you.hand, t.unit(ATLUS).spent) == ("MAIN", [], False)


@proves("Padre")
def test_padre_copies_a_value_across_the_table():
    t = table(side(legends=["Padre"], gigs="d4:1 d8:2"), side(gigs="d10:7")).do("Use Padre")
    offered = [(choice.gig.sides, choice.value) for choice in t.game.decision.choices]
    assert sorted(offered) == [(8, 7), (10, 1), (10, 2)]
    assert (t.do("to 7").you.values, t.unit("Padre").spent) == ([1, 7], True)


@ruling("Padre", 2)
def test_padre_can_be_used_on_equal_dice():
    t = table(side(legends=["Padre"], gigs="d4:3"), side(gigs="d6:3")).do("Use Padre")
    assert (t.ask, t.unit("Padre").spent, t.you.values, t.rival.values) == ("MAIN", True, [3], [3])


@proves(PANAM)
@ruling(PANAM, 1)
@pytest.mark.parametrize("unit", [SQUAD, ATLUS])
def test_panam_hands_her_gear_to_a_bare_unit(unit):
    field = [f"{SQUAD} @spent", ATLUS, f"{FILLER} +Riot Shield @spent"]
    t = table(side(legends=[f"{PANAM} +Mantis Blades"], field=field)).do("Use Panam")
    assert t.labels == [SQUAD, ATLUS]
    t.do(unit)
    assert (names(t.unit(unit).gear), t.unit(unit).spent) == (["Mantis Blades"], False)
    assert (t.unit(PANAM).gear, t.unit(PANAM).spent, t.you.ready_eddies) == ([], True, 8)


def test_panam_without_gear_readies_nothing():
    t = table(side(legends=[PANAM], field=[f"{SQUAD} @spent"])).do("Use Panam")
    assert (t.ask, t.unit(SQUAD).spent) == ("MAIN", True)


@proves(PANAM)
@ruling(PANAM, 2)
def test_panam_readies_five_equipped_cards():
    for units, legends, readied in ((5, 0, True), (4, 1, True), (4, 0, False)):
        field = [f"{SQUAD} +Mantis Blades +Mantis Blades @spent"] * units + [f"{ATLUS} @spent"]
        you = side(field=field, legends=[PANAM, *[f"{SABURO} +Mantis Blades @spent"] * legends])
        t = table(you, side(field=[f"{FILLER} +Mantis Blades"])).end_turn()
        assert {host.spent for host in t.you.hosts if host.gear} == {not readied}
        assert t.unit(ATLUS).spent


@proves(SABURO)
@ruling(SABURO, 1)
def test_saburos_bonus_counts_in_the_steal_and_the_fight():
    t = table(side(legends=[SABURO], field=["Minotaur"]), side(gigs="d4:1 d6:2")).do("Attack with")
    assert (t.you.values, t.unit("Minotaur").power) == ([1, 2], 9)
    t = table(side(legends=[SABURO], field=["Minotaur"]), side(field=["Minotaur @spent"])).do("Attack with")
    assert (names(t.you.field), t.rival.field) == (["Minotaur"], [])


@pytest.mark.parametrize(("unit", "turn"), [(SQUAD, 0), ("Minotaur", 1)])
def test_saburo_helps_no_outsider_defender_or_rival(unit, turn):
    mine, theirs = [unit, f"{unit} @spent"][:: -1 if turn else 1]
    t = table(side(legends=[SABURO], field=[mine]), side(field=[theirs]), turn=turn).do("Attack with")
    assert t.you.field == t.rival.field == []

import pytest

from tests.scenario import FILLER, names, proves, ruling, side, table

REAPER = "(Don't Fear) The Reaper"
TOGETHER = "We Gotta Live Together"
SABURO = "Saburo Arasaka"
V = "V: Corporate Exile"  # cost 5, power 8
SQUAD = "Psycho Squad"  # cost 4, power 6
ATLUS = "Emergency Atlus"  # cost 3, power 4


@proves("Overwatch")
def test_overwatch_defeats_a_spent_rival_that_costs_no_more():
    rival = side(field=[f"{SQUAD} @spent", f"{ATLUS} @spent", "Riding Nomad @spent", "Field Operator"])
    t = table(side(legends=[f"{SABURO} +Overwatch"], field=[f"{ATLUS} @spent"], hand=[SQUAD]), rival)
    assert t.do("Use Overwatch").labels == [SQUAD, ATLUS]
    assert names(t.do(SQUAD).rival.trash) == names(t.you.trash) == [SQUAD]
    assert (t.unit(SABURO).spent, t.you.ready_eddies) == (True, 9)


@proves("Overwatch")
def test_overwatch_shoots_an_attacker():
    t = table(side(field=[f"{ATLUS} +Overwatch"], hand=[FILLER], gigs="d4:1"), side(field=[SQUAD]), turn=1)
    t.do("Attack with", "Use Overwatch")
    assert (names(t.rival.trash), t.you.values) == ([SQUAD], [1])


@ruling("Overwatch", 1, 2)
def test_overwatch_with_an_empty_hand_fires_and_misses():
    t = table(side(field=[f"{SQUAD} +Overwatch"]), side(field=[f"{ATLUS} @spent"])).do("Use Overwatch")
    assert (t.ask, t.unit(SQUAD).spent, names(t.rival.field)) == ("MAIN", True, [ATLUS])


@proves("Riot Shield")
@ruling("Riot Shield", 1)
def test_the_shield_taxes_only_a_rivals_go_solo():
    for turn, answer, price in ((1, "Go Solo", 7), (1, "with Lag", 5), (0, "Go Solo", 5)):
        t = table(
            side(field=[f"{SQUAD} +Riot Shield"], legends=[f"{V} @spent"]),
            side(legends=[f"{V} @spent"]),
            turn=turn,
        )
        assert t.offers("End the turn")
        assert t.do(answer).game.active.ready_eddies == 10 - price


def test_the_shield_makes_its_host_a_blocker():
    t = table(side(field=[SQUAD]), side(field=[f"{SQUAD} +Riot Shield"], gigs="d4:1"))
    t.do("Attack with", "Block with")
    assert (t.you.field, names(t.rival.field), t.rival.values) == ([], [SQUAD], [1])


@proves("Sandevistan")
@ruling("Sandevistan", 1)
@pytest.mark.parametrize("area", ["field", "legends"])
def test_sandevistan_readies_its_host_unasked(area):
    you = side(**{area: [f"{V} +Sandevistan @spent"]})
    t = table(you).end_turn()
    assert (t.ask, t.game.active, t.unit(V).spent) == ("MAIN", t.rival, False)


@proves("Zetatech Berserk")
def test_berserk_is_cheaper_for_each_face_up_legend():
    for field, legend, price in ((SQUAD, f"{SABURO} @down", 6), (V, SABURO, 4)):
        t = table(
            side(hand=["Zetatech Berserk"], field=[field], legends=[f"{legend} @spent"]), side(legends=[V])
        )
        assert t.do("Play Zetatech").you.ready_eddies == 10 - price


@proves("Corporate Surveillance")
@ruling("Corporate Surveillance", 1)
def test_surveillance_spends_a_cheap_rival():
    rival = side(field=[SQUAD, f"{ATLUS} @spent", "Riding Nomad"])
    t = table(side(hand=["Corporate Surveillance"], field=["Field Operator"]), rival).do("Play Corporate")
    assert t.labels == [SQUAD, ATLUS]
    assert t.do(SQUAD).unit(SQUAD).spent


@proves(REAPER)
@ruling(REAPER, 2)
def test_the_reaper_spends_all_rivals_and_defeats_any_spent_unit():
    you = side(hand=[REAPER], field=[f"{FILLER} @spent", "Riding Nomad"])
    t = table(you, side(field=[SQUAD, f"{ATLUS} @spent"])).do("Play (Don't")
    assert sorted(t.labels) == [FILLER, ATLUS, SQUAD]
    assert (names(t.do(ATLUS).rival.trash), t.unit(SQUAD).spent) == ([ATLUS], True)


@ruling(REAPER, 1)
def test_the_reaper_needs_no_ready_rival():
    t = table(side(hand=[REAPER]), side(field=[f"{SQUAD} @spent"])).do("Play (Don't")
    assert names(t.rival.trash) == [SQUAD]


@proves("Fool on the Hill")
@pytest.mark.parametrize(
    ("mode", "hand", "trash"), [("take", [SQUAD, ATLUS], []), ("trash", [FILLER] * 2, [SQUAD, ATLUS])]
)
def test_the_rival_decides_the_fools_two_cards(mode, hand, trash):
    t = table(side(hand=["Fool on the Hill"], top=[SQUAD, ATLUS])).do("Play Fool")
    assert (t.game.decision.seat, names(t.game.decision.shown)) == (1, [SQUAD, ATLUS])
    t.do(mode)
    assert (names(t.you.hand), names(t.you.trash)) == (hand, [*trash, "Fool on the Hill"])


@proves("Memory Relapse")
@ruling("Memory Relapse", 1)
@pytest.mark.parametrize(("unit", "gigs", "cards"), [(SQUAD, "d4:2", 1), (ATLUS, "d4:3", 0), (SQUAD, "", 0)])
def test_relapse_keeps_a_rival_spent_for_one_turn(unit, gigs, cards):
    t = table(side(hand=["Memory Relapse"], gigs=gigs), side(field=[SQUAD, f"{ATLUS} @spent"]))
    assert len(t.do("Play Memory", unit).you.hand) == cards
    assert names(each for each in t.end_turn().rival.field if each.spent) == [unit]
    assert not t.end_turn().end_turn().unit(unit).spent


@proves("Peace Offering")
@pytest.mark.parametrize(
    ("answer", "values", "cards"),
    [("to 1", [1, 1], 1), ("to 7", [1, 7], 0), ("Change nothing", [1, 5], 0)],
)
def test_peace_offering_copies_a_value_then_draws_for_a_pair(answer, values, cards):
    t = table(side(hand=["Peace Offering"], gigs="d4:1 d8:5"), side(gigs="d10:7")).do("Play Peace")
    offered = [(choice.gig.sides, choice.value) for choice in t.game.decision.choices if choice.gig]
    assert sorted(offered) == [(8, 1), (8, 7), (10, 1), (10, 5)]
    t.do(next(label for label in t.labels if label.endswith(answer) and "Rival" not in label))
    assert (t.you.values, len(t.you.hand)) == (values, cards)


def test_peace_offering_draws_for_a_pair_left_alone():
    t = table(side(hand=["Peace Offering"], gigs="d4:2 d8:2"), side(gigs="d6:1")).do("Play Peace", "nothing")
    assert len(t.you.hand) == 1


@proves("Synapse Burnout")
@ruling("Synapse Burnout", 1, 2)
def test_burnout_counts_every_face_up_legend_in_a_fight():
    you = side(hand=["Synapse Burnout"], field=[f"{V} @spent"], legends=[SABURO, "Padre @down"])
    t = table(you, side(field=[FILLER]), turn=1).do("Attack with", "Play Synapse")
    assert t.unit(V).power == 8
    t.do("Let the attack")
    assert t.you.field == t.rival.field == []  # 8 + 2 ties with 10


def test_burnout_helps_no_steal_and_ends_with_the_turn():
    you = side(hand=["Synapse Burnout"], field=[V], legends=[SABURO, "Rebecca: Having a Moment"])
    t = table(you, side(field=[FILLER], gigs="d4:1 d6:2")).do("Play Synapse", "Attack with", "d4")
    assert t.you.values == [1]
    t.end_turn("Attack with", V)
    assert (t.you.field, names(t.rival.field)) == ([], [FILLER])


@proves("Take Control")
@pytest.mark.parametrize(
    ("unit", "stolen", "cards"), [(FILLER, 1, 0), (ATLUS, 0, 1), ("Minotaur", 0, 1), ("Hacked Corpo", 0, 1)]
)
def test_take_control_saves_a_gig_and_draws_against_machines(unit, stolen, cards):
    t = table(side(hand=["Take Control"], gigs="d6:2 d6:2"), side(field=[unit]), turn=1)
    t.do("Attack with", "Play Take")
    assert (len(t.rival.gigs), len(t.you.hand)) == (stolen, cards)


@ruling("Take Control", 1)
def test_take_control_leaves_gorilla_arms_nothing_to_follow():
    t = table(side(hand=["Take Control"], gigs="d4:1 d6:2"), side(field=[f"{ATLUS} +Gorilla Arms"]), turn=1)
    t.do("Attack with", "Play Take")
    assert (t.ask, t.rival.gigs) == ("MAIN", [])


@proves(TOGETHER)
@pytest.mark.parametrize(("gigs", "price"), [("d4:1 d6:1", 5), ("d4:1 d6:1 d8:1", 3)])
def test_living_together_brings_back_two_cheap_units(gigs, price):
    trash = [ATLUS, ATLUS, "Corpo Security", SQUAD, "Mantis Blades"]
    t = table(side(hand=[TOGETHER], trash=trash, gigs="d4:4"), side(gigs=gigs)).do("Play We")
    assert names(choice.card for choice in t.game.decision.choices if choice.card) == [
        ATLUS,
        "Corpo Security",
    ]
    t.do(ATLUS, ATLUS)
    assert (t.ask, names(t.you.field), t.you.ready_eddies) == ("MAIN", [ATLUS] * 2, 10 - price)


def test_living_together_may_stop_early():
    t = table(side(hand=[TOGETHER], trash=[ATLUS, ATLUS])).do("Play We", ATLUS, "None")
    assert (t.ask, names(t.you.field)) == ("MAIN", [ATLUS])


@proves("Wild in the Streets")
@ruling("Wild in the Streets", 1, 2)
def test_wild_in_the_streets_defeats_a_spent_unit_of_either_side():
    you = side(hand=["Wild in the Streets"], field=[f"{ATLUS} @spent"])
    t = table(you, side(field=[f"{SQUAD} @spent", FILLER])).do("Play Wild")
    assert t.labels == [ATLUS, SQUAD]
    assert names(t.do(SQUAD).rival.field) == [FILLER]
    t = table(you, side(field=[FILLER])).do("Play Wild")
    assert (t.ask, t.you.field) == ("MAIN", [])

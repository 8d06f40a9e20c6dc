import pytest

from tests.scenario import FILLER, names, proves, ruling, side, table

RADIOPORT = "Arasaka Emergency Radioport"
DEADMAN = "Deadman Transmitter"
APPETITE = "Appetite for Destruction"
CARNAGE = "Carnage at the Colosseum"
ATLUS = "Emergency Atlus"  # power 4, no effect
SQUAD = "Psycho Squad"  # power 6, no effect
SABURO = "Saburo Arasaka"


def radioport_attack(*legends):
    you = side(field=[f"{SQUAD} +{RADIOPORT}"], legends=[f"{each} @down" for each in legends])
    return table(you, side(gigs="d4:1"))


@proves(RADIOPORT)
@pytest.mark.parametrize("legend", [SABURO, "V: Corporate Exile"])
def test_radioport_calls_an_arasaka_or_solo_legend_for_free(legend):
    t = radioport_attack(legend).do("Attack with", "face-down", "Yes")
    assert (t.you.face_down, t.you.ready_eddies, t.you.called) == ([], 10, True)


def test_radioport_only_shows_any_other_legend():
    t = radioport_attack("Dexter DeShawn: Off the Grid").do("Attack with", "face-down")
    assert (t.ask, t.you.face_down[0].seen) == ("MAIN", True)


def test_radioport_gives_no_second_call():
    t = radioport_attack(SABURO, "V: Corporate Exile").do("Call a Legend", "Attack with", "face-down")
    assert (t.ask, len(t.you.face_down)) == ("MAIN", 1)


def test_radioport_works_on_a_legend_spent_to_pay():
    legends = [f"V: Corporate Exile +{RADIOPORT}", f"{SABURO} @down @spent"]
    t = table(side(legends=legends, hand=["All is Lost"], eddies=0, deck=[]))
    assert t.do("Play All", "face-down", "Yes").you.face_down == []


@ruling(RADIOPORT, 1)
def test_radioport_may_call_before_the_hosts_attack_effect():
    goro = "Goro Takemura: Losing His Way"
    you = side(field=[f"{goro} +{RADIOPORT}"], legends=["Yorinobu Arasaka: Embracing Destruction @down"])
    t = table(you, side(gigs="d4:1")).do("Attack with", "Radioport", "face-down", "Yes")
    assert t.unit(goro).power == 4 + 2 + 5


@ruling(RADIOPORT, 2)
def test_radioport_keeps_its_tag_to_itself():
    you = side(field=[f"{SQUAD} +{RADIOPORT}"], legends=["Yorinobu Arasaka: Embracing Destruction"])
    t = table(you, side(gigs="d4:1")).do("Attack with")
    assert (t.you.values, len(t.you.deck)) == ([1], 12)


@proves(DEADMAN)
@ruling(DEADMAN, 1)
def test_one_chosen_transmitter_goes_in_its_hosts_place():
    t = table(side(field=[f"{SQUAD} +{DEADMAN} +{DEADMAN}"]), side(field=[f"{FILLER} @spent"]))
    first, second = t.unit(SQUAD).gear
    t.do("Attack with", second)
    assert (t.unit(SQUAD).gear, names(t.you.trash)) == ([first], [DEADMAN])


@ruling(DEADMAN, 2)
def test_a_host_saved_by_its_transmitter_has_still_lost():
    t = table(side(field=[f"Maelstrom Zealots +{DEADMAN}"]), side(field=[f"{FILLER} @spent"]))
    assert (names(t.do("Attack with").you.field), t.rival.field) == (["Maelstrom Zealots"], [])


def test_a_transmitter_saves_its_host_alone_and_from_effects_too():
    rival = side(field=[f"{SQUAD} +{DEADMAN}", ATLUS])
    t = table(side(hand=["Adam Smasher: Metal Over Meat"]), rival).do("Play Adam")
    assert (names(t.rival.field), sorted(names(t.rival.trash))) == ([SQUAD], [DEADMAN, ATLUS])


@proves("Satori")
@ruling("Satori", 1, 2)
@pytest.mark.parametrize("turn", [0, 1])
def test_satori_draws_for_a_win_in_attack_or_defence(turn):
    mine, theirs = ("@spent", "") if turn else ("", "@spent")
    for foe, drawn in [(ATLUS, 1), (SQUAD, 0), (FILLER, 0)]:
        t = table(side(field=[f"{ATLUS} +Satori {mine}"]), side(field=[f"{foe} {theirs}"]), turn=turn)
        assert len(t.do("Attack with").you.hand) == drawn


@proves("All is Lost")
@ruling("All is Lost", 1)
def test_all_is_lost_must_take_a_unit():
    t = table(side(hand=["All is Lost"], top=[SQUAD, "Floor It", ATLUS])).do("Play All")
    assert t.labels == [SQUAD, ATLUS]
    assert (names(t.do(ATLUS).you.hand), names(t.you.trash)) == ([ATLUS], [SQUAD, "Floor It", "All is Lost"])


@ruling("All is Lost", 2, 3)
def test_all_is_lost_on_a_short_deck_leaves_older_units():
    t = table(side(hand=["All is Lost"], deck=["Floor It"] * 2, trash=[SQUAD])).do("Play All")
    assert (t.ask, t.you.hand, t.you.deck, len(t.you.trash)) == ("MAIN", [], [], 4)


@proves(APPETITE)
@ruling(APPETITE, 1)
def test_appetite_rewards_only_the_chosen_unit():
    rival = side(field=["Swordwise Huscle @spent"] * 2, gigs="d4:1")
    t = table(side(hand=[APPETITE], field=[SQUAD, FILLER]), rival).do("Play Appetite", SQUAD)
    assert t.do("Attack with Animals", "Swordwise").you.values == []
    assert t.do("Attack with Psycho", "Swordwise").you.values == [1]


def test_appetite_waits_for_a_wide_win_and_pays_once():
    johnny = "Johnny Silverhand: Never Stop Fighting"
    for first, stolen in [(SQUAD, 0), (ATLUS, 1)]:
        rival = side(field=[f"{first} @spent", "Corpo Security @spent"], gigs="d4:1 d4:1")
        t = table(side(hand=[APPETITE], field=[johnny]), rival).do("Play Appetite", "Attack with", first)
        if t.ask == "ORDER":
            t.do("Appetite")
        assert len(t.you.gigs) == stolen
        assert t.do("Attack with", "Corpo Security").you.values == [1]


@ruling(APPETITE, 2, 3)
def test_appetites_steal_is_the_winners_even_if_the_loser_lives():
    rival = side(field=[f"Corpo Security +{DEADMAN} @spent"], gigs="d8:1")
    t = table(side(hand=[APPETITE], field=["V: Roamer of the Badlands"]), rival)
    t.do("Play Appetite", "Attack with", "Corpo Security", "to 6")
    assert (t.you.values, names(t.rival.field)) == ([6], ["Corpo Security"])


@proves("Bonnie and Clyde")
@ruling("Bonnie and Clyde", 1)
@pytest.mark.parametrize(
    ("gigs", "second", "left"), [("d4:1", [], 2), ("d4:1 d6:1", ["None"], 2), ("d4:1 d6:1", ["Corpo"], 1)]
)
def test_bonnie_and_clyde_may_take_a_second_when_two_gigs_behind(gigs, second, left):
    rival = side(field=[ATLUS, "Corpo Security", "Meredith Stout"], gigs=gigs)
    t = table(side(hand=["Bonnie and Clyde"]), rival).do("Play Bonnie")
    assert t.labels == [ATLUS, "Corpo Security"]
    assert (t.do(ATLUS, *second).ask, len(t.rival.field)) == ("MAIN", left)


@proves(CARNAGE)
@pytest.mark.parametrize(("gigs", "price"), [("d8:7", 6), ("d8:8 d10:9", 4), ("d8:8 " * 6, 1)])
def test_carnage_defeats_a_strictly_weaker_unit(gigs, price):
    t = table(side(hand=[CARNAGE], field=[ATLUS, SQUAD], gigs=gigs), side(field=[SQUAD, ATLUS]))
    assert (names(t.do("Play Carnage").rival.trash), t.you.ready_eddies) == ([ATLUS], 10 - price)


def test_carnage_needs_a_friendly_unit():
    t = table(side(hand=[CARNAGE], legends=["V: Streetkid"]), side(field=["Secondhand Bombus"]))
    assert (t.do("Play Carnage").ask, t.rival.trash) == ("MAIN", [])


@proves("Detonate")
@ruling("Detonate", 1)
def test_detonate_reacts_against_small_rival_gear_on_legends_too():
    you = side(hand=["Detonate"], field=[f"{ATLUS} +{DEADMAN}"], gigs="d4:1")
    rival = side(field=[f"{SQUAD} +Satori +Gorilla Arms"], legends=[f"{SABURO} +Mantis Blades"])
    t = table(you, rival, turn=1).do("Attack with", "Play Detonate")
    assert t.labels == ["Satori: Sword of Saburo", "Mantis Blades"]
    assert (names(t.do("Mantis").rival.trash), t.unit(SABURO).gear) == (["Mantis Blades"], [])


@proves("Gunpoint Diplomacy")
@ruling("Gunpoint Diplomacy", 1)
def test_gunpoint_gives_both_effects_in_order_and_one_attack_on_a_ready_unit():
    johnny = "Johnny Silverhand: Never Stop Fighting"
    t = table(side(hand=["Gunpoint Diplomacy"], field=[johnny]), side(field=[FILLER, ATLUS]))
    t.do("Play Gunpoint")
    marked, boosted = t.game.events()[-2:]
    assert (marked.text, boosted.numbers) == ("Can attack a ready Unit", (3,))
    assert (names(t.do("Attack with", FILLER).rival.field), t.unit(johnny).spent) == ([ATLUS], False)
    assert not t.offers("Attack with")
    assert t.end_turn().unit(johnny).power == 8


@ruling("Gunpoint Diplomacy", 2)
@pytest.mark.parametrize(("mode", "power", "ask"), [("ready Unit", 6, "TARGET"), ("+3", 9, "MAIN")])
def test_gunpoint_from_behind_lets_the_rival_pick_the_effect(mode, power, ask):
    t = table(side(hand=["Gunpoint Diplomacy"], field=[SQUAD, ATLUS]), side(field=[FILLER], gigs="d4:1"))
    assert t.do("Play Gunpoint").game.decision.seat == 0
    assert t.do(SQUAD).game.decision.seat == 1
    assert (t.do(mode, "Attack with Psycho").ask, t.unit(SQUAD).power) == (ask, power)


@proves("Industrial Assembly")
@ruling("Industrial Assembly", 2)
@pytest.mark.parametrize(
    ("answer", "values", "drawn"), [("to 8", [8, 9], 1), ("to 7", [7, 9], 0), ("to 13", [4, 13], 0)]
)
def test_assembly_raises_any_gig_then_draws_for_a_friendly_high_one(answer, values, drawn):
    t = table(side(hand=["Industrial Assembly"], gigs="d10:4"), side(gigs="d20:9")).do("Play Industrial")
    assert not t.offers("to 9")
    assert (t.do(answer).you.values + t.rival.values, len(t.you.hand)) == (values, drawn)


@proves("Over the Edge")
@ruling("Over the Edge", 2)
def test_over_the_edge_reaches_either_side_up_to_the_d20():
    t = table(side(hand=["Over the Edge"], field=[ATLUS], gigs="d20:6 d12:12"), side(field=[SQUAD, "Screw"]))
    assert t.do("Play Over").labels == [ATLUS, SQUAD]
    assert t.do(ATLUS).you.field == []


@ruling("Over the Edge", 1, 3)
def test_over_the_edge_needs_a_friendly_d20_among_the_gigs():
    t = table(side(hand=["Over the Edge"], fixer=[20]), side(field=["Secondhand Bombus"], gigs="d20:9"))
    assert (t.do("Play Over").ask, t.rival.trash) == ("MAIN", [])


@proves("Shattered Memories")
@pytest.mark.parametrize(("gigs", "bonus"), [("d4:3", 2), ("d4:4", 0)])
def test_shattered_memories_counts_both_hands(gigs, bonus):
    t = table(side(hand=["Shattered Memories", SQUAD], gigs=gigs), side(hand=[ATLUS] * 2, gigs="d6:3"))
    t.do("Play Shattered", "Yes", "No")
    assert (names(t.you.hand), t.rival.hand, len(t.rival.trash)) == ([FILLER] * (5 + bonus), [], 2)


@ruling("Shattered Memories", 1)
def test_shattered_memories_refills_empty_hands():
    t = table(side(hand=["Shattered Memories"], gigs="d4:1")).do("Play Shattered", "Yes", "Yes")
    assert (len(t.you.hand), len(t.rival.hand)) == (5, 5)

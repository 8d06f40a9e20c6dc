import pytest

from tests.scenario import FILLER, names, proves, ruling, side, table

RECRUITS = "6th Street Recruits"
JOHNNY = "Johnny Silverhand: Never Stop Fighting"
KERRY = "Kerry Eurodyne: The Last Rockerboy"
ROYCE = "Royce: Don't Call Me Simon"
V = "V: Roamer of the Badlands"
YORINOBU = "Yorinobu Arasaka: Steel Dragon"
ATLUS = "Emergency Atlus"  # cost 3, power 4, no effect
SQUAD = "Psycho Squad"  # cost 4, power 6, no effect


@proves(RECRUITS)
@ruling(RECRUITS, 1)
def test_recruits_raise_a_gig_for_each_stolen_d6():
    t = table(side(field=[RECRUITS, FILLER], gigs="d20:1"), side(gigs="d6:6 d6:6")).do("Attack with Animals")
    assert not t.offers("to 8")
    assert t.do("to 7", "to 13").you.values == [13, 6, 6]


@pytest.mark.parametrize(("turn", "die"), [(0, "d8:1"), (1, "d6:1")])
def test_recruits_ignore_other_dice_and_rival_thieves(turn, die):
    t = table(side(field=[RECRUITS], gigs=die), side(field=[SQUAD], gigs=die), turn=turn).do("Attack with")
    assert (t.ask, t.game.active.values) == ("MAIN", [1, 1])


@proves("Chrome Fang")
@ruling("Chrome Fang", 1, 2, 3, 4)
@pytest.mark.parametrize(("gigs", "stolen"), [("d6:4 d8:5", [4]), ("d6:5 d8:5", [])])
def test_chrome_fang_guards_high_gigs_from_newcomers_after_it_is_gone(gigs, stolen):
    rival = side(hand=["Riding Nomad", "(Don't Fear) The Reaper"], eddies=12)
    t = table(side(hand=["Chrome Fang"], gigs=gigs), rival).do("Play Chrome Fang").end_turn()
    t.do("Play (Don't", "Play Riding Nomad", "Attack with")
    assert (t.ask, t.you.field, t.rival.values) == ("MAIN", [], stolen)
    assert t.unit("Riding Nomad").spent


def test_chrome_fang_binds_only_the_rival_and_only_for_a_round():
    t = table(side(hand=["Chrome Fang"], field=[SQUAD]), side(field=[ATLUS], gigs="d8:8"))
    assert t.do("Play Chrome Fang", "Attack with").you.values == [8]
    assert t.end_turn().end_turn().end_turn().do("Attack with").rival.values == [8]


@proves("El Sombrerón")
@ruling("El Sombrerón", 1)
def test_sombreron_buys_the_power_of_a_chosen_max_gig():
    t = table(side(field=["El Sombrerón"], gigs="d4:4 d8:8 d12:11"), side(gigs="d6:6"))
    t.do("Attack with", "Yes")
    assert sorted(t.labels) == ["+4 power", "+8 power"]
    assert (t.do("+4").unit("El Sombrerón").power, t.you.ready_eddies) == (8, 8)
    assert t.end_turn().unit("El Sombrerón").power == 4


@ruling("El Sombrerón", 2)
@pytest.mark.parametrize(
    ("gigs", "eddies", "answers", "left"),
    [("d4:3", 2, ["Yes"], 0), ("d4:4", 2, ["No"], 2), ("d4:4", 1, [], 1)],
)
def test_sombreron_needs_both_the_payment_and_a_max_gig(gigs, eddies, answers, left):
    t = table(side(field=["El Sombrerón"], gigs=gigs, eddies=eddies), side(gigs="d6:6"))
    t.do("Attack with", *answers)
    assert (t.ask, t.unit("El Sombrerón").power, t.you.ready_eddies) == ("MAIN", 4, left)


@proves("Japantown Jonin")
@ruling("Japantown Jonin", 1)
def test_jonin_may_strengthen_itself():
    t = table(side(hand=["Japantown Jonin"], field=[SQUAD]), side(field=[ATLUS])).do("Play Japantown")
    assert t.labels == [SQUAD, "Japantown Jonin"]
    assert t.do("Jonin").unit("Japantown Jonin").power == 2
    assert t.end_turn().unit("Japantown Jonin").power == 0


@proves(JOHNNY)
def test_johnny_readies_after_his_first_win_alone():
    t = table(side(field=[JOHNNY, SQUAD]), side(field=[f"{ATLUS} @spent"] * 3))
    assert not t.do("Attack with Psycho", ATLUS, "Attack with Johnny", ATLUS).unit(JOHNNY).spent
    assert t.do("Attack with Johnny").unit(JOHNNY).spent


@ruling(JOHNNY, 1)
def test_johnny_readies_in_defence():
    t = table(side(field=[f"{JOHNNY} @spent"]), side(field=[SQUAD]), turn=1).do("Attack with")
    assert (t.unit(JOHNNY).spent, t.rival.field) == (False, [])


@ruling(JOHNNY, 2)
def test_johnny_wastes_a_win_made_while_ready():
    you = side(field=[f"{JOHNNY} +Mandibular Upgrade"], gigs="d4:1")
    t = table(you, side(field=[ATLUS, SQUAD], hand=["Gunpoint Diplomacy"], gigs="d4:4"), turn=1)
    t.do("Play Gunpoint", ATLUS, "Attack with Emergency", "Johnny", "Attack with Psycho", "Block with")
    assert (t.unit(JOHNNY).spent, t.rival.field) == (True, [])


@proves(JOHNNY)
def test_johnny_beats_a_stronger_corpo_and_no_other_stronger_unit():
    t = table(side(field=[JOHNNY]), side(field=[f"{YORINOBU} @spent", f"{FILLER} @spent"]))
    t.do("Attack with", "Yorinobu", "Attack with")
    assert (names(t.rival.field), t.you.field) == ([FILLER], [])


@ruling(JOHNNY, 3)
def test_johnny_at_no_power_wins_without_defeating():
    t = table(side(field=[JOHNNY]), side(field=["Corpo Security @spent"]))
    t.unit(JOHNNY).boost = -8
    assert (t.do("Attack with").unit(JOHNNY).spent, names(t.rival.field)) == (False, ["Corpo Security"])


@proves(KERRY)
@ruling(KERRY, 1)
@pytest.mark.parametrize(("gigs", "drawn"), [("d8:8", 2), ("d8:7", 0)])
def test_kerry_draws_with_a_high_gig(gigs, drawn):
    t = table(side(field=[KERRY], gigs=gigs), side(gigs="d10:9")).do("Use Kerry")
    assert (len(t.you.hand), t.unit(KERRY).spent) == (drawn, True)


@ruling(KERRY, 2)
def test_kerry_plays_again_once_readied():
    t = table(side(field=[KERRY, "Wraith Marauders"], gigs="d8:8"), side(gigs="d6:5"))
    assert len(t.do("Use Kerry", "Attack with Wraith", "Use Kerry").you.hand) == 4


@proves("La Llorona")
@ruling("La Llorona", 1, 2)
def test_llorona_raises_a_gig_before_the_fight_and_may_be_relieved():
    t = table(side(field=["La Llorona", "Corpo Security"], gigs="d8:1"), side(field=[SQUAD]), turn=1)
    t.do("Attack with", "Block with La")
    assert not t.offers("to 5")
    assert (t.do("to 4").you.values, t.you.trash) == ([4], [])
    assert (t.do("Block with Corpo").ask, names(t.you.field)) == ("MAIN", ["La Llorona"])


@proves("Meredith Stout")
def test_meredith_is_stronger_against_legends():
    for foe, survivors in [("V: Streetkid", 1), (SQUAD, 0)]:
        t = table(side(field=["Meredith Stout"]), side(field=[f"{foe} @spent"]))
        meredith = t.unit("Meredith Stout")
        t.do("Attack with")
        assert (len(t.you.field), len(t.rival.field), meredith.power) == (survivors, 1 - survivors, 5)


def meredith_facing(played):
    you = side(field=["Meredith Stout"], trash=["Floor It", SQUAD], gigs="d6:1")
    return table(you, side(hand=[played], gigs="d4:2"), turn=1).do(f"Play {played}")


@proves("Meredith Stout")
@ruling("Meredith Stout", 1)
@pytest.mark.parametrize(("played", "answer"), [("Industrial Assembly", "to 5"), ("MaxTac AV", "d4")])
def test_meredith_takes_one_card_back_for_an_adjustment_or_swap(played, answer):
    t = meredith_facing(played).do(answer)
    assert t.labels == ["Floor It", SQUAD, "None"]
    assert (t.do("Floor It").ask, names(t.you.hand)) == ("MAIN", ["Floor It"])


@ruling("Industrial Assembly", 1)
@pytest.mark.parametrize("answer", ["Change nothing", "Your"])
def test_meredith_ignores_an_increase_that_leaves_her_gigs_alone(answer):
    t = meredith_facing("Industrial Assembly")
    t.do(next(label for label in t.labels if label.startswith(answer)))
    assert (t.ask, t.you.hand, t.you.values) == ("MAIN", [], [1])


def test_meredith_ignores_her_own_sides_adjustments():
    t = table(side(field=["Meredith Stout"], hand=["Industrial Assembly"], trash=[SQUAD], gigs="d6:1"))
    assert (t.do("Play Industrial", "to 5").ask, t.you.hand) == ("MAIN", [])


@proves("Minotaur")
def test_minotaur_defeats_a_small_unit_only_when_ahead():
    for gigs, defeated in [("d4:3", ["Kerry Eurodyne"]), ("d4:2", [])]:
        t = table(side(hand=["Minotaur"], gigs=gigs), side(field=[KERRY, SQUAD], gigs="d4:2"))
        assert (t.do("Play Minotaur").ask, names(t.rival.trash)) == ("MAIN", defeated)


@proves("Octant")
def test_octant_is_cheaper_for_each_friendly_high_gig():
    for gigs, price in [("d8:7", 7), ("d8:8 d10:10", 5), ("d8:8 " * 7, 1)]:
        t = table(side(hand=["Octant"], gigs=gigs), side(gigs="d12:12")).do("Play Octant")
        assert t.you.ready_eddies == 10 - price


@proves(ROYCE)
@ruling(ROYCE, 1)
def test_royce_must_defeat_and_reaches_higher_when_ahead():
    rival = side(field=["Corpo Security", "Swordwise Huscle", ATLUS], gigs="d4:2")
    t = table(side(hand=[ROYCE], gigs="d4:2"), rival).do("Play Royce")
    assert names(t.rival.trash) == ["Corpo Security"]
    t = table(side(hand=[ROYCE], gigs="d4:3"), rival).do("Play Royce")
    assert t.labels == ["Corpo Security", "Swordwise Huscle"]
    assert (t.do("Swordwise").ask, names(t.rival.trash)) == ("MAIN", ["Swordwise Huscle"])


@ruling(ROYCE, 2)
def test_royce_reaches_a_weakened_unit():
    t = table(side(hand=[ROYCE, "Floor It"]), side(field=["Swordwise Huscle"]))
    assert t.do("Play Floor It", "Play Royce").rival.field == []


@proves("Ruthless Lowlife")
def test_lowlife_is_never_offered_the_gig_area():
    t = table(side(field=["Ruthless Lowlife"]), side(field=["Corpo Security @spent"], gigs="d4:1"))
    assert (t.do("Attack with").rival.field, t.rival.values) == ([], [1])


@ruling("Ruthless Lowlife", 1)
def test_a_compelled_lowlife_with_no_target_stays_home():
    t = table(side(field=["Ruthless Lowlife"]), side(hand=["Mox Inciters"], gigs="d4:1"), turn=1)
    t.do("Play Mox").end_turn()
    assert t.offers("End the turn")
    assert not t.offers("Attack with")


@proves("Screw")
@ruling("Screw", 1)
@pytest.mark.parametrize("other", [SQUAD, "Screw"])
def test_screw_must_return_another_unit(other):
    t = table(side(field=["Screw"], trash=[other, "Floor It"]), side(field=[f"{FILLER} @spent"]))
    assert (t.do("Attack with").ask, names(t.you.hand)) == ("MAIN", [other])


def test_screw_does_not_return_itself():
    t = table(side(field=["Screw"]), side(field=[f"{FILLER} @spent"])).do("Attack with")
    assert (t.you.hand, names(t.you.trash)) == ([], ["Screw"])


def test_two_screws_defeated_together_return_each_other():
    t = table(side(hand=["Adam Smasher: Metal Over Meat"]), side(field=["Screw"] * 2)).do("Play Adam", "#1")
    assert (names(t.rival.hand), t.rival.trash) == (["Screw"] * 2, [])


@proves("Swordwise Huscle")
def test_huscle_draws_at_five_power():
    for gear, drawn in [("Mantis Blades", 1), ("Deadman Transmitter", 0)]:
        t = table(side(field=[f"Swordwise Huscle +{gear}"]), side(gigs="d4:1")).do("Attack with")
        assert len(t.you.hand) == drawn


@ruling("Swordwise Huscle", 1)
def test_huscle_draws_nothing_for_power_gained_later():
    t = table(side(field=["Swordwise Huscle"], hand=["Mantis Blades"]), side(gigs="d4:1"))
    assert (t.do("Attack with", "Play Mantis").unit("Swordwise Huscle").power, t.you.hand) == (5, [])


@proves(V)
@ruling(V, 1)
def test_v_raises_each_die_stolen():
    t = table(side(field=[f"{V} +Mantis Blades +Satori"], gigs="d20:1"), side(gigs="d8:1 d10:4"))
    t.do("Attack with", "d8")
    assert [choice.value for choice in t.game.decision.choices if choice.gig] == [2, 3, 4, 5, 6]
    assert t.do("to 6", "to 9").you.values == [1, 6, 9]


@proves(V)
def test_v_draws_at_his_turns_end_with_two_high_gigs():
    for gigs, turn, drawn in [("d8:8 d10:8", 0, 1), ("d8:8 d10:7", 0, 0), ("d8:8 d10:8", 1, 0)]:
        t = table(side(field=[V], gigs=gigs), turn=turn).end_turn()
        assert len(t.you.hand) == drawn + turn  # a turn of your own begins with a draw


@proves("Valentino Guerrera")
def test_guerrera_attacks_ready_blockers_when_ahead():
    rival = side(field=["Corpo Security", ATLUS], gigs="d4:2")
    t = table(side(field=["Valentino Guerrera"], gigs="d4:3"), rival).do("Attack with")
    assert t.labels == ["The Gig area", "Corpo Security"]
    assert names(t.do("Corpo Security").rival.field) == [ATLUS]
    assert table(side(field=["Valentino Guerrera"], gigs="d4:2"), rival).do("Attack with").ask == "REACT"


@proves(YORINOBU)
@ruling(YORINOBU, 3)
@pytest.mark.parametrize("source", ["hand", "trash"])
def test_yorinobu_brings_a_free_unit_that_attacks_spent_units(source):
    you = side(hand=[YORINOBU, SQUAD, "Screw"], trash=[SQUAD, "Floor It"])
    t = table(you, side(field=[f"{ATLUS} @spent", FILLER], gigs="d4:1")).do("Play Yorinobu")
    assert t.labels == [f"{SQUAD} from your hand", f"{SQUAD} from your trash", "None"]
    t.do(source, "Attack with")
    assert (t.you.ready_eddies, names(t.rival.trash), t.rival.values) == (3, [ATLUS], [1])
    assert SQUAD not in names(getattr(t.you, source))


@proves(YORINOBU)
def test_yorinobu_draws_for_the_first_arasaka_defeat_on_either_side():
    rival = side(field=[f"{ATLUS} @spent", "Field Operator @spent", "Minotaur @spent"])
    t = table(side(field=[YORINOBU, FILLER, FILLER, FILLER]), rival)
    hands = [len(t.do("Attack with Animals", *aim).you.hand) for aim in ([ATLUS], ["Field Operator"], [])]
    assert (hands, t.rival.field) == ([0, 1, 1], [])


@ruling(YORINOBU, 1)
def test_yorinobu_draws_for_his_own_defeat():
    t = table(side(field=[YORINOBU]), side(field=[f"{FILLER} @spent"])).do("Attack with")
    assert (t.you.field, len(t.you.hand)) == ([], 1)


@ruling(YORINOBU, 2)
def test_yorinobu_played_late_has_missed_the_first_defeat():
    t = table(side(hand=[YORINOBU], field=[FILLER] * 2), side(field=["Minotaur @spent"] * 2))
    t.do("Attack with", "Minotaur", "Play Yorinobu", "Attack with")
    assert (t.rival.field, t.you.hand) == ([], [])

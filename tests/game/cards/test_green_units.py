import pytest

from tests.scenario import FILLER, card, names, proves, ruling, side, table

GORO = "Goro Takemura: Losing His Way"
PANAM = "Panam Palmer: Strength Through Family"
RACER = "Valentino Street Racer"
SABURO = "Saburo Arasaka"
REBECCA = "Rebecca: Having a Moment"  # a Legend with no effect
V = "V: Corporate Exile"  # a Merc Legend
SQUAD = "Psycho Squad"  # cost 4, power 6
ATLUS = "Emergency Atlus"  # cost 3, power 4


@proves("Corpo Security")
@ruling("Corpo Security", 1)
def test_corpo_security_never_attacks():
    t = table(side(field=["Corpo Security"], hand=[RACER]), side(gigs="d6:3"))
    assert not t.offers("Attack with")
    assert t.do("Play Valentino").unit("Corpo Security").has("Adrenaline")
    assert not t.offers("Attack with")


@proves("Field Operator")
@ruling("Field Operator", 1)
def test_field_operator_draws_on_even_cred():
    for gigs, cards in (("d4:1 d6:3", 1), ("d4:2 d6:3", 0), ("", 0)):
        assert len(table(side(hand=["Field Operator"], gigs=gigs)).do("Play Field").you.hand) == cards


@proves(GORO)
@ruling(GORO, 2)
def test_goro_keeps_his_bonus_for_the_turn():
    t = table(side(field=[GORO], legends=[V, REBECCA]), side(gigs="d6:3")).do("Attack with")
    assert t.unit(GORO).power == 9
    t.you.legends.pop()
    t.you.add_face_down_legend(card(REBECCA))
    assert t.unit(GORO).power == 9
    assert t.end_turn().unit(GORO).power == 4


@ruling(GORO, 1, 3)
def test_goro_needs_every_legend_up_as_he_attacks():
    t = table(side(field=[GORO], legends=[V, f"{REBECCA} @down"]), side(gigs="d6:3"))
    assert t.do("Attack with", "Call").unit(GORO).power == 4
    assert table(side(field=[GORO]), side(gigs="d6:3")).do("Attack with").unit(GORO).power == 4


@proves("Maelstrom Zealots")
@ruling("Maelstrom Zealots", 1)
@pytest.mark.parametrize("turn", [0, 1])
def test_the_zealots_take_their_killer_with_them(turn):
    you, rival = side(field=["Maelstrom Zealots" + " @spent" * turn]), [FILLER + " @spent" * (1 - turn)]
    t = table(you, side(field=rival), turn=turn).do("Attack with")
    assert (names(t.you.trash), names(t.rival.trash)) == (["Maelstrom Zealots"], [FILLER])


@proves("Maelstrom Zealots")
def test_the_zealots_lose_a_tie_at_power_0_and_live():
    t = table(side(field=["Maelstrom Zealots"]), side(field=["Tyger's Whisper @spent"])).do("Attack with")
    assert (names(t.you.field), t.rival.field) == (["Maelstrom Zealots"], [])


def test_the_zealots_ignore_another_units_loss():
    t = table(side(field=["Maelstrom Zealots", SQUAD]), side(field=[f"{FILLER} @spent"]))
    assert names(t.do("Attack with Psycho").rival.field) == [FILLER]


@proves("MaxTac AV")
@pytest.mark.parametrize(("answer", "values"), [("d4", ([7], [1])), ("None", ([1], [7]))])
def test_the_av_may_swap(answer, values):
    t = table(side(hand=["MaxTac AV"], gigs="d4:1"), side(gigs="d8:7")).do("Play MaxTac", answer)
    assert (t.you.values, t.rival.values) == values


@proves("MaxTac Heavy")
def test_the_heavy_is_cheaper_for_each_rival_unit():
    for units, price in ((0, 7), (3, 4), (8, 1)):
        t = table(side(hand=["MaxTac Heavy"], field=[ATLUS]), side(field=[SQUAD] * units, legends=[V]))
        assert t.do("Play MaxTac").you.ready_eddies == 10 - price


@proves("MaxTac Squadron")
def test_a_spent_squadron_readies_a_face_up_legend():
    for state, spent in (("@spent", [False, True]), ("", [True, True])):
        t = table(side(field=[f"MaxTac Squadron {state}"], legends=[f"{V} @spent", f"{SABURO} @down @spent"]))
        assert [legend.spent for legend in t.end_turn().you.legends] == spent


@ruling("MaxTac Squadron", 1)
@pytest.mark.parametrize(("first", "spent"), [("Sandevistan", True), ("MaxTac", False)])
def test_the_squadron_must_still_be_spent(first, spent):
    t = table(side(field=["MaxTac Squadron +Sandevistan @spent"], legends=[f"{V} @spent"])).end_turn(first)
    assert (t.unit(V).spent, t.unit("MaxTac Squadron").spent) == (spent, False)


@proves("Nadia")
@ruling("Nadia", 1)
def test_nadia_rushes_the_gigs_only_while_behind():
    def played():
        rival = side(gigs="d6:2 d8:2", field=[f"{ATLUS} @spent"])
        return table(side(hand=["Nadia"], field=[SQUAD], gigs="d4:4"), rival).do("Play Nadia")

    assert played().do("Attack with Nadia").ask == "STEAL"  # the Atlus is no target
    assert not played().do("Attack with Psycho", "Gig area", "d6").offers("Attack with Nadia")
    assert not table(side(field=["Nadia @lag"], gigs="d4:1"), side(gigs="d6:6")).offers("Attack with")


@proves("Pacifica Netrunner")
@ruling("Pacifica Netrunner", 1)
def test_the_netrunner_keeps_a_unit_spent_for_one_turn():
    rival = side(field=[f"{SQUAD} @spent", f"{ATLUS} @spent"])
    t = table(side(hand=["Pacifica Netrunner"], gigs="d4:2"), rival).do("Play Pacifica")
    assert t.labels == [SQUAD, ATLUS]
    assert [unit.spent for unit in t.do(SQUAD).end_turn().rival.field] == [True, False]
    assert not t.end_turn().end_turn().unit(SQUAD).spent


@pytest.mark.parametrize("gigs", ["d4:3", ""])
def test_the_netrunner_needs_even_cred(gigs):
    t = table(side(hand=["Pacifica Netrunner"], gigs=gigs), side(field=[f"{SQUAD} @spent"]))
    assert not t.do("Play Pacifica").end_turn().unit(SQUAD).spent


@proves(PANAM)
@ruling(PANAM, 1)
def test_panams_free_call_is_the_turns_one_call():
    legends = [f"{V} @down", f"{SABURO} @down"]
    t = table(side(field=[PANAM], legends=legends)).do("Call")
    assert (t.you.money, len(t.you.face_up), t.offers("Call")) == (12, 1, False)
    t = table(side(hand=[PANAM], legends=legends)).do("Call", "Play Panam")
    assert not t.offers("Call")


def test_panam_frees_no_call_in_a_reaction():
    you = side(field=[PANAM], legends=[f"{V} @down"], gigs="d4:1")
    t = table(you, side(field=[SQUAD], legends=[f"{V} @down"]), turn=1).do("Call", "Attack with", "Call")
    assert (t.you.money, t.rival.money) == (10, 10)


@proves(PANAM)
@ruling(PANAM, 2)
def test_panam_discards_to_draw_for_each_face_up_legend():
    for hand, drawn in (([ATLUS], 2), ([], 0)):
        you = side(field=[PANAM, V], legends=[SABURO, f"{REBECCA} @down"], hand=hand)
        t = table(you, side(gigs="d4:1")).do("Attack with Panam")
        assert (names(t.you.hand), names(t.you.trash)) == ([FILLER] * drawn, hand)


def pepe_attacks(gigs):
    mercs = [f"{V} @spent", "Jackie Welles: Mama's Favorite @spent", "Panam Palmer: Nomad Cavalry @spent"]
    return table(side(field=["Pepe Najarro"], legends=mercs, gigs=gigs), side(gigs="d8:2")).do("Attack with")


@proves("Pepe Najarro")
def test_pepe_readies_up_to_two_mercs():
    for answers, spent in (((V, "Jackie"), [False, False, True]), ((V, "None"), [False, True, True])):
        t = pepe_attacks("d4:3 d6:3").do(*answers)
        assert (t.ask, [legend.spent for legend in t.you.legends]) == ("MAIN", spent)


@ruling("Pepe Najarro", 1)
def test_pepe_makes_no_pair_with_a_rival_die():
    t = pepe_attacks("d4:2 d6:3")
    assert (t.ask, [legend.spent for legend in t.you.legends]) == ("MAIN", [True] * 3)


def test_pepe_readies_only_face_up_mercs_in_the_legends_area():
    legends = [f"{SABURO} @spent", "V: Streetkid @down @spent"]
    t = table(
        side(field=["Pepe Najarro", f"{V} @spent"], legends=legends, gigs="d4:3 d6:3"), side(gigs="d8:2")
    )
    assert t.do("Attack with").ask == "MAIN"
    assert all(piece.spent for piece in t.you.field + t.you.legends)


def test_the_riding_nomad_attacks_at_once():
    t = table(side(hand=["Riding Nomad"]), side(gigs="d4:1")).do("Play Riding", "Attack with")
    assert t.you.values == [1]


@proves("Sandayu Oda")
def test_oda_spends_a_unit_for_each_pair_and_attacks_only_units():
    rival = side(field=[SQUAD, ATLUS, FILLER], gigs="d4:1")
    t = table(side(hand=["Sandayu Oda"], gigs="d4:2 d6:2 d8:5 d10:5"), rival).do("Play Sandayu", SQUAD, ATLUS)
    assert t.do("Attack with").labels == [SQUAD, ATLUS]
    assert names(t.do(SQUAD).rival.trash) == [SQUAD]
    t = table(side(hand=["Sandayu Oda"], gigs="d4:1"), rival).do("Play Sandayu")
    assert (t.ask, t.offers("Attack with")) == ("MAIN", False)


@proves("Saul Bright")
@ruling("Saul Bright", 1)
def test_sauls_bonus_counts_in_the_steal_and_the_fight():
    you = side(field=["Saul Bright", "Rockn' Rockerboy"])  # power 8
    t = table(you, side(gigs="d4:1 d6:2")).do("Attack with Rockn")
    assert (t.you.values, t.unit("Rockn' Rockerboy").power) == ([1, 2], 8)
    t = table(you, side(field=["Minotaur @spent"])).do("Attack with Rockn")
    assert (t.you.trash, t.rival.field) == ([], [])


def test_saul_boosts_neither_himself_nor_a_rival():
    t = table(side(field=["Saul Bright"]), side(field=["Saul Bright @spent"])).do("Attack with")
    assert t.you.field == t.rival.field == []


@proves("Saul Bright")
def test_saul_readies_up_to_three_units():
    you = side(field=[f"{name} @spent" for name in ("Saul Bright", SQUAD, ATLUS, FILLER)])
    for answers, spent in ((("Saul", SQUAD, ATLUS), [FILLER]), (("Saul", "None"), [SQUAD, ATLUS, FILLER])):
        t = table(you).end_turn(*answers)
        assert (t.ask, names(unit for unit in t.you.field if unit.spent)) == ("MAIN", spent)


@proves("Tyger's Whisper")
@ruling("Tyger's Whisper", 1, 2)
def test_the_whispers_free_call_is_now_or_never():
    you = side(hand=["Tyger's Whisper"], legends=[f"{V} @down", f"{SABURO} @down"])
    t = table(you).do("Play Tyger", "Yes")
    assert (len(t.you.face_up), t.you.money, t.offers("Call")) == (1, 10, False)
    assert table(you).do("Play Tyger", "No", "Call").you.money == 9
    t = table(you).do("Call", "Play Tyger")
    assert (t.ask, len(t.you.face_up)) == ("MAIN", 1)


@proves(RACER)
def test_the_racer_lets_another_cheap_unit_attack():
    field = [f"{name} @lag" for name in ("Rockn' Rockerboy", SQUAD, FILLER)]
    t = table(side(hand=[RACER], field=field), side(gigs="d4:1")).do("Play Valentino")
    assert t.labels == ["Rockn' Rockerboy", SQUAD]
    assert t.do(SQUAD).labels == [f"Attack with {SQUAD}", "End the turn"]
    assert not t.end_turn().unit(SQUAD).has("Adrenaline")


@ruling(RACER, 1)
def test_adrenaline_gives_no_attack_in_the_rivals_turn():
    you = side(field=[f"{ATLUS} +The Relic @spent", SQUAD], trash=[RACER])
    t = table(you, side(field=[FILLER], gigs="d4:1"), turn=1).do("Attack with")
    assert t.unit(SQUAD).has("Adrenaline")
    assert (t.game.decision.seat, t.labels) == (1, ["End the turn"])


@proves("Wraith Marauders")
@ruling("Wraith Marauders", 1)
def test_the_marauders_must_ready_another_unit_of_the_stolen_value():
    you = side(field=["Wraith Marauders", f"{ATLUS} @spent", f"{SQUAD} @spent"])
    for value, readied in ((4, [ATLUS]), (6, [SQUAD]), (5, [])):
        t = table(you, side(gigs=f"d8:{value}")).do("Attack with")
        assert (t.ask, names(unit for unit in t.you.field if not unit.spent)) == ("MAIN", readied)

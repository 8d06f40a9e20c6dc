import pytest

from tests.scenario import FILLER, names, proves, ruling, side, table

ALT = "Alt Cunningham: Soulkiller Architect"
EVELYN = "Evelyn Parker: Beautiful Enigma"
JACKIE = "Jackie Welles: Pour One Out For Me"
JUDY = "Judy Álvarez: Braindance Maestro"
SASHA = "Sasha Yakovleva"
V = "V: Corporate Exile"
WAKAKO = "Wakako Okada"


@proves(ALT)
@pytest.mark.parametrize(("gigs", "price"), [("d4:2", 5), ("d4:1 d6:1", 3), ("d4:1 " * 5, 1)])
def test_alt_discounts_one_program_by_your_min_gigs(gigs, price):
    t = table(side(legends=[ALT], hand=["Psycho Squad", *["Les Élémens"] * 2], gigs=gigs, eddies=20))
    t.do("your next Program", "Play Psycho Squad")
    assert t.you.ready_eddies == 16
    t.do("Play Les")
    assert t.you.ready_eddies == 16 - price
    t.do("Play Les")
    assert t.you.ready_eddies == 11 - price


@ruling(ALT, 1)
def test_alts_discount_reaches_a_program_in_the_trash():
    t = table(side(legends=[ALT], hand=["Psycho Squad"], trash=["Les Élémens"], gigs="d4:1 d6:1", eddies=8))
    t.do("your next Program")
    t.unit(ALT).spent = False
    t.do("Play Psycho", "from your trash", "Les Élémens")
    assert (t.you.ready_eddies, t.you.trash) == (0, [])


@ruling(ALT, 2, 3)
def test_alts_discounts_add_up_each_at_its_size_when_made():
    t = table(side(legends=[ALT, WAKAKO], hand=["Les Élémens"], gigs="d4:1 d6:2"))
    t.do("your next Program")
    t.unit(ALT).spent = False
    assert t.do("Use Wakako", "d6").you.values == [1, 1]
    t.do("your next Program", "Play Les")
    assert t.you.ready_eddies == 10 - (5 - 1 - 2)


def test_alts_discount_ends_with_the_turn():
    t = table(side(legends=[ALT], hand=["Les Élémens"], gigs="d4:1"))
    t.do("your next Program").end_turn().end_turn("Play Les")
    assert t.you.ready_eddies == 5


@proves(ALT)
def test_alt_replays_a_program_at_its_price_and_buries_it():
    t = table(side(legends=[ALT], trash=["Floor It", "Towerfall", "Psycho Squad"], eddies=6))
    t.do("from your trash")
    assert not t.offers("Towerfall")
    assert not t.offers("Psycho Squad")
    t.do("Floor It")
    assert (t.you.ready_eddies, len(t.you.hand), t.you.deck[0].name) == (4, 1, "Floor It")
    assert names(t.you.trash) == ["Towerfall", "Psycho Squad"]


@proves(EVELYN)
def test_evelyn_readies_one_eddie_per_corpo_or_ganger_steal():
    you = side(legends=[EVELYN], field=[FILLER, "Hacked Corpo", "Psycho Squad"], eddies=0, spent_eddies=5)
    t = table(you, side(gigs="d6:2 " * 4, field=[FILLER]))
    for thief, stolen, eddies in ((FILLER, 2, 1), ("Psycho Squad", 3, 1), ("Hacked Corpo", 4, 2)):
        t.do(f"Attack with {thief}")
        assert (len(t.you.gigs), t.you.ready_eddies) == (stolen, eddies)
    t.end_turn(f"Attack with {FILLER}", "Gig area")
    assert (len(t.rival.gigs), t.you.ready_eddies) == (2, 2)


@proves(EVELYN)
@ruling(EVELYN, 1, 2)
def test_evelyns_victim_keeps_the_turn_open_while_it_can_attack():
    t = table(side(legends=[EVELYN], gigs="d6:2 " * 3), side(field=["Psycho Squad"], hand=["Delamain Cab"]))
    t.do("Use Evelyn")
    assert t.you.ready_eddies == 9
    t.end_turn()
    assert not t.offers("End the turn")
    t.do("Attack with Psycho")
    assert t.offers("End the turn")
    t.unit("Psycho Squad").spent = False
    t.do("Play Delamain Cab")
    assert not t.offers("End the turn")
    t.do("Attack with Psycho").end_turn().end_turn()
    assert t.offers("Attack with Psycho")
    assert t.offers("End the turn")


@proves(JACKIE)
@pytest.mark.parametrize("played", ["Psycho Squad", "Tetratronic Rippler"])
@pytest.mark.parametrize(("answer", "value", "drawn"), [("to 1", 1, 1), ("to 2", 2, 0), ("nothing", 3, 0)])
def test_jackie_lowers_a_friendly_gig_for_the_first_blue_unit_or_gear(played, answer, value, drawn):
    hand = ["Les Élémens", "Corpo Security", played, "Delamain Cab"]
    t = table(side(legends=[JACKIE], hand=hand, gigs="d6:3", eddies=20), side(gigs="d8:5"))
    t.do("Play Les", "Play Corpo Security", f"Play {played}")
    if t.ask == "HOST":
        t.do("Corpo Security")
    assert not t.offers("Rival's")
    t.do(answer, "Play Delamain Cab")
    assert (t.ask, t.you.values, len(t.you.hand)) == ("MAIN", [value], drawn)


@ruling(JACKIE, 1)
def test_jackie_misses_a_first_time_from_before_his_call():
    t = table(side(legends=[f"{JACKIE} @down"], hand=["Psycho Squad", "Delamain Cab"], gigs="d6:3"))
    t.do("Play Psycho", "Call a Legend", "Play Delamain")
    assert (t.ask, t.you.values) == ("MAIN", [3])


@ruling(JACKIE, 2)
def test_jackie_sees_a_blue_legend_go_solo():
    t = table(side(legends=[JACKIE, V], gigs="d6:3")).do("Go Solo", "to 1")
    assert (t.you.values, len(t.you.hand)) == ([1], 1)


@ruling(JACKIE, 3)
def test_jackie_draws_nothing_for_a_gig_that_was_min_already():
    t = table(side(legends=[JACKIE], hand=["Psycho Squad"], gigs="d6:1")).do("Play Psycho")
    assert (t.ask, t.you.hand) == ("MAIN", [])


@proves(JUDY)
@ruling(JUDY, 1, 2)
def test_judy_boosts_a_unit_for_each_braindance():
    t = table(side(legends=[JUDY], field=["Psycho Squad", FILLER], hand=["Floor It", *["Trust No One"] * 2]))
    t.do("Play Floor It", "Play Trust", "Psycho Squad", "Play Trust", "Psycho Squad")
    assert [unit.power for unit in t.you.field] == [8, 10]
    assert t.end_turn().unit("Psycho Squad").power == 6


@ruling(JUDY, 3)
def test_judy_sees_a_braindance_in_the_rivals_turn():
    # No Braindance is Quick, so The Relic brings in a Unit that plays one.
    you = side(
        legends=[JUDY], field=["Psycho Squad +The Relic @spent"], hand=["Trust No One"], trash=["Lizzy Wizzy"]
    )
    t = table(you, side(field=[FILLER]), turn=1).do(f"Attack with {FILLER}")
    t.do("Trust No One")
    assert (t.game.active, t.unit("Lizzy Wizzy").power) == (t.rival, 3)


def test_judy_ignores_the_rivals_braindance():
    t = table(side(legends=[JUDY], field=["Psycho Squad"]), side(hand=["Trust No One"]), turn=1)
    assert t.do("Play Trust").unit("Psycho Squad").power == 6


@proves(JUDY)
@pytest.mark.parametrize(
    ("top", "answers", "taken"), [("Floor It", ["Floor It"], 1), ("Floor It", ["None"], 0), (FILLER, [], 0)]
)
def test_judy_trashes_a_card_and_may_keep_a_program(top, answers, taken):
    t = table(side(legends=[JUDY], top=[top])).do("Use Judy", *answers)
    assert (t.ask, names(t.you.hand), names(t.you.trash)) == ("MAIN", [top] * taken, [top] * (1 - taken))


@proves("Lucyna Kushinada")
@pytest.mark.parametrize(("gigs", "drawn"), [("d4:1 d6:2", 1), ("d4:1 d6:1", 2), ("d4:1 d6:1 d8:1", 2)])
def test_lucyna_draws_more_with_two_min_gigs(gigs, drawn):
    t = table(side(legends=["Lucyna Kushinada @down"], gigs=gigs), side(gigs="d4:1")).do("Call a Legend")
    assert len(t.you.hand) == drawn


@proves(SASHA)
@ruling(SASHA, 2)
def test_sasha_picks_her_target_then_gains_the_top_cards_cost():
    t = table(side(legends=[SASHA], top=["Towerfall"]), side(field=["Delamain Cab @spent"], gigs="d6:2"))
    t.do("Go Solo", "Attack with Sasha")
    assert (t.ask, t.you.hand) == ("TARGET", [])
    t.do("Delamain Cab")
    assert (names(t.you.hand), t.unit(SASHA).power, t.rival.field) == (["Towerfall"], 6, [])
    assert t.end_turn().unit(SASHA).power == 0


@ruling(SASHA, 1)
def test_sasha_steals_nothing_at_power_0():
    t = table(side(field=[SASHA], deck=[]), side(gigs="d6:2")).do("Attack with Sasha")
    assert (t.ask, t.you.gigs) == ("MAIN", [])


@proves(SASHA)
def test_sashas_defeat_costs_the_rival_a_card_of_their_choice():
    t = table(side(field=[SASHA]), side(field=[f"{FILLER} @spent"], hand=["Psycho Squad", "Towerfall"]))
    t.do("Attack with Sasha")
    assert t.game.decision.seat == 1
    t.do("Towerfall")
    assert (names(t.rival.hand), names(t.you.removed)) == (["Psycho Squad"], [SASHA])


@ruling(V, 1)
@pytest.mark.parametrize(("how", "attacks"), [("Go Solo", True), ("to the field", False)])
def test_v_reaches_the_field_either_way(how, attacks):
    t = table(side(legends=[V]), side(gigs="d6:2")).do(how)
    assert (names(t.you.field), t.offers("Attack with V")) == (["V"], attacks)


@proves(WAKAKO)
@pytest.mark.parametrize(("mode", "power", "drawn"), [("-2 power", 4, 0), ("Draw 1", 6, 1)])
def test_wakakos_call_weakens_or_draws(mode, power, drawn):
    t = table(side(legends=[f"{WAKAKO} @down"]), side(field=["Psycho Squad"])).do("Call a Legend", mode)
    assert (t.unit("Psycho Squad").power, len(t.you.hand)) == (power, drawn)


@ruling(WAKAKO, 1, 2)
def test_wakako_may_be_used_to_no_effect():
    t = table(side(legends=[f"{WAKAKO} @down"], gigs="d6:1")).do("Call a Legend", "-2 power", "Use Wakako")
    assert (t.ask, t.you.hand, t.you.values, t.unit(WAKAKO).spent) == ("MAIN", [], [1], True)


@proves(WAKAKO)
def test_wakako_lowers_any_gig_by_two_at_most():
    t = table(side(legends=[WAKAKO]), side(gigs="d8:5")).do("Use Wakako")
    assert not t.offers("to 2")
    assert t.do("to 3").rival.values == [3]

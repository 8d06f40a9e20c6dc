import pytest

from crew_builder.game.marks import ADRENALINE
from tests.scenario import FILLER, names, proves, ruling, side, table

SIREN = "Evelyn Parker: Scheming Siren"
JUDY = "Judy Álvarez: Nothing to Doubt"
MISTY = "Misty Olszewski"
RIDESHARE = "Delamain: Rideshare AI"
ROGUE = "Rogue Amendiares: Queen of the Afterlife"
V = "V: Corporate Exile"
VOODOO_BOY = "Jacked-In Voodoo Boy"


@proves("Delamain Cab")
def test_the_cab_readies_an_eddie_only_after_its_own_steal():
    for thief, eddies in (("Delamain Cab", 1), ("Psycho Squad", 0)):
        t = table(side(field=["Delamain Cab", "Psycho Squad"], eddies=0, spent_eddies=3), side(gigs="d6:2"))
        assert t.do(f"Attack with {thief}").you.ready_eddies == 0
        assert t.end_turn().you.ready_eddies == eddies


@ruling("Delamain Cab", 1)
def test_a_cab_that_has_left_readies_nothing():
    t = table(side(field=["Delamain Cab"], hand=["Adam Smasher: Metal Over Meat"]), side(gigs="d6:2"))
    t.do("Attack with Delamain", "Play Adam").end_turn()
    assert (t.you.values, t.you.ready_eddies) == ([2], 1)


@proves(RIDESHARE)
def test_the_rideshare_draws_two():
    assert names(table(side(hand=[RIDESHARE])).do("Play Delamain").you.hand) == [FILLER] * 2


@proves(SIREN)
@ruling(SIREN, 1)
@pytest.mark.parametrize(("gigs", "kept"), [("d6:4", 0), ("d6:3", 1), ("", 1)])
def test_the_siren_draws_and_discards_only_when_ahead(gigs, kept):
    t = table(side(field=[SIREN], gigs=gigs), side(gigs="d6:3")).do("Attack with Evelyn")
    assert (t.ask, len(t.you.hand), len(t.you.trash), t.rival.values) == ("MAIN", kept, 1 - kept, [3])


@proves("Hacked Corpo")
@ruling("Hacked Corpo", 1)
def test_hacked_corpo_must_take_a_program_from_the_three():
    top = ["Floor It", FILLER, "Towerfall", "Trust No One"]
    t = table(side(hand=["Hacked Corpo"], top=top, trash=["Pyramid Song"])).do("Play Hacked")
    assert t.labels == ["Floor It", "Towerfall"]
    assert (names(t.do("Towerfall").you.hand), len(t.you.trash)) == (["Towerfall"], 3)


@proves(VOODOO_BOY)
def test_the_voodoo_boy_needs_a_program_each_turn():
    t = table(side(field=[VOODOO_BOY], hand=["Floor It", "Psycho Squad"]), side(gigs="d6:2"))
    assert not t.do("Play Psycho").offers("Attack with Jacked")
    assert t.do("Play Floor It").offers("Attack with Jacked")
    assert not t.end_turn().end_turn().offers("Attack with Jacked")


@ruling(VOODOO_BOY, 1, 2)
@pytest.mark.parametrize("before", [[], ["Play Floor It"]])
def test_adrenaline_lifts_the_voodoo_boys_lag_and_nothing_else(before):
    t = table(side(hand=[VOODOO_BOY, "Floor It", "Adrenaline Converter"]), side(gigs="d6:2 d8:2"))
    t.do(*before, "Play Jacked", "Play Adrenaline")
    assert t.unit(VOODOO_BOY).has(ADRENALINE)
    assert t.offers("Attack with Jacked") == bool(before)


@proves(JUDY)
@pytest.mark.parametrize(("answer", "field", "hand"), [("Yes", 2, []), ("No", 1, ["Psycho Squad"])])
def test_judy_plays_the_top_card_for_free_or_takes_it(answer, field, hand):
    t = table(side(field=[JUDY], top=["Psycho Squad"])).do("Use Judy", answer)
    assert (len(t.you.field), names(t.you.hand), len(t.you.deck), t.you.ready_eddies) == (field, hand, 12, 9)


@ruling(JUDY, 1)
def test_judy_can_be_used_on_an_empty_deck():
    t = table(side(field=[JUDY], deck=[])).do("Use Judy")
    assert (t.ask, t.unit(JUDY).spent) == ("MAIN", True)


@proves("Lizzy Wizzy")
@ruling("Lizzy Wizzy", 1)
@pytest.mark.parametrize("source", ["hand", "trash"])
def test_lizzy_plays_a_cheap_program_for_free_and_buries_it(source):
    cards = ["Chrome Reverie", "Unlikely Bond", "Corpo Security"]
    t = table(side(hand=["Lizzy Wizzy", *cards], trash=cards)).do("Play Lizzy")
    assert t.labels == ["Chrome Reverie from your hand", "Chrome Reverie from your trash", "None"]
    t.do(f"from your {source}")
    assert (t.you.ready_eddies, t.you.deck[0].name) == (5, "Chrome Reverie")
    assert (names(getattr(t.you, source)), len(t.you.hand + t.you.trash)) == (cards[1:], 5)


@ruling("Lizzy Wizzy", 2)
def test_lizzys_program_ends_before_an_effect_that_was_waiting():
    jackie = "Jackie Welles: Pour One Out For Me"
    t = table(side(legends=[jackie], hand=["Lizzy Wizzy", "Floor It"], gigs="d6:5"))
    t.do("Play Lizzy", "Lizzy", "Floor It")
    assert (t.ask, names(t.you.hand), t.you.deck[0].name) == ("ADJUST", [FILLER], "Floor It")


@proves("Maman Brigitte")
@ruling("Maman Brigitte", 1)
def test_brigitte_trades_exactly_two_programs_for_an_unequipped_unit():
    rival = side(field=["Psycho Squad", f"{FILLER} +Mantis Blades"])
    you = side(hand=["Maman Brigitte", "Floor It", "Towerfall", FILLER])
    t = table(you, rival).do("Play Maman", "Yes", "Floor It")
    assert (names(t.you.hand), t.rival.deck[0].name, len(t.rival.field)) == ([FILLER], "Psycho Squad", 1)
    t = table(you, rival).do("Play Maman", "No")
    assert (len(t.you.hand), len(t.rival.field)) == (3, 2)
    t = table(side(hand=["Maman Brigitte", "Floor It", FILLER]), rival).do("Play Maman")
    assert (t.ask, len(t.you.hand), len(t.rival.field)) == ("MAIN", 2, 2)


@proves(MISTY)
@ruling(MISTY, 1)
@pytest.mark.parametrize(("named", "hit"), [("Program", 1), ("Unit", 0), ("Gear", 0), ("Legend", 0)])
def test_misty_guesses_the_top_cards_type(named, hit):
    t = table(side(field=[MISTY], top=["Towerfall"], eddies=0, spent_eddies=2)).end_turn(named)
    assert (names(t.you.hand), len(t.you.trash), t.you.ready_eddies) == (["Towerfall"] * hit, 1 - hit, hit)


@proves(MISTY)
@ruling(MISTY, 2)
@ruling("Mox Inciters", 1)
def test_misty_cannot_be_made_to_attack():
    t = table(side(hand=["Mox Inciters"], gigs="d6:2"), side(field=[MISTY])).do("Play Mox").end_turn()
    assert not t.offers("Attack with")
    assert t.offers("End the turn")


@proves("Mox Inciters")
def test_the_inciters_force_an_attack_that_they_can_block():
    t = table(side(hand=["Mox Inciters"], gigs="d6:2"), side(field=["Psycho Squad"]))
    assert not t.do("Play Mox").end_turn().offers("End the turn")
    assert t.do("Attack with Psycho", "Block with Mox").you.values == [2]


@proves("Modded Kusanagi")
def test_the_kusanagi_attacks_at_once_and_goes_home_with_its_gear():
    t = table(side(hand=["Modded Kusanagi", "Tetratronic Rippler"]), side(gigs="d6:2"))
    t.do("Play Modded", "Attack with Modded", "Play Tetratronic").end_turn()
    assert (t.you.values, names(t.you.hand)) == ([2], ["Modded Kusanagi", "Tetratronic Rippler"])


@ruling("Modded Kusanagi", 1)
def test_a_defeated_kusanagi_stays_in_the_trash():
    t = table(side(field=["Modded Kusanagi"]), side(field=[f"{FILLER} @spent"]))
    t.do("Attack with Modded").end_turn()
    assert (t.you.hand, names(t.you.trash)) == ([], ["Modded Kusanagi"])


@ruling("Modded Kusanagi", 2)
@pytest.mark.parametrize(("first", "saved"), [("Kusanagi", True), ("Cyberpsychosis", False)])
def test_the_kusanagi_can_leave_before_cyberpsychosis_defeats_it(first, saved):
    t = table(side(field=["Modded Kusanagi +Mantis Blades"], hand=["Cyberpsychosis"]), side(gigs="d6:2"))
    t.do("Play Cyberpsychosis", "Attack with Modded").end_turn(first)
    assert "Modded Kusanagi" in names(t.you.hand if saved else t.you.trash)


@proves("Modded Muramasa")
@ruling("Modded Muramasa", 1)
def test_the_muramasa_readies_unasked_when_you_trail():
    for gigs, spent in (("d6:2", False), ("", False), ("d6:3", True), ("d6:4", True)):
        t = table(side(field=["Modded Muramasa @spent"], gigs=gigs), side(gigs="d6:3")).end_turn()
        assert (t.ask, t.unit("Modded Muramasa").spent) == ("MAIN", spent)


@proves("MT0D12 Flathead")
def test_the_flathead_slips_past_blockers_when_you_trail():
    for gigs, blockable in (("d6:2", False), ("d6:3", True)):
        t = table(side(field=["MT0D12 Flathead"], gigs=gigs), side(field=["Corpo Security"], gigs="d6:3"))
        assert t.do("Attack with MT0D12").offers("Block with") == blockable


@ruling("MT0D12 Flathead", 1)
def test_the_flathead_sells():
    assert table(side(hand=["MT0D12 Flathead"])).do("Sell MT0D12").you.ready_eddies == 11


@proves("Placide")
@pytest.mark.parametrize("action", ["Play Placide", "Attack with Placide"])
@pytest.mark.parametrize(("answer", "left"), [("Towerfall", 0), ("None", 1)])
def test_placide_trades_a_program_for_a_unit(action, answer, left):
    you = side(field=["Placide"], hand=["Placide", "Towerfall"])
    t = table(you, side(field=["Psycho Squad"], gigs="d6:2")).do(action)
    assert t.labels == ["Towerfall", "None"]
    t.do(answer)
    assert (len(t.rival.field), len(t.rival.deck), len(t.you.trash)) == (left, 13 - left, 1 - left)


@ruling("Placide", 1)
def test_placide_may_discard_with_no_unit_to_hit():
    t = table(side(hand=["Placide", "Towerfall"])).do("Play Placide", "Towerfall")
    assert names(t.you.trash) == ["Towerfall"]


@proves("Rita Wheeler")
def test_rita_cycles_a_card_once_in_each_players_turn():
    you = side(field=["Rita Wheeler", "Psycho Squad"], hand=["Towerfall"])
    t = table(you, side(field=["Delamain Cab"], gigs="d6:2 " * 3)).do("Attack with Rita", "Towerfall")
    assert (names(t.you.hand), names(t.you.trash)) == ([FILLER], ["Towerfall"])
    t.unit("Rita Wheeler").spent = False
    t.do("Attack with Psycho", "Attack with Rita")
    assert len(t.you.deck) == 11
    t.unit("Rita Wheeler").spent = False
    t.end_turn("Attack with Delamain", "Gig area", "Block with Rita")
    assert (len(t.you.deck), len(t.you.hand)) == (10, 1)


@ruling("Rita Wheeler", 1)
def test_ritas_draw_from_an_empty_deck_loses():
    t = table(side(field=["Rita Wheeler"], deck=[]), side(gigs="d6:2")).do("Attack with Rita")
    assert (t.ask, t.game.result.winner) == (None, 1)


@proves(ROGUE)
@ruling(ROGUE, 3)
def test_rogue_pays_once_for_another_units_steal_below_its_power():
    you = side(field=[ROGUE, "Delamain Cab", "Psycho Squad", "Chrome Fang"], eddies=0, spent_eddies=6)
    t = table(you, side(gigs="d4:1 d6:4 d8:5 d10:2 d12:12"))
    for thief, die, eddies in (
        ("Rogue", "d4", 0),
        ("Delamain", "d6", 0),
        ("Psycho", "d8", 2),
        ("Chrome", "d10", 2),
    ):
        assert t.do(f"Attack with {thief}", die).you.ready_eddies == eddies


@ruling(ROGUE, 2, 4)
@pytest.mark.parametrize(("there", "eddies"), [([], 0), ([ROGUE], 2)])
def test_a_rogue_who_arrives_after_the_first_steal_pays_nothing(there, eddies):
    you = side(field=["Delamain Cab", "Psycho Squad", *there], hand=[ROGUE], eddies=5, spent_eddies=5)
    t = table(you, side(gigs="d6:2 d6:2")).do("Attack with Delamain", "Play Rogue", "Attack with Psycho")
    assert (t.you.values, t.you.ready_eddies) == ([2, 2], eddies)


@proves(ROGUE)
def test_rogue_reacts_by_taking_her_power_off_a_unit():
    t = table(side(field=[f"{ROGUE} +Mantis Blades"], gigs="d6:2 d6:2"), side(field=[FILLER]), turn=1)
    t.do(f"Attack with {FILLER}", "Use Rogue")
    assert (t.unit(FILLER).power, t.you.ready_eddies, t.you.values) == (4, 8, [2])
    assert t.end_turn().unit(FILLER).power == 10


@ruling(ROGUE, 1)
def test_a_rogue_who_enters_in_the_rivals_turn_cannot_react():
    you = side(field=["Psycho Squad +The Relic @spent"], trash=[ROGUE], gigs="d6:2")
    t = table(you, side(field=[FILLER, "Delamain Cab"]), turn=1).do(f"Attack with {FILLER}", "Psycho Squad")
    assert t.unit(ROGUE).lag
    t.do("Attack with Delamain")
    assert (t.ask, t.you.gigs) == ("MAIN", [])


@proves("Westbrook Netrunner")
@ruling("Westbrook Netrunner", 1, 2)
def test_westbrook_keeps_low_gigs_from_legends_for_one_round():
    you = side(hand=["Westbrook Netrunner"], gigs="d8:7 d8:7 d10:8")
    t = table(you, side(legends=[V], hand=["Adam Smasher: Metal Over Meat"], eddies=14))
    t.do("Play Westbrook").end_turn("Play Adam", "Go Solo", "Attack with V")
    assert (t.you.field, t.rival.values) == ([], [8])
    assert t.end_turn().end_turn("Attack with V").rival.values == [8, 7]


def test_westbrook_does_not_stop_plain_units():
    t = table(side(hand=["Westbrook Netrunner"], gigs="d6:2"), side(field=["Psycho Squad"]))
    assert t.do("Play Westbrook").end_turn("Attack with Psycho").rival.values == [2]

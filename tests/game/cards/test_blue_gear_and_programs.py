import pytest

from tests.scenario import FILLER, names, proves, ruling, side, table

NETDRIVER = "NetWatch Netdriver"
NOCTURNE = "Nocturne OP55 N1"
RIPPLER = "Tetratronic Rippler"
SIREN = "Evelyn Parker: Scheming Siren"
THREE_MOUTHS = "Three Mouths, One Desire"
V = "V: Corporate Exile"
WAKAKO = "Wakako Okada"


@proves("Dying Night")
@pytest.mark.parametrize(("host", "eddies"), [(V, 2), ("V: Streetkid", 2), ("Psycho Squad", 0)])
def test_dying_night_lowers_a_gig_and_pays_only_v(host, eddies):
    you = side(field=[f"{host} +Dying Night"], gigs="d8:5", eddies=0, spent_eddies=4)
    t = table(you, side(field=["Corpo Security @spent"])).do("Attack with")
    assert not t.offers("to 2")
    assert (t.do("to 3").you.values, t.you.ready_eddies) == ([3], 0)
    assert t.end_turn().you.ready_eddies == eddies


@ruling("Dying Night", 1, 2)
def test_dying_night_pays_though_v_lowered_nothing_and_fell():
    you = side(field=[f"{V} +Dying Night"], gigs="d8:5", eddies=0, spent_eddies=4)
    t = table(you, side(field=[f"{FILLER} @spent"])).do("Attack with V", "nothing").end_turn()
    assert (t.you.field, t.you.values, t.you.ready_eddies) == ([], [5], 2)


@proves(NETDRIVER)
@ruling(NETDRIVER, 1)
def test_the_netdriver_draws_before_reactions():
    t = table(side(field=[f"Psycho Squad +{NETDRIVER}"]), side(field=["Corpo Security"], gigs="d6:2"))
    assert (t.do("Attack with Psycho").ask, len(t.you.hand)) == ("REACT", 1)


@ruling(NETDRIVER, 2)
@pytest.mark.parametrize(("first", "power"), [("Netdriver", 2 + 6), ("Sasha", 2 + 1)])
def test_you_order_the_netdriver_and_an_attack_effect(first, power):
    t = table(side(field=[f"Sasha Yakovleva +{NETDRIVER}"], top=["Floor It"]), side(gigs="d6:2"))
    assert t.do("Attack with Sasha", first).unit("Sasha Yakovleva").power == power


@ruling(NETDRIVER, 3)
def test_the_netdriver_draws_after_its_hosts_spend_effect():
    t = table(side(legends=[f"{WAKAKO} +{NETDRIVER}"], gigs="d6:3")).do("Use Wakako")
    assert (t.ask, t.you.hand) == ("ADJUST", [])
    assert len(t.do("to 1").you.hand) == 1


@proves(RIPPLER)
@ruling(RIPPLER, 1, 2)
@pytest.mark.parametrize(("answer", "trashed"), [("Yes", 1), ("No", 0)])
def test_the_rippler_looks_at_the_top_card_before_reactions(answer, trashed):
    you = side(field=[f"Psycho Squad +{RIPPLER}"], deck=["Towerfall"])
    t = table(you, side(field=["Corpo Security"], gigs="d6:2")).do("Attack with Psycho")
    assert names(t.game.decision.shown) == names(t.you.deck) == ["Towerfall"]
    assert (t.do(answer).ask, len(t.you.trash), len(t.you.deck)) == ("REACT", trashed, 1 - trashed)


@ruling(RIPPLER, 3)
@pytest.mark.parametrize(("first", "drawn"), [("Rippler", FILLER), ("Evelyn", "Towerfall")])
def test_you_order_the_rippler_and_an_attack_effect(first, drawn):
    t = table(side(field=[f"{SIREN} +{RIPPLER}"], top=["Towerfall"]), side(gigs="d6:2"))
    assert names(t.do("Attack with Evelyn", first, "Yes").you.hand) == [drawn]


@ruling(RIPPLER, 4)
def test_the_rippler_waits_for_its_hosts_spend_effect():
    t = table(side(legends=[f"{WAKAKO} +{RIPPLER}"], gigs="d6:3")).do("Use Wakako", "to 1")
    assert t.ask == "CONFIRM"


@ruling(RIPPLER, 5)
def test_the_rippler_waits_for_the_program_that_its_host_paid_for():
    you = side(legends=[f"{WAKAKO} +{RIPPLER}"], hand=["Floor It"], top=[FILLER, "Towerfall"], eddies=0)
    t = table(you).do("Play Floor It")
    assert (names(t.you.hand), names(t.game.decision.shown)) == ([FILLER], ["Towerfall"])


@proves("Chrome Reverie")
@ruling("Chrome Reverie", 1)
def test_chrome_reverie_grounds_even_a_compelled_unit_for_one_round():
    t = table(side(hand=["Chrome Reverie", "Mox Inciters"], gigs="d6:2"), side(field=["Psycho Squad"]))
    assert not t.do("Play Chrome", "Play Mox").end_turn().offers("Attack with")
    assert t.end_turn().end_turn().offers("Attack with Psycho")


@proves("Chrome Reverie")
@ruling("Chrome Reverie", 2)
def test_chrome_reverie_offers_a_free_call_there_and_then():
    def played(gigs, *before):
        you = side(hand=["Chrome Reverie"], legends=[f"{V} @down"] * 2, gigs=gigs)
        return table(you, side(gigs="d4:1")).do(*before, "Play Chrome")

    t = played("d6:1").do("Yes")
    assert (len(t.you.face_down), t.you.money, t.offers("Call a Legend")) == (1, 9, False)
    assert played("d6:1").do("No", "Call a Legend").you.money == 8
    assert played("d6:2").ask == played("d6:1", "Call a Legend").ask == "MAIN"


@proves("Floor It")
def test_floor_it_turns_a_fight_as_a_reaction():
    t = table(side(hand=["Floor It"], field=["Psycho Squad @spent"]), side(field=["Chrome Fang"]), turn=1)
    t.do("Attack with Chrome", "Play Floor It")
    assert (names(t.you.field), t.rival.field, names(t.you.hand)) == (["Psycho Squad"], [], [FILLER])


@ruling("Floor It", 1, 2)
def test_floor_it_needs_no_unit_and_no_power():
    assert names(table(side(hand=["Floor It"])).do("Play Floor It").you.hand) == [FILLER]
    t = table(side(hand=["Floor It"]), side(field=[SIREN, FILLER])).do("Play Floor It", "Evelyn")
    assert ([unit.power for unit in t.rival.field], len(t.you.hand)) == ([0, 10], 1)


@proves("Les Élémens")
@ruling("Les Élémens", 1)
def test_les_elemens_lets_you_pick_among_the_weakest():
    rival = side(field=[FILLER, "Psycho Squad", "Delamain Cab +Mantis Blades"])
    t = table(side(hand=["Les Élémens"], field=[SIREN]), rival).do("Play Les")
    assert (t.game.decision.seat, t.labels) == (0, ["Psycho Squad", "Delamain Cab"])
    assert t.do("Psycho Squad").rival.deck[0].name == "Psycho Squad"


@proves(NOCTURNE)
@ruling(NOCTURNE, 2)
@pytest.mark.parametrize(("fixer", "price"), [([], 1), ([20], 3)])
def test_nocturne_costs_one_once_the_fixer_is_empty(fixer, price):
    t = table(side(hand=[NOCTURNE], fixer=fixer), ask_payment=True).do("Play Nocturne", "Draw 2")
    assert (t.you.ready_eddies, len(t.you.hand)) == (10 - price, 2)


@proves(NOCTURNE)
def test_nocturne_grounds_any_unit():
    t = table(side(hand=[NOCTURNE], field=[FILLER], gigs="d6:2"), side(field=["Psycho Squad"]))
    assert t.do("Play Nocturne", "can't attack").labels == [FILLER, "Psycho Squad"]
    assert not t.do("Psycho Squad").end_turn().offers("Attack with")
    assert t.end_turn().end_turn().offers("Attack with Psycho")


@proves(NOCTURNE)
def test_nocturne_discounts_one_legends_go_solo():
    t = table(side(hand=[NOCTURNE], legends=[f"{V} @spent", "Sasha Yakovleva @spent"], eddies=4))
    t.do("Play Nocturne", "Solo", "Corporate Exile")
    assert not t.offers("Sasha")
    assert not t.offers("to the field")
    assert t.do("Go Solo with V").you.ready_eddies == 0


@ruling(NOCTURNE, 1)
@pytest.mark.parametrize("mode", ["can't attack", "Solo"])
def test_nocturne_allows_a_mode_that_does_nothing(mode):
    t = table(side(hand=[NOCTURNE])).do("Play Nocturne", mode)
    assert (t.ask, t.you.hand) == ("MAIN", [])


@proves("Pyramid Song")
@ruling("Pyramid Song", 1)
@pytest.mark.parametrize(
    ("gigs", "answers", "powers"),
    [
        ("d6:1 d4:2", ["-4 power", "Delamain"], [0, 0, 10]),
        ("d6:1 d4:2", ["Bottom-deck"], [4, 10]),
        ("d4:1", ["Delamain", "Delamain"], [0, 10]),
    ],
)
def test_pyramid_song_does_both_with_a_min_d4(gigs, answers, powers):
    t = table(
        side(hand=["Pyramid Song"], gigs=gigs), side(field=["Delamain Cab", SIREN, FILLER], gigs="d4:1")
    )
    t.do("Play Pyramid", *answers)
    assert [unit.power for unit in t.rival.field] == powers
    assert (t.ask, len(t.rival.deck)) == ("MAIN", 15 - len(powers))


@proves("Reboot Optics")
@ruling("Reboot Optics", 1)
def test_reboot_optics_spares_the_loser_of_one_fight():
    you = side(hand=["Reboot Optics"], field=["Psycho Squad @spent"])
    t = table(you, side(field=[FILLER, "MaxTac AV"]), turn=1).do(f"Attack with {FILLER}", "Play Reboot")
    assert (names(t.you.field), t.game.this_turn.fights[0].winner) == (["Psycho Squad"], t.unit(FILLER))
    assert t.do("Attack with MaxTac").you.field == []


@proves("Reboot Optics")
def test_reboot_optics_wins_a_tie_in_your_own_turn():
    t = table(side(hand=["Reboot Optics"], field=["Psycho Squad"]), side(field=["Chrome Fang @spent"]))
    t.do("Play Reboot", "Attack with Psycho")
    assert (names(t.you.field), t.rival.field) == (["Psycho Squad"], [])


@proves(THREE_MOUTHS)
@ruling(THREE_MOUTHS, 1, 2)
@pytest.mark.parametrize(
    ("gigs", "more", "taken"), [("d6:2", [], 1), ("d6:1", ["None"], 1), ("d6:1", ["Towerfall"], 2)]
)
def test_three_mouths_takes_one_card_and_perhaps_one_per_min_gig(gigs, more, taken):
    top = ["Floor It", "Towerfall", "Psycho Squad"]
    t = table(side(hand=[THREE_MOUTHS], top=top, gigs=gigs)).do("Play Three")
    assert (t.labels, len(t.you.deck)) == (top, 15)
    t.do("Floor It", *more)
    assert (t.ask, names(t.you.hand)) == ("MAIN", top[:taken])
    assert set(names(t.you.deck[: 3 - taken])) == set(top[taken:])


@proves("Towerfall")
@ruling("Towerfall", 1, 2)
@pytest.mark.parametrize(
    ("gigs", "answers", "powers"),
    [("d6:3", ["-5 power"], [0, 0, 1]), ("d6:3", ["Bottom-deck"], [4, 6]), ("d6:2", [], [1])],
)
def test_towerfall_does_both_only_when_you_trail(gigs, answers, powers):
    rival = side(field=[SIREN, "Delamain Cab", "Psycho Squad"], gigs="d6:3")
    t = table(side(hand=["Towerfall"], field=[FILLER], gigs=gigs), rival).do("Play Towerfall", *answers)
    assert [unit.power for unit in t.rival.field] == powers
    assert (len(t.rival.deck), t.unit(FILLER).power) == (15 - len(powers), 10)


@proves("Trust No One")
@ruling("Trust No One", 1)
@pytest.mark.parametrize(
    ("gigs", "die", "values", "drawn"),
    [("d6:4", "d6", [1, 4], 1), ("d6:4", "d8", [4, 1], 0), ("d6:1", "d8", [1, 1], 1)],
)
def test_trust_no_one_draws_for_any_friendly_min_gig(gigs, die, values, drawn):
    t = table(side(hand=["Trust No One"], gigs=gigs), side(gigs="d8:4")).do("Play Trust")
    t.do(f"{die} showing 4 to 1")
    assert (t.you.values + t.rival.values, len(t.you.hand)) == (values, drawn)


@proves("Unlikely Bond")
def test_unlikely_bond_trades_a_ready_unit_for_a_spent_one():
    rival = side(field=[FILLER, "Psycho Squad @spent"])
    t = table(side(hand=["Unlikely Bond"], field=["Delamain Cab", f"{FILLER} @spent"]), rival)
    t.do("Play Unlikely")
    assert (t.you.deck[0].name, t.rival.deck[0].name) == ("Delamain Cab", "Psycho Squad")
    t = table(side(hand=["Unlikely Bond"], field=[f"{FILLER} @spent"]), rival).do("Play Unlikely")
    assert (len(t.you.field), len(t.rival.field)) == (1, 2)


@ruling("Unlikely Bond", 1)
def test_unlikely_bond_takes_your_unit_even_for_nothing():
    t = table(side(hand=["Unlikely Bond"], field=["Delamain Cab"])).do("Play Unlikely")
    assert (t.ask, t.you.field) == ("MAIN", [])

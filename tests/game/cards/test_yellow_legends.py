import pytest

from tests.scenario import FILLER, load_dice, names, proves, ruling, side, table

KERRY = "Kerry Eurodyne: Axe, Attitude, Audience"
ROGUE = "Rogue Amendiares: Preem Solo"
VIKTOR = "Viktor Vektor: Sit Down and Relax"


@proves("Dum Dum")
@pytest.mark.parametrize(("answer", "drawn", "lost"), [("Mantis", 2, ["Mantis Blades"]), ("None", 1, [])])
def test_dum_dum_draws_more_for_a_gear_of_his_own(answer, drawn, lost):
    t = table(
        side(legends=["Dum Dum @down"], field=["Psycho Squad +Mantis Blades"]),
        side(field=["Emergency Atlus +Kiroshi Optics"]),
    )
    t.do("Call a Legend")
    assert not t.offers("Kiroshi")
    t.do(answer)
    assert (len(t.you.hand), names(t.you.trash)) == (drawn, lost)


@proves("Dum Dum")
@ruling("Dum Dum", 2)
def test_dum_dum_counts_gear_once():
    t = table(
        side(
            legends=["Dum Dum"], field=["Psycho Squad +Mantis Blades +Mantis Blades"], hand=["Kiroshi Optics"]
        )
    )
    squad = t.unit("Psycho Squad")
    t.do("Use Dum Dum")
    assert (squad.power, t.you.ready_eddies, t.unit("Dum Dum").spent) == (6 + 4 + 2, 9, True)
    t.do("Play Kiroshi", squad)
    assert squad.power == 6 + 5 + 2
    t.end_turn()
    assert squad.power == 6 + 5


@ruling("Dum Dum", 1)
def test_dum_dum_reacts_and_may_pick_a_bare_unit():
    t = table(
        side(legends=["Dum Dum"], field=["Psycho Squad", "Emergency Atlus +Mantis Blades"], gigs="d6:3"),
        side(field=[FILLER]),
        turn=1,
    )
    t.do("Attack with", "Use Dum Dum", "Psycho Squad")
    assert (t.unit("Psycho Squad").power, t.unit("Dum Dum").spent) == (6, True)


@proves(KERRY)
@ruling(KERRY, 1)
@pytest.mark.parametrize(
    ("sides", "rolls", "extra"),
    [(6, [1], 1), (6, [6], 1), (6, [3], 0), (20, [20], 3), (20, [1], 3), (6, [6, 3], 0), (6, [3, 1], 1)],
)
def test_kerry_draws_for_the_roll_that_is_kept(sides, rolls, extra):
    t = table(side(legends=[KERRY], fixer=[sides]), turn=1)
    load_dice(t.you, sides, rolls)
    t.end_turn("Yes" if len(rolls) == 2 else "No")
    assert (t.ask, t.you.values, len(t.you.hand)) == ("MAIN", rolls[-1:], 1 + extra)


def test_kerry_ignores_the_rivals_roll():
    t = table(side(legends=[KERRY]), side(fixer=[6]))
    load_dice(t.rival, 6, [6])
    t.end_turn()
    assert (t.ask, len(t.you.hand), len(t.rival.hand)) == ("MAIN", 0, 1)


@proves("Muamar Reyes")
def test_muamar_draws_then_must_move_a_die():
    t = table(side(legends=["Muamar Reyes @down"], gigs="d6:3"), side(gigs="d4:4"))
    t.do("Call a Legend", "Draw 1", "Use Muamar")
    assert len(t.labels) == 3  # 3 to 2, 3 to 4, and 4 to 3
    t.do("Rival's")
    assert (len(t.you.hand), t.rival.values) == (1, [3])


@proves("Muamar Reyes")
@ruling("Muamar Reyes", 1, 2)
def test_muamar_shields_a_loser_all_turn():
    t = table(
        side(legends=["Muamar Reyes @down"], field=["Psycho Squad @spent"]),
        side(field=[f"{FILLER} +Satori", "Rockn' Rockerboy"]),
        turn=1,
    )
    t.do(f"Attack with {FILLER}", "Call a Legend", "can't be defeated", "Attack with Rockn")
    assert names(t.you.field) == ["Psycho Squad"]
    assert len(t.rival.hand) == 1  # Satori saw a win
    t.end_turn()
    t.unit("Psycho Squad").spent = True
    t.end_turn("Attack with Rockn")
    assert t.you.field == []


@ruling("Muamar Reyes", 3)
def test_muamar_is_no_shield_against_an_effect():
    t = table(
        side(legends=["Muamar Reyes @down"], field=["Psycho Squad"]), side(field=["Maelstrom Zealots @spent"])
    )
    t.do("Call a Legend", "can't be defeated", "Attack with")
    assert names(t.you.trash) == ["Psycho Squad"]


@proves("River Ward")
def test_river_equips_cheap_gear_as_a_reaction():
    t = table(
        side(legends=["River Ward"], field=["Psycho Squad @spent"], hand=["Satori", "Sandevistan"], eddies=0),
        side(field=["MT0D12 Flathead"]),
        turn=1,
    )
    t.do("Attack with", "Use River", "Psycho Squad")
    assert (names(t.unit("Psycho Squad").gear), t.rival.field) == (["Satori"], [])


@ruling("River Ward", 1)
def test_river_may_be_used_for_nothing():
    assert table(side(legends=["River Ward"])).do("Use River").unit("River Ward").spent


@proves("River Ward")
@ruling("River Ward", 2, 3)
@pytest.mark.parametrize(("trashed", "kept"), [("Floor It", "Detonate"), ("Detonate", "Floor It")])
def test_river_trashes_one_of_two_when_an_equipped_unit_falls(trashed, kept):
    t = table(
        side(legends=["River Ward"], field=["Psycho Squad +Mantis Blades"], top=["Floor It", "Detonate"]),
        side(field=[f"{FILLER} @spent"]),
    )
    t.do("Attack with")
    assert t.labels == ["Floor It", "Detonate"]
    t.do(trashed)
    assert (names(t.you.trash)[-1], names(t.you.top(2))) == (trashed, [kept, FILLER])


def test_river_ignores_bare_and_rival_units():
    t = table(
        side(legends=["River Ward"], field=["Psycho Squad"]),
        side(field=["Emergency Atlus +Mantis Blades @spent"]),
    )
    t.do("Attack with")
    assert (t.you.field, t.rival.field, len(t.you.deck), t.ask) == ([], [], 12, "MAIN")


@proves(ROGUE)
@ruling(ROGUE, 1)
@pytest.mark.parametrize(("gig", "hands"), [("d6:4", (1, 1)), ("d6:3", (0, 0))])
def test_rogue_is_paid_for_her_own_steal(gig, hands):
    t = table(side(legends=[ROGUE]), side(gigs=gig, hand=[FILLER]))
    t.do("Go Solo", "Attack with")
    assert (len(t.you.hand), len(t.rival.hand)) == hands


@proves(ROGUE)
@ruling(ROGUE, 2)
def test_rogue_watches_friendly_legends_only_from_the_legends_area():
    thief = "V: Corporate Exile"
    t = table(
        side(legends=[ROGUE], field=[thief, "Psycho Squad"]),
        side(gigs="d6:4 d6:4", field=["Goro Takemura: Hands Unclean @spent"]),
    )
    t.do("Attack with Psycho", "Gig area")
    assert t.you.hand == []
    t.do(f"Attack with {thief}", "Gig area")
    assert len(t.you.hand) == 1
    t.end_turn("Attack with Goro", "Gig area")
    assert (t.rival.values, len(t.you.hand)) == ([4], 1)


@proves(VIKTOR)
@ruling(VIKTOR, 1)
@pytest.mark.parametrize(("answers", "hand"), [(["None"], []), (["Satori", "Guts"], ["Satori", "Guts"])])
def test_viktor_finds_up_to_two_cheap_gear_in_five_cards(answers, hand):
    five = ["Mantis Blades", "Sandevistan", "Floor It", "Satori", "Guts"]
    t = table(side(legends=[f"{VIKTOR} @down"], top=[*five, "Kiroshi Optics"]))
    t.do("Call a Legend")
    assert [label.split(":")[0] for label in t.labels] == ["Mantis Blades", "Satori", "Guts", "None"]
    t.do(*answers)
    assert (t.ask, names(t.you.hand), names(t.you.top(1))) == ("MAIN", hand, ["Kiroshi Optics"])
    assert set(names(t.you.deck[: 5 - len(hand)])) == set(five) - set(hand)

"""Every kind of lasting effect ends when it should, whichever seat made it and whichever Unit has it."""

import pytest

from tests.scenario import FILLER, side, table

ATLUS = "Emergency Atlus"  # power 4
SQUAD = "Psycho Squad"  # power 6
V = "V: Corporate Exile"  # cost 5, power 8


@pytest.fixture(params=[0, 1], ids=["seat 0", "seat 1"])
def seated(request):
    """Makes a table with the first side in either seat. `t.you` is that side."""

    def make(you, rival=None, *, rivals_turn=False):
        seat = request.param
        sides = (you, rival) if seat == 0 else (rival, you)
        t = table(*sides, turn=1 - seat if rivals_turn else seat)
        t.you, t.rival = t.game.seats[seat], t.game.seats[1 - seat]
        return t

    return make


def test_a_rival_units_power_change_ends_with_your_turn(seated):
    t = seated(side(hand=["Floor It"]), side(field=[SQUAD])).do("Play Floor")
    assert t.unit(SQUAD).power == 5
    assert t.end_turn().unit(SQUAD).power == 6


def test_your_units_power_change_ends_with_your_turn(seated):
    t = seated(side(hand=["Japantown Jonin"], field=[SQUAD])).do("Play Japantown", SQUAD)
    assert t.unit(SQUAD).power == 8
    assert t.end_turn().unit(SQUAD).power == 6


def test_power_changes_made_as_reactions_end_with_the_rivals_turn(seated):
    you = side(hand=["Floor It"], field=[f"{ATLUS} +Mantis Blades"], legends=["Dum Dum"], gigs="d6:1")
    t = seated(you, side(field=[SQUAD]), rivals_turn=True).do("Attack with", "Play Floor", "Use Dum Dum")
    assert (t.unit(ATLUS).power, t.unit(SQUAD).power) == (7, 5)
    t.end_turn()
    assert (t.unit(ATLUS).power, t.unit(SQUAD).power) == (6, 6)


def test_lag_ends_with_the_turn(seated):
    t = seated(side(hand=[SQUAD])).do("Play Psycho")
    assert t.unit(SQUAD).lag
    assert not t.end_turn().unit(SQUAD).lag


def test_a_unit_played_in_the_rivals_turn_can_attack_in_yours(seated):
    you = side(field=[f"{ATLUS} +The Relic @spent"], trash=[SQUAD])
    t = seated(you, side(field=[FILLER]), rivals_turn=True).do("Attack with")
    assert t.unit(SQUAD).lag
    assert t.end_turn().offers(f"Attack with {SQUAD}")


@pytest.mark.parametrize(
    ("answers", "unit", "mark"),
    [
        (["Play Take Control"], SQUAD, "Steals 1 fewer"),
        (["Play Valentino"], ATLUS, "Adrenaline"),
        (["Play Gunpoint"], ATLUS, "Can attack a ready Unit"),
        (["Use Goro"], ATLUS, "Blocker"),
        (["Use Johnny"], ATLUS, "Can attack Units despite Lag"),
        (["Call a Legend", "can't be defeated"], ATLUS, "Can't be defeated in a fight"),
    ],
)
def test_a_mark_for_this_turn_ends_with_it(seated, answers, unit, mark):
    you = side(
        hand=["Take Control", "Valentino Street Racer", "Gunpoint Diplomacy"],
        legends=[
            "Goro Takemura: Vengeful Bodyguard",
            "Johnny Silverhand: Rocking Renegade",
            "Muamar Reyes @down",
        ],
        field=[ATLUS],
    )
    t = seated(you, side(field=[SQUAD])).do(*answers)
    assert t.unit(unit).marks == [mark]
    assert t.end_turn().unit(unit).marks == []


def test_a_mark_made_as_a_reaction_ends_with_the_rivals_turn(seated):
    t = seated(side(hand=["Take Control"], gigs="d6:1"), side(field=[SQUAD]), rivals_turn=True)
    assert t.do("Attack with", "Play Take").unit(SQUAD).marks == ["Steals 1 fewer"]
    assert t.end_turn().unit(SQUAD).marks == []


def test_leave_to_attack_after_go_solo_ends_with_the_turn(seated):
    t = seated(side(legends=[V])).do("Go Solo")
    assert t.unit(V).marks == ["Went Solo"]
    assert t.end_turn().unit(V).marks == []


@pytest.mark.parametrize(
    ("name", "mark"),
    [("Chrome Reverie", "Can't attack"), ("Memory Relapse", "Can't ready"), ("Mox Inciters", "Must attack")],
)
def test_a_mark_until_your_next_turn_lasts_through_the_rivals(seated, name, mark):
    t = seated(side(hand=[name]), side(field=[SQUAD])).do(f"Play {name}")
    assert t.end_turn().unit(SQUAD).marks == [mark]
    assert t.end_turn().unit(SQUAD).marks == []


@pytest.mark.parametrize(("name", "gig"), [("Chrome Fang", "d12:12"), ("Westbrook Netrunner", "d4:1")])
def test_a_limit_on_stealing_lasts_one_rival_turn(seated, name, gig):
    t = seated(side(hand=[name], gigs=gig), side(field=[V])).do(f"Play {name}")
    assert len(t.end_turn("Attack with").rival.gigs) == 0
    assert len(t.end_turn().end_turn("Attack with").rival.gigs) == 1


@pytest.mark.parametrize("name", ["Reboot Optics", "Safety Override", "Synapse Burnout"])
def test_help_for_a_fight_does_not_wait_for_the_next_turn(seated, name):
    you = side(hand=[name], field=[f"{ATLUS} @spent"], legends=[V, "Saburo Arasaka"])
    t = seated(you, side(field=[SQUAD])).do(f"Play {name}").end_turn("Attack with")
    assert (t.you.field, len(t.rival.field)) == ([], 1)


def test_discounts_end_with_the_turn(seated):
    you = side(
        hand=["Nocturne OP55 N1", "Towerfall"],
        legends=[V, "Alt Cunningham: Soulkiller Architect"],
        gigs="d4:1",
    )
    t = seated(you)
    view, program, legend = t.game.view(t.you.number), t.you.hand[1], t.unit(V)
    t.do("Play Nocturne", "Goes Solo", V, "your next Program")
    assert (view.price(program), view.price(legend.card, legend)) == (5, 3)
    t.end_turn().end_turn()
    assert (view.price(program), view.price(legend.card, legend), legend.marks) == (6, 5, [])


def test_a_discount_on_the_first_program_is_not_kept_for_a_later_turn(seated):
    t = seated(side(hand=["Towerfall"], legends=["Alt Cunningham: Soulkiller Architect"], gigs="d4:1"))
    t.do("your next Program").end_turn().end_turn("Play Towerfall", "-5 power")
    assert t.you.ready_eddies == 10 - 6


def test_an_effect_for_the_end_of_the_turn_happens_once(seated):
    t = seated(side(field=[f"{V} +Dying Night"], eddies=0, spent_eddies=6), side(gigs="d6:1"))
    assert t.do("Attack with").end_turn().you.ready_eddies == 2
    t.end_turn()
    t.you.ready_eddies = 0
    assert t.end_turn().you.ready_eddies == 0

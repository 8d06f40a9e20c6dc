"""Automatic payment does the player no harm."""

import pytest

from tests.scenario import FILLER, side, table

V = "V: Corporate Exile"
ALT = "Alt Cunningham: Mother of Daemons"
NETDRIVER = "NetWatch Netdriver"
SQUAD = "Psycho Squad"
GIGS = "d4:1 d6:3 d8:6"


def cards_drawn(you):
    """While paying 4 €$ for a Unit with no effect, and taking the first answer to every question."""
    t = table(you)
    before = len(t.you.hand)
    t.do(f"Play {SQUAD}")
    while t.ask not in ("MAIN", None):
        t.do(t.labels[0])
    assert t.game.result is None
    return len(t.you.hand) - (before - 1)


def test_no_card_in_play_makes_payment_draw_from_an_empty_deck(pool):
    """With four Eddies, and with three and another Legend that can pay."""
    for each in pool:
        worn = each.full_name if each.type == "Gear" else "Mantis Blades"
        field = [each.full_name] if each.type in ("Unit", "Legend") else []
        for eddies in (4, 3):
            legends = [f"{V} +{worn}", "Padre"]
            you = side(hand=[SQUAD], legends=legends, field=field, deck=[], eddies=eddies, gigs=GIGS)
            assert cards_drawn(you) == 0, each.full_name


@pytest.mark.parametrize(
    ("cards", "fixer", "drawn"), [(1, [], 0), (10, [], 0), (11, [], 1), (12, [12, 20], 0), (13, [12, 20], 1)]
)
def test_the_netdriver_is_used_while_the_deck_keeps_ten_cards_and_one_for_each_die(cards, fixer, drawn):
    you = side(hand=[SQUAD], legends=[f"{V} +{NETDRIVER}"], deck=[FILLER] * cards, fixer=fixer)
    assert cards_drawn(you) == drawn


def test_payment_leaves_room_for_what_the_card_takes_from_the_deck():
    t = table(side(hand=["The Heist"], legends=[f"{V} +{NETDRIVER}"], deck=[FILLER] * 4)).do("Play The")
    assert (t.game.result, t.you.ready_eddies) == (None, 8)


def test_when_a_draw_cannot_be_avoided_payment_draws_the_fewest():
    legends = [f"{V} +{NETDRIVER}", "Padre +Mantis Blades"]
    assert cards_drawn(side(hand=[SQUAD], legends=legends, field=[ALT], deck=[FILLER], eddies=3)) == 1


def test_a_legend_does_not_pay_for_its_own_go_solo_with_a_fatal_draw():
    t = table(side(legends=[f"{V} +{NETDRIVER}"], deck=[])).do("Go Solo")
    assert (t.game.result, t.you.ready_eddies) == (None, 5)


def test_a_legend_arrives_spent_rather_than_have_another_force_a_fatal_draw():
    t = table(side(legends=[V, f"Padre +{NETDRIVER}"], deck=[], eddies=4)).do("to the field")
    assert (t.game.result, t.unit(V).spent) == (None, True)


def test_jackie_does_not_pay_for_his_rescue_with_a_fatal_draw():
    you = side(legends=[f"Jackie Welles: Mama's Favorite +{NETDRIVER}"], field=[f"{SQUAD} @spent"], deck=[])
    t = table(you, side(field=[FILLER]), turn=1).do("Attack with", "lose Jackie")
    assert (t.game.result, t.you.ready_eddies) == (None, 9)


def test_a_player_who_chooses_is_offered_the_safe_way_first_and_the_other_too():
    t = table(side(hand=["All is Lost"], legends=[f"{V} +{NETDRIVER}"], deck=[]), ask_payment=True)
    assert t.do("Play All").labels == ["1 Eddie", V]

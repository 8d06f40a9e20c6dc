"""The gameplay cases G1 to G28, and the general rulings."""

import pytest

from crew_builder.game.crew import crew_of
from crew_builder.game.game import Game, Setup
from crew_builder.game.result import Ending
from crew_builder.game.triggers import trigger
from tests.decks_for_tests import heist
from tests.scenario import Table, card, names, ruling, side, table

V = "V: Corporate Exile"


def test_g1_the_first_player_can_pay_two_on_turn_one():
    crew = crew_of(heist())
    opening = (card("Floor It"),) * 3 + (card("Kiroshi Optics"),) * 3
    t = Table(Game(Setup((crew, crew), 1, first=0, opening=opening)))
    t.do("Keep", "Keep", "d4", "Sell Floor It")
    assert t.you.money == 2


def test_g2_there_is_no_hand_limit():
    assert len(table(side(hand=["Floor It"] * 8)).end_turn().you.hand) == 8


def test_g3_a_legend_pays_for_its_own_call_and_turns_up_spent():
    t = table(side(legends=[f"{V} @down"], eddies=0)).do("Call")
    assert t.unit(V).spent


def test_g4_one_call_a_turn_even_for_free():
    t = table(side(hand=["Tyger's Whisper"], legends=[f"{V} @down", "Saburo Arasaka @down"]))
    t.do("Call", "Play Tyger")
    assert (t.ask, len(t.you.face_down), t.offers("Call")) == ("MAIN", 1, False)


def test_g5_a_spent_legend_goes_solo_and_enters_ready():
    t = table(side(legends=[f"{V} @spent"]), side(gigs="d6:1")).do("Go Solo")
    assert t.offers("Attack with V")


def test_g6_play_fires_on_going_solo_and_not_on_the_call():
    t = table(side(legends=["Adam Smasher: Ender of Legends @down"]), side(field=["Psycho Squad"])).do("Call")
    assert t.rival.field
    assert not t.do("Go Solo").rival.field


def test_g7_a_bottom_decked_legend_is_removed_and_its_gear_stays_under_the_deck():
    t = table(side(hand=["Les Élémens"]), side(field=[f"{V} +Mantis Blades"], deck=["Floor It"])).do(
        "Play Les"
    )
    assert (names(t.rival.removed), names(t.rival.deck)) == (["V"], ["Mantis Blades", "Floor It"])


def test_g8_adrenaline_allows_an_attack_but_no_spend_icon():
    t = table(side(field=["Riding Nomad +Overwatch @lag"]), side(gigs="d6:1"))
    assert (t.offers("Attack with"), t.offers("Use Overwatch")) == (True, False)


def test_g9_cannot_beats_can():
    t = table(side(field=["Riding Nomad @lag"]), side(field=["MaxTac Suppression Team"], gigs="d6:1"))
    assert not t.offers("Attack with")


def test_g10_a_lagging_blocker_blocks():
    t = table(side(field=["Psycho Squad"]), side(field=["Corpo Security @lag"], gigs="d6:1"))
    assert t.do("Attack with", "Block with").rival.values == [1]


def test_g11_a_second_blocker_takes_over():
    t = table(side(field=["Psycho Squad"]), side(field=["Corpo Security", "Secondhand Bombus"], gigs="d6:1"))
    t.do("Attack with", "Block with Corpo", "Block with Secondhand")
    assert names(t.rival.trash) == ["Secondhand Bombus"]


def test_g12_the_attacker_cannot_answer_a_reaction():
    t = table(side(hand=["Floor It"], field=["Psycho Squad"]), side(hand=["Floor It"], gigs="d6:1"))
    t.do("Attack with", "Play Floor It")
    assert (t.ask, t.you.values, names(t.you.hand)) == ("MAIN", [1], ["Floor It"])


def test_g13_the_target_comes_before_the_attack_effect():
    t = table(side(field=["Sasha Yakovleva"]), side(field=["Psycho Squad @spent"], gigs="d6:1")).do(
        "Attack with"
    )
    assert (t.ask, t.you.hand) == ("TARGET", [])


@pytest.mark.parametrize(("power", "stolen"), [(0, 0), (9, 1), (10, 2), (19, 2), (20, 3)])
def test_g14_gigs_stolen_by_power(power, stolen):
    t = table(side(field=["Secondhand Bombus"]), side(gigs="d6:1 d6:1 d6:1 d6:1"))
    t.unit("Secondhand Bombus").boost = power
    assert len(t.do("Attack with").you.gigs) == stolen


def test_g15_negative_power_reads_as_zero_but_is_kept():
    t = table(side(hand=["Floor It"] * 3), side(field=["Jacked-In Voodoo Boy"]))
    unit = t.do(*["Play Floor It"] * 3).unit("Jacked-In Voodoo Boy")
    assert unit.power == 0
    unit.boost += 2
    assert unit.power == 1


def test_g16_in_a_tie_both_are_defeated_and_nobody_wins():
    t = table(side(field=["Emergency Atlus +Satori"]), side(field=["Psycho Squad @spent"])).do("Attack with")
    assert (t.you.field, t.rival.field, t.you.hand) == ([], [], [])


def test_g17_a_winner_of_power_zero_defeats_nobody():
    johnny = "Johnny Silverhand: Never Stop Fighting"
    t = table(side(field=[johnny]), side(field=["Corpo Security @spent"]))
    t.unit(johnny).boost = -8
    t.do("Attack with")
    assert (t.unit(johnny).spent, t.you.trash, t.rival.trash) == (False, [], [])


@pytest.mark.parametrize(
    ("gigs", "pairs"), [("d4:2 d6:2 d8:2", 1), ("d4:2 d6:2 d8:2 d10:2", 2), ("d4:1 d6:2", 0)]
)
def test_g18_a_die_is_in_one_pair(gigs, pairs):
    assert table(side(gigs=gigs)).you.pairs == pairs


def test_g19_a_steal_trigger_fires_once_a_die():
    t = table(
        side(field=["Maelstrom Goons +Mantis Blades"]), side(hand=["Psycho Squad"] * 3, gigs="d6:1 d6:1")
    )
    t.unit("Maelstrom Goons").boost = 5
    t.do("Attack with", "#1")
    assert len(t.rival.hand) == 1


def test_g20_a_saved_die_is_not_replaced():
    alt = "Alt Cunningham: Mother of Daemons"
    t = table(
        side(field=["Animals Wrecker"]), side(field=[alt], hand=["Emergency Atlus"], gigs="d4:3 d10:10 d6:5")
    )
    t.do("Attack with", "d4", "d10", "Emergency Atlus")
    assert (t.you.values, t.rival.values) == ([10], [3, 5])


@pytest.mark.parametrize(("first", "drawn"), [("Mantis Blades", 1), ("Swordwise", 0)])
def test_g21_an_if_is_tested_on_resolution(first, drawn):
    """No real Gear adds power when spent, so this one is given that effect."""
    t = table(side(field=["Swordwise Huscle +Mantis Blades"]), side(gigs="d6:1"))
    huscle, gear = t.unit("Swordwise Huscle"), t.unit("Mantis Blades")
    huscle.boost = -2

    def add_two():
        huscle.boost += 2

    t.game.hooks.sees_spend.append(lambda _: trigger(gear, add_two, ()))
    assert len(t.do("Attack with", first).you.hand) == drawn


def test_g22_the_second_draw_from_one_card_loses():
    t = table(side(hand=["Delamain: Rideshare AI"], deck=["Floor It"])).do("Play")
    assert (t.game.result[:2], names(t.you.hand)) == ((1, Ending.DECKED_OUT), ["Floor It"])


def test_g23_searching_a_short_deck_is_no_loss():
    t = table(side(hand=["Three Mouths, One Desire"], deck=["Floor It", "Detonate"])).do(
        "Play Three", "Detonate"
    )
    assert (t.game.result, names(t.you.deck)) == (None, ["Floor It"])


def test_g24_an_effect_sells_any_card_unseen_after_the_turns_sale():
    t = table(side(hand=["Floor It", "Bootleg Black Sapphire Show"], top=["Psycho Squad"]))
    t.do("Sell Floor It", "Play Bootleg")
    assert names(t.you.eddies[-2:]) == ["Floor It", "Psycho Squad"]
    assert "Psycho Squad" not in "".join(t.game.view(0).log())


def test_g25_a_discount_leaves_the_cost():
    t = table(side(hand=["Octant"], gigs="d8:8 d10:8 d12:8"), side(hand=["Corporate Surveillance"]))
    assert t.do("Play Octant").you.money == 6
    t.end_turn("Play Corporate")
    assert not t.unit("Octant").spent


def test_g26_a_die_in_the_fixer_area_is_no_gig():
    t = table(side(hand=["Over the Edge"], fixer=[20]), side(field=["Secondhand Bombus"])).do("Play Over")
    assert t.rival.field


def test_g27_adjusting_by_zero_triggers_nothing():
    def after(answer):
        rival = side(field=["Meredith Stout"], gigs="d6:3", trash=["Detonate"])
        return table(side(hand=["Industrial Assembly"]), rival).do("Play Industrial", answer).ask

    assert (after("Change nothing"), after("to 4")) == ("MAIN", "CARD")


def test_g28_seven_gigs_win_as_overtime_begins():
    t = table(side(gigs="d6:1 " * 7), side(gigs="d6:1 " * 5))
    t.game.turns_without_dice = 2
    assert t.end_turn().game.result[:2] == (0, Ending.OVERTIME)


@ruling("general", 1)
def test_a_play_effect_and_a_payment_trigger_wait_together():
    t = table(side(hand=["Delamain: Rideshare AI"], legends=[f"{V} +NetWatch Netdriver"], eddies=2)).do(
        "Play Del"
    )
    assert (t.ask, len(t.labels), t.you.hand) == ("ORDER", 2, [])
    assert len(t.do("NetWatch").you.hand) == 3


@ruling("general", 2)
def test_a_pending_gear_trigger_survives_the_gear_moving():
    t = table(side(legends=["Panam Palmer: Nomad Cavalry +NetWatch Netdriver"], field=["Psycho Squad"]))
    t.do("Use Panam")
    assert (names(t.unit("Psycho Squad").gear), len(t.you.hand)) == (["NetWatch Netdriver"], 1)

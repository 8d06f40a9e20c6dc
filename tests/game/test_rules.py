"""Setting up, turns, money and the API."""

from dataclasses import replace

import pytest

from crew_builder.decks.deck import Zone
from crew_builder.decks.formats import SEALED
from crew_builder.decks.hands import deal
from crew_builder.errors import CrewError
from crew_builder.game.crew import crew_of
from crew_builder.game.game import Game, Setup
from crew_builder.game.result import Ending
from crew_builder.pilots.simple import passive_pilot, play_out, random_pilot
from crew_builder.reference.sources import read_rules
from tests.decks_for_tests import deck, embracing_power, heist
from tests.scenario import Table, card, names, side, table

V = "V: Corporate Exile"


def start(mine=None, seed=3, **more):
    return Table(Game(Setup((crew_of(mine or heist()), crew_of(embracing_power())), seed, **more)))


def test_the_winner_of_the_toss_chooses_and_the_first_player_mulligans_first():
    tosses = {start(seed=seed).game.decision.seat for seed in range(12)}
    assert tosses == {0, 1}
    t = start()
    chooser = t.game.decision.seat
    t.do("Go second")
    assert (t.ask, t.game.decision.seat) == ("MULLIGAN", 1 - chooser)


@pytest.mark.parametrize("mulligan", [False, True])
def test_the_deal_is_that_of_the_hands_page(mulligan):
    t, dealt = start(first=0), deal(heist(), 3, mulligan=mulligan)
    t.do("Mulligan" if mulligan else "Keep")
    assert (tuple(t.you.hand), tuple(t.you.top(34))) == (dealt.hand, dealt.rest)


def test_two_legends_stay_spent_until_the_first_players_second_turn():
    t = start(first=0).do("Keep", "Keep")
    assert (t.labels, len(t.you.hand)) == (["d4", "d6", "d8", "d10", "d12"], 7)
    assert t.do("d4").you.money == 1
    t.end_turn("d4")
    assert (t.you.money, t.rival.money) == (1, 3)
    assert t.end_turn("d6").you.money == 3


def test_legends_lie_in_random_order():
    seats = [start(seed=seed, first=0).you for seed in range(20)]
    assert len({seat.look_at(seat.legends[-1]) for seat in seats}) == 3


def test_passive_players_reach_overtime_after_turn_14_and_the_first_decks_out():
    game = start(first=0).game
    while not game.overtime:
        game.choose(passive_pilot(game.view(0), 0)(game.decision))
    assert (game.turn, [gig.sides for gig in game.seats[0].gigs][-1]) == (15, 20)
    assert play_out(game, passive_pilot, passive_pilot)[:2] == (1, Ending.DECKED_OUT)
    assert game.seats[0].turns == 35


def test_seven_gigs_win_only_at_the_start_of_your_turn_outside_overtime():
    t = table(side(field=["Psycho Squad"], gigs="d6:1 " * 6), side(gigs="d6:1")).do("Attack with").end_turn()
    assert t.game.result is None
    assert t.end_turn().game.result[:2] == (0, Ending.SEVEN_GIGS)
    assert t.you.hand == [], "the win comes before the draw"


def test_in_overtime_the_seventh_gig_wins_at_once():
    t = table(side(field=["Psycho Squad"], gigs="d6:1 " * 6), side(gigs="d6:1"))
    t.game.overtime = True
    assert t.do("Attack with").game.result[:2] == (0, Ending.OVERTIME)


@pytest.mark.parametrize(("legends", "first", "money", "eddies"), [(2, 0, 1, 1), (0, 0, 1, 3), (1, 1, 3, 2)])
def test_missing_sealed_legends_become_eddies(legends, first, money, eddies):
    mine = replace(heist(), format=SEALED, legends=dict(list(heist().legends.items())[:legends]))
    t = start(mine, first=first).do("Keep", "Keep", "d4")
    if first:
        t.end_turn("d4")
    assert (t.you.money, len(t.you.eddies), len(t.you.deck)) == (money, eddies, 33 - eddies)


def test_one_sale_a_turn_and_only_with_a_sell_tag():
    t = table(side(hand=["Floor It", "Floor It", "Psycho Squad"], eddies=0))
    assert t.labels == ["Sell Floor It", "End the turn"]
    assert t.do("Sell").labels == ["Play Floor It", "End the turn"]


def test_who_can_pay():
    you = side(legends=["Rebecca", f"{V} @down", "Padre @spent"], field=["Sasha Yakovleva"], eddies=1)
    assert table(you).you.money == 2


def test_payment_is_asked_only_when_the_ways_differ():
    downs = [f"{V} @down", "Padre @down"]
    t = table(side(hand=["Floor It"] * 2, legends=downs, eddies=1), ask_payment=True).do("Play Floor")
    assert t.labels == ["1 Eddie", "1 face-down Legend"]
    assert t.do("1 Eddie", "Play Floor").ask == "MAIN"


def test_the_sensible_payment_keeps_a_legend_with_a_spend_icon():
    t = table(side(hand=["Reboot Optics"], legends=["Padre", V], eddies=1)).do("Play Reboot")
    assert (t.unit("Padre").spent, t.unit(V).spent) == (False, True)


def test_a_legend_played_normally_keeps_its_orientation_and_has_lag():
    t = table(side(legends=[f"{V} +Mantis Blades"]), side(gigs="d6:1")).do("to the field")
    assert (t.unit(V).power, t.unit(V).spent, t.offers("Attack")) == (10, False, False)
    assert table(side(legends=[f"{V} @spent"])).do("to the field").unit(V).spent


def test_gear_needs_a_unit_or_a_face_up_legend():
    assert not table(side(hand=["Mantis Blades"], legends=[f"{V} @down"])).offers("Play Mantis")
    t = table(side(hand=["Mantis Blades"], legends=[V], field=["Psycho Squad"])).do("Play Mantis")
    assert t.labels == ["Psycho Squad", V]


def test_attack_targets_and_lag():
    t = table(
        side(field=["Psycho Squad", "Octant @lag"]),
        side(field=["Minotaur", "Chrome Fang @spent"], gigs="d6:1"),
    )
    assert not t.offers("Attack with Octant")
    assert t.do("Attack with").labels == ["The Gig area", "Chrome Fang"]
    assert not table(side(field=["Psycho Squad"])).offers("Attack")


def test_a_call_in_each_players_turn():
    t = table(side(legends=[f"{V} @down", "Saburo Arasaka @down"], gigs="d6:1"), side(field=["Psycho Squad"]))
    assert not t.do("Call").end_turn("Attack with", "Call").you.face_down


def test_an_attack_ends_when_the_attacker_leaves():
    rival = side(field=["Octant +Overwatch"], hand=["Minotaur"], gigs="d6:1")
    t = table(side(field=["Psycho Squad"]), rival).do("Attack with", "Use Overwatch")
    assert (names(t.you.trash), t.you.gigs) == (["Psycho Squad"], [])


def test_setup_and_choices_reproduce_a_game():
    game = start().game
    play_out(game, random_pilot, random_pilot)
    assert Game.replay(game.setup, game.history).events() == game.events()
    undone = Game.replay(game.setup, game.history[:30])
    undone.concede(1)
    assert Game.replay(game.setup, undone.history).result[:2] == (0, Ending.CONCEDED)


def test_a_choice_that_is_not_offered_is_refused():
    stale = start(first=0).do("Keep", "Keep").game.decision.choices[0]
    with pytest.raises(ValueError, match="not in"):
        start(first=0).game.choose(stale)


def test_a_seats_log_names_no_hidden_card():
    t = start(first=1).do("Keep", "Keep", "d4")
    assert "Rival drew a card." in t.game.view(0).log()
    assert not any(each.name in "".join(t.game.view(0).log()) for each in t.rival.hand)
    hidden = t.rival.look_at(legend := t.rival.legends[0])
    assert (t.game.view(0).identity(legend), t.game.view(1).identity(legend)) == (None, hidden)
    assert t.game.view(0).decision is None


def test_an_illegal_deck_is_practised_with_a_notice():
    crew = crew_of(heist().add(card("Octant")).add(card("Padre"), Zone.MAIN))
    assert "not legal" in crew.notices[0]
    assert len(crew.main) == 41
    assert crew_of(heist()).notices == ()


def test_decks_that_cannot_start_are_refused_with_the_cause():
    with pytest.raises(CrewError, match="Armored Minotaur"):
        crew_of(deck(main={"Armored Minotaur": 1, "Floor It": 30}))
    with pytest.raises(CrewError, match="has 9 cards, and a game needs 10"):
        crew_of(deck(main={"Floor It": 9}))


def test_dice_are_fair():
    seat = start().you
    rolls = [seat.roll(6) for _ in range(6000)]
    assert sum((rolls.count(face) - 1000) ** 2 / 1000 for face in range(1, 7)) < 20.5  # chi-square, p = 0.001


def test_overtime_begins_as_the_second_turn_with_an_empty_fixer_ends():
    t = table(side(field=["Psycho Squad"], gigs="d6:1 " * 6), side(gigs="d6:1")).end_turn().end_turn()
    assert (len(t.do("Attack with").you.gigs), t.game.overtime, t.game.result) == (7, False, None)
    assert t.end_turn().game.result[:2] == (0, Ending.OVERTIME)
    assert "begins at the end of the second turn" in read_rules()["overtime"].text

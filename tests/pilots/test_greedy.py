import random

import pytest

from crew_builder.cards.pool import bundled_pool
from crew_builder.game.card_rules import BEHAVIOURS
from crew_builder.game.choices import NO, YES, Ask
from crew_builder.game.crew import crew_of
from crew_builder.game.game import Game, Setup
from crew_builder.game.piece import PROGRAM
from crew_builder.pilots.greedy import card_hints
from crew_builder.pilots.greedy.pilot import greedy_pilot
from crew_builder.pilots.simple import passive_pilot, play_out, random_pilot
from tests.decks_for_tests import embracing_power, heist
from tests.game.soak import random_deck
from tests.scenario import FILLER, card, names, side, table

LEGAL = [each for each in bundled_pool() if each.legal]
SIX_GIGS = "d4:1 d6:2 d8:3 d10:4 d12:5 d20:6"


def greedy_choice(game):
    return greedy_pilot(game.view(game.decision.seat), 0)(game.decision)


def play_turn(t):
    """Let the greedy pilot play both seats to the end of this turn, and return its choices' labels."""
    labels = []
    while t.game.decision and (choice := greedy_choice(t.game)).label != "End the turn":
        labels.append(choice.label)
        t.game.choose(choice)
    return labels


def random_game(seed):
    rng = random.Random(seed)
    crews = tuple(crew_of(random_deck(rng, LEGAL[(2 * seed + n) % len(LEGAL)])) for n in (0, 1))
    return Game(Setup(crews, seed, ask_payment=(seed % 2 == 0, False))), rng


@pytest.mark.parametrize("deck", [heist, embracing_power])
def test_greedy_beats_random(deck):
    crew = crew_of(deck())
    games = (Game(Setup((crew, crew), seed, seed % 2)) for seed in range(30))
    winners = [play_out(game, greedy_pilot, random_pilot).winner for game in games]
    assert winners.count(0) >= 27


def test_it_takes_over_from_any_position_and_every_game_ends():
    asked = set()
    for seed in range(len(LEGAL) // 2 + 1):
        game, rng = random_game(seed)
        while decision := game.decision:
            choice = greedy_choice(game)
            asked.add(decision.ask)
            game.choose(rng.choice(decision.choices) if rng.random() < seed % 3 * 0.2 else choice)
            assert len(game.history) < 1000
    assert asked == set(Ask)


def test_a_new_pilot_at_each_step_plays_the_same_game():
    for seed in range(5):
        (whole, _), (stepwise, _) = random_game(seed), random_game(seed)
        play_out(whole, greedy_pilot, greedy_pilot)
        while stepwise.decision:
            stepwise.choose(greedy_choice(stepwise))
        assert stepwise.history == whole.history


def test_hidden_cards_change_no_choice():
    guess = crew_of(heist())
    for seed in range(20):
        game, _ = random_game(seed)
        while decision := game.decision:
            choice, dealt = greedy_choice(game), game.view(decision.seat).deal(seed, guess)
            assert dealt.decision.choices.index(greedy_choice(dealt)) == decision.choices.index(choice)
            game.choose(choice)


def test_every_program_has_a_hint():
    assert {BEHAVIOURS[each.id] for each in LEGAL if each.type is PROGRAM} <= {
        *card_hints.PLAY_HINTS,
        *card_hints.REACTION_HINTS,
    }


def test_the_passive_rival_only_readies_draws_and_rolls():
    crew = crew_of(heist())
    game = Game(Setup((crew, crew), 1, 1))
    assert play_out(game, greedy_pilot, passive_pilot).winner == 0
    rival = game.seats[1]
    assert (rival.field, rival.eddies, len(rival.face_down)) == ([], [], 3)


@pytest.mark.parametrize(("sellers", "units", "verb"), [(3, 3, NO), (6, 0, YES), (0, 6, YES)])
def test_it_mulligans_a_hand_with_nothing_to_sell_or_no_early_unit(sellers, units, verb):
    crew = crew_of(heist())
    hand = [each for each in crew.main if each.sell_tag and each.type != "Unit"][:sellers]
    hand += [each for each in crew.main if not each.sell_tag and each.cost <= 5][:units]
    assert greedy_choice(Game(Setup((crew, crew), 1, 0, opening=tuple(hand)))).verb is verb


@pytest.mark.parametrize(("held", "die"), [("Trust No One", "d4"), ("Octant", "d12")])
def test_it_rolls_the_die_that_its_cards_want(held, die):
    t = table(side(hand=[held], fixer=[4, 8, 12, 20]), turn=1).end_turn()
    assert greedy_choice(t.game).label == die


def test_it_sells_its_least_useful_card():
    t = table(side(hand=["Mantis Blades", "Towerfall"], field=["Psycho Squad"], eddies=1))
    assert play_turn(t) == ["Sell Towerfall", "Play Mantis Blades"]


def test_it_buys_the_best_set_of_cards():
    t = table(side(hand=["Rockn' Rockerboy", "Psycho Squad", "Psycho Squad"], eddies=8))
    play_turn(t)
    assert names(t.you.field) == ["Psycho Squad"] * 2


def test_it_counts_power_that_comes_only_with_the_attack():
    assert card("Psycho Squad").power == 6
    t = table(side(field=["Psycho Squad", "Saul Bright @spent"]), side(field=["Psycho Squad @spent"]))
    play_turn(t)
    assert (names(t.you.field), t.rival.field) == (["Psycho Squad", "Saul Bright"], [])


def test_it_calls_goes_solo_and_steals():
    t = table(side(legends=["V: Corporate Exile @down"]), side(gigs="d6:3"))
    play_turn(t)
    assert (names(t.you.field), t.you.values) == (["V"], [3])


def test_it_equips_the_unit_that_then_steals_two():
    you = side(hand=["Mantis Blades"], field=["Psycho Squad", "Rockn' Rockerboy"])
    t = table(you, side(gigs="d6:3 d8:2 d4:1"))
    play_turn(t)
    assert names(t.unit("Rockn' Rockerboy").gear) == ["Mantis Blades"]
    assert len(t.you.gigs) == 3


def test_it_keeps_a_program_that_would_do_nothing():
    t = table(side(hand=["Wild in the Streets"], field=["Psycho Squad @spent"]), side(field=[FILLER]))
    assert play_turn(t) == []


def test_it_aims_at_the_best_rival_unit():
    rival = side(field=["Corpo Security @spent", "Psycho Squad @spent"])
    t = table(side(hand=["Wild in the Streets"], field=[f"{FILLER} @spent"]), rival)
    play_turn(t)
    assert (names(t.you.field), names(t.rival.field)) == ([FILLER], ["Corpo Security"])


def test_it_gives_up_its_worst_unit():
    t = table(side(hand=["Live with the Aftermath"]), side(field=[FILLER, "Corpo Security"]))
    play_turn(t.do("Play Live"))
    assert names(t.rival.field) == [FILLER]


def test_it_turns_a_gig_to_what_its_cards_want():
    t = table(side(hand=["Trust No One"], gigs="d6:3 d8:7"), side(gigs="d10:9"))
    play_turn(t)
    assert (t.you.values, t.rival.values) == ([1, 7], [9])


@pytest.mark.parametrize(("gig", "deck", "drawn"), [("d8:8", 12, 2), ("d8:7", 12, 0), ("d8:8", 3, 0)])
def test_it_uses_a_spend_icon_only_when_it_does_good(gig, deck, drawn):
    t = table(side(field=["Kerry Eurodyne: The Last Rockerboy"], gigs=gig, deck=[FILLER] * deck, eddies=0))
    play_turn(t)
    assert (len(t.you.hand), t.you.field[0].spent) == (drawn, bool(drawn))


def test_it_picks_a_fight_that_it_wins_and_no_other():
    t = table(side(field=["Psycho Squad"]), side(field=[f"{FILLER} @spent", "Delamain Cab @spent"]))
    play_turn(t)
    assert (names(t.you.field), names(t.rival.field)) == (["Psycho Squad"], [FILLER])


def test_it_stays_home_against_a_stronger_blocker():
    t = table(side(field=["Emergency Atlus"]), side(field=["Meredith Stout"], gigs="d6:3"))
    assert play_turn(t) == []


def test_it_gives_up_a_unit_to_deny_seven_gigs():
    rival = side(field=["Meredith Stout"], gigs=f"{SIX_GIGS} d6:6")
    t = table(side(field=["Emergency Atlus", "Delamain Cab"]), rival)
    play_turn(t)
    assert len(t.rival.gigs) == 6


def test_it_steals_the_seventh_gig_rather_than_fight():
    t = table(side(field=["Psycho Squad"], gigs=SIX_GIGS), side(field=["Delamain Cab @spent"], gigs="d6:3"))
    play_turn(t)
    assert len(t.you.gigs) == 7


def test_it_keeps_its_blocker_home():
    t = table(side(field=["Meredith Stout"], gigs="d6:2"), side(field=["Emergency Atlus"], gigs="d6:3"))
    assert play_turn(t) == []


def test_it_blocks_with_the_unit_that_wins():
    you = side(field=["Corpo Security", "Meredith Stout"], gigs="d6:2")
    t = table(you, side(field=["Emergency Atlus"]), turn=1)
    play_turn(t.do("Attack with"))
    assert (len(t.you.field), t.rival.field, t.you.values) == (2, [], [2])


@pytest.mark.parametrize(("held", "blocks"), [("d6:2", False), (f"{SIX_GIGS} d6:6", True)])
def test_it_loses_a_good_blocker_only_to_keep_seven_gigs(held, blocks):
    t = table(
        side(field=["Meredith Stout +Mantis Blades"], gigs=held), side(field=["Rockn' Rockerboy"]), turn=1
    )
    assert greedy_choice(t.do("Attack with").game).label.startswith("Block") is blocks


def test_it_reacts_to_turn_a_fight():
    you = side(hand=["Floor It", "Reboot Optics"], field=["Psycho Squad @spent"], eddies=1)
    t = table(you, side(field=["Emergency Atlus +Mantis Blades"]), turn=1)
    play_turn(t.do("Attack with"))
    assert (names(t.you.field), t.rival.field) == (["Psycho Squad"], [])
    assert card("Reboot Optics") in t.you.hand


@pytest.mark.parametrize(("deck", "attacks"), [(12, True), (1, False)])
def test_it_does_not_draw_itself_out_by_attacking(deck, attacks):
    t = table(side(field=["Psycho Squad +NetWatch Netdriver"], deck=[FILLER] * deck), side(gigs="d6:3"))
    assert bool(play_turn(t)) is attacks


def test_it_keeps_gear_that_would_add_nothing():
    t = table(side(hand=["Mandibular Upgrade"], field=["Corpo Security"]))
    assert "Play Mandibular Upgrade" not in play_turn(t)

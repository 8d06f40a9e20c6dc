import dataclasses

import pytest

from crew_builder.game.choices import NO, YES, Ask
from crew_builder.game.crew import crew_of
from crew_builder.game.game import Game, Setup
from crew_builder.pilots.greedy.pilot import greedy_pilot
from crew_builder.pilots.planner.pilot import expert_pilot, planner_pilot
from crew_builder.pilots.simple import play_out
from tests.decks_for_tests import embracing_power, heist
from tests.game.soak import random_game
from tests.pilots.positions import POSITIONS, solves
from tests.scenario import card


def place_chosen(game, make_pilot=planner_pilot, seed=0):
    decision = game.decision
    return decision.choices.index(make_pilot(game.view(decision.seat), seed)(decision))


def test_it_answers_every_kind_of_decision_from_any_position():
    asked = set()
    for seed in range(60):
        game, pick = random_game(seed)
        while decision := game.decision:
            if decision.ask not in asked or len(game.history) % 12 == seed % 12:
                asked.add(decision.ask)
                game.repeat(place_chosen(game))
            else:
                game.choose(pick(decision))
    assert asked == set(Ask)


def test_the_cards_and_dice_that_it_cannot_see_change_nothing():
    other_list, compared = crew_of(embracing_power()), 0
    for seed in range(8):
        game, pick = random_game(seed)
        while decision := game.decision:
            if len(game.history) % 6 == 0:
                other_game = game.view(decision.seat).deal(seed, other_list)
                assert place_chosen(other_game) == place_chosen(game)
                compared += 1
            game.choose(pick(decision))
    assert compared > 50


def test_a_seed_repeats_its_game():
    setup = Setup((crew_of(heist()), crew_of(embracing_power())), 3, None, (True, True))
    game, again = Game(setup), Game(setup)
    play_out(game, planner_pilot, planner_pilot)
    play_out(again, planner_pilot, planner_pilot)
    assert again.history == game.history


def test_the_planner_beats_greedy():
    crews = crew_of(heist()), crew_of(embracing_power())
    games = (Game(Setup((crews[seed // 2 % 2],) * 2, seed, seed % 2, (True, False))) for seed in range(20))
    assert [play_out(game, planner_pilot, greedy_pilot).winner for game in games].count(0) >= 14


def test_it_plays_with_cards_that_the_weights_never_met():
    def unknown(each):
        return dataclasses.replace(each, id=f"new {each.id}", cost=each.cost and each.cost * 20, power=999)

    crew = crew_of(heist())
    changed = {each: unknown(each) for each in crew.main[::4] + crew.legends[:1]}
    crew = crew._replace(
        legends=tuple(changed.get(each, each) for each in crew.legends),
        main=tuple(changed.get(each, each) for each in crew.main),
    )
    game = Game(Setup((crew, crew), 1))
    assert play_out(game, planner_pilot, planner_pilot).turn >= 3


@pytest.mark.parametrize(
    ("hand", "verb"),
    [
        (["Animals Wrecker"] * 3 + ["Minotaur"] * 3, YES),
        (
            ["Mantis Blades", "Detonate", "All is Lost", "Swordwise Huscle", "6th Street Recruits", "Screw"],
            NO,
        ),
    ],
)
def test_it_keeps_a_curve_and_sends_back_a_hand_with_nothing_to_play_or_sell(hand, verb):
    crew, opening = crew_of(embracing_power()), tuple(map(card, hand))
    crew = crew._replace(main=(*opening, *crew.main[::-1][:34]))
    game = Game(Setup((crew, crew), 1, 0, opening=opening))
    assert game.decision.choices[place_chosen(game)].verb is verb


def test_the_planner_solves_most_positions():
    missed = [position.title for position in POSITIONS if not solves(position, planner_pilot, 0)]
    assert len(missed) <= 3, missed


@pytest.mark.parametrize("position", POSITIONS, ids=lambda position: position.title)
def test_the_expert_solves_every_position(position):
    assert solves(position, expert_pilot, 0)

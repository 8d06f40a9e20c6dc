import pytest

from crew_builder.game.choices import Ask
from crew_builder.game.crew import crew_of
from crew_builder.game.game import Game, Setup
from crew_builder.pilots.practice import Practice, answer_question
from crew_builder.pilots.roster import PASSIVE, PILOTS
from crew_builder.pilots.simple import play_out
from tests.decks_for_tests import embracing_power, heist

SETUP = Setup((crew_of(heist()), crew_of(embracing_power())), seed=4, first=1)


def answer(practice):
    practice.take_answer(answer_question(practice.setup, practice.question))


def test_questions_give_the_game_that_the_planners_play_straight_through():
    planner = PILOTS["planner"]
    practice = Practice(SETUP, planner)
    while practice.game.decision:
        practice.let_pilot_play()
        answer(practice)
    straight = Game(SETUP._replace(ask_payment=(True, True)))
    play_out(straight, planner.make, planner.make)
    assert practice.game.history == straight.history


@pytest.mark.parametrize("rival", [PASSIVE, PILOTS["greedy"]])
def test_a_quick_rival_answers_at_once_and_pays_in_the_usual_way(rival):
    practice = Practice(SETUP, rival)
    assert practice.setup.ask_payment == (True, False)
    while decision := practice.game.decision:
        assert decision.seat == 0 and practice.question is None
        practice.choose(decision.choices[-1])


def test_a_kept_hand_stays_kept_when_the_rival_has_to_think_first():
    hand = SETUP.crews[0].main[:6]
    practice = Practice(SETUP._replace(opening=hand), PILOTS["planner"])
    assert practice.game.decision.ask is Ask.MULLIGAN and practice.question
    answer(practice)
    assert practice.game.turn == 1 and tuple(practice.view.hand) == hand

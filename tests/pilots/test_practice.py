import pytest

from crew_builder.game.choices import ATTACK, Ask
from crew_builder.game.crew import crew_of
from crew_builder.game.game import Setup
from crew_builder.pilots.greedy.pilot import greedy_pilot
from crew_builder.pilots.practice import Practice, answer_question
from crew_builder.pilots.roster import PASSIVE, PILOTS
from crew_builder.pilots.simple import passive_pilot
from tests.decks_for_tests import embracing_power, heist
from tests.scenario import side, table

SETUP = Setup((crew_of(heist()), crew_of(embracing_power())), seed=4, first=1)


def pays_as_usual(view, seed):
    greedy = greedy_pilot(view, seed)
    return lambda decision: decision.choices[0] if decision.ask is Ask.PAY else greedy(decision)


def answer(practice):
    practice.take_answer(answer_question(practice.setup, practice.question))


def test_one_pilot_answers_for_the_rival_until_the_player_is_asked():
    asked_of_each = []

    def make_pilot(view, seed):
        asked_of_each.append(asked := [])
        return lambda decision: asked.append(decision.ask) or passive_pilot(view, seed)(decision)

    practice = Practice(SETUP._replace(first=0), PILOTS["planner"]._replace(make=make_pilot))
    while practice.game.turn < 3:
        if practice.question:
            answer(practice)
            assert practice.view.decision and not practice.question
        else:
            practice.choose(passive_pilot(practice.view, 0)(practice.view.decision))
    assert asked_of_each == [[Ask.MULLIGAN], [Ask.DIE, Ask.MAIN]]


def test_one_answer_plays_the_players_whole_turn_and_is_the_same_each_time():
    practice = Practice(SETUP._replace(first=0), PILOTS["planner"])
    practice.let_pilot_play()
    answer(practice)
    assert practice.game.turn == 1
    practice.let_pilot_play()
    question = practice.question
    steps = answer_question(practice.setup, question)
    assert answer_question(practice.setup, question) == steps
    practice.take_answer(steps)
    assert practice.game.turn > 1 and practice.view.decision and not practice.question


@pytest.mark.parametrize("rivals_hand", [["Floor It"], ["Psycho Squad"]])
@pytest.mark.parametrize("rivals_field", [[], ["Psycho Squad @spent"]])
def test_an_attack_waits_unseen_whether_or_not_the_rival_holds_a_quick_card(rivals_hand, rivals_field):
    practice = Practice(SETUP, PILOTS["planner"])
    game = table(side(field=["Psycho Squad"]), side(hand=rivals_hand, field=rivals_field, gigs="d6:3")).game
    practice.game, practice.view = game, game.view(0)
    events = practice.view.event_count
    practice.choose(next(choice for choice in game.decision.choices if choice.verb is ATTACK))
    if rivals_field:
        assert game.decision.ask is Ask.TARGET and not practice.question
        practice.choose(game.decision.choices[0])
    assert practice.awaits_reaction and practice.question and practice.view.event_count == events


def test_held_attacks_give_the_game_that_a_quick_rival_gives():
    def play(rival):
        practice, held = Practice(SETUP, rival), 0
        while decision := practice.game.decision:
            if practice.question:
                held += 1 if practice.awaits_reaction else 0
                practice.go_to(practice.bookmark)
                answer(practice)
            else:
                practice.choose(greedy_pilot(practice.view, 0)(decision))
        return practice.view.log(), held

    quick = PILOTS["greedy"]._replace(make=pays_as_usual)
    (quick_log, never), (slow_log, held) = play(quick), play(quick._replace(looks_ahead=True))
    assert slow_log == quick_log and never == 0 < held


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
    assert practice.game.turn >= 1 and tuple(practice.view.hand[:6]) == hand

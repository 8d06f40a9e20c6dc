"""Events name their cause and the cards involved."""

import pytest

from crew_builder.game import log
from crew_builder.game.crew import crew_of
from crew_builder.game.game import Game, Setup
from crew_builder.game.marks import CANT_READY
from tests.decks_for_tests import heist
from tests.scenario import card, side, table

ATLUS = "Emergency Atlus"
SQUAD = "Psycho Squad"


def causes(t):
    return [(event.kind, event.cause and event.cause.name) for event in t.game.view(1).events()]


@pytest.mark.parametrize(
    "name", ["Appetite for Destruction", "Safety Override", "Synapse Burnout", "Gunpoint Diplomacy"]
)
def test_the_rival_is_told_which_unit_was_picked(name):
    t = table(side(hand=[name], field=[SQUAD, SQUAD]))
    second = t.you.field[1]
    view = t.do(f"Play {name}", second).game.view(1)
    (picked,) = [event for event in view.events() if event.kind is log.PICKED]
    assert (picked.cause, picked.cards, picked.pieces) == (card(name), (card(SQUAD),), (second.number,))
    assert f"Rival picked {SQUAD} for {name}." in view.log()


def test_nocturnes_pick_does_not_name_a_face_down_legend():
    t = table(side(hand=["Nocturne OP55 N1"], legends=["Padre @down"]))
    t.you.look_at(t.you.legends[0])
    view = t.do("Play Nocturne", "Goes Solo").game.view(1)
    assert view.log()[-1] == "Rival picked a face-down Legend for Nocturne OP55 N1."
    assert view.events()[-1].pieces == (t.you.legends[0].number,)


def test_each_event_names_the_card_whose_effect_did_it():
    t = table(side(hand=["Lizzy Wizzy"], trash=["Floor It"]), side(field=[SQUAD])).do(
        "Play Lizzy", "Floor It"
    )
    assert causes(t.end_turn()) == [
        (log.PLAYED, None),
        (log.PAID, None),
        (log.PLAYED, "Lizzy Wizzy"),
        (log.BOOSTED, "Floor It"),
        (log.DREW, "Floor It"),
        (log.BOTTOM_DECKED, "Lizzy Wizzy"),
        (log.TURN, None),
        (log.DREW, None),
    ]


def test_a_defeat_in_a_fight_is_told_from_one_by_an_effect():
    t = table(side(field=["Maelstrom Zealots"]), side(field=[f"{SQUAD} @spent"])).do("Attack with")
    assert causes(t)[-2:] == [(log.DEFEATED, None), (log.DEFEATED, "Maelstrom Zealots")]


def test_a_gig_that_is_kept_names_the_card_that_kept_it():
    rival = side(hand=["Floor It"], field=["Alt Cunningham: Mother of Daemons"], gigs="d6:1", eddies=0)
    t = table(side(field=[ATLUS]), rival).do("Attack with", "Floor It")
    assert causes(t)[-2:] == [(log.KEPT_GIG, "Alt Cunningham"), (log.STOLE_NOTHING, None)]


@pytest.mark.parametrize(
    ("you", "rival", "answers"),
    [
        (side(hand=["Corporate Surveillance"]), side(field=["Corpo Security @spent"] * 2), ["Play Corp"]),
        (side(legends=["Dum Dum"], field=[SQUAD, SQUAD]), side(), ["Use Dum"]),
    ],
    ids=["spending a spent Unit", "no power for no Gear"],
)
def test_a_pick_that_changes_nothing_is_still_told(you, rival, answers):
    t = table(you, rival).do(*answers)
    second = t.game.decision.choices[1].piece
    last = t.do(second).game.view(1).events()[-1]
    assert (last.kind, last.seat, last.pieces) == (log.PICKED, 0, (second.number,))


def test_a_payment_names_the_legends_that_were_spent_but_not_their_hidden_faces():
    t = table(side(hand=["Floor It"], legends=["Padre @down", "Dum Dum @down @spent"], eddies=0))
    legend = t.you.legends[0]
    t.you.look_at(legend)
    (paid,) = [event for event in t.do("Play Floor").game.view(1).events() if event.kind is log.PAID]
    assert ([each.name for each in paid.cards], paid.pieces) == (["a face-down Legend"], (legend.number,))


def test_the_opening_hand_is_in_its_owners_events_alone():
    game = Game(Setup((crew_of(heist()), crew_of(heist())), seed=1, first=0))
    for label in ("Keep", "Mulligan"):
        game.choose(next(choice for choice in game.decision.choices if choice.label == label))
    hands = [tuple(seat.hand[:6]) for seat in game.seats]
    told = [[event.cards for event in game.view(seat).events()[1:3]] for seat in (0, 1)]
    assert told == [[hands[0], ()], [(), hands[1]]]


def test_a_pick_of_a_unit_that_cannot_ready_is_still_told():
    t = table(side(field=["Saul Bright", f"{SQUAD} @spent"]))
    squad = t.unit(SQUAD)
    squad.marks.append(CANT_READY)
    assert f"Rival picked {SQUAD} for Saul Bright: Stormrider." in t.end_turn(SQUAD).game.view(1).log()

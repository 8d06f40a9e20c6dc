"""Copies of a game. The soak run plays many more beside their originals."""

import pytest

from crew_builder.game.hooks import Hook
from crew_builder.game.piece import Piece, behaviour_of
from tests.game.soak import random_game, whole_state
from tests.scenario import Table, names, side, table

ATLUS = "Emergency Atlus"  # power 4
SQUAD = "Psycho Squad"  # power 6


def test_playing_a_copy_leaves_its_original_alone():
    for seed in range(6):
        (game, pick), (untouched, _) = random_game(seed), random_game(seed)
        while game.decision:
            copy = game.copy()
            for _ in range(5):
                if copy.decision:
                    copy.choose(pick(copy.decision))
            assert whole_state(game) == whole_state(untouched)
            game.choose(pick(game.decision))
            untouched.repeat(game.history[-1])
        assert game.copy().events() == untouched.events()
        assert whole_state(game.copy()) == whole_state(untouched)


def test_a_lasting_effect_in_a_copy_acts_on_the_copys_unit():
    t = table(side(hand=["Safety Override"], field=[ATLUS]), side(field=[f"{SQUAD} @spent"])).do(
        "Play Safety"
    )
    copy = Table(t.game.copy()).do("Attack with")
    assert (copy.you.field, copy.rival.field) == ([], [])
    assert (names(t.you.field + t.rival.field), t.you.pending) == ([ATLUS, SQUAD], [])


def test_a_copy_in_the_middle_of_an_effect_may_choose_differently():
    t = table(side(hand=["Floor It"]), side(field=[SQUAD, ATLUS])).do("Play Floor")
    copy = Table(t.game.copy()).do(ATLUS)
    t.do(SQUAD)
    assert [[unit.power for unit in each.rival.field] for each in (t, copy)] == [[5, 4], [6, 3]]


def test_lasting_and_pending_effects_are_methods_with_plain_details():
    lasting = 0
    for seed in range(60):
        game, pick = random_game(seed)
        while game.decision:
            for listener in game.listeners:
                assert listener.method.__closure__ is None
                assert all(isinstance(detail, Piece | int) for detail in listener.details)
                lasting += len(listener.details)
            for pending in game.seats[0].pending + game.seats[1].pending:
                assert pending.effect.__self__ is behaviour_of(pending.piece)
                assert vars(pending.effect.__self__) == {}
            game.choose(pick(game.decision))
    assert lasting


def test_a_closure_is_refused_as_a_lasting_effect():
    script = behaviour_of(table(side(field=["Chrome Fang"])).unit("Chrome Fang"))
    with pytest.raises(TypeError, match="method of its script"):
        script.this_turn(Hook.BARS_ATTACK, lambda unit: True)

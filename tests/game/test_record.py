"""A stored game can always be read, and is replayed either exactly or up to a stop that is said."""

import json
from dataclasses import replace

import pytest

from crew_builder.errors import CrewError
from crew_builder.game.crew import crew_of
from crew_builder.game.game import Game, Setup
from crew_builder.game.record import record_game, replay_record
from crew_builder.game.record_json import read_record, write_record
from tests.decks_for_tests import embracing_power, heist
from tests.game.soak import random_game, whole_state
from tests.scenario import card, side, table


def finished(game, pick):
    while game.decision:
        game.choose(pick(game.decision))
    return game


def starter_game(seed):
    return finished(Game(Setup((crew_of(heist()), crew_of(embracing_power())), seed)), random_game(seed)[1])


def stored(game):
    return read_record(write_record(record_game(game)))


def with_erratum(pool, name, /, **changes):
    return replace(
        pool, cards=tuple(replace(each, **changes) if each is card(name) else each for each in pool)
    )


@pytest.fixture(scope="module")
def hundred_games():
    games = [starter_game(seed) for seed in range(100)]
    return [(game, stored(game)) for game in games]


def test_a_stored_game_reads_and_replays_as_it_was_played(pool):
    for seed in range(80):
        game = finished(*random_game(seed))
        record = stored(game)
        assert [record.log(seat) for seat in (0, 1)] == [game.view(seat).log() for seat in (0, 1)]
        again, stop = replay_record(record, pool)
        assert (stop, again.history, whole_state(again)) == (None, game.history, whole_state(game))


def test_an_unfinished_game_goes_on_and_a_conceded_one_is_over(pool):
    crew = crew_of(heist())
    game = Game(Setup((crew, crew), 2**63 + 1, first=1, opening=crew.main[:6]))
    for _ in range(9):
        game.choose(game.decision.choices[0])
    assert whole_state(replay_record(stored(game), pool).game) == whole_state(game)
    game.concede(1)
    assert stored(game).result.ending == "CONCEDED"
    assert replay_record(stored(game), pool).game.result == game.result


@pytest.mark.parametrize("changes", [{"cost": 1}, {"cost": 7}, {"power": 10}, {"sell_tag": True}])
def test_after_an_erratum_each_of_100_games_is_the_same_or_stops(pool, hundred_games, changes):
    errata, stopped = with_erratum(pool, "Psycho Squad", **changes), 0
    for game, record in hundred_games:
        again, stop = replay_record(record, errata)
        told = again.view(0).log()
        if stop is None:
            assert (told, again.result) == (game.view(0).log(), game.result)
        else:
            stopped += 1
            assert told == game.view(0).log()[: len(told)]
            assert len(again.history) == stop.choices_made < len(game.history)
            assert (
                f"at choice {stop.choices_made + 1}: “{record.choices[stop.choices_made].label}”"
                in stop.message
            )
    assert stopped < 100
    if "sell_tag" not in changes:  # that one only adds a choice, which shifts the places of the others
        assert stopped


def test_a_renamed_card_changes_no_replay(pool, hundred_games):
    renamed = with_erratum(pool, "Psycho Squad", name="Calm Squad")
    assert [replay_record(record, renamed).stop for _, record in hundred_games[:30]] == [None] * 30


def test_a_game_whose_card_is_gone_is_still_read(pool, hundred_games):
    game, record = hundred_games[0]
    smaller = replace(pool, cards=tuple(each for each in pool if each is not card("Psycho Squad")))
    again, stop = replay_record(record, smaller)
    assert (again, stop.choices_made) == (None, 0)
    assert stop.message == "This game cannot be replayed: the card data no longer has “Psycho Squad”."
    assert record.log(1) == game.view(1).log()


def test_version_1_is_read_without_card_data():
    deck = {"name": "Old", "legends": [], "main": ["gone"]}
    record = read_record(
        json.dumps({
            "version": 1, "card_names": {"gone": "Gone Card"}, "decks": [deck, deck], "seed": 7, "first": 0,
            "ask_payment": [False, False], "opening": [],
            "choices": [{"seat": 0, "ask": "MAIN", "verb": "SELL", "card": "gone", "events_before": 1}],
            "events": [
                {"kind": "drew", "seat": 0, "cards": ["gone"], "numbers": [1]},
                {"kind": "sold", "seat": 0, "cards": ["gone"]},
            ],
            "result": {"winner": 1, "ending": "CONCEDED", "turn": 1},
        })
    )  # fmt: skip
    assert record.log(0) == ["You drew Gone Card.", "You sold Gone Card."]
    assert record.log(1) == ["Rival drew a card.", "Rival sold Gone Card."]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2, "decks": "new shape"}, "newer Crew Builder"),
        ({"version": None}, "version"),
        ({"first": 5}, "first"),
        ({"events": [{"kind": "rolled", "seat": 0}]}, "event 1"),
        ({"version": 0}, "version"),
        ({"events": [{"kind": "kept", "seat": 9}]}, "events.0.seat"),
        ({"events": [{"kind": "trashed", "seat": 0, "cards": ["a"] * 6_000}]}, "events.0.cards"),
        ({"choices": [{"seat": 2, "ask": "", "verb": "CONCEDE"}]}, "choices.0.seat"),
        ({"result": {"winner": 7, "ending": "CONCEDED", "turn": 1}}, "result.winner"),
        ({"result": {"winner": 0, "ending": "BORED", "turn": 1}}, "ending"),
        ({"card_names": {"a": "x" * 1_000}}, "card_names.a"),
        ({"opening": ["x" * 3_000_000]}, "too big"),
    ],
)
def test_a_damaged_or_newer_record_is_refused_with_the_cause(hundred_games, change, cause):
    fields = json.loads(write_record(hundred_games[0][1]))
    with pytest.raises(CrewError, match=cause):
        read_record(json.dumps(fields | change))


def test_text_that_is_no_record_is_refused():
    with pytest.raises(CrewError, match="not a saved game"):
        read_record("3 Psycho Squad")


def test_an_edited_record_stops_and_says_why(pool, hundred_games):
    _, record = hundred_games[0]
    empty = replace(record.decks[0], main=())
    assert "too few cards" in replay_record(replace(record, decks=(empty, empty)), pool).stop.message
    assert "opening hand" in replay_record(replace(record, opening=("nothing",)), pool).stop.message
    assert "does not end" in replay_record(replace(record, result=None), pool).stop.message
    assert replay_record(replace(record, seed=record.seed + 1), pool).stop


def test_a_game_with_no_beginning_is_not_recorded():
    game = table(side(hand=["Floor It"])).do("Play Floor").game
    for each in (game, game.view(0).deal(1, crew_of(heist()))):
        with pytest.raises(ValueError, match="game"):
            record_game(each)


def test_deep_nesting_is_refused():
    with pytest.raises(CrewError, match="not a saved game"):
        read_record('{"version":1,"decks":' + "[" * 100_000)


def test_a_record_saved_with_a_byte_order_mark_reads_the_same(hundred_games):
    _, record = hundred_games[0]
    assert read_record(write_record(record).encode("utf-8-sig")) == record


def test_other_opening_hands_stop_a_replay_although_none_of_their_cards_was_played(pool):
    game = Game(Setup((crew_of(heist()), crew_of(embracing_power())), seed=3, first=0))
    for _ in range(2):
        game.choose(game.decision.choices[0])
    record = stored(game)
    assert all(replay_record(replace(record, seed=seed), pool).stop for seed in range(4, 104))


def test_a_record_with_cards_in_the_wrong_place_does_not_start(pool, hundred_games):
    _, record = hundred_games[0]
    deck = record.decks[0]
    for wrong in (
        replace(deck, legends=deck.legends * 2),
        replace(deck, legends=deck.main[:3]),
        replace(deck, main=deck.main + deck.legends),
    ):
        game, stop = replay_record(replace(record, decks=(wrong, deck)), pool)
        assert game is None
        assert "Legends" in stop.message

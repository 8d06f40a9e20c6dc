from collections import Counter

import pytest

from crew_builder.game import log
from crew_builder.game.choices import NO, YES
from crew_builder.game.crew import crew_of
from crew_builder.game.game import Game
from crew_builder.pilots.greedy.pilot import greedy_pilot
from crew_builder.trials.mulligans.games import (
    MULLIGAN,
    HandGame,
    HandGamePlan,
    HandGames,
    play_hand_game,
    set_up,
)
from tests.decks_for_tests import heist
from tests.trials.mulligans.helpers import CAB, GEAR, LARGE, MIDDLE, SMALL, starters

HAND = (CAB, CAB, SMALL, SMALL, MIDDLE, LARGE)  # nothing to sell, so greedy would not keep it
OTHER_HAND = (GEAR, *HAND[1:])


def after_mulligans(plan, number, hand):
    game = Game(set_up(plan, HandGame(number, hand)))
    for _ in range(2):
        verb = YES if game.decision.seat == 0 and not hand else NO
        game.choose(next(choice for choice in game.decision.choices if choice.verb is verb))
    return game


@pytest.mark.parametrize("second", [False, True])
def test_a_pair_of_games_differs_only_in_the_hand(second):
    plan = HandGamePlan(starters(second), 5)
    for number in range(10):
        kept, fresh = (after_mulligans(plan, number, hand) for hand in (HAND, MULLIGAN))
        assert kept.first == fresh.first == (1 if second else 0)
        assert kept.setup.ask_payment == (True, True)
        assert tuple(kept.seats[0].hand[:6]) == HAND
        assert Counter(kept.seats[0].hand + kept.seats[0].deck) == heist().main
        assert kept.seats[1].hand + kept.seats[1].deck == fresh.seats[1].hand + fresh.seats[1].deck
        assert [kept.seats[0].roll(20) for _ in range(5)] == [fresh.seats[0].roll(20) for _ in range(5)]
        draws = zip(kept.seats[0].deck, fresh.seats[0].deck, strict=True)
        assert sum(1 for one, other in draws if one is not other) <= 6


def test_the_draws_after_a_forced_hand_are_fair():
    plan = HandGamePlan(starters(), 1)
    draws = [set_up(plan, HandGame(number, HAND)).opening[6:] for number in range(1000)]
    # The hand leaves one Cab, one Evelyn, one Squad and one Ripperdoc among 34 cards: 2 in each half.
    early = [sum(1 for card in cards[:17] if card in HAND) for cards in draws]
    assert sum(early) / 1000 == pytest.approx(2, abs=0.1)


def test_rivals_get_their_shares_wherever_a_run_stops():
    rivals = tuple((crew_of(heist())._replace(name=str(share)), share) for share in (0.6, 0.3, 0.1))
    plan = HandGamePlan(starters()._replace(rivals=rivals), 3)
    met = [set_up(plan, HandGame(number, MULLIGAN)).crews[1].name for number in range(200)]
    for count in (20, 77, 200):
        for rival, share in rivals:
            assert met[:count].count(rival.name) == pytest.approx(share * count, abs=2.5)


@pytest.mark.parametrize(("hand", "event"), [(HAND, log.KEPT), (MULLIGAN, log.MULLIGANED)])
def test_the_choice_is_forced_whatever_the_pilot_thinks(monkeypatch, hand, event):
    played = []

    def remember(setup):
        played.append(Game(setup))
        return played[-1]

    monkeypatch.setattr("crew_builder.trials.mulligans.games.Game", remember)
    for number in range(3):
        game, won = play_hand_game(HandGamePlan(starters(), 2, greedy_pilot), HandGame(number, hand))
        assert [
            kind for kind, seat, *_ in played[-1].log if seat == 0 and kind in (log.KEPT, log.MULLIGANED)
        ] == [event]
        assert (game.number, won) == (number, played[-1].result.winner == 0)


def test_a_second_hand_reuses_the_mulligans_games():
    games = HandGames(HandGamePlan(starters(), 1))
    assert games.played_out(HAND) is None
    first = list(games.unplayed(HAND, 4))
    # Kept, it wins games 0 to 2. The mulligan wins games 2 and 3.
    for game in first:
        games.add((game, game.number <= 2 if game.hand else game.number >= 2))
    played = games.played_out(HAND[::-1])
    assert len(first) == 8 and played.gain.count == 4
    assert (played.keep.mean, played.mulligan.mean, played.gain.mean) == (0.75, 0.5, 0.25)
    assert list(games.unplayed(HAND[::-1], 4)) == []
    needed = [(game.number, bool(game.hand)) for game in games.unplayed(OTHER_HAND, 5)]
    assert needed == [(0, True), (1, True), (2, True), (3, True), (4, False), (4, True)]

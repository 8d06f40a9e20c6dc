"""Playing the benchmark's games in the worker pool, and what is kept of each."""

from collections import Counter
from pkgutil import resolve_name
from time import perf_counter
from typing import NamedTuple

from crew_builder.game import log
from crew_builder.game.game import Game, Setup
from crew_builder.pilots.simple import play_out
from crew_builder.trials.workers import run_trial, split_range
from tests.benchmarks.bench import shuffle_time

FIRST_SEED = 9 * 10**15  # far from any seed that training counts up to
PILOTS = {
    "planner": "crew_builder.pilots.planner.pilot:planner_pilot",
    "expert": "crew_builder.pilots.planner.pilot:expert_pilot",
    "greedy": "crew_builder.pilots.greedy.pilot:greedy_pilot",
    "random": "crew_builder.pilots.simple:random_pilot",
}
_SIMPLE_PILOTS = {"greedy", "random"}  # quick, and the engine pays for them
_INTO_HAND = (log.KEPT, log.MULLIGANED, log.DREW, log.TOOK, log.TOOK_UNSEEN, log.RETURNED)


class Pairing(NamedTuple):
    """One game to play: each seat's list and pilot, the number of its seed, and the seat that goes first."""

    crews: tuple
    pilots: tuple
    number: int
    first: int

    def new_game(self):
        ask_payment = tuple(pilot not in _SIMPLE_PILOTS for pilot in self.pilots)
        return Game(Setup(self.crews, FIRST_SEED + self.number, self.first, ask_payment))


class Played(NamedTuple):
    """What happened in a game. The counts of cards are by name, for both seats together."""

    winner: int
    first: int
    overtime: bool
    turns: int
    mulligans: list  # the seats that took one
    sightings: Counter  # copies that came into a hand
    plays: Counter
    sales: Counter
    expert_decisions: list  # the time of each, in shuffles


def pilot_named(name):
    """Return the pilot with one of the names in PILOTS, or the one at `module:function`."""
    return resolve_name(PILOTS.get(name, name))


def play_all(pairings, jobs):
    """Return what happened in each game, in order."""
    pilots = {pilot for pairing in pairings for pilot in pairing.pilots}
    games_in_a_part = 1 if "expert" in pilots else 50 if pilots <= _SIMPLE_PILOTS else 4
    parts = run_trial(_play_some, pairings, split_range(len(pairings), games_in_a_part), jobs)
    return [played for part in parts for played in part]


def _play_some(pairings, places):
    return [_play(pairings[place]) for place in places]


def _play(pairing):
    game, seconds = pairing.new_game(), []
    makers = [_timed(name, seconds) if name == "expert" else pilot_named(name) for name in pairing.pilots]
    result = play_out(game, *makers)
    events = game.events()

    def count_cards(*kinds):
        return Counter(card.full_name for event in events if event.kind in kinds for card in event.cards)

    # Measured here, so that the yardstick meets the same load as the decisions did.
    shuffle = shuffle_time() if seconds else None
    return Played(
        result.winner,
        game.first,
        game.overtime,
        game.turn,
        [event.seat for event in events if event.kind is log.MULLIGANED],
        count_cards(*_INTO_HAND),
        count_cards(log.PLAYED),
        count_cards(log.SOLD),
        [each / shuffle for each in seconds],
    )


def _timed(name, seconds):
    """Return the named pilot's maker, changed to add the time of each decision to `seconds`."""

    def make_timed_pilot(view, seed):
        pilot = pilot_named(name)(view, seed)

        def choose(decision):
            start = perf_counter()
            choice = pilot(decision)
            seconds.append(perf_counter() - start)
            return choice

        return choose

    return make_timed_pilot

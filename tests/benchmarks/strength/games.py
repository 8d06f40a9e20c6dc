"""Playing the benchmark's games in the worker pool, and what is kept of each."""

from collections import Counter
from pkgutil import resolve_name
from time import perf_counter
from typing import NamedTuple

from crew_builder.game import log
from crew_builder.game.game import Game, Setup
from crew_builder.pilots.roster import PILOTS
from crew_builder.pilots.simple import play_out
from crew_builder.trials.workers import run_trial, split_range
from tests.benchmarks.bench import shuffle_time
from tests.benchmarks.strength.new_cards import name_of, with_new_cards

FIRST_SEED = 9 * 10**15  # far from any seed that training counts up to
_INTO_HAND = (log.KEPT, log.MULLIGANED, log.DREW, log.TOOK, log.TOOK_UNSEEN, log.RETURNED)


class Pairing(NamedTuple):
    """One game to play: each seat's list and pilot, the number of its seed, and the seat that goes first."""

    crews: tuple
    pilots: tuple
    number: int
    first: int
    new_cards: tuple = ((), ())  # for each seat, the cards that stand for ones that no pilot has met

    def new_game(self):
        ask_payment = tuple(not _is_simple(pilot) for pilot in self.pilots)
        crews = tuple(map(with_new_cards, self.crews, self.new_cards))
        return Game(Setup(crews, FIRST_SEED + self.number, self.first, ask_payment))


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
    return PILOTS[name].make if name in PILOTS else resolve_name(name)


def _is_simple(name):
    """Return whether the pilot is a quick one, for which the engine pays."""
    return name in PILOTS and not PILOTS[name].looks_ahead


def play_all(pairings, jobs):
    """Return what happened in each game, in order."""
    pilots = {pilot for pairing in pairings for pilot in pairing.pilots}
    games_in_a_part = 1 if "expert" in pilots else 50 if all(map(_is_simple, pilots)) else 4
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
        return Counter(name_of(card) for event in events if event.kind in kinds for card in event.cards)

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

"""Whole games on one core, between tournament lists."""

import gc
from itertools import cycle, islice, permutations
from pathlib import Path
from time import perf_counter

from crew_builder.cards.pool import bundled_pool
from crew_builder.compiled.loading import engine_kind
from crew_builder.decks.starters import starter_decks
from crew_builder.game.crew import crew_of
from crew_builder.game.game import Game, Setup
from crew_builder.lists.read.reader import read_file
from crew_builder.pilots.greedy.pilot import greedy_pilot
from crew_builder.pilots.planner.pilot import planner_pilot
from crew_builder.pilots.planner.weights import shipped_weights
from crew_builder.pilots.simple import play_out, random_pilot
from crew_builder.trials.worker_process import fewer_collections
from tests.benchmarks.bench import medians, shuffle_time
from tests.benchmarks.figures import Figure

LISTS = Path(__file__).parents[3] / "shared" / "lists"
# Each pilot, the games in one run, and the most shuffles that a compiled game may take.
PILOTS = (
    ("Random", random_pilot, 240, 90),
    ("Greedy", greedy_pilot, 60, 350),
    ("Planner", planner_pilot, 24, 10_000),
)


def crews():
    """The starter decks stand in where the real lists, which belong to their authors, are absent."""
    pool = bundled_pool()
    real = [read_file(path, pool)[0].deck for n in (14, 15, 16, 25) for path in LISTS.glob(f"{n}-*")]
    return [crew_of(deck) for deck in real or starter_decks(pool)], "tournament" if real else "starter"


def measure(bench):
    decks, kind = crews()
    shipped_weights()
    gc.freeze()  # as a worker does
    for name, pilot, games, most in PILOTS:
        seeds, decisions = iter(range(10**6)), []

        def game_time(pilot=pilot, games=games, seeds=seeds, decisions=decisions):
            start = perf_counter()
            for pair in islice(cycle(permutations(decks, 2)), games):
                game = Game(Setup(pair, next(seeds), ask_payment=(pilot is planner_pilot,) * 2))
                with fewer_collections():  # as in every trial
                    play_out(game, pilot, pilot)
                decisions.append(len(game.history))
            return (perf_counter() - start) / games

        shuffle, ours = medians(7, shuffle_time, game_time)
        what = f"{name} game, {engine_kind()}, {kind} lists, {sum(decisions) / len(decisions):.0f} decisions"
        yield Figure(what, shuffle, ours, most=most if engine_kind() == "compiled" else None)

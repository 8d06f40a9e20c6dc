"""Plays seeded games, and prints each one's choices, for `compiled.py` to compare between two engines."""

import builtins
import sys
from importlib import import_module
from types import GeneratorType

from crew_builder.compiled.builds import ROOT, compiled_files
from crew_builder.pilots.greedy.pilot import greedy_pilot
from crew_builder.pilots.planner.pilot import expert_pilot, planner_pilot
from crew_builder.pilots.simple import play_out, random_pilot
from tests.game.soak import random_game, soak

SOAK_GAMES = 100
# Compiled code checks types as it runs, so even a rare card's hint must be met.
GAMES = [(random_pilot, 300), (greedy_pilot, 900), (planner_pilot, 30), (expert_pilot, 1)]
MODULES = {name.removesuffix(".py").replace("/", ".") for name in compiled_files(ROOT)}


def loaded_kinds():
    files = (import_module(name).__file__ for name in sorted(MODULES))
    return {"source" if file.endswith(".py") else "compiled" for file in files}


def refuse_sums_that_compile_differently():
    """Make it an error for a module that gets compiled to sum floats from a generator expression.

    mypyc turns that into plain additions, while from Python 3.12 `sum` also corrects for rounding.
    """
    real_sum = builtins.sum

    def checked_sum(items, start=0):
        is_expression = isinstance(items, GeneratorType) and items.__name__ == "<genexpr>"
        total = real_sum(items, start)
        caller = sys._getframe(1).f_globals["__name__"]
        if is_expression and isinstance(total, float) and caller in MODULES:
            raise TypeError("Give `sum` its floats in a list, so that compiled code rounds in the same way.")
        return total

    builtins.sum = checked_sum


def main():
    print(*loaded_kinds())
    refuse_sums_that_compile_differently()
    print(f"The soak run's checksum is {soak(SOAK_GAMES).checksum}")
    for pilot, count in GAMES:
        for seed in range(count):
            game, _ = random_game(seed)
            play_out(game, pilot, pilot)
            print(pilot.__name__, f"seed {seed}:", *game.history)


if __name__ == "__main__":
    main()

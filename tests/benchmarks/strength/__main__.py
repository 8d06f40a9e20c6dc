"""Measures how well the pilots play: `python -m tests.benchmarks.strength [PART...] [--scale X]`."""

import argparse
from pathlib import Path

from crew_builder.cards.pool import bundled_pool
from crew_builder.field.archetypes import archetypes
from crew_builder.game.crew import crew_of
from crew_builder.pilots.roster import PILOTS
from tests.benchmarks.strength.game_log import game_log
from tests.benchmarks.strength.games import Pairing, pilot_named
from tests.benchmarks.strength.guesses import guesses
from tests.benchmarks.strength.likeness import cards, matchups, shape, starters
from tests.benchmarks.strength.mirrors import expert, mirrors
from tests.benchmarks.strength.run import Run
from tests.benchmarks.strength.withheld import withheld

FIELD = Path(__file__).parents[4] / "shared" / "field"
# Each takes a `Run`, and yields lines to print. The slowest comes last.
PARTS = {
    part.__name__: part for part in (mirrors, starters, shape, cards, matchups, guesses, withheld, expert)
}


def make_parser():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.strength")
    option = parser.add_argument
    option("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; by default all")
    option("--scale", type=float, default=1, metavar="X", help="play X times the usual number of games")
    option("--pilot", default="planner", help=f"{', '.join(PILOTS)} or module:function; by default planner")
    option("--rival", default="greedy", help="the other pilot in mirrors; by default greedy")
    option("--jobs", type=int, help="the number of worker processes; by default one a core")
    option("--field", type=Path, default=FIELD, metavar="FOLDER", help="the folder of real lists and results")
    option(
        "--log", nargs=2, metavar="ARCHETYPE", help="print one game, such as --log 'alt jackie' 'adam viktor'"
    )
    option(
        "--seed", type=int, default=0, help="the game that --log prints; if even, the first deck goes first"
    )
    return parser


def stock_crew(words, parser):
    """Return the stock list of the commonest archetype that has all these Legends' first names."""

    def names(text):
        return set(text.lower().replace(",", " ").split())

    choices = archetypes(bundled_pool())
    matches = [each for each in choices if names(words) <= names(each.name)]
    if not matches:
        listing = "; ".join(each.name for each in choices)
        parser.error(f"there is no archetype “{words}”; choose from {listing}")
    return crew_of(matches[0].deck)


def main(arguments=None):
    parser = make_parser()
    options = parser.parse_args(arguments)
    if unknown := [part for part in options.parts if part not in PARTS]:
        parser.error(f"there is no part “{unknown[0]}”; choose from {', '.join(PARTS)}")
    if not options.log and not (options.field / "decks.json").is_file():
        print(f"Skipped: the real lists are not part of the project, and {options.field} has no decks.json.")
        return
    for pilot in (options.pilot, options.rival):
        try:
            pilot_named(pilot)
        except (ImportError, AttributeError, ValueError) as error:
            parser.error(f"there is no pilot “{pilot}” ({error})")
    if options.log:
        crews = tuple(stock_crew(words, parser) for words in options.log)
        print(*game_log(Pairing(crews, (options.pilot,) * 2, options.seed, options.seed % 2)), sep="\n")
        return
    run = Run(options.field, options.pilot, options.rival, options.scale, options.jobs)
    for part in options.parts or PARTS:
        for line in PARTS[part](run):
            print(line, flush=True)
        print()


if __name__ == "__main__":
    main()

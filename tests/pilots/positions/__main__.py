"""Prints which positions each pilot solves."""

import argparse

from crew_builder.trials.plan import PILOTS
from tests.pilots.positions import POSITIONS, THEMES, solves
from tests.pilots.positions.judge import play

TITLE_WIDTH = max(len(position.title) for position in POSITIONS) + 4


def print_row(title, cells):
    print(title.ljust(TITLE_WIDTH) + "".join(cell.rjust(10) for cell in cells), flush=True)


def print_results(pilots, seeds):
    """Print on how many seeds each pilot solves each position, and then the totals."""
    results = {name: [] for name in pilots}
    for theme, positions in THEMES.items():
        print_row(theme, results)
        for position in positions:
            for name, counts in results.items():
                counts.append([solves(position, PILOTS[name].make, seed) for seed in seeds].count(True))
            print_row(f"  {position.title}", [f"{counts[-1]}/{len(seeds)}" for counts in results.values()])
    means = [f"{sum(counts) / len(seeds):.1f}" for counts in results.values()]
    print_row(f"Solved of {len(POSITIONS)}, on average", means)
    print_row("Solved on every seed", [str(counts.count(len(seeds))) for counts in results.values()])


def print_choices(position, pilots, seeds):
    print(position.title, position.why, "Solution: " + "; ".join(position.solution), sep="\n")
    for name in pilots:
        for seed in seeds:
            game = position.game()
            solved, choices = play(position, game, PILOTS[name].make(game.view(0), seed))
            print(f"\n{name}, seed {seed}: {'solved' if solved else 'failed'}")
            for seat, choice in choices:
                print(f"  {name if seat == 0 else 'rival':8} {choice}")


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="python -m tests.pilots.positions", description=__doc__)
    parser.add_argument("pilots", nargs="+", choices=PILOTS, metavar="PILOT", help=", ".join(PILOTS))
    parser.add_argument("--seeds", type=int, default=1, metavar="N", help="tries at each position")
    parser.add_argument("--show", metavar="TITLE", help="print the choices made; part of a title will do")
    options = parser.parse_args(arguments)
    if options.seeds < 1:
        parser.error("--seeds must be 1 or more")
    seeds = range(options.seeds)
    if options.show is None:
        print_results(options.pilots, seeds)
        return
    found = [position for position in POSITIONS if options.show.lower() in position.title.lower()]
    if len(found) != 1:
        parser.error(f"{len(found)} titles contain {options.show!r}, and --show needs exactly one")
    print_choices(found[0], options.pilots, seeds)


if __name__ == "__main__":
    main()

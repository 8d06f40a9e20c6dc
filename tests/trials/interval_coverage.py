"""How often the intervals of real batches hold the true value: `python -m tests.trials.interval_coverage`.

In each run the greedy pilot plays 1,000 games against the passive rival, to compare The Heist with the same
list after one swap.
The mean over all the runs stands in for the true value.
"""

from collections import defaultdict

from crew_builder.game.crew import crew_of
from crew_builder.trials.batch import play_batch
from crew_builder.trials.metrics import GAME_LENGTH
from crew_builder.trials.plan import BatchPlan, Seating
from crew_builder.trials.report import common_turns
from tests.decks_for_tests import card, heist

RUNS = 100


def estimates_of(report):
    """Each estimate that the window shows, under its kind, its figure and its turn or card."""
    differences = report.comparison.differences[report.plan.seat]
    for suffix, part in (("s", report.overall), (" differences", differences)):
        places = {"game": part.estimates} | {
            f"turn {row.turn}": row.estimates for row in common_turns(part.turns)
        }
        if part is report.overall:
            places |= {row.card.full_name: row.estimates for row in part.cards}
        for place, found in places.items():
            for metric, estimate in found.items():
                if metric in GAME_LENGTH:  # against the passive rival, the turn of the win says the same
                    continue
                yield (("rate" if metric.is_rate else "mean") + suffix, metric.key, place), estimate


def main():
    swapped = heist().remove(card("Floor It")).add(card("Psycho Squad"))
    by_figure = defaultdict(list)
    for seed in range(RUNS):
        report = play_batch(
            BatchPlan(crew_of(heist()), seed, 1000, Seating.FIRST, "greedy", other=crew_of(swapped)), jobs=1
        )
        for name, estimate in estimates_of(report):
            by_figure[name].append(estimate)
    by_kind = defaultdict(list)
    for (kind, *name), estimates in by_figure.items():
        if len(estimates) == RUNS:
            truth = sum(each.mean * each.count for each in estimates) / sum(each.count for each in estimates)
            held = [each for each in estimates if each.low <= truth <= each.high]
            by_kind[kind].append((len(held) / RUNS, name))
    for kind, shares in by_kind.items():
        mean, (lowest, name) = sum(share for share, _ in shares) / len(shares), min(shares)
        print(f"{len(shares)} {kind}: {mean:.1%} held; lowest {lowest:.0%} ({', '.join(name)})")


if __name__ == "__main__":
    main()

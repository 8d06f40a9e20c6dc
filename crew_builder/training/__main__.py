"""The command that trains the pilots' weights: `python -m crew_builder.training DECKS`."""

import time
from pathlib import Path

import click

from crew_builder.pilots.planner.weights import TABLES, shipped_folder, write_table
from crew_builder.training.decks import split_lists
from crew_builder.training.generations import TrainingPlan, train

_USUAL = TrainingPlan()
_COUNT = click.IntRange(min=1)


@click.command(context_settings={"show_default": True})
@click.argument("decks", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("-o", "--output", type=click.Path(file_okay=False, path_type=Path), help="Another folder.")
@click.option("--generations", type=_COUNT, default=_USUAL.generations)
@click.option("--rounds", type=_COUNT, default=_USUAL.rounds, help="In a generation.")
@click.option("--games", type=_COUNT, default=_USUAL.games, help="In a round.")
@click.option("--match-games", type=_COUNT, default=_USUAL.match_games)
@click.option("--seed", type=int, default=_USUAL.seed)
def main(decks: Path, output: Path | None, **plan: int) -> None:
    """Train the planner and the expert by self-play. DECKS is a JSON file of real deck lists."""
    start = time.monotonic()
    lists, _ = split_lists(decks)
    for generation in train(lists, TrainingPlan(**plan)):
        if generation.is_kept:
            for table, rows in zip(TABLES, generation.tables, strict=True):
                write_table(output or shipped_folder(), table, rows)
        verdict = "kept" if generation.is_kept else "not kept"
        click.echo(
            f"Generation {generation.number} won {generation.win_rate:.1%} of its match, and is {verdict}. "
            f"Errors: positions {generation.position_error:.4f}, choices {generation.choice_error:.3f}. "
            f"{(time.monotonic() - start) / 60:.1f} minutes so far."
        )


if __name__ == "__main__":
    main()

"""The `goldfish` command: a pilot plays whole games, and the results are printed as tables or JSON."""

import sys
from math import isfinite

import click

from crew_builder.cli.output import json_option, print_json, print_table, styled
from crew_builder.cli.sources import card_pool, find_deck
from crew_builder.cli.status import print_stderr
from crew_builder.decks.hands import new_seed
from crew_builder.errors import CrewError
from crew_builder.game.crew import Crew, crew_of
from crew_builder.pilots.roster import DEFAULT_PILOT, PILOTS
from crew_builder.trials import metrics
from crew_builder.trials.batch import play_batch
from crew_builder.trials.estimates import Estimate
from crew_builder.trials.metrics import Metric
from crew_builder.trials.plan import BatchPlan, Seating, default_games
from crew_builder.trials.report import (
    BatchReport,
    Differences,
    EstimatesByMetric,
    ReportSection,
    TurnRow,
    common_turns,
    is_within_noise,
)

_PILOT_CHOICE = click.Choice(list(PILOTS), case_sensitive=False)
_DEFAULT_GAMES = ", ".join(f"{name} {pilot.default_games:,}" for name, pilot in PILOTS.items())


@click.command()
@click.argument("source", metavar="DECK")
@click.option("--rival", metavar="DECK", help="Play against this deck, not the passive rival.")
@click.option(
    "--pilot", type=_PILOT_CHOICE, default=DEFAULT_PILOT, show_default=True, help="Who plays your deck."
)
@click.option(
    "--rival-pilot", type=_PILOT_CHOICE, help=f"Who plays the rival's deck.  [default: {DEFAULT_PILOT}]"
)
@click.option(
    "--games",
    type=int,
    metavar="N",
    help=f"How many. The default is that of the slower pilot: {_DEFAULT_GAMES}.",
)
@click.option("--seed", type=click.IntRange(min=0), metavar="N", help="The same seed repeats the games.")
@click.option(
    "--jobs", type=click.IntRange(min=1), metavar="N", help="Processes to use; by default one a core."
)
@click.option("--first", is_flag=True, help="You go first in every game.")
@click.option("--second", is_flag=True, help="You go second in every game.")
@click.option("--alternate", is_flag=True, help="You go first and second in turn.")
@click.option("--compare", metavar="DECK", help="Play the same games with this deck too.")
@json_option
def goldfish(
    source: str,
    rival: str | None,
    pilot: str,
    rival_pilot: str | None,
    games: int | None,
    seed: int | None,
    jobs: int | None,
    first: bool,
    second: bool,
    alternate: bool,
    compare: str | None,
    as_json: bool,
) -> None:
    """Play whole games, and report how the deck did.

    You go first against the passive rival, and the seats alternate against a deck.
    """
    if [first, second, alternate].count(True) > 1:
        raise CrewError("Choose only one of --first, --second and --alternate.")
    if second:
        seating = Seating.SECOND
    elif first or not (alternate or rival):
        seating = Seating.FIRST
    else:
        seating = Seating.ALTERNATING
    if rival_pilot and rival is None:
        raise CrewError("--rival-pilot needs a deck to play: name one with --rival.")
    rival_pilot = rival_pilot or DEFAULT_PILOT
    # Each is read once, since standard input cannot be read again.
    crews: dict[str | None, Crew] = {
        name: crew_of(find_deck(name, card_pool()).deck)
        for name in dict.fromkeys((source, rival, compare))
        if name is not None
    }
    plan = BatchPlan(
        crews[source],
        seed=new_seed() if seed is None else seed,
        games=default_games(pilot, rival_pilot if rival else None) if games is None else games,
        seat=seating,
        pilot=pilot,
        rival=crews.get(rival),
        rival_pilot=rival_pilot,
        other=crews.get(compare),
    )
    report = _play_with_progress_bar(plan, jobs)
    if as_json:
        print_json(_report_json(report))
    else:
        _print_report(report)
    for notice in report.notices:
        print_stderr(notice)


def _play_with_progress_bar(plan: BatchPlan, jobs: int | None) -> BatchReport:
    """Play the batch, with a progress bar and the time left if standard error is a terminal."""
    if not (sys.stderr and sys.stderr.isatty()):
        return play_batch(plan, jobs)
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Playing", total=plan.games)
        return play_batch(plan, jobs, lambda done: bar.update(task, completed=done))


def _report_json(report: BatchReport) -> dict[str, object]:
    plan, comparison = report.plan, report.comparison
    fields = _sections_json(report.sections) | {
        "seed": plan.seed,
        "seat": plan.seat,
        "pilot": plan.pilot,
        "rival_pilot": plan.rival_pilot if plan.rival else "passive",
        "method": report.method,
        "notices": report.notices,
    }
    if comparison:
        differences = {seat: _differences_json(each) for seat, each in comparison.differences.items()}
        fields |= {"other": _sections_json(comparison.sections), "difference": _nest_seats(differences)}
    return fields


def _nest_seats(by_seating: dict[Seating, dict[str, object]]) -> dict[str, object]:
    """Return the fields for all games, with each seat's own under "first" and "second"."""
    overall = next(iter(by_seating.values()))
    return overall | {seat.value: by_seating.get(seat) for seat in (Seating.FIRST, Seating.SECOND)}


def _sections_json(sections: dict[Seating, ReportSection]) -> dict[str, object]:
    return _nest_seats({seat: _section_json(section) for seat, section in sections.items()})


def _section_json(section: ReportSection) -> dict[str, object]:
    return {
        "games": section.games,
        "wins": section.wins,
        "losses": section.losses,
        "ties": section.ties,
        **_estimates_json(metrics.PER_GAME, section.estimates),
        "turns": _turns_json(section.turns),
        "win_turns": [
            {"turn": turn, "share": share.mean, "intervals": {"share": _interval_json(share)}}
            for turn, share in section.win_turns.items()
        ],
        "cards": [
            {"name": row.card.full_name, **_estimates_json(metrics.PER_CARD, row.estimates)}
            for row in section.cards
        ],
    }


def _differences_json(differences: Differences) -> dict[str, object]:
    return {
        **_estimates_json(metrics.PER_GAME, differences.estimates),
        "within_noise": {
            metric.key: is_within_noise(difference) for metric, difference in differences.estimates.items()
        },
        "turns": _turns_json(differences.turns),
    }


def _turns_json(turns: list[TurnRow]) -> list[dict[str, object]]:
    return [
        {"turn": row.turn, "games": row.games, **_estimates_json(metrics.PER_TURN, row.estimates)}
        for row in turns
    ]


def _estimates_json(wanted: tuple[Metric, ...], estimates: EstimatesByMetric) -> dict[str, object]:
    return {
        **{metric.key: estimates[metric].mean if metric in estimates else None for metric in wanted},
        "intervals": {metric.key: _interval_json(estimate) for metric, estimate in estimates.items()},
    }


def _interval_json(estimate: Estimate) -> list[float] | None:
    return [estimate.low, estimate.high] if isfinite(estimate.high) else None


def _print_report(report: BatchReport) -> None:
    click.echo(f"{styled(report.title, bold=True)}\n{report.method}")
    _print_outcomes(report.sections)
    for section in report.sections.values():
        _print_turns(f"{section.title}, by turn", section.turns)
    click.echo(styled(metrics.TURNS_NOTE, dim=True))
    _print_heading("Cards")
    print_table(
        ["Card", *(metric.title for metric in metrics.PER_CARD)],
        ([row.card.full_name, *_cells(metrics.PER_CARD, row.estimates)] for row in report.overall.cards),
    )
    click.echo(styled(metrics.CARDS_NOTE, dim=True))
    if comparison := report.comparison:
        _print_heading(comparison.title)
        _print_outcomes(comparison.sections)
        for differences in comparison.differences.values():
            _print_heading(f"{differences.title}, the difference")
            click.echo("\n".join(map(styled, differences.sentences)))
        _print_turns("The difference by turn", comparison.differences[report.plan.seat].turns, signed=True)
        click.echo(styled(metrics.DIFFERENCES_NOTE, dim=True))


def _print_heading(title: str) -> None:
    click.echo(f"\n{styled(title, bold=True)}")


def _print_outcomes(sections: dict[Seating, ReportSection]) -> None:
    click.echo()
    for section in sections.values():
        click.echo(section.outcome_sentence)
    click.echo()
    columns = sections.values()
    rows = [
        [metric.title, *(_cells((metric,), section.estimates)[0] for section in columns)]
        for metric in metrics.PER_GAME
    ]
    for turn in next(iter(columns)).win_turns:
        shares = (section.win_turns.get(turn) for section in columns)
        rows.append(
            [
                f"Won on turn {turn}",
                *(share.format_with_interval(rate=True) if share else "–" for share in shares),
            ]
        )
    print_table(["", *(section.title for section in columns)], rows)


def _print_turns(title: str, turns: list[TurnRow], *, signed: bool = False) -> None:
    _print_heading(title)
    # Three metrics with their intervals are as many as fit a terminal.
    for columns in (metrics.PER_TURN[:3], metrics.PER_TURN[3:]):
        print_table(
            ["Turn", "Games", *(metric.title for metric in columns)],
            (
                [str(row.turn), f"{row.games:,}", *_cells(columns, row.estimates, signed=signed)]
                for row in common_turns(turns)
            ),
        )


def _cells(wanted: tuple[Metric, ...], estimates: EstimatesByMetric, *, signed: bool = False) -> list[str]:
    """Return a table cell for each wanted metric, with a dash where no game gave it."""
    return [
        estimates[metric].format_with_interval(rate=metric.is_rate, signed=signed)
        if metric in estimates
        else "–"
        for metric in wanted
    ]

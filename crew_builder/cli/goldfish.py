"""`goldfish`: whole games, played by a pilot."""

import sys
from math import isfinite

import click

from crew_builder.cli.output import json_option, print_json, print_table, styled
from crew_builder.cli.sources import card_pool, find_deck
from crew_builder.cli.status import print_stderr
from crew_builder.decks.hands import new_seed
from crew_builder.errors import CrewError
from crew_builder.game.crew import Crew, crew_of
from crew_builder.trials import figures
from crew_builder.trials.estimates import Estimate
from crew_builder.trials.figures import Figure
from crew_builder.trials.plan import PILOTS, USUAL_GAMES, Plan, Seating
from crew_builder.trials.report import Figures, Gaps, Report, Section, TurnRow, common, within_noise
from crew_builder.trials.workers import play

_PILOT = click.Choice(list(PILOTS), case_sensitive=False)


@click.command()
@click.argument("source", metavar="DECK")
@click.option("--rival", metavar="DECK", help="Play against this deck, not the passive rival.")
@click.option("--pilot", type=_PILOT, default="greedy", show_default=True, help="Who plays your deck.")
@click.option("--rival-pilot", type=_PILOT, help="Who plays the rival's deck.  [default: greedy]")
@click.option("--games", type=int, default=USUAL_GAMES, show_default=True, metavar="N", help="How many.")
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
    games: int,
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
    if first + second + alternate > 1:
        raise CrewError("Choose only one of --first, --second and --alternate.")
    first = first or not (alternate or rival)
    if rival_pilot and rival is None:
        raise CrewError("--rival-pilot needs a deck to play: name one with --rival.")
    # Each is read once, since standard input cannot be read again.
    crews: dict[str | None, Crew] = {
        name: crew_of(find_deck(name, card_pool()).deck)
        for name in dict.fromkeys((source, rival, compare))
        if name is not None
    }
    plan = Plan(
        crews[source],
        seed=new_seed() if seed is None else seed,
        games=games,
        seat=Seating.SECOND if second else Seating.FIRST if first else Seating.ALTERNATING,
        pilot=pilot,
        rival=crews.get(rival),
        rival_pilot=rival_pilot or "greedy",
        other=crews.get(compare),
    )
    report = _play(plan, jobs)
    if as_json:
        print_json(_record(report))
    else:
        _say(report)
    for notice in report.notices:
        print_stderr(notice)


def _play(plan: Plan, jobs: int | None) -> Report:
    if not (sys.stderr and sys.stderr.isatty()):
        return play(plan, jobs)
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Playing", total=plan.games)
        return play(plan, jobs, lambda done: bar.update(task, completed=done))


def _record(report: Report) -> dict[str, object]:
    plan, comparison = report.plan, report.comparison
    record = _sections_record(report.sections) | {
        "seed": plan.seed,
        "seat": plan.seat,
        "pilot": plan.pilot,
        "rival_pilot": plan.rival_pilot if plan.rival else "passive",
        "method": report.method,
        "notices": report.notices,
    }
    if comparison:
        gaps = {seat: _gaps_record(each) for seat, each in comparison.gaps.items()}
        record |= {"other": _sections_record(comparison.sections), "difference": _with_seats(gaps)}
    return record


def _with_seats(records: dict[Seating, dict[str, object]]) -> dict[str, object]:
    overall = next(iter(records.values()))
    return overall | {seat.value: records.get(seat) for seat in (Seating.FIRST, Seating.SECOND)}


def _sections_record(sections: dict[Seating, Section]) -> dict[str, object]:
    return _with_seats({seat: _section_record(section) for seat, section in sections.items()})


def _section_record(section: Section) -> dict[str, object]:
    return {
        "games": section.games,
        "wins": section.wins,
        "losses": section.losses,
        "ties": section.ties,
        **_means(figures.OF_A_GAME, section.figures),
        "turns": _turns_record(section.turns),
        "win_turns": [
            {"turn": turn, "share": share.mean, "intervals": {"share": _interval(share)}}
            for turn, share in section.win_turns.items()
        ],
        "cards": [
            {"name": row.card.full_name, **_means(figures.OF_A_CARD, row.figures)} for row in section.cards
        ],
    }


def _gaps_record(gaps: Gaps) -> dict[str, object]:
    return {
        **_means(figures.OF_A_GAME, gaps.figures),
        "within_noise": {figure.key: within_noise(gap) for figure, gap in gaps.figures.items()},
        "turns": _turns_record(gaps.turns),
    }


def _turns_record(turns: list[TurnRow]) -> list[dict[str, object]]:
    return [{"turn": row.turn, "games": row.games, **_means(figures.OF_A_TURN, row.figures)} for row in turns]


def _means(wanted: tuple[Figure, ...], found: Figures) -> dict[str, object]:
    return {
        **{figure.key: found[figure].mean if figure in found else None for figure in wanted},
        "intervals": {figure.key: _interval(estimate) for figure, estimate in found.items()},
    }


def _interval(estimate: Estimate) -> list[float] | None:
    return [estimate.low, estimate.high] if isfinite(estimate.high) else None


def _say(report: Report) -> None:
    click.echo(f"{styled(report.title, bold=True)}\n{report.method}")
    _say_outcomes(report.sections)
    for section in report.sections.values():
        _say_turns(f"{section.title}, by turn", section.turns)
    click.echo(styled(figures.TURNS_NOTE, dim=True))
    _heading("Cards")
    print_table(
        ["Card", *(figure.title for figure in figures.OF_A_CARD)],
        ([row.card.full_name, *_cells(figures.OF_A_CARD, row.figures)] for row in report.overall.cards),
    )
    click.echo(styled(figures.CARDS_NOTE, dim=True))
    if comparison := report.comparison:
        _heading(comparison.title)
        _say_outcomes(comparison.sections)
        for gaps in comparison.gaps.values():
            _heading(f"{gaps.title}, the difference")
            click.echo("\n".join(map(styled, gaps.sentences)))
        _say_turns("The difference by turn", comparison.gaps[report.plan.seat].turns, signed=True)
        click.echo(styled(figures.GAPS_NOTE, dim=True))


def _heading(title: str) -> None:
    click.echo(f"\n{styled(title, bold=True)}")


def _say_outcomes(sections: dict[Seating, Section]) -> None:
    click.echo()
    for section in sections.values():
        click.echo(section.score)
    click.echo()
    columns = sections.values()
    rows = [
        [figure.title, *(_cells((figure,), section.figures)[0] for section in columns)]
        for figure in figures.OF_A_GAME
    ]
    for turn in next(iter(columns)).win_turns:
        shares = (section.win_turns.get(turn) for section in columns)
        rows.append([f"Won on turn {turn}", *(share.words(rate=True) if share else "–" for share in shares)])
    print_table(["", *(section.title for section in columns)], rows)


def _say_turns(title: str, turns: list[TurnRow], *, signed: bool = False) -> None:
    _heading(title)
    # Three figures with their intervals are as many as fit a terminal.
    for some in (figures.OF_A_TURN[:3], figures.OF_A_TURN[3:]):
        print_table(
            ["Turn", "Games", *(figure.title for figure in some)],
            (
                [str(row.turn), f"{row.games:,}", *_cells(some, row.figures, signed=signed)]
                for row in common(turns)
            ),
        )


def _cells(wanted: tuple[Figure, ...], found: Figures, *, signed: bool = False) -> list[str]:
    return [found[each].words(rate=each.rate, signed=signed) if each in found else "–" for each in wanted]

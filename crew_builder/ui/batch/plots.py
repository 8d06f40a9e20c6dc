"""A report's figures as charts and captions."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from math import isfinite
from typing import NamedTuple, TypeVar

from crew_builder.trials import figures
from crew_builder.trials.estimates import Estimate, rate_of
from crew_builder.trials.figures import Figure
from crew_builder.trials.plan import Seating
from crew_builder.trials.report import Comparison, Gaps, Report, Section, common, within_noise
from crew_builder.ui.charts import Chart, Series
from crew_builder.words import listed, percent

_Part = TypeVar("_Part", Section, Gaps)


class Plot(NamedTuple):
    chart: Chart
    headline: str = ""
    words: str = ""


def own_plots(report: Report) -> dict[Figure, Plot]:
    seats, plots = _seats(report.sections), {}
    for figure in figures.OF_A_GAME:
        overall = report.overall.figures.get(figure)
        chart = _win_turns(seats) if figure is figures.WIN_TURN else _by_seat(figure, {figure.title: seats})
        words = "\n".join(
            f"{each.title}: {each.figures[figure].words(rate=figure.rate)}"
            for each in report.sections.values()
            if figure in each.figures
        )
        plots[figure] = Plot(chart, figure.say(overall.mean) if overall else "", words)
    return plots | {figure: Plot(_by_turn(figure, seats)) for figure in figures.OF_A_TURN}


def gap_plots(report: Report, comparison: Comparison) -> dict[Figure, Plot]:
    decks = {"This deck": _seats(report.sections), "Other deck": _seats(comparison.sections)}
    overall, seats, plots = comparison.gaps[report.plan.seat], _seats(comparison.gaps), {}
    sentences = dict(zip(overall.figures, overall.sentences, strict=True))
    for figure in figures.OF_A_GAME:
        chart = _by_seat(figure, decks)
        if not (gap := overall.figures.get(figure)):
            plots[figure] = Plot(chart, words="No game was won by both decks.")
            continue
        lines = [sentences[figure].removeprefix(f"{figure.title}: ")]
        lines += [_seat_gap(figure, seat) for seat in seats if figure in seat.figures]
        headline = "Within noise" if within_noise(gap) else figure.say_gap(gap.mean)
        plots[figure] = Plot(chart, headline, "\n".join(lines))
    for figure in figures.OF_A_TURN:
        words = "\n".join(_turns_beyond_noise(figure, seat) for seat in seats)
        plots[figure] = Plot(_by_turn(figure, seats), words=words)
    return plots


def _seats(parts: Mapping[Seating, _Part]) -> list[_Part]:
    return [part for seat, part in parts.items() if seat != Seating.ALTERNATING]


def _seat_gap(figure: Figure, seat: Gaps) -> str:
    gap = seat.figures[figure]
    noise = ""
    if within_noise(gap):
        noise = ", within noise" if gap.low <= 0 <= gap.high else ", too few games to tell"
    return f"{seat.title}: {gap.words(rate=figure.rate, signed=True)}{noise}"


def _turns_beyond_noise(figure: Figure, seat: Gaps) -> str:
    real = [row.turn for row in common(seat.turns) if not within_noise(row.figures[figure])]
    if not real:
        return f"{seat.title}: within noise on every turn"
    runs = ([turn for _, turn in run] for _, run in groupby(enumerate(real), lambda it: it[1] - it[0]))
    turns = listed(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)
    return f"{seat.title}: beyond noise on turn{'s' if real[1:] else ''} {turns}"


def _series(name: str, estimates: Iterable[Estimate | None]) -> Series:
    found = list(estimates)
    return Series(
        name,
        [each.mean if each else None for each in found],
        [(each.low, each.high) if each and isfinite(each.high) else None for each in found],
    )


def _by_seat(figure: Figure, decks: dict[str, list[Section]]) -> Chart:
    columns = [seat.title.removeprefix("Going ") for seat in next(iter(decks.values()))]
    series = [_series(name, (seat.figures.get(figure) for seat in seats)) for name, seats in decks.items()]
    return Chart("Going", _unit(figure), columns, series, figure.say, bars=True, in_percent=figure.rate)


def _win_turns(seats: list[Section]) -> Chart:
    won = [turn for seat in seats for turn in seat.win_turns]
    turns = range(min(won, default=1), max(won, default=0) + 1)
    series = [
        _series(seat.title, (seat.win_turns.get(turn) or rate_of(0, seat.games) for turn in turns))
        for seat in seats
    ]
    return Chart("Won on turn", "Games", list(map(str, turns)), series, percent, bars=True, in_percent=True)


def _by_turn(figure: Figure, seats: list[_Part]) -> Chart:
    lines = {seat.title: {row.turn: row.figures[figure] for row in common(seat.turns)} for seat in seats}
    turns = range(1, max(map(len, lines.values())) + 1)
    series = [_series(name, map(line.get, turns)) for name, line in lines.items()]
    unit, say = ("Difference", figure.say_gap) if isinstance(seats[0], Gaps) else (_unit(figure), figure.say)
    return Chart("Turn", unit, list(map(str, turns)), series, say, in_percent=figure.rate)


def _unit(figure: Figure) -> str:
    return "Games" if figure.rate else "Mean"

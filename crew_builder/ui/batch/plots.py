"""Turns a report into a chart and a caption for each metric."""

from collections.abc import Iterable, Mapping
from math import isfinite
from typing import NamedTuple, TypeVar

from crew_builder.trials import metrics
from crew_builder.trials.estimates import Estimate, estimate_rate
from crew_builder.trials.metrics import Metric
from crew_builder.trials.plan import Seating
from crew_builder.trials.report import (
    BatchReport,
    DeckComparison,
    Differences,
    ReportSection,
    common_turns,
    is_within_noise,
)
from crew_builder.ui.charts import Chart, Series
from crew_builder.words import listed, percent

_SeatResults = TypeVar("_SeatResults", ReportSection, Differences)


class MetricPlot(NamedTuple):
    """What one metric's tile shows."""

    chart: Chart
    headline: str = ""
    caption: str = ""


def deck_plots(report: BatchReport) -> dict[Metric, MetricPlot]:
    """Return a plot of the deck's own results for each metric."""
    seats = _single_seats(report.sections)
    plots = {}
    for metric in metrics.PER_GAME:
        overall = report.overall.estimates.get(metric)
        chart = (
            _chart_of_win_turns(seats)
            if metric is metrics.WIN_TURN
            else _chart_by_seat(metric, {metric.title: seats})
        )
        caption = "\n".join(
            f"{each.title}: {each.estimates[metric].format_with_interval(rate=metric.is_rate)}"
            for each in report.sections.values()
            if metric in each.estimates
        )
        plots[metric] = MetricPlot(chart, metric.format_value(overall.mean) if overall else "", caption)
    return plots | {metric: MetricPlot(_chart_by_turn(metric, seats)) for metric in metrics.PER_TURN}


def difference_plots(report: BatchReport, comparison: DeckComparison) -> dict[Metric, MetricPlot]:
    """Return a plot for each metric that shows how the other deck differs from this one."""
    decks = {"This deck": _single_seats(report.sections), "Other deck": _single_seats(comparison.sections)}
    overall = comparison.differences[report.plan.seat]
    seats = _single_seats(comparison.differences)
    plots = {}
    sentences = dict(zip(overall.estimates, overall.sentences, strict=True))
    for metric in metrics.PER_GAME:
        chart = _chart_by_seat(metric, decks)
        if not (difference := overall.estimates.get(metric)):
            plots[metric] = MetricPlot(chart, caption="No game was won by both decks.")
            continue
        lines = [sentences[metric].removeprefix(f"{metric.title}: ")]
        lines += [_describe_seat_difference(metric, seat) for seat in seats if metric in seat.estimates]
        headline = (
            "Within noise" if is_within_noise(difference) else metric.format_difference(difference.mean)
        )
        plots[metric] = MetricPlot(chart, headline, "\n".join(lines))
    for metric in metrics.PER_TURN:
        caption = "\n".join(_describe_turns_beyond_noise(metric, seat) for seat in seats)
        plots[metric] = MetricPlot(_chart_by_turn(metric, seats), caption=caption)
    return plots


def _single_seats(parts: Mapping[Seating, _SeatResults]) -> list[_SeatResults]:
    """Return the results for going first and for going second, without those for all games."""
    return [part for seat, part in parts.items() if seat != Seating.ALTERNATING]


def _describe_seat_difference(metric: Metric, seat: Differences) -> str:
    difference = seat.estimates[metric]
    noise = ""
    if is_within_noise(difference):
        noise = ", within noise" if difference.low <= 0 <= difference.high else ", too few games to tell"
    return f"{seat.title}: {difference.format_with_interval(rate=metric.is_rate, signed=True)}{noise}"


def _describe_turns_beyond_noise(metric: Metric, seat: Differences) -> str:
    turns = [row.turn for row in common_turns(seat.turns) if not is_within_noise(row.estimates[metric])]
    if not turns:
        return f"{seat.title}: within noise on every turn"
    noun = "turn" if len(turns) == 1 else "turns"
    return f"{seat.title}: beyond noise on {noun} {listed(_format_ranges(turns))}"


def _format_ranges(numbers: list[int]) -> list[str]:
    """Join neighbouring numbers into ranges: 1, 2, 3 and 5 become "1–3" and "5"."""
    starts = [number for number in numbers if number - 1 not in numbers]
    ends = [number for number in numbers if number + 1 not in numbers]
    return [str(start) if start == end else f"{start}–{end}" for start, end in zip(starts, ends, strict=True)]


def _series(name: str, estimates: Iterable[Estimate | None]) -> Series:
    points = list(estimates)
    return Series(
        name,
        [each.mean if each else None for each in points],
        [(each.low, each.high) if each and isfinite(each.high) else None for each in points],
    )


def _chart_by_seat(metric: Metric, decks: dict[str, list[ReportSection]]) -> Chart:
    columns = [seat.title.removeprefix("Going ") for seat in next(iter(decks.values()))]
    series = [_series(name, (seat.estimates.get(metric) for seat in seats)) for name, seats in decks.items()]
    return Chart(
        "Going", _unit(metric), columns, series, metric.format_value, bars=True, in_percent=metric.is_rate
    )


def _chart_of_win_turns(seats: list[ReportSection]) -> Chart:
    won = [turn for seat in seats for turn in seat.win_turns]
    turns = range(min(won, default=1), max(won, default=0) + 1)
    series = [
        _series(seat.title, (seat.win_turns.get(turn) or estimate_rate(0, seat.games) for turn in turns))
        for seat in seats
    ]
    return Chart("Won on turn", "Games", list(map(str, turns)), series, percent, bars=True, in_percent=True)


def _chart_by_turn(metric: Metric, seats: list[_SeatResults]) -> Chart:
    lines = {
        seat.title: {row.turn: row.estimates[metric] for row in common_turns(seat.turns)} for seat in seats
    }
    turns = range(1, max(map(len, lines.values())) + 1)
    series = [_series(name, map(line.get, turns)) for name, line in lines.items()]
    if isinstance(seats[0], Differences):
        unit, format_value = "Difference", metric.format_difference
    else:
        unit, format_value = _unit(metric), metric.format_value
    return Chart("Turn", unit, list(map(str, turns)), series, format_value, in_percent=metric.is_rate)


def _unit(metric: Metric) -> str:
    return "Games" if metric.is_rate else "Mean"

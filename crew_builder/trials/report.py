"""What a batch found, with the titles and sentences that the window and the command line share."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from crew_builder.cards.card import Card
from crew_builder.game.crew import Crew
from crew_builder.trials import metrics
from crew_builder.trials.counts import DIFFERENCE, OTHER_DECK, THIS_DECK, MetricKey, ValueCounts
from crew_builder.trials.estimates import (
    Estimate,
    estimate_mean,
    estimate_mean_difference,
    estimate_rate,
    estimate_rate_difference,
)
from crew_builder.trials.metrics import Metric
from crew_builder.trials.plan import BatchPlan, Seating
from crew_builder.words import counted, listed

EstimatesByMetric = dict[Metric, Estimate]  # a metric that no game gave is left out
_Histograms = defaultdict[MetricKey, Counter[int]]
_Estimator = Callable[[Metric, int], Estimate]  # from a metric and its turn, or 0 for the whole game

_MIN_PAIRS = 30  # with fewer, a run of equal differences would pass for certainty
_MIN_SHARE_REACHING_TURN = 0.01
_SEATING_PHRASES = {
    Seating.FIRST: "going first",
    Seating.SECOND: "going second",
    Seating.ALTERNATING: "going first and second in turn",
}


class TurnRow(NamedTuple):
    """The estimates for one of the player's turns."""

    turn: int
    reached: Estimate  # the share of games that reached this turn
    games: int  # how many did
    estimates: EstimatesByMetric


class CardRow(NamedTuple):
    """How often and when one card was played, sold or left in hand."""

    card: Card
    estimates: EstimatesByMetric


class ReportSection(NamedTuple):
    """One deck's results over all games, or over those in which it went first, or second."""

    title: str
    games: int
    wins: int
    losses: int
    ties: int  # games with no winner, which today's rules never give
    estimates: EstimatesByMetric
    win_turns: dict[int, Estimate]  # the share of all games won on each turn
    turns: list[TurnRow]
    cards: list[CardRow]

    @property
    def outcome_sentence(self) -> str:
        outcomes = (
            counted(self.wins, "win"),
            counted(self.losses, "loss", "losses"),
            counted(self.ties, "tie"),
        )
        return f"{self.title}: {listed(outcomes)}."


class Differences(NamedTuple):
    """The other deck's results less this deck's, game by game."""

    title: str
    estimates: EstimatesByMetric
    sentences: list[str]  # one for each of `estimates`
    turns: list[TurnRow]


class DeckComparison(NamedTuple):
    """The other deck's own results, and how they differ from this deck's."""

    title: str
    sections: dict[Seating, ReportSection]  # the other deck's own
    differences: dict[Seating, Differences]


class BatchReport(NamedTuple):
    """Everything that a batch found."""

    plan: BatchPlan
    title: str
    method: str
    notices: tuple[str, ...]
    sections: dict[Seating, ReportSection]  # all games come first, under the plan's seating; then each seat
    comparison: DeckComparison | None

    @property
    def overall(self) -> ReportSection:
        """The section that covers all games."""
        return self.sections[self.plan.seat]


def is_within_noise(difference: Estimate) -> bool:
    """Return whether chance alone could explain the difference, or there are too few games to tell."""
    return difference.count < _MIN_PAIRS or difference.low <= 0 <= difference.high


def common_turns(turns: list[TurnRow]) -> list[TurnRow]:
    """Return the turns worth showing: those that at least one game in a hundred reached."""
    return [row for row in turns if row.reached.mean >= _MIN_SHARE_REACHING_TURN]


def build_report(plan: BatchPlan, counts: ValueCounts) -> BatchReport:
    """Turn the counts from all of a plan's games into a report."""
    histograms: defaultdict[tuple[int, Seating], _Histograms] = defaultdict(lambda: defaultdict(Counter))
    for (series, first, key, value), games in counts.items():
        for seating in {plan.seat, Seating.FIRST if first == 0 else Seating.SECOND}:
            histograms[series, seating][key][value] += games
    titles: dict[Seating, str] = {plan.seat: "All games"} if plan.seat == Seating.ALTERNATING else {}
    titles |= {
        seat: f"Going {seat}" for seat in (Seating.FIRST, Seating.SECOND) if (THIS_DECK, seat) in histograms
    }

    def sections(series: int, crew: Crew) -> dict[Seating, ReportSection]:
        return {seat: _build_section(title, crew, histograms[series, seat]) for seat, title in titles.items()}

    comparison = None
    if plan.other:
        name = f"“{plan.other.name}”" if plan.other.name != plan.crew.name else "the other version"
        comparison = DeckComparison(
            f"With {name} in place of “{plan.crew.name}”",
            sections(OTHER_DECK, plan.other),
            {
                seat: _build_differences(
                    title,
                    name,
                    histograms[DIFFERENCE, seat],
                    histograms[THIS_DECK, seat],
                    histograms[OTHER_DECK, seat],
                )
                for seat, title in titles.items()
            },
        )
    rival = f"“{plan.rival.name}”" if plan.rival else "the passive rival"
    title = f"“{plan.crew.name}” against {rival}"
    return BatchReport(
        plan, title, _describe_method(plan), plan.notices, sections(THIS_DECK, plan.crew), comparison
    )


def _describe_method(plan: BatchPlan) -> str:
    if not plan.rival:
        played = "played, and the rival only drew and rolled"
    elif plan.rival_pilot == plan.pilot:
        played = "played both sides"
    else:
        played = f"played, against the {plan.rival_pilot} pilot"
    return (
        f"{counted(plan.games, 'game')}, {_SEATING_PHRASES[plan.seat]}, seed {plan.seed}. "
        f"The {plan.pilot} pilot {played}. This is how the computer did, and no forecast of games between "
        "people. Every range is a 95% interval."
    )


def _build_section(title: str, crew: Crew, histograms: _Histograms) -> ReportSection:
    outcomes = histograms[metrics.WIN.key, 0]
    games, wins, losses = outcomes.total(), outcomes[1], outcomes[0]
    won_on = histograms[metrics.WIN_TURN.key, 0]
    estimate = partial(_estimate_for_deck, histograms)
    return ReportSection(
        title,
        games,
        wins,
        losses,
        games - wins - losses,
        _estimate_metrics(metrics.PER_GAME, 0, histograms, estimate),
        {turn: estimate_rate(won_on[turn], games) for turn in sorted(won_on)},
        _turn_rows(histograms, estimate),
        [_card_row(card, games, histograms) for card in dict.fromkeys(crew.legends + crew.main)],
    )


def _estimate_for_deck(histograms: _Histograms, metric: Metric, turn: int) -> Estimate:
    histogram = histograms[metric.key, turn]
    return (
        estimate_rate(histogram[1], histogram.total())
        if metric.is_rate
        else estimate_mean(histogram, minimum=0)
    )


def _estimate_metrics(
    wanted: tuple[Metric, ...], turn: int, histograms: _Histograms, estimate: _Estimator
) -> EstimatesByMetric:
    return {metric: estimate(metric, turn) for metric in wanted if histograms[metric.key, turn]}


def _turn_rows(histograms: _Histograms, estimate: _Estimator) -> list[TurnRow]:
    games = histograms[metrics.WIN.key, 0].total()
    rows = []
    turn = 1
    while reached := histograms[metrics.AVAILABLE.key, turn].total():
        estimates = _estimate_metrics(metrics.PER_TURN, turn, histograms, estimate)
        rows.append(TurnRow(turn, estimate_rate(reached, games), reached, estimates))
        turn += 1
    return rows


def _card_row(card: Card, games: int, histograms: _Histograms) -> CardRow:
    estimates = {}
    for how_often, when in ((metrics.PLAYED, metrics.PLAYED_TURN), (metrics.SOLD, metrics.SOLD_TURN)):
        turns = histograms[how_often.key, card.id]
        estimates[how_often] = estimate_rate(turns.total(), games)
        if turns:
            estimates[when] = estimate_mean(turns, minimum=1)
    estimates[metrics.LEFT_IN_HAND] = estimate_rate(
        histograms[metrics.LEFT_IN_HAND.key, card.id].total(), games
    )
    return CardRow(card, estimates)


def _build_differences(
    title: str, name: str, histograms: _Histograms, ours: _Histograms, others: _Histograms
) -> Differences:
    def estimate(metric: Metric, turn: int) -> Estimate:
        key = metric.key, turn
        return (
            estimate_rate_difference(histograms[key])
            if metric.is_rate
            else estimate_mean_difference(histograms[key], ours[key], others[key])
        )

    estimates = _estimate_metrics(metrics.PER_GAME, 0, histograms, estimate)
    sentences = [_describe_difference(metric, difference, name) for metric, difference in estimates.items()]
    return Differences(title, estimates, sentences, _turn_rows(histograms, estimate))


def _describe_difference(metric: Metric, difference: Estimate, name: str) -> str:
    if difference.count < _MIN_PAIRS:
        verdict = "That is within noise: there are too few games to tell."
    elif is_within_noise(difference):
        verdict = "That is within noise."
    else:
        down, up = ("earlier", "later") if metric is metrics.WIN_TURN else ("lower", "higher")
        verdict = f"It is {up if difference.mean > 0 else down} with {name}."
    return f"{metric.title}: {difference.format_with_interval(rate=metric.is_rate, signed=True)}. {verdict}"

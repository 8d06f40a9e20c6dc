"""What a batch found, with the titles and sentences that the window and the command line share."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from crew_builder.cards.card import Card
from crew_builder.game.crew import Crew
from crew_builder.trials import figures
from crew_builder.trials.counts import CREW, GAP, OTHER, Key, Tally
from crew_builder.trials.estimates import Estimate, mean_gap, mean_of, rate_gap, rate_of
from crew_builder.trials.figures import Figure
from crew_builder.trials.plan import Plan, Seating
from crew_builder.words import counted, listed

Figures = dict[Figure, Estimate]  # a figure that no game gave is left out
_Spreads = defaultdict[Key, Counter[int]]
_Estimator = Callable[[Figure, int], Estimate]  # from a figure and its turn, or 0 for the whole game

_FEWEST_PAIRS = 30  # with fewer, a run of equal differences would pass for certainty
_RARE_TURN = 0.01
_SEATINGS = {
    Seating.FIRST: "going first",
    Seating.SECOND: "going second",
    Seating.ALTERNATING: "going first and second in turn",
}


class TurnRow(NamedTuple):
    turn: int
    reached: Estimate  # the share of games
    games: int
    figures: Figures


class CardRow(NamedTuple):
    card: Card
    figures: Figures


class Section(NamedTuple):
    """All games, or those in one seat."""

    title: str
    games: int
    wins: int
    losses: int
    ties: int  # games with no winner, which today's rules never give
    figures: Figures
    win_turns: dict[int, Estimate]  # the share of all games won on each turn
    turns: list[TurnRow]
    cards: list[CardRow]

    @property
    def score(self) -> str:
        outcomes = (
            counted(self.wins, "win"),
            counted(self.losses, "loss", "losses"),
            counted(self.ties, "tie"),
        )
        return f"{self.title}: {listed(outcomes)}."


class Gaps(NamedTuple):
    """The other deck's figures less this deck's, game by game."""

    title: str
    figures: Figures
    sentences: list[str]  # one for each of `figures`
    turns: list[TurnRow]


class Comparison(NamedTuple):
    title: str
    sections: dict[Seating, Section]  # the other deck's own
    gaps: dict[Seating, Gaps]


class Report(NamedTuple):
    plan: Plan
    title: str
    method: str
    notices: tuple[str, ...]
    sections: dict[Seating, Section]  # all games come first, under the plan's seating; then each seat
    comparison: Comparison | None

    @property
    def overall(self) -> Section:
        return self.sections[self.plan.seat]


def within_noise(gap: Estimate) -> bool:
    return gap.count < _FEWEST_PAIRS or gap.low <= 0 <= gap.high


def common(turns: list[TurnRow]) -> list[TurnRow]:
    """The turns worth charting: those that at least one game in a hundred reached."""
    return [row for row in turns if row.reached.mean >= _RARE_TURN]


def report_of(plan: Plan, tally: Tally) -> Report:
    spreads: defaultdict[tuple[int, Seating], _Spreads] = defaultdict(lambda: defaultdict(Counter))
    for (series, first, key, value), games in tally.items():
        for seating in {plan.seat, Seating.SECOND if first else Seating.FIRST}:
            spreads[series, seating][key][value] += games
    titles: dict[Seating, str] = {plan.seat: "All games"} if plan.seat == Seating.ALTERNATING else {}
    titles |= {seat: f"Going {seat}" for seat in (Seating.FIRST, Seating.SECOND) if (CREW, seat) in spreads}

    def sections(series: int, crew: Crew) -> dict[Seating, Section]:
        return {seat: _section(title, crew, spreads[series, seat]) for seat, title in titles.items()}

    comparison = None
    if plan.other:
        name = f"“{plan.other.name}”" if plan.other.name != plan.crew.name else "the other version"
        comparison = Comparison(
            f"With {name} in place of “{plan.crew.name}”",
            sections(OTHER, plan.other),
            {
                seat: _gaps(title, name, spreads[GAP, seat], spreads[CREW, seat], spreads[OTHER, seat])
                for seat, title in titles.items()
            },
        )
    rival = f"“{plan.rival.name}”" if plan.rival else "the passive rival"
    title = f"“{plan.crew.name}” against {rival}"
    return Report(plan, title, _method(plan), plan.notices, sections(CREW, plan.crew), comparison)


def _method(plan: Plan) -> str:
    rival = f"the {plan.rival_pilot} pilot flew the rival" if plan.rival else "the rival only drew and rolled"
    return (
        f"{counted(plan.games, 'game')}, {_SEATINGS[plan.seat]}, seed {plan.seed}. "
        f"A simple pilot played ({plan.pilot}), and {rival}: a good player's results will differ. "
        "Every range is a 95% interval."
    )


def _section(title: str, crew: Crew, spreads: _Spreads) -> Section:
    outcomes = spreads[figures.WIN.key, 0]
    games, wins, losses = outcomes.total(), outcomes[1], outcomes[0]
    won_on = spreads[figures.WIN_TURN.key, 0]
    estimate = partial(_own_estimate, spreads)
    return Section(
        title,
        games,
        wins,
        losses,
        games - wins - losses,
        _figures(figures.OF_A_GAME, 0, spreads, estimate),
        {turn: rate_of(won_on[turn], games) for turn in sorted(won_on)},
        _turns(spreads, estimate),
        [_card(card, games, spreads) for card in dict.fromkeys(crew.legends + crew.main)],
    )


def _own_estimate(spreads: _Spreads, figure: Figure, turn: int) -> Estimate:
    spread = spreads[figure.key, turn]
    return rate_of(spread[1], spread.total()) if figure.rate else mean_of(spread, least=0)


def _figures(wanted: tuple[Figure, ...], turn: int, spreads: _Spreads, estimate: _Estimator) -> Figures:
    return {figure: estimate(figure, turn) for figure in wanted if spreads[figure.key, turn]}


def _turns(spreads: _Spreads, estimate: _Estimator) -> list[TurnRow]:
    games, rows, turn = spreads[figures.WIN.key, 0].total(), [], 1
    while reached := spreads[figures.AVAILABLE.key, turn].total():
        found = _figures(figures.OF_A_TURN, turn, spreads, estimate)
        rows.append(TurnRow(turn, rate_of(reached, games), reached, found))
        turn += 1
    return rows


def _card(card: Card, games: int, spreads: _Spreads) -> CardRow:
    found = {}
    for how_often, when in ((figures.PLAYED, figures.PLAYED_TURN), (figures.SOLD, figures.SOLD_TURN)):
        turns = spreads[how_often.key, card.id]
        found[how_often] = rate_of(turns.total(), games)
        if turns:
            found[when] = mean_of(turns, least=1)
    found[figures.LEFT] = rate_of(spreads[figures.LEFT.key, card.id].total(), games)
    return CardRow(card, found)


def _gaps(title: str, name: str, spreads: _Spreads, ours: _Spreads, others: _Spreads) -> Gaps:
    def estimate(figure: Figure, turn: int) -> Estimate:
        key = figure.key, turn
        return rate_gap(spreads[key]) if figure.rate else mean_gap(spreads[key], ours[key], others[key])

    found = _figures(figures.OF_A_GAME, 0, spreads, estimate)
    sentences = [_verdict(figure, gap, name) for figure, gap in found.items()]
    return Gaps(title, found, sentences, _turns(spreads, estimate))


def _verdict(figure: Figure, gap: Estimate, name: str) -> str:
    if gap.count < _FEWEST_PAIRS:
        verdict = "That is within noise: there are too few games to tell."
    elif within_noise(gap):
        verdict = "That is within noise."
    else:
        down, up = ("lower", "higher") if figure.rate else ("earlier", "later")
        verdict = f"It is {up if gap.mean > 0 else down} with {name}."
    return f"{figure.title}: {gap.words(rate=figure.rate, signed=True)}. {verdict}"

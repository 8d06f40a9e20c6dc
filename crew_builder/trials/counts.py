"""Plays a batch's games, and counts what happens to the deck in seat 0."""

from collections import Counter
from collections.abc import Iterable

from crew_builder.game import log
from crew_builder.game.choices import PASS, Ask, Choice, Decision
from crew_builder.game.game import Game
from crew_builder.game.view import View
from crew_builder.pilots.simple import Pilot, PilotMaker, play_out
from crew_builder.trials import metrics
from crew_builder.trials.plan import BatchPlan

MetricKey = tuple[str, int | str]  # a metric's key, with its turn, its card's id, or 0 for the whole game
GameMeasurements = dict[MetricKey, int]
# The number of games for each (series, seat that went first, metric, value). Only whole numbers are kept,
# so the total does not depend on the order in which workers finish.
ValueCounts = Counter[tuple[int, int, MetricKey, int]]
# The series. DIFFERENCE is the other deck's value less this deck's, game by game.
THIS_DECK, OTHER_DECK, DIFFERENCE = range(3)

_CARD_EVENTS = {
    log.PLAYED: metrics.PLAYED.key,
    log.WENT_SOLO: metrics.PLAYED.key,
    log.CALLED: metrics.PLAYED.key,
    log.SOLD: metrics.SOLD.key,
}


def play_games(plan: BatchPlan, numbers: Iterable[int]) -> ValueCounts:
    """Play the plan's games with these numbers, and count the results."""
    counts: ValueCounts = Counter()
    crews, (mine, theirs) = plan.crews, plan.pilots
    for number in numbers:
        games = [Game(plan.setup(crew, number)) for crew in crews]
        measurements = [_play_and_measure(game, mine.make, theirs.make) for game in games]
        if plan.other:
            ours, others = measurements
            measurements.append({key: others[key] - value for key, value in ours.items() if key in others})
        first = games[0].first
        for series, measured in enumerate(measurements):
            counts.update([(series, first, key, value) for key, value in measured.items()])
    return counts


def _play_and_measure(game: Game, mine: PilotMaker, theirs: PilotMaker) -> GameMeasurements:
    """Play the game to its end, and return seat 0's value for each metric."""
    measured: GameMeasurements = {}
    you = game.seats[0]

    def measure_end_of_turn() -> None:
        measured[metrics.HAND.key, you.turns] = len(you.hand)
        measured[metrics.POWER.key, you.turns] = sum(unit.power for unit in you.field)
        measured[metrics.GIGS.key, you.turns] = len(you.gigs)

    def make_measuring_pilot(view: View, seed: int) -> Pilot:
        pilot = mine(view, seed)

        def choose(decision: Decision) -> Choice:
            choice = pilot(decision)
            if decision.ask is Ask.MAIN:
                if (metrics.AVAILABLE.key, you.turns) not in measured:
                    measured[metrics.AVAILABLE.key, you.turns] = you.money
                    measured[metrics.SPENT.key, you.turns] = 0
                    measured[metrics.MISSED_SALE.key, you.turns] = 1  # until the log shows a sale
                if choice.verb is PASS:
                    measure_end_of_turn()
            return choice

        return choose

    result = play_out(game, make_measuring_pilot, theirs)
    if (metrics.AVAILABLE.key, you.turns) in measured and (metrics.HAND.key, you.turns) not in measured:
        measure_end_of_turn()  # the game ended in the middle of the turn
    measured[metrics.WIN.key, 0] = 1 if result.winner == 0 else 0
    if result.winner == 0:
        measured[metrics.WIN_TURN.key, 0] = result.turn
    measured[metrics.OVERTIME.key, 0] = 1 if game.overtime else 0
    measured[metrics.GAME_TURNS.key, 0] = game.turn
    for card in you.hand:
        measured[metrics.LEFT_IN_HAND.key, card.id] = 1
    _measure_log(game.log, measured)
    return measured


def _measure_log(entries: list[log.LogEntry], measured: GameMeasurements) -> None:
    """Add what the log shows: the mulligan, payments, and when each card was first played or sold."""
    turn = 0
    measured[metrics.MULLIGAN.key, 0] = 0
    for event, seat, _, cards, _, numbers, _ in entries:
        if seat != 0:
            continue
        if event is log.TURN:
            turn = numbers[0]
        elif event is log.PAID and (metrics.SPENT.key, turn) in measured:
            measured[metrics.SPENT.key, turn] += numbers[0]
        elif event is log.MULLIGANED:
            measured[metrics.MULLIGAN.key, 0] = 1
        elif event in _CARD_EVENTS:
            # A reaction before the player's first turn counts towards that turn.
            measured.setdefault((_CARD_EVENTS[event], cards[0].id), max(turn, 1))
            if event is log.SOLD and measured.get((metrics.MISSED_SALE.key, turn)):
                measured[metrics.MISSED_SALE.key, turn] = 0
                measured[metrics.AVAILABLE.key, turn] += 1

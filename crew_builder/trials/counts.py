"""Playing a batch's games, and counting what happens in seat 0."""

from collections import Counter
from collections.abc import Callable, Iterable

from crew_builder.game import log
from crew_builder.game.choices import PASS, Ask, Choice, Decision
from crew_builder.game.game import Game
from crew_builder.game.view import View
from crew_builder.pilots.simple import Pilot, PilotMaker, passive_pilot, play_out
from crew_builder.trials import figures
from crew_builder.trials.plan import PILOTS, Plan

Key = tuple[str, int | str]  # a figure's key, with its turn, its card's id, or 0 for the whole game
Record = dict[Key, int]
# Games by (series, who went first, key, value). Whole numbers add up alike in any order.
Tally = Counter[tuple[int, int, Key, int]]
CREW, OTHER, GAP = range(3)  # the series: GAP is OTHER less CREW, game by game

_CARD_EVENTS = {
    log.PLAYED: figures.PLAYED.key,
    log.WENT_SOLO: figures.PLAYED.key,
    log.CALLED: figures.PLAYED.key,
    log.SOLD: figures.SOLD.key,
}


def play_games(plan: Plan, numbers: Iterable[int], progress: Callable[[int], object]) -> Tally:
    """`progress` is told how many of them are done."""
    tally: Tally = Counter()
    crews, mine = plan.crews, PILOTS[plan.pilot]
    theirs = PILOTS[plan.rival_pilot] if plan.rival else passive_pilot
    for done, number in enumerate(numbers, 1):
        games = [Game(plan.setup(crew, number)) for crew in crews]
        records = [record_of(game, mine, theirs) for game in games]
        if plan.other:
            ours, others = records
            records.append({key: others[key] - value for key, value in ours.items() if key in others})
        first = games[0].first
        for series, record in enumerate(records):
            tally.update([(series, first, key, value) for key, value in record.items()])
        progress(done)
    return tally


def record_of(game: Game, mine: PilotMaker, theirs: PilotMaker) -> Record:
    """Plays the game out."""
    record: Record = {}
    you = game.seats[0]

    def count_table() -> None:
        record[figures.HAND.key, you.turns] = len(you.hand)
        record[figures.POWER.key, you.turns] = sum(unit.power for unit in you.field)
        record[figures.GIGS.key, you.turns] = len(you.gigs)

    def watched(view: View, seed: int) -> Pilot:
        pilot = mine(view, seed)

        def choose(decision: Decision) -> Choice:
            choice = pilot(decision)
            if decision.ask is Ask.MAIN:
                if (figures.AVAILABLE.key, you.turns) not in record:
                    record[figures.AVAILABLE.key, you.turns] = you.money
                    record[figures.SPENT.key, you.turns] = 0
                    record[figures.MISSED_SALE.key, you.turns] = 1
                if choice.verb is PASS:
                    count_table()
            return choice

        return choose

    result = play_out(game, watched, theirs)
    if (figures.AVAILABLE.key, you.turns) in record and (figures.HAND.key, you.turns) not in record:
        count_table()  # the game ended in the middle of the turn
    record[figures.WIN.key, 0] = int(result.winner == 0)
    if result.winner == 0:
        record[figures.WIN_TURN.key, 0] = result.turn
    for card in you.hand:
        record[figures.LEFT.key, card.id] = 1
    _read_log(game.log, record)
    return record


def _read_log(entries: list[log.LogEntry], record: Record) -> None:
    turn = record[figures.MULLIGAN.key, 0] = 0
    for event, seat, _, cards, _, numbers, _ in entries:
        if seat != 0:
            continue
        if event is log.TURN:
            turn = numbers[0]
        elif event is log.PAID and (figures.SPENT.key, turn) in record:
            record[figures.SPENT.key, turn] += numbers[0]
        elif event is log.MULLIGANED:
            record[figures.MULLIGAN.key, 0] = 1
        elif event in _CARD_EVENTS:
            # A reaction before the player's first turn counts towards that turn.
            record.setdefault((_CARD_EVENTS[event], cards[0].id), max(turn, 1))
            if event is log.SOLD and record.get((figures.MISSED_SALE.key, turn)):
                record[figures.MISSED_SALE.key, turn] = 0
                record[figures.AVAILABLE.key, turn] += 1

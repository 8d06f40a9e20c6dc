"""A game written down so that it outlives changes to cards and rules, and replaying it."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from crew_builder.cards.card import Card
from crew_builder.cards.pool import Pool
from crew_builder.decks.formats import LEGEND_SLOTS
from crew_builder.game.choices import Ask, Choice, Decision
from crew_builder.game.crew import Crew, fewest_main_cards
from crew_builder.game.game import CONCESSIONS, Game, Setup
from crew_builder.game.log import KINDS, Event
from crew_builder.game.piece import FACE_DOWN
from crew_builder.words import listed_briefly

CONCEDE = "CONCEDE"  # the verb of a recorded concession, which answers no decision

# What a record that is read from JSON may hold. Each limit is far above any real game. Those on names and on
# an event's cards keep a small file from making a huge log.
SeatNumber = Annotated[int, Field(ge=0, le=1)]
CardName = Annotated[str, Field(max_length=300)]
CardIds = Annotated[tuple[str, ...], Field(max_length=5_000, fail_fast=True)]


@dataclass(frozen=True)
class RecordedDeck:
    """A seat's cards by id, in the order that the seed shuffles."""

    name: str
    legends: CardIds
    main: CardIds


@dataclass(frozen=True)
class RecordedChoice:
    """A choice, named by what it is. `Ask` says which fields each kind of decision fills."""

    seat: SeatNumber
    ask: str
    verb: str
    label: str = ""  # as its player read it
    card: str = ""  # the id of the card, or of the piece's card
    source: str = ""
    piece: int = 0  # its number
    legends: tuple[int, ...] = ()  # their pieces' numbers
    gig: tuple[int, int, int] | None = None  # its seat, sides and value
    value: int = 0
    ability: str = ""  # the name of its method
    events_before: int = 0  # how many events came before this choice


@dataclass(frozen=True)
class RecordedEvent:
    """An `Event`, with its kind by name and its cards by id. It holds both seats' secrets."""

    kind: str
    seat: SeatNumber
    cause: str = ""
    cards: CardIds = ()
    pieces: tuple[int, ...] = ()
    numbers: tuple[int, ...] = ()
    text: str = ""


@dataclass(frozen=True)
class RecordedResult:
    winner: SeatNumber
    ending: str  # the name of an `Ending`
    turn: int


@dataclass(frozen=True, kw_only=True)
class GameRecord:
    """A whole or unfinished game. It can be read without any card data."""

    card_names: dict[str, CardName]  # by id, as they were
    decks: tuple[RecordedDeck, RecordedDeck]
    seed: int
    first: Literal[0, 1] | None
    ask_payment: tuple[bool, bool]
    opening: CardIds
    choices: Annotated[tuple[RecordedChoice, ...], Field(fail_fast=True)]
    events: Annotated[tuple[RecordedEvent, ...], Field(fail_fast=True)]
    result: RecordedResult | None

    def name_of(self, card_id: str) -> str:
        return self.card_names.get(card_id, card_id)

    def log(self, reader: int) -> list[str]:
        """Return the events as the sentences that this seat was told."""
        return [self.tell(event, reader) for event in self.events]

    def tell(self, event: RecordedEvent, reader: int) -> str:
        names = [self.name_of(card) for card in event.cards]
        return KINDS[event.kind].tell(
            event.seat == reader, names, event.numbers, event.text, self.name_of(event.cause)
        )


class ReplayStop(NamedTuple):
    """Where and why a record can no longer be replayed."""

    choices_made: int  # how many of the recorded choices still lead to just what they did
    message: str  # a sentence for the player


class ReplayedGame(NamedTuple):
    """A record's game, as far as today's cards and rules agree with it."""

    game: Game | None  # None if it cannot even start
    stop: ReplayStop | None  # None if all of it was replayed


def record_game(game: Game) -> GameRecord:
    """Write a game down. Raises ValueError for one that did not begin from its setup, such as a dealt one."""
    if game.is_dealt:
        raise ValueError("a dealt game has no beginning to record")
    setup, again, choices = game.setup, Game(game.setup), []
    for step in game.history:
        if step < 0:
            choices.append(RecordedChoice(CONCESSIONS.index(step), "", CONCEDE, events_before=len(again.log)))
        elif again.decision and step < len(again.decision.choices):
            choices.append(_describe(again, again.decision, again.decision.choices[step]))
        else:
            break
        again.repeat(step)
    if again.events() != game.events():
        raise ValueError("this game does not follow from its setup")
    cards = [FACE_DOWN, *(card for crew in setup.crews for card in crew.legends + crew.main)]
    return GameRecord(
        card_names={card.id: card.full_name for card in cards},
        decks=(_record_deck(setup.crews[0]), _record_deck(setup.crews[1])),
        seed=setup.seed,
        first=None if setup.first is None else 1 if setup.first else 0,
        ask_payment=setup.ask_payment,
        opening=_ids(setup.opening),
        choices=tuple(choices),
        events=tuple(map(_record_event, game.events())),
        result=_record_result(game),
    )


def _ids(cards: tuple[Card, ...]) -> tuple[str, ...]:
    return tuple(card.id for card in cards)


def _record_deck(crew: Crew) -> RecordedDeck:
    return RecordedDeck(crew.name, _ids(crew.legends), _ids(crew.main))


def _record_event(event: Event) -> RecordedEvent:
    cause = event.cause.id if event.cause else ""
    return RecordedEvent(
        event.kind.name, event.seat, cause, _ids(event.cards), event.pieces, event.numbers, event.text
    )


def _record_result(game: Game) -> RecordedResult | None:
    result = game.result
    return RecordedResult(result.winner, result.ending.name, result.turn) if result else None


def _describe(game: Game, decision: Decision, choice: Choice) -> RecordedChoice:
    card = choice.piece.card if choice.piece else choice.card
    gig = None
    if choice.gig:
        # A die that may be rerolled is in no Gig area yet.
        owner = next((seat.number for seat in game.seats if choice.gig in seat.gigs), decision.seat)
        gig = (owner, choice.gig.sides, choice.gig.value)
    return RecordedChoice(
        decision.seat,
        decision.ask.name,
        choice.verb.name,
        choice.label,
        card=card.id if card else "",
        source=choice.source,
        piece=choice.piece.number if choice.piece else 0,
        legends=tuple(sorted(legend.number for legend in choice.legends)),
        gig=gig,
        value=0 if decision.ask in (Ask.MODE, Ask.ORDER) else choice.value,  # theirs is a place in a list
        ability=choice.ability.effect.__name__ if choice.ability else "",
        events_before=len(game.log),
    )


def replay_record(record: GameRecord, pool: Pool) -> ReplayedGame:
    """Replay a record with today's cards, and stop before the first thing that would go differently."""
    if problem := _why_it_cannot_start(record, pool):
        return ReplayedGame(None, ReplayStop(0, f"This game cannot be replayed: {problem}."))
    setup = _setup_of(record, pool)
    game = Game(setup)
    if not _events_agree(game, record, 0):
        return ReplayedGame(None, ReplayStop(0, "This game cannot be replayed: it would begin differently."))
    for made, recorded in enumerate(record.choices):
        turn, start = game.turn, len(game.log)
        label = f"“{recorded.label or 'Concede'}”"
        if not _make_choice(game, recorded):
            problem = f"{label} is no longer offered"
        elif not _events_agree(game, record, start):
            problem = f"{label} now leads to something else"
        else:
            continue
        stop = ReplayStop(made, f"The replay stops {_when(turn)}, at choice {made + 1}: {problem}.")
        return ReplayedGame(Game.replay(setup, game.history[:made]), stop)
    if _record_result(game) != record.result:
        return ReplayedGame(game, ReplayStop(len(game.history), "The replay does not end as the game did."))
    return ReplayedGame(game, None)


def _when(turn: int) -> str:
    """Word a turn of the game by its player's own count, as the log does."""
    if turn == 0:
        return "before the first turn"
    return f"in the {'first' if turn % 2 else 'second'} player's turn {(turn + 1) // 2}"


def _why_it_cannot_start(record: GameRecord, pool: Pool) -> str:
    ids = dict.fromkeys(card for deck in record.decks for card in deck.legends + deck.main)
    if gone := [f"“{record.name_of(card)}”" for card in ids if card not in pool.by_id]:
        return f"the card data no longer has {listed_briefly(gone)}"
    for deck in record.decks:
        misplaced = [card for card in deck.legends if not pool.by_id[card].is_legend]
        misplaced += [card for card in deck.main if pool.by_id[card].is_legend]
        if misplaced or len(deck.legends) > LEGEND_SLOTS:
            return f"“{deck.name}” has too many Legends, or a card in the wrong place"
        if len(deck.main) < fewest_main_cards(len(deck.legends)):
            return f"“{deck.name}” has too few cards"
    if not Counter(record.opening) <= Counter(record.decks[0].main):
        return "its opening hand is not in the deck"
    return ""


def _setup_of(record: GameRecord, pool: Pool) -> Setup:
    def cards(ids: tuple[str, ...]) -> tuple[Card, ...]:
        return tuple(pool.by_id[each] for each in ids)

    first, second = (Crew(deck.name, cards(deck.legends), cards(deck.main)) for deck in record.decks)
    return Setup((first, second), record.seed, record.first, record.ask_payment, cards(record.opening))


def _make_choice(game: Game, recorded: RecordedChoice) -> bool:
    """Make the recorded choice, and return whether the game offered it."""
    decision = game.decision
    if decision is None:
        return False
    if recorded.verb == CONCEDE and recorded.seat in (0, 1):
        game.concede(recorded.seat)
        return True
    matches = [
        choice
        for choice in decision.choices
        if replace(_describe(game, decision, choice), label=recorded.label) == recorded
    ]
    if len(matches) > 1:  # only their words tell modes apart, or one card's pending effects
        matches = [choice for choice in matches if choice.label == recorded.label]
    if len(matches) != 1:
        return False
    game.choose(matches[0])
    return True


def _events_agree(game: Game, record: GameRecord, start: int) -> bool:
    """Return whether the game's events from `start` on are those recorded before its next choice."""
    made = len(game.history)
    end = record.choices[made].events_before if made < len(record.choices) else len(record.events)
    return tuple(map(_record_event, game.events(start))) == record.events[start:end]

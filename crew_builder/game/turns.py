"""Setting up, and the phases of a turn (CR 7, 8)."""

from typing import TYPE_CHECKING

from crew_builder.cards.card import Card
from crew_builder.decks.formats import LEGEND_SLOTS
from crew_builder.decks.hands import HAND_SIZE
from crew_builder.game import log
from crew_builder.game.actions import act, main_choices
from crew_builder.game.choices import ATTACK, NO, PASS, PICK, SELL, YES, Ask, Choice, Decision, Steps
from crew_builder.game.combat import attack_with
from crew_builder.game.dice import GIGS_TO_WIN, LAST_DIE, SIDES, Gig
from crew_builder.game.events import ThisTurn
from crew_builder.game.piece import CANT_READY, FaceDown
from crew_builder.game.play import resolve, sell
from crew_builder.game.result import Ending, GameOver

if TYPE_CHECKING:
    from crew_builder.game.game import Game
    from crew_builder.game.seat import Seat

_FIRST = (Choice(YES, "Go first"), Choice(NO, "Go second"))
_MULLIGAN = (Choice(NO, "Keep"), Choice(YES, "Mulligan"))
_DICE = {sides: Choice(PICK, "d{value}", value=sides) for sides in SIDES}
_MAIN, _DIE = Ask.MAIN, Ask.DIE


def whole_game(game: "Game") -> Steps:
    yield from set_up(game)
    yield from start_phase(game)
    yield from from_main_phase(game)


def from_main_phase(game: "Game") -> Steps:
    while True:
        you, rival = game.active, game.active.rival
        while True:
            choice = yield Decision(you.number, _MAIN, "Your Main Phase", main_choices(you))
            if choice.verb is PASS:
                break
            if choice.verb is SELL and choice.card:
                sell(you, choice.card)
            elif choice.verb is ATTACK and choice.piece:
                yield from attack_with(choice.piece)
            else:
                yield from act(you, choice)
                if you.pending or rival.pending:
                    yield from resolve(game)
        yield from end_turn(game)
        game.active = rival
        yield from start_phase(game)


def set_up(game: "Game") -> Steps:
    setup = game.setup
    if setup.first is None:
        picked = game.seats[game.seats[0].luck.random() < 0.5]
        choice = yield Decision(picked.number, Ask.FIRST, "You won the toss", _FIRST)
        game.active = picked if choice.verb is YES else picked.rival
    game.first = game.active.number
    game.active.note(log.WENT_FIRST)
    for seat, crew in zip(game.seats, setup.crews, strict=True):
        legends = list(crew.legends)
        seat.luck.shuffle(legends)
        seat.legends = [FaceDown(card, seat) for card in legends]
        _deal(seat, list(crew.main), setup.opening if seat.number == 0 else ())
    for legend in game.active.legends[:-1]:
        legend.spent = True
    for seat in (game.active, game.active.rival):
        if (yield Decision(seat.number, Ask.MULLIGAN, "Keep this hand?", _MULLIGAN)).verb is YES:
            seat.note(log.MULLIGANED)
            _deal(seat, seat.hand + seat.deck[::-1], ())
        else:
            seat.note(log.KEPT)


def _deal(seat: "Seat", cards: list[Card], opening: tuple[Card, ...]) -> None:
    seat.shuffler.shuffle(cards)
    if opening:
        for card in opening:
            cards.remove(card)
        # Taking out the first copies would leave the others lying deep.
        seat.shuffler.shuffle(cards)
        cards[:0] = opening
    seat.hand, seat.deck = cards[:HAND_SIZE], cards[: HAND_SIZE - 1 : -1]


def start_phase(game: "Game") -> Steps:
    you = game.active
    game.turn += 1
    you.turns += 1
    game.this_turn = ThisTurn()
    you.sold = you.called = you.rival.called = False
    game.empty_starts = 0 if you.fixer else game.empty_starts + 1
    you.note(log.TURN, you.turns)
    if len(you.gigs) >= GIGS_TO_WIN:
        raise GameOver(you.number, Ending.SEVEN_GIGS)
    game.expire(game.until_turn_of[you.number])
    for piece in you.field + you.legends:
        if piece.triggers or piece.gear:
            piece.fire("on_turn_start")
    if you.pending:
        yield from resolve(game)
    if game.turn > 1:  # the first player's two spent Legends skip the first ready step (CR 7.7.4)
        you.ready_eddies = len(you.eddies)
        for piece in you.field + you.legends:
            if CANT_READY not in piece.marks:
                piece.spent = False
    if you.turns == 1:
        _replace_missing_legends(you)
    you.draw()
    if you.fixer:
        yield from _roll_in(you)


def _replace_missing_legends(you: "Seat") -> None:
    """The first player has one source of €$ ready: a Legend, or else an Eddie (TR D.2.2)."""
    for _ in range(LEGEND_SLOTS - len(you.legends)):
        you.add_eddie(you.deck.pop(), ready=you.game.turn > 1 or not you.money)
        you.note(log.LEGEND_MISSING)


def _roll_in(you: "Seat") -> Steps:
    hooks = you.game.hooks
    choices = [_DICE[sides] for sides in you.fixer if sides != LAST_DIE] or [_DICE[LAST_DIE]]
    choice = (
        choices[0] if len(choices) == 1 else (yield Decision(you.number, _DIE, "Roll in which die?", choices))
    )
    gig = Gig(choice.value, you.roll(choice.value))
    you.note(log.ROLLED, gig.sides, gig.value)
    for rerolls in hooks.rerolls:
        if (yield from rerolls(you, gig)):
            gig.value = you.roll(gig.sides)
            you.note(log.REROLLED, gig.value)
    you.fixer.remove(gig.sides)
    you.gigs.append(gig)
    for sees in hooks.sees_roll:
        sees(you, gig)
    if you.pending or you.rival.pending:
        yield from resolve(you.game)


def end_turn(game: "Game") -> Steps:
    you = game.active
    for piece in you.field + you.legends:
        if piece.triggers or piece.gear:
            piece.fire("on_turn_end")
    for sees in game.hooks.sees_turn_end:
        sees()
    if you.pending or you.rival.pending:
        yield from resolve(game)
    game.expire(game.until_turn_end)
    for unit in you.field + you.rival.field:
        unit.lag, unit.boost = False, 0
    if game.empty_starts >= 2 and not game.overtime:
        game.overtime = True
        you.note(log.OVERTIME)
        for seat in game.seats:
            if len(seat.gigs) >= GIGS_TO_WIN:
                raise GameOver(seat.number, Ending.OVERTIME)

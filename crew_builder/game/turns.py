"""Setting up, and the phases of a turn (CR 7, 8)."""

from functools import cache
from typing import TYPE_CHECKING, Final

from crew_builder.cards.card import Card
from crew_builder.decks.formats import LEGEND_SLOTS
from crew_builder.decks.hands import HAND_SIZE
from crew_builder.game import log
from crew_builder.game.actions import act, main_choices
from crew_builder.game.choices import ATTACK, NO, PASS, PICK, SELL, YES, Ask, Choice, Decision, Steps
from crew_builder.game.combat import attack_with
from crew_builder.game.dice import GIGS_TO_WIN, LAST_DIE, Gig
from crew_builder.game.effects import ON_TURN_END, ON_TURN_START, Trigger
from crew_builder.game.lasting_effects import UNTIL_TURN_ENDS, UNTIL_TURN_OF, card_listening, expire
from crew_builder.game.result import Ending, GameOver
from crew_builder.game.seat import Seat
from crew_builder.game.this_turn import ThisTurn
from crew_builder.game.triggers import fire, resolve
from crew_builder.game.zones import can_ready

if TYPE_CHECKING:
    from crew_builder.game.game import Game

_FIRST_CHOICES: Final = (Choice(YES, "Go first"), Choice(NO, "Go second"))
_MULLIGAN_CHOICES: Final = (Choice(NO, "Keep"), Choice(YES, "Mulligan"))
_MAIN: Final = Ask.MAIN
_DIE: Final = Ask.DIE


def whole_game(game: "Game") -> Steps:
    """Play a game from its set-up until GameOver is raised."""
    yield from _set_up(game)
    yield from _start_phase(game)
    yield from from_main_phase(game)


def from_main_phase(game: "Game") -> Steps:
    """Play on from the turn player's Main Phase until GameOver is raised.

    At a Main Phase decision this generator holds nothing that a new one would not, so a copy starts here.
    """
    while True:
        you = game.active
        game.last_main_decision = len(game.history)
        choice = yield Decision(you.number, _MAIN, "Your Main Phase", main_choices(you))
        if choice.verb is PASS:
            yield from _end_turn(game)
            game.active = you.rival
            yield from _start_phase(game)
        elif choice.verb is SELL and choice.card:
            you.sell(choice.card)
        elif choice.verb is ATTACK and choice.piece:
            yield from attack_with(you, choice.piece)
        else:
            yield from act(you, choice)
            if you.pending or you.rival.pending:
                yield from resolve(game)


def _set_up(game: "Game") -> Steps:
    if game.setup.first is None:
        toss_winner = game.seats[1 if game.seats[0].dice_rng.random() < 0.5 else 0]
        choice = yield Decision(toss_winner.number, Ask.FIRST, "You won the toss", _FIRST_CHOICES)
        game.active = toss_winner if choice.verb is YES else toss_winner.rival
    game.first = game.active.number
    game.active.note(log.WENT_FIRST)
    _lay_out_cards(game)
    for seat in [game.active, game.active.rival]:
        choice = yield Decision(seat.number, Ask.MULLIGAN, "Keep this hand?", _MULLIGAN_CHOICES)
        if choice.verb is YES:
            _deal_hand(seat, seat.hand + seat.deck[::-1], ())
        seat.note_secret(log.MULLIGANED if choice.verb is YES else log.KEPT, tuple(seat.hand))


def _lay_out_cards(game: "Game") -> None:
    for number in range(2):
        seat, crew = game.seats[number], game.setup.crews[number]
        legends = list(crew.legends)
        seat.dice_rng.shuffle(legends)
        for card in legends:
            seat.add_face_down_legend(card)
        _deal_hand(seat, list(crew.main), game.setup.opening if number == 0 else ())
    for legend in game.active.legends[:-1]:
        legend.spent = True


def _deal_hand(seat: Seat, cards: list[Card], opening: tuple[Card, ...]) -> None:
    seat.shuffle_rng.shuffle(cards)
    if opening:
        for card in opening:
            cards.remove(card)
        # Taking out the first copies would leave the others lying deep.
        seat.shuffle_rng.shuffle(cards)
        cards[:0] = opening
    seat.hand, seat.deck = cards[:HAND_SIZE], cards[: HAND_SIZE - 1 : -1]


def _fire_for_all(you: Seat, happened: Trigger) -> None:
    for piece in you.field + you.legends:
        if piece.gear or happened in piece.rules.triggers:
            fire(piece, happened)


def _start_phase(game: "Game") -> Steps:
    you = game.active
    game.turn += 1
    you.turns += 1
    game.this_turn = ThisTurn()
    you.sold = you.called = you.rival.called = False
    game.turns_without_dice = 0 if you.fixer else game.turns_without_dice + 1
    you.note(log.TURN, (), (you.turns,))
    if len(you.gigs) >= GIGS_TO_WIN:
        raise GameOver(you.number, Ending.SEVEN_GIGS)
    expire(game, UNTIL_TURN_OF[you.number])
    _fire_for_all(you, ON_TURN_START)
    if you.pending:
        yield from resolve(game)
    if game.turn > 1:  # the first player's two spent Legends skip the first ready step (CR 7.7.4)
        you.ready_eddies = len(you.eddies)
        for piece in you.field + you.legends:
            if piece.spent and can_ready(piece):
                piece.spent = False
    if you.turns == 1:
        _replace_missing_legends(you)
    you.draw()
    if you.fixer:
        yield from _roll_in(you)


def _replace_missing_legends(you: Seat) -> None:
    """Add an Eddie for each missing Legend. The first player gets just one €$ ready in all (TR D.2.2)."""
    for _ in range(min(LEGEND_SLOTS - len(you.legends), len(you.deck))):
        you.add_eddie_from_deck(ready=you.game.turn > 1 or not you.money)
        you.note(log.LEGEND_MISSING)


@cache
def _die_choices(fixer: tuple[int, ...]) -> tuple[Choice, ...]:
    """Return the dice that may be rolled in from this fixer area."""
    allowed = [sides for sides in fixer if sides != LAST_DIE] or [LAST_DIE]
    return tuple([Choice(PICK, "d{value}", value=sides) for sides in allowed])


def _roll_in(you: Seat) -> Steps:
    game = you.game
    choices = _die_choices(tuple(you.fixer))
    choice = choices[0]
    if len(choices) > 1:
        choice = yield Decision(you.number, _DIE, "Roll in which die?", choices)
    gig = Gig(choice.value, you.roll(choice.value))
    you.note(log.ROLLED, (), (gig.sides, gig.value))
    for rerolls in game.hooks.rerolls:
        game.cause = card_listening(game, rerolls)
        rerolled = yield from rerolls(you, gig)
        if rerolled:
            gig.value = you.roll(gig.sides)
            you.note(log.REROLLED, (), (gig.value,))
        game.cause = None
    you.fixer.remove(gig.sides)
    you.gigs.append(gig)
    for sees in game.hooks.sees_roll:
        sees(you, gig)
    if you.pending or you.rival.pending:
        yield from resolve(game)


def _end_turn(game: "Game") -> Steps:
    you = game.active
    _fire_for_all(you, ON_TURN_END)
    for sees in game.hooks.sees_turn_end:
        sees()
    if you.pending or you.rival.pending:
        yield from resolve(game)
    expire(game, UNTIL_TURN_ENDS)
    for unit in you.field + you.rival.field:
        unit.lag, unit.boost = False, 0
    if game.turns_without_dice >= 2 and not game.overtime:
        game.overtime = True
        you.note(log.OVERTIME)
        for seat in game.seats:
            if len(seat.gigs) >= GIGS_TO_WIN:
                raise GameOver(seat.number, Ending.OVERTIME)

"""Copying a game's state while no effect is resolving. A new field of the state must be copied here."""

from typing import TYPE_CHECKING

from crew_builder.game.dice import Gig
from crew_builder.game.lasting_effects import LastingMark, Listener, add_listener
from crew_builder.game.piece import Piece, let_go
from crew_builder.game.seat import Seat
from crew_builder.game.this_turn import Attack, Fight, Steal, ThisTurn

if TYPE_CHECKING:
    from crew_builder.game.game import Game


def clear_state(game: "Game") -> None:
    """Empty the parts of a used game that `StateCopier` adds to, or leaves as they are."""
    game.attack = None
    game.cause = None
    for listener in game.listeners:
        game.hooks.lists[listener.hook].clear()
    for piece in game.this_turn.played:  # Programs among them are on no other list
        let_go(piece)
    game.listeners.clear()
    game.lasting_marks.clear()
    game.this_turn.fights.clear()
    game.this_turn.steals.clear()
    for seat in game.seats:
        for piece in seat.field + seat.legends:
            let_go(piece)
        seat.field.clear()
        seat.legends.clear()
        seat.gigs.clear()
        seat.trash.clear()
        seat.removed.clear()
        seat.resolving.clear()
        seat.pending.clear()


class StateCopier:
    """Fills a blank game from another. Each piece and die is copied once, however often it is mentioned."""

    def __init__(self, target: "Game") -> None:
        self._target = target
        self._pieces: dict[int, Piece] = {}
        self._gigs: dict[Gig, Gig] = {}

    def copy_from(self, source: "Game") -> None:
        game = self._target
        game.first = source.first
        game.active = game.seats[source.active.number]
        game.turn = source.turn
        game.overtime = source.overtime
        game.turns_without_dice = source.turns_without_dice
        game.piece_count = source.piece_count
        game.log = source.log[:]
        game.history = source.history[:]
        game.last_main_decision = source.last_main_decision
        game.result = source.result
        game.is_dealt = source.is_dealt
        for number in range(2):
            self._copy_seat(source.seats[number], game.seats[number])
        self._copy_turn(source.this_turn, game.this_turn)
        for piece, mark, until in source.lasting_marks:
            game.lasting_marks.append(LastingMark(self._piece(piece), mark, until))
        for listener in source.listeners:
            add_listener(game, self._listener(listener))
        if source.attack is not None:  # the game ended during it
            game.attack = self._attack(source.attack)

    def _copy_seat(self, source: Seat, seat: Seat) -> None:
        for piece in source.field:
            seat.field.append(self._piece(piece))
        for piece in source.legends:
            seat.legends.append(self._piece(piece))
        for gig in source.gigs:
            seat.gigs.append(self._gig(gig))
        seat.trash.extend(source.trash)
        seat.removed.extend(source.removed)
        seat.resolving.extend(source.resolving)
        seat.fixer[:] = source.fixer
        seat.deck = source.deck[:]
        seat.hand = source.hand[:]
        seat.eddies = source.eddies[:]
        seat.hidden_legends = source.hidden_legends.copy()
        seat.ready_eddies = source.ready_eddies
        seat.turns = source.turns
        seat.sold = source.sold
        seat.called = source.called
        seat.asks_payment = source.asks_payment
        seat.known_to_owner.copy_from(source.known_to_owner)
        seat.known_to_rival.copy_from(source.known_to_rival)
        seat.secret_cards = source.secret_cards.copy()
        seat.shuffle_rng = source.shuffle_rng.copy()
        seat.dice_rng = source.dice_rng.copy()

    def _copy_turn(self, source: ThisTurn, turn: ThisTurn) -> None:
        turn.played = self._piece_list(source.played)
        turn.spent = self._piece_list(source.spent)
        turn.attackers = self._piece_list(source.attackers)
        turn.defeated_units = self._piece_list(source.defeated_units)
        for fight in source.fights:
            attacker, defender = self._piece(fight.attacker), self._piece(fight.defender)
            turn.fights.append(Fight(attacker, defender, self._piece_or_none(fight.winner), fight.margin))
        for theft in source.steals:
            gigs = [self._gig(gig) for gig in theft.gigs]
            turn.steals.append(Steal(self._piece(theft.thief), gigs, theft.lowest, theft.power))

    def _piece(self, source: Piece) -> Piece:
        piece = self._pieces.get(source.number)
        if piece is not None:
            return piece
        piece = Piece(source.card, self._target.seats[source.side.number], source.number)
        self._pieces[source.number] = piece
        piece.area = source.area
        piece.seen = source.seen
        piece.spent = source.spent
        piece.lag = source.lag
        piece.boost = source.boost
        piece.other_copies_in_trash = source.other_copies_in_trash
        if source.marks:
            piece.marks = source.marks[:]
        if source.gear:
            piece.gear = self._piece_list(source.gear)
        if source.host is not None:
            piece.host = self._piece(source.host)
        return piece

    def _piece_or_none(self, source: Piece | None) -> Piece | None:
        return None if source is None else self._piece(source)

    def _piece_list(self, pieces: list[Piece]) -> list[Piece]:
        return [self._piece(piece) for piece in pieces]

    def _gig(self, source: Gig) -> Gig:
        gig = self._gigs.get(source)
        if gig is None:
            gig = Gig(source.sides, source.value)
            self._gigs[source] = gig
        return gig

    def _listener(self, source: Listener) -> Listener:
        details = [self._piece(each) if isinstance(each, Piece) else each for each in source.details]
        piece = self._piece(source.piece)
        return Listener(source.hook, piece, source.method, source.until, tuple(details), source.delayed)

    def _attack(self, source: Attack) -> Attack:
        attacker, target = self._piece(source.attacker), self._piece_or_none(source.target)
        attack = Attack(attacker, target, source.may_target_ready, source.unblockable)
        attack.fighting = source.fighting
        return attack

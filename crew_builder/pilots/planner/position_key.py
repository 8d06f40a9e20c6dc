"""Telling when two orders of play have come to the same position."""

from typing import Final

from crew_builder.game.game import Game
from crew_builder.game.piece import Piece
from crew_builder.pilots.planner.features import traits_of

_PRIME: Final = 2**31 - 1


def position_key(game: Game, seat: int) -> int:
    """Return a number for a Main Phase position, among those that one turn of this seat's can reach.

    Two positions with the same number are almost surely the same, and a mistake only costs the search a line.
    """
    you = game.seats[seat]
    key = _mix(_mix(you.ready_eddies, len(you.eddies)), len(you.deck))
    key = _mix(key, (2 if you.sold else 0) + (1 if you.called else 0))
    # Within an area the parts are added up, so that their order does not count.
    total = 0
    for card in you.hand:
        total += _mix(1, traits_of(card).slot)
    for listener in game.listeners:
        part = _mix(2, traits_of(listener.piece.card).slot)
        for detail in listener.details:
            part = _mix(part, _piece_key(detail) if isinstance(detail, Piece) else detail)
        total += part
    key = _mix(key, total)
    for side in game.seats:
        total = 0
        for piece in side.field:
            total += _mix(3, _piece_key(piece))
        for piece in side.legends:
            total += _mix(4, _piece_key(piece))
        for gig in side.gigs:
            total += _mix(5, gig.sides * 32 + gig.value)
        key = _mix(_mix(key, total), len(side.trash))
    return key


def _piece_key(piece: Piece) -> int:
    state = 4 * len(piece.marks) + (2 if piece.spent else 0) + (1 if piece.lag else 0)
    key = _mix(_mix(traits_of(piece.card).slot, state), piece.boost)
    for gear in piece.gear:
        key += _mix(6, traits_of(gear.card).slot)
    return key


def _mix(key: int, number: int) -> int:
    mixed = (key * 48271 + number + 12345) % _PRIME
    return (mixed * mixed // 4 + mixed) % _PRIME

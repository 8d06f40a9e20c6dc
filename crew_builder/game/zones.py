"""Pieces entering the table, readying, and leaving it."""

from collections.abc import Iterable, Sequence

from crew_builder.cards.card import Card
from crew_builder.game import log
from crew_builder.game.choices import HARM, NO, PICK, Ask, Asking, Choice, Decision, Steps, decide
from crew_builder.game.costs import pay
from crew_builder.game.effects import ON_DEFEATED
from crew_builder.game.hooks import Hook, StandIn
from crew_builder.game.lasting_effects import start_listening, stop_listening
from crew_builder.game.marks import CANT_READY
from crew_builder.game.piece import EQUIPPED, FIELD, LEGEND, NOWHERE, Area, Piece, seat_of
from crew_builder.game.triggers import fire


def enter(piece: Piece, area: Area) -> None:
    """Bring a piece into play, so that its effects apply. The caller puts it in the area's list."""
    piece.area = area
    if piece.rules.hooks:
        start_listening(piece)


def equip(gear: Piece, host: Piece) -> None:
    """Put a Gear on a host, whether it is new or moves from another."""
    if gear.host:
        _unequip(gear, gear.host)
    else:
        enter(gear, EQUIPPED)
    gear.host = host
    host.gear = [*host.gear, gear]
    seat_of(gear).note_piece(log.EQUIPPED, gear, host)


def _unequip(gear: Piece, host: Piece) -> None:
    # A new list, because a caller may be looping over the old one.
    host.gear = [each for each in host.gear if each is not gear]


def can_ready(piece: Piece) -> bool:
    return CANT_READY not in piece.marks


def ready(piece: Piece) -> None:
    """Ready a spent piece by an effect."""
    if piece.spent and piece.in_play and can_ready(piece):
        piece.spent = False
        seat_of(piece).note_piece(log.READIED, piece)


def _leave(piece: Piece) -> list[Card]:
    """Take a piece and its Gear off the table, and return their cards. A Legend is removed (CR 4.4)."""
    you = seat_of(piece)
    if piece.host:
        _unequip(piece, piece.host)
    elif piece.area is FIELD:
        you.field.remove(piece)
    else:
        you.legends.remove(piece)
    cards = []
    for each in [piece, *piece.gear]:
        each.area = NOWHERE
        if each.rules.hooks:
            stop_listening(each)
        if each.card.type is LEGEND:
            you.removed.append(each.card)
            you.note_piece(log.REMOVED, each)
        else:
            cards.append(each.card)
    return cards


def bottom_deck(pieces: Sequence[Piece]) -> None:
    """Put pieces of one player under that player's deck, shuffled together."""
    if not pieces:
        return
    you = seat_of(pieces[0])
    cards = []
    for piece in pieces:
        you.note_piece(log.BOTTOM_DECKED, piece)
        cards += _leave(piece)
    you.put_under_deck(cards)


def return_to_hand(piece: Piece) -> None:
    you = seat_of(piece)
    you.note_piece(log.RETURNED, piece)
    you.add_to_hand(_leave(piece))


def defeat(pieces: Iterable[Piece]) -> Steps:
    """Defeat pieces together, so that each sees the others go."""
    waiting = [piece for piece in pieces if piece.area is not NOWHERE]
    if not waiting:
        return
    game = seat_of(waiting[0]).game
    if len(waiting) > 1:
        waiting.sort(key=_defeat_order)
    defeated: list[Piece] = []
    stood_in: list[Piece] = []
    while waiting:
        piece = waiting.pop(0)
        stand_in: Piece | None = None
        if game.hooks.stands_in and piece.area is FIELD:
            stand_in = yield from _ask_for_stand_in(piece, stood_in)
        if stand_in is None:
            defeated.append(piece)
        else:
            stood_in.append(stand_in)
            seat_of(piece).note_piece(log.STOOD_IN, stand_in, piece)
            if stand_in not in waiting and stand_in not in defeated:
                waiting.insert(0, stand_in)
    _send_to_trash(defeated)


def _defeat_order(piece: Piece) -> tuple[bool, bool]:
    """Sort the turn player's first. One that can stand in comes last, so that it can save the others."""
    you = seat_of(piece)
    return you is not you.game.active, Hook.STANDS_IN in piece.rules.hooks


def _send_to_trash(defeated: list[Piece]) -> None:
    for piece in defeated:
        you = seat_of(piece)
        you.note_piece(log.DEFEATED, piece)
        if not piece.host:  # a Gear's DEFEATED text belongs to its host (CR 11.9.4)
            fire(piece, ON_DEFEATED)
        if piece.area is FIELD:
            you.game.this_turn.defeated_units.append(piece)
            for sees in you.game.hooks.sees_defeat:
                sees(piece)
    for piece in defeated:
        if piece.area is not NOWHERE:
            piece.side.trash.extend(_leave(piece))
    for piece in defeated:
        piece.other_copies_in_trash = piece.side.trash.count(piece.card) - 1


def _ask_for_stand_in(unit: Piece, used: list[Piece]) -> Asking[Piece | None]:
    """Return the piece that is defeated in the Unit's place, if any.

    Mandatory replacements come before optional ones, and each applies once (CR 10.24-10.30).
    """
    you = seat_of(unit)
    offers: list[StandIn] = []
    for stands_in in you.game.hooks.stands_in:
        found = stands_in(unit)
        if found is not None and found.piece not in used:
            offers.append(found)
    choices = [Choice(PICK, "", offer.piece) for offer in offers if offer.price is None]
    if not choices:
        for piece, price in offers:
            if price is not None and price <= you.money:
                choices.append(Choice(PICK, "Pay {value} €$ and lose {it}", piece, value=price))
        choices.append(Choice(NO, "Let it be defeated"))
    prompt = f"Defeat which card in place of {unit.card.full_name}?"
    choice = yield from decide(Decision(you.number, Ask.PIECE, prompt, choices, unit.card, HARM))
    yield from pay(you, choice.value, first=choice.piece)
    return choice.piece

"""Pieces entering, turning and leaving the table."""

from collections.abc import Iterable, Sequence

from crew_builder.cards.card import Card
from crew_builder.game import log
from crew_builder.game.choices import HARM, NO, PICK, Ask, Asking, Choice, Decision, Steps, decide
from crew_builder.game.costs import pay
from crew_builder.game.piece import CANT_READY, EQUIPPED, FIELD, NOWHERE, Area, Piece


def enter(piece: Piece, area: Area) -> None:
    """Its effects start to apply. The caller puts it in the area's list."""
    piece.area = area
    for name in piece.listens:
        getattr(piece.game.hooks, name).append(getattr(piece, name))


def equip(gear: Piece, host: Piece) -> None:
    if gear.host:
        gear.host.gear = [each for each in gear.host.gear if each is not gear]
    else:
        enter(gear, EQUIPPED)
    gear.host = host
    host.gear = [*host.gear, gear]
    gear.you.note(log.EQUIPPED, gear.card, host.card)


def ready(piece: Piece) -> None:
    if piece.spent and piece.in_play and CANT_READY not in piece.marks:
        piece.spent = False
        piece.you.note(log.READIED, piece.card)


def _leave(piece: Piece) -> list[Card]:
    """Returns the cards that go on: Gear follows its host, and a Legend is removed instead (CR 4.4)."""
    you = piece.you
    if piece.host:
        piece.host.gear = [each for each in piece.host.gear if each is not piece]
    else:
        (you.field if piece.area is FIELD else you.legends).remove(piece)
    cards = []
    for each in (piece, *piece.gear):
        each.area = NOWHERE
        for name in each.listens:
            getattr(piece.game.hooks, name).remove(getattr(each, name))
        if each.card.is_legend:
            you.removed.append(each.card)
            you.note(log.REMOVED, each.card)
        else:
            cards.append(each.card)
    return cards


def bottom_deck(pieces: Sequence[Piece]) -> None:
    """All of one player's, shuffled together."""
    cards = []
    for piece in pieces:
        piece.you.note(log.BOTTOM_DECKED, piece.card)
        cards += _leave(piece)
    if pieces:
        pieces[0].you.put_under_deck(cards)


def return_to_hand(piece: Piece) -> None:
    piece.you.note(log.RETURNED, piece.card)
    piece.you.hand += _leave(piece)


def defeat(pieces: Iterable[Piece]) -> Steps:
    """They are defeated together, so each sees the others go."""
    waiting = [piece for piece in pieces if piece.area is not NOWHERE]
    if not waiting:
        return
    game = waiting[0].game
    doomed: list[Piece] = []
    used: list[Piece] = []
    # A Unit that can stand in comes last, so that it is offered for the others before it is for itself.
    waiting.sort(key=lambda piece: (piece.you is not game.active, "stands_in" in piece.listens))
    while waiting:
        piece = waiting.pop(0)
        if game.hooks.stands_in and piece.area is FIELD and (other := (yield from _stand_in(piece, used))):
            used.append(other)
            piece.you.note(log.STOOD_IN, other.card, piece.card)
            if other not in waiting and other not in doomed:
                waiting.insert(0, other)
        else:
            doomed.append(piece)
    for piece in doomed:
        piece.you.note(log.DEFEATED, piece.card)
        if not piece.host:  # a Gear's DEFEATED text belongs to its host (CR 11.9.4)
            piece.fire("on_defeated")
        if piece.area is FIELD:
            game.this_turn.defeated_units.append(piece)
            for sees in game.hooks.sees_defeat:
                sees(piece)
    for piece in doomed:
        if piece.area is not NOWHERE:
            piece.you.trash += _leave(piece)
    for piece in doomed:
        piece.twins = piece.you.trash.count(piece.card) - 1


def _stand_in(unit: Piece, used: list[Piece]) -> Asking[Piece | None]:
    """Mandatory replacements come before optional ones, and each applies once (CR 10.24-10.30)."""
    you = unit.you
    offers = [
        offer for each in unit.game.hooks.stands_in if (offer := each(unit)) and offer.piece not in used
    ]
    choices = [Choice(PICK, "", offer.piece) for offer in offers if offer.price is None]
    if not choices:
        choices = [
            Choice(PICK, "Pay {value} €$ and lose {it}", offer.piece, value=offer.price)
            for offer in offers
            if offer.price is not None and offer.price <= you.money
        ]
        choices.append(Choice(NO, "Let it be defeated"))
    prompt = f"Defeat which card in place of {unit.card.full_name}?"
    choice = yield from decide(Decision(you.number, Ask.PIECE, prompt, choices, unit.card, HARM))
    yield from pay(you, choice.value, first=choice.piece)
    return choice.piece

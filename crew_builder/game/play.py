"""Selling, playing, Calling and activating, and resolving what they trigger."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from crew_builder.cards.card import Card
from crew_builder.game import log
from crew_builder.game.card_rules import PLAYBOOKS
from crew_builder.game.choices import PICK, Ask, Asking, Choice, Decision, Steps, decide
from crew_builder.game.costs import pay, price_of, spend
from crew_builder.game.piece import FIELD, GEAR, LEGENDS, PROGRAM, WENT_SOLO, Ability, FaceDown, Piece
from crew_builder.game.triggers import next_effect
from crew_builder.game.zones import enter, equip

if TYPE_CHECKING:
    from crew_builder.game.game import Game
    from crew_builder.game.seat import Seat


def sell(you: "Seat", card: Card) -> None:
    you.hand.remove(card)
    you.add_eddie(card)
    you.sold = True
    you.note(log.SOLD, card)


def make_piece(card: Card, you: "Seat") -> Piece:
    playbook = PLAYBOOKS[card]
    if playbook.unplayed:
        you.note(log.UNPLAYED, card)
    return playbook.behaviour(card, you)


def play(
    you: "Seat",
    card: Card,
    source: list[Card],
    *,
    free: bool = False,
    then_under: bool = False,
    hosts: Sequence[Piece] = (),
) -> Asking[Piece]:
    """From the hand, the trash or wherever `source` is. `then_under` bottom-decks a Program afterwards."""
    price = 0 if free else price_of(you, card)
    source.remove(card)
    you.resolving.append(card)
    you.note(log.PLAYED, card)
    yield from pay(you, price)
    piece = make_piece(card, you)
    if card.type is PROGRAM:
        _announce(piece)
        if steps := piece.on_play():
            yield from steps
        you.resolving.remove(card)
        if then_under:
            you.put_under_deck([card])
        else:
            you.trash.append(card)
        return piece
    if card.type is GEAR:
        choices = [Choice(PICK, "", host) for host in hosts or you.hosts]
        host = (yield from decide(Decision(you.number, Ask.HOST, "Equip it to", choices, card))).piece
        assert host
        equip(piece, host)
    else:
        enter(piece, FIELD)
        you.field.append(piece)
        piece.lag = True
    you.resolving.remove(card)
    _announce(piece)
    return piece


def play_legend(legend: Piece, *, solo: bool) -> Steps:
    """Either way it has Lag. Going Solo readies it and lets it attack (CR 4.5, 11.29)."""
    you = legend.you
    you.note(log.WENT_SOLO if solo else log.PLAYED, legend.card)
    if solo:
        yield from pay(you, price_of(you, legend.card, legend), first=legend)
        legend.spent = False
        you.game.until_turn_ends(legend.marks, WENT_SOLO)
    else:
        yield from pay(you, price_of(you, legend.card), last=legend)
    you.legends.remove(legend)
    you.field.append(legend)
    legend.area, legend.lag = FIELD, True
    _announce(legend)


def _announce(piece: Piece) -> None:
    piece.game.this_turn.played.append(piece)
    if "on_play" in piece.triggers and piece.card.type is not PROGRAM:
        piece.trigger(piece.on_play)
    for sees in piece.game.hooks.sees_play:
        sees(piece)


def face_down_choices(legends: Sequence[Piece]) -> list[Choice]:
    """Unseen ones differ only in being ready or spent."""
    return list({legend.label: Choice(PICK, "", legend) for legend in legends}.values())


def call(you: "Seat", among: Sequence[Piece] = ()) -> Steps:
    """Turns a Legend up. Whoever calls this has paid."""
    choices = face_down_choices(among or you.face_down)
    down = (yield from decide(Decision(you.number, Ask.CALL, "Call which Legend?", choices))).piece
    assert isinstance(down, FaceDown)
    you.called = True
    you.note(log.CALLED, down.hidden)
    turn_up(down).fire("on_call")


def turn_up(down: FaceDown) -> Piece:
    you = down.you
    legend = make_piece(down.hidden, you)
    legend.spent, legend.number, legend.marks = down.spent, down.number, down.marks
    you.legends[you.legends.index(down)] = legend
    enter(legend, LEGENDS)
    return legend


def activate(piece: Piece, ability: Ability) -> Steps:
    """The effect resolves before anything that its cost triggered (CR 11.19.3.1)."""
    piece.you.note(log.ACTIVATED, piece.card, ability.text)
    spend(piece.unit)
    yield from pay(piece.you, ability.price(piece))
    if steps := ability.effect(piece):
        yield from steps


def resolve(game: "Game") -> Steps:
    """Not a stack: the turn player empties theirs in any order, then the rival (CR 10.12-10.14)."""
    you = game.active
    while you.pending or you.rival.pending:
        if not you.pending:
            you = you.rival
        at = (yield from next_effect(you)) if len(you.pending) > 1 else 0
        _, effect, details = you.pending.pop(at)
        if steps := effect(*details):
            yield from steps

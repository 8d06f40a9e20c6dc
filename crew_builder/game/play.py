"""Playing a card, Calling a Legend and activating an effect."""

from collections.abc import Sequence

from crew_builder.cards.card import Card
from crew_builder.game import log
from crew_builder.game.choices import PICK, Ask, Asking, Choice, Decision, Steps, decide
from crew_builder.game.costs import pay, price_of, solo_price, spend
from crew_builder.game.effects import ON_CALL, ON_PLAY, Ability
from crew_builder.game.lasting_effects import UNTIL_TURN_ENDS, add_mark
from crew_builder.game.marks import WENT_SOLO
from crew_builder.game.piece import FIELD, GEAR, LEGENDS, PROGRAM, Piece, behaviour_of, seat_of, show_face
from crew_builder.game.seat import Seat
from crew_builder.game.triggers import fire, fire_own
from crew_builder.game.zones import enter, equip


def has_place_for(you: Seat, card: Card) -> bool:
    """Return whether the card has somewhere to go: Gear needs a host."""
    return card.type is not GEAR or bool(you.field or you.hosts)


def play(
    you: Seat,
    card: Card,
    source: list[Card],
    *,
    free: bool = False,
    then_under: bool = False,
    hosts: Sequence[Piece] = (),
) -> Asking[Piece]:
    """Play a card from `source`, such as the hand or the trash, and return its piece.

    `then_under` bottom-decks a Program afterwards, and `hosts` limits where a Gear may go.
    """
    game = you.game
    price = 0 if free else price_of(you, card)
    if source is you.hand:
        you.remove_from_hand(card)
    else:
        source.remove(card)
    you.resolving.append(card)
    piece = you.new_piece(card)
    you.note_piece(log.PLAYED, piece)
    yield from pay(you, price)
    if piece.rules.is_unimplemented:
        you.note_piece(log.UNIMPLEMENTED, piece)
    if card.type is PROGRAM:
        _announce(you, piece)
        outer_cause = game.cause
        game.cause = card
        steps = behaviour_of(piece).on_play()
        if steps is not None:
            yield from steps
        game.cause = outer_cause
        you.resolving.remove(card)
        if then_under:
            you.put_under_deck([card])
            you.note_piece(log.BOTTOM_DECKED, piece)
        else:
            you.trash.append(card)
        return piece
    if card.type is GEAR:
        choices = [Choice(PICK, "", host) for host in hosts or you.hosts]
        choice = yield from decide(Decision(you.number, Ask.HOST, "Equip it to", choices, card))
        assert choice.piece
        equip(piece, choice.piece)
    else:
        enter(piece, FIELD)
        you.field.append(piece)
        piece.lag = True
    you.resolving.remove(card)
    _announce(you, piece)
    return piece


def play_legend(legend: Piece, *, solo: bool) -> Steps:
    """Play a Legend to the field, with Lag. Going Solo readies it and lets it attack (CR 4.5, 11.29)."""
    you = seat_of(legend)
    you.note_piece(log.WENT_SOLO if solo else log.PLAYED, legend)
    if solo:
        yield from pay(you, solo_price(legend), first=legend)
        legend.spent = False
        add_mark(legend, WENT_SOLO, UNTIL_TURN_ENDS)
    else:
        yield from pay(you, price_of(you, legend.card), last=legend)
    you.legends.remove(legend)
    you.field.append(legend)
    legend.area, legend.lag = FIELD, True
    _announce(you, legend)


def _announce(you: Seat, piece: Piece) -> None:
    """Trigger the piece's PLAY effect, and whatever watches for a card being played."""
    you.game.this_turn.played.append(piece)
    if ON_PLAY in piece.rules.triggers and piece.card.type is not PROGRAM:
        fire_own(piece, ON_PLAY)
    for sees in you.game.hooks.sees_play:
        sees(piece)


def face_down_choices(you: Seat, legends: Sequence[Piece]) -> list[Choice]:
    """Return a choice for each face-down Legend that the player can tell from the others."""
    by_label = {you.label(legend): legend for legend in legends}
    return [Choice(PICK, label, legend) for label, legend in by_label.items()]


def call(you: Seat, among: Sequence[Piece] = ()) -> Steps:
    """Call a Legend, which has been paid for. `among` limits which."""
    choices = face_down_choices(you, among or you.face_down)
    choice = yield from decide(Decision(you.number, Ask.CALL, "Call which Legend?", choices))
    legend = choice.piece
    assert legend
    you.called = True
    turn_up(legend)
    you.note_piece(log.CALLED, legend)
    if legend.rules.is_unimplemented:
        you.note_piece(log.UNIMPLEMENTED, legend)
    fire(legend, ON_CALL)


def turn_up(legend: Piece) -> None:
    """Turn a Legend face-up, so that its effects apply."""
    show_face(legend, seat_of(legend).hidden_legends.pop(legend.number))
    enter(legend, LEGENDS)


def activate(piece: Piece, ability: Ability) -> Steps:
    """Pay for a Spend icon and resolve it, before anything that its cost triggered (CR 11.19.3.1)."""
    you = seat_of(piece)
    you.note_piece(log.ACTIVATED, piece, None, (), ability.text)
    spend(piece.unit)
    yield from pay(you, ability.price(piece))
    you.game.cause = piece.card
    steps = ability.effect(behaviour_of(piece))
    if steps is not None:
        yield from steps
    you.game.cause = None

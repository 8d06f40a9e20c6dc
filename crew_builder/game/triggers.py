"""Triggering effects, and resolving them in the order that their players choose (CR 10.12-10.14)."""

from collections import Counter
from types import MethodType
from typing import TYPE_CHECKING

from crew_builder.game.choices import PICK, Ask, Asking, Choice, Decision, Steps, decide
from crew_builder.game.dice import Gig
from crew_builder.game.effects import EffectMethod, PendingEffect, Trigger
from crew_builder.game.piece import Piece, behaviour_of, seat_of

if TYPE_CHECKING:
    from crew_builder.game.game import Game
    from crew_builder.game.seat import Seat


def trigger(piece: Piece, effect: EffectMethod, details: tuple[object, ...]) -> None:
    """Make an effect of this piece pending."""
    seat_of(piece).pending.append(PendingEffect(piece, effect, details))


def fire(piece: Piece, happened: Trigger, details: tuple[object, ...] = ()) -> None:
    """Make the `on_…` effect pending, for this piece and for each Gear that it wears."""
    if happened in piece.rules.triggers:
        fire_own(piece, happened, details)
    for gear in piece.gear:
        if happened in gear.rules.triggers:
            fire_own(gear, happened, details)


def fire_own(piece: Piece, happened: Trigger, details: tuple[object, ...] = ()) -> None:
    """Make the `on_…` effect pending for this piece alone, which must have one."""
    effect = MethodType(piece.rules.triggers[happened], behaviour_of(piece))
    seat_of(piece).pending.append(PendingEffect(piece, effect, details, True))


def resolve(game: "Game") -> Steps:
    """Resolve every pending effect. There is no stack: the turn player empties theirs, then the rival."""
    you = game.active
    while you.pending or you.rival.pending:
        if not you.pending:
            you = you.rival
        place = 0
        if len(you.pending) > 1:
            place = yield from _ask_which_is_next(you)
        pending = you.pending.pop(place)
        game.cause = pending.piece.card
        steps = pending.effect(*pending.details)
        if steps is not None:
            yield from steps
        game.cause = None


def _ask_which_is_next(you: "Seat") -> Asking[int]:
    """Return the place among the pending effects of the one that the player picks."""
    decision = Decision(you.number, Ask.ORDER, "Which effect resolves first?", _order_choices(you))
    choice = yield from decide(decision)
    return choice.value


def _order_choices(you: "Seat") -> list[Choice]:
    """Offer once the effects that would do the very same thing, and give the rest different labels."""
    alike: dict[object, Choice] = {}
    for place, pending in enumerate(you.pending):
        name = pending.effect.__name__.removeprefix("on_").replace("_", " ")
        # An `on_…` effect may act on its own Unit, so the same effect on another Unit is another choice.
        unit = pending.piece.unit if pending.is_own_trigger else None
        key = (pending.piece.card, name, pending.details, unit)
        if key not in alike:
            dice = "".join([f" ({detail})" for detail in pending.details if isinstance(detail, Gig)])
            alike[key] = Choice(PICK, "{it}: " + name + dice, pending.piece, value=place)
    choices = list(alike.values())
    units = {choice: _unit_affected(you.pending[choice.value]) for choice in _with_shared_labels(choices)}
    if len(set(units.values())) > 1:
        for choice, affected in units.items():
            choice.text += f" ({_describe(affected, named=affected is not choice.piece)})"
    for number, choice in enumerate(_with_shared_labels(choices), 1):
        choice.text += f" #{number}"
    return choices


def _unit_affected(pending: PendingEffect) -> Piece:
    for detail in pending.details:
        if isinstance(detail, Piece):
            return detail
    return pending.piece.unit


def _with_shared_labels(choices: list[Choice]) -> list[Choice]:
    counts = Counter([choice.label for choice in choices])
    return [choice for choice in choices if counts[choice.label] > 1]


def _describe(unit: Piece, *, named: bool) -> str:
    parts = [unit.card.full_name] if named else []
    if unit.in_play:
        parts += [f"power {unit.power}", "spent" if unit.spent else "ready"]
    return ", ".join(parts) or f"with {len(unit.gear)} Gear"

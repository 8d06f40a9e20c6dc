"""Asking a player which of their pending effects resolves next (CR 10.12)."""

from collections import Counter
from typing import TYPE_CHECKING

from crew_builder.game.choices import PICK, Ask, Asking, Choice, Decision, decide
from crew_builder.game.dice import Gig
from crew_builder.game.piece import Piece

if TYPE_CHECKING:
    from crew_builder.game.seat import Seat


def next_effect(you: "Seat") -> Asking[int]:
    """Its place among the pending effects. Those that would do the very same thing are offered once."""
    alike: dict[object, Choice] = {}
    for at, (piece, effect, details) in enumerate(you.pending):
        # An `on_…` effect may act on its own Unit, so the same effect on another Unit is another choice.
        unit = piece.unit if effect.__name__.startswith("on_") else None
        key = (piece.card, effect.__name__, details, unit)
        if key not in alike:
            about = "".join(f" ({detail})" for detail in details if isinstance(detail, Gig))
            what = effect.__name__.removeprefix("on_").strip("_").replace("_", " ")
            alike[key] = Choice(PICK, f"{{it}}: {what}{about}", piece, value=at)
    choices = list(alike.values())
    units = {}
    for choice in _with_shared_labels(choices):
        piece, _, details = you.pending[choice.value]
        units[choice] = next((detail for detail in details if isinstance(detail, Piece)), piece.unit)
    if len(set(units.values())) > 1:
        for choice, unit in units.items():
            choice.text += f" ({_described(unit, named=unit is not choice.piece)})"
    for number, choice in enumerate(_with_shared_labels(choices), 1):
        choice.text += f" #{number}"
    return (yield from decide(Decision(you.number, Ask.ORDER, "Which effect resolves first?", choices))).value


def _with_shared_labels(choices: list[Choice]) -> list[Choice]:
    counts = Counter(choice.label for choice in choices)
    return [choice for choice in choices if counts[choice.label] > 1]


def _described(unit: Piece, *, named: bool) -> str:
    parts = [unit.label] if named else []
    if unit.in_play:
        parts += [f"power {unit.power}", "spent" if unit.spent else "ready"]
    return ", ".join(parts) or f"with {len(unit.gear)} Gear"

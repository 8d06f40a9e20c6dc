"""Effects on cards in play."""

from collections.abc import Iterable

from crew_builder.game import log, zones
from crew_builder.game.choices import HARM, HELP, Asking, Steps
from crew_builder.game.costs import spend
from crew_builder.game.piece import Piece, seat_of
from crew_builder.game.script.questions import Questions


class TableEffects(Questions):
    def defeat_one(self, pieces: Iterable[Piece], *, may: bool = False) -> Asking[Piece | None]:
        if piece := (yield from self.pick(pieces, "Defeat which?", HARM, may=may)):
            yield from zones.defeat([piece])
        return piece

    def bottom_deck_one(self, units: Iterable[Piece]) -> Asking[Piece | None]:
        if unit := (yield from self.pick(units, "Bottom-deck which Unit?", HARM)):
            zones.bottom_deck([unit])
        return unit

    def spend_each(self, units: Iterable[Piece]) -> None:
        for unit in units:
            if unit.in_play and not unit.spent:
                seat_of(unit).note_piece(log.SPENT, unit)
                spend(unit)

    def spend_one(self, units: Iterable[Piece]) -> Asking[Piece | None]:
        if unit := (yield from self.pick(units, "Spend which Unit?", HARM)):
            self.spend_picked([unit])
        return unit

    def spend_picked(self, units: Iterable[Piece]) -> None:
        """Spend Units that you have picked. One that is spent already is still logged as picked."""
        for unit in units:
            if unit.spent:
                self.note_pick(unit)
            else:
                self.spend_each([unit])

    def ready(self, piece: Piece) -> None:
        zones.ready(piece)

    def ready_some(self, pieces: Iterable[Piece], count: int = 1, *, may: bool = False) -> Steps:
        """Ready up to `count` of these pieces, picked by you."""
        spent = [piece for piece in pieces if piece.spent]
        for piece in (yield from self.pick_several(spent, count, "Ready which?", HELP, may=may)):
            zones.ready(piece)
            if piece.spent:  # an effect keeps it from readying
                self.note_pick(piece)

    def give_power(self, unit: Piece, power: int) -> None:
        """Add to a Unit's power, or take from it, until the turn ends."""
        if power and unit.in_play:
            unit.boost += power
            seat_of(unit).note_piece(log.BOOSTED, unit, numbers=(power,))

    def give_picked_power(self, unit: Piece, power: int) -> None:
        """Do as `give_power` does for a Unit that you have picked. With 0 it is still logged as picked."""
        if power:
            self.give_power(unit, power)
        else:
            self.note_pick(unit)

    def give_one_power(self, units: Iterable[Piece], power: int) -> Asking[Piece | None]:
        prompt = f"Give {power:+} power to which Unit?"
        if unit := (yield from self.pick(units, prompt, HELP if power > 0 else HARM)):
            self.give_power(unit, power)
        return unit

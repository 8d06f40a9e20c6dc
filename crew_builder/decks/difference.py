"""What turns one deck into another."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from crew_builder.cards.card import Entry
from crew_builder.cards.names import fold
from crew_builder.decks.deck import Deck, Pile, Zone, by_name


class ZoneChange(NamedTuple):
    zone: Zone
    cards_in: Pile
    cards_out: Pile

    @property
    def heading(self) -> str:
        return self.zone.label.capitalize()


class DetailChange(NamedTuple):
    detail: str  # name, format or notes
    before: str
    after: str

    def __str__(self) -> str:
        if self.detail == "notes":
            return f"Notes: {'removed' if not self.after else 'changed' if self.before else 'added'}"
        return f"{self.detail.capitalize()}: “{self.before}” to “{self.after}”"


@dataclass(frozen=True)
class Difference:
    """Holds only what changed. A card that moves is out of one zone and in another."""

    zones: tuple[ZoneChange, ...] = ()
    details: tuple[DetailChange, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.zones or self.details)

    @property
    def copies_in(self) -> int:
        return sum(sum(change.cards_in.values()) for change in self.zones)

    @property
    def copies_out(self) -> int:
        return sum(sum(change.cards_out.values()) for change in self.zones)

    @property
    def summary(self) -> str:
        """`3 in, 2 out`."""
        if self.zones:
            return f"{self.copies_in:,} in, {self.copies_out:,} out"
        return "same cards" if self.details else "no difference"

    def lines(self) -> list[str]:
        lines = [str(detail) for detail in self.details]
        for change in self.zones:
            lines += [""] * bool(lines) + [change.heading]
            for sign, pile in (("+", change.cards_in), ("-", change.cards_out)):
                lines += [f"{sign}{copies} {card.full_name}" for card, copies in pile.items()]
        return lines


def difference(before: Deck, after: Deck) -> Difference:
    zones = []
    for zone in Zone:
        old, new = before.pile(zone), after.pile(zone)
        change = ZoneChange(zone, _surplus(new, old), _surplus(old, new))
        if change.cards_in or change.cards_out:
            zones.append(change)
    details = (
        DetailChange("name", before.name, after.name),
        DetailChange("format", before.format.name, after.format.name),
        DetailChange("notes", before.notes, after.notes),
    )
    return Difference(tuple(zones), tuple(each for each in details if each.before != each.after))


def _surplus(pile: Pile, other: Pile) -> Pile:
    """By name, as an unknown card from a file is not the same object as its stored twin."""
    cards: dict[str, Entry] = {}
    extra: Counter[str] = Counter()
    for card, copies in pile.items():
        cards[key := fold(card.full_name)] = card
        extra[key] += copies
    for card, copies in other.items():
        extra[fold(card.full_name)] -= copies
    return dict(by_name({cards[key]: copies for key, copies in extra.items() if copies > 0}))

"""Comparing two decks: the cards in and out, and changes of name, format or notes."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from crew_builder.cards.card import DeckCard
from crew_builder.cards.names import fold
from crew_builder.decks.deck import Deck, Pile, Zone, by_name


class ZoneChange(NamedTuple):
    """The copies that came into one zone, and those that left it."""

    zone: Zone
    cards_in: Pile
    cards_out: Pile

    @property
    def heading(self) -> str:
        return self.zone.label.capitalize()


class DetailChange(NamedTuple):
    """A change to something other than the cards."""

    detail: str  # name, format or notes
    before: str
    after: str

    def __str__(self) -> str:
        if self.detail == "notes":
            if not self.after:
                return "Notes: removed"
            return "Notes: changed" if self.before else "Notes: added"
        return f"{self.detail.capitalize()}: “{self.before}” to “{self.after}”"


@dataclass(frozen=True)
class DeckDifference:
    """Everything that differs between two decks. It is false if nothing does.

    A card that moved shows as out of one zone and into another.
    """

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
        """The change in a few words, such as `3 in, 2 out`."""
        if self.zones:
            return f"{self.copies_in:,} in, {self.copies_out:,} out"
        return "same cards" if self.details else "no difference"

    def lines(self) -> list[str]:
        """Write the change as lines of text: the details first, then each zone under its heading."""
        lines = [str(detail) for detail in self.details]
        for change in self.zones:
            if lines:
                lines.append("")
            lines.append(change.heading)
            for sign, pile in (("+", change.cards_in), ("-", change.cards_out)):
                lines += [f"{sign}{copies} {card.full_name}" for card, copies in pile.items()]
        return lines


def compare_decks(before: Deck, after: Deck) -> DeckDifference:
    """Return the changes that turn the first deck into the second."""
    zones = []
    for zone in Zone:
        old, new = before.pile(zone), after.pile(zone)
        change = ZoneChange(zone, _extra_copies(new, old), _extra_copies(old, new))
        if change.cards_in or change.cards_out:
            zones.append(change)
    details = (
        DetailChange("name", before.name, after.name),
        DetailChange("format", before.format.name, after.format.name),
        DetailChange("notes", before.notes, after.notes),
    )
    return DeckDifference(tuple(zones), tuple(each for each in details if each.before != each.after))


def _extra_copies(pile: Pile, other: Pile) -> Pile:
    """Return the copies that `pile` has beyond those in `other`.

    Cards are matched by name, because an unknown card read from a file does not equal the same one read
    from the library.
    """
    cards: dict[str, DeckCard] = {}
    extra: Counter[str] = Counter()
    for card, copies in pile.items():
        key = fold(card.full_name)
        cards[key] = card
        extra[key] += copies
    for card, copies in other.items():
        extra[fold(card.full_name)] -= copies
    return dict(by_name({cards[key]: copies for key, copies in extra.items() if copies > 0}))

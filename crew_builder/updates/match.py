"""Which card each record is."""

from collections.abc import Callable

from crew_builder.cards.card import Card
from crew_builder.cards.names import name_key
from crew_builder.cards.pool import Pool
from crew_builder.updates.records import Record


def match(records: list[Record], pool: Pool) -> tuple[list[tuple[Record, Card | None]], list[Record]]:
    """Each record with its card, or None for a new one; then the records that repeat an earlier one."""
    firsts, repeats = _without_repeats(records)
    by_uuid = {card.uuid: card for card in pool if card.uuid}
    # A card whose UUID is known would have been found by it, so a number in common proves nothing.
    by_place = {(each.set, each.number): card for card in pool if not card.uuid for each in card.printings}
    found: dict[int, Card] = {}
    taken: set[Card] = set()

    def by_printings(record: Record) -> Card | None:
        cards = {by_place[place] for place in record.places if place in by_place} - taken
        alike = [card for card in cards if (card.type, card.color) == (record.card_type, record.color)]
        return alike[0] if len(alike) == 1 else None

    # Each way is tried on every record before the next, so that a weaker match never takes a card.
    ways: list[Callable[[Record], Card | None]] = [
        lambda record: by_uuid.get(record.id or ""),
        lambda record: _named(pool, record, now=True),
        lambda record: _named(pool, record, now=False),
        by_printings,
    ]
    for way in ways:
        for index, record in enumerate(firsts):
            if index not in found and (card := way(record)) and card not in taken:
                found[index] = card
                taken.add(card)
    return [(record, found.get(index)) for index, record in enumerate(firsts)], repeats


def _named(pool: Pool, record: Record, *, now: bool) -> Card | None:
    """By the name that a card has now, or by one that it once had."""
    card = pool.get(record.full_name)
    return card if card and (name_key(card.full_name) == name_key(record.full_name)) == now else None


def _without_repeats(records: list[Record]) -> tuple[list[Record], list[Record]]:
    firsts: list[Record] = []
    repeats: list[Record] = []
    seen: set[str] = set()
    for record in records:
        marks = {name_key(record.full_name), *([f"id {record.id}"] if record.id else [])}
        if marks & seen:
            repeats.append(record)
        else:
            firsts.append(record)
            seen |= marks
    return firsts, repeats

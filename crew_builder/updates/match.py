"""Working out which of our cards each record in the publisher's list is."""

from collections.abc import Callable

from crew_builder.cards.card import Card
from crew_builder.cards.names import name_key
from crew_builder.cards.pool import Pool
from crew_builder.updates.published_card import PublishedCard


def match_cards(
    records: list[PublishedCard], pool: Pool
) -> tuple[list[tuple[PublishedCard, Card | None]], list[PublishedCard]]:
    """Pair each record with its card, or None if it is new. Also return the records that are repeats."""
    unique, repeats = _without_repeats(records)
    by_uuid = {card.uuid: card for card in pool if card.uuid}
    # A card whose UUID is known would have been found by it, so a number in common proves nothing.
    by_set_and_number = {
        (each.set, each.number): card for card in pool if not card.uuid for each in card.printings
    }
    found: dict[int, Card] = {}
    taken: set[Card] = set()

    def by_printings(record: PublishedCard) -> Card | None:
        cards = {
            by_set_and_number[place] for place in record.numbered_printings if place in by_set_and_number
        } - taken
        alike = [card for card in cards if (card.type, card.color) == (record.card_type, record.color)]
        return alike[0] if len(alike) == 1 else None

    # Each way is tried on every record before the next, so that a weaker match never takes a card.
    ways: list[Callable[[PublishedCard], Card | None]] = [
        lambda record: by_uuid.get(record.id or ""),
        lambda record: _card_by_name(pool, record, now=True),
        lambda record: _card_by_name(pool, record, now=False),
        by_printings,
    ]
    for way in ways:
        for index, record in enumerate(unique):
            if index not in found and (card := way(record)) and card not in taken:
                found[index] = card
                taken.add(card)
    return [(record, found.get(index)) for index, record in enumerate(unique)], repeats


def _card_by_name(pool: Pool, record: PublishedCard, *, now: bool) -> Card | None:
    """Find a card by the name that it has now or, without `now`, by one that it once had."""
    card = pool.get(record.full_name)
    return card if card and (name_key(card.full_name) == name_key(record.full_name)) == now else None


def _without_repeats(records: list[PublishedCard]) -> tuple[list[PublishedCard], list[PublishedCard]]:
    unique: list[PublishedCard] = []
    repeats: list[PublishedCard] = []
    seen: set[str] = set()
    for record in records:
        keys = {name_key(record.full_name), *([f"id {record.id}"] if record.id else [])}
        if keys & seen:
            repeats.append(record)
        else:
            unique.append(record)
            seen |= keys
    return unique, repeats

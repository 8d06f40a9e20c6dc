"""What the downloaded cards become once a listing is added to them."""

from dataclasses import replace

from crew_builder.cards.card import Card
from crew_builder.cards.downloaded import other_spellings, without_future_dates
from crew_builder.cards.names import slug
from crew_builder.cards.pool import CardSet, Pool, bundled_pool
from crew_builder.updates.match import match_cards
from crew_builder.updates.published_card import PublishedCard
from crew_builder.updates.source import CardListing
from crew_builder.words import counted

# A list that lacks more than this share of the cards is part of a list, whatever its total says.
MOST_WITHDRAWN = 0.2


def merge(pool: Pool, listing: CardListing) -> tuple[Pool, list[str]]:
    """Return the cards to store, and notes for the player about any that were left out."""
    # The clock may have been set right since these cards were loaded.
    pool = without_future_dates(pool, bundled_pool().date)
    pairs, repeats = match_cards(listing.records, pool)
    notes = [*listing.notes, *(f"Skipped {record.full_name}: it is listed twice." for record in repeats)]
    cards = {card.id: card for card in pool if card.as_of or card.uuid}
    places = {place for record, _ in pairs for place in record.numbered_printings}
    older = 0
    for record, card in pairs:
        if card is None:
            card = _new_card(record, cards, pool)
        elif not listing.live and listing.date < (card.as_of or pool.date):
            older += 1
            continue
        cards[card.id] = replace(_revised_card(card, record, places), as_of=listing.date)
    if older:
        notes.append(
            f"Kept {counted(older, 'card')} unchanged, being newer than this list of {listing.date}."
        )
    missing = _missing_cards(pool, listing, {card for _, card in pairs if card}, repeats)
    if len(missing) > MOST_WITHDRAWN * len(pool):
        notes.append(
            f"The source lacks {counted(len(missing), 'card')}, too many to be withdrawn; all are kept."
        )
    else:
        cards |= {card.id: replace(card, withdrawn=True, barred=True, as_of=listing.date) for card in missing}
    sets = {
        each.set.code: CardSet(each.set.code, each.set.name or each.set.code)
        for record, _ in pairs
        for each in record.english_printings
        if each.set
    }
    known = {each.code for each in pool.sets}
    all_sets = (*pool.sets, *(each for each in sets.values() if each.code not in known))
    date = listing.date if listing.whole else pool.date
    return Pool(date, all_sets, tuple(replace(card, art="") for card in cards.values())), notes


def _new_card(record: PublishedCard, cards: dict[str, Card], pool: Pool) -> Card:
    card_id, number = slug(record.full_name), 1
    while card_id in cards or card_id in pool.by_id:
        number += 1
        card_id = f"{slug(record.full_name)}-{number}"
    return Card(id=card_id, **record.facts())


def _revised_card(card: Card, record: PublishedCard, listed_places: set[tuple[str, str]]) -> Card:
    """Apply a record to a card. Its printings stay, unless the list gives the number to another card."""
    own = record.numbered_printings
    printings = {
        place: each
        for each in card.printings
        if (place := (each.set, each.number)) in own or place not in listed_places
    }
    printings |= {place: each for place, each in own.items() if each.rarity or place not in printings}
    restored = replace(card, withdrawn=False, barred=False) if card.withdrawn else card
    return replace(
        restored,
        **record.facts(),
        printings=tuple(printings.values()),
        misspellings=other_spellings(record.full_name, card),
    )


def _missing_cards(
    pool: Pool, listing: CardListing, found: set[Card], repeats: list[PublishedCard]
) -> list[Card]:
    """Return the cards that the list no longer has.

    A card whose record was skipped is still listed, and a skipped record with no name could be any card.
    """
    skipped = [*listing.skipped, *((record.id or "", record.full_name) for record in repeats)]
    if not listing.whole or not all(name for _, name in skipped):
        return []
    uuids = {uuid for uuid, _ in skipped if uuid}
    listed = found | {card for _, name in skipped for card in (pool.get(name), *pool.named(name)) if card}
    return [card for card in pool if not (card in listed or card.uuid in uuids or card.withdrawn)]

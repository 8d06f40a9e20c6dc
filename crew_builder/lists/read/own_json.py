"""Reading Crew Builder's own JSON, which is the stored record of a deck."""

import json

from pydantic import ValidationError

from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Zone
from crew_builder.decks.formats import FORMATS
from crew_builder.decks.records import MOST_GOALS, MOST_NEEDS, RECORD_VERSION, DeckRecord
from crew_builder.errors import CrewError
from crew_builder.lists.conventions import OWN_JSON_APP
from crew_builder.lists.read.deck_totals import DeckTotals, quote_line
from crew_builder.lists.read.result import ListError, ListReading
from crew_builder.stored_record import too_new
from crew_builder.words import listed

MOST_UNKNOWN_CHARACTERS = 100_000  # of JSON, in all the fields that this release does not know


def is_own_json(data: dict[str, object]) -> bool:
    return data.get("app") == OWN_JSON_APP


def read_own_json(data: dict[str, object], pool: Pool, name: str) -> ListReading:
    """Read a deck from Crew Builder's own JSON. `name` is for a deck that has none.

    Unlike other lists, it may hold no cards: an empty deck can still have a name and notes.
    """
    data = data | {"name": data.get("name") or name}
    del data["app"]  # it marks the file, and is no part of the deck
    if not all(map(str.isprintable, data)):
        raise ListError("This Crew Builder deck is damaged: the name of a field cannot be read.")
    if isinstance(version := data.get("version"), int) and version > RECORD_VERSION:
        raise ListError(str(too_new("This deck")))
    try:
        deck = _check_limits(DeckRecord.model_validate(data)).deck(pool)
    except ValidationError as error:
        field = error.errors()[0]["loc"][0]
        raise ListError(f"This Crew Builder deck is damaged: “{field}” cannot be read.") from error
    except CrewError as error:
        raise ListError(str(error)) from error
    totals = DeckTotals(pool)  # applies the limits on size and collects the messages
    for zone in Zone:
        for card, copies in deck.pile(zone).items():
            totals.add_entry(card, copies, zone)
    if not any(map(deck.pile, Zone)):
        return ListReading(deck)
    for zone in Zone:
        deck = deck.with_pile(zone, deck.pile(zone))
    return ListReading(deck, totals.finish(deck.name).problems)


def _check_limits(record: DeckRecord) -> DeckRecord:
    """Return the record with its format's id tidied, or raise ListError if it passes a limit.

    A file may have been edited by hand, so it is held to the same limits as the window.
    """
    format_id = record.format.strip().lower()
    if format_id not in FORMATS:
        known = listed((rules.name for rules in FORMATS.values()), "or")
        raise ListError(
            f"{quote_line(record.format)} is not a format that Crew Builder knows. Write {known}."
        )
    goals = record.goals or ()
    if len(goals) > MOST_GOALS:
        raise ListError(f"A deck may have {MOST_GOALS} goals, and this one has {len(goals):,}.")
    needs = max(map(len, [record.keep_rule, *(goal.needs for goal in goals)]))
    if needs > MOST_NEEDS:
        raise ListError(f"A goal or keep rule may have {MOST_NEEDS} needs, and one here has {needs:,}.")
    unknown = len(json.dumps(record.model_extra)) + sum(len(goal.unknown_items) for goal in goals)
    if unknown > MOST_UNKNOWN_CHARACTERS:
        raise ListError(
            f"This deck has over {MOST_UNKNOWN_CHARACTERS:,} characters "
            "in fields that Crew Builder does not know."
        )
    return record.model_copy(update={"format": format_id})

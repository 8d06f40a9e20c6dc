"""Crew Builder's own JSON: the stored record of a deck, so it holds all that a deck does."""

import json

from pydantic import ValidationError

from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Deck, Zone, by_name
from crew_builder.decks.formats import FORMATS
from crew_builder.decks.records import MOST_GOALS, MOST_NEEDS, RECORD_VERSION, DeckRecord, too_new
from crew_builder.errors import CrewError
from crew_builder.lists.read.deck_totals import Tally, cite
from crew_builder.lists.read.result import ListError, Reading
from crew_builder.words import listed

_MAKER = {"app": "crew-builder"}


def write_json(deck: Deck) -> str:
    """One card a line, and all ASCII, so that no editor or transfer changes it."""

    def laid_out(value: object) -> str:
        if isinstance(value, list) and value:
            return "[\n" + ",\n".join(f"    {json.dumps(item)}" for item in value) + "\n  ]"
        return json.dumps(value)

    for zone in set(Zone) - {Zone.LEGENDS}:
        deck = deck.with_pile(zone, dict(by_name(deck.pile(zone))))
    fields = _MAKER | DeckRecord.of(deck).model_dump()
    return "{\n" + ",\n".join(f'  "{key}": {laid_out(value)}' for key, value in fields.items()) + "\n}\n"


def is_own(data: dict[str, object]) -> bool:
    return data.get("app") == _MAKER["app"]


def read_own(data: dict[str, object], pool: Pool, name: str) -> Reading:
    """Unlike a list, it may hold no cards: an empty deck can still have a name and notes."""
    data = data | {"name": data.get("name") or name}
    if isinstance(version := data.get("version"), int) and version > RECORD_VERSION:
        raise ListError(str(too_new("This deck")))
    try:
        deck = _checked(DeckRecord.model_validate(data)).deck(pool)
    except ValidationError as error:
        field = error.errors()[0]["loc"][0]
        raise ListError(f"This Crew Builder deck is damaged: “{field}” cannot be read.") from error
    except CrewError as error:
        raise ListError(str(error)) from error
    tally = Tally(pool)  # for its limits and its messages
    for zone in Zone:
        for card, copies in deck.pile(zone).items():
            tally.add_entry(card, copies, zone)
    if not any(map(deck.pile, Zone)):
        return Reading(deck)
    for zone in Zone:
        deck = deck.with_pile(zone, deck.pile(zone))
    return Reading(deck, tally.reading(deck.name).problems)


def _checked(record: DeckRecord) -> DeckRecord:
    """A file may have been edited by hand, so it is held to the window's limits."""
    format_id = record.format.strip().lower()
    if format_id not in FORMATS:
        known = listed((rules.name for rules in FORMATS.values()), "or")
        raise ListError(f"{cite(record.format)} is not a format that Crew Builder knows. Write {known}.")
    goals = record.goals or ()
    if len(goals) > MOST_GOALS:
        raise ListError(f"A deck may have {MOST_GOALS} goals, and this one has {len(goals):,}.")
    needs = max(map(len, [record.keep_rule, *(goal.needs for goal in goals)]))
    if needs > MOST_NEEDS:
        raise ListError(f"A goal or keep rule may have {MOST_NEEDS} needs, and one here has {needs:,}.")
    return record.model_copy(update={"format": format_id})

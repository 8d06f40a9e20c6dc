"""Writing Crew Builder's own JSON. It is the stored record of a deck, so it holds everything in the deck."""

import json

from crew_builder.decks.deck import Deck, Zone, by_name
from crew_builder.decks.records import DeckRecord
from crew_builder.lists.conventions import OWN_JSON_APP


def write_json(deck: Deck) -> str:
    """Return the deck as JSON with one card a line. It is all ASCII, so no editor or transfer changes it."""
    for zone in set(Zone) - {Zone.LEGENDS}:
        deck = deck.with_pile(zone, dict(by_name(deck.pile(zone))))
    fields = {"app": OWN_JSON_APP} | DeckRecord.of(deck).model_dump()
    lines = [f"  {json.dumps(key)}: {_format_value(value)}" for key, value in fields.items()]
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _format_value(value: object) -> str:
    """Return the value as JSON, with each item of a list on its own line."""
    if isinstance(value, list) and value:
        return "[\n" + ",\n".join(f"    {json.dumps(item)}" for item in value) + "\n  ]"
    return json.dumps(value)

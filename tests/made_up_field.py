"""Made-up source data about the field, written as files for tests to read."""

import json
from collections import Counter


def list_entry(kind, crew, sideboard=()):
    """Return a crew as an entry of `decks.json`."""
    return {
        "kind": kind,
        "legends": [legend.full_name for legend in crew.legends],
        "main": Counter(card.full_name for card in crew.main),
        "sideboard": Counter(card.full_name for card in sideboard),
    }


def write_lists(folder, entries):
    path = folder / "decks.json"
    path.write_text(json.dumps(entries), encoding="utf-8")
    return path

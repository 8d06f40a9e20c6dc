"""Made-up source data about the field, written as files for tests to read."""

import csv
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


def write_tables(folder, trios, usage=()):
    """Write results in which two trios met, and usage rows of colours, card, copies and percent."""
    first, second = (" | ".join(legend.full_name for legend in trio) for trio in trios)
    tables = {
        "showdown-trios.csv": [("legends", "lists", "share_pct"), (second, 10, 12.5), (first, 40, 50)],
        "showdown-matchups.csv": [("legends", "rival", "wins", "losses"), (first, second, 70, 40)],
        "showdown-color-matchups.csv": [("colors", "rival", "wins", "losses"), ("YYR", "BBG", 5, 6)],
        "card-usage.csv": [
            ("colors", "card", "copies", "in_lists_pct", "win_pct", "games"),
            *((*row, 50, 1000) for row in usage),
        ],
    }
    for name, rows in tables.items():
        with (folder / name).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)

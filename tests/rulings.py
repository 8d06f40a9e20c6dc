"""The published rulings that the reference and the game must cover."""

import csv

FILES = ("rulings.tsv", "more-rulings.tsv")


def published_rulings(shared):
    """Rows with a `card` and a `basis`. A card's rulings are numbered from 1 in this order."""
    rows = []
    for name in FILES:
        with (shared / "rules" / name).open(encoding="utf-8") as file:
            rows += csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
    return rows

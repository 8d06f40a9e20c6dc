"""Writing a deck as CSV whose cells never become formulas."""

import csv
import io
import re

from crew_builder.cards.card import Card
from crew_builder.decks.deck import Deck, Zone, by_name
from crew_builder.lists.conventions import CSV_CELL_START, CSV_FORMULA_AHEAD, OWN_CSV_HEADER
from crew_builder.plain_text import one_line


def write_csv(deck: Deck) -> str:
    """Return the deck as a header and one row for each card in each zone."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(OWN_CSV_HEADER)
    for zone in Zone:
        cards = deck.legends.items() if zone is Zone.LEGENDS else by_name(deck.pile(zone))
        for card, copies in cards:
            facts = (card.type, card.color, card.cost, card.ram) if isinstance(card, Card) else (None,) * 4
            name = _escape_formulas(card.full_name)
            writer.writerow(
                (copies, name, zone.title(), *facts, _escape_formulas(deck.name), deck.format.name)
            )
    return text.getvalue()


def _escape_formulas(text: str) -> str:
    """Put an apostrophe wherever a spreadsheet would see the start of a formula."""
    return re.sub(CSV_CELL_START + CSV_FORMULA_AHEAD, r"\1'", one_line(text))

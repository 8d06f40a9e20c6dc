"""Writing a deck as CSV whose cells never become formulas, and taking that guard off again."""

import csv
import io
import re

from crew_builder.cards.card import Card
from crew_builder.decks.deck import Deck, Zone, by_name
from crew_builder.plain_text import one_line

HEADER = ("Count", "Name", "Zone", "Type", "Color", "Cost", "RAM", "Deck name", "Format")
# Where Excel's separator is the semicolon, a cell starts after one, whatever the quotes say.
_START, _FORMULA = r"(^|[;\t])", r"""(?=[ "]*[=+\-@'])"""


def write_csv(deck: Deck) -> str:
    text = io.StringIO()
    rows = csv.writer(text)
    rows.writerow(HEADER)
    for zone in Zone:
        for card, copies in deck.legends.items() if zone is Zone.LEGENDS else by_name(deck.pile(zone)):
            facts = (card.type, card.color, card.cost, card.ram) if isinstance(card, Card) else (None,) * 4
            name = _guarded(card.full_name)
            rows.writerow((copies, name, zone.title(), *facts, _guarded(deck.name), deck.format.name))
    return text.getvalue()


def _guarded(text: str) -> str:
    return re.sub(_START + _FORMULA, r"\1'", one_line(text))


def unguarded(cell: str) -> str:
    return re.sub(f"{_START}'{_FORMULA}", r"\1", cell) if "'" in cell else cell

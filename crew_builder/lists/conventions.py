"""What the readers and the writers of deck lists must agree on, so that an export reads back unchanged."""

from crew_builder.cards.card import Card, DeckCard

SIMULATOR_HOST = "cyberpunk-tcg-sim.online"
OWN_JSON_APP = "crew-builder"  # the value of "app" in Crew Builder's own JSON
OWN_CSV_HEADER = ("Count", "Name", "Zone", "Type", "Color", "Cost", "RAM", "Deck name", "Format")

# In CSV, an apostrophe between these two patterns keeps a spreadsheet from running text as a formula.
# Where Excel's separator is the semicolon, a cell starts after one, whatever the quotes say.
CSV_CELL_START = r"(^|[;\t])"
CSV_FORMULA_AHEAD = r"""(?=[ "]*[=+\-@'])"""


def must_be_legend(entry: DeckCard) -> bool:
    """Return whether this is a Legend, or an ambiguous name that only Legends have.

    In a list with no section for Legends, such a card is read into a Legend slot.
    """
    candidates = (entry,) if isinstance(entry, Card) else entry.choices
    return bool(candidates) and all(card.is_legend for card in candidates)

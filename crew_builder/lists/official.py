"""Writing the text that the official deck builder exports."""

import re

from crew_builder.cards.card import Card, CardType, Entry
from crew_builder.decks.deck import Deck, Pile, Zone, by_name
from crew_builder.decks.formats import CONSTRUCTED

_BY_TYPE = {CardType.UNIT: "Units", CardType.GEAR: "Gears", CardType.PROGRAM: "Programs"}
_OTHERS = "Main deck"  # unknown cards, and Legends that are in the wrong place
_BREAKS = "[\0-\x1f\x7f-\x9f\u2028\u2029]+"


def write_official(deck: Deck) -> str:
    sections: dict[str, Pile] = {"Legends": deck.legends}
    for heading in (*_BY_TYPE.values(), _OTHERS):
        sections[heading] = {card: n for card, n in deck.main.items() if _section(card) == heading}
    sections["Sideboard"] = deck.sideboard
    # With no Legends heading, a Legend in the main deck would be read into a Legend slot.
    kept = ["Legends"] if any(card.is_legend for card in deck.known(Zone.MAIN)) else []

    blocks = [[f"# {_one_line(deck.name)}"]]
    if deck.format != CONSTRUCTED:
        blocks[0].append(f"// Format: {deck.format.name}")
    for heading, pile in sections.items():
        if pile or heading in kept:
            cards = [f"{copies} {_one_line(card.full_name)}" for card, copies in by_name(pile)]
            blocks.append([f"// {heading} ({sum(pile.values())})", *cards])
    return "\n\n".join("\n".join(block) for block in blocks) + "\n"


def _section(card: Entry) -> str:
    return _BY_TYPE.get(card.type, _OTHERS) if isinstance(card, Card) else _OTHERS


def _one_line(text: str) -> str:
    return re.sub(_BREAKS, " ", text).strip()

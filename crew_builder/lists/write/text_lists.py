"""Writing a deck as the text that the official builder, the simulator, Melee or a shop takes."""

from collections import Counter
from collections.abc import Callable

from crew_builder.cards.card import Card, CardType, Entry
from crew_builder.decks.deck import REGISTERED, Deck, Pile, Zone, by_name
from crew_builder.decks.formats import CONSTRUCTED
from crew_builder.lists.read.card_names import must_be_legend
from crew_builder.plain_text import one_line

_BY_TYPE = {CardType.UNIT: "Units", CardType.GEAR: "Gears", CardType.PROGRAM: "Programs"}
_OTHERS = "Main deck"  # unknown cards, and Legends that are in the wrong place

Spelling = Callable[[Entry, int], str]


def write_official(deck: Deck) -> str:
    sections: dict[str, Pile] = {"Legends": deck.legends}
    for heading in (*_BY_TYPE.values(), _OTHERS):
        sections[heading] = {card: n for card, n in deck.main.items() if _section(card) == heading}
    sections["Sideboard"] = deck.sideboard
    blocks = [
        [f"// {heading} ({sum(pile.values())})", *_lines(pile, _joined_by(": "))]
        for heading, pile in sections.items()
        if pile or (heading == "Legends" and _needs_legends_heading(deck))
    ]
    return _text([_title("# ", deck), *blocks])


def write_simulator(deck: Deck) -> str:
    headings = {Zone.LEGENDS: "# Legends", Zone.MAIN: "# Main Deck", Zone.SIDEBOARD: "# Sideboard"}
    return _text([_title("# Name: ", deck), *_zones(deck, headings, _numbered)])


def write_melee(deck: Deck) -> str:
    """Melee's text has no place for the deck's name or format."""
    headings = {Zone.MAIN: "MainDeck", Zone.LEGENDS: "Legends", Zone.SIDEBOARD: "Sideboard"}
    return _text(_zones(deck, headings, _joined_by(" | ")))


def write_shop(deck: Deck) -> str:
    """What to buy: Legends, main deck and sideboard added up."""
    wanted: Counter[Entry] = Counter()
    for zone in REGISTERED:
        wanted.update(deck.pile(zone))
    return _text([_lines(wanted, _joined_by(" - "))])


def _needs_legends_heading(deck: Deck) -> bool:
    """With no Legends heading, a Legend in the main deck would be read into a Legend slot."""
    return any(map(must_be_legend, deck.main))


def _section(card: Entry) -> str:
    return _BY_TYPE.get(card.type, _OTHERS) if isinstance(card, Card) else _OTHERS


def _title(mark: str, deck: Deck) -> list[str]:
    rules = [] if deck.format == CONSTRUCTED else [f"// Format: {deck.format.name}"]
    return [mark + one_line(deck.name), *rules]


def _zones(deck: Deck, headings: dict[Zone, str], spell: Spelling) -> list[list[str]]:
    return [
        [heading, *_lines(deck.pile(zone), spell)]
        for zone, heading in headings.items()
        if deck.pile(zone) or zone is not Zone.SIDEBOARD
    ]


def _lines(pile: Pile, spell: Spelling) -> list[str]:
    return [one_line(spell(card, copies)) for card, copies in by_name(pile)]


def _joined_by(separator: str) -> Spelling:
    def spell(card: Entry, copies: int) -> str:
        if isinstance(card, Card) and card.subtitle:
            return f"{copies} {card.name}{separator}{card.subtitle}"
        return f"{copies} {card.full_name}"

    return spell


def _numbered(card: Entry, copies: int) -> str:
    number = f"{card.printings[0].number} " if isinstance(card, Card) and card.printings else ""
    return f"{copies}x {number}{card.full_name}"


def _text(blocks: list[list[str]]) -> str:
    return "\n\n".join("\n".join(block) for block in blocks) + "\n"

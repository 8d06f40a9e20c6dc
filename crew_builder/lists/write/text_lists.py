"""Writing a deck as the text that the official builder, the simulator, Melee or a shop takes."""

from collections import Counter
from collections.abc import Callable

from crew_builder.cards.card import Card, CardType, DeckCard
from crew_builder.decks.deck import REGISTERED, Deck, Pile, Zone, by_name
from crew_builder.decks.formats import CONSTRUCTED
from crew_builder.lists.conventions import must_be_legend
from crew_builder.plain_text import one_line

_TYPE_HEADINGS = {CardType.UNIT: "Units", CardType.GEAR: "Gears", CardType.PROGRAM: "Programs"}
_OTHER_HEADING = "Main deck"  # for unknown cards, and Legends that are in the wrong place

LineWriter = Callable[[DeckCard, int], str]  # from a card and its copies to one line of a list


def write_official(deck: Deck) -> str:
    """Return the deck as the official builder's text, with the main deck grouped by card type."""
    sections: dict[str, Pile] = {"Legends": deck.legends}
    for heading in (*_TYPE_HEADINGS.values(), _OTHER_HEADING):
        sections[heading] = {
            card: copies for card, copies in deck.main.items() if _heading_for(card) == heading
        }
    sections["Sideboard"] = deck.sideboard
    blocks = [
        [f"// {heading} ({sum(pile.values())})", *_card_lines(pile, _line_writer(": "))]
        for heading, pile in sections.items()
        if pile or (heading == "Legends" and _needs_legends_heading(deck))
    ]
    return _join_blocks([_title_lines("# ", deck), *blocks])


def write_simulator(deck: Deck) -> str:
    """Return the deck as the simulator's text, with a collector number before each name."""
    headings = {Zone.LEGENDS: "# Legends", Zone.MAIN: "# Main Deck", Zone.SIDEBOARD: "# Sideboard"}
    return _join_blocks([_title_lines("# Name: ", deck), *_zone_blocks(deck, headings, _line_with_number)])


def write_melee(deck: Deck) -> str:
    """Return the deck as Melee's text, which has no place for the deck's name or format."""
    headings = {Zone.MAIN: "MainDeck", Zone.LEGENDS: "Legends", Zone.SIDEBOARD: "Sideboard"}
    return _join_blocks(_zone_blocks(deck, headings, _line_writer(" | ")))


def write_shop(deck: Deck) -> str:
    """Return the cards to buy: the Legends, main deck and sideboard added together."""
    wanted: Counter[DeckCard] = Counter()
    for zone in REGISTERED:
        wanted.update(deck.pile(zone))
    return _join_blocks([_card_lines(wanted, _line_writer(" - "))])


def _needs_legends_heading(deck: Deck) -> bool:
    """Return whether a Legend is in the main deck.

    With no Legends heading, it would be read back into a Legend slot.
    """
    return any(map(must_be_legend, deck.main))


def _heading_for(card: DeckCard) -> str:
    return _TYPE_HEADINGS.get(card.type, _OTHER_HEADING) if isinstance(card, Card) else _OTHER_HEADING


def _title_lines(mark: str, deck: Deck) -> list[str]:
    format_lines = [] if deck.format == CONSTRUCTED else [f"// Format: {deck.format.name}"]
    return [mark + one_line(deck.name), *format_lines]


def _zone_blocks(deck: Deck, headings: dict[Zone, str], write_line: LineWriter) -> list[list[str]]:
    """Return each zone's heading and card lines, leaving out an empty sideboard."""
    return [
        [heading, *_card_lines(deck.pile(zone), write_line)]
        for zone, heading in headings.items()
        if deck.pile(zone) or zone is not Zone.SIDEBOARD
    ]


def _card_lines(pile: Pile, write_line: LineWriter) -> list[str]:
    return [one_line(write_line(card, copies)) for card, copies in by_name(pile)]


def _line_writer(separator: str) -> LineWriter:
    """Return a function that writes a card's line with this separator before the subtitle."""

    def write_line(card: DeckCard, copies: int) -> str:
        if isinstance(card, Card) and card.subtitle:
            return f"{copies} {card.name}{separator}{card.subtitle}"
        return f"{copies} {card.full_name}"

    return write_line


def _line_with_number(card: DeckCard, copies: int) -> str:
    number = f"{card.printings[0].number} " if isinstance(card, Card) and card.printings else ""
    return f"{copies}x {number}{card.full_name}"


def _join_blocks(blocks: list[list[str]]) -> str:
    return "\n\n".join("\n".join(block) for block in blocks) + "\n"

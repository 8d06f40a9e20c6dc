"""Writing a deck as a link that opens it in the simulator's deck builder."""

from urllib.parse import quote

from crew_builder.cards.card import Card, DeckCard
from crew_builder.cards.names import slug
from crew_builder.decks.deck import Deck, by_name
from crew_builder.decks.formats import CONSTRUCTED, LEGEND_SLOTS
from crew_builder.lists.conventions import SIMULATOR_HOST, must_be_legend


def write_link(deck: Deck) -> str:
    """Return a simulator link that holds the whole deck.

    The fields `legends` and `format` are Crew Builder's own. They are added only when the deck would not read
    back correctly without them.
    """
    fields = {"deck": _card_list([*deck.legends.items(), *by_name(deck.main)])}
    if deck.sideboard:
        fields["sideboard"] = _card_list(by_name(deck.sideboard))
    fields["type"] = "cyberpunk"
    if len(deck.legends) != LEGEND_SLOTS or not all(map(must_be_legend, deck.legends)):
        fields["legends"] = str(len(deck.legends))
    if deck.format != CONSTRUCTED:
        fields["format"] = deck.format.id
    fields["name"] = _url_encode(deck.name)
    return f"https://{SIMULATOR_HOST}/deck-builder/?" + "&".join(map("=".join, fields.items()))


def _card_list(cards: list[tuple[DeckCard, int]]) -> str:
    return ",".join(f"{_link_name(card)}:{copies}" for card, copies in cards)


def _link_name(card: DeckCard) -> str:
    return f"cb-{slug(card.full_name)}" if isinstance(card, Card) else _url_encode(card.full_name)


def _url_encode(text: str) -> str:
    return quote(text, safe="!*'()", errors="replace")  # as JavaScript's encodeURIComponent

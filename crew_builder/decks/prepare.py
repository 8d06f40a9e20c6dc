"""Getting a deck ready to deal, count or play. Every page and command that does so starts here."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from crew_builder.cards.card import Card, DeckCard
from crew_builder.decks.deck import Deck, Zone, by_name, every_copy
from crew_builder.decks.formats import LEGEND_SLOTS
from crew_builder.decks.legality import check
from crew_builder.words import counted


class PreparedDeck(NamedTuple):
    deck: Deck  # for figures and games only: storing it would lose the cards that were left out
    notices: tuple[str, ...]  # show these beside any result from the deck


def prepare_deck(deck: Deck) -> PreparedDeck:
    """Return the deck without its misplaced cards, with notices about them and about an illegal deck.

    An unknown card stays in the main deck, where it takes up a place in the shuffle.
    """
    legends = [card for card in every_copy(dict(by_name(deck.legends))) if _is_legend(card)]
    ready = replace(
        deck,
        legends=dict(Counter(legends[:LEGEND_SLOTS])),
        main={card: copies for card, copies in deck.main.items() if not _is_legend(card)},
    )
    notices = []
    if not (verdict := check(deck)).legal:
        first = verdict.errors[0]
        notices.append(
            f"“{deck.name}” is not legal, so this is practice only. {first.brief or first.message}"
        )
    if left_out := _count_known_cards(deck) - _count_known_cards(ready):
        notices.append(f"Left out, being in the wrong place: {counted(left_out, 'card')}.")
    return PreparedDeck(ready, tuple(notices))


def _is_legend(card: DeckCard) -> bool:
    return isinstance(card, Card) and card.is_legend


def _count_known_cards(deck: Deck) -> int:
    return sum(deck.known(Zone.LEGENDS, Zone.MAIN).values())

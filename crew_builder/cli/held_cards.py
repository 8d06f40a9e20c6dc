"""Reading the cards that `--hold` names."""

from crew_builder.cards.card import DeckCard
from crew_builder.cards.names import name_key
from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Deck
from crew_builder.errors import CrewError
from crew_builder.words import listed


def find_in_main_deck(name: str, deck: Deck, pool: Pool) -> DeckCard:
    """Find the card that a name means. The subtitle may be left out if only one card then matches."""
    exact = [card for card in deck.main if name_key(card.full_name) == name_key(name)]
    matches = exact or [card for card in deck.main if card in (pool.get(name), *pool.named(name))]
    if not matches:
        raise CrewError(f"The main deck has no card named “{name}”.")
    if len(matches) > 1:
        raise CrewError(f"“{name}” could be {listed((card.full_name for card in matches), 'or')}.")
    return matches[0]

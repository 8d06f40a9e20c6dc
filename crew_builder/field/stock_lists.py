"""Choosing the cards of an archetype's stock list."""

from collections import Counter
from collections.abc import Mapping, Sequence

from crew_builder.cards.card import Card
from crew_builder.decks.deck import Zone
from crew_builder.decks.formats import CONSTRUCTED
from crew_builder.field.colors import mix_of
from crew_builder.field.data import CopyRates
from crew_builder.field.published_lists import PublishedList

FEWEST_CHANGES = 2  # a stock list differs from every real list by at least this many cards
_FEWEST_SIDEBOARDS = 2  # with fewer, the sideboard would be one person's
_OWN_SIDEBOARD_WEIGHT = 3  # against 1 for another trio of the same colours


def stock_main(rates: Mapping[Card, CopyRates], lists: Sequence[PublishedList]) -> Counter[Card]:
    """Return the 40 likeliest copies, changed as little as keeps them from being anybody's own list."""
    copies = [(rate, card) for card, card_rates in rates.items() for rate in card_rates]
    ranked = [card for _, card in sorted(copies, key=lambda copy: (-copy[0], copy[1].id))]
    size = CONSTRUCTED.min_cards
    real_mains = [Counter(each.deck.known(Zone.MAIN)) for each in lists]
    for swaps in range(size):
        main = Counter(ranked[: size - swaps] + ranked[size : size + swaps])
        if all((main - real).total() >= FEWEST_CHANGES for real in real_mains):
            return main
    raise ValueError("every stock list would be somebody's own list")


def stock_sideboard(
    trio: frozenset[Card], main: Counter[Card], lists: Sequence[PublishedList]
) -> Counter[Card]:
    """Return the seven further copies that lists of these colours most often bring, or none if few do."""
    sources = [each for each in lists if each.deck.sideboard and mix_of(each.trio) == mix_of(trio)]
    if len(sources) < _FEWEST_SIDEBOARDS:
        return Counter()
    votes: Counter[tuple[Card, int]] = Counter()
    for each in sources:
        weight = _OWN_SIDEBOARD_WEIGHT if each.trio == trio else 1
        for card, copies in each.deck.known(Zone.MAIN, Zone.SIDEBOARD).items():
            for copy in range(main[card], copies):
                # A card that a list keeps in its sideboard is better evidence than one in its main deck.
                votes[card, copy] += weight * (2 if card in each.deck.sideboard else 1)
    ranked = sorted(votes, key=lambda vote: (-votes[vote], vote[1], vote[0].id))
    sideboard = Counter(card for card, _ in ranked[: CONSTRUCTED.sideboard_size])
    return sideboard if sideboard.total() == CONSTRUCTED.sideboard_size else Counter()

"""Dealing opening hands from a seed, and the €$ that a dealt hand gives on each turn."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from crew_builder.cards.card import Card, DeckCard
from crew_builder.decks.deck import Deck, Zone, by_name, every_copy
from crew_builder.decks.formats import LEGEND_SLOTS
from crew_builder.errors import CrewError

HAND_SIZE = 6
_SEED_LIMIT = 1_000_000  # keeps a seed short enough to read out and type again


@dataclass(frozen=True)
class Deal:
    """A shuffled main deck, with its opening hand drawn."""

    seed: int
    hand: tuple[DeckCard, ...]
    rest: tuple[DeckCard, ...]  # what will be drawn, next card first


def new_seed() -> int:
    return random.SystemRandom().randrange(_SEED_LIMIT)


def deal(deck: Deck, seed: int, *, mulligan: bool = False) -> Deal:
    """Shuffle the main deck and draw an opening hand. The same cards and seed give the same deal.

    A mulligan shuffles the whole hand back in and draws six again (CR 7.9.2).
    """
    if (size := deck.size(Zone.MAIN)) < HAND_SIZE:
        raise CrewError(f"A hand is {HAND_SIZE} cards, and the main deck has {size}.")
    cards = every_copy(dict(by_name(deck.main)))
    rng = random.Random(seed)
    rng.shuffle(cards)
    if mulligan:
        rng.shuffle(cards)
    return Deal(seed, tuple(cards[:HAND_SIZE]), tuple(cards[HAND_SIZE:]))


def paying_legends(turn: int, *, second: bool) -> int:
    """Return how many Legends are ready to pay on this turn.

    The first player starts with two Legends spent (CR 7.7.4).
    """
    return 1 if turn == 1 and not second else LEGEND_SLOTS


def eddies_by_turn(hand: Sequence[DeckCard], draws: Sequence[DeckCard], *, second: bool) -> list[int]:
    """Return the €$ available on each turn, with one draw a turn.

    The player sells a card on every turn that a Sell Tag is in hand, and never plays one.
    """
    sellable = sum(1 for card in hand if _has_sell_tag(card))
    sold = 0
    eddies = []
    for turn, drawn in enumerate(draws, 1):
        if _has_sell_tag(drawn):
            sellable += 1
        if sellable > 0:
            sellable -= 1
            sold += 1
        eddies.append(sold + paying_legends(turn, second=second))
    return eddies


def _has_sell_tag(card: DeckCard) -> bool:
    return isinstance(card, Card) and card.sell_tag

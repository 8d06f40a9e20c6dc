"""Opening hands: a function of the main deck and a seed."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from crew_builder.cards.card import Card, Entry
from crew_builder.decks.deck import Deck, Zone, by_name, singles
from crew_builder.decks.formats import LEGEND_SLOTS
from crew_builder.errors import CrewError

HAND_SIZE = 6
SEEDS = 1_000_000  # short enough to read out and type again


@dataclass(frozen=True)
class Deal:
    seed: int
    hand: tuple[Entry, ...]
    rest: tuple[Entry, ...]  # what will be drawn, next card first


def new_seed() -> int:
    return random.SystemRandom().randrange(SEEDS)


def deal(deck: Deck, seed: int, *, mulligan: bool = False) -> Deal:
    """A mulligan shuffles the whole hand back in and draws six again (CR 7.9.2)."""
    if (size := deck.size(Zone.MAIN)) < HAND_SIZE:
        raise CrewError(f"A hand is {HAND_SIZE} cards, and the main deck has {size}.")
    cards = singles(dict(by_name(deck.main)))
    chance = random.Random(seed)
    for _ in range(1 + mulligan):
        chance.shuffle(cards)
    return Deal(seed, tuple(cards[:HAND_SIZE]), tuple(cards[HAND_SIZE:]))


def paying_legends(turn: int, *, second: bool) -> int:
    """The first player starts with two Legends spent (CR 7.7.4)."""
    return 1 if turn == 1 and not second else LEGEND_SLOTS


def eddies_by_turn(hand: Sequence[Entry], draws: Sequence[Entry], *, second: bool) -> list[int]:
    """€$ on each turn for a player who sells whenever a Sell Tag is in hand, and plays none."""
    tags = [isinstance(card, Card) and card.sell_tag for card in (*hand, *draws)]
    sold, money = 0, []
    for turn in range(1, len(draws) + 1):
        sold += sum(tags[: len(hand) + turn]) > sold
        money.append(sold + paying_legends(turn, second=second))
    return money

"""How much of the card pool fits under a deck's Legends, and what a change of Legends does to that."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from crew_builder.cards.card import Card
from crew_builder.decks.deck import Deck
from crew_builder.decks.legality import PLAYED_ZONES, deck_ram_limits
from crew_builder.decks.legend_solver import color_and_ram, is_playable
from crew_builder.decks.ram import RamByColor
from crew_builder.words import counted


@dataclass(frozen=True)
class LegendChange:
    """What a change of Legends does."""

    opens: int  # how many cards of the pool start to fit
    closes: int  # how many stop fitting
    no_longer_fitting: dict[Card, int]  # the deck's cards that stop fitting
    now_fitting: dict[Card, int]  # the deck's cards that start to fit

    @property
    def pool_summary(self) -> str:
        """The change to the pool in words, such as `opens 3 cards of the pool and closes none`."""
        if not (self.opens or self.closes):
            return "opens and closes no cards"
        return f"opens {counted(self.opens, 'card')} of the pool and closes {self.closes or 'none'}"


class PoolCoverage:
    """Counts how many of a pool's cards fit under given RAM limits."""

    def __init__(self, pool: Iterable[Card]) -> None:
        playable = [card for card in pool if is_playable(card)]
        # Cards of the same colour and RAM fit under the same limits, so one example stands for them all.
        examples = {color_and_ram(card): card for card in playable}
        self._count_by_example = Counter(examples[color_and_ram(card)] for card in playable)
        self.total = len(playable)

    def count_fitting(self, limits: RamByColor) -> int:
        """Count the pool's cards that fit under these limits."""
        return sum(number for card, number in self._count_by_example.items() if card.fits(limits))

    def predict_change(self, deck: Deck, after: RamByColor) -> LegendChange:
        """Work out what happens if the deck's RAM limits become `after`."""
        before = deck_ram_limits(deck)
        cards = {card: copies for card, copies in deck.known(*PLAYED_ZONES).items() if is_playable(card)}
        return LegendChange(
            opens=sum(_fitting_only_under(after, before, self._count_by_example).values()),
            closes=sum(_fitting_only_under(before, after, self._count_by_example).values()),
            no_longer_fitting=_fitting_only_under(before, after, cards),
            now_fitting=_fitting_only_under(after, before, cards),
        )


def _fitting_only_under(limits: RamByColor, other: RamByColor, cards: Mapping[Card, int]) -> dict[Card, int]:
    """Return the cards that fit under `limits` but not under `other`."""
    return {card: number for card, number in cards.items() if card.fits(limits) and not card.fits(other)}

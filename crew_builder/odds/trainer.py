"""One goal's exact chance with a given hand and after a mulligan, and whether a hand meets a keep rule."""

import random
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from crew_builder.cards.card import DeckCard
from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Deck, Goal, by_name, every_copy
from crew_builder.decks.hands import Deal
from crew_builder.odds.goals import GOAL_TURNS, chances_for
from crew_builder.odds.needs import CardNeed, parse_need


def format_points(gap: float) -> str:
    """Write a difference between two chances in percentage points."""
    if 0 < gap < 0.00005:
        return "<0.01 points"
    decimals = 2 if 0 < gap < 0.001 else 1
    return f"{gap * 100:.{decimals}f} points"


class MulliganOdds(NamedTuple):
    """The chance of meeting a goal if a hand is kept, and if it is mulliganed."""

    keep: float
    mulligan: float

    @property
    def should_keep(self) -> bool:
        """Whether keeping is at least as good as a mulligan."""
        return self.keep >= self.mulligan

    @property
    def gap(self) -> float:
        return abs(self.keep - self.mulligan)

    @property
    def words(self) -> str:
        """A sentence that says which choice is better for the goal.

        It speaks only of the goal, because a hand that is sure to meet one goal can still be a bad hand.
        """
        if not self.gap:
            return "This goal is as likely either way"
        return f"This goal is likelier {'if you keep' if self.should_keep else 'after a mulligan'}"


def deal_holding(deck: Deck, hand: Sequence[DeckCard], seed: int) -> Deal:
    """Make a deal that has these cards of the main deck in hand, and the others shuffled."""
    rest = every_copy(Counter(dict(by_name(deck.main))) - Counter(hand))
    random.Random(seed).shuffle(rest)
    return Deal(seed, tuple(hand), tuple(rest))


class MulliganCoach:
    """Judges opening hands by one goal. Creating it raises CrewError if the goal cannot be worked out."""

    def __init__(self, deck: Deck, goal: Goal, pool: Pool) -> None:
        self.deck, self.goal, self._pool = deck, goal, pool
        self.chances = chances_for(deck, goal.needs, pool)

    def judge_hand(self, hand: Sequence[DeckCard]) -> MulliganOdds:
        """Compare keeping this hand with a mulligan, for the goal's own turn."""
        return self._odds_on_turn(hand, self.goal.turn)

    def judge_hand_by_turn(self, hand: Sequence[DeckCard]) -> list[MulliganOdds]:
        """Compare keeping this hand with a mulligan, for each of turns 0 to 7."""
        return [self._odds_on_turn(hand, turn) for turn in GOAL_TURNS]

    def unmet_needs(self, rule: Sequence[str], hand: Sequence[DeckCard]) -> list[CardNeed]:
        """Return the needs of a keep rule that this hand fails."""
        needs = (parse_need(text, self._pool) for text in rule)
        return [need for need in needs if not need.count.admits(self._count_in_hand(need, hand))]

    def _odds_on_turn(self, hand: Sequence[DeckCard], turn: int) -> MulliganOdds:
        return MulliganOdds(
            self.chances.chance_if_kept(hand, turn), self.chances.odds_by_turn(turn).no_mulligan
        )

    def _count_in_hand(self, need: CardNeed, hand: Sequence[DeckCard]) -> int:
        return sum(map(hand.count, need.cards_in(self.deck)))

"""The mulligan trainer: judging a choice to keep or mulligan, keeping score, and dealing close calls."""

import random
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from crew_builder.cards.card import DeckCard
from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Deck, Goal, by_name, every_copy
from crew_builder.decks.hands import HAND_SIZE, Deal
from crew_builder.errors import CrewError
from crew_builder.odds.goals import GOAL_TURNS, chances_for
from crew_builder.odds.needs import CardNeed, parse_need

_NEAR_TIE = 0.005  # with a smaller gap than this, keeping and a mulligan are equally good
_GROUPS_PER_ANSWER = 3
_HANDS_SAMPLED = 3_000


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

    @property
    def is_certain(self) -> bool:
        """Whether the hand is sure to meet the goal or sure to miss it, and so is easy to judge."""
        return not 0 < self.keep < 1

    def chance_lost(self, *, kept: bool) -> float:
        """Return how much of the goal's chance a choice gives up, which is 0 for the right one."""
        return 0 if kept == self.should_keep else self.gap


class TrainerScore(NamedTuple):
    """How well the player has chosen so far."""

    hands: int = 0
    right: int = 0
    streak: int = 0  # right choices in a row
    lost: float = 0  # the chance of the goal that wrong choices gave up, added over all hands

    def after_choice(self, odds: MulliganOdds, *, kept: bool) -> "TrainerScore":
        """Return the score after one more choice."""
        if cost := odds.chance_lost(kept=kept):
            return TrainerScore(self.hands + 1, self.right, 0, self.lost + cost)
        return TrainerScore(self.hands + 1, self.right + 1, self.streak + 1, self.lost)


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

    def deal_close_call(self, seed: int) -> Deal:
        """Deal a hand for which keeping and a mulligan are close. Raise CrewError if there is none."""
        if not self._close_hands:
            raise CrewError(
                f"This goal has no close calls: each of {_HANDS_SAMPLED:,} hands tried was already "
                "settled, or as good as a mulligan. Choose another goal, or turn close calls off."
            )
        rng = random.Random(seed)
        group = rng.choice(self._close_hands)
        return deal_holding(self.deck, rng.choice(group), seed)

    @cached_property
    def _close_hands(self) -> list[list[list[DeckCard]]]:
        """Sampled hands that are only just keeps or only just mulligans, in groups of equal chance."""
        cards = every_copy(dict(by_name(self.deck.main)))
        rng = random.Random(0)
        hands_by_odds: dict[MulliganOdds, list[list[DeckCard]]] = {}
        for _ in range(_HANDS_SAMPLED):
            hand = rng.sample(cards, HAND_SIZE)
            odds = self.judge_hand(hand)
            if odds.gap >= _NEAR_TIE:
                hands_by_odds.setdefault(odds, []).append(hand)
        if all(odds.is_certain for odds in hands_by_odds):
            return []
        closest = []
        for answer in (True, False):
            with_answer = [odds for odds in hands_by_odds if odds.should_keep is answer]
            with_answer.sort(key=lambda odds: odds.gap)
            uncertain = [odds for odds in with_answer if not odds.is_certain]
            # If an answer has only certain hands, use those, or the other answer would always be right.
            closest += uncertain[:_GROUPS_PER_ANSWER] or with_answer
        return [hands_by_odds[odds] for odds in closest]

    def _odds_on_turn(self, hand: Sequence[DeckCard], turn: int) -> MulliganOdds:
        return MulliganOdds(
            self.chances.chance_if_kept(hand, turn), self.chances.odds_by_turn(turn).no_mulligan
        )

    def _count_in_hand(self, need: CardNeed, hand: Sequence[DeckCard]) -> int:
        return sum(map(hand.count, need.cards_in(self.deck)))

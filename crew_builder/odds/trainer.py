"""What a hand does for one goal, what a wrong call costs that goal, and hands that are hard to call."""

import random
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from crew_builder.cards.card import Entry
from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Deck, Goal, by_name, singles
from crew_builder.decks.hands import HAND_SIZE, Deal
from crew_builder.errors import CrewError
from crew_builder.odds.goals import TURNS, chances_for
from crew_builder.odds.needs import Need, parse_need

_NEAR_TIE = 0.005  # either call is as good
_KINDS_A_SIDE = 3
_SEARCHED = 3_000


def points(gap: float) -> str:
    """A difference between two chances."""
    if 0 < gap < 0.00005:
        return "<0.01 points"
    return f"{gap * 100:.{2 if 0 < gap < 0.001 else 1}f} points"


class Call(NamedTuple):
    """The chance of the goal after each choice."""

    keep: float
    mulligan: float

    @property
    def keeps(self) -> bool:
        return self.keep >= self.mulligan

    @property
    def gap(self) -> float:
        return abs(self.keep - self.mulligan)

    @property
    def words(self) -> str:
        """About the goal only: a hand that is sure to make one goal can still be a bad hand."""
        if not self.gap:
            return "This goal is as likely either way"
        return f"This goal is likelier {'if you keep' if self.keeps else 'after a mulligan'}"

    @property
    def settled(self) -> bool:
        """A hand that is sure to make the goal, or to miss it, is easy whatever the gap."""
        return not 0 < self.keep < 1

    def cost(self, *, kept: bool) -> float:
        return 0 if kept == self.keeps else self.gap


class Score(NamedTuple):
    hands: int = 0
    right: int = 0
    streak: int = 0
    lost: float = 0

    def after(self, call: Call, *, kept: bool) -> "Score":
        if cost := call.cost(kept=kept):
            return Score(self.hands + 1, self.right, 0, self.lost + cost)
        return Score(self.hands + 1, self.right + 1, self.streak + 1, self.lost)


def deal_holding(deck: Deck, hand: Sequence[Entry], seed: int) -> Deal:
    """These cards from the main deck in hand, and the others shuffled."""
    rest = singles(Counter(dict(by_name(deck.main))) - Counter(hand))
    random.Random(seed).shuffle(rest)
    return Deal(seed, tuple(hand), tuple(rest))


class Coach:
    """Judges hands by one goal. Raises CrewError for a goal that cannot be worked out."""

    def __init__(self, deck: Deck, goal: Goal, pool: Pool) -> None:
        self.deck, self.goal, self._pool = deck, goal, pool
        self.chances = chances_for(deck, goal.needs, pool)

    def call(self, hand: Sequence[Entry]) -> Call:
        return self._call_on(hand, self.goal.turn)

    def by_turn(self, hand: Sequence[Entry]) -> list[Call]:
        return [self._call_on(hand, turn) for turn in TURNS]

    def unmet(self, rule: Sequence[str], hand: Sequence[Entry]) -> list[Need]:
        """The needs of a keep rule that this hand fails."""
        needs = (parse_need(text, self._pool) for text in rule)
        return [need for need in needs if not need.count.admits(self._held(need, hand))]

    def close_deal(self, seed: int) -> Deal:
        if not self._close_hands:
            raise CrewError(
                f"This goal has no close calls: each of {_SEARCHED:,} hands tried was already settled, "
                "or as good as a mulligan. Choose another goal, or turn close calls off."
            )
        chance = random.Random(seed)
        return deal_holding(self.deck, chance.choice(chance.choice(self._close_hands)), seed)

    @cached_property
    def _close_hands(self) -> list[list[list[Entry]]]:
        """Grouped by their chance: the kinds of hand nearest the line, on each side of it."""
        cards, chance = singles(dict(by_name(self.deck.main))), random.Random(0)
        kinds: dict[Call, list[list[Entry]]] = {}
        for _ in range(_SEARCHED):
            hand = chance.sample(cards, HAND_SIZE)
            if (call := self.call(hand)).gap >= _NEAR_TIE:
                kinds.setdefault(call, []).append(hand)
        if all(call.settled for call in kinds):
            return []
        close = []
        for keeps in (True, False):
            side = sorted((call for call in kinds if call.keeps is keeps), key=lambda call: call.gap)
            # A side with only settled hands still gives them, or one answer would always be right.
            close += [call for call in side if not call.settled][:_KINDS_A_SIDE] or side
        return [kinds[call] for call in close]

    def _call_on(self, hand: Sequence[Entry], turn: int) -> Call:
        return Call(self.chances.if_kept(hand, turn), self.chances.at(turn).no_mulligan)

    def _held(self, need: Need, hand: Sequence[Entry]) -> int:
        return sum(map(hand.count, need.cards_in(self.deck)))

"""The exact chance of a goal: with no mulligan, the best one, a given hand or a keep rule."""

from collections import Counter
from collections.abc import Sequence
from math import comb
from time import perf_counter
from typing import NamedTuple

from crew_builder.cards.card import DeckCard
from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Deck, Zone
from crew_builder.decks.hands import HAND_SIZE
from crew_builder.decks.records import MOST_NEEDS
from crew_builder.errors import CrewError
from crew_builder.odds.draws import DrawCounter, kind_serving
from crew_builder.odds.needs import CardNeed, parse_need
from crew_builder.words import counted

GOAL_TURNS = range(8)  # the turns that are always counted; turn 0 is the opening hand
LAST_TURN = 50
_MAX_WORK = 4_000_000
_CACHE_SIZE = 16


class GoalOdds(NamedTuple):
    """The chance of meeting a goal by one turn. The fields' names are the keys of `odds --json`."""

    no_mulligan: float
    best_mulligan: float
    keep_rate: float  # the share of opening hands that the best mulligan keeps


class KeepRuleOdds(NamedTuple):
    """The share of opening hands that a keep rule keeps, and the goal's chance under that rule."""

    keep_rate: float
    chance: float


class GoalChances:
    """The exact chances that one deck meets one set of needs.

    Creating it is quick, and raises CrewError if the chances cannot be worked out. The counting happens
    when the first figure is asked for, unless `count_for` has already done it.
    """

    def __init__(self, deck: Deck, needs: Sequence[str], pool: Pool) -> None:
        self._deck = deck
        self._pool = pool
        self._deck_size = deck.size(Zone.MAIN)
        if not needs:
            raise CrewError("A goal has no chance to show until it has a need, such as 2+ sell:yes.")
        self.needs = self._parse_needs(needs)
        if self._deck_size < HAND_SIZE:
            raise CrewError(
                f"A hand is {HAND_SIZE} cards, and the main deck has {self._deck_size}. "
                f"Add {counted(HAND_SIZE - self._deck_size, 'more card')} to see its chances."
            )
        self._possible_hands = comb(self._deck_size, HAND_SIZE)
        self._counters: dict[tuple[tuple[str, ...], int], DrawCounter] = {}
        self._odds_by_turn: dict[int, GoalOdds] = {}
        self._card_kinds = self._find_card_kinds(self.needs)
        self._counter_for(0)  # refuses a goal that is too much work to count
        self.remarks = self._find_remarks()

    @property
    def turns_before_deck_runs_out(self) -> range:
        """The opening hand, and those of turns 1 to 7 on which the deck still has a card to draw."""
        return GOAL_TURNS[: self._deck_size - HAND_SIZE + 1]

    def count_for(self, seconds: float, rule: Sequence[str] = ()) -> bool:
        """Count for about this long, and return whether turns 0 to 7 and this keep rule are ready to read."""
        deadline = perf_counter() + seconds
        for keep_rule in ((), rule):
            for _ in self._counter_for(0, keep_rule).steps:
                if perf_counter() >= deadline:
                    return False
        return True

    def odds_by_turn(self, turn: int) -> GoalOdds:
        """Return the chances of meeting the goal by a turn. A turn past the deck's end sees every card."""
        if turn not in self._odds_by_turn:
            every_hand = self._ways_by_hand(turn)
            all_ways = _total_ways(every_hand)
            # Keep a hand that is at least as good as the average one. Whole numbers make a tie exact.
            kept = [(ways, hands) for ways, hands in every_hand if ways * self._possible_hands >= all_ways]
            hands_kept = sum(hands for _, hands in kept) if all_ways else self._possible_hands
            self._odds_by_turn[turn] = GoalOdds(
                no_mulligan=all_ways / (self._possible_hands * self._possible_draws(turn)),
                best_mulligan=self._chance_with_mulligan(_total_ways(kept), hands_kept, all_ways, turn),
                keep_rate=hands_kept / self._possible_hands,
            )
        return self._odds_by_turn[turn]

    def chance_if_kept(self, hand: Sequence[DeckCard], turn: int) -> float:
        """Return the chance of meeting the goal by a turn if this opening hand is kept."""
        if len(hand) != HAND_SIZE:
            raise CrewError(f"A hand is {HAND_SIZE} cards, and this one has {len(hand)}.")
        for card, held in Counter(hand).items():
            if held > (copies := self._deck.main.get(card, 0)):
                raise CrewError(
                    f"The hand has {counted(held, 'copy', 'copies')} of {card.full_name}, "
                    f"and the main deck has {copies or 'none'}."
                )
        ways = self._counter_for(turn).ways_from_hand(
            [self._card_kinds[card] for card in hand], self._cards_drawn(turn)
        )
        return ways / self._possible_draws(turn)

    def odds_with_keep_rule(self, rule: Sequence[str], turn: int) -> KeepRuleOdds:
        """Return the odds for a player who keeps just the opening hands that meet the rule.

        An empty rule keeps every hand.
        """
        kept_ways = _total_ways(self._ways_by_hand(turn, rule))
        all_ways = _total_ways(self._ways_by_hand(turn))
        rule_only = self._make_counter([], self._parse_needs(rule), 0)
        hands_kept = sum(hands for _, hands in rule_only.ways_by_hand(0))
        return KeepRuleOdds(
            keep_rate=hands_kept / self._possible_hands,
            chance=self._chance_with_mulligan(kept_ways, hands_kept, all_ways, turn),
        )

    def _ways_by_hand(self, turn: int, rule: Sequence[str] = ()) -> list[tuple[int, int]]:
        return self._counter_for(turn, rule).ways_by_hand(self._cards_drawn(turn))

    def _chance_with_mulligan(self, kept_ways: int, hands_kept: int, all_ways: int, turn: int) -> float:
        """Return the goal's chance when some hands are kept and each of the others is replaced once."""
        by_keeping = kept_ways * self._possible_hands
        by_mulligan = (self._possible_hands - hands_kept) * all_ways
        return (by_keeping + by_mulligan) / (self._possible_hands**2 * self._possible_draws(turn))

    def _cards_drawn(self, turn: int) -> int:
        return min(turn, self._deck_size - HAND_SIZE)

    def _possible_draws(self, turn: int) -> int:
        return comb(self._deck_size - HAND_SIZE, self._cards_drawn(turn))

    def _parse_needs(self, needs: Sequence[str]) -> list[CardNeed]:
        if len(needs) > MOST_NEEDS:
            raise CrewError(f"There can be {MOST_NEEDS} needs at once, and here are {len(needs):,}.")
        return [parse_need(need, self._pool) for need in needs]

    def _find_card_kinds(self, needs: Sequence[CardNeed]) -> dict[DeckCard, int]:
        """Return each card's kind, which says which of the needs it serves (see `draws`)."""
        kinds = dict.fromkeys(self._deck.main, 0)
        for position, need in enumerate(needs):
            for card in need.cards_in(self._deck):
                kinds[card] |= kind_serving(position)
        return kinds

    def _counter_for(self, turn: int, rule: Sequence[str] = ()) -> DrawCounter:
        if not 0 <= turn <= LAST_TURN:
            raise CrewError(f"A goal's turn is from 0, the opening hand, to {LAST_TURN}.")
        last_turn = max(self._cards_drawn(turn), GOAL_TURNS[-1])
        key = tuple(rule), last_turn
        if key not in self._counters:
            counter = self._make_counter(self.needs, self._parse_needs(rule), last_turn)
            # Only the latest keep rule is remembered.
            for old_rule, old_last_turn in list(self._counters):
                if old_rule:
                    del self._counters[old_rule, old_last_turn]
            self._counters[key] = counter
        return self._counters[key]

    def _make_counter(self, goal: Sequence[CardNeed], rule: Sequence[CardNeed], turns: int) -> DrawCounter:
        needs = [*goal, *rule]
        kinds: Counter[int] = Counter()
        for card, kind in self._find_card_kinds(needs).items():
            kinds[kind] += self._deck.main[card]
        counter = DrawCounter(kinds, [need.count for need in needs], len(goal), turns)
        if counter.estimate_work() > _MAX_WORK:
            raise CrewError(
                f"These {len(needs)} needs split the deck into {len(kinds)} kinds of card, with too many "
                "different hands to count exactly. Remove a need, or use smaller counts."
            )
        return counter

    def _find_remarks(self) -> list[str]:
        """Write a sentence for each thing that could make the figures misleading."""
        deck, remarks = self._deck, []
        for need in self.needs:
            if not (copies := sum(need.cards_in(deck).values())):
                remarks.append(f"No card in the main deck matches “{need.query.text}”.")
            elif copies < need.count.low:
                remarks.append(f"“{need.text}” cannot be met: the main deck has only {copies}.")
        if self._deck_size < deck.format.min_cards:
            remarks.append(
                "The main deck is unfinished: "
                f"these figures are for its {self._deck_size} cards as they stand."
            )
        if unknown := self._deck_size - sum(deck.known(Zone.MAIN).values()):
            remarks.append(f"{counted(unknown, 'unknown card counts', 'unknown cards count')} for no need.")
        return remarks


def _total_ways(ways_by_hand: list[tuple[int, int]]) -> int:
    return sum(ways * hands for ways, hands in ways_by_hand)


_recent_chances: dict[object, GoalChances] = {}


def chances_for(deck: Deck, needs: Sequence[str], pool: Pool) -> GoalChances:
    """Return the chances for these needs, reusing a recent object if the cards and needs are the same."""
    # Legends and sideboard are in the key because a need can search with `fits:` or `indeck`.
    piles = (frozenset(pile.items()) for pile in (deck.main, deck.legends, deck.sideboard))
    key = (*piles, deck.format, tuple(needs), pool)
    chances = _recent_chances.pop(key, None) or GoalChances(deck, needs, pool)
    _recent_chances[key] = chances  # the most recently used comes last
    if len(_recent_chances) > _CACHE_SIZE:
        del _recent_chances[next(iter(_recent_chances))]
    return chances

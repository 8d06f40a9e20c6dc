"""Playing a hand out: the planner plays games with the hand kept, and the same games after a mulligan."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from crew_builder.cards.card import Card
from crew_builder.decks.hands import HAND_SIZE
from crew_builder.game.choices import NO, YES, Ask, Choice, Decision
from crew_builder.game.crew import Crew
from crew_builder.game.game import Game, Setup
from crew_builder.game.view import View
from crew_builder.pilots.planner.pilot import planner_pilot
from crew_builder.pilots.simple import Pilot, PilotMaker, play_out
from crew_builder.trials.estimates import Estimate, estimate_rate, estimate_rate_difference
from crew_builder.trials.mulligans.advice import OpeningHand
from crew_builder.trials.mulligans.pairing import Pairing

# Multiples of this, less their whole parts, are spread evenly between 0 and 1 however many are taken.
_GOLDEN_RATIO = (1 + sqrt(5)) / 2
MULLIGAN: OpeningHand = ()  # stands for the hand in a game that starts with a mulligan


class HandGamePlan(NamedTuple):
    """What decides the rival, the dice and the shuffles of each numbered game."""

    pairing: Pairing
    seed: int
    pilot: PilotMaker = planner_pilot


class HandGame(NamedTuple):
    """One game of a plan. Those with the same number have the same rival, dice and rival's cards."""

    number: int
    hand: OpeningHand  # the hand that is kept, or MULLIGAN


HandGameResult = tuple[HandGame, bool]  # with whether it was won


class PlayedOut(NamedTuple):
    """The rates of winning in pairs of games, and what keeping added."""

    keep: Estimate
    mulligan: Estimate
    gain: Estimate


class HandGames:
    """The results so far of one plan. All hands share the mulligan's games, which depend on no hand."""

    def __init__(self, plan: HandGamePlan) -> None:
        self.plan = plan
        self._wins: dict[OpeningHand, dict[int, bool]] = {}  # by hand, then by the game's number

    def unplayed(self, hand: OpeningHand, pairs: int) -> Iterator[HandGame]:
        """Yield the games that this hand still needs to have so many pairs, for `play_hand_game`."""
        for number in range(pairs):
            for cards in (MULLIGAN, _in_order(hand)):
                if number not in self._wins.get(cards, ()):
                    yield HandGame(number, cards)

    def add(self, result: HandGameResult) -> None:
        game, won = result
        self._wins.setdefault(_in_order(game.hand), {})[game.number] = won

    def pairs(self, hand: OpeningHand) -> list[tuple[bool, bool]]:
        """Return whether each pair of games was won with the hand kept, and whether after a mulligan."""
        kept, mulliganed = self._wins.get(_in_order(hand), {}), self._wins.get(MULLIGAN, {})
        return [(won, mulliganed[number]) for number, won in kept.items() if number in mulliganed]

    def played_out(self, hand: OpeningHand) -> PlayedOut | None:
        """Return the figures for a hand, or None until it has a pair of games."""
        pairs = Counter(self.pairs(hand))
        if not (count := pairs.total()):
            return None
        both, only_kept, only_mulliganed = pairs[True, True], pairs[True, False], pairs[False, True]
        return PlayedOut(
            estimate_rate(both + only_kept, count),
            estimate_rate(both + only_mulliganed, count),
            estimate_rate_difference(
                {1: only_kept, -1: only_mulliganed, 0: count - only_kept - only_mulliganed}
            ),
        )


def play_hand_game(plan: HandGamePlan, game: HandGame) -> HandGameResult:
    """Play one game to its end. This is the task for the pool of workers."""

    def make_pilot(view: View, seed: int) -> Pilot:
        pilot = plan.pilot(view, seed)

        def choose(decision: Decision) -> Choice:
            if decision.ask is Ask.MULLIGAN:
                return _answer(decision, keep=bool(game.hand))
            return pilot(decision)

        return choose

    return game, play_out(Game(set_up(plan, game)), make_pilot, plan.pilot).winner == 0


def set_up(plan: HandGamePlan, game: HandGame) -> Setup:
    """Return a game's set-up, with the deck in seat 0."""
    pairing, rng = plan.pairing, random.Random(f"{plan.seed} {game.number}")
    crews = pairing.crew, _rival_in(plan, game.number)
    setup = Setup(crews, rng.getrandbits(64), 1 if pairing.second else 0, ask_payment=(True, True))
    if not game.hand:
        return setup
    return setup._replace(opening=_with_hand_on_top(_cards_after_mulligan(setup), game.hand, rng))


def _rival_in(plan: HandGamePlan, number: int) -> Crew:
    """Pick a game's rival so that each has close to its share of the games, wherever the run is stopped."""
    point = (random.Random(plan.seed).random() + number * _GOLDEN_RATIO) % 1
    for rival, share in plan.pairing.rivals:
        if (point := point - share) < 0:
            return rival
    return plan.pairing.rivals[-1][0]  # rounding left the shares just short of 1


def _cards_after_mulligan(setup: Setup) -> list[Card]:
    """Return the new hand that seat 0 would get by a mulligan, and then its deck from the top."""
    game = Game(setup)
    if game.decision and game.decision.seat == 1:
        game.choose(_answer(game.decision, keep=True))
    assert game.decision
    game.choose(_answer(game.decision, keep=False))
    you = game.seats[0]
    # Going second, the rival's first turn has begun, but not seat 0's, so it has drawn nothing yet.
    return you.hand + you.deck[::-1]


def _with_hand_on_top(shuffled: Sequence[Card], hand: OpeningHand, rng: random.Random) -> OpeningHand:
    """Exchange the hand's cards with the top six, and leave every other draw where it is.

    So the two games of a pair draw mostly the same cards, which takes more luck out of their difference.
    """
    places: set[int] = set()
    for card, held in Counter(hand).items():
        # Always taking the first copies would leave the others lying deep.
        places.update(rng.sample([place for place, other in enumerate(shuffled) if other is card], held))
    displaced = (card for place, card in enumerate(shuffled[:HAND_SIZE]) if place not in places)
    draws = range(HAND_SIZE, len(shuffled))
    return (*hand, *(next(displaced) if place in places else shuffled[place] for place in draws))


def _answer(decision: Decision, *, keep: bool) -> Choice:
    return next(choice for choice in decision.choices if choice.verb is (NO if keep else YES))


def _in_order(hand: OpeningHand) -> OpeningHand:
    """Sort a hand, so that the order in which it was dealt or typed changes no game."""
    return tuple(sorted(hand, key=lambda card: card.id))

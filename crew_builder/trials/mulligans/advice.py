"""The advice on an opening hand, from an estimate of the chance to win with it."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, Protocol

from crew_builder.cards.card import Card, DeckCard
from crew_builder.decks.hands import HAND_SIZE
from crew_builder.errors import CrewError
from crew_builder.game.card_rules import CARD_RULES
from crew_builder.pilots.planner.opening_hand import CLOSE_CALL, HandJudge
from crew_builder.trials.mulligans.pairing import Pairing
from crew_builder.words import counted, listed

OpeningHand = tuple[Card, ...]


class HandEstimator(Protocol):
    """Estimates the chance to win, for one pairing."""

    def chance_if_kept(self, hand: Sequence[Card]) -> float: ...

    def chance_with_fresh_hand(self) -> float: ...


class HandVerdict(StrEnum):
    KEEP = "keep"
    MULLIGAN = "mulligan"
    CLOSE = "close"

    @classmethod
    def for_gain(cls, gain: float, error: float) -> "HandVerdict":
        """Return the verdict when keeping adds `gain` to the chance to win, give or take `error`."""
        if abs(gain) < error:
            return cls.CLOSE
        return cls.KEEP if gain > 0 else cls.MULLIGAN


class HandAdvice(NamedTuple):
    """The chance to win if a hand is kept and with a fresh six, and what to do."""

    keep: float
    mulligan: float
    verdict: HandVerdict
    error: float  # how far off the difference between the two chances typically is

    @property
    def gain(self) -> float:
        """What keeping adds to the chance to win. It is negative if a mulligan is better."""
        return self.keep - self.mulligan

    @property
    def headline(self) -> str:
        return "Close call" if self.verdict is HandVerdict.CLOSE else self.verdict.capitalize()

    @property
    def comparison(self) -> str:
        """A sentence on how far apart the two chances are, and how sure that is."""
        points, error = f"{abs(self.gain) * 100:.1f} points", f"give or take {self.error * 100:.1f}"
        if self.verdict is HandVerdict.CLOSE:
            return f"Either choice is fine: they are {points} apart, {error}."
        better = "Keeping" if self.verdict is HandVerdict.KEEP else "A fresh six"
        return f"{better} is better by {points}, {error}."


class HandAdviser:
    """Advises on the opening hands of one pairing."""

    def __init__(self, pairing: Pairing, estimator: HandEstimator, error: float) -> None:
        self.pairing, self.estimator, self.error = pairing, estimator, error
        self._copies = Counter[DeckCard](pairing.crew.main)

    def check_hand(self, cards: Sequence[DeckCard]) -> OpeningHand:
        """Return the cards as a hand that can be judged, or raise CrewError with the reason why not."""
        if len(cards) != HAND_SIZE:
            raise CrewError(f"A hand is {HAND_SIZE} cards, not {len(cards)}.")
        for card, held in Counter(cards).items():
            if held > self._copies[card]:
                copies = counted(self._copies[card], "copy", "copies")
                raise CrewError(f"The hand has {held} of {card.full_name}, and the main deck has {copies}.")
        hand = tuple(card for card in cards if isinstance(card, Card))
        if unplayed := [card.full_name for card in dict.fromkeys(hand) if CARD_RULES[card].is_unimplemented]:
            raise CrewError(
                f"This hand cannot be judged, since the pilot does not know the effect of {listed(unplayed)}."
            )
        return hand

    def advise(self, hand: OpeningHand) -> HandAdvice:
        """Judge a hand that `check_hand` has returned."""
        keep, mulligan = self.estimator.chance_if_kept(hand), self.estimator.chance_with_fresh_hand()
        return HandAdvice(keep, mulligan, HandVerdict.for_gain(keep - mulligan, self.error), self.error)


def planner_adviser(pairing: Pairing) -> HandAdviser:
    """Return the adviser that judges by what the planner has learnt."""
    return HandAdviser(pairing, HandJudge(pairing.crew, pairing.rivals, pairing.second), CLOSE_CALL)

"""The mulligan trainer: which hands it deals, and how it grades a choice."""

import random
from collections.abc import Iterator

from crew_builder.decks.deck import Deck
from crew_builder.decks.hands import deal
from crew_builder.errors import CrewError
from crew_builder.trials.mulligans.advice import HandAdvice, HandAdviser, HandVerdict
from crew_builder.trials.mulligans.record import TrainerAnswer

_SEEDS_TRIED = 100
_HARD_GAP = 2  # a hard hand's two chances are less than this many times the estimate's error apart


def grade_choice(advice: HandAdvice, *, kept: bool) -> TrainerAnswer:
    return TrainerAnswer("keep" if kept else "mulligan", advice.verdict.value, round(abs(advice.gain), 4))


def trainer_seed(deck: Deck, adviser: HandAdviser, start: int, *, hard: bool) -> int:
    """Return a seed from `start` up whose hand can be judged, or `start` if none is found.

    A hard hand has a right answer, but only just. That answer is keep or mulligan with equal chances.
    """
    judged = _judged_hands(deck, adviser, start)
    if not hard:
        return next((seed for seed, _ in judged), start)
    wanted = random.Random(f"answer {start}").choice((HandVerdict.KEEP, HandVerdict.MULLIGAN))
    others = []
    for seed, advice in judged:
        if advice.verdict is wanted and abs(advice.gain) < _HARD_GAP * advice.error:
            return seed
        others.append((advice.verdict is HandVerdict.CLOSE, abs(advice.gain), seed))
    return min(others)[-1] if others else start


def _judged_hands(deck: Deck, adviser: HandAdviser, start: int) -> Iterator[tuple[int, HandAdvice]]:
    for seed in range(start, start + _SEEDS_TRIED):
        try:
            hand = adviser.check_hand(deal(deck, seed).hand)
        except CrewError:
            continue
        yield seed, adviser.advise(hand)

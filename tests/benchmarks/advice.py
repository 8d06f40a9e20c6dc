"""The advice on an opening hand against the field, with its reason."""

import random
from functools import partial
from statistics import quantiles
from timeit import timeit

from crew_builder.cards.pool import bundled_pool
from crew_builder.decks.hands import HAND_SIZE
from crew_builder.field.archetypes import archetypes
from crew_builder.trials.mulligans.advice import planner_adviser
from crew_builder.trials.mulligans.pairing import make_pairing
from crew_builder.trials.mulligans.reasons import reason_for
from tests.benchmarks.bench import medians, shuffle_time
from tests.benchmarks.figures import Figure

FRAME = 1_800  # shuffles


def _advise(adviser, rng):
    hand = adviser.check_hand(rng.sample(adviser.pairing.crew.main, HAND_SIZE))
    return reason_for(adviser, hand, adviser.advise(hand).verdict)


def measure(bench):
    pool, rng = bundled_pool(), random.Random(1)
    decks = [archetype.deck for archetype in archetypes(pool)]

    def new_adviser(deck):
        return planner_adviser(make_pairing(deck, None, pool, second=False))

    def first_hand():
        deck = rng.choice(decks)
        return timeit(lambda: _advise(new_adviser(deck), rng), number=1)

    def later_hands():
        adviser = new_adviser(rng.choice(decks))
        _advise(adviser, rng)
        return quantiles([timeit(partial(_advise, adviser, rng), number=1) for _ in range(40)], n=20)[-1]

    shuffle, first, later = medians(7, shuffle_time, first_hand, later_hands)
    yield Figure("Advice on a hand, 95th percentile", shuffle, later, most=FRAME)
    yield Figure("Advice on the first hand after an edit", shuffle, first, most=FRAME)

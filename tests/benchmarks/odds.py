"""Exact odds, against sampling 100,000 hands in plain Python."""

import random
from functools import partial
from itertools import count
from timeit import timeit

from crew_builder.cards.pool import bundled_pool
from crew_builder.decks.deck import every_copy
from crew_builder.odds import economy
from crew_builder.odds.dice import gigs_by_turn
from crew_builder.odds.goals import GOAL_TURNS, GoalChances
from crew_builder.odds.suggested_goals import goals_of
from tests.benchmarks.bench import medians
from tests.benchmarks.figures import Figure
from tests.decks_for_tests import heist

HANDS = 100_000


def _sample(deck):
    """The chance with no mulligan alone, from cards whose facts are looked up beforehand."""
    cards = [(card.sell_tag, card.type == "Unit" and card.cost <= 2) for card in every_copy(deck.main)]
    sample, met = random.Random(1).sample, 0
    for _ in range(HANDS):
        seen = sample(cards, 7)
        met += sum(sells for sells, _ in seen) >= 2 and any(cheap for _, cheap in seen)
    return met / HANDS


def _two_needs(deck):
    return GoalChances(deck, ["2+ sell:yes", "1+ t:unit cost<=2"], bundled_pool()).odds_by_turn(1)


def _whole_page(deck, edits):
    """The figures of all three panels, without painting."""
    deck = deck.add(list(deck.main)[next(edits)])
    for goal in goals_of(deck, False):
        chances = GoalChances(deck, goal.needs, bundled_pool())
        for turn in GOAL_TURNS:
            chances.odds_by_turn(turn)
    economy.eddies_distribution(deck)
    economy.on_curve_odds(deck)
    for plays in ((), economy.DEFAULT_PLAY_TURNS):
        economy.expected_eddies(deck, False, plays)
        economy.no_missed_sale_by_tags(deck, 5, plays)
        for turn in economy.TURNS:
            economy.no_missed_sale_chance(deck, turn, plays)
    for gigs in gigs_by_turn():
        _ = gigs.mean, gigs.even, [gigs.at_least(mark) for mark in range(5, 41, 5)]


def measure(bench):
    deck = heist()
    assert abs(_sample(deck) - _two_needs(deck).no_mulligan) < 0.01
    runs = partial(_sample, deck), partial(_two_needs, deck), partial(_whole_page, deck, count())
    sampled, exact, page = medians(7, *(partial(timeit, run, number=1) for run in runs))
    yield Figure("Exact odds with best mulligan, two needs", sampled, exact, faster=400)
    yield Figure("Every figure on the Odds page after an edit", sampled, page, faster=80)

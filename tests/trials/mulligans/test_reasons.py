import random
import re

import pytest

from crew_builder.cards.card import CardType
from crew_builder.trials.mulligans.pairing import field_rivals
from crew_builder.trials.mulligans.reasons import reason_for
from crew_builder.trials.mulligans.traits import traits_of
from tests.decks_for_tests import card
from tests.trials.mulligans.helpers import (
    CAB,
    CHEAP,
    GEAR,
    LARGE,
    MIDDLE,
    PROGRAM,
    SMALL,
    by_cards_to_sell,
    simple_adviser,
    starters,
)

NUMBERS = {"no": 0, "nothing": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}


def units(hand):
    return [each for each in hand if each.type is CardType.UNIT]


def by_first_unit(hand):
    return 0.55 if any(each.cost <= 5 for each in units(hand)) else 0.4


def by_unit_for_two(hand):
    return 0.55 if any(each.cost <= 2 for each in units(hand)) else 0.4


def by_power(hand):
    return 0.4 + 0.02 * max((each.power for each in units(hand)), default=0)


def reason(hand, judge, second=False):
    adviser = simple_adviser(starters(second), judge)
    return reason_for(adviser, hand, adviser.advise(hand).verdict)


@pytest.mark.parametrize(
    ("hand", "judge", "words"),
    [
        ((CAB, CAB, SMALL, SMALL, MIDDLE, LARGE), by_cards_to_sell, "Nothing to sell."),
        ((GEAR, CAB, SMALL, SMALL, MIDDLE, LARGE), by_cards_to_sell, "Only one card to sell."),
        ((GEAR, GEAR, PROGRAM, SMALL, MIDDLE, LARGE), by_cards_to_sell, "Three cards to sell."),
        (
            (GEAR,) * 3 + (PROGRAM, PROGRAM, LARGE),
            by_first_unit,
            "No Unit before turn 3, and only one Unit.",
        ),
        ((GEAR, GEAR, PROGRAM, CAB, CAB, LARGE), by_unit_for_two, "No Unit for turn 1."),
        ((GEAR, GEAR, PROGRAM, CAB, CHEAP, LARGE), by_unit_for_two, "A Unit for turn 1."),
        ((GEAR, GEAR, PROGRAM, CHEAP, CHEAP, SMALL), by_power, "No Unit with any power."),
        ((GEAR,) * 3 + (PROGRAM,) * 3, by_first_unit, "No Unit."),
    ],
)
def test_the_reason_is_what_the_estimate_cares_about(hand, judge, words):
    assert reason(hand, judge) == words


def test_the_turn_of_the_first_unit_depends_on_the_seat():
    hand = (GEAR, GEAR, PROGRAM, PROGRAM, CAB, LARGE)  # going second, there are 4 €$ on turn 1
    assert reason(hand, by_first_unit).startswith("A Unit for turn 2")
    assert reason(hand, by_first_unit, second=True).startswith("A Unit for turn 1")


def test_a_close_call_has_something_on_each_side():
    hand = (GEAR, PROGRAM, CAB, CAB, CHEAP, LARGE)
    words = reason(hand, lambda cards: by_cards_to_sell(cards) + by_unit_for_two(cards) - 0.55)
    assert words == "A Unit for turn 1, but only two cards to sell."
    assert reason(hand, lambda cards: 0.5) == "About average for this deck."


def test_a_single_card_is_named_only_if_nothing_else_matters():
    hand = (GEAR, GEAR, PROGRAM, CAB, CHEAP, MIDDLE)
    assert (
        reason(hand, lambda cards: 0.4 if CAB in cards else 0.5) == "Delamain Cab does little in this hand."
    )
    assert reason(hand, lambda cards: 0.9) == "Nothing in this hand stands out."


def test_no_turn_is_promised_for_a_unit_that_can_cost_less():
    hand = (GEAR,) * 3 + (PROGRAM,) * 2 + (card("MaxTac Heavy"),)
    words = [trait.words for trait in traits_of(hand, starters().crew.main, second=False)]
    assert "only one Unit" in words and not any("turn" in each for each in words)


def is_true(words, hand, second):
    """Read a trait as a player would, and check it against the cards."""
    most_money = {1: 4 if second else 2, 2: 5, 3: 6}  # with a sale on every turn
    if found := re.fullmatch(r"(?:only )?(\w+)(?: cards?)? to sell", words):
        return NUMBERS[found[1]] == sum(1 for each in hand if each.sell_tag)
    if found := re.fullmatch(r"(?:only )?(\w+) Units?", words):
        return NUMBERS[found[1]] == len(units(hand))
    if words == "no Unit for turn 1":
        return all(each.cost > most_money[1] for each in units(hand))
    if found := re.fullmatch(r"no Unit before turn (\d)", words):
        return all(each.cost > most_money[int(found[1]) - 1] for each in units(hand))
    if found := re.fullmatch(r"a Unit for turn (\d)", words):
        turn = int(found[1])
        for unit in units(hand):
            others = list(hand)
            others.remove(unit)
            missed_sales = max(turn - sum(1 for each in others if each.sell_tag), 0)
            if unit.cost <= most_money[turn] - missed_sales:
                return True
        return False
    if found := re.fullmatch(r"no Unit with (?:any|more than (\d)) power", words):
        return all((each.power or 0) <= int(found[1] or 0) for each in units(hand))
    if found := re.fullmatch(r"(\d+) power from (.*)", words):
        return any((each.power, each.name) == (int(found[1]), found[2]) for each in units(hand))
    if found := re.fullmatch(r"(\w+) cards that cost 5 or more", words):
        return NUMBERS[found[1]] == sum(1 for each in hand if (each.cost or 0) >= 5)
    found = re.fullmatch(r"(\w+) copies of (.*)", words)
    return NUMBERS[found[1]] == hand.count(card(found[2]))


def test_every_trait_is_true_of_its_hand(pool):
    rng, said = random.Random(1), set()
    for crew in [starters().crew, *(rival for rival, _ in field_rivals(pool))]:
        for second in (False, True) * 50:
            hand = tuple(rng.sample(crew.main, 6))
            for trait in traits_of(hand, crew.main, second=second):
                assert is_true(trait.words, hand, second), (trait.words, hand)
                said.add(trait.words)
    assert {"nothing to sell", "no Unit", "no Unit before turn 3", "a Unit for turn 1"} <= said

"""What the opening-hand network is told: the hand, the seat, and both lists."""

from collections.abc import Sequence
from typing import Final

from crew_builder.cards.card import Card
from crew_builder.decks.hands import paying_legends
from crew_builder.game.crew import Crew
from crew_builder.pilots.planner.features import (
    GEAR_TYPE,
    PROGRAM_TYPE,
    UNIT_TYPE,
    Feature,
    FeatureTable,
    flag,
    traits_of,
)

OPENING: Final = FeatureTable("opening hand", 16)

_SEAT: Final = OPENING.add("seat", 2)
_UNKNOWN_RIVAL: Final = OPENING.add("unknown rival", 1)
_COPY_IN_LIST: Final = OPENING.add_by_card("copy in list")
_COPY_IN_RIVAL_LIST: Final = OPENING.add_by_card("copy in rival's list")
_LIST_SHAPE: Final = OPENING.add("list's shape", 2, 3, 12)

_HELD: Final = OPENING.add_by_card("in hand")
_SPARE_COPY: Final = OPENING.add("spare copy", 3, 2)
_COST: Final = OPENING.add("cost", 2, 3, 9)
_TYPES: Final = OPENING.add("type in hand", 3, 6)
_SELL_TAGS: Final = OPENING.add("Sell Tags", 2, 7)
_CHEAPEST_UNIT: Final = OPENING.add("cheapest Unit", 2, 8, 4)
_UNIT_ON_TURN: Final = OPENING.add("power on turn", 2, 4, 6)


def seat_features(crew: Crew, *, second: bool) -> list[int]:
    """Return the features of a player's own list and seat."""
    return [_SEAT.at(flag(second)), *_list_features(_COPY_IN_LIST, 0, crew)]


def rival_features(rival: Crew | None) -> list[int]:
    """Return the features of the rival's list, or of not knowing it."""
    return [_UNKNOWN_RIVAL.at(0)] if rival is None else _list_features(_COPY_IN_RIVAL_LIST, 1, rival)


def _list_features(in_list: Feature, whose: int, crew: Crew) -> list[int]:
    # A list counts as 40 cards, so that a longer one does not seem stronger or weaker for its length alone.
    main = [traits_of(crew.main[place * len(crew.main) // 40]) for place in range(40)]
    rows = [in_list.at(traits.slot) for traits in main]
    for legend in crew.legends:
        rows += [in_list.at(traits_of(legend).slot)] * 3
    sell_tags = len([traits for traits in main if traits.sell_tag])
    early_units = len([traits for traits in main if traits.type == UNIT_TYPE and traits.cost <= 4])
    rows.append(_LIST_SHAPE.at(whose, 0, sell_tags // 3))
    rows.append(_LIST_SHAPE.at(whose, 1, early_units // 2))
    rows.append(_LIST_SHAPE.at(whose, 2, len(crew.legends)))
    return rows


def hand_features(hand: Sequence[Card], *, second: bool) -> list[int]:
    """Return the features of the cards in an opening hand."""
    seat = flag(second)
    rows: list[int] = []
    seen: list[int] = []
    by_type = [0, 0, 0]
    sell_tags, cheapest_unit = 0, 99
    for card in hand:
        traits = traits_of(card)
        rows.append(_HELD.at(traits.slot))
        rows.append(_COST.at(seat, traits.type, traits.cost - 1))
        if traits.slot in seen:
            rows.append(_SPARE_COPY.at(traits.type, flag(traits.cost > 3)))
        seen.append(traits.slot)
        by_type[min(traits.type, PROGRAM_TYPE)] += 1
        if traits.sell_tag:
            sell_tags += 1
        if traits.type == UNIT_TYPE and traits.power:
            cheapest_unit = min(cheapest_unit, traits.cost)
    for card_type in (UNIT_TYPE, GEAR_TYPE, PROGRAM_TYPE):
        rows.append(_TYPES.at(card_type, by_type[card_type]))
    rows.append(_SELL_TAGS.at(seat, sell_tags))
    rows.append(_CHEAPEST_UNIT.at(seat, cheapest_unit - 2, sell_tags))
    for turn in range(1, 5):
        money = paying_legends(turn, second=second) + min(turn, sell_tags)
        rows.append(_UNIT_ON_TURN.at(seat, turn - 1, (_strongest_unit(hand, money) + 1) // 2))
    return rows


def _strongest_unit(hand: Sequence[Card], money: int) -> int:
    power = 0
    for card in hand:
        traits = traits_of(card)
        if traits.type == UNIT_TYPE and traits.cost <= money:
            power = max(power, traits.power)
    return power

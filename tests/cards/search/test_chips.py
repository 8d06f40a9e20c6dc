import random

import pytest

from crew_builder.cards.search import parse
from crew_builder.cards.search.chips import chip_options, select_values, selected_values

VALUES_OF_CARD = {
    "color": lambda card: [card.color],
    "type": lambda card: [card.type],
    "ram": lambda card: [card.ram],
    "cost": lambda card: [card.cost],
    "power": lambda card: [card.power],
    "sell": lambda card: ["yes" if card.sell_tag else "no"],
    "keyword": lambda card: card.keywords,
    "tag": lambda card: card.tags,
    "set": lambda card: [printing.set for printing in card.printings],
    "rarity": lambda card: [printing.rarity for printing in card.printings],
}


def values_of(field, pool):
    return [option.value for option in chip_options(field, pool)]


def test_options(pool):
    assert chip_options("color", pool) == [
        (name.lower(), name) for name in ("Red", "Yellow", "Green", "Blue")
    ]
    assert values_of("type", pool) == ["legend", "unit", "gear", "program"]
    assert values_of("sell", pool) == ["yes", "no"]
    assert values_of("power", pool) == [str(n) for n in sorted({card.power for card in pool} - {None})]
    assert values_of("rarity", pool)[:4] == ["common", "uncommon", "rare", "epic"]
    assert ("tyger claws", "Tyger Claws") in chip_options("tag", pool)
    assert [option.label for option in chip_options("set", pool)] == [one.name for one in pool.sets]


@pytest.mark.parametrize(
    ("text", "field", "values"),
    [
        ("cost<=2", "cost", {"1", "2"}),
        ("cost>=2 cost<4", "cost", {"2", "3"}),
        ("c:r", "color", {"red"}),
        ("c:r", "type", set()),
        ("c:", "color", set()),
        ("-c:red", "color", {"yellow", "green", "blue"}),
        ("t:unit (c:red or c:green)", "color", {"red", "green"}),
        ("c:red or t:unit", "color", set()),
        ("tag:merc tag:corpo", "tag", {"merc", "corpo"}),
        ("-kw:blocker", "keyword", set()),
    ],
)
def test_chosen(pool, text, field, values):
    assert selected_values(parse(text, pool), field) == values


@pytest.mark.parametrize(
    ("text", "field", "values", "result"),
    [
        ("", "color", ["blue", "red"], "c:red,blue"),
        ('Draw  "a  b" colour:G T:Unit', "color", ["red"], 'Draw  "a  b" c:red T:Unit'),
        ("cost>1 draw cost<5", "cost", ["1", "2"], "cost<=2 draw"),
        ("", "cost", ["8", "9"], "cost>=8"),
        ("", "cost", ["2", "4"], "cost:2,4"),
        ("", "tag", ["tyger claws"], 'tag:"tyger claws"'),
        ("draw c:red", "color", [], "draw"),
        ("draw c:", "color", ["red"], "draw c:red"),
        ("c:red and t:unit", "color", [], "t:unit"),
        ("jackie or t:gear", "color", ["red"], "(jackie or t:gear) c:red"),
        ("jackie or t:gear", "color", [], "jackie or t:gear"),
        ("jackie or", "color", ["red"], "jackie c:red"),
        ('(jackie or "floor', "color", ["red"], '(jackie or "floor") c:red'),
        ("-kw:blocker", "keyword", ["quick"], "-kw:blocker kw:quick"),
    ],
)
def test_choose(pool, text, field, values, result):
    assert select_values(text, field, values, pool) == result


@pytest.mark.parametrize("field", VALUES_OF_CARD)
def test_chips_round_trip_and_filter(pool, field):
    every, chance = values_of(field, pool), random.Random(2)
    picks = [[one] for one in every] + [chance.sample(every, size + 1) for size in range(len(every))]
    text = "a or e"
    before = parse(text, pool).select(pool.cards)
    for values in picks:
        text = select_values(text, field, values, pool)
        query = parse(text, pool).require_valid()
        assert selected_values(query, field) == set(values)
        assert query.select(pool.cards) == [
            card
            for card in before
            if any(str(value).lower() in values for value in VALUES_OF_CARD[field](card))
        ]
    assert select_values(text, field, [], pool) == "(a or e)"


def test_a_chip_takes_hold_in_any_half_typed_text(pool):
    pieces = [
        *"()\"'- ",
        " ",
        " or ",
        " and ",
        "c:",
        " c:red ",
        " t:unit ",
        "cost<",
        "2",
        "V:",
        "ride",
        "die",
    ]
    chance = random.Random(3)
    for _ in range(3000):
        text = "".join(chance.choices(pieces, k=chance.randrange(9)))
        query = parse(select_values(text, "color", ["green", "blue"], pool), pool)
        assert selected_values(query, "color") == {"green", "blue"}, text
        assert {card.color for card in query.select(pool.cards)} <= {"Green", "Blue"}, text

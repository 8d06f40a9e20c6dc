import pytest

from crew_builder.decks.deck import Deck
from crew_builder.errors import CrewError
from crew_builder.odds.need_presets import need_presets_for
from crew_builder.odds.needs import parse_need


@pytest.mark.parametrize(
    ("text", "count", "words"),
    [
        ("2+ sell:yes", (2, None), "2+ sellable cards"),
        (" 1+t:unit cost<=2", (1, None), "1+ Unit costing 2 or less"),
        ("=0 cost>=7", (0, 0), "no cards costing 7 or more"),
        ("1–2 T:Gear", (1, 2), "1 to 2 Gear"),
        ("<=2 c:red,blue t:program", (0, 2), "at most 2 Red or Blue Programs"),
        (">=1 kw:blocker", (1, None), "1+ Blocker card"),
        ('=2 name:"floor it"', (2, 2), "exactly 2 Floor It"),
        ("1+ -t:unit or ram>2", (1, None), "1+ -t:unit or ram>2"),
    ],
)
def test_reading(pool, text, count, words):
    need = parse_need(text, pool)
    assert (need.count, need.words) == (count, words)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("sell:yes", "must start with a count"),
        ("2 t:unit", "must start with a count"),
        ("=12345 t:unit", "must start with a count"),
        ("3-1 t:unit", "smaller number first"),
        ("2+", "which cards count"),
        ("2+ t:unit cost<=x", "“cost<=x” in the search"),
    ],
)
def test_a_bad_need_is_named(pool, text, words):
    with pytest.raises(CrewError, match=words):
        parse_need(text, pool)


def test_picking_a_card_finds_that_card_alone(pool):
    every = Deck(main={card: 1 for card in pool if not card.is_legend})
    picks = need_presets_for(every, pool)["Card"]
    assert len(picks) == len(every.main)
    for pick in picks:
        assert [*parse_need(f"1+ {pick.search}", pool).cards_in(every)] == [pool[pick.label]]

import contextlib
import json
import random
from dataclasses import replace

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from crew_builder.cards.card import UnknownCard
from crew_builder.cards.pool import bundled_pool
from crew_builder.decks.deck import Deck, Zone
from crew_builder.decks.formats import CONSTRUCTED, FORMATS
from crew_builder.lists.read.reader import ListError, read_bytes, read_text
from crew_builder.lists.write.formats import WRITERS
from tests.decks_for_tests import heist
from tests.lists.read.test_json_lists import SHAPES
from tests.lists.read.test_tables import TABLES, as_csv

FORMATS_WITH_ZONES = [name for name in WRITERS if name != "shop"]
ENTRIES = [UnknownCard("Armored Minotaur"), bundled_pool().recall("", "V"), *bundled_pool()]
entries = st.integers(0, len(ENTRIES) - 1).map(lambda at: ENTRIES[at])
piles = st.dictionaries(entries, st.integers(1, 12), max_size=5)
decks = st.builds(
    Deck, format=st.sampled_from(list(FORMATS.values())), legends=piles, main=piles, sideboard=piles
).filter(lambda each: each.legends or each.main or each.sideboard)
names = (
    st.text(st.characters(exclude_categories=["Cc", "Cs", "Zl", "Zp"]), min_size=1)
    .map(str.strip)
    .filter(bool)
)
AWKWARD_NAMES = [
    "Legends", "Name", "Floor It", "Total", "4 Red / 2 Green", "3", '{"a": 1}', "a,b;c", "```", "Done.",
    "1,Floor It", "https://choom.gg/decks/1", "100% &amp; #1 + more", "夜の街 🔥", "\U00031440",
]  # fmt: skip


def assert_round_trip(written, target, pool):
    (reading,) = read_bytes(WRITERS[target].encode(written), pool)
    if target == "melee":  # it has no place for either
        written = replace(written, name=Deck().name, format=CONSTRUCTED)
    assert (reading.deck, reading.problems) == (written, ())


@pytest.mark.parametrize("target", FORMATS_WITH_ZONES)
@pytest.mark.parametrize("zone", [Zone.LEGENDS, Zone.MAIN, Zone.SIDEBOARD])
def test_every_card_in_every_zone(pool, target, zone):
    assert_round_trip(Deck("All").with_pile(zone, dict.fromkeys(pool, 2)), target, pool)


@pytest.mark.parametrize("target", FORMATS_WITH_ZONES)
def test_every_card_alone(pool, target):
    for card in pool:
        (reading,) = read_text(WRITERS[target].write(Deck(main={card: 1})), pool)
        assert reading.deck == Deck(main={card: 1})


@pytest.mark.parametrize("target", FORMATS_WITH_ZONES)
def test_awkward_names(pool, target):
    for name in AWKWARD_NAMES:
        assert_round_trip(replace(heist(), name=name), target, pool)


@pytest.mark.parametrize("target", FORMATS_WITH_ZONES)
@given(decks, names)
def test_any_deck(target, written, name):
    assert_round_trip(replace(written, name=name), target, bundled_pool())


@given(decks, piles, st.text(), st.text())
@example(Deck(), {}, "", "half a pair \ud83d\0```")
@example(heist(), {UnknownCard("Gone", "gone-id"): 1}, "A\nB", "")
def test_json_holds_everything(pool, written, maybe, name, notes):
    written = replace(written, maybe=maybe, name=name, notes=notes)
    (reading,) = read_bytes(WRITERS["json"].encode(written), pool)
    assert (reading.deck, list(reading.deck.legends)) == (written, list(written.legends))


def test_damaged_input_is_read_or_refused(pool):
    chance = random.Random(3)
    samples = [WRITERS[name].write(heist()) for name in ("simulator-link", "csv", "json")]
    samples += [*map(json.dumps, SHAPES.values()), *(as_csv(table, ",") for table in TABLES)]
    pieces = [
        *'{}[]",;:\t\n\r%&=.-0²',
        "",
        "null",
        "[]",
        "{}",
        "1e999",
        "```",
        "\ud83d",
        '"cards":',
        "http://",
    ]
    for _ in range(1500):
        text = chance.choice(samples)
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(text) + 1)
            text = text[:at] + chance.choice(pieces) + text[at + chance.choice([0, 1, 9]) :]
        with contextlib.suppress(ListError):
            assert all(reading.verdict().summary for reading in read_text(text, pool))


words = st.sampled_from(
    ["legends", "main", "cards", "deck", "zones", "name", "card", "count", "id", "V", "Floor It"]
)
leaves = st.none() | st.booleans() | st.integers(-1, 3) | st.floats() | words


@given(st.recursive(leaves, lambda inner: st.lists(inner) | st.dictionaries(words, inner), max_leaves=15))
def test_any_json_is_read_or_refused(pool, value):
    for whole in ([value], {"main": value}, {"zones": [{"name": "deck", "cards": value}]}):
        with contextlib.suppress(ListError):
            assert all(any(map(it.deck.pile, Zone)) for it in read_text(json.dumps(whole), pool))

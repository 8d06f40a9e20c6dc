from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crew_builder.cards.card import UnknownCard
from crew_builder.cards.pool import bundled_pool
from crew_builder.decks.deck import Deck
from crew_builder.decks.formats import CONSTRUCTED, FORMATS
from crew_builder.lists.read.reader import read_text
from crew_builder.lists.write.text_lists import write_melee, write_official, write_shop, write_simulator
from tests.decks_for_tests import deck, heist

WRITERS_WITH_ZONES = [write_official, write_simulator, write_melee]
SMALL = deck(["V: Streetkid"], {"Floor It": 2, "Delamain Cab": 3}, ["Floor It"], ["Octant"], name="A")
AWKWARD_NAMES = [
    *("Legends", "Main Deck", "L", "3 Legends", "4 Red / 2 Green", "The Heist", "Name: A", "Format: Sealed"),
    *(
        "side: 2 Floor It",
        "Legends: V",
        "1 Octant, 2 Floor It",
        "R&amp;D",
        "```",
        "**A**",
        '"A"',
        "// A",
        "#",
    ),
    *("a,b;c", "https://example.com/?deck=1", '{"name": 1}'),
]

entries = st.sampled_from([*bundled_pool(), UnknownCard("Armored Minotaur"), bundled_pool().recall("", "V")])
piles = st.dictionaries(entries, st.integers(1, 12), max_size=8)
decks = st.builds(
    Deck, format=st.sampled_from(list(FORMATS.values())), legends=piles, main=piles, sideboard=piles
).filter(lambda each: each.legends or each.main or each.sideboard)


def assert_round_trip(written, write, pool):
    (reading,) = read_text(write(written), pool)
    if write is write_melee:
        written = replace(written, name=Deck().name, format=CONSTRUCTED)
    assert (reading.deck, reading.problems) == (written, ())


def test_layouts():
    assert write_simulator(SMALL) == (
        "# Name: A\n\n# Legends\n1x 005a V: Streetkid\n\n# Main Deck\n3x 112 Delamain Cab\n2x 132 Floor It\n"
        "\n# Sideboard\n1x 132 Floor It\n"
    )
    assert write_melee(SMALL) == (
        "MainDeck\n3 Delamain Cab\n2 Floor It\n\nLegends\n1 V | Streetkid\n\nSideboard\n1 Floor It\n"
    )
    assert write_shop(SMALL) == "3 Delamain Cab\n3 Floor It\n1 V - Streetkid\n"


@pytest.mark.parametrize("write", WRITERS_WITH_ZONES)
@given(written=decks)
def test_any_deck_comes_back(pool, write, written):
    assert_round_trip(written, write, pool)


@pytest.mark.parametrize("write", WRITERS_WITH_ZONES)
def test_every_card_comes_back_from_every_zone(pool, write):
    legends, main, sideboard = (dict.fromkeys(pool, copies) for copies in (1, 2, 3))
    assert_round_trip(Deck(legends=legends, main=main, sideboard=sideboard), write, pool)


@pytest.mark.parametrize("write", [write_official, write_simulator])
@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_awkward_names_come_back(pool, write, name):
    assert_round_trip(replace(heist(), name=name), write, pool)

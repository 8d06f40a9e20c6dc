from dataclasses import replace

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from crew_builder.cards.card import UnknownCard
from crew_builder.cards.pool import bundled_pool
from crew_builder.decks.deck import Deck
from crew_builder.decks.formats import FORMATS
from crew_builder.lists.read.reader import read_bytes, read_file, read_text
from crew_builder.lists.write.formats import WRITERS, file_name
from tests.decks_for_tests import deck, heist

write = WRITERS["official"].write

entries = st.sampled_from([*bundled_pool(), UnknownCard("Armored Minotaur"), bundled_pool().recall("", "V")])
piles = st.dictionaries(entries, st.integers(1, 12), max_size=8)
decks = st.builds(
    Deck, format=st.sampled_from(list(FORMATS.values())), legends=piles, main=piles, sideboard=piles
).filter(lambda each: each.legends or each.main or each.sideboard)
names = st.text(st.characters(exclude_categories=["Cc", "Cs", "Zl", "Zp"]), min_size=1).filter(
    lambda name: name == name.strip()
)


def test_the_layout_and_order_are_those_of_the_site():
    main = {"Towerfall": 1, "Mantis Blades": 2, "Floor It": 3, "Minotaur": 1}
    written = write(
        deck(["V: Streetkid", "Padre: Man of the Cross"], main, ["Detonate"], ["Octant"], name="A")
    )
    assert written == (
        "# A\n\n// Legends (2)\n1 Padre: Man of the Cross\n1 V: Streetkid\n\n// Units (1)\n1 Minotaur\n\n"
        "// Gears (2)\n2 Mantis Blades\n\n// Programs (4)\n3 Floor It\n1 Towerfall\n\n"
        "// Sideboard (1)\n1 Detonate\n"
    )


@pytest.mark.parametrize("number", ["01", "04"])
def test_real_lists_come_back_byte_for_byte(pool, shared, number):
    (path,) = (shared / "lists").glob(f"{number}-*")
    assert write(read_file(path, pool)[0].deck).encode() == path.read_bytes()


@given(decks, names)
@example(heist(), "Legends")
@example(heist(), "Sideboard (7)")
@example(heist(), "Name: #1")
@example(heist(), "Format: Sealed")
@example(heist(), "# 3 Floor It")
@example(heist(), "???")
@example(deck(main=["V: Streetkid"]), "Main deck")
def test_a_deck_reads_back_as_itself(pool, written, name):
    written = replace(written, name=name)
    (reading,) = read_text(write(written), pool)
    assert (reading.deck, reading.problems) == (written, ())


@pytest.mark.parametrize(
    "name", ["夜の街", "Колода", "🔥🔥🔥", "★☆★ «¡¿?!» ★☆★", "ÀÉÎÕÜàéîõü", "Aمرحبا漢字ß"]
)
def test_a_small_deck_with_an_unusual_name_reads_back_from_its_file(pool, name):
    written = deck(main=["Floor It"], name=name)
    assert read_bytes(write(written).encode(), pool)[0].deck == written


def test_a_line_break_in_the_name_adds_no_card(pool):
    (reading,) = read_text(write(replace(heist(), name="A\n3 Towerfall\u20282 Octant")), pool)
    assert reading.deck == replace(heist(), name="A 3 Towerfall 2 Octant")


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("4 Red / 2 Green", "4 Red 2 Green"),
        ("../../up", "up"),
        ('C:\\a<b>|"?*', "C a b"),
        ("nul", "Deck nul"),
        ("COM1.old", "Deck COM1.old"),
        ("Control", "Control"),
        (" ...", "Deck"),
        ("-rf\n\0end. ", "rf end"),
        ("夜" * 200, "夜" * 40),
    ],
)
def test_file_names(name, expected):
    assert file_name(Deck(name), ".txt") == f"{expected}.txt"

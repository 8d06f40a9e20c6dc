"""Mistakes that other deck builders made in reading and writing lists."""

from dataclasses import replace

import pytest

from crew_builder.cards.card import UnknownCard
from crew_builder.decks.deck import Deck, Zone
from crew_builder.lists.read.reader import read_text
from crew_builder.lists.write.formats import WRITERS
from crew_builder.lists.write.text_lists import write_melee, write_simulator
from tests.decks_for_tests import card, deck, heist, pile

FORMATS_WITH_ZONES = [name for name in WRITERS if name != "shop"]


@pytest.fixture
def read(pool):
    def read_one(text):
        (reading,) = read_text(text, pool)
        return reading

    return read_one


def errors(reading):
    return [problem.code for problem in reading.verdict().errors]


def test_cards_that_share_a_name_are_told_apart_or_left_to_the_player(read, pool):
    for each in pool:
        namesakes = pool.named(each.name)
        if len(namesakes) > 1:
            whole, bare = read(f"Sideboard\n1 {each.full_name}\n1 {each.name}").deck.sideboard
            assert (whole, bare.choices) == (each, namesakes)


def test_a_number_that_several_sets_use_settles_nothing(read):
    reading = read("2x 017 Goro Takemura: Losing His Way\n3x 017 Ruthless Lowlife")
    assert reading.deck.main == pile({"Goro Takemura: Losing His Way": 2, "Ruthless Lowlife": 3})
    assert "ambiguous-card" in errors(read("1x 012"))
    assert "\n1x 012 V: Corporate Exile\n" in write_simulator(heist())


def test_melee_gets_pipes_and_may_send_entities(read):
    assert "\n1 V | Streetkid\n" in write_melee(deck(["V: Streetkid"]))
    assert read("3 Royce | Don&#39;t Call Me Simon").deck.main == pile({"Royce: Don't Call Me Simon": 3})


@pytest.mark.parametrize("writer", FORMATS_WITH_ZONES)
def test_no_export_drops_the_sideboard_or_any_card(read, pool, writer):
    whole = replace(heist(), sideboard={each: 1 for each in pool if not each.is_legend})
    back = read(WRITERS[writer].write(whole)).deck
    assert replace(back, name=whole.name, notes=whole.notes) == whole
    assert back.name == whole.name or writer == "melee"


def test_a_card_in_the_wrong_section_is_reported_and_a_comment_is_no_title(read):
    reading = read("# First\n# Second\n// Legends\n1 Corpo Security\n// Sideboard\n1 V: Streetkid")
    assert (reading.deck.name, errors(reading).count("wrong-zone")) == ("First", 2)


@pytest.mark.parametrize("separator", [": ", " - ", " — ", " – ", " | ", ", ", " "])
def test_every_separator_gives_the_same_cards(read, pool, separator):
    text = "\n".join(f"1 {each.full_name.replace(': ', separator).upper()}" for each in pool)
    assert read(f"Sideboard\n{text}").deck.sideboard == dict.fromkeys(pool, 1)


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("Afterparty at Lizzy's", "Afterparty at Lizzie's"),
        ("Saburo Arasaka - Stubborn Patriach A005", "Saburo Arasaka: Stubborn Patriarch"),
        ("MTOD12 Flathead", "MT0D12 Flathead"),
        ("Tetratonic Rippler", "Tetratronic Rippler"),
        ("River Wards", "River Ward: Detective on the Hunt"),
        ("Dying Night: V’s Pistol", "Dying Night: V's Pistol"),
        ("Les Elemens", "Les Élémens"),
        ("Les E\u0301le\u0301mens", "Les Élémens"),
        ("Judy Alvarez: Braindance Maestro", "Judy Álvarez: Braindance Maestro"),
    ],
)
def test_old_spellings_curly_quotes_and_accents(read, written, name):
    assert read(f"Sideboard\n2 {written}").deck.sideboard == {card(name): 2}


def test_a_short_sideboard_and_a_fourth_copy_in_it_are_errors(read):
    text = write_melee(heist())
    assert errors(read(text)) == []
    assert sorted(errors(read(f"{text}Sideboard\n1 Floor It"))) == ["copies", "sideboard-size"]


@pytest.mark.parametrize("name", ["MaxTac", "Delamain", "Adam Smasher: Some Future Card", "Satori (Remade)"])
def test_a_partial_match_never_becomes_an_arbitrary_card(read, name):
    (entry,) = read(f"2 {name}").deck.main
    assert (type(entry), entry.full_name) == (UnknownCard, name)


@pytest.mark.parametrize("writer", WRITERS)
def test_export_order_does_not_depend_on_what_was_added_first(writer):
    steps = [(card(name), zone) for zone in (Zone.MAIN, Zone.SIDEBOARD) for name in ("Floor It", "Towerfall")]
    forwards = backwards = Deck()
    for first, last in zip(steps, reversed(steps), strict=True):
        forwards, backwards = forwards.add(*first), backwards.add(*last)
    assert WRITERS[writer].write(forwards) == WRITERS[writer].write(backwards)


@pytest.mark.parametrize("writer", FORMATS_WITH_ZONES)
def test_an_unknown_card_survives_a_move_and_an_export(read, writer):
    unknown = UnknownCard("Armored Minotaur")
    moved = read("1 Armored Minotaur\n1 Floor It").deck.move(unknown, Zone.MAIN, Zone.SIDEBOARD)
    (entry,) = read(WRITERS[writer].write(moved)).deck.sideboard
    assert (type(entry), entry.full_name.lower()) == (UnknownCard, "armored minotaur")

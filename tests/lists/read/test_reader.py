import pytest
from hypothesis import given
from hypothesis import strategies as st

from crew_builder.cards.card import UnknownCard
from crew_builder.decks.deck import Zone
from crew_builder.decks.formats import SEALED
from crew_builder.lists.read.reader import MAX_BYTES, ListError, read_bytes, read_file, read_text
from tests.decks_for_tests import card, deck, pile

LIST = """# Night Shift

// Legends (1)
1 Judy Álvarez: Braindance Maestro

// Units (2)
2 6th Street Recruits

// Gears (1)
1 Dying Night: V's Pistol

// Programs (3)
3 Les Élémens

// Sideboard (2)
2 Floor It
"""
DECK = deck(
    ["Judy Álvarez: Braindance Maestro"],
    {"6th Street Recruits": 2, "Dying Night: V's Pistol": 1, "Les Élémens": 3},
    {"Floor It": 2},
    name="Night Shift",
)


@pytest.fixture
def read(pool):
    def read_one(text, name=""):
        (reading,) = read_text(text, pool, name)
        return reading

    return read_one


def codes_and_severities(problems):
    return [(problem.code, problem.severity) for problem in problems]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("", ""),
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n\n", "\n"),
        ("\n", " \t\n\n  "),
        (" ", "\u00a0"),
        (": ", " - "),
        (": ", " — "),
        ("'", "’"),
        ("Les Élémens", "LES ELEMENS"),
        ("Gears (1)", "Gear"),
        ("// Units (2)", "// Main deck (6)"),
        ("// Sideboard (2)", "-----\nSIDEBOARD:"),
        ("# Night", "\ufeff# Night"),
        ("# Night", "Night"),
    ],
)
def test_a_list_reads_the_same_however_it_is_typed(read, old, new):
    reading = read(LIST.replace(old, new).replace("Night\u00a0Shift", "Night Shift"))
    assert (reading.deck, reading.problems) == (DECK, ())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings(pool, encoding):
    assert read_bytes(LIST.encode(encoding), pool)[0].deck == DECK


@pytest.mark.parametrize(
    "spelling", ["3 {}", "3x {}", "3X {}", "3 x {}", "3× {}", "x3 {}", "{} x3", "{} (x3)", "3\t{}", "- 3 {}"]
)
def test_every_card_under_every_spelling_of_its_count(read, pool, spelling):
    reading = read("// Sideboard\n" + "\n".join(spelling.format(each.full_name) for each in pool))
    assert reading.deck.sideboard == dict.fromkeys(pool, 3)
    assert not reading.problems


def test_repeated_lines_add_up_and_a_bare_name_is_one_copy(read):
    assert read("Floor It\nFloor It\n2 Floor It").deck.main == pile({"Floor It": 4})


@pytest.mark.parametrize(
    "title", ["# Legends", "# 3 Floor It", "The Heist", "4 Red / 2 Green", "// Beatdown"]
)
def test_a_title_is_not_a_card_or_a_section(read, title):
    reading = read(LIST.replace("# Night Shift", title))
    assert (reading.deck.name, reading.deck.main) == (title.lstrip("#/ "), DECK.main)


def test_a_second_title_line_is_a_note(read):
    reading = read(LIST.replace("\n", "\n# Third at the shop\n", 1))
    assert (reading.deck.name, reading.deck.notes, reading.problems) == (
        "Night Shift",
        "Third at the shop",
        (),
    )


def test_an_untitled_list_takes_the_name_of_its_file(pool, tmp_path):
    (path := tmp_path / "Friday.txt").write_text("3 Floor It")
    assert read_file(path, pool)[0].deck.name == "Friday"


def test_a_stated_format_is_kept(read):
    assert read("// Format: sealed\n3 Floor It").deck.format is SEALED


@pytest.mark.parametrize(("name", "choices"), [("V", 3), ("MaxTac", 4), ("Delamain", 2), ("Adam Smasher", 2)])
def test_a_name_that_could_mean_several_cards_is_left_to_the_player(read, name, choices):
    reading = read(f"2 {name}")
    ((entry, copies),) = reading.deck.main.items()
    assert (entry.full_name, len(entry.choices), copies) == (name, choices, 2)
    assert ("ambiguous-card", "error") in codes_and_severities(reading.verdict().problems)


@pytest.mark.parametrize(
    "name", ["Adam Smasher: Some Future Card", "Armored Minotaur", "Flor It", "X Factor"]
)
def test_an_unknown_card_stays_in_the_deck(read, name):
    assert read(f"2 {name}").deck.main == {UnknownCard(name): 2}


def test_a_name_that_one_card_has_needs_no_subtitle(read):
    assert list(read("1 Satori").deck.main) == [card("Satori: Sword of Saburo")]


def test_cards_stay_in_the_section_they_were_written_in(read):
    reading = read(
        "// Legends\n1 Corpo Security\n// Units\n1 V: Corporate Exile\n// Sideboard\n1 V: Streetkid"
    )
    assert codes_and_severities(reading.verdict().problems).count(("wrong-zone", "error")) == 3


def test_legends_find_their_slots_in_a_list_with_no_section_for_them(read):
    reading = read("1 Adam Smasher: Ender of Legends\n2 Adam Smasher: Metal Over Meat")
    assert reading.deck.legends == pile(["Adam Smasher: Ender of Legends"])
    assert reading.deck.main == pile({"Adam Smasher: Metal Over Meat": 2})


def test_an_alpha_number_warns(read):
    reading = read("3 Floor It A023\n1 Armored Minotaur A007")
    assert reading.deck.main == pile({"Floor It": 3, "Armored Minotaur": 1})
    assert codes_and_severities(reading.problems) == [("old-printing", "warning")]


@pytest.mark.parametrize(
    ("line", "severity"),
    [
        ("Towerfall (3)", "error"),
        ("three Towerfall", "error"),
        ("-2 Towerfall", "error"),
        ("1.5 Towerfall", "error"),
        ("Towrfall", "error"),
        ("And two Towerfall.", "error"),
        ("0 Towerfall", "warning"),
        ("// 2 Towerfall", "warning"),
        ("Total: 9", "warning"),
        ("40 cards", "warning"),
        ("Have fun!", "warning"),
    ],
)
def test_a_line_that_is_not_read_is_reported_and_kept(read, line, severity):
    reading = read(LIST + line)
    assert codes_and_severities(reading.problems) == [("unread-line", severity)]
    assert "Line 17" in reading.problems[0].message
    assert reading.problems[0] in reading.verdict().problems
    assert line in reading.deck.notes
    assert reading.deck.sideboard == DECK.sideboard


@pytest.mark.parametrize("text", ["Towerfall (3)\n2 Floor It", "Towrfall\nFloor It"])
def test_a_mistyped_first_card_is_not_taken_for_the_title(read, text):
    reading = read(text, "Untitled")
    assert (reading.deck.name, codes_and_severities(reading.problems)) == (
        "Untitled",
        [("unread-line", "error")],
    )


@pytest.mark.parametrize("title", ["# Second\n", "Second\n", ""])
def test_several_decks_in_one_text(pool, title):
    first, second = read_text(LIST + "\n" + LIST.replace("# Night Shift\n", title), pool, "Second")
    assert first.deck == DECK
    assert (second.deck.name, second.deck.main) == ("Second", DECK.main)


def test_a_section_that_comes_twice_does_not_start_a_deck(read):
    assert read(LIST + "// Units\n1 Minotaur").deck.size(Zone.MAIN) == 7


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b" \r\n", "empty"),
        (b"---", "No cards"),
        (b"Dear diary,\nnothing today.", "No cards"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not text"),
        (b" " * (MAX_BYTES + 1), "2 MB"),
        (b"99999999999 Floor It", "999 copies"),
        (b"999 Floor It\n" * 6, "5,000 cards"),
        (b"// note\n" * 5001, "5,000 lines"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_file_and_the_cause(pool, tmp_path, data, cause):
    (path := tmp_path / "list.txt").write_bytes(data)
    with pytest.raises(ListError, match=rf"list\.txt.*{cause}"):
        read_file(path, pool)


PIECES = [
    "\n",
    "\n",
    " ",
    "#",
    "//",
    "3",
    "x",
    "²",
    "٣",
    "Legends",
    "Sideboard",
    "Floor It",
    "V",
    "(",
    ":",
    "-",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=40).map("".join))
def test_any_text_gives_cards_or_a_refusal(pool, text):
    try:
        readings = read_text(text, pool)
    except ListError:
        return
    assert all(any(reading.deck.pile(zone) for zone in Zone) and reading.verdict() for reading in readings)

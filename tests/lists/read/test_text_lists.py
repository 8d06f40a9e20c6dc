"""One small deck, as each site, chat and player writes it."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crew_builder.cards.card import UnknownCard
from crew_builder.lists.read.card_names import resolve_name, suggest_cards
from crew_builder.lists.read.result import ListError
from crew_builder.lists.read.text_lists import read_text_lists
from crew_builder.lists.write.text_lists import write_melee, write_official, write_simulator
from tests.decks_for_tests import card, deck, heist, pile

ADAM, KERRY = "Adam Smasher: Ender of Legends", "Kerry Eurodyne: Axe, Attitude, Audience"
MOUTHS, ROYCE = "Three Mouths, One Desire", "Royce: Don't Call Me Simon"
DECK = deck([ADAM, KERRY], {MOUTHS: 3, ROYCE: 2}, {"Floor It": 1}, name="Gig")
MAIN = f"3 {MOUTHS}\n2 {ROYCE}"
BARE = f"Legends\n1 {ADAM}\n1 {KERRY}\nMain Deck\n{MAIN}\nSideboard\n1 Floor It"

SHAPES = {
    "bare": BARE,
    "labelled": f"DECK: Gig\nLEGENDS (2):\n1x {ADAM}\n1x {KERRY}\nMAIN DECK (5):\n{MAIN}\nSide:\n1 Floor It",
    "markdown": f"## Legends\n{ADAM}\n{KERRY}\n## Cards\n{MAIN}\n**Sideboard**\n`1 Floor It`",
    "short headings": f"#L\n1 {ADAM}\n1 {KERRY}\n#D\n{MAIN}\n#S\n1 Floor It",
    "counts before headings": f"2 Legends\n{ADAM}\n{KERRY}\n5 Units\n{MAIN}\n1 Sideboard\nFloor It",
    "types within zones": f"Legends\n{ADAM}\n{KERRY}\nMain (5)\nUnits (2)\n2 {ROYCE}\nPrograms\n3 {MOUTHS}\n"
    "Sideboard (1)\nPrograms (1)\n1 Floor It",
    "legends in a row": f"Name: Gig\nLegends: {ADAM}, {KERRY}\n{MAIN}\nSB: 1 Floor It",
    "legends with slashes": f"Legends: Ender of Legends / {KERRY}\n{MAIN}\nSideboard: 1 Floor It",
    "legend by legend": f"Legend: {ADAM}\nLegend: {KERRY}\n{MAIN}\nSideboard\n1 Floor It",
    "counts above names": BARE.replace("1 ", "1\n").replace("2 ", "2\n").replace("3 ", "3\n"),
    "page copy": f"1 copy of {ADAM} in deck\n1 copy of {KERRY} in deck\n3 copies of {MOUTHS} in deck\n"
    f"2 copies of {ROYCE} in deck\n1 copy of Floor It in sideboard",
    "one line": BARE.replace("\n", " "),
    "one line with commas": f"Legends: 1 {ADAM}, 1 {KERRY}; Main: 3 {MOUTHS} (2), 2 {ROYCE}; "
    "Sideboard: 1 Floor It.",
    "one line, counts last": f"{ADAM} x1 {KERRY} x1 {MOUTHS} x3, {ROYCE} x2 Sideboard: Floor It x1",
    "entities": BARE.replace("'", "&#39;").replace(" ", "&nbsp;"),
    "odd spaces": BARE.replace(" ", "\u202f").replace("\n", "\u200b\n\u200e"),
    "fence": f"```text\n{BARE}\n```",
    "tight fence": f"```{BARE}```",
    "forum": f"[code]{BARE}[/code]",
    "quoted cell": f'"{BARE}"',
    **{f"lead {lead}": lead + BARE.replace("\n", f"\n{lead}") for lead in ("> ", ">>> ", "•", "* ", "> - ")},
}


@pytest.fixture
def read(pool):
    def read_one(text):
        (reading,) = read_text_lists(text, pool, "Gig")
        return reading

    return read_one


@pytest.mark.parametrize("shape", SHAPES)
def test_shapes(read, shape):
    reading = read(SHAPES[shape])
    assert (reading.deck, reading.problems) == (DECK, ())


@pytest.mark.parametrize("write", [write_official, write_simulator, write_melee])
def test_every_card_survives_line_breaks_turned_into_spaces(read, pool, write):
    whole = replace(heist(), name="Gig" if write is write_melee else "4 Red / 2 Green")
    whole = replace(whole, sideboard=dict.fromkeys(pool, 2))
    reading = read(write(whole).replace("\n", " "))
    assert (reading.deck, reading.problems) == (whole, ())


@pytest.mark.parametrize(
    "name",
    [
        *("V | Streetkid", "V (Streetkid)", "v_streetkid", "cb-v-streetkid", "Streetkid", "005a V"),
        *("V — Streetkid (WNC)", "V - Streetkid (Epic)", "V - Streetkid (b)", "V: Streetkid [WNC] 005a"),
        *("V - Streetkid (b) (Iconic Legend) B144", "MS01-144", "ms01-005A", "WNC 005", "MS01-β144"),
    ],
)
def test_ways_to_name_one_card(pool, name):
    assert resolve_name(name, pool).card is card("V: Streetkid")


def test_every_printing_is_found_by_its_set_and_number(pool):
    codes = {each.code: each.short_codes for each in pool.sets}
    for each in pool:
        for printing in each.printings:
            for code in codes[printing.set]:
                entry = resolve_name(f"{code}-{printing.number:0>3}", pool).card
                assert entry is each or each in entry.choices


def test_alpha_numbers_alone(read, pool):
    reading = read("3x A027\n2 α023\n1 a007\n1 Goro Takemura A018")
    assert reading.deck.main == pile(
        {"Mandibular Upgrade": 3, "Floor It": 2, "Armored Minotaur": 1, "Goro Takemura: Losing His Way": 1}
    )
    assert [problem.code for problem in reading.problems] == ["old-printing"]
    assert [n for n in range(1, 33) if not resolve_name(f"A{n:03}", pool).recognised] == [7, 32]


def test_beta_and_retail_lines_add_up(read):
    reading = read("1 Floor It B132\n1 Floor It (Beta)\n1x 132 Floor It\n1 New Card (WNC)\n1x 200 New Card")
    assert reading.deck.main == pile({"Floor It": 3, "New Card": 2})


def test_part_of_a_name_needs_a_count_and_one_card(read, pool):
    reading = read("3 Faceplate\n2 Optics\nBombus")
    faceplate, optics = reading.deck.main
    assert faceplate is card("Zetatech Faceplate")
    assert suggest_cards(optics, pool) == [card("Kiroshi Optics"), card("Reboot Optics")]
    assert reading.unknown_card_lines == {optics: "Line 2: 2 Optics"}
    assert "Line 3" in reading.problems[0].message


def test_a_near_name_is_only_suggested(pool):
    assert resolve_name("Flor It", pool).card == UnknownCard("Flor It")
    assert suggest_cards(UnknownCard("Flor It"), pool)[0] is card("Floor It")


@pytest.mark.parametrize(
    ("text", "severity", "words"),
    [
        ("Main Deck (40)\n3 Floor It", "warning", "3 cards under it"),
        ("The Heist\n3 Floor It", "warning", "deck's name"),
        ("3 Floor It\nVs aggro: 2 Towerfall, 1 Octant", "error", "Line 2"),
        ("3 Floor It\n// Sideboard: 2 Towerfall, 1 Octant", "warning", "left out"),
        pytest.param(f"3 Floor It\n1 &#{'9' * 5000};", "error", "Line 2", id="endless entity"),
        ("Floor It\n3\nTowerfall\n2", "error", "Line 2"),
        ("3 Floor It\nSideboard\n1 Octant\n# side: 2 Towerfall", "warning", "left out"),
    ],
)
def test_what_is_in_doubt_is_said(read, text, severity, words):
    problem = read(text).problems[0]
    assert (problem.severity, words in problem.message) == (severity, True)


PIECES = [
    *("\n", "\n", "\n", " ", " ", "#", "# ", "// ", "3 ", "2x ", "x3", "0", "999", "017 ", "A007", "MS01-"),
    *("Legends", "Legends: ", "Sideboard", "Units (2)", "side: ", "Deck: ", "Floor It", "V", "of Legends"),
    *("(", ")", ", ", "; ", ". ", ":", "-", "```", "> ", "&#39;", "&#0;", "&#x110000;", "²", "\u0301"),
    *("copies of ", "Format: Sealed"),
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_any_jumble_gives_decks_or_a_refusal(pool, text):
    try:
        readings = read_text_lists(text, pool, "")
    except ListError:
        return
    assert all(each.deck.name and each.verdict() for each in readings)

"""Ordinary lists with marks, remarks and layouts that no site's export has."""

import json
from dataclasses import replace

import pytest

from crew_builder.cards.card import CardType
from crew_builder.decks.deck import Zone
from crew_builder.decks.problems import Severity
from crew_builder.lists.read.reader import ListError, read_file, read_text
from tests.lists.read.test_typed_by_hand import copies_by_name, error_messages

TWO_CARDS = {"Mantis Blades": 3, "Floor It": 2}


def read(text, pool):
    (reading,) = read_text(text, pool)
    return reading


def sizes(reading):
    return [reading.deck.size(zone) for zone in (Zone.MAIN, Zone.SIDEBOARD)]


def blocks(pool, *sizes, line="{} {}"):
    """Blocks of cards of mixed types, each with this many copies, and no card in two blocks."""
    kinds = [[card for card in pool if card.type is kind] for kind in (CardType.UNIT, CardType.PROGRAM)]
    cards = (card for pair in zip(*kinds, strict=False) for card in pair if "," not in card.full_name)
    return [
        "\n".join(line.format(min(left, 3), next(cards).full_name) for left in range(size, 0, -3))
        for size in sizes
    ]


@pytest.mark.parametrize("gap", ["\n\n", "\n-----\n", "\r\n \r\n\r\n", "\n\n====\n\n"])
@pytest.mark.parametrize(
    ("layout", "expected"),
    [((40, 7), [40, 7]), ((43, 5), [43, 5]), ((20, 20, 7), [40, 7]), ((40, 4, 3), [40, 7])],
)
def test_cards_below_a_gap_after_a_full_deck_are_the_sideboard(pool, gap, layout, expected):
    reading = read(gap.join(blocks(pool, *layout)), pool)
    (warning,) = reading.problems
    assert (sizes(reading), warning.severity) == (expected, Severity.WARNING)
    assert "read as the sideboard" in warning.message


@pytest.mark.parametrize(
    "text",
    [
        "Main deck (40)\n{}\n\n{}",
        "{}\n\n1 V: Streetkid\n\n{}",
        "{}\n\n{}\n\n1 V: Streetkid",
        "{}\n\n{}\nMaybe\n1 V",
    ],
)
def test_a_gap_is_found_among_headings_and_legends(pool, text):
    reading = read(text.format(*blocks(pool, 40, 7)), pool)
    assert (sizes(reading), len(reading.problems)) == ([40, 7], 1)


def test_an_empty_row_in_a_table_is_a_gap(pool):
    assert sizes(read("Qty,Name\n" + "\n,\n".join(blocks(pool, 40, 7, line="{},{}")), pool)) == [40, 7]


def test_a_double_spaced_list_needs_a_wider_gap(pool):
    main, side = (block.replace("\n", "\n\n") for block in blocks(pool, 40, 7))
    assert sizes(read(f"{main}\n\n\n{side}", pool)) == [40, 7]
    assert sizes(read(f"{main}\n\n{side}", pool)) == [47, 0]


@pytest.mark.parametrize(
    ("layout", "gap"),
    [
        *((layout, "\n\n") for layout in [(40, 9), (39, 7), (39, 6), (20, 20, 4), (40, 7, 2), (7, 40)]),
        *((layout, "\n\n// Reserva\n") for layout in [(40, 7), (40, 4)]),
    ],
)
def test_a_doubtful_gap_moves_nothing_and_is_reported(pool, layout, gap):
    reading = read(gap.join(blocks(pool, *layout)), pool)
    assert sizes(reading) == [sum(layout), 0]
    assert ["kept in the main deck" in problem.message for problem in reading.problems] == [True]


@pytest.mark.parametrize("layout", [(34, 6), (20, 20), (7, 33), (15, 15, 12)])
def test_gaps_inside_a_deck_with_no_cards_to_spare_are_not_reported(pool, layout):
    reading = read("\n\n".join(blocks(pool, *layout)), pool)
    assert (sizes(reading), reading.problems) == ([sum(layout), 0], ())


@pytest.mark.parametrize("spacing", ["\n", "\n\n"])
def test_a_legend_among_the_cards_is_no_gap(pool, spacing):
    text = "\n1 V: Streetkid\n".join(blocks(pool, 40, 3))
    reading = read(text.replace("\n", spacing), pool)
    assert (sizes(reading), reading.problems) == ([43, 0], ())


def test_lists_that_explain_their_gaps_stay_whole(pool):
    units = "\n".join([f"2 {card.full_name}" for card in pool if card.type is CardType.UNIT][:17])
    by_type = f"{units}\n\n3 Mantis Blades\n3 Riot Shield\n\n3 Floor It\n2 Detonate\n2 Towerfall"
    gapped = "\n\n".join(blocks(pool, 40, 7))
    for text in (by_type, f"Main deck (47)\n{gapped}", f"{gapped}\nSideboard (0)"):
        reading = read(text, pool)
        assert (sizes(reading), reading.problems) == ([47, 0], ())


@pytest.mark.parametrize(
    "line",
    [
        *(
            "Floor It 3",
            "Floor It: 3",
            "Floor It - 3",
            "1. 3 Floor It",
            "12) Floor It x3",
            "- [x] 3 Floor It",
        ),
        *("➤ 3 Floor It", "🔹 3x Floor It", "\u202a3\u2069 Floor\u200d It", "✔\ufe0f 3 Floor It"),
        *(
            "3 Floor It (WNC) 132 *F*",
            "3 Floor It (NEW) 7",
            "3 Floor It [NEW2 #7]",
            "3 Floor It NEW-007 Foil",
        ),
        *("3 Floor It #7", "3 Floor It 132/150", "3 Floor It (new) 7", "3 WNC 132"),
    ],
)
def test_counts_markers_and_printings_around_a_name(pool, line):
    reading = read(f"Main deck\n{line}\n2 Mantis Blades (WNC) 25", pool)
    assert (copies_by_name(reading, Zone.MAIN), reading.problems) == ({"Floor It": 3, "Mantis Blades": 2}, ())


@pytest.mark.parametrize(
    "line",
    [
        *("3. Floor It", "Floor It (3)", "Floor It -3", "3 Floor It 2", "3 Floor It (1 in side)"),
        *("3 Floor It (Future Subtitle)", "1 Viktor Vektor (NEW) 12", "3 Floor It - 2 Towrfall"),
        *("Floor It - great against aggro", "Sideboard (2): Detonate, Towerfall"),
    ],
)
def test_a_line_that_could_mean_something_else_is_flagged(pool, line):
    reading = read(f"Main deck\n2 Mantis Blades\n{line}", pool)
    assert reading.deck.known(*Zone) == {pool["Mantis Blades"]: 2}
    assert error_messages(reading) or len(reading.deck.main) == 2


@pytest.mark.parametrize(
    "heading",
    ["Sideboard (vs Red):", "// Side - for the mirror", "## Sideboard (2) [untested]", "SB vs aggro"],
)
@pytest.mark.parametrize("remark", ["(cut one?)", "// Always three", "# 1 is too few", "- the best card"])
def test_remarks_go_to_the_notes(pool, heading, remark):
    reading = read(f"Main\n3 Floor It {remark}\n{heading}\n2 Towerfall", pool)
    assert (copies_by_name(reading, Zone.MAIN), copies_by_name(reading, Zone.SIDEBOARD)) == (
        {"Floor It": 3},
        {"Towerfall": 2},
    )
    assert reading.problems == ()
    assert reading.deck.notes.splitlines() == [f"3 Floor It {remark}", heading.lstrip("#/ ")]


def test_a_remark_that_names_a_zone_puts_the_card_there(pool):
    assert sizes(read("3 Floor It\n2 Towerfall (sideboard)", pool)) == [3, 2]


@pytest.mark.parametrize(
    ("top", "name"),
    [("About\nName Late Shift\n", "Late Shift"), ("The Heist 2", "The Heist 2"), ("Main (v2)", "Main (v2)")],
)
def test_the_name_above_a_list(pool, top, name):
    reading = read(f"{top}\nDeck\n3 Floor It", pool)
    assert (reading.deck.name, copies_by_name(reading, Zone.MAIN), reading.problems) == (
        name,
        {"Floor It": 3},
        (),
    )


@pytest.mark.parametrize(
    "text",
    [
        "| Card | Copies |\n|:--|--:|\n| **Mantis Blades** | 3 |\n| Floor It | 2 |",
        "```\nQty | Card\n--- | ---\n3 | Mantis Blades\n2 | Floor It\n```",
        "|3|Mantis Blades|\n|2|Floor It|",
        "Qty;Set code;Collector number\n3;wnc;25\n2;MS01;132",
        "Qty,Set,No.\n3,Embracing Power,7\n2,Welcome to Night City,132",
        "Code,Count\nEBP-007,3\nWNC 132,2",
        '{"zones": [{"zone_code": "deck", "cards": [{"card_slug": "mantis-blades", "quantity": 3}, '
        '{"card_entity_id": "7", "card_slug": "floor-it", "quantity": 2}]}]}',
    ],
)
def test_tables_and_records(pool, text):
    reading = read(text, pool)
    assert (copies_by_name(reading, Zone.MAIN), reading.problems) == (TWO_CARDS, ())


def test_tables_under_headings_with_remarks(pool):
    table = "| Qty | Card |\n|-|-|\n| {} |"
    reading = read(
        f"## Main\n{table}\n## Sideboard (vs Red)\n{table}".format("3 | Floor It", "2 | Detonate"), pool
    )
    assert (sizes(reading), reading.problems) == ([3, 2], ())


def test_a_table_with_no_names_says_so(pool):
    with pytest.raises(ListError, match="no column of card names"):
        read("Count,Zone,Cost\n3,Main,2", pool)


@pytest.mark.parametrize(("key", "value"), [("howMany", 3), ("number", 2), ("anzahl", "3")])
def test_a_number_that_may_be_the_count_is_named(pool, key, value):
    (error,) = error_messages(read(json.dumps({"main": [{"name": "Floor It", "cost": 4, key: value}]}), pool))
    assert f"“{key}”" in error


def test_a_cards_own_figures_are_no_count(pool):
    text = json.dumps({"main": [{"name": "Floor It", "id": 52, "ram": 2, "number": "132"}]})
    assert read(text, pool).problems == ()


def test_the_publishers_ids_are_known_after_an_update_even_in_a_stored_deck(pool):
    ids = {"V: Streetkid": "aaaaaaaa-1111-4111-8111-111111111111", "Floor It": "bbbbbbbb-2222-4222-8222-2222"}
    updated = replace(pool, cards=tuple(replace(card, uuid=ids.get(card.full_name, "")) for card in pool))
    text = json.dumps({"legendCardIds": [ids["V: Streetkid"]], "cards": {ids["Floor It"].upper(): 3}})
    before, after = read(text, pool), read(text, updated)
    assert (copies_by_name(after, Zone.LEGENDS), copies_by_name(after, Zone.MAIN)) == (
        {"V: Streetkid": 1},
        {"Floor It": 3},
    )
    (legend,) = before.deck.legends
    assert updated.recall(legend.id, legend.full_name) is updated["V: Streetkid"]


@pytest.mark.parametrize(
    ("file", "main", "sideboard"),
    [
        ("official-site-deck.json", {"Mantis Blades": 3, "Les Élémens": 2}, {}),
        ("heading-with-remark.txt", {"Floor It": 3}, {"Detonate": 2}),
        ("count-after-name.txt", {"Floor It": 3, "Nocturne OP55 N1": 2}, {}),
        ("printing-suffixes.txt", {"Mantis Blades": 3, "Detonate": 2, "Riot Shield": 1}, {}),
        ("about-header.txt", {"Floor It": 3}, {}),
        ("set-and-number.csv", TWO_CARDS, {}),
        ("workbook.xlsx", TWO_CARDS, {}),
        ("markdown-table.txt", TWO_CARDS, {}),
    ],
)
def test_reference_lists_that_are_read_without_a_doubt(pool, shared, file, main, sideboard):
    (reading,) = read_file(shared / "lists" / "awkward" / file, pool)
    assert (
        copies_by_name(reading, Zone.MAIN),
        copies_by_name(reading, Zone.SIDEBOARD),
        reading.problems,
    ) == (
        main,
        sideboard,
        (),
    )


def test_reference_lists_with_names_legends_or_doubts(pool, shared):
    found = {path.stem: read_file(path, pool)[0] for path in (shared / "lists" / "awkward").glob("*-*")}
    official, gapped, by_id = (
        found["official-site-deck"],
        found["blank-line-sideboard"],
        found["card-ids-only"],
    )
    assert (official.deck.name, copies_by_name(official, Zone.LEGENDS)) == ("Slug test", {"V: Streetkid": 1})
    assert found["about-header"].deck.name == "Quiet Night"
    assert [gapped.deck.size(zone) for zone in Zone] == [3, 40, 7, 0]
    assert [problem.severity for problem in gapped.problems] == [Severity.WARNING]
    assert ["“num”" in error for error in error_messages(found["unknown-count-key"])] == [True]
    assert ([by_id.deck.size(zone) for zone in Zone], by_id.deck.known(*Zone)) == ([1, 3, 0, 0], {})

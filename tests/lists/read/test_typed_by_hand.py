"""Slips and habits of people who type a list: each is read rightly, or named."""

import pytest

from crew_builder.decks.deck import Zone
from crew_builder.decks.problems import Severity
from crew_builder.lists.read import lines
from crew_builder.lists.read.reader import ListError, read_text
from crew_builder.lists.read.text_lists import MAX_DECK_LINES


def copies_by_name(reading, zone):
    return {card.full_name: copies for card, copies in reading.deck.pile(zone).items()}


def error_messages(reading):
    return [problem.message for problem in reading.problems if problem.severity is Severity.ERROR]


@pytest.mark.parametrize(
    "text", ["3 Floor It, 2 Towrfall", "2x Towrfall; 3x Floor It", "3 Floor It and 2 Towrfall"]
)
def test_a_mistyped_card_on_a_shared_line_costs_only_itself(pool, text):
    (reading,) = read_text(text, pool)
    assert copies_by_name(reading, Zone.MAIN) == {"Floor It": 3, "Towrfall": 2}


@pytest.mark.parametrize(
    ("heading", "zone"),
    [("Sideboard cards:", Zone.SIDEBOARD), ("My sideboard", Zone.SIDEBOARD), ("Considering:", Zone.MAYBE)],
)
def test_headings_in_a_players_own_words(pool, heading, zone):
    (reading,) = read_text(f"3 Floor It\n{heading}\n2 Towerfall", pool)
    assert (copies_by_name(reading, Zone.MAIN), copies_by_name(reading, zone)) == (
        {"Floor It": 3},
        {"Towerfall": 2},
    )


@pytest.mark.parametrize("heading", ["Sidebaord:", "# Sidebord", "// Sideboard options", "Cuts:"])
def test_cards_set_aside_never_join_the_main_deck_in_silence(pool, heading):
    (reading,) = read_text(f"3 Floor It\n{heading}\n2 Towerfall", pool)
    (error,) = error_messages(reading)
    assert heading in error
    assert "not a heading" in error


@pytest.mark.parametrize("remark", ["# Removal", "Early game:", "Sideboard\n// sideboard for Red"])
def test_other_remarks_between_cards_are_no_error(pool, remark):
    assert error_messages(*read_text(f"3 Floor It\n{remark}\n2 Towerfall", pool)) == []


def test_a_first_card_with_its_count_in_words_is_not_a_title(pool):
    (error,) = error_messages(*read_text("three Floor It\n2 Towerfall", pool))
    assert "three Floor It" in error


def test_the_legends_heading_settles_a_name_that_one_legend_has(pool):
    (reading,) = read_text("Legends\nAdam Smasher\n1 V\nMain\n1 Adam Smasher", pool)
    assert copies_by_name(reading, Zone.LEGENDS) == {"Adam Smasher: Ender of Legends": 1, "V": 1}
    assert copies_by_name(reading, Zone.MAIN) == {"Adam Smasher": 1}


def test_json_under_a_comment_is_read(pool):
    (reading,) = read_text('// mine\n\n{"main": ["3 Floor It"], "sideboard": ["1 Towerfall"]}', pool)
    assert (copies_by_name(reading, Zone.MAIN), copies_by_name(reading, Zone.SIDEBOARD)) == (
        {"Floor It": 3},
        {"Towerfall": 1},
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"main": {"Floor It": 3,}}', "Remove the comma"),
        ('// mine\n[\n"3 Floor It",\n]', "Remove the comma"),
        ('{\n// mine\n"main": {"Floor It": 3}}', "line 2.*cannot hold comments"),
        ('{main: {"Floor It": 3}}', "JSON is damaged"),
    ],
)
def test_json_edited_by_hand_has_its_slip_named(pool, text, cause):
    with pytest.raises(ListError, match=cause):
        read_text(text, pool)


def test_junk_after_a_link_is_not_read_to_its_end(pool, monkeypatch):
    read = []
    monkeypatch.setattr(lines, "read_cards", lambda text, pool: read.append(text))
    with pytest.raises(ListError):
        read_text("https://example.com/\n" + "junk\n" * 90_000, pool)
    assert 0 < len(read) < 4 * MAX_DECK_LINES

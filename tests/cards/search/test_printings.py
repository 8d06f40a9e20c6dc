"""Searching for the set code and number that are printed under a card."""

import pytest

from tests.cards.search.test_query import search


@pytest.mark.parametrize(
    "text",
    ["WNC 025", "wnc025", "WNC-25", "wnc 25", "WNC #25", '"WNC 025"', "WNC - 025", "WNC β025", "SD02-007"],
)
def test_every_spelling_finds_the_card(pool, text):
    assert search(text, pool) == [pool["Mantis Blades"]]


def test_every_printing_is_found(pool):
    codes = {one.code: one.short_codes for one in pool.sets}
    for card in pool:
        for printing in card.printings:
            for code in codes[printing.set]:
                assert card in search(f"{code} {printing.number}", pool)


def test_a_number_needs_no_letter_and_narrows_as_it_is_typed(pool):
    assert search("WNC 5", pool) == search("WNC 005b", pool) == [pool["V: Streetkid"]]
    assert pool["Mantis Blades"] in search("WNC 02", pool)
    assert search("WNC 999", pool) == []


def test_a_printing_combines_as_one_term(pool):
    assert set(search("WNC 025 or WNC 132", pool)) == {pool["Mantis Blades"], pool["Floor It"]}
    assert search("t:unit WNC 025", pool) == []
    assert set(pool) - set(search("-WNC 025", pool)) == {pool["Mantis Blades"]}

from dataclasses import replace

from crew_builder.cards.card import UnknownCard
from crew_builder.decks.pool_change import deck_in_pool
from tests.decks_for_tests import card, deck


def test_a_renamed_card_is_found_by_its_id_and_an_unknown_one_by_its_name(pool):
    renamed, new = (
        replace(card("Floor It"), name="Step On It"),
        replace(card("Floor It"), id="zed", name="Zed"),
    )
    before = deck(main={"Floor It": 2}, maybe=["Zed"], notes="Kept")
    after = deck_in_pool(before, replace(pool, cards=(renamed, new)))
    assert (after.main, after.maybe, after.notes) == ({renamed: 2}, {new: 1}, "Kept")


def test_a_card_that_the_pool_lacks_stays_and_can_come_back(pool):
    before = deck(main={"Floor It": 2})
    without = deck_in_pool(before, replace(pool, cards=()))
    assert without.main == {UnknownCard("Floor It", card("Floor It").id): 2}
    assert deck_in_pool(without, pool) == before

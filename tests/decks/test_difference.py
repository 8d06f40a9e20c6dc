from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from crew_builder.cards.card import UnknownCard
from crew_builder.cards.pool import bundled_pool
from crew_builder.decks.deck import Deck, Zone
from crew_builder.decks.difference import compare_decks
from crew_builder.decks.formats import SEALED
from tests.decks_for_tests import card, deck, heist

piles = st.dictionaries(st.sampled_from(list(bundled_pool().cards)[:8]), st.integers(1, 4))
decks = st.builds(Deck, legends=piles, main=piles, sideboard=piles, maybe=piles)


@given(decks, decks)
def test_making_the_changes_gives_the_other_deck(before, after):
    for zone, cards_in, cards_out in compare_decks(before, after).zones:
        assert not cards_in.keys() & cards_out.keys()
        for each, copies in cards_in.items():
            before = before.add(each, zone, copies)
        for each, copies in cards_out.items():
            before = before.remove(each, zone, copies)
    assert before == after


def test_a_move_and_the_details_are_worded():
    before = deck(main={"Floor It": 3}, name="A")
    after = replace(before, name="B", format=SEALED, notes="x")
    change = compare_decks(before, after.move(card("Floor It"), Zone.MAIN, Zone.SIDEBOARD, 2))
    assert change.summary == "2 in, 2 out"
    assert "\n".join(change.lines()) == (
        "Name: “A” to “B”\nFormat: “Constructed” to “Sealed”\nNotes: added\n\n"
        "Main deck\n-2 Floor It\n\nSideboard\n+2 Floor It"
    )


def test_order_and_the_source_of_an_unknown_card_are_no_difference():
    turned = replace(heist(), legends=dict(reversed(heist().legends.items())))
    assert not compare_decks(heist().add(UnknownCard("Lost", "an-id")), turned.add(UnknownCard("lost")))

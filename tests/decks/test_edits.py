import pytest

from crew_builder.cards.card import UnknownCard
from crew_builder.decks.deck import Zone
from crew_builder.decks.edits import (
    add_card,
    copies_in_use,
    copy_limit,
    identify_card,
    move_card,
    one_fewer,
    one_more,
    remove_card,
)
from crew_builder.decks.formats import SEALED
from crew_builder.decks.zones import allowed_zones, home_zone
from tests.decks_for_tests import card, deck, heist

FLOOR_IT, SABURO = card("Floor It"), card("Saburo Arasaka: Stubborn Patriarch")


def floor_its(main=0, sideboard=0, maybe=0, **more):
    piles = ({"Floor It": copies} if copies else {} for copies in (main, sideboard, maybe))
    return deck((), *piles, **more)


def test_a_legend_belongs_among_the_legends_and_any_other_card_in_the_main_deck():
    assert [home_zone(each) for each in (SABURO, FLOOR_IT, UnknownCard("Zed"))] == ["legends", "main", "main"]
    assert allowed_zones(SABURO) == ("legends", "maybe")
    assert allowed_zones(FLOOR_IT) == ("main", "sideboard", "maybe")
    assert add_card(deck(), SABURO).deck.legends == {SABURO: 1}


def test_a_label_names_the_zone_only_away_from_home():
    assert add_card(deck(), FLOOR_IT).label == "Add Floor It"
    assert add_card(deck(), FLOOR_IT, Zone.MAYBE).label == "Add Floor It to maybe pile"
    assert remove_card(floor_its(0, 2), FLOOR_IT, every=True) == (
        "Remove every Floor It from sideboard",
        deck(),
        "",
    )


def test_removing_takes_from_the_first_zone_that_has_the_card():
    assert remove_card(floor_its(1, 1, 1), FLOOR_IT).deck == floor_its(0, 1, 1)
    assert remove_card(deck(), FLOOR_IT).deck == deck()


def test_a_fourth_copy_is_refused_but_copies_move_between_main_deck_and_sideboard():
    full = floor_its(2, 1, 1)
    assert "3 copies is the limit" in add_card(full, FLOOR_IT).refusal
    assert "3 copies is the limit" in move_card(full, FLOOR_IT, Zone.MAYBE, Zone.MAIN).refusal
    moved = move_card(full, FLOOR_IT, Zone.MAIN, Zone.SIDEBOARD)
    assert (moved.deck, moved.refusal) == (floor_its(1, 2, 1), "")


@pytest.mark.parametrize(
    ("edit", "zone", "before", "in_sealed", "in_constructed"),
    [
        (one_more, None, (1, 1), (2, 0), (2, 1)),
        (one_more, None, (1, 0), (2, 0), (2, 0)),
        (one_more, Zone.SIDEBOARD, (1, 1), (2, 0), (1, 2)),
        (add_card, Zone.SIDEBOARD, (1, 1), (1, 2), (1, 2)),
        (one_fewer, None, (1, 1), (0, 2), (0, 1)),
        (one_fewer, None, (1, 0), (0, 0), (0, 0)),
        (one_fewer, Zone.SIDEBOARD, (1, 1), (1, 0), (1, 0)),
    ],
)
def test_in_sealed_the_sideboard_is_the_rest_of_the_pool(edit, zone, before, in_sealed, in_constructed):
    assert edit(floor_its(*before, format=SEALED), FLOOR_IT, zone).deck == floor_its(
        *in_sealed, format=SEALED
    )
    assert edit(floor_its(*before), FLOOR_IT, zone).deck == floor_its(*in_constructed)


def test_copies_are_counted_against_the_formats_limit():
    constructed, sealed = floor_its(2, 1), floor_its(2, 1, format=SEALED)
    assert (copies_in_use(constructed, FLOOR_IT), copy_limit(constructed, FLOOR_IT)) == (3, 3)
    assert (copies_in_use(sealed, FLOOR_IT), copy_limit(sealed, FLOOR_IT)) == (2, None)
    assert copy_limit(constructed, SABURO) == 1


def test_an_unknown_name_that_is_a_legend_takes_a_free_slot():
    unknown = UnknownCard("Sabro")
    assert identify_card(deck().add(unknown), unknown, SABURO) == deck([SABURO.full_name])
    assert identify_card(heist().add(unknown), unknown, SABURO) == heist().add(SABURO)
    assert identify_card(deck().add(unknown), unknown, FLOOR_IT) == floor_its(1)

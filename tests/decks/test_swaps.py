from dataclasses import replace

from crew_builder.decks.deck import Zone
from crew_builder.decks.legend_picks import can_pick, toggle_pick
from crew_builder.decks.legend_solver import find_trios
from crew_builder.decks.swaps import cards_to_swap_in, swap_legend, swap_main_card
from tests.decks_for_tests import card, deck, heist

SABURO, FLOOR_IT, TRUST = map(card, ("Saburo Arasaka: Stubborn Patriarch", "Floor It", "Trust No One"))


def test_a_new_legend_takes_the_old_ones_slot():
    first, second, third = heist().legends
    edit = swap_legend(heist(), second, SABURO)
    assert (list(edit.deck.legends), edit.refusal) == ([first, SABURO, third], "")


def test_a_legend_may_replace_its_namesake_but_not_join_it():
    first, second, _ = heist().legends
    namesake = replace(first, id="other", subtitle="Other")
    assert not swap_legend(heist(), first, namesake).refusal
    assert "different names" in swap_legend(heist(), second, namesake).refusal


def test_a_deck_with_too_many_legends_can_still_swap_one_copy():
    first = next(iter(heist().legends))
    edit = swap_legend(heist().add(first, Zone.LEGENDS), first, SABURO)
    assert (edit.deck, edit.refusal) == (heist().add(SABURO, Zone.LEGENDS), "")


def test_a_sideboard_card_trades_places_and_any_other_replaces_one_copy():
    plain = deck(main={"Floor It": 2})
    swapped = deck(main=["Floor It", "Trust No One"])
    assert swap_main_card(plain, FLOOR_IT, TRUST).deck == swapped
    traded = swap_main_card(plain.add(TRUST, Zone.SIDEBOARD), FLOOR_IT, TRUST).deck
    assert traded == swapped.add(FLOOR_IT, Zone.SIDEBOARD)


def test_a_card_can_be_swapped_in_if_it_fits_and_a_copy_is_free():
    cards = [SABURO, replace(FLOOR_IT, ram=9), TRUST]
    assert cards_to_swap_in(heist(), cards) == [TRUST]
    full = heist().add(TRUST, copies=3)
    assert cards_to_swap_in(full, cards) == []
    assert cards_to_swap_in(full.move(TRUST, Zone.MAIN, Zone.SIDEBOARD), cards) == [TRUST]


def test_a_pick_pushes_out_a_namesake_or_else_the_latest_of_its_colour(pool):
    split = find_trios(heist(), pool, [Zone.MAIN]).fitting[0]
    trio = sorted(split.best, key=lambda legend: legend.color)
    blue, other_blue, yellow = trio
    stranger, namesake = replace(blue, name="Zed"), replace(blue, subtitle="Other")
    assert toggle_pick(split, trio, stranger) == [blue, yellow, stranger]
    assert toggle_pick(split, trio, namesake) == [other_blue, yellow, namesake]
    assert toggle_pick(split, trio, blue) == [other_blue, yellow]
    assert toggle_pick(split, [blue], stranger) == [blue, stranger]
    blue_namesake_of_yellow = replace(blue, name=yellow.name)
    assert not can_pick(split, trio, blue_namesake_of_yellow)
    assert toggle_pick(split, trio, blue_namesake_of_yellow) == trio

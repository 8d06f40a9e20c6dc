"""Situations whose answers the rules give. D1 to D14 are the deck cases."""

from dataclasses import replace

import pytest

from crew_builder.cards.card import Color
from crew_builder.cards.pool import bundled_pool
from crew_builder.decks.deck import Deck, Zone
from crew_builder.decks.formats import SEALED
from crew_builder.decks.legality import check, why_not_add
from tests.decks_for_tests import card, deck, embracing_power, heist, pile

GORO, SABURO = "Goro Takemura: Hands Unclean", "Saburo Arasaka: Stubborn Patriarch"
YORINOBU = "Yorinobu Arasaka: Embracing Destruction"


def variant_of(model, **changes):
    """A made-up card, for a case that no printed card shows."""
    return replace(card(model), id=str(changes), **changes)


def card_with_ram(color, ram):
    return variant_of("Floor It", name=f"{color} {ram}", color=Color(color), ram=ram)


def green_red_deck(size=40, side=0):
    """Build a deck of fitting cards under Legends that give Green 4 and Red 2."""
    fitting = [one for one in bundled_pool() if not one.is_legend and one.color == "Green" and one.ram <= 4]
    copies = [one.full_name for one in fitting for _ in range(3)]
    return deck([GORO, SABURO, YORINOBU], copies[:size], copies[size : size + side])


def error_codes(tested):
    return [problem.code for problem in check(tested).errors]


def test_the_starter_decks_are_legal():
    assert check(heist()).problems == check(embracing_power()).problems == ()


def test_d1_two_legends_named_v():
    tested = deck(["V: Streetkid", "V: Corporate Exile", GORO])
    [problem] = check(tested).faults
    assert (problem.code, set(problem.cards)) == (
        "legend-name",
        set(pile(["V: Streetkid", "V: Corporate Exile"])),
    )


def test_d2_legends_add_their_ram_by_colour():
    assert check(green_red_deck()).ram == {"Green": 4, "Red": 2, "Blue": 0, "Yellow": 0}
    assert error_codes(green_red_deck().add(card_with_ram("Green", 4))) == []
    assert error_codes(green_red_deck().add(card_with_ram("Red", 3))) == ["ram"]


def test_d3_ram_5_under_a_limit_of_4():
    yellow = {variant_of(GORO, name=name, color=Color.YELLOW): 1 for name in ("One", "Two")}
    tested = Deck(
        legends=yellow | pile([SABURO]), main={card_with_ram("Yellow", 4): 1, card_with_ram("Yellow", 5): 1}
    )
    [problem] = check(tested).faults
    assert problem.message == "Yellow 5 needs 5 Yellow RAM; your Legends give 4."
    [problem] = check(tested.add(card_with_ram("Yellow", 6))).faults
    assert problem.message == (
        "2 cards need more Yellow RAM; your Legends give 4. They are Yellow 5 (RAM 5) and Yellow 6 (RAM 6)."
    )


@pytest.mark.parametrize("ram", [0, 1])
def test_d4_a_colour_that_no_legend_supplies(ram):
    assert error_codes(green_red_deck().add(card_with_ram("Blue", ram))) == ["ram"]


@pytest.mark.parametrize(("size", "codes"), [(39, ["deck-size"]), (40, []), (50, []), (51, ["deck-size"])])
def test_d5_main_deck_size(size, codes):
    assert error_codes(green_red_deck(size)) == codes


def test_d6_printings_are_one_card(pool):
    [one, *_] = green_red_deck().main
    assert {"welcometonightcitybeta", "welcometonightcityretail"} <= {
        printing.set for printing in one.printings
    }
    assert pool.named(one.name) == (one,)
    assert error_codes(green_red_deck(43).without([one]).add(one, copies=2).add(one, copies=2)) == ["copies"]


def test_d7_subtitles_make_different_cards():
    same_name = ["Goro Takemura: Losing His Way", "Goro Takemura: Another Way"]
    main = {variant_of(same_name[0], subtitle=name.split(": ")[1], ram=1): 3 for name in same_name}
    tested = green_red_deck(34).without([card(same_name[0])])
    tested = tested.add(card_with_ram("Green", 1), copies=34 - tested.size(Zone.MAIN))
    assert error_codes(replace(tested, main={**tested.main, **main})) == []


@pytest.mark.parametrize(
    ("side", "codes"), [(0, []), (5, ["sideboard-size"]), (7, []), (8, ["sideboard-size"])]
)
def test_d8_sideboard_size(side, codes):
    assert error_codes(green_red_deck(side=side)) == codes


def test_d9_a_legend_in_the_sideboard():
    assert "wrong-zone" in error_codes(green_red_deck(side=6).add(card("V: Streetkid"), Zone.SIDEBOARD))


def test_d11_a_name_without_its_subtitle(pool):
    [problem] = check(green_red_deck().add(pool.recall("", "Viktor Vektor"))).problems
    assert (problem.code, problem.severity) == ("ambiguous-card", "error")
    for subtitle in ("Drop Your Illusions", "Sit Down and Relax", "You Might Feel a Little Pinch"):
        assert subtitle in problem.message


def test_d13_rebecca_is_not_legal():
    tested = green_red_deck().swap(card(YORINOBU), card("Rebecca: Having a Moment"))
    assert error_codes(tested) == ["not-legal"]
    assert check(tested).ram == {"Green": 4, "Red": 0, "Blue": 0, "Yellow": 0}


def test_d14_six_pack_sealed():
    main = {card_with_ram(color, ram): 5 for color in ("Red", "Blue", "Yellow") for ram in (1, 6)}
    tested = Deck(format=SEALED, legends=pile([GORO, SABURO]), main=main)
    assert check(tested).problems == ()
    assert error_codes(tested.add(card_with_ram("Green", 1))) == ["colors"]
    assert error_codes(tested.remove(next(iter(main)))) == ["deck-size"]


def test_legends_that_share_a_name_only_warn_in_sealed():
    tested = deck(["V: Streetkid", "V: Corporate Exile"], {"Floor It": 30}, format=SEALED)
    assert [(problem.code, problem.severity) for problem in check(tested).problems] == [
        ("legend-name", "warning")
    ]
    assert check(tested).legal


@pytest.mark.parametrize(
    ("other", "clash"),
    [("Jackie", True), ("V", True), ("Jackie & V", True), ("V & Judy", True), ("Jackie Welles", False)],
)
def test_an_ampersand_legend_has_each_name(other, clash):
    tested, second = Deck(legends={variant_of(GORO, name="Jackie & V"): 1}), variant_of(SABURO, name=other)
    assert bool(why_not_add(tested, second, Zone.LEGENDS)) == clash
    assert ("legend-name" in error_codes(tested.add(second, Zone.LEGENDS))) == clash


def test_an_unfinished_deck_reads_as_progress():
    verdict = check(green_red_deck(28))
    assert (verdict.legal, verdict.faults, verdict.summary) == (False, [], "Needs 12 more cards")

from crew_builder.cards.card import UnknownCard
from crew_builder.decks.deck import Zone
from crew_builder.decks.prepare import prepare_deck
from tests.decks_for_tests import card, heist


def test_a_legal_deck_is_whole_and_has_no_notice():
    assert prepare_deck(heist()) == (heist(), ())


def test_cards_in_the_wrong_place_are_left_out_and_counted():
    muddled = (
        heist()
        .add(card("Saburo Arasaka: Stubborn Patriarch"), Zone.MAIN, 2)
        .add(card("Floor It"), Zone.LEGENDS)
    )
    deck, (illegal, left_out) = prepare_deck(muddled)
    assert deck == heist()
    assert "not legal" in illegal
    assert "3 cards" in left_out


def test_only_three_legends_play():
    deck, notices = prepare_deck(heist().add(card("Saburo Arasaka: Stubborn Patriarch"), Zone.LEGENDS))
    assert deck.size(Zone.LEGENDS) == 3
    assert "1 card" in notices[-1]


def test_an_unknown_card_keeps_its_place_in_the_shuffle():
    deck, (notice,) = prepare_deck(heist().add(UnknownCard("Nobody")))
    assert deck.size(Zone.MAIN) == 41
    assert "not legal" in notice

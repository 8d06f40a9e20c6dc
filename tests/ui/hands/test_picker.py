from tests.decks_for_tests import card
from tests.ui.hands.helpers import GOAL, NO_GEAR, open_hands, type_cards


def test_picking_stays_within_the_copies_in_the_deck(player):
    page = open_hands(player, GOAL)
    player.click_tab(page.tabs, 2)
    for _ in range(2):
        player.click_row(page.picker.grid, 2)
    assert [tile.card for tile in page.tiles.tiles] == [card("Mantis Blades")]
    assert "Every copy of Mantis Blades" in player.words(page)
    type_cards(player, ["zzz"])
    assert "No card in the main deck has that name." in player.words(page)
    player.click_row(page.grid, 0)
    assert not page.tiles.tiles


def test_an_entered_card_goes_when_the_deck_loses_it(player):
    page = open_hands(player, GOAL)
    player.press("E")
    type_cards(player, NO_GEAR)
    player.press("Ctrl+1")
    player.editor.edit("Remove", player.deck.remove(card("Psycho Squad")))
    player.press("Ctrl+2")
    assert page.opening_hand is None
    assert len(page.tiles.tiles) == 5

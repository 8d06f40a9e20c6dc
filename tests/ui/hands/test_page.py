from crew_builder.decks.hands import eddies_by_turn
from crew_builder.ui import pages
from tests.decks_for_tests import card


def cards_shown(page):
    return [tile.card for tile in page.tiles.tiles]


def test_the_seed_repeats_the_deal_and_one_key_deals_again(player):
    player.press("Ctrl+2")
    page = player.window.page(pages.hands)
    seed, hand = page.seed.text(), cards_shown(page)
    player.press("N")
    player.press("N")
    player.click(page.seed)
    player.press("Ctrl+A")
    player.type(seed)
    assert cards_shown(page) == hand


def test_the_deck_is_dealt_as_edited_a_moment_ago(player):
    player.press("Ctrl+2")
    player.press("Ctrl+1")
    player.search("floor it")
    player.click_row(player.pool.grid, 0)
    player.press("Del")
    player.add("trust", keys="Ctrl+Return")
    player.press("Ctrl+2")
    dealt = player.window.page(pages.hands).deal
    assert len(dealt.hand + dealt.rest) == 37
    assert not {card("Floor It"), card("Trust No One")} & {*dealt.hand, *dealt.rest}


def test_a_tiny_deck_says_why_there_is_no_hand(player):
    player.press("Ctrl+N")
    player.press("Ctrl+2")
    assert "A hand is 6 cards, and the main deck has 0." in player.words(player.window.page(pages.hands))


def test_money_follows_the_seat_and_the_sell_tags():
    unit, gear = card("Psycho Squad"), card("Mantis Blades")
    assert eddies_by_turn([gear] * 6, [unit] * 3, second=False) == [2, 5, 6]
    assert eddies_by_turn([gear] + [unit] * 5, [unit, unit, gear], second=True) == [4, 4, 5]

from tests.ui.odds.helpers import open_odds_tab, tab_to


def test_sell_tags_are_tuned_by_keyboard_without_leaving_the_page(player):
    swaps = open_odds_tab(player, "Economy").swaps
    before = player.deck
    assert "Sell Tags: 22 → 21" in swaps.outcome.text()
    tab_to(player, swaps.take_out)
    player.press("End")
    assert "Sell Tags: 22 → 23" in swaps.outcome.text()
    tab_to(player, swaps.swap)
    player.press("Space")
    assert sum(copies for each, copies in player.deck.main.items() if each.sell_tag) == 23
    assert sum(player.deck.main.values()) == 40
    assert player.editor.verdict.legal
    player.press("Ctrl+Z")
    assert player.deck == before


def test_a_sideboard_card_is_offered_first_and_trades_places(player):
    player.add("jacked-in voodoo", keys="Ctrl+Return")
    (sideboard_card,) = player.deck.sideboard
    swaps = open_odds_tab(player, "Economy").swaps
    out = swaps.take_out.card
    player.click(swaps.swap)
    assert (player.deck.sideboard, player.deck.main[sideboard_card]) == ({out: 1}, 1)

"""Every page that deals, counts or plays treats an illegal deck alike."""

from collections import Counter

import pytest

from crew_builder.decks.deck import Zone
from crew_builder.ui import pages
from tests.decks_for_tests import card, heist
from tests.ui.table.test_page import wait_for_pilots

LEFT_OUT = "Left out, being in the wrong place: 3 cards."


@pytest.fixture(autouse=True)
def legends_in_the_main_deck(player):
    player.editor.edit("Muddle", player.deck.add(card("Saburo Arasaka: Stubborn Patriarch"), Zone.MAIN, 3))


@pytest.mark.parametrize(("number", "name"), [(2, "Hands"), (3, "Odds"), (4, "Table"), (5, "Batch")])
def test_each_page_says_so_until_the_deck_is_mended(player, qtbot, number, name):
    player.press(f"Ctrl+{number}")
    page = player.window.page(pages.PAGES[number - 1])
    assert "is not legal" in player.words(page) and LEFT_OUT in player.words(page)
    if name != "Table":  # a game under way keeps its deck
        player.editor.edit("Mend", player.deck.without([card("Saburo Arasaka: Stubborn Patriarch")]))
        qtbot.waitUntil(lambda: "is not legal" not in player.words(page))


def test_no_legend_is_dealt_and_the_hand_can_be_played(player):
    player.press("Ctrl+2")
    dealt = player.window.page(pages.hands).deal
    assert Counter(dealt.hand + dealt.rest) == heist().main
    player.press("P")
    wait_for_pilots(player.window.page(pages.table))
    # The first turn has begun, with its draw.
    assert Counter(player.window.page(pages.table).practice.game.seats[0].hand) == Counter(
        dealt.hand + dealt.rest[:1]
    )


def test_the_figures_are_those_of_the_deck_that_would_play(player, qtbot):
    headline_odds = player.window.build.headline_odds
    qtbot.waitUntil(lambda: LEFT_OUT in headline_odds.accessibleDescription())
    assert headline_odds.chances[0].chance == pytest.approx(0.820756, abs=1e-6)  # as for The Heist itself
    player.press("Ctrl+3")
    page = player.window.page(pages.odds)
    qtbot.waitUntil(lambda: page.panels["Goals"].best_mulligan.value.text() == "82.1%")
    player.click_tab(page.tabs, 1)
    assert LEFT_OUT in player.words(page) and "Now 22 of 40" in player.words(page)
    assert "Sell Tags: 22 → 21" in player.words(page)

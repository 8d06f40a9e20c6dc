"""A small deck, and steps that the tests of the Hands page share."""

from crew_builder.decks.deck import Goal
from crew_builder.ui import pages
from tests.decks_for_tests import deck

# One draw finds the only Gear 1 time in 4; seven fresh cards of ten hold it 7 times in 10.
GOAL = Goal(("1+ t:gear",), 1, "Find the Gear")
SMALL_DECK = {"Mantis Blades": 1, "Psycho Squad": 3, "Delamain Cab": 3, "Floor It": 3}
NO_GEAR = ["psy"] * 3 + ["cab"] * 3
NOTHING_TO_SELL = ["cab", "cab", "evelyn", "t-bug", "psycho", "offduty"]  # from The Heist


def open_hands(player, *goals, **more):
    if goals:
        player.editor.create(deck(main=SMALL_DECK, goals=goals, **more), "New deck")
    player.press("Ctrl+2")
    return player.window.page(pages.hands)


def type_cards(player, names):
    for name in names:
        player.type(name)
        player.press("Return")


def enter_hand(player, names):
    page = open_hands(player)
    player.press("E")
    type_cards(player, names)
    return page


def record_rows(page):
    table = page.panel.record.table
    rows = [[table.item(row, column).text() for column in range(5)] for row in range(table.rowCount())]
    return {name: cells for name, *cells in rows}

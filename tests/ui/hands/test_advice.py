from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from crew_builder.cards.card import UnknownCard
from crew_builder.field.archetypes import archetypes
from tests.decks_for_tests import card
from tests.ui.hands.helpers import NOTHING_TO_SELL, enter_hand, open_hands, type_cards


def choose_rival(player, page, title):
    rivals = page.panel.rivals
    player.click(rivals)
    QTest.qWait(20)
    view = rivals.view()
    QTest.keyClick(view, Qt.Key.Key_Home)
    for _ in range(rivals.findText(title)):
        QTest.keyClick(view, Qt.Key.Key_Down)
    QTest.keyClick(view, Qt.Key.Key_Return)
    player.focus_window()


def rival_names(page):
    return [crew.name for crew, _ in page.panel.adviser.pairing.rivals]


def test_the_advice_follows_the_hand(player):
    page = enter_hand(player, NOTHING_TO_SELL)
    assert (page.advice.verdict.text(), page.advice.reason.text()) == ("Mulligan", "Nothing to sell.")
    assert page.advice.bars.accessibleName() == "If kept: 30.0%. With a fresh six: 50.0%"
    assert "when the planner pilot plays" in player.words(page.advice)
    for count, verdict in ((2, "Close call"), (3, "Keep")):
        for _ in range(count):
            player.press("Backspace")
        type_cards(player, ["floor"] * count)
        assert page.advice.verdict.text() == verdict


def test_there_is_no_advice_after_the_mulligan(player):
    page = open_hands(player)
    player.press("M")
    assert page.advice.verdict.text() == "This hand stays"
    assert "fresh" not in page.advice.bars.accessibleName()
    assert not page.panel.games.button.isEnabled()


def test_the_seat_and_the_rival_can_be_chosen_and_are_remembered(player, pool):
    page, field = open_hands(player), [each.name for each in archetypes(pool)]
    assert rival_names(page) == field and not page.panel.adviser.pairing.second
    player.click(page.seats.second)
    choose_rival(player, page, f"Field: {field[1]}")
    assert rival_names(page) == [field[1]] and page.panel.adviser.pairing.second
    choose_rival(player, page, "Embracing Power")
    player.restart()
    page = open_hands(player)
    assert rival_names(page) == ["Embracing Power"]
    player.press("Ctrl+1")
    player.editor.library.delete(player.editor.library.find("Embracing Power").id)
    player.press("Ctrl+2")
    assert page.panel.rivals.currentText() == "The field" and rival_names(page) == field


@pytest.mark.parametrize(
    ("change", "notice"),
    [
        (lambda deck: deck.remove(card("Floor It")), "is unfinished. A chance to win needs 1 more card."),
        (lambda deck: deck.add(UnknownCard("Flor It")), "until these cards are settled: “Flor It”"),
    ],
)
def test_a_deck_that_cannot_be_judged_gets_a_hand_and_no_figure(player, change, notice):
    player.editor.edit("Change", change(player.deck))
    page = open_hands(player)
    for _ in ("Deal", "Trainer"):
        assert notice in player.words(page.advice) and len(page.opening_hand) == 6
        assert page.advice.bars.accessibleName() == "" and not page.panel.games.button.isEnabled()
        player.press("T")
    player.press("T")
    assert not page.keep.isEnabled()


def test_a_hand_with_a_card_that_has_no_behaviour_gets_no_figure(player):
    later = replace(card("Riding Nomad"), id="later", text="{Play} Win the game.")
    player.editor.edit("Add", player.deck.add(later))
    page = enter_hand(player, NOTHING_TO_SELL)
    assert "effects are unplayed: Riding Nomad" in page.notices.text()
    assert page.advice.verdict.text() == "Mulligan"
    player.press("Backspace")
    type_cards(player, ["riding"])
    assert "does not know the effect of Riding Nomad" in player.words(page.advice)
    assert page.advice.bars.accessibleName() == ""

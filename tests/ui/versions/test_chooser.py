from PySide6.QtWidgets import QApplication

from crew_builder.decks.deck import Deck
from crew_builder.ui.versions.chooser import DeckChooser
from tests.decks_for_tests import card, embracing_power
from tests.ui.versions.helpers import (
    run_in_dialog,
    shown_changes,
)


def test_typing_part_of_a_name_finds_a_deck(player):
    def step(dialog):
        for typed in ("power", "zzz"):
            player.press("Ctrl+A")
            player.type(typed)
            player.press("Return")
            assert (dialog.before.deck, dialog.before.decks.currentText()) == (
                embracing_power(),
                "Embracing Power",
            )
        assert "+1 V: Corporate Exile" in shown_changes(dialog)
        player.click_button("Close", dialog)

    run_in_dialog(player, "Ctrl+K", step)


def test_the_chooser_tells_decks_of_one_name_apart_and_follows_the_open_deck(player, qtbot):
    namesakes = player.editor.library.create_all([Deck("Twin"), Deck("Twin", notes="second")], "Import")
    chooser = DeckChooser(player.editor)
    qtbot.addWidget(chooser)
    chooser.show()
    with qtbot.waitSignal(chooser.changed):
        player.editor.edit("Add", player.deck.add(card("Trust No One")))
    assert chooser.deck == player.deck
    chooser.choose(namesakes[1].id)
    assert (chooser.title, chooser.deck.notes) == (f"Twin ({namesakes[1].id})", "second")


def test_clicking_a_suggestion_chooses_that_deck(player):
    player.editor.library.create_all([Deck(f"Rival {number}") for number in range(3)], "Import")

    def step(dialog):
        player.press("Ctrl+A")
        player.type("ival")
        player.click_row(QApplication.activePopupWidget(), 2)
        assert dialog.before.deck == Deck("Rival 2")
        player.click_button("Close", dialog)

    run_in_dialog(player, "Ctrl+K", step)

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from crew_builder.decks.deck import Zone
from crew_builder.decks.formats import SEALED
from tests.decks_for_tests import card, deck, heist

V, VIKTOR, JACKIE = heist().legends
KERRY = card("Kerry Eurodyne: Axe, Attitude, Audience")


@pytest.fixture
def over_ram(player):
    """Gorilla Arms needs two Yellow Legends."""
    player.editor.create(
        deck([each.full_name for each in heist().legends], ["Gorilla Arms", "Floor It"]), "New"
    )
    player.settle()
    return player.deck


def find(player, step, keys=""):
    def active(dialog):
        dialog.activateWindow()
        assert QTest.qWaitForWindowActive(dialog)
        player.settle()
        return step(dialog)

    opener = (lambda: player.press(keys)) if keys else lambda: player.click_button("Find Legends")
    return player.in_dialog(opener, active)[0]


def place(dialog, legend):
    return [tile.card for tile in dialog.tiles.tiles].index(legend)


def test_the_fix_keeps_slots_and_is_one_step(player, over_ram):
    def step(dialog):
        player.click_row(dialog.grid, place(dialog, KERRY))
        return player.answering("Use these")(dialog)

    assert "1 of your cards would now fit: 1× Gorilla Arms." in find(player, step)
    assert list(player.deck.legends) == [V, VIKTOR, KERRY]
    assert not player.editor.verdict.faults
    player.press("Ctrl+Z")
    assert list(player.deck.legends) == [V, VIKTOR, JACKIE]


def test_only_a_whole_trio_can_be_applied(player, over_ram):
    def step(dialog):
        player.click_row(dialog.grid, place(dialog, V))
        assert not dialog.apply.isEnabled()
        assert "Pick 1 more Legend" in player.words(dialog)
        player.click_row(dialog.grid, place(dialog, JACKIE))
        assert dialog.apply.isEnabled()
        player.press("Escape")

    find(player, step)
    assert player.deck is over_ram


@pytest.mark.parametrize(("choice", "zone"), [("", Zone.MAIN), ("Move them", Zone.MAYBE)])
def test_cuts_stay_unless_the_player_moves_them(player, choice, zone):
    arms = card("Gorilla Arms")
    player.editor.create(heist().add(arms), "New")
    player.settle()

    def step(dialog):
        if choice:
            player.click_button(choice, dialog)
        return player.answering("Use these")(dialog)

    words = find(player, step)
    assert "No trio of Legends fits" in words
    assert "would not fit: 1× Gorilla Arms." in words
    assert player.deck == heist().add(arms, zone)


def test_keys_alone_give_a_blank_deck_its_legends(player):
    player.press("Ctrl+N")

    def step(dialog):
        assert "2,850 trios, in 20 colour splits" in player.words(dialog)
        for key in ("Down", "Tab", "Right", "Right", "Right", "Space"):
            player.press(key)
        picked = dialog.tiles.tile(3).card
        player.press("Ctrl+Return")
        return picked

    assert find(player, step, "Ctrl+Shift+G") in player.deck.legends
    assert player.editor.verdict.ram == {"Red": 4, "Yellow": 2, "Green": 0, "Blue": 0}
    assert not player.pool.choosing


def test_the_maybe_pile_can_join_the_question(player):
    player.editor.create(heist().add(card("Corpo Security"), Zone.MAYBE), "New")

    def step(dialog):
        assert "168 trios" in player.words(dialog)
        QTest.keyClick(dialog.with_maybe, Qt.Key.Key_Space)
        return player.answering("Cancel")(dialog)

    assert "In the maybe pile, 1× Corpo Security would not fit." in find(player, step, "Ctrl+Shift+G")


def test_sealed_has_nothing_to_find(player):
    player.editor.create(replace(heist(), format=SEALED), "New")
    player.press("Ctrl+Shift+G")
    assert "no RAM limits" in player.toast_text


def test_a_swap_says_what_it_would_flag(player, pool):
    player.editor.create(heist(), "New")
    player.pool.choose_legends(VIKTOR)
    player.type("royce")
    player.click(player.pool.grid.viewport(), player.tile("Royce: Psycho on the Edge").center())
    yellow = {each: n for each, n in heist().main.items() if each.color == "Yellow"}
    low = [each.color for each in pool if each.legal and not each.is_legend and each.ram <= 2]
    words = player.words(player.pool.legend_choice)
    assert f"opens {low.count('Red')} cards of the pool and closes {low.count('Yellow')}." in words
    assert all(f"{n}× {each.full_name}" in words for each, n in yellow.items())
    assert (
        player.pool.model.tile_of(player.pool.card).caption == f"Flags {sum(yellow.values())} of your cards"
    )
    assert player.deck.legends == heist().legends

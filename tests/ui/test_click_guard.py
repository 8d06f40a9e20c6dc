"""No second click lands on something that has just moved there; quick clicks on one thing all count."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QDialog

from crew_builder.ui import pages
from crew_builder.ui.face_grid import footer_rect
from crew_builder.ui.widgets import add_menu_item, button, column, popup_menu
from tests.decks_for_tests import card, heist
from tests.scenario import side
from tests.ui.table.test_page import click_spot, set_position, spot_of

PLUS, MINUS = 10, 32  # from the right edge of a deck row
SQUAD = card("Psycho Squad")  # The Heist has two


def click_row_end(player, wanted, from_right, **how):
    view = player.panel.list
    index = view.model().index([line.card for line in view.zone_model.lines].index(wanted))
    view.scrollTo(index)
    at = QPoint(view.viewport().width() - from_right, view.visualRect(index).center().y())
    player.click_quickly(view.viewport(), at, **how)


@pytest.fixture
def roomy(player):
    """The Heist with four cards more, so that the verdict stays as it is while cards go."""
    player.editor.edit("Add", heist().add(card("Trust No One"), copies=3).add(SQUAD))
    player.settle()
    return player.deck


@pytest.mark.parametrize("clicks", [2, 3, 4, 6])
def test_minus_clicks_count_until_the_row_is_gone(player, roomy, clicks):
    click_row_end(player, SQUAD, MINUS, times=clicks)
    assert player.deck == roomy.remove(SQUAD, copies=min(clicks, 3))


def test_after_a_pause_the_row_that_moved_up_can_be_clicked(player, roomy):
    click_row_end(player, SQUAD, MINUS, times=4, gap=QApplication.doubleClickInterval() + 50)
    assert sum(player.deck.main.values()) == 44 - 4


def test_three_quick_clicks_on_plus_add_three(player):
    player.search("trust no")
    plus = footer_rect(player.tile("Trust No One")).center().toPoint() + QPoint(40, 0)
    player.click_quickly(player.pool.grid.viewport(), plus, times=3)
    assert player.deck.main[card("Trust No One")] == 3


def test_a_card_that_a_filter_slides_under_the_pointer_is_not_added(player):
    player.search("-indeck")
    first = player.pool.model.cards[0]
    plus = footer_rect(player.tile(first.full_name)).center().toPoint() + QPoint(40, 0)
    player.click_quickly(player.pool.grid.viewport(), plus)
    assert player.deck == heist().add(first)


def test_a_double_click_on_a_face_adds_it(player):
    player.search("trust no")
    player.click_quickly(player.pool.grid.viewport(), player.tile("Trust No One").center())
    assert player.deck == heist().add(card("Trust No One"))


def test_a_fix_does_not_also_fix_the_next_problem(player):
    main = {**heist().main, card("Trust No One"): 4, card("Floor It"): 4}
    player.editor.edit("Import", replace(heist(), main=main))
    player.settle()
    fix = player.panel.verdict.rows[0].buttons[0]
    assert fix.text() == "Keep 3"
    player.click_quickly(fix)
    assert sorted(player.deck.main[card(name)] for name in ("Trust No One", "Floor It")) == [3, 4]


def test_sell_does_not_also_end_the_turn(player):
    player.press("Ctrl+4")
    page = player.window.page(pages.table)
    game = set_position(
        page, side(hand=["Floor It", "Floor It"], eddies=0, field=["Psycho Squad"]), side(gigs="d6:4")
    )
    click_spot(player, page, spot_of(page, "Floor It"))
    player.click_quickly(next(each for each in page.prompt.buttons if each.text().startswith("Sell")))
    assert (page.undo_stack.count(), len(game.seats[0].hand)) == (1, 1)


def test_keep_does_not_also_press_what_takes_its_place_but_next_turn_counts(player):
    player.press("Ctrl+2")
    page = player.window.page(pages.hands)
    player.click_quickly(page.keep)
    assert page.title.text() == "Turn 1"
    player.click_quickly(page.draw, times=3)
    assert page.title.text() == "Turn 4"


def test_a_copy_that_slides_along_an_entered_hand_stays(player):
    player.press("Ctrl+2")
    player.press("E")
    page = player.window.page(pages.hands)
    for _ in range(2):
        player.type("psycho")
        player.press("Return")
    player.click_quickly(page.grid.viewport(), page.grid.visualRect(page.tiles.index(0)).center())
    assert [tile.card for tile in page.tiles.tiles] == [SQUAD]


@pytest.mark.parametrize("cover", ["toast", "dialog", "menu"])
def test_nothing_is_clicked_through_something_that_closes(player, cover):
    clicked, window = [], player.window
    beneath = button("Beneath", lambda: clicked.append("beneath"))
    beneath.setParent(window)
    beneath.setGeometry(window.rect())
    beneath.show()
    if cover == "toast":
        window.show_toast("Deleted.", "Bring back", lambda: clicked.append(cover))
        player.click_quickly(window.toast.action)
    elif cover == "dialog":
        dialog = QDialog(window)
        dialog.accepted.connect(lambda: clicked.append(cover))
        dialog.setLayout(column(close := button("Close", dialog.accept)))
        dialog.open()
        player.settle()
        player.click_quickly(close)
    else:
        menu = popup_menu(window)
        action = add_menu_item(menu, "Choose", lambda: clicked.append(cover))
        opener = button("Open", lambda: menu.popup(window.mapToGlobal(window.rect().center())))
        opener.setParent(window)
        opener.show()
        player.click_quickly(opener, times=1)
        player.click_quickly(menu, menu.actionGeometry(action).center())
    assert clicked == [cover]

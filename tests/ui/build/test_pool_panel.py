import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QApplication, QLineEdit

from crew_builder.cards.card import Color
from crew_builder.decks.deck import Zone
from crew_builder.ui import pages
from crew_builder.ui.build.drag import DraggedCard
from tests.decks_for_tests import card, heist


def test_only_cards_within_the_ram_are_offered_at_first(player, pool):
    limits = {"Blue": 4, "Yellow": 2}
    fitting = {c.full_name for c in pool if c.type != "Legend" and c.ram and c.ram <= limits.get(c.color, 0)}
    assert set(player.offered) == fitting


def test_with_fits_off_other_cards_are_dimmed_with_the_reason(player):
    player.search("gorilla")
    assert player.offered == []
    player.click_button("Show 1 more")
    assert player.pool.model.tile(0).dim_reason == "Needs 3 Yellow RAM; your Legends give 2"


def test_chips_and_text_are_one_filter(player):
    filters = player.pool.filters
    player.search("cost<=1")
    assert filters.menus["cost"].isChecked()
    player.click(filters.colors[Color.BLUE])
    assert player.pool.search.text().split() == ["cost<=1", "c:blue"]
    assert player.offered == ["Floor It", "Tetratronic Rippler", "Trust No One"]
    player.click(filters.menus["type"])
    player.choose("Gear")
    assert player.offered == ["Tetratronic Rippler"]
    player.choose("Any")
    player.click(filters.colors[Color.BLUE])
    assert player.pool.search.text().strip() == "cost<=1"


def test_typing_the_next_card_keeps_the_filters(player):
    player.search("c:blue trust")
    player.press("Return")
    player.type("chrome rev")
    player.press("Ctrl+Return")
    assert player.pool.search.text() == "c:blue chrome rev"
    assert player.deck.main[card("Trust No One")] == 1
    assert player.deck.sideboard == {card("Chrome Reverie"): 1}


def test_a_half_typed_search_keeps_results_and_names_the_part(player):
    player.search("floor colr:")
    assert player.offered == ["Floor It"]
    assert "colr" in player.pool.search.accessibleDescription()


def test_arrows_pick_another_result_and_it_shows_large(player):
    player.search("c:blue cost:1")
    for _ in range(2):
        player.press("Down")
    player.press("Alt+Return")
    assert player.deck.maybe == {card("Trust No One"): 1}
    assert player.window.library_panel.large_card.card is card("Trust No One")
    assert player.verdict == "Legal for Constructed"


def test_clicks_add_and_remove(player):
    trust = card("Trust No One")
    player.click_footer("Trust No One", 40)
    QTest.mouseDClick(player.pool.grid.viewport(), Qt.LeftButton, pos=player.tile("Trust No One").center())
    assert player.deck.main[trust] == 2
    player.click_footer("Trust No One", -40)
    assert player.deck.main[trust] == 1
    assert player.window.menu_actions["Undo"].text() == "&Undo Remove Trust No One"
    player.press("Ctrl+Z")
    assert player.deck.main[trust] == 2
    player.click(player.window.top.redo)
    assert player.deck.main[trust] == 1


def test_the_context_menu_sideboards(player):
    at, viewport = player.tile("Trust No One").center(), player.pool.grid.viewport()
    player.click(viewport, at)
    QApplication.sendEvent(viewport, QContextMenuEvent(QContextMenuEvent.Mouse, at, viewport.mapToGlobal(at)))
    player.choose("Add to sideboard")
    assert player.deck.sideboard == {card("Trust No One"): 1}


def test_the_table_sorts_the_same_cards(player):
    before = set(player.offered)
    player.click(player.pool.table_chip)
    header = player.pool.table.horizontalHeader()
    player.click(header.viewport(), QPoint(20, 8))
    assert player.offered[0] == "Afterparty at Lizzie's"
    player.click(header.viewport(), QPoint(20, 8))
    assert player.offered[0] == "Zetatech Faceplate"
    assert set(player.offered) == before
    player.click_row(player.pool.table, 0)
    player.press("-")
    assert player.deck.main[card("Zetatech Faceplate")] == 2
    player.restart()
    assert player.pool.table.isVisible()


def test_drops_add_move_swap_and_remove(player):
    panel, trust = player.panel, card("Trust No One")
    player.drop(panel, DraggedCard(trust, None))
    assert player.deck.main[trust] == 1
    player.drop(panel, DraggedCard(trust, Zone.MAIN), panel.tabs.mapTo(panel, panel.tabs.tabRect(1).center()))
    assert (player.deck.main, player.deck.sideboard) == (heist().main, {trust: 1})
    player.drop(player.pool, DraggedCard(trust, Zone.SIDEBOARD))
    assert player.deck == heist()
    padre = card("Padre: Man of the Cross")
    player.drop(panel, DraggedCard(padre, None), panel.legends.slots[1].mapTo(panel, QPoint(9, 9)))
    assert list(player.deck.legends)[1] is padre


def test_each_legend_shows_what_it_opens(player, pool):
    player.click(player.window.library_panel.new)
    green = [c.ram for c in pool if c.color == "Green" and c.type != "Legend"]
    padre = card("Padre: Man of the Cross")
    assert player.pool.model.tile_of(padre).caption == f"+ Opens {sum(ram <= 2 for ram in green)} cards"
    player.add("saburo")
    assert player.pool.model.tile_of(padre).caption == f"+ Opens {sum(2 < ram <= 4 for ram in green)} cards"


def test_a_legend_swap_flags_cards_and_removes_none(player):
    player.click(player.panel.legends.slots[1])
    player.add("padre")
    assert player.deck.main == heist().main
    assert "need more Yellow RAM; your Legends give none" in player.verdict
    assert "Kiroshi Optics" in [
        line.card.full_name for line in player.panel.list.zone_model.lines if line.problem_text
    ]
    player.click_button("To Maybe")
    assert player.verdict == "Needs 21 more cards"


@pytest.mark.parametrize("name", ["pool", "zone", "library"])
def test_models_keep_qts_rules(player, qtmodeltester, name):
    player.search("cost:1")
    models = {
        "pool": player.pool.model,
        "zone": player.panel.list.zone_model,
        "library": player.window.library_panel.model,
    }
    qtmodeltester.check(models[name])
    player.add("trust")
    assert models[name].rowCount() > 0


def test_controls_have_names_and_fit_a_small_window(player):
    player.window.page(pages.hands)
    for kind in (QAbstractButton, QLineEdit, QAbstractItemView):
        for widget in player.window.findChildren(kind):
            if widget.isVisible():
                assert widget.accessibleName() or (kind is QAbstractButton and widget.text()), widget
    least = player.window.minimumSizeHint()
    assert least.width() <= 1100
    assert least.height() <= 700


def test_the_table_keeps_its_sort_and_widths(player):
    def shown():
        header = player.pool.table.horizontalHeader()
        names = player.offered
        return header.sortIndicatorSection(), header.sortIndicatorOrder(), header.sectionSize(0), names

    player.click(player.pool.table_chip)
    header = player.pool.table.horizontalHeader()
    for _ in range(2):
        player.click(header.viewport(), QPoint(60, 10))
    QTest.mousePress(header.viewport(), Qt.LeftButton, pos=QPoint(249, 10))
    QTest.mouseMove(header.viewport(), QPoint(329, 10))
    QTest.mouseRelease(header.viewport(), Qt.LeftButton, pos=QPoint(329, 10))
    chosen = shown()
    assert chosen[:3] == (0, Qt.DescendingOrder, 330)
    assert chosen[3][0] > chosen[3][-1]
    for text in ("trust", "no such card", ""):
        player.search(text)
    player.click(player.pool.grid_chip)
    player.click(player.pool.table_chip)
    assert shown() == chosen
    player.restart()
    assert shown() == chosen
    player.click(player.pool.grid_chip)
    player.restart()
    player.restart()
    player.click(player.pool.table_chip)
    assert shown() == chosen

"""Runs Qt's model tester on every item model, as it is filled, changed and emptied."""

import pkgutil
from importlib import import_module
from inspect import getmembers, isclass

import pytest
from PySide6.QtCore import QAbstractItemModel, QModelIndex, Qt
from PySide6.QtGui import QStandardItemModel

from crew_builder import ui
from crew_builder.decks.deck import Zone
from crew_builder.decks.legend_solver import find_trios
from crew_builder.odds.economy import on_curve_odds
from crew_builder.ui import pages
from crew_builder.ui.build.deck_list import ZoneModel
from crew_builder.ui.build.find_legends import _SplitModel
from crew_builder.ui.build.pool_model import PoolModel
from crew_builder.ui.face_grid import CardTile, TileModel
from crew_builder.ui.library.deck_model import DeckLibraryModel
from crew_builder.ui.odds.curve_table import CurveModel
from crew_builder.ui.versions import chooser, timeline
from tests.decks_for_tests import card

DOWN = Qt.SortOrder.DescendingOrder


# Each of these yields its model once in every state that is to be checked.
def pool_states(player, qtbot):
    model = player.pool.model
    yield model
    player.add("trust")
    yield model
    model.sort(0, DOWN)
    yield model
    player.search("no such card")
    yield model
    player.press("Ctrl+L")
    yield model


def zone_states(player, qtbot):
    model = player.panel.list.zone_model
    yield model
    for _ in range(4):
        player.editor.edit("Add", player.deck.add(card("Trust No One"), Zone.MAIN))
        yield model
    player.click_tab(player.panel.tabs, 1)
    yield model


def library_states(player, qtbot):
    panel = player.window.library_panel
    yield panel.model
    player.press("Ctrl+D")
    player.add("trust")
    yield panel.model
    player.click(panel.deleted)
    yield panel.model


def tile_states(player, qtbot):
    model = TileModel()
    yield model
    model.show([CardTile(each) for each in player.deck.main])
    yield model
    model.update_tiles([CardTile(each, "Kept") for each in player.deck.main])
    yield model
    model.show([])
    model.update_tiles([])
    yield model


def split_states(player, qtbot):
    model = _SplitModel()
    yield model
    model.show(find_trios(player.deck, player.editor.pool, [Zone.MAIN]).fitting)
    yield model


def curve_states(player, qtbot):
    model = CurveModel()
    yield model
    model.show(on_curve_odds(player.deck, False))
    yield model
    model.sort(0, DOWN)
    yield model


def history(player):
    player.add("trust", 2)
    return player.editor.library.history(player.editor.deck_id)


def timeline_states(player, qtbot):
    model = timeline._TimelineModel(history(player))
    yield model
    model.build_rows()
    yield model
    model.open_sittings.add(model.history.sittings[0].first.number)
    model.build_rows()
    yield model


def version_states(player, qtbot):
    yield chooser._VersionListModel(player.window, [None, *history(player).versions])


def batch_card_states(player, qtbot):
    page = player.window.show_page(pages.batch)
    model = page.results.cards.table.cells
    yield model
    page.form.games.setText("2")
    player.click(page.run_button)
    qtbot.waitUntil(lambda: page.report is not None, timeout=60_000)
    yield model
    model.sort(0, DOWN)
    yield model


STATES = {
    PoolModel: pool_states,
    ZoneModel: zone_states,
    DeckLibraryModel: library_states,
    TileModel: tile_states,
    _SplitModel: split_states,
    CurveModel: curve_states,
    timeline._TimelineModel: timeline_states,
    chooser._VersionListModel: version_states,
    QStandardItemModel: batch_card_states,
}


@pytest.mark.parametrize("kind", STATES, ids=lambda kind: kind.__name__)
def test_the_model_keeps_qts_contract(player, qtbot, qtmodeltester, kind):
    rows = 0
    for model in STATES[kind](player, qtbot):
        assert type(model) is kind
        qtmodeltester.check(model)  # it also watches the changes that follow
        rows += model.rowCount()
        assert model.data(QModelIndex()) is None
    assert rows


def test_every_model_is_tested():
    modules = [import_module(each.name) for each in pkgutil.walk_packages(ui.__path__, f"{ui.__name__}.")]
    classes = {kind for module in modules for _, kind in getmembers(module, isclass)}
    models = {kind for kind in classes if issubclass(kind, QAbstractItemModel)}
    assert {kind for kind in models if not kind.__name__.startswith("QAbstract")} == set(STATES)

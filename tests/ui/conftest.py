import pytest
from shiboken6 import isValid

from crew_builder.ui.style import apply_theme
from tests.player import Player


@pytest.fixture(scope="session")
def themed_app(qapp):
    apply_theme(qapp)


@pytest.fixture
def player(themed_app, qtbot):
    player = Player()
    yield player
    if isValid(player.window) and player.window.isVisible():
        player.quit()
